"""A game at one moment. The same rules run on it whether its parts are known or not."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from hellkite_encodings.logic.choices import Choices
from hellkite_encodings.logic.guarded import Guarded
from hellkite_encodings.logic.terms import Bool
from hellkite_encodings.rules.notes import Notes
from hellkite_encodings.rules.objects import Person, Players, Status, Thing
from hellkite_encodings.rules.unsaid import Unsaid


@dataclass(frozen=True, eq=False)
class Game:
    players: Sequence[Person]
    permanents: Sequence[Thing]
    effects: Sequence[Thing] = ()
    cards: Sequence[Thing] = ()  # In graveyards, hands and the command zone.
    turn: Players = field(default_factory=lambda: {0: True})
    step: Guarded[str] = field(default_factory=lambda: {"main": True})
    premises: Sequence[Bool] = ()  # What its unknowns must satisfy.
    unsaid: Unsaid = field(default_factory=Unsaid)
    notes: Notes = field(default_factory=Notes)
    choices: Choices = field(default_factory=Choices)
    spells: list[Thing] = field(default_factory=list)  # Those that the question speaks of.
    changed: Mapping[Thing, Status] = field(default_factory=dict)  # Since the moment that the board shows.

    def status(self, thing: Thing) -> Status:
        return self.changed.get(thing, thing.status)

    @property
    def sources(self) -> list[Thing]:
        """All that can have abilities in force."""
        return [*self.permanents, *self.effects]
