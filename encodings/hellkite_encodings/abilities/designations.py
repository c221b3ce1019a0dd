"""Instructions that mark a permanent or a player, and those that only a keyword has."""

from typing import Literal

from hellkite_encodings.abilities.base import Ability, Amount, Condition, Filter, Who, form
from hellkite_encodings.abilities.unread import OneShot

ECHO_SETTLED = "echo settled"  # An upkeep of its controller has begun since they got it.
# What a permanent has, until something gives it another value.
UNMARKED = {
    **dict.fromkeys(
        ("monstrous", "renowned", "solved", "saddled", "harnessed", "tribute paid", ECHO_SETTLED), "no"
    ),
    "level": "1",
}


@form
class Designate(OneShot):
    """The source gets a value that `ChoiceIs` or `Unsaid` reads under that key, one of `UNMARKED`."""

    key: str
    value: str = "yes"


@form
class BecomeMonarch(OneShot):
    """CR 725.3."""

    who: Who = "you"


@form
class Pair(OneShot):
    """CR 702.95a: you may pair the source with a creature that fits, if both are yours and unpaired."""

    other: Filter
    bears_on = ("power", "keywords", "abilities")


@form
class Unpaired(Filter):
    """CR 702.95b."""


@form
class Exploit(OneShot):
    """CR 702.110: you may sacrifice a creature, which the source then exploits."""

    bears_on = ("removal",)


@form
class Ascends(Ability):
    """CR 702.131b."""

    topic = "turns"


@form
class Ascend(OneShot):
    """CR 702.131a."""


@form
class StartsEngines(Ability):
    """CR 702.179a."""

    topic = "turns"


@form
class SpeedUp(OneShot):
    """CR 702.179d."""


@form
class Radiate(OneShot):
    """CR 728.1: what rad counters do to the active player."""


@form
class Tempt(OneShot):
    """CR 701.54a: the Ring tempts you."""

    bears_on = ("types",)


@form
class Daylight(Ability):
    """CR 702.145: it is bound to the day or to the night. With neither, it only makes it day (CR 731.1).

    `spells` is what decides when that changes (CR 731.2).
    """

    bound: Literal["day", "night"] | None
    spells: Amount
    topic = "turns"


@form
class IsDaytime(Condition):
    time: Literal["day", "night"]


@form
class Monarch(Condition):
    """One of those players is."""

    who: Who


@form
class Announce(OneShot):
    """An event that only abilities wait for: the source has done so."""

    status: Literal["champion", "trained"]
