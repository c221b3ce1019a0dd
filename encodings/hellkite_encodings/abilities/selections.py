"""Demands on several objects that are chosen together, and rarer ways to describe one."""

from typing import Literal

from hellkite_encodings.abilities.base import Amount, Comparison, Condition, Filter, Quantity, Who, form
from hellkite_encodings.abilities.filters import Stat


class Joint(Filter):
    """Any one object fits it. It limits which can be targeted, chosen or found together."""


@form
class Jointly(Joint):
    """They all have a value of this in common or, without `same`, no two of them have."""

    trait: Literal["name", "controller", "owner", "mana value", "power", "creature type", "land type"]
    same: bool = False


@form
class Totalling(Joint):
    stat: Stat
    comparison: Comparison
    than: Quantity


@form
class Linked(Filter):
    """CR 607.2c: an ability of the source created it, or put it onto the battlefield."""


@form
class CameThisTurn(Filter):
    """A card that came to its zone this turn: from `origin`, and by that `cause`, if they are given."""

    origin: str = ""
    cause: str = ""


@form
class HasPrinted(Filter):
    """Something about the card or its text that no characteristic says."""

    what: Literal["X in its mana cost", "an Adventure", "a mana ability", "an ability with {T}"]


WITH_X = HasPrinted("X in its mana cost")


@form
class CostsExactly(Filter):
    """CR 202.1: its mana cost is these very symbols."""

    symbols: str


@form
class AttacksPlayer(Filter):
    """It attacks one of those players or, with `walkers`, a planeswalker of theirs."""

    whom: Who
    walkers: bool = False


@form
class AbilityOf(Filter):
    """An ability on the stack whose source fits."""

    source: Filter


@form
class OverPlayers(Amount):
    """The amount is worked out with each of those players as "you"."""

    who: Who
    amount: Quantity
    how: Literal["total", "greatest", "least"] = "total"


@form
class OneIf(Amount):
    """It is 1 if the condition holds, and otherwise 0."""

    condition: Condition


@form
class SpentFrom(Amount):
    """How much of the mana that was spent to cast that spell came from those sources."""

    spell: Filter
    sources: Filter


@form
class DrawnThisWay(Amount):
    """How many cards the last instruction to draw has made players draw."""


@form
class ExcessThisWay(Amount):
    """CR 120.10: the excess damage that the last instruction has dealt."""


@form
class CommanderCasts(Amount):
    """CR 903.8: how often you have cast a commander from the command zone."""


@form
class Searched(Condition):
    """An earlier instruction has had you search a library."""


@form
class PaidWith(Filter):
    """A spell on which some mana from those sources was spent."""

    sources: Filter
