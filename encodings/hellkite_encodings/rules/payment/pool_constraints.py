"""The mana pool over a whole payment: who adds what, who spends what, and that none is spent too early."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from hellkite_encodings.logic.guarded import gather
from hellkite_encodings.logic.terms import Bool, Int, conj, eq, implies, ite, le, some, sub, total
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.payment.ledger import Ledger
from hellkite_encodings.rules.payment.price import GENERIC, ON_X, SNOW, Purpose
from hellkite_encodings.rules.payment.spending import Limit, accepts, counts_as, may_spend, pays_generic
from hellkite_encodings.rules.payment.uses import Use
from hellkite_encodings.rules.state.objects import GameObject


class Mana(NamedTuple):
    """All that tells one mana from another, as far as this payment goes."""

    letter: str
    snow: Bool
    generic: bool  # It may pay a generic cost.
    purposes: tuple[Bool, ...]  # Whether it may be spent on each.


Amounts = dict[Mana, Int]


class Purse:
    def __init__(self, seat: int, purposes: Sequence[Purpose], ledger: Ledger) -> None:
        self._seat, self._ledger = seat, ledger
        self._purposes = list(dict.fromkeys(purposes))
        self.minds_snow = any("{S}" in purpose.symbols for purpose in purposes)
        self.added: dict[Use | None, Amounts] = defaultdict(dict)  # By None: it is in the pool already.
        self.spent: dict[Use, Amounts] = {}
        self.shares: dict[tuple[Use, str], Amounts] = {}  # What pays each part of a cost.

    def index(self, purpose: Purpose) -> int:
        return self._purposes.index(purpose)

    def mana(
        self, view: LayeredState, letter: str, source: GameObject | None = None, limits: Sequence[Limit] = ()
    ) -> Mana:
        """With no `source` it was in the pool already, and is taken to come from nothing special."""
        snow = self.minds_snow and source is not None and view.has_type(source, "Snow")  # CR 107.4h
        allowed = tuple(conj(may_spend(limits, p), accepts(view, p, source)) for p in self._purposes)
        return Mana(letter, snow, pays_generic(limits), allowed)

    def add(self, use: Use | None, mana: Mana, amount: Int) -> None:
        self.added[use][mana] = total([self.added[use].get(mana, 0), amount])

    @property
    def kinds(self) -> list[Mana]:
        return list(dict.fromkeys(mana for amounts in self.added.values() for mana in amounts))

    def pays(self, view: LayeredState, mana: Mana, purpose: Purpose, need: str) -> Bool:
        """CR 107.4: whether the mana can pay that part of a cost."""
        special = {GENERIC: mana.generic, SNOW: mana.snow}
        letter = need.removeprefix(ON_X)
        fits = special[need] if need in special else counts_as(view, self._seat, purpose, mana.letter, letter)
        fits = conj(fits, letter == need or mana.generic)
        return conj(mana.purposes[self.index(purpose)], fits)

    def spend(self, view: LayeredState, use: Use, needs: Mapping[str, Int]) -> None:
        """Call it once all mana has been added."""
        parts: dict[Mana, list[Int]] = defaultdict(list)
        for need, amount in needs.items():
            able = gather((mana, self.pays(view, mana, use.means.purpose, need)) for mana in self.kinds)
            shares = self.shares[use, need] = self._ledger.some_of(f"{use.name}: {need} paid by kind", able)
            self._ledger.require(eq(total(shares.values()), amount))
            for mana, share in shares.items():
                parts[mana].append(share)
        if parts:
            self.spent[use] = {mana: total(shares) for mana, shares in parts.items()}

    def left(self, mana: Mana) -> Int:
        """What is in the pool at the end."""
        added, spent = (total(a.get(mana, 0) for a in side.values()) for side in (self.added, self.spent))
        return sub(added, spent)

    def balances(
        self, before: Callable[[Use, Use], Bool], payers: Sequence[Use], idle: Sequence[Use]
    ) -> Iterator[Bool]:
        """CR 602.2b, 605.3c: each of the `payers` is paid for with mana that was added before it.

        A use beyond the bound may be many, so its cost is due only at the end. If it is `idle` it makes no
        more than it costs, and so cannot raise the amount of mana at any time.
        """
        yield from (le(0, self.left(mana)) for mana in self.kinds)
        listed = [use for use in payers if use in self.spent and not use.beyond]
        if len(listed) > 1:
            yield self._one_comes_first(listed)
        for payer in listed:
            added = [(u, u is None or before(u, payer), amounts) for u, amounts in self.added.items()]
            spent = [(u, u is payer or before(u, payer), a) for u, a in self.spent.items() if not u.beyond]
            for mana in self.spent[payer]:
                have, owed = (total(ite(g, a.get(mana, 0), 0) for _, g, a in side) for side in (added, spent))
                yield le(owed, have)
            if idle:
                sums = (
                    total(
                        ite(guard, total(amounts.values()), 0) for u, guard, amounts in side if u not in idle
                    )
                    for side in (spent, added)
                )
                yield le(*sums)

    def _one_comes_first(self, listed: Sequence[Use]) -> Bool:
        """It follows from their order, but the solver would find that out by trying every order."""
        free = [amounts for use, amounts in self.added.items() if use not in self.spent]
        have = {mana: total(amounts.get(mana, 0) for amounts in free) for mana in self.kinds}
        starts = (conj(u.used, *(le(n, have[mana]) for mana, n in self.spent[u].items())) for u in listed)
        return implies(some(use.used for use in listed), some(starts))
