"""Spells and abilities on the stack (CR 405)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from hellkite_encodings.abilities.base import Effect
from hellkite_encodings.logic.guarded import Guarded, gather
from hellkite_encodings.logic.terms import Bool, Int
from hellkite_encodings.rules.state.objects import (
    AbilityInstance,
    Aimed,
    Bindings,
    GameObject,
    ObjectOrPlayer,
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
