"""Spells and abilities on the stack (CR 405)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias
from weakref import WeakKeyDictionary

from hellkite_encodings.abilities.base import Effect
from hellkite_encodings.abilities.kinds import Triggered
from hellkite_encodings.logic.guarded import Guarded, gather
from hellkite_encodings.logic.terms import Bool, Int
from hellkite_encodings.rules.state.objects import (
    AbilityInstance,
    Aimed,
    Bindings,
    CopiableValues,
    GameObject,
    ObjectOrPlayer,
    Status,
)


@dataclass(frozen=True, eq=False)
class Part:
    """A paragraph or a mode, with its targets. It is followed if `when` holds."""

    held: AbilityInstance
    effects: tuple[Effect, ...]
    aimed: Aimed = field(default_factory=dict)
    when: Bool = True


@dataclass(frozen=True, eq=False)
class StackObject:
    """A spell, which is its own `source`, or an ability of that source. Equal triggers count `times`."""

    source: GameObject
    bound: Bindings
    parts: tuple[Part, ...] = ()
    times: Int = 1

    @property
    def is_spell(self) -> bool:
        return self.bound.held is None

    @property
    def seat(self) -> int:
        """Its controller (CR 113.8), in a game in which that is known."""
        return next(iter(self.bound.controller or self.source.controller))

    @property
    def targets(self) -> Guarded[ObjectOrPlayer]:
        return gather(pair for part in self.parts for each in part.aimed.values() for pair in each.items())

    @property
    def label(self) -> str:
        return self.source.name if self.is_spell else f"the ability of {self.source.label}"


# What one player put on the stack together. Their order is left open until one is to resolve (CR 603.3b).
Pile: TypeAlias = tuple[StackObject, ...]


def all_on(stack: Sequence[Pile]) -> Iterator[StackObject]:
    """From the top down."""
    return (each for pile in reversed(stack) for each in pile)


def without(stack: Sequence[Pile], leaving: StackObject, *instead: StackObject) -> tuple[Pile, ...]:
    piles = (
        tuple(new for each in pile for new in (instead if each is leaving else (each,))) for pile in stack
    )
    return tuple(pile for pile in piles if pile)


_STAND_INS: "WeakKeyDictionary[Part, GameObject]" = WeakKeyDictionary()


def as_object(item: StackObject) -> GameObject:
    """A spell, or something that words can point at in place of an ability on the stack (CR 113.7a)."""
    if item.is_spell:
        return item.source
    if item.parts and item.parts[0] in _STAND_INS:
        return _STAND_INS[item.parts[0]]
    theirs, held = {item.seat: True}, item.bound.held
    kind = "triggered ability" if held and isinstance(held.ability, Triggered) else "activated ability"
    traits = CopiableValues(names={item.source.name: True}, abilities={held: True} if held else {})
    thing = GameObject(item.label, item.label, traits, theirs, theirs, "ability", Status(flags={kind: True}))
    thing.origin, thing.targets = {item.source: True}, item.targets
    if item.parts:
        _STAND_INS[item.parts[0]] = thing
    return thing
