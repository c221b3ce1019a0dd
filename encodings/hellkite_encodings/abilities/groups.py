"""Sizes of groups of permanents, and costs that can be paid with different groups of objects."""

from typing import Literal

from hellkite_encodings.abilities.base import Amount, Cost, Filter, form
from hellkite_encodings.abilities.kinds import Spend


@form
class LargestGroup(Amount):
    """The greatest number of those objects that have one of these in common."""

    what: Literal["name", "creature type", "owner"]
    among: Filter


@form
class Party(Amount):
    """The number of creatures in your party (CR 700.8)."""


@form
class SpendEither(Cost):
    options: tuple[Spend, ...]


@form
class CollectEvidence(Cost):
    """CR 701.59a: exile cards from your graveyard with at least this total mana value."""

    least: int


@form
class TapPower(Cost):
    """Tap any number of those creatures with at least this total power, as for crew (CR 702.122a)."""

    among: Filter
    least: int
