"""The things that rules speak of. Any field may be a known value or an unknown."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias, Union

from hellkite_encodings.abilities.base import Ability, Condition, Line, forms_in
from hellkite_encodings.abilities.kinds import Keyword, While
from hellkite_encodings.board.model import Chosen, Seat
from hellkite_encodings.logic.guarded import Guarded
from hellkite_encodings.logic.terms import Bool, Int

Players: TypeAlias = Guarded[int]
ObjectOrPlayer: TypeAlias = Union["GameObject", Seat]


@dataclass(frozen=True, eq=False)
class AbilityInstance:
    """An ability as an object has it: where it was printed, and the conditions that it waits on."""

    ability: Ability
    card: str
    text: str | None
    conditions: tuple[Condition, ...] = ()
    option: int | None = None  # On an unknown permanent: which of its candidates has this ability.
    grantor: "GameObject | None" = None  # What granted it. A choice that it speaks of was made for that.

    @property
    def keyword(self) -> Keyword:
        assert isinstance(self.ability, Keyword)
        return self.ability

    @property
    def forms(self) -> frozenset[type]:
        """Every form of the ability language that occurs in it."""
        return forms_in(self.ability)


def hold(card: str, line: Line, conditions: tuple[Condition, ...] = ()) -> Iterator[AbilityInstance]:
    """A line's abilities, taken out of their "as long as" wrappers."""
    for ability in line.abilities:
        if isinstance(ability, While):
            yield from hold(card, Line(line.text, ability.abilities), (*conditions, ability.condition))
        else:
            yield AbilityInstance(ability, card, line.text, conditions)


@dataclass(frozen=True, eq=False)
class CopiableValues:
    """An object's characteristics (CR 109.3) once layer 1 has been applied."""

    names: Guarded[str] = field(default_factory=dict)
    types: Guarded[str] = field(default_factory=dict)  # Supertypes, card types and subtypes alike.
    colors: Guarded[str] = field(default_factory=dict)
    mana_value: Int = 0
    pips: Mapping[str, Int] = field(
        default_factory=dict
    )  # Colored symbols by their colors: {"G": 2, "WU": 1}.
    power: Int = 0
    toughness: Int = 0
    starting_counters: Mapping[str, Int] = field(default_factory=dict)  # Printed loyalty or defense.
    abilities: Guarded[AbilityInstance] = field(default_factory=dict)

    @cached_property
    def forms(self) -> frozenset[type]:
        return frozenset(form for held in self.abilities for form in held.forms)


@dataclass(frozen=True)
class Status:
    """What paying a cost or dealing damage can change about a permanent."""

    present: Bool = True  # On the battlefield and phased in (CR 702.26b).
    tapped: Bool = False
    counters: Mapping[str, Int] = field(default_factory=dict)
    damage: Int = 0
    regeneration: Int = 0
    in_combat: Bool = True  # If it attacked or blocked, it has not been removed from combat (CR 506.4).
    damaged: Players = field(default_factory=dict)  # Dealt combat damage by it this turn.


@dataclass(eq=False)
class GameObject:
    """A permanent, a card elsewhere, a spell, or an effect that still lasts."""

    label: str
    name: str  # How explanations call it.
    traits: CopiableValues
    controller: Players  # Before control-changing effects.
    owner: Players
    zone: str = "battlefield"
    status: Status = field(default_factory=Status)
    flags: Guarded[str] = field(default_factory=dict)  # "token", "commander", "summoning sick", ...
    attached_to: Guarded[ObjectOrPlayer] = field(default_factory=dict)
    attacking: Guarded[ObjectOrPlayer] = field(default_factory=dict)
    blocking: Guarded["GameObject"] = field(default_factory=dict)
    protector: Players = field(default_factory=dict)
    targets: Guarded[ObjectOrPlayer] = field(default_factory=dict)
    exiled: tuple["GameObject", ...] = ()
    chosen: Chosen = field(default_factory=Chosen)
    activated: Mapping[int, Int] = field(default_factory=dict)  # Times this turn, by ability number.
    printed_abilities: int = 0  # How many activated abilities its own card shows, whatever it has now.
    timestamp: float | None = None
    origin: Guarded["GameObject"] = field(default_factory=dict)  # Of an effect: the permanent it came from.
    x: Int | None = None  # Of an effect: its X, if that is said.

    @property
    def is_new(self) -> bool:
        """Of an effect or permanent: it came about during the question, later than all else."""
        return self.timestamp == math.inf

    def flag(self, name: str) -> Bool:
        return self.flags.get(name, False)

    def __repr__(self) -> str:
        return f"<{self.label}>"


@dataclass(frozen=True)
class Player:
    """A player."""

    name: str
    life: Int = 20
    identity: Guarded[str] = field(default_factory=dict)  # Of their commanders (CR 903.4).
    lands_played: Int = 0
    counters: Mapping[str, Int] = field(default_factory=dict)
    playing: Bool = True  # They have not lost.
