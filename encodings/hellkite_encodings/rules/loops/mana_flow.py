"""The mana of a loop as linear constraints: the pool at first, and what each move adds and spends."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile

from hellkite_encodings.abilities.mana import MANA_TYPES
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.terms import Bool, Int, add, eq, le, minimum, mul, sub, total, unknown_int
from hellkite_encodings.rules.loops.moves import Added, Made, Owed

Pool = dict[str, Int]

_EMPTY: Pool = dict.fromkeys(MANA_TYPES, 0)
_ENDING_A_STEP = ("pass", "attack")


@dataclass
class Flow:
    """`claims` say that the setup and one cycle can be paid for, and that the cycle leaves no type short."""

    start: Pool
    wanted: frozenset[str]  # The types that some cost names.
    claims: list[Bool] = field(default_factory=list)
    picks: dict[int, dict[str, Int]] = field(
        default_factory=dict
    )  # By the id of an `Added`: 1 or 0 for each.
    spent: dict[int, Pool] = field(default_factory=dict)  # By the id of each `Owed`.
    left_over: Int = 0  # By each cycle.

    def pins(self, made: Made, model: Model) -> list[str]:
        """The answers that add and spend the mana of this move, as a script gives them."""
        pins = []
        for each in made.mana:
            if isinstance(each, Owed):
                letters = "".join(letter * model(n) for letter, n in self.spent[id(each)].items())
                pins.append(f"the mana for {each.name}: spending {letters}")
            elif len(each.options) > 1:
                pins.append(f"{each.choice}: {self.added(each, model) or 'none'}")
        return pins

    def added(self, added: Added, model: Model) -> str:
        return next(option for option, taken in self.picks[id(added)].items() if model(taken))


def mana_flow(setup: Sequence[Made], cycle: Sequence[Made], pool: str | None) -> Flow:
    """With no `pool`, the mana at first is unknown."""
    owed = [each.needs for made in (*setup, *cycle) for each in made.mana if isinstance(each, Owed)]
    wanted, most = {need for each in owed for need in each}, sum(sum(each.values()) for each in owed)
    start: Pool = {t: unknown_int(f"{t} at first", 0, most) if t in (*wanted, "C") else 0 for t in MANA_TYPES}
    start = start if pool is None else {t: pool.count(t) for t in MANA_TYPES}
    flow = Flow(start, frozenset(wanted))
    before = _follow(flow, setup, (start, _EMPTY))
    after = _follow(flow, cycle, before)
    flow.claims += (le(old[t], new[t]) for old, new in zip(before, after, strict=True) for t in MANA_TYPES)
    lasting = any(made.move.verb in _ENDING_A_STEP for made in cycle)
    flow.left_over = sub(total(after[lasting].values()), total(before[lasting].values()))
    return flow


def _follow(flow: Flow, line: Sequence[Made], pools: tuple[Pool, Pool]) -> tuple[Pool, Pool]:
    """CR 106.4: the pool, and the part of it that stays as steps end. That part is spent last."""
    pool, kept = pools
    for place, made in enumerate(line):
        if made.move.verb in _ENDING_A_STEP:
            pool = kept = kept if made.before.game.clock.number == made.after.game.clock.number else _EMPTY
        paying = takewhile(lambda each: each.pays, line[place + 1 :])
        for each in () if made.pays else (*(mana for one in paying for mana in one.mana), *made.mana):
            old, pool = pool, _add(flow, each, pool) if isinstance(each, Added) else _spend(flow, each, pool)
            stays = made.kept and isinstance(each, Added)
            kept = {
                t: add(kept[t], sub(pool[t], old[t]))
                if stays
                else 0
                if kept[t] == 0
                else minimum(kept[t], pool[t])
                for t in pool
            }
    return pool, kept


def _add(flow: Flow, added: Added, pool: Pool) -> Pool:
    options = _best(added.options, flow.wanted)
    picks = {
        each: unknown_int(f"{each} as mana {len(flow.picks)}", 0, 1) if options[1:] else 1 for each in options
    }
    flow.picks[id(added)] = picks
    flow.claims.append(eq(total(picks.values()), 1))
    return {t: add(pool[t], total(mul(each.count(t), taken) for each, taken in picks.items())) for t in pool}


@lru_cache(maxsize=1024)
def _best(options: tuple[str, ...], wanted: frozenset[str]) -> list[str]:
    """Without those that another is as good as: in amount, and in each type that is wanted."""
    worth = {(len(each), *(each.count(t) for t in sorted(wanted))): each for each in reversed(options)}
    beaten = {one for one in worth for other in worth if one != other and all(map(operator.le, one, other))}
    return [each for one, each in worth.items() if one not in beaten]


def _spend(flow: Flow, owed: Owed, pool: Pool) -> Pool:
    """CR 107.4b: any type pays for generic mana."""
    generic = sum(number for need, number in owed.needs.items() if need not in MANA_TYPES)
    shares = {
        t: unknown_int(f"{t} for cost {len(flow.spent)}", 0, generic) if generic and pool[t] != 0 else 0
        for t in pool
    }
    spent = flow.spent[id(owed)] = {t: add(shares[t], owed.needs.get(t, 0)) for t in pool}
    flow.claims += (eq(total(shares.values()), generic), *(le(spent[t], pool[t]) for t in pool))
    return {letter: sub(pool[letter], spent[letter]) for letter in pool}
