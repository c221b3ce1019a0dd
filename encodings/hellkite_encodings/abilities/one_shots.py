"""One-shot instructions that deal damage, or change a permanent's state."""

from hellkite_encodings.abilities.base import Filter, Quantity, Who, form
from hellkite_encodings.abilities.filters import Recipients, This
from hellkite_encodings.abilities.unread import OneShot, Topic

ITSELF = This()


@form
class DealDamage(OneShot):
    """`source` deals that much noncombat damage to each permanent and player that fits (CR 120.2b)."""

    to: Recipients
    amount: Quantity
    source: Filter = ITSELF

    @property
    def bears_on(self) -> tuple[Topic, ...]:  # type: ignore[override]
        """CR 120.3: lifelink gains life, and a permanent may die, or gain or lose counters."""
        return ("life", "losing", *(("removal", "counters", "power") if self.to.permanents else ()))


@form
class Untap(OneShot):
    """Every permanent that fits, or `count` of them that are then chosen; with `up_to`, at most that many."""

    what: Filter
    count: Quantity | None = None
    up_to: bool = False
    bears_on = ("tapping",)


@form
class Tap(OneShot):
    """The fields are as in `Untap`."""

    what: Filter
    count: Quantity | None = None
    up_to: bool = False
    bears_on = ("tapping",)


@form
class TakeCounters(OneShot):
    """Remove counters from each permanent that fits. An `amount` of None is all of them."""

    of: Filter
    kind: str
    amount: Quantity | None = 1
    bears_on = ("counters", "power", "keywords")


@form
class ForTheSpell(OneShot):
    """A spell that is cast later, with this mana or next, will enter differently. `what` is a label."""

    what: str
    bears_on = ("enters", "counters", "keywords")


@form
class GiveAway(OneShot):
    """One of those players gains control of the source."""

    to: Who
    bears_on = ("control",)


@form
class Flicker(OneShot):
    """The source is exiled, and returns as a new object (CR 400.7)."""

    bears_on = ("removal", "enters", "counters")


@form
class Transform(OneShot):
    """The source turns to its other face (CR 701.28a)."""

    bears_on = ("copy", "types", "colors", "abilities", "keywords", "power")
