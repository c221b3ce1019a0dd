"""The point of view from which an ability's words are read."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from hellkite_encodings.abilities.base import Condition, Filter, Quantity, Who
from hellkite_encodings.logic.guarded import Guarded
from hellkite_encodings.logic.terms import Bool, Int
from hellkite_encodings.rules.game import Game
from hellkite_encodings.rules.meaning import conditions, filters, numbers, players
from hellkite_encodings.rules.objects import Held, Players, Target, Thing
from hellkite_encodings.rules.view import View

V = TypeVar("V", bound=View, covariant=True)


@dataclass(frozen=True, eq=False)
class Scope(Generic[V]):
    view: V
    source: Thing
    that: Thing | None = None
    those: Guarded[Thing] = field(default_factory=dict)
    damaged: Guarded[Thing] = field(default_factory=dict)
    that_player: Players = field(default_factory=dict)
    that_much: Int = 0
    x: Int | None = None
    cast: Bool | None = None
    choices: Mapping[str, str] = field(default_factory=dict)  # Made during this resolution.
    targets: Guarded[Target] | None = None
    held: Held | None = None  # The ability whose words they are.

    @property
    def grantor(self) -> Thing | None:
        return self.held.grantor if self.held else None

    @property
    def game(self) -> Game:
        return self.view.game

    @property
    def you(self) -> Players:
        """CR 109.5."""
        return self.view.controller(self.source)

    def about(self, that: Thing) -> "Scope[V]":
        return replace(self, that=that)

    def players(self, who: Who) -> Players:
        return players.meant(self, who)

    def fits(self, description: Filter, thing: Thing) -> Bool:
        return filters.fits(self, description, thing)

    def objects(self, description: Filter) -> Guarded[Thing]:
        return filters.objects(self, description)

    def number(self, quantity: Quantity) -> Int:
        return numbers.value(self, quantity)

    def holds(self, condition: Condition | None) -> Bool:
        return condition is None or conditions.holds(self, condition)
