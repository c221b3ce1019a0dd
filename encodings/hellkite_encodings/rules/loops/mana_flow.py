"""The mana of a loop as linear constraints: the pool at first, and what each move adds and spends."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from hellkite_encodings.abilities.mana import MANA_TYPES
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.terms import Bool, Int, add, eq, ite, le, sub, total, unknown_int
from hellkite_encodings.rules.loops.moves import Added, Made, Owed

Pool = dict[str, Int]


@dataclass
class Flow:
    """`claims` say that the setup and one cycle can be paid for, and that the cycle leaves no type short."""

    start: Pool
    claims: list[Bool] = field(default_factory=list)
    picks: dict[int, Int] = field(default_factory=dict)  # By the id of each `Added`.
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
        return added.options[model(self.picks[id(added)])]


def mana_flow(setup: Sequence[Made], cycle: Sequence[Made], pool: str | None) -> Flow:
    """With no `pool`, the mana at first is unknown."""
    start = {t: unknown_int(f"{t} at first", 0) if pool is None else pool.count(t) for t in MANA_TYPES}
    flow = Flow(start)
    before = _follow(flow, setup, start)
    after = _follow(flow, cycle, before)
    flow.claims += (le(before[letter], after[letter]) for letter in MANA_TYPES)
    flow.left_over = sub(total(after.values()), total(before.values()))
    return flow


def _follow(flow: Flow, line: Sequence[Made], pool: Pool) -> Pool:
    for made in line:
        if made.move.verb in ("pass", "attack"):  # CR 106.4
            pool = dict.fromkeys(MANA_TYPES, 0)
        for each in made.mana:
            pool = _add(flow, each, pool) if isinstance(each, Added) else _spend(flow, each, pool)
    return pool


def _add(flow: Flow, added: Added, pool: Pool) -> Pool:
    options = list(enumerate(added.options))
    pick = unknown_int(f"mana {len(flow.picks)}", 0, len(options) - 1) if len(options) > 1 else 0
    flow.picks[id(added)] = pick
    return {t: add(pool[t], total(ite(eq(pick, n), each.count(t), 0) for n, each in options)) for t in pool}


def _spend(flow: Flow, owed: Owed, pool: Pool) -> Pool:
    """CR 107.4b: any type pays for generic mana."""
    generic = sum(number for need, number in owed.needs.items() if need not in MANA_TYPES)
    shares = {t: unknown_int(f"{t} for cost {len(flow.spent)}", 0, generic) if generic else 0 for t in pool}
    spent = flow.spent[id(owed)] = {t: add(shares[t], owed.needs.get(t, 0)) for t in pool}
    flow.claims += (eq(total(shares.values()), generic), *(le(spent[t], pool[t]) for t in pool))
    return {letter: sub(pool[letter], spent[letter]) for letter in pool}
