"""Entering as a copy (CR 614.1c, 616.1c, 707.5, 707.9)."""

from dataclasses import replace

from hellkite_encodings.abilities.continuous import Copies
from hellkite_encodings.logic.guarded import gather
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.layers import copy
from hellkite_encodings.rules.layers.in_force import InForce, abilities_of
from hellkite_encodings.rules.state.objects import GameObject


def settle_copying(course: Course, thing: GameObject) -> None:
    """What it copies may let it copy something else in turn; each original is offered once."""
    copied: list[GameObject] = []
    used = set()
    while found := next((f for f in abilities_of(course.view, thing, Copies) if f.held not in used), None):
        used.add(found.held)
        if found.ability.of is None or course.inquiry.topics is not None:
            course.doubt(found.held, found.has)
            return
        if not course.decide(found.works):
            continue
        scope = replace(found.scope, x=thing.x or 0)
        originals = gather((t, g) for t, g in scope.objects(found.ability.of).items() if t not in copied)
        choice = Choice(course.chooser(thing), f"what {thing.name} copies", "707.5")
        least = 0 if found.ability.optional else 1
        for original in course.pick_some(choice, originals, least, 1, course.name, course.like):
            copied.append(original)
            _copy(course, thing, original, found)


def _copy(course: Course, thing: GameObject, original: GameObject, found: InForce[Copies]) -> None:
    ability, own = found.ability, course.game.traits(thing).abilities
    course.view.notes.read("copy", original)
    values = course.game.traits(original)
    card = original.card and original.card.card
    if card and card.layout in ("transform", "battle", "meld") and card.faces[-1].name in values.names:
        values = (
            replace(values, mana_value=0) if card.layout != "meld" or card.meld_costs else values
        )  # CR 202.3b
    values = copy.excepted(values, ability.exceptions, found.held)
    kept = {h: g for h, g in own.items() if (ability.keeps_this if h is found.held else ability.keeps_others)}
    course.note(True, f"{thing.name} enters as a copy of {original.label}", "707.5")
    course.change(thing, face=replace(values, abilities={**values.abilities, **kept}) if kept else values)
    if ability.tapped:
        course.change(thing, tapped=True)
