"""Instructions that are followed again, or at most once a turn, and an X that is chosen or bounded."""

from hellkite_encodings.abilities.base import Comparison, Condition, Effect, Quantity, form
from hellkite_encodings.abilities.effects import Enclosing
from hellkite_encodings.abilities.structure import topics_within
from hellkite_encodings.abilities.unread import EVERYTHING, OneShot, Topic


@form
class Repeat(Enclosing):
    """They are followed so many times, and once more each time that an `Again` among them is."""

    effects: tuple[Effect, ...]
    times: Quantity = 1

    @property
    def inner(self) -> tuple[Effect, ...]:
        return self.effects

    @property
    def bears_on(self) -> tuple[Topic, ...]:  # type: ignore[override]
        return topics_within(self.effects)


@form
class Again(OneShot):
    """ "Repeat this process"."""

    bears_on = EVERYTHING


@form
class NoteDone(OneShot):
    """CR 603.2h: what may be done only once each turn has now been."""


@form
class NotYetDone(Condition):
    """No `NoteDone` of this ability has been followed this turn."""


@form
class ChooseX(OneShot):
    """CR 107.3f: its controller picks X, up to `most` or, with None, up to the mana that they could pay."""

    most: Quantity | None = None
    bears_on = ("tapping", "life", "counters")


@form
class BoundX(OneShot):
    """It limits the X that may be announced, and does nothing on resolution."""

    comparison: Comparison
    bound: Quantity
