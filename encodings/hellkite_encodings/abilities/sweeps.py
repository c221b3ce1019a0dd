"""What comes before, around and after an instruction to destroy."""

from hellkite_encodings.abilities.base import Condition, Effect, Filter, Who, form
from hellkite_encodings.abilities.structure import topics_within
from hellkite_encodings.abilities.unread import OneShot, Topic


@form
class Pick(OneShot):
    """Each of those players picks that many permanents, which join `Those` (CR 608.2d).

    In `what`, "that" player is the one who picks. With `up_to`, they may pick fewer. With `targeted`,
    they must be legal targets. `so_that` must hold once all have picked.
    """

    who: Who
    what: Filter
    count: int = 1
    up_to: bool = False
    targeted: bool = False
    so_that: Condition | None = None
    bears_on = ("removal",)


@form
class InsteadOfAbove(OneShot):
    """If the condition holds, these replace the spell's earlier paragraphs."""

    condition: Condition
    effects: tuple[Effect, ...]
    bears_on = ("removal",)


@form
class FollowUp(OneShot):
    """Instructions that hang on what was destroyed this way.

    With `for_each`, the controller of each such object follows them, as "you", with that object as `That`.
    """

    effects: tuple[Effect, ...]
    for_each: Filter | None = None

    @property
    def bears_on(self) -> tuple[Topic, ...]:  # type: ignore[override]
        return topics_within(self.effects)
