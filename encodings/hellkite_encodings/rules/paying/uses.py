"""The activations that a plan may hold, each with unknowns for whether it is made and what it takes."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.logic.terms import Bool, Int, eq, implies, le, neg
from hellkite_encodings.rules.objects import Thing
from hellkite_encodings.rules.paying.ledger import Ledger, any_of
from hellkite_encodings.rules.paying.means import Means
from hellkite_encodings.rules.paying.reach import Reach

_MOST_IN_FULL = 40  # An ability that can be used no more often than this has every use listed.


@dataclass(eq=False)
class Use:
    """`times` is 0 or 1; but a `steady` use is any number of activations in a row, all paid for at once.

    Where an ability could be used without end, its last use is `beyond` the bound. No plan holds that one:
    it stands for all that the bound might hide.
    """

    means: Means
    name: str
    times: Int
    x: Int
    picks: list[dict[Thing, Int]]  # For each of the takes.
    deeds: list[Int]  # For each of the deeds: whether it is done.
    life: Int  # What its instructions do to its controller's life total.
    time: Int
    steady: bool = False
    beyond: bool = False
    earlier: list["Use"] = field(default_factory=list)  # The uses of the same means before it.

    @property
    def used(self) -> Bool:
        return any_of(self.times)

    def taken(self) -> Iterator[tuple[str, Thing, Int]]:
        """What its costs do to objects."""
        for take, picks in zip(self.means.takes, self.picks, strict=True):
            yield from ((take.cost.action, thing, number) for thing, number in picks.items())

    def done(self) -> Iterator[tuple[str, Thing, Int]]:
        """What its instructions do to objects."""
        deeds = zip(self.means.deeds, self.deeds, strict=True)
        return ((action, thing, number) for (_, action, thing), number in deeds)


def sets_x(means: Means) -> bool:
    """CR 107.3a: one of its costs has an X, or is for any number of something."""
    amounts = [
        *(take.cost.amount for take in means.takes if not take.helps and not take.worth),
        *(marks.amount for marks in means.marks),
        *(cost.amount for cost in means.costs if isinstance(cost, k.Pay)),
    ]
    return "X" in means.purpose.symbols or None in amounts


def one_use(means: Means, name: str, ledger: Ledger, steady: bool = False) -> Use:
    times = ledger.number(name, None if steady else 1)
    x = ledger.number(f"{name}: X") if sets_x(means) else 0
    ledger.require(implies(neg(any_of(times)), eq(x, 0)))
    picks = [
        {t: times if take.sure else ledger.number(f"{name}: take {n}.{i}", times) for i, t in things}
        for n, take in enumerate(means.takes)
        for things in [enumerate(take.things)]
    ]
    deeds = [ledger.number(f"{name}: deed {n}", times) for n in range(len(means.deeds))]
    life, time = (ledger.number(f"{name}: {what}", least=-math.inf) for what in ("life", "time"))
    return Use(means, name, times, x, picks, deeds, life, time, steady)


def all_uses(reach: Reach, bound: int, ledger: Ledger) -> Iterator[Use]:
    """`bound` is how often an ability is tried that could be used without end."""
    for index, means in enumerate(reach.means, 1):
        most, steady = reach.most_uses(means), reach.is_steady(means)
        if steady and not means.purpose.symbols:
            most = 1  # It needs no mana, so it may as well be used as early as it can.
        endless = most > max(bound, _MOST_IN_FULL)
        chain: list[Use] = []
        for number in range(bound + 1 if endless else int(most)):
            use = one_use(means, f"{means.source.label}, means {index}, use {number + 1}", ledger, steady)
            use.earlier, use.beyond = chain, endless and number == bound
            if chain:
                ledger.require(implies(use.used, chain[-1].used), steady or le(use.times, chain[-1].times))
            chain = [*chain, use]
            yield use
