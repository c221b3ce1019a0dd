"""Total costs (CR 601.2f), and whether some mana pays one (CR 107.4, 118)."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

from reference.model import Ability


class Mana(NamedTuple):
    type: str
    snow: bool = False
    only: str = ""  # CR 106.6: the card type of the spells that it may pay for, or "ability".


class Change(NamedTuple):
    """What one effect does to a total cost."""

    more: int = 0
    less: int = 0
    less_colored: str = ""
    spills: bool = False  # Whether a color that is not there comes off the generic part (CR 118.7b).
    floor: int = 0


@dataclass(frozen=True)
class ChangesCost(Ability):
    change: Callable  # (game, source, whether the source is tapped, the spell's face) -> Change or None


class Total(NamedTuple):
    symbols: tuple[str, ...]  # Each is a mana type or "S".
    generic: int
    life: int


@cache
def announced(symbols, x=0):
    """CR 601.2b, 107.4e, 107.4f: X and a half of each hybrid or Phyrexian symbol are chosen first."""
    return {
        Total(
            tuple(sorted(half for half in halves if half in "WUBRGCS")),
            sum(int(half) for half in halves if half.isdigit()) + x * halves.count("X"),
            2 * halves.count("P"),
        )
        for halves in product(*(symbol.split("/") for symbol in symbols))
    }


def changed(total, changes):
    """CR 601.2f, 118.7: increases, then reductions, then a floor."""
    symbols = list(total.symbols)
    generic = total.generic + sum(change.more - change.less for change in changes)
    for change in sorted(changes, key=lambda each: each.spills):  # The order that saves most.
        for color in change.less_colored:
            if color in symbols:
                symbols.remove(color)
            elif change.spills:
                generic -= 1
    generic = max(0, generic, *(change.floor - len(symbols) for change in changes))
    return Total(tuple(symbols), generic, total.life)


def _fits(mana, symbol):
    """CR 107.4h"""
    return mana.snow if symbol == "S" else symbol in ("1", mana.type)


def _without(items, index):
    return items[:index] + items[index + 1 :]


@cache
def leftovers(pool, symbols, generic):
    """What may remain of a sorted pool once it has paid."""
    if not symbols:
        return leftovers(pool, ("1",), generic - 1) if generic else {pool}
    rests = {_without(pool, pool.index(mana)) for mana in set(pool) if _fits(mana, symbols[0])}
    return {left for rest in rests for left in leftovers(rest, symbols[1:], generic)}


@cache
def covers(pool, helpers, symbols, generic):
    """`helpers` has the colors of each creature that may be tapped in place of mana (CR 702.51a)."""
    if len(pool) + len(helpers) < len(symbols) + generic:
        return False
    if not symbols:
        return True
    first, rest = symbols[0], symbols[1:]
    ways = [(_without(pool, index), helpers) for index, mana in enumerate(pool) if _fits(mana, first)]
    ways += [(pool, _without(helpers, index)) for index, colors in enumerate(helpers) if first in colors]
    return any(covers(*way, rest, generic) for way in ways)
