"""A game at one moment. The same rules run on it whether its parts are known or not."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from hellkite_encodings.abilities.mana import Palette
from hellkite_encodings.logic.choices import Choices
from hellkite_encodings.logic.guarded import Guarded
from hellkite_encodings.logic.terms import Bool
from hellkite_encodings.rules.state.objects import AbilityInstance, GameObject, Player, Players, Status
from hellkite_encodings.rules.state.unknown_facts import Unsaid
from hellkite_encodings.rules.unread.read_log import Notes


@dataclass(frozen=True, eq=False)
class Game:
    players: Sequence[Player]
    permanents: Sequence[GameObject]
    able_to_produce: Callable[[Any, Palette, GameObject], Bool]  # CR 106.7, which the rules of mana decide.
    effects: Sequence[GameObject] = ()
    cards: Sequence[GameObject] = ()  # In graveyards, hands and the command zone.
    turn: Players = field(default_factory=lambda: {0: True})
    step: Guarded[str] = field(default_factory=lambda: {"main": True})
    premises: Sequence[Bool] = ()  # What its unknowns must satisfy.
    unsaid: Unsaid = field(default_factory=Unsaid)
    notes: Notes[GameObject, AbilityInstance] = field(default_factory=Notes)
    choices: Choices = field(default_factory=Choices)
    spells: list[GameObject] = field(default_factory=list)  # Those that the question speaks of.
    changed: Mapping[GameObject, Status] = field(
        default_factory=dict
    )  # Since the moment that the board shows.

    def status(self, thing: GameObject) -> Status:
        return self.changed.get(thing, thing.status)

    @property
    def sources(self) -> list[GameObject]:
        """All that can have abilities in force."""
        return [*self.permanents, *self.effects]
