"""Running a piece of the game once for each way in which its choices can go.

The code that chooses is written as if there were one answer. It is run again from its start for each other
answer, so it must give the same options whenever it has had the same answers.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from hellkite_encodings.logic.limits import check_time

T = TypeVar("T")


class DeadEnd(Exception):
    """The answers given so far lead to no legal way on."""

    def __init__(self, reason: str = "", rule: str = "") -> None:
        super().__init__(reason)
        self.reason, self.rule = reason, rule


@dataclass
class Branch:
    """The answers of one run. Beyond those `given`, it takes the first of each."""

    given: Sequence[int] = ()
    taken: list[int] = field(default_factory=list)
    widths: list[int] = field(default_factory=list)
    results: dict[Hashable, Any] = field(default_factory=dict)  # Shared by all the runs.
    asked: int = 0

    def once(self, work: Callable[[], T], rests_on: Hashable = None) -> T:
        """Work shared by the runs with the same answers so far, or else for which it `rests_on` the same.

        Keep in it nothing that a run makes.
        """
        self.asked += 1
        key, depth = (self.asked, *self.taken) if rests_on is None else rests_on, len(self.taken)
        if key in self.results:
            return cast("T", self.results[key])
        result = work()
        if len(self.taken) == depth:
            self.results[key] = result
        return result

    def among(self, width: int) -> int:
        if width < 1:
            raise DeadEnd
        if width == 1:
            return 0
        depth = len(self.taken)
        self.taken.append(self.given[depth] if depth < len(self.given) else 0)
        self.widths.append(width)
        return self.taken[-1]

    def following(self) -> "Branch | None":
        for depth in reversed(range(len(self.taken))):
            if self.taken[depth] + 1 < self.widths[depth]:
                return Branch((*self.taken[:depth], self.taken[depth] + 1), results=self.results)
        return None


def branches(run: Callable[[Branch], T], dead_ends: list[DeadEnd] | None = None) -> Iterator[T]:
    """What each run returns. Those that give a reason for stopping are added to `dead_ends`."""
    branch: Branch | None = Branch()
    while branch is not None:
        check_time()
        try:
            result = run(branch)
        except DeadEnd as end:
            if dead_ends is not None and end.reason:
                dead_ends.append(end.with_traceback(None))
        else:
            yield result
        branch = branch.following()
