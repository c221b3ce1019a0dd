"""Sizes of groups of permanents, and costs that can be paid with different groups of objects."""

from dataclasses import dataclass
from typing import Literal

from hellkite_encodings.abilities.base import Amount, Cost, Filter
from hellkite_encodings.abilities.kinds import Spend


@dataclass(frozen=True)
class LargestGroup(Amount):
    """The greatest number of those objects that have one of these in common."""

    what: Literal["name", "creature type"]
    among: Filter


@dataclass(frozen=True)
class Party(Amount):
    """The number of creatures in your party (CR 700.8)."""


@dataclass(frozen=True)
class SpendEither(Cost):
    options: tuple[Spend, ...]


@dataclass(frozen=True)
class CollectEvidence(Cost):
    """CR 701.59a: exile cards from your graveyard with at least this total mana value."""

    least: int
