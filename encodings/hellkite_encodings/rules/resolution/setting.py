"""What is settled before a sweep: how the spell was cast, and what a trigger was about."""

from collections.abc import Iterator
from dataclasses import replace

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Effect, mentions, walk
from hellkite_encodings.abilities.effects import Destroy, Modes, does, instructions
from hellkite_encodings.abilities.events import Move
from hellkite_encodings.abilities.filters import Measures, Target, That, This
from hellkite_encodings.abilities.rewriting import swap
from hellkite_encodings.abilities.structure import ForPlayers, Later
from hellkite_encodings.abilities.triggers import MeetsInCombat
from hellkite_encodings.abilities.zones import Put, Select
from hellkite_encodings.logic.terms import conj
from hellkite_encodings.rules.evaluate.filters import blocks
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution.announcing import Paragraph
from hellkite_encodings.rules.resolution.costs import Way
from hellkite_encodings.rules.state.objects import AbilityInstance

Effects = tuple[Effect, ...]


def whole_spell(scope: Scope[LayeredState], paragraphs: list[Paragraph]) -> list[Paragraph]:
    """A spell's instructions, for each way in which it can be cast."""
    name, notes = scope.source.name, scope.view.notes
    abilities = [held.ability for held in scope.source.traits.abilities]
    if any(isinstance(a, k.Triggered | k.Activated) and does(a.effects, Destroy) for a in abilities):
        notes.warn(f"This is {name} as a spell. What its other abilities destroy is not included.")
    keywords = {ability.name for ability in abilities if isinstance(ability, k.Keyword)}
    if "cleave" in keywords:
        notes.warn(f"{name} is cast for its mana cost (mode 1) or its cleave cost (mode 2) (CR 702.148a).")
    if "overload" not in keywords:
        return paragraphs
    notes.warn(f"{name} is cast with a target (mode 1) or overloaded (mode 2) (CR 702.96a).")
    each = effects = tuple(effect for _, steps in paragraphs for effect in steps)
    for target in (node for node in walk(effects) if isinstance(node, Target)):
        each = swap(each, target, target.kind)
    return [(paragraphs[0][0], (Modes((effects, each), announced=True),))]


def undelayed(start: Way, effects: Effects) -> Effects:
    """CR 603.7: a delayed sweep is followed as if its time had come."""
    for step in instructions(effects):
        if isinstance(step, Later) and isinstance(step.trigger, k.StepBegins):
            when = (
                "at end of combat"
                if "combat" in step.trigger.step
                else f"at the next {step.trigger.step} step"
            )
            message = f"{start.scope.source.name} destroys {when}; the board is taken to be the same then."
            start.scope.view.notes.warn(message, start.guard)
            effects = swap(effects, step, Modes((step.effects,)))
    return effects


def occasions(way: Way, ability: k.Triggered, held: AbilityInstance) -> Iterator[Way]:
    """One way for each object that the trigger may be about. If the board cannot tell, that is a doubt."""
    scope = way.scope
    if isinstance(meets := ability.trigger, MeetsInCombat) and meets.other and meets.what == This():
        how = {"blocks": "blocked by", "becomes blocked": "blocking"}.get(meets.how, "either")
        for thing, fits in scope.objects(meets.other).items():
            met = conj(way.guard, fits, blocks(scope.view, thing, scope.source, how))
            yield Way(met, scope.about(thing), picks=(f"the trigger for {thing.label}",))
        return
    steps = tuple(
        step
        for step in instructions(ability.effects)
        if isinstance(step, Destroy | Move | Put | Select | ForPlayers)
    )
    for node in tuple(walk(steps)):
        if isinstance(node, Measures):
            steps = swap(steps, node, replace(node, than=0))
    if mentions(steps, That) or any("that" in vars(node).values() for node in walk(steps)):
        scope.view.notes.doubt(held, way.guard)
    yield way
