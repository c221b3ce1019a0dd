"""The point of view from which an ability's words are read."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Generic, Self, TypeVar

from hellkite_encodings.abilities.base import Condition, Filter, Quantity, Who
from hellkite_encodings.logic.guarded import Guarded, gather
from hellkite_encodings.logic.terms import Bool, Int
from hellkite_encodings.rules.evaluate.view import CharacteristicsView
from hellkite_encodings.rules.state.game import Game
from hellkite_encodings.rules.state.objects import (
    Bindings,
    GameObject,
    ObjectOrPlayer,
    Players,
    altered,
)

V = TypeVar("V", bound=CharacteristicsView, covariant=True)


@dataclass(frozen=True, eq=False)
class Context(Bindings, ABC, Generic[V]):
    """Each sort of phrase may hold the others. They reach each other through here; `Scope` joins them."""

    view: V
    source: GameObject

    @property
    def grantor(self) -> GameObject | None:
        return self.held.grantor if self.held else None

    @property
    def game(self) -> Game:
        return self.view.game

    @property
    def you(self) -> Players:
        """CR 109.5."""
        return self.controller or self.view.controller(self.source)

    def targets(self, word: Hashable) -> Guarded[ObjectOrPlayer]:
        """What was targeted under that word. An effect on a board does not tell its targets apart."""
        if word in self.aimed:
            return self.aimed[word]
        shared = word == "target" and gather(pair for each in self.aimed.values() for pair in each.items())
        return shared or self.source.targets

    def about(self, that: GameObject) -> Self:
        return altered(self, that=that, outer=self.that)

    @abstractmethod
    def players(self, who: Who) -> Players: ...

    @abstractmethod
    def fits(self, description: Filter, thing: GameObject) -> Bool: ...

    @abstractmethod
    def objects(self, description: Filter) -> Guarded[GameObject]: ...

    @abstractmethod
    def number(self, quantity: Quantity) -> Int: ...

    @abstractmethod
    def holds(self, condition: Condition | None) -> Bool: ...
