"""Instructions that pick out cards, and move them from zone to zone."""

from typing import Literal

from hellkite_encodings.abilities.base import Ability, Filter, Quantity, Who, form, walk
from hellkite_encodings.abilities.continuous import Change
from hellkite_encodings.abilities.filters import AllOf, AnyOf, InZone, Is, Moved, Seen
from hellkite_encodings.abilities.unread import OneShot, Topic

_ARRIVAL: tuple[Topic, ...] = ("enters", "types", "colors", "abilities", "power", "destruction", "aftermath")


def is_elsewhere(what: Filter) -> bool:
    """Whether a description is of cards or spells, and not of permanents (CR 109.2)."""
    return any(isinstance(node, InZone | Seen) or node == Is("spell") for node in walk(what))


@form
class Select(OneShot):
    """That player, or chance, picks from `least` to `most` objects that fit, which are then `Selected`.

    With too few, it is all that there are (CR 609.3). A `most` of None is any number. With `more`, they are
    others than those that were picked last, and join them; with `again`, they need not be others.
    """

    what: Filter
    least: Quantity = 1
    most: Quantity | None = 1
    by: Who = "you"
    at_random: bool = False
    more: bool = False
    again: bool = False

    @property
    def bears_on(self) -> tuple[Topic, ...]:  # type: ignore[override]
        cards = is_elsewhere(self.what) or Moved() in walk(self.what)
        return () if cards else ("removal", "counters", "power", "tapping", "tokens")


@form
class Look(OneShot):
    """That many cards from the top of each of those libraries are `Seen`, and stay where they are.

    With `until`, it goes on until that many fit, and those are `Selected`.
    """

    amount: Quantity = 1
    whose: Who = "you"
    until: Filter | None = None


@form
class Reveal(OneShot):
    """CR 701.20b: they are shown, to one player or to all, and stay where they are."""

    what: Filter


@form
class Search(OneShot):
    """CR 701.23: that player finds from `least` to `most` cards that fit, which are then `Selected`.

    `more` is as in `Select`. `also` are other zones that are searched too or, with `optional`, in its
    place. With `every`, all that fit in a graveyard are found.
    """

    what: Filter
    least: Quantity = 0
    most: Quantity | None = 1
    whose: Who = "you"
    by: Who = "you"
    more: bool = False
    also: tuple[Literal["graveyard", "hand"], ...] = ()
    optional: bool = False
    every: bool = False


@form
class Shuffle(OneShot):
    whose: Who = "you"


@form
class Draw(OneShot):
    amount: Quantity = 1
    who: Who = "you"


@form
class Mill(OneShot):
    amount: Quantity = 1
    who: Who = "you"


@form
class Discard(OneShot):
    """Each card that fits is discarded by its owner."""

    what: Filter


@form
class Scry(OneShot):
    """With `surveil`, the cards that do not stay go to the graveyard, and not to the bottom."""

    amount: Quantity = 1
    who: Who = "you"
    surveil: bool = False


@form
class Put(OneShot):
    """Every object that fits goes there, from whatever zone it is in. The new objects are `Moved`.

    `place` is where in a library, or how far from its top.
    A permanent comes `under` that player's control, or with None its owner's.
    It enters with `counters`, and is `changed` from the start (CR 611.2e). `leaves` says that some may be
    permanents. With `until_source_leaves`, they come back when the source leaves the battlefield (CR 610.3).
    """

    what: Filter
    to: Literal["battlefield", "graveyard", "exile", "hand", "library", "command"]
    place: Literal["top", "bottom", "shuffled"] | int = "top"
    under: Who | None = None
    state: tuple[Literal["tapped", "attacking", "transformed", "face-down"], ...] = ()
    counters: tuple[tuple[str, Quantity], ...] = ()
    changed: tuple[Change, ...] = ()
    leaves: bool = False
    until_source_leaves: bool = False
    like: Filter | None = None  # It attacks what that one was attacking (CR 702.49c).
    host: Filter | None = None  # It enters attached to that.

    @property
    def bears_on(self) -> tuple[Topic, ...]:  # type: ignore[override]
        arrives: tuple[Topic, ...] = _ARRIVAL if self.to == "battlefield" else ()
        # Back on the battlefield, what was moved before has not left for good.
        return (*arrives, "removal") if self.leaves or (arrives and Moved() in walk(self.what)) else arrives


@form
class UntilSourceLeaves(Ability):
    """CR 610.3: right after `source` leaves the battlefield, and with no trigger, this happens."""

    source: Filter
    then: Put


def spans_zones(part: Filter) -> bool:
    """It is one of several descriptions, some of which say where to look."""
    branches = part.parts if isinstance(part, AnyOf) else ()
    demands = (each for one in branches for each in (one.parts if isinstance(one, AllOf) else (one,)))
    return any(isinstance(each, InZone) or each == Is("spell") for each in demands)
