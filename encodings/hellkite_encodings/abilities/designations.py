"""Instructions that mark a permanent or a player, and those that only a keyword has."""

from hellkite_encodings.abilities.base import Filter, Who, form
from hellkite_encodings.abilities.unread import OneShot

ECHO_SETTLED = "echo settled"  # An upkeep of its controller has begun since they got it.
# What a permanent has, until something gives it another value.
UNMARKED = {
    **dict.fromkeys(("monstrous", "renowned", "solved", "saddled", "harnessed", ECHO_SETTLED), "no"),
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
