"""The point of view from which an ability's words are read."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, Self, TypeVar

from hellkite_encodings.abilities.base import Condition, Filter, Quantity, Who
from hellkite_encodings.logic.guarded import Guarded
from hellkite_encodings.logic.terms import Bool, Int
from hellkite_encodings.rules.evaluate.view import CharacteristicsView
from hellkite_encodings.rules.state.game import Game
from hellkite_encodings.rules.state.objects import AbilityInstance, GameObject, ObjectOrPlayer, Players

V = TypeVar("V", bound=CharacteristicsView, covariant=True)


@dataclass(frozen=True, eq=False)
class Context(ABC, Generic[V]):
    """Each sort of phrase may hold the others. They reach each other through here; `Scope` joins them."""

    view: V
    source: GameObject
    that: GameObject | None = None
    those: Guarded[GameObject] = field(default_factory=dict)
    damaged: Guarded[GameObject] = field(default_factory=dict)
    that_player: Players = field(default_factory=dict)
    that_much: Int = 0
    x: Int | None = None
    cast: Bool | None = None
    choices: Mapping[str, str] = field(default_factory=dict)  # Made during this resolution.
    targets: Guarded[ObjectOrPlayer] | None = None
    held: AbilityInstance | None = None  # The ability whose words they are.

    @property
    def grantor(self) -> GameObject | None:
        return self.held.grantor if self.held else None

    @property
    def game(self) -> Game:
        return self.view.game

    @property
    def you(self) -> Players:
        """CR 109.5."""
        return self.view.controller(self.source)

    def about(self, that: GameObject) -> Self:
        return replace(self, that=that)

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
