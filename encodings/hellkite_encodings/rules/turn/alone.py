"""A course of play in which one player acts, and counts on nothing that is not theirs to choose."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from hellkite_encodings.logic.branching import Branch, DeadEnd
from hellkite_encodings.logic.evaluate import unnamed
from hellkite_encodings.logic.terms import Bool
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.events.happenings import Event
from hellkite_encodings.rules.events.triggers import Firing
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.turn.play import inquiry_of_play

K = TypeVar("K", bound=Hashable)


class Alone(Course):
    """The others decline all that they may. Any other choice of theirs, or of chance, ends the course.

    So does a fact that the board does not say. `given_up` then gets the reason.
    """

    def __init__(
        self,
        view: LayeredState,
        seat: int,
        branch: Branch,
        given_up: list[str] | None = None,
        notice: Callable[[Course, Sequence[Event], Sequence[Firing]], None] | None = None,
    ) -> None:
        super().__init__(view, inquiry_of_play(lambda _: True, notice), branch)
        self.seat, self._given_up = seat, [] if given_up is None else given_up

    def _give_up(self, reason: str) -> DeadEnd:
        self._given_up.append(reason)
        return DeadEnd(reason)

    def decide(self, claim: Bool) -> bool:
        if isinstance(claim := unnamed(claim), bool):
            return claim
        raise self._give_up("hangs on something that the board does not say")

    def choose(
        self, choice: Choice, options: Sequence[K], label: Callable[[K], str] = str, alike: Hashable = None
    ) -> K:
        if choice.seat != self.seat and len(options) > 1:
            if tuple(options) != ("yes", "no"):
                raise self._give_up(f"hangs on {choice.what}, which is not that player's to choose")
            self.pins = (f"{choice.what}: no", *self.pins)
        return super().choose(choice, options, label, alike)
