"""The unknowns of a plan, and what they must satisfy.

Every unknown is a count, and most claims are linear. So the solver sees by arithmetic that 30 sources cannot
make 31 mana, and never has to try their orders.
"""

import math
from collections.abc import Hashable
from typing import TypeVar

from hellkite_encodings.logic.guarded import Guarded
from hellkite_encodings.logic.terms import Bool, Int, IntTerm, eq, implies, le, total, unknown_int

K = TypeVar("K", bound=Hashable)


def any_of(number: Int) -> Bool:
    return le(1, number)


class Ledger:
    """An unknown is its name, so two ledgers that use one name share that unknown."""

    def __init__(self) -> None:
        self.unknowns: dict[IntTerm, None] = {}
        self.claims: list[Bool] = []

    def number(self, name: str, most: Int | None = None, least: float = 0) -> Int:
        number = unknown_int(name, least, math.inf)
        self.unknowns[number] = None
        self.require(most is None or le(number, most))
        return number

    def adopt(self, unknown: IntTerm, value: Int) -> None:
        """An unknown that was made before the plan is the plan's to settle."""
        self.unknowns[unknown] = None
        self.require(eq(unknown, value))

    def require(self, *claims: Bool) -> None:
        self.claims += (claim for claim in claims if claim is not True)

    def some_of(self, name: str, options: Guarded[K], most: Int | None = None) -> dict[K, Int]:
        """A count for each option, which is 0 unless its guard holds."""
        counts = {option: self.number(f"{name} {n}", most) for n, option in enumerate(options, 1)}
        self.require(*(implies(any_of(counts[option]), guard) for option, guard in options.items()))
        return counts

    def share(self, name: str, options: Guarded[K], whole: Int) -> dict[K, Int]:
        """Divides a count among the options."""
        if len(options) == 1:
            self.require(implies(any_of(whole), *options.values()))
            return dict.fromkeys(options, whole)
        counts = self.some_of(name, options)
        self.require(eq(total(counts.values()), whole))
        return counts
