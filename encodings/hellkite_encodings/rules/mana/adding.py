"""The mana that an instruction would add, before any replacement effect (CR 106.3-106.5)."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import reduce
from itertools import combinations, combinations_with_replacement
from math import comb

from hellkite_encodings.abilities import mana as m
from hellkite_encodings.abilities.base import Effect, Quantity, mentions
from hellkite_encodings.abilities.quantities import Devotion
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.guarded import MOST_CASES, Guarded, gather, known, overlap, split
from hellkite_encodings.logic.terms import (
    Bool,
    Int,
    bounds,
    conj,
    eq,
    every,
    implies,
    lt,
    maximum,
    minimum,
    neg,
    some,
    total,
)
from hellkite_encodings.rules.evaluate.choices import chosen
from hellkite_encodings.rules.evaluate.players import note_commanders
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Following
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.mana.lines import lines
from hellkite_encodings.rules.mana.pools import EMPTY, MOST_POOLS, Pool, pool_of, spelled, together
from hellkite_encodings.rules.state.objects import Players

Mirror = Callable[[Scope[LayeredState], m.CouldProduce], Guarded[str]]


def palette(scope: Scope[LayeredState], among: m.Palette) -> Guarded[str]:
    """The types on offer, for a palette that does not look at other mana."""
    match among:
        case m.Types(letters):
            return known(letters)
        case m.ChosenColor():
            return chosen(scope, "color")
        case m.Noted(key, options):
            noted = chosen(scope, key, options).items()
            return gather((c, guard) for letters, guard in noted for c in letters if c in m.MANA_TYPES)
        case m.CommanderIdentity():  # CR 903.4f: undefined without a commander.
            note_commanders(scope)
            identities = ((yours, scope.game.players[seat].identity) for seat, yours in scope.you.items())
            return gather((c, conj(yours, has)) for yours, colors in identities for c, has in colors.items())
        case m.ColorsAmong(objects):
            found = scope.objects(objects).items()
            return gather((c, conj(a, b)) for thing, a in found for c, b in scope.view.colors(thing).items())
    raise TypeError(f"no meaning for {among}")


@dataclass(frozen=True)
class Adding:
    """Works out pools. With a `cap`, larger amounts count as that many, which keeps the types exact.

    With `share`, much mana in any combination is one pool, of the unknown amounts that `share` makes by name.
    """

    mirror: Mirror
    produced: Guarded[str] | None = None
    cap: int | None = None
    share: Callable[[str], Int] | None = None

    def resolved(
        self, scope: Scope[LayeredState], effects: tuple[Effect, ...], to: Players | None = None
    ) -> Guarded[Pool]:
        """All that a resolving ability may add to that player's pool, or to anyone's."""
        return gather(
            (pool, conj(line.guard, guard))
            for line in lines(scope, effects)
            for pool, guard in self.total(line.mana, to).items()
        )

    def total(self, steps: Iterable[Following], to: Players | None = None) -> Guarded[Pool]:
        """The mana of those instructions, as one event."""
        parts = []
        for step, scope, _ in steps:
            if isinstance(step, m.AddMana):
                gets = to is None or overlap(scope.players(step.to), to)
                for part in step.parts:
                    made = ((pool, conj(gets, guard)) for pool, guard in self.options(scope, part))
                    parts.append(gather((*made, (EMPTY, neg(gets)))))
        return reduce(together, parts) if parts else {EMPTY: True}

    def options(self, scope: Scope[LayeredState], mana: m.Mana) -> Iterator[tuple[Pool, Bool]]:
        """CR 106.5: where no type is defined, no mana is added."""
        match mana:
            case m.Symbols(letters, times):
                yield from ((spelled(letters, n), guard) for n, guard in self._amounts(scope, times).items())
            case m.ManaChoice(options):
                yield from (pair for option in options for pair in self.options(scope, option))
            case m.OneOfEach(among):
                pools: Guarded[Pool] = {EMPTY: True}
                for letter, has in self._types(scope, among).items():
                    pools = together(pools, gather([(spelled(letter), has), (EMPTY, neg(has))]))
                yield from pools.items()
            case m.OneType(among, amount) | m.Combination(among, amount):
                types = self._types(scope, among)
                yield EMPTY, neg(some(types.values()))
                if isinstance(mana, m.Combination) and self.share and not mana.different and amount != 1:
                    yield self._shared(types, maximum(0, scope.number(amount)), self.share, repr(mana))
                elif isinstance(mana, m.Combination):
                    yield from self._combinations(types, self._amounts(scope, amount), mana.different)
                    return
                for letter, has in types.items():
                    picked = replace(scope, choices={**scope.choices, "color": letter})
                    amounts = self._amounts(picked if mentions(amount, Devotion) else scope, amount)
                    yield from ((spelled(letter, n), conj(has, guard)) for n, guard in amounts.items())
            case _:
                raise TypeError(f"no meaning for {mana}")

    def _types(self, scope: Scope[LayeredState], among: m.Palette) -> Guarded[str]:
        if isinstance(among, m.CouldProduce):
            return self.mirror(scope, among)
        return (self.produced or {}) if isinstance(among, m.Produced) else palette(scope, among)

    def _amounts(self, scope: Scope[LayeredState], quantity: Quantity) -> Guarded[Int]:
        """CR 107.1b: a negative amount is 0. An unknown one is split into cases where they are few."""
        amount = maximum(0, scope.number(quantity))
        if self.cap is not None:
            amount = minimum(amount, self.cap)
        low, high = bounds(amount)
        return {amount: True} if high - low > MOST_CASES else gather(split(amount).items())

    @staticmethod
    def _shared(
        types: Guarded[str], amount: Int, share: Callable[[str], Int], name: str
    ) -> tuple[Pool, Bool]:
        shares = {letter: share(f"{letter} in {name}") for letter in m.MANA_TYPES if letter in types}
        offered = every(implies(lt(0, shares[letter]), has) for letter, has in types.items())
        return pool_of(shares), conj(some(types.values()), offered, eq(total(shares.values()), amount))

    @staticmethod
    def _combinations(
        types: Guarded[str], amounts: Guarded[Int], different: bool
    ) -> Iterator[tuple[Pool, Bool]]:
        for amount, guard in amounts.items():
            if not isinstance(amount, int) or comb(amount + len(types), len(types)) > 20 * MOST_POOLS:
                raise LimitError("the mana can be made in too many combinations to list")
            for letters in (combinations if different else combinations_with_replacement)(types, amount):
                yield spelled("".join(letters)), conj(guard, *(types[letter] for letter in letters))
