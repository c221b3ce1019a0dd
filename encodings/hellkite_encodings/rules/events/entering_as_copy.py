"""Entering as a copy (CR 614.1c, 616.1c, 707.5, 707.9)."""

from dataclasses import replace

from hellkite_encodings.abilities.continuous import Change, Copies, SetSize
from hellkite_encodings.abilities.entering import EntersAsCopy, EntersShaped
from hellkite_encodings.abilities.kinds import Activated
from hellkite_encodings.abilities.quantities import X
from hellkite_encodings.logic.guarded import gather, known
from hellkite_encodings.logic.terms import add, conj, lt, maximum
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.events.on_entering import applying
from hellkite_encodings.rules.layers import copy
from hellkite_encodings.rules.layers.in_force import InForce, abilities_of
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.state.objects import (
    AbilityInstance,
    CopiableValues,
    GameObject,
    Status,
    altered,
)

COPY_EFFECT = "copy effect"  # Its `origin` has a permanent as it was before the effect, and as it was after.


def settle_copying(course: Course, thing: GameObject) -> None:
    """CR 616.1c. What it copies may let it copy something else in turn; each original is offered once."""
    copied: list[GameObject] = []
    used: set[tuple[GameObject, AbilityInstance]] = set()
    last: InForce[Copies] | None = None
    while left := [found for found in _offers(course, thing) if (found.source, found.held) not in used]:
        choice = Choice(course.chooser(thing), f"the next copy effect for {thing.name}", "616.1c")
        found = course.choose(choice, left, lambda each: each.source.name)
        used.add((found.source, found.held))
        if found.ability.of is None or course.inquiry.topics is not None:
            course.doubt(found.held, found.has)
            return
        if not course.decide(found.works):
            continue
        own = found.source is thing
        scope = replace(found.scope, x=thing.x or 0) if own else found.scope
        fitting = scope.objects(found.ability.of).items()
        originals = gather((t, g) for t, g in fitting if not own or t not in copied)
        choice = Choice(course.chooser(thing), f"what {thing.name} copies", "707.5")
        least = 0 if found.ability.optional else 1
        for original in course.pick_some(choice, originals, least, 1, course.name, course.like):
            copied.append(original)
            _copy(course, thing, original, last := replace(found, scope=scope))
    if last:
        _add_counters(course, thing, last)
    _take_shape(course, thing)


def _offers(course: Course, thing: GameObject) -> list[InForce[Copies]]:
    others = applying(course, thing, EntersAsCopy)
    imposed = (InForce(Copies(of=f.ability.of), f.held, f.scope, True) for f in others)
    return [*abilities_of(course.view, thing, Copies), *imposed]


def _copy(course: Course, thing: GameObject, original: GameObject, found: InForce[Copies]) -> None:
    ability, before = found.ability, course.game.traits(thing)
    course.view.notes.read("copy", original)
    values = course.game.traits(original)
    card = original.card and original.card.card
    if card and card.layout in ("transform", "battle", "meld") and card.faces[-1].name in values.names:
        values = (
            replace(values, mana_value=0) if card.layout != "meld" or card.meld_costs else values
        )  # CR 202.3b
    values = copy.excepted(values, ability.exceptions, found.held)
    own = before.abilities.items()
    kept = {h: g for h, g in own if (ability.keeps_this if h is found.held else ability.keeps_others)}
    values = replace(values, abilities={**values.abilities, **kept}) if kept else values
    course.note(True, f"{thing.name} enters as a copy of {original.label}", "707.5")
    if thing.x is not None and X in course.game.traits(original).forms:
        # Judges differ on whether what it has copied takes the X of the spell (CR 107.3m).
        entering = (held for held in values.abilities if not isinstance(held.ability, Activated))
        course.doubt(found.held, conj(any(X in held.forms for held in entering), lt(0, thing.x)))
    if ability.until:
        copy_for_a_time(course, found.scope, thing, values, altered(found.held, until=ability.until))
    elif any(COPY_EFFECT in each.status.flags and thing in each.targets for each in course.game.effects):
        course.doubt(found.held)  # The earlier effect would end beneath this one.
    course.change(thing, face=values)
    if ability.tapped:
        course.change(thing, tapped=True)


def copy_for_a_time(
    course: Course,
    scope: Scope[LayeredState],
    thing: GameObject,
    values: CopiableValues,
    held: AbilityInstance,
) -> None:
    """An effect that keeps the values from before and after, so that its end can put them back."""
    name, you = scope.source.name, scope.you
    effect = GameObject(
        f"the new effect of {name}", name, CopiableValues(abilities={held: True}), you, you, "effect"
    )
    effect.status, effect.targets = Status(flags={COPY_EFFECT: True}), {thing: True}
    effect.origin = known(
        altered(thing, traits=v, zone="nowhere") for v in (course.game.traits(thing), values)
    )
    course.add_effect(effect)


def _add_counters(course: Course, thing: GameObject, found: InForce[Copies]) -> None:
    """CR 707.9e, 707.9f: only the last copy effect brings its counters, judged by what it has made."""
    scope, counters = replace(found.scope, view=course.view), dict(course.game.status(thing).counters)
    for kind, amount, provided in found.ability.counters:
        if course.decide(scope.fits(provided, thing)):
            counters[kind] = add(counters.get(kind, 0), maximum(0, scope.number(amount)))
            course.change(thing, counters=dict(counters))


def _take_shape(course: Course, thing: GameObject) -> None:
    """CR 707.2."""
    for found in applying(course, thing, EntersShaped):
        choice = Choice(course.chooser(thing), f"what {thing.name} becomes", "614.12a")
        shape = course.choose(choice, found.ability.shapes, _size_of)
        course.change(thing, face=copy.excepted(course.game.traits(thing), shape, found.held))


def _size_of(shape: tuple[Change, ...]) -> str:
    return next((f"{part.power}/{part.toughness}" for part in shape if isinstance(part, SetSize)), "shape")
