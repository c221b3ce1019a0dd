"""Where a spell goes once it has resolved, which may hang on how it was cast (CR 608.2n, 608.3)."""

from collections.abc import Sequence
from dataclasses import replace

from hellkite_encodings.abilities.base import Ability, Effect
from hellkite_encodings.abilities.casting import (
    FREE,
    AfterResolving,
    CastNow,
    OnceResolved,
    WarpOut,
    paid_key,
)
from hellkite_encodings.abilities.combat import Dies
from hellkite_encodings.abilities.continuous import Continuous, Grant
from hellkite_encodings.abilities.effects import Lasting, Modes
from hellkite_encodings.abilities.events import Move
from hellkite_encodings.abilities.filters import ControlledBy, Moved, This, all_of
from hellkite_encodings.abilities.kinds import Enters, Keyword, Spell, StepBegins, Triggered
from hellkite_encodings.abilities.quantities import ChoiceIs, Compare, Count
from hellkite_encodings.abilities.structure import Later
from hellkite_encodings.abilities.types import PERMANENT_TYPES
from hellkite_encodings.abilities.zones import Draw
from hellkite_encodings.logic.guarded import Guarded, known
from hellkite_encodings.logic.terms import some
from hellkite_encodings.rules.evaluate.keywords import has_keyword
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events import zones
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.events.diversions import ALWAYS_EXILED
from hellkite_encodings.rules.events.entering import Arrival, enter
from hellkite_encodings.rules.events.happenings import Turned
from hellkite_encodings.rules.events.new_objects import as_permanent, moved_to, shown
from hellkite_encodings.rules.layers import copy
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution.instructions import Resolution, meaning
from hellkite_encodings.rules.state.objects import AbilityInstance, CopiableValues, GameObject, altered
from hellkite_encodings.rules.state.stack import StackObject

ON_ADVENTURE, WARPED = "on an adventure", "warped"  # Flags of a card in exile.
NOT_YET = "not this turn"  # With a card in exile, the key of a tally for this turn.


def _gains(*abilities: Ability) -> Lasting:
    return Lasting((Continuous(This(), (Grant(abilities),)),), "the game ends")


_HASTE, _END_STEP = Keyword("haste"), StepBegins("end", "any")
_EVOKED = Triggered(Enters(This()), (Move(This(), "graveyard"),), ChoiceIs(paid_key("evoke"), "yes"))
_ONCE_ENTERED: dict[str, tuple[Effect, ...]] = {
    "dash": (_gains(_HASTE), Later(_END_STEP, (Move(This(), "hand"),))),  # CR 702.109a
    "blitz": (  # CR 702.152a
        _gains(_HASTE, Triggered(Dies(This()), (Draw(),))),
        Later(_END_STEP, (Move(This(), "graveyard"),)),
    ),
    "warp": (Later(_END_STEP, (WarpOut(),)),),  # CR 702.185a
    "suspend": (  # CR 702.62a
        replace(_gains(_HASTE), until=Compare(Count(all_of(This(), ControlledBy("you"))), ">=", 1)),
    ),
}
_REBOUND = Later(StepBegins("upkeep", "you"), (Modes(((CastNow(Moved(), costs=FREE),),), least=0),))


@meaning.register
def _warp_out(effect: WarpOut, run: Resolution) -> None:
    """CR 702.185a."""
    for card in zones.move(run.course, run.permanents(This()), "exile", "702.185a"):
        run.course.set_flag(card, WARPED)
        run.course.tally((NOT_YET, card))


def was_paid(course: Course, spell: GameObject, name: str) -> bool:
    return course.game.status(spell).chosen.values.get(paid_key(name)) == "yes"


def finish_spell(course: Course, item: StackObject, resolved: bool) -> None:
    """A bestowed Aura whose target is illegal resolves all the same, as a creature (CR 702.103e)."""
    spell = item.source
    if not resolved and not was_paid(course, spell, "bestow"):
        zones.move(course, {spell: True}, "graveyard", "608.2b")
    elif course.decide(some(course.view.has_type(spell, kind) for kind in PERMANENT_TYPES)):
        _enter(course, item, resolved)
    else:
        _put_away(course, item)


def _put_away(course: Course, item: StackObject) -> None:
    """CR 608.2n, 702.27a, 702.88a, 715.3d, 720.3d."""
    spell, view = item.source, course.view
    status = course.game.status(spell)
    ends = {
        "buyback": was_paid(course, spell, "buyback"),
        "rebound": status.chosen.values.get("cast from hand") == "yes"
        and course.decide(has_keyword(Scope(view, spell), spell, "rebound")),
        **{kind: course.decide(view.has_type(spell, kind)) for kind in ("Adventure", "Omen")},
    }
    choice = Choice(item.seat, f"where {spell.name} goes", "616.1")
    match course.choose(choice, [end for end, applies in ends.items() if applies] or [""]):
        case "buyback":
            zones.move(course, {spell: True}, "hand", "702.27a")
        case "rebound":
            cards = zones.move(course, {spell: True}, "exile", "702.88a")
            _follow(course, Scope(course.view, spell, moved=cards, controller={item.seat: True}), [_REBOUND])
        case "Adventure":
            for card in zones.move(course, {spell: True}, "exile", "715.3d"):
                course.set_flag(card, f"{ON_ADVENTURE} of {item.seat}")
        case "Omen" if ALWAYS_EXILED not in status.flags:
            zones.move(course, {spell: True}, "library", "720.3d")
            zones.shuffle(course, next(iter(spell.owner)))
        case _:
            zones.move(course, {spell: True}, "graveyard", "608.2n")


def _follow(course: Course, scope: Scope[LayeredState], effects: Sequence[Effect]) -> None:
    held = AbilityInstance(Spell(tuple(effects)), scope.source.name, None)
    Resolution(course, altered(scope, held=held)).follow(effects)


def _values(spell: GameObject, flags: Guarded[str]) -> CopiableValues | None:
    """CR 708.4, 709.5d, 712.13, 718.3b: None if they are those of any permanent with that face up."""
    if "face-down" in flags or spell.card is None:
        return spell.traits
    if "prototype" in flags or copy.is_room(spell.card):
        return copy.of_permanent(spell.card, [spell.card.face_index], "prototype" in flags).traits()
    return shown(spell, 1) if spell.card.face_index else None


def _enter(course: Course, item: StackObject, attached: bool) -> None:
    """CR 608.3a, 608.3c, 608.3f: a copy of a spell becomes a token."""
    spell, status = item.source, course.game.status(item.source)
    door = spell.card is not None and copy.is_room(spell.card)
    new = moved_to(
        "battlefield", spell, status.flags, spell.card.face_index if spell.card and not door else 0
    )
    kept = known(flag for flag in ("face-down", "prototype") if flag in status.flags)
    new.traits = _values(spell, kept) or new.traits
    if was_paid(course, spell, "evoke"):  # CR 702.74a
        evoked = AbilityInstance(_EVOKED, spell.name, None)
        new.traits = replace(new.traits, abilities={**new.traits.abilities, evoked: True})
    as_permanent(new, {item.seat: True}, status.chosen, spell.x)
    if "copy" in status.flags:
        new.card, kept = None, {**kept, "token": True}
    hosts = known(host for part in item.parts for each in part.aimed.values() for host in each if attached)
    flags = {**new.status.flags, **{flag: True for flag in kept if flag != "prototype"}}
    new.status = altered(new.status, attached_to=hosts, flags=flags, exiled=status.exiled)  # CR 607.2q
    course.note(True, f"{new.name} enters", "608.3")
    carried = [h.ability for h in course.game.traits(spell).abilities if isinstance(h.ability, OnceResolved)]
    earlier = set(course.game.effects)
    if entering := tuple(a for each in carried for a in each.abilities if not isinstance(a, Continuous)):
        _follow(
            course, Scope(course.view, new, controller={item.seat: True}), [Lasting(entering, "end of turn")]
        )
    passing = [effect for effect in course.game.effects if effect not in earlier]
    enter(course, [Arrival(new, spell)], "resolve")
    for effect in passing:
        course.end_effect(effect)
    for each in carried:
        if changes := tuple(ability for ability in each.abilities if isinstance(ability, Continuous)):
            _follow(
                course, Scope(course.view, new, controller={item.seat: True}), [Lasting(changes, each.until)]
            )
    for held in (held for held in new.traits.abilities if isinstance(held.ability, AfterResolving)):
        _follow(course, Scope(course.view, new, controller={item.seat: True}), vars(held.ability)["effects"])
    if door:
        course.happen([Turned(new, "unlocked", door=spell.name)])
    for name, effects in _ONCE_ENTERED.items():
        if was_paid(course, spell, name):
            _follow(course, Scope(course.view, new, controller={item.seat: True}), effects)
