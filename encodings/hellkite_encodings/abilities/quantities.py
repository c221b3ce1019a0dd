"""Numbers and conditions: "the number of Swamps you control", "if it's your turn"."""

from typing import Literal

from hellkite_encodings.abilities.base import Amount, Comparison, Condition, Filter, Quantity, Who, form
from hellkite_encodings.abilities.filters import AllOf, InZone, Is, Stat, This


@form
class X(Amount):
    """The X that its controller announces (CR 107.3a). "Where X is ..." is substituted away instead."""


@form
class ThatMuch(Amount):
    """The amount of the event in hand; in an activated ability, how many were paid for its `X` or "any
    number" cost."""


@form
class LostThisWay(Amount):
    """The life that the last instruction to lose any has made players lose."""


@form
class DealtThisWay(Amount):
    """The damage that the last instruction to deal any has dealt."""


@form
class Count(Amount):
    of: Filter


@form
class CountersOn(Amount):
    of: Filter
    kind: str | None = None  # None: of every kind.


@form
class StatOf(Amount):
    """Over no objects at all, it is 0. "Its power" is the total over `This` or `That`."""

    stat: Stat
    of: Filter
    how: Literal["total", "greatest", "least"] = "total"


@form
class Distinct(Amount):
    """ "The number of colors among ..."."""

    what: Literal[
        "color",
        "card type",
        "permanent type",
        "basic land type",
        "name",
        "power",
        "mana value",
        "mana cost",
        "kind of counter",
    ]
    among: Filter


@form
class Devotion(Amount):
    """Your devotion (CR 700.5) to these letters; or to CHOSEN; or to "that", the color being added."""

    colors: str


@form
class PlayerStat(Amount):
    """The total over those players. `stat` is "players" (1 each), "life", "lands played", or a kind of
    counter such as "poison"."""

    stat: str
    who: Who = "you"


@form
class ThisTurn(Amount):
    """How much of something has happened this turn, like "life you gained". A board's default is none."""

    what: str


@form
class Unsaid(Amount):
    """A number that is settled in the game but that a board need not say: a chosen number, a Class level.

    The source's `chosen: {key: N}` says it.
    """

    key: str
    least: int = 0
    most: int | None = None


@form
class Arithmetic(Amount):
    operator: Literal["+", "-", "*", "/ down", "/ up", "min", "max"]
    left: Quantity
    right: Quantity


@form
class Compare(Condition):
    """ "You control a Swamp" and "it is tapped" are both a `Count` that is at least 1."""

    left: Quantity
    comparison: Comparison
    right: Quantity


@form
class Both(Condition):
    parts: tuple[Condition, ...]


@form
class Either(Condition):
    parts: tuple[Condition, ...]


@form
class Unless(Condition):
    part: Condition


@form
class SomePlayer(Condition):
    """`holds` is true with one of those players as "that"."""

    who: Who
    holds: Condition


@form
class TurnOf(Condition):
    who: Who


@form
class During(Condition):
    step: Literal["untap", "upkeep", "draw", "main", "combat", "end", "cleanup"]


@form
class ChoiceIs(Condition):
    """The source's `chosen: {key: ...}` is `value`, out of `options`.

    It also serves for a state that a board need not say: ChoiceIs("monarch", "yes").
    """

    key: str
    value: str
    options: tuple[str, ...] = ("yes", "no")


@form
class WasCast(Condition):
    """The source was cast, and not put onto the battlefield."""


@form
class Paired(Condition):
    """CR 702.95b: the source is paired; with `including`, one of the pair fits that."""

    including: Filter | None = None


@form
class Attacking(Condition):
    """An object that fits attacks one of those players, and not a planeswalker or battle of theirs."""

    what: Filter
    whom: Who


@form
class Blocking(Condition):
    """An object that fits `blocker` is blocking one that fits `attacker`."""

    blocker: Filter
    attacker: Filter


@form
class InIdentity(Condition):
    """The color is in your commander's color identity (CR 903.4)."""

    color: str


# Around a static ability, it makes the ability work from there (CR 113.6b).
IN_GRAVEYARD = Compare(Count(AllOf((This(), InZone("graveyard")))), ">=", 1)


IN_COMMAND_ZONE = Compare(Count(AllOf((This(), Is("in the command zone")))), ">=", 1)


def on_the_battlefield(what: Filter) -> Condition:
    return Compare(Count(AllOf((what, Is("permanent")))), ">=", 1)


NOT_YET_USED = Compare(ThisTurn("times it was used"), "=", 0)  # "Once each turn", of a static ability.
