"""The choices that players make as a game is played on. An answer ranges over all their legal values."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

from hellkite_encodings.logic.evaluate import subterms
from hellkite_encodings.logic.guarded import Guarded, gather
from hellkite_encodings.logic.terms import (
    Bool,
    Int,
    IntTerm,
    Term,
    bounds,
    conj,
    eq,
    implies,
    some,
    unknown_int,
)

K = TypeVar("K", bound=Hashable)


class Choices:
    """`legal` must never rule out a game: whatever the board is, some values satisfy it."""

    def __init__(self) -> None:
        self.unknowns: dict[Term, None] = {}
        self.legal: list[Bool] = []

    def amount(self, what: str, most: Int) -> Int:
        """A number from 0 to the most that `most` could be. Say what else it must satisfy with `require`."""
        high = bounds(most)[1]
        if high <= 0:
            return 0
        number: IntTerm = unknown_int(f"choice {len(self.unknowns) + 1}: {what}", 0, high)
        self.unknowns[number] = None
        return number

    def require(self, claim: Bool) -> None:
        if claim is not True:
            self.legal.append(claim)

    def pick(self, what: str, options: Guarded[K]) -> Guarded[K]:
        """One of the options whose guard holds, if there is any."""
        if len(options) < 2:
            return options
        index = self.amount(what, len(options) - 1)
        picked = gather((option, conj(has, eq(index, n))) for n, (option, has) in enumerate(options.items()))
        self.require(implies(some(options.values()), some(picked.values())))
        return picked

    def yes(self, what: str) -> Bool:
        return eq(self.amount(what, 1), 1)

    def bearing_on(self, terms: Iterable[Bool | Int]) -> tuple[list[Term], list[Bool]]:
        """The choices that the terms rest on, and what those must satisfy."""

        def inside(roots: Iterable[Bool | Int]) -> set[Term]:
            return {term for term in subterms(roots) if term in self.unknowns}

        wanted, claims = inside(terms), {claim: inside([claim]) for claim in self.legal}
        kept: list[Bool] = []
        while linked := [claim for claim, unknowns in claims.items() if unknowns & wanted]:
            kept += linked
            wanted = wanted.union(*map(claims.pop, linked))
        return [unknown for unknown in self.unknowns if unknown in wanted], kept
