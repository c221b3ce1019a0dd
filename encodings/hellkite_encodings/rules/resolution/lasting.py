"""The effects that a resolving spell or ability leaves in force, and their end (CR 611.2)."""

from collections.abc import Callable, Iterator, Sequence

from hellkite_encodings.abilities.base import Ability, Amount, Condition, Line, Quantity, mentions, walk
from hellkite_encodings.abilities.continuous import Change, Continuous, ModifySize, SetSize
from hellkite_encodings.abilities.destruction import Regenerates
from hellkite_encodings.abilities.effects import Duration, Lasting
from hellkite_encodings.abilities.events import Unpreventable
from hellkite_encodings.abilities.filters import ANYTHING, Attached, Target, That, This
from hellkite_encodings.abilities.kinds import Spell
from hellkite_encodings.abilities.one_shots import DealDamage
from hellkite_encodings.abilities.standing import DealDamageWith
from hellkite_encodings.abilities.unread import touches
from hellkite_encodings.board.model import Chosen
from hellkite_encodings.logic.guarded import Guarded, gather, known
from hellkite_encodings.logic.terms import Bool, add, conj, count, every, some
from hellkite_encodings.rules.evaluate.filters import pointed_at
from hellkite_encodings.rules.evaluate.numbers import Fixed
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course, Inquiry
from hellkite_encodings.rules.events.entering_as_copy import COPY_EFFECT as COPY_EFFECT
from hellkite_encodings.rules.layers.in_force import scope_of
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution.instructions import Resolution, meaning
from hellkite_encodings.rules.state.objects import (
    AbilityInstance,
    CopiableValues,
    GameObject,
    Status,
    altered,
    hold,
)

LOCKED_IN = Target(ANYTHING)  # The objects that an effect was found to apply to.


@meaning.register
def _lasting(effect: Lasting, run: Resolution) -> None:
    if effect.until is None and run.course.inquiry.topics is None:
        run.doubt()
    leave_behind(run, effect.abilities, effect.until)


def leave_behind(
    run: Resolution, abilities: Sequence[Ability], until: Duration | Condition | None, once: bool = False
) -> None:
    """CR 611.2a, 613.7b. With `once`, a triggered ability ends as it triggers (CR 603.7b)."""
    course, scope = run.course, run.scope
    assert scope.held, "only an ability leaves an effect"
    if isinstance(until, Condition) and course.settle(_goes_on(scope, until)) is False:
        return  # CR 611.2b
    made: list[tuple[AbilityInstance, Guarded[GameObject] | None]] = []
    for held in hold(scope.held.card, Line(scope.held.text, tuple(abilities))):
        held = altered(held, until=until)
        if isinstance(held.ability, Continuous):
            made += _locked_in(run, held, held.ability)
        elif isinstance(held.ability, Regenerates):  # CR 701.19a
            for thing, guard in run.permanents(held.ability.what).items():
                course.change(thing, regeneration=add(course.game.status(thing).regeneration, count([guard])))
        else:
            made.append((held, None))
    timestamp = course.timestamp() if made else 0
    for held, things in made:
        source = scope.source
        chosen = Chosen({**course.game.status(source).chosen.values, **scope.choices})
        hosts = course.game.status(source).attached_to if mentions((held.ability, until), Attached) else {}
        effect = GameObject(
            label=f"the new effect of {source.label}",
            name=source.name,
            traits=CopiableValues(abilities={held: True}),
            controller=scope.you,
            owner=scope.you,
            zone="effect",
            status=Status(
                present=run.when, chosen=chosen, flags=known(["triggers once"] * once), attached_to=hosts
            ),
            card=source.card,
            targets=dict(things.items()) if things else {},
            origin=scope.objects(This()) if things is None or mentions((held.ability, until), This) else {},
            x=None if things else scope.x,
            bound=None if things and not isinstance(until, Condition) else altered(scope.bound, held=None),
        )
        course.add_effect(effect, timestamp)


def _locked_in(
    run: Resolution, held: AbilityInstance, ability: Continuous
) -> Iterator[tuple[AbilityInstance, Guarded[GameObject]]]:
    """CR 611.2c, 608.2h: what it applies to, and by how much, is settled now."""
    scope = run.scope
    groups: dict[tuple[Change, ...], list[GameObject]] = {}
    fitting = run.objects(ability.affects).items()
    things = run.course.settled(
        gather((t, conj(g, scope.about(t).holds(ability.provided))) for t, g in fitting)
    )
    for thing in things:
        own = (
            scope
            if scope.that and ability.affects != That() and _names_another(ability)
            else scope.about(thing)
        )
        groups.setdefault(tuple(_fixed(own, change) for change in ability.changes), []).append(thing)
    for changes, group in groups.items():
        yield altered(held, ability=Continuous(LOCKED_IN, changes)), {thing: things[thing] for thing in group}


def _names_another(ability: Continuous) -> bool:
    """In what changes the source, "that creature" is the one that the ability's event was about."""
    return ability.affects == This()


def _fixed(scope: Scope[LayeredState], change: Change) -> Change:
    def number(quantity: Quantity | None) -> Quantity | None:
        if not isinstance(quantity, Amount):
            return quantity
        value = scope.number(quantity)
        return value if isinstance(value, int) else Fixed(value)

    if not isinstance(change, SetSize | ModifySize):
        return change
    return altered(change, power=number(change.power), toughness=number(change.toughness))


def _goes_on(scope: Scope[LayeredState], condition: Condition) -> Bool:
    """CR 611.2b, 400.7: a condition on its source fails once that has gone."""
    here = not mentions(condition, This) or some(map(scope.view.present, scope.objects(This())))
    return conj(here, scope.holds(condition))


def lock_in_listed_effects(course: Course) -> None:
    """CR 611.2c, 701.19a: an effect that the board lists applies to what fits now, and no more."""
    for effect in course.game.effects:
        kept = dict(effect.traits.abilities)
        for held in effect.traits.abilities:
            scope, ability = scope_of(course.view, effect, held), held.ability
            if isinstance(ability, Regenerates) and course.decide(every(map(scope.holds, held.conditions))):
                Resolution(course, scope).follow([Lasting((ability,), "end of turn")])
                del kept[held]
            elif isinstance(ability, Continuous) and pointed_at(scope, ability.affects) is None:
                things = course.settled(scope.objects(ability.affects))
                locked = altered(held, ability=altered(ability, affects=LOCKED_IN))
                copy = altered(
                    effect, traits=CopiableValues(abilities={locked: kept.pop(held)}), targets=things
                )
                course.change_game(effects=[*course.game.effects, copy])
        if len(kept) < len(effect.traits.abilities):
            course.change(effect, face=CopiableValues(abilities=kept))


def end_effects(course: Course, ends: Callable[[GameObject, AbilityInstance], bool]) -> None:
    """Each ability of a lasting effect for which that is true ends."""
    for effect in reversed(course.game.effects):
        traits = course.game.traits(effect)
        kept = {held: has for held, has in traits.abilities.items() if not ends(effect, held)}
        if not kept and COPY_EFFECT in effect.status.flags:
            (before, after), (thing,) = effect.origin, effect.targets
            if isinstance(thing, GameObject) and course.game.traits(thing) is after.traits:
                course.change(thing, face=before.traits)
        if not kept:
            course.end_effect(effect)
        elif len(kept) < len(traits.abilities):
            course.change(effect, face=CopiableValues(abilities=kept))


def end_lapsed_effects(course: Course) -> None:
    """CR 611.2b: those whose condition no longer holds, and those with nothing left to apply to."""

    def lapsed(effect: GameObject, held: AbilityInstance) -> bool:
        if isinstance(held.until, Condition):
            return not course.decide(_goes_on(scope_of(course.view, effect, held), held.until))
        if "counter" in effect.status.flags:
            return all(
                course.game.status(thing).became or thing not in course.game.permanents
                for thing in effect.origin
            )
        locked = isinstance(held.ability, Continuous) and held.ability.affects == LOCKED_IN
        return locked and all(isinstance(t, GameObject) and _is_gone(course, t) for t in effect.targets)

    end_effects(course, lapsed)


def _is_gone(course: Course, thing: GameObject) -> bool:
    return course.view.present(thing) is False and not course.game.flag(thing, "phased out")


def while_resolving(view: LayeredState, source: GameObject) -> LayeredState:
    """The game with what a spell leaves in force before it deals its damage, as "can't be prevented"."""
    course = Course(view, Inquiry(()))
    for held in source.traits.abilities if source.zone == "stack" else ():
        if isinstance(held.ability, Spell):  # Any of its sentences may say what becomes of the damage.
            view.notes.doubt(held, touches(held.ability, "damage", "prevention"))
        effects = held.ability.effects if isinstance(held.ability, Spell) else ()
        for part in walk(effects):
            run = Resolution(course, Scope(view, source, held=held))
            if isinstance(part, DealDamageWith):
                blows = [each for each in walk(effects) if isinstance(each, DealDamage)]
                view.notes.doubt(held, part not in effects or len(blows) > 1)  # It may be other damage.
                leave_behind(run, part.terms, "end of turn")
            elif isinstance(part, Lasting) and mentions(part, Unpreventable):
                view.notes.doubt(held, part not in effects)  # It hangs on a mode or condition.
                run.follow([part])
    return course.view
