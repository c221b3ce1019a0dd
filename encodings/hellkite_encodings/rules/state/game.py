"""A game at one moment. The same rules run on it whether its parts are known or not."""

from collections import ChainMap
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, cast

from hellkite_encodings.abilities.continuous import Continuous
from hellkite_encodings.abilities.mana import Palette
from hellkite_encodings.logic.choices import Choices
from hellkite_encodings.logic.guarded import Guarded
from hellkite_encodings.logic.terms import Bool, Int, count, le
from hellkite_encodings.rules.state.clock import Clock
from hellkite_encodings.rules.state.objects import (
    AbilityInstance,
    CopiableValues,
    GameObject,
    Player,
    Players,
    Status,
    altered,
)
from hellkite_encodings.rules.state.stack import Pile, StackObject, all_on
from hellkite_encodings.rules.state.unknown_facts import Unsaid
from hellkite_encodings.rules.unread.read_log import Notes, PlayNotes


@dataclass(frozen=True, eq=False)
class Game:
    players: Sequence[Player]
    permanents: Sequence[GameObject]
    able_to_produce: Callable[[Any, Palette, GameObject], Bool]  # CR 106.7, which the rules of mana decide.
    effects: Sequence[GameObject] = ()
    cards: Sequence[GameObject] = ()  # In graveyards, hands, exile and the command zone.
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
    stack: tuple[Pile, ...] = ()  # Top last.
    waiting: tuple[StackObject, ...] = ()  # Abilities that have triggered, and are not yet on the stack.
    clock: Clock = field(default_factory=Clock)
    this_turn: Mapping[Hashable, Int] = field(default_factory=dict)  # Tallies that start again each turn.
    totals: Mapping[Hashable, Int] = field(default_factory=dict)  # Tallies that last the game.
    watched: tuple[Hashable, ...] = ()  # The events that `this_turn` counts for cards that ask.
    timestamps: int = 0  # How many play has given out.
    drawn: bool = False  # By a loop (CR 104.4b), or an effect.

    def status(self, thing: GameObject) -> Status:
        return self.changed.get(thing, thing.status)

    def flag(self, thing: GameObject, name: str) -> Bool:
        return self.status(thing).flags.get(name, False)

    def traits(self, thing: GameObject) -> CopiableValues:
        return self._faces.get(thing, thing.traits)

    def timestamp(self, thing: GameObject) -> Int:
        """CR 613.7."""
        new = self.status(thing).timestamp if self.timestamps else thing.status.timestamp
        return self.unsaid.timestamp(thing) if new is None else self.unsaid.latest + new

    @property
    def is_played(self) -> bool:
        """A script is being played, so that what it brings about is known and not left unsaid."""
        return isinstance(self.notes, PlayNotes)

    @property
    def sources(self) -> list[GameObject]:
        """All that can have abilities in force."""
        return [*self.permanents, *self.effects]

    @property
    def active(self) -> int:
        """The active player, in a game in which that is known."""
        return next(iter(self.turn))

    @property
    def seats(self) -> list[int]:
        """CR 101.4: the active player, and then the others in turn order, without those who have left."""
        order = ((self.active + n) % len(self.players) for n in range(len(self.players)))
        return [seat for seat in order if self.players[seat].playing is not False]

    @property
    def goes_on(self) -> Bool:
        """CR 104.2a, 104.4a."""
        return not self.drawn and le(min(2, len(self.players)), count(p.playing for p in self.players))

    def in_zone(self, zone: str) -> Sequence[GameObject]:
        """The objects that are there, or that may be. Of a library, only the cards that are known."""
        match zone:
            case "battlefield":
                return self.permanents
            case "stack":
                return [each.source for each in all_on(self.stack) if each.is_spell]
            case "library":
                return [card for player in self.players for card in player.library.cards]
        return [card for card in self.cards if card.zone == zone]

    def holders(self, form: type, among: Literal["sources", "cards"] = "sources") -> Sequence[GameObject]:
        """Those with that form somewhere in their printed abilities."""
        if (found := self._holders.get((form, among))) is None:
            found = [thing for thing in getattr(self, among) if form in self.traits(thing).forms]
            self._holders[form, among] = found
        return found

    @property
    def shapers(self) -> Sequence[GameObject]:
        """Those with a continuous effect that may be in force, not just one that they could leave behind."""
        if (found := self._holders.get("shapers")) is None:
            buried = (card for card in self.holders(Continuous, "cards") if card.zone == "graveyard")
            found = [thing for thing in (*self.holders(Continuous), *buried) if self.traits(thing).shapes]
            self._holders["shapers"] = found
        return found

    @cached_property
    def _holders(self) -> dict[Hashable, list[GameObject]]:
        return {}

    @cached_property
    def _faces(self) -> Mapping[GameObject, CopiableValues]:
        statuses = self.changed.items() if type(self.changed) is dict else ()
        return {thing: status.face for thing, status in statuses if status.face}

    def altered(self, **fields: Any) -> "Game":
        game = altered(self, **fields)
        if not fields.keys().isdisjoint(("permanents", "effects", "cards")):
            vars(game).pop("_holders", None)
        return game

    def after(self, changes: Mapping[GameObject, Status]) -> "Game":
        """With these statuses changed."""
        earlier = cast(
            "dict[GameObject, Status]", self.changed
        )  # If it is not one, it is worked out as read.
        faces = self._faces
        game = self.altered(
            changed={**earlier, **changes} if type(earlier) is dict else ChainMap(dict(changes), earlier)
        )
        if any(status.face is not faces.get(thing) for thing, status in changes.items()):
            del vars(game)["_faces"]
            vars(game).pop("_holders", None)
        return game
