"""An amount of mana of each type (CR 106.1b)."""

from collections.abc import Mapping
from typing import TypeAlias

from hellkite_encodings.abilities.mana import MANA_TYPES
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.guarded import Guarded, gather
from hellkite_encodings.logic.limits import check_time
from hellkite_encodings.logic.terms import Bool, Int, add, conj, lt, mul, some

Pool: TypeAlias = tuple[Int, ...]  # In WUBRGC order.

EMPTY: Pool = (0,) * len(MANA_TYPES)
MOST_POOLS = 50_000


def pool_of(amounts: Mapping[str, Int]) -> Pool:
    return tuple(amounts.get(letter, 0) for letter in MANA_TYPES)


def spelled(letters: str, times: Int = 1) -> Pool:
    return tuple(mul(letters.count(letter), times) for letter in MANA_TYPES)


def types_in(pool: Pool) -> Guarded[str]:
    return gather((letter, lt(0, amount)) for letter, amount in zip(MANA_TYPES, pool, strict=True))


def includes(pool: Pool, letters: str) -> Bool:
    return some(guard for letter, guard in types_in(pool).items() if letter in letters)


def plus(left: Pool, right: Pool) -> Pool:
    return tuple(map(add, left, right))


def together(left: Guarded[Pool], right: Guarded[Pool]) -> Guarded[Pool]:
    """Every sum of one pool from each."""
    check_time()
    if len(left) * len(right) > 20 * MOST_POOLS:
        raise LimitError("the mana can be made in too many combinations to list")
    return gather((plus(a, b), conj(x, y)) for a, x in left.items() for b, y in right.items())
