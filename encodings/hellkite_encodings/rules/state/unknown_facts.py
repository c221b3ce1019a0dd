"""What a board leaves unsaid, as unknowns. Each is made only when a rule first reads it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

from hellkite_encodings.logic.terms import Bool, Int, IntTerm, Term, eq, neg, unknown_int
from hellkite_encodings.rules.state.objects import GameObject

Place = tuple[
    GameObject | str, ...
]  # A thing or a player, and then the keys under which a board would say it.

_GAP = 10_000  # Room between two given timestamps for those that are not given.


@dataclass(frozen=True)
class Gap:
    """One thing that is not said."""

    subject: str  # "the color chosen for Caged Sun"
    field: str  # The field of the board that would say it.
    options: tuple[str, ...] = ()  # The unknown is an index into these; with none, it is a plain number.
    place: Place = ()


class Unsaid:
    def __init__(self, given_timestamps: Iterable[float] = ()) -> None:
        self.gaps: dict[Term, Gap] = {}
        self.timestamps: dict[GameObject, Int] = {}
        self._given = sorted(given_timestamps)
        self.latest = (2 * len(self._given) + 2) * _GAP  # Later than every timestamp of the board.

    def choice(self, subject: str, field: str, options: Sequence[str], place: Place = ()) -> dict[str, Bool]:
        """Just one of the options holds."""
        if len(options) < 2:
            return dict.fromkeys(options, True)
        index = unknown_int(subject, 0, len(options) - 1)
        if index in self.gaps and self.gaps[index].options != tuple(options):  # Two candidates for one hole.
            index = unknown_int(f"{subject} among {', '.join(options)}", 0, len(options) - 1)
        self.gaps[index] = Gap(subject, field, tuple(options), place)
        return {option: eq(index, position) for position, option in enumerate(options)}

    def number(
        self, subject: str, field: str, least: int = 0, most: int | None = None, place: Place = ()
    ) -> Int:
        if least == most:
            return least
        number = unknown_int(subject, least, math.inf if most is None else most)
        self.gaps[number] = Gap(subject, field, (), place)
        return number

    def timestamp(self, thing: GameObject) -> Int:
        """CR 613.7. Two that are given as equal may come in either order."""
        if thing not in self.timestamps:
            name = f"timestamp of {thing.label}"
            if thing.timestamp is None:
                self.timestamps[thing] = unknown_int(name, -_GAP, (2 * len(self._given) + 1) * _GAP)
            else:
                start = 2 * self._given.index(thing.timestamp) * _GAP
                tied = self._given.count(thing.timestamp) > 1
                self.timestamps[thing] = unknown_int(name, start, start + _GAP) if tied else start
        return self.timestamps[thing]

    def premises(self, used: Iterable[Term]) -> list[Bool]:
        """No two objects share a timestamp (CR 613.7m). Only the unknowns in `used` are constrained."""
        wanted = set(used)
        times = [time for time in self.timestamps.values() if not isinstance(time, IntTerm) or time in wanted]
        return [claim for a, b in combinations(times, 2) if (claim := neg(eq(a, b))) is not True]
