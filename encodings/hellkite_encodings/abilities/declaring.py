"""Restrictions and requirements on attacking and blocking (CR 508.1c, 508.1d, 509.1b, 509.1c).

In each, `what` is the creatures that it is about, and `Fighter` is the one in hand. `against` is the other
side: what would be attacked, the attackers that would be blocked, or the creatures that would block.
None is any.
"""

from typing import Literal, TypeAlias

from hellkite_encodings.abilities.base import Ability, Condition, Effect, Filter, Quantity, form
from hellkite_encodings.abilities.filters import ANYTHING, Recipients
from hellkite_encodings.abilities.unread import OneShot

Deed: TypeAlias = Literal["attack", "block", "be blocked"]


@form
class CantFight(Ability):
    """It holds only `when` that is so. Paying the mana of a `toll`, `times` over, frees one creature."""

    what: Filter
    deed: Deed
    against: Recipients | None = None
    when: Condition | None = None
    toll: str = ""
    times: Quantity = 1
    topic = "declaring"


@form
class OnlyInNumbers(Ability):
    """It attacks or blocks only with from `least` to `most` of the `others`, or is blocked only by so many.

    With `against`, only attacks on that are limited and counted.
    """

    what: Filter
    deed: Deed
    least: Quantity = 0
    most: Quantity | None = None
    others: Filter = ANYTHING
    against: Recipients | None = None
    topic = "declaring"


@form
class MustFight(Ability):
    """It does so if able. To block is one requirement for each attacker that `against` names.

    To be blocked, it needs from `least` to `most` blockers.
    """

    what: Filter
    deed: Deed
    against: Recipients | None = None
    least: int = 1
    most: int | None = None
    topic = "declaring"


@form
class Goaded(Ability):
    """CR 701.15b: by the controller of this ability."""

    what: Filter
    topic = "declaring"


@form
class FightsDespite(Ability):
    """CR 609.4: it attacks, or is blocked, as though it did not have that."""

    what: Filter
    obstacle: str  # "defender", "summoning sickness", or a kind of landwalk.
    topic = "declaring"


@form
class BlocksMore(Ability):
    """It can block that many more creatures; with None, any number."""

    what: Filter
    more: Quantity | None = 1
    topic = "declaring"


@form
class BecomeBlocked(OneShot):
    """CR 509.1h: attacking creatures become blocked, by no creature."""

    what: Filter
    bears_on = ("combat", "removal")


@form
class AsAttacks(Ability):
    """CR 508.1g: these are followed as it is declared as an attacker."""

    effects: tuple[Effect, ...]
    topic = "declaring"


@form
class ExertIt(OneShot):
    """CR 701.43a, of the source."""
