"""Matching mana to costs by counting alone. A mana is the set of the needs that it could pay, as bits.

Hall's theorem says when that can be done: every set of needs must have as much mana that pays one of them.
"""

from collections.abc import Iterator, Sequence
from operator import add, sub
from typing import NamedTuple

from hellkite_encodings.logic.limits import check_time


class Offer(NamedTuple):
    """Mana that one more source of a group would add."""

    group: int
    mana: tuple[int, ...]


class Shortfall:
    """By how much each set of needs is short. Sets that the same mana pays are taken together."""

    def __init__(self, needs: Sequence[int], kinds: Sequence[int]) -> None:
        self._kinds = kinds = list(dict.fromkeys(kinds))
        payers = [
            sum(1 << n for n, kind in enumerate(kinds) if kind >> need & 1) for need in range(len(needs))
        ]
        unions = {0}
        for each in payers:
            unions |= {union | each for union in unions}
        self._unions = list(unions)
        self.start = tuple(
            sum(amount for amount, each in zip(needs, payers, strict=True) if not each & ~union)
            for union in self._unions
        )

    def relief(self, mana: Sequence[int]) -> tuple[int, ...]:
        bits = [self._kinds.index(kind) for kind in mana]
        return tuple(sum(union >> bit & 1 for bit in bits) for union in self._unions)

    def left(self, mana: Sequence[int]) -> tuple[int, ...]:
        return tuple(map(sub, self.start, self.relief(mana)))


def covers(needs: Sequence[int], mana: Sequence[int]) -> bool:
    return len(mana) >= sum(needs) and max(Shortfall(needs, mana).left(mana)) <= 0


def least_offers(
    needs: Sequence[int], mana: Sequence[int], offers: Sequence[Offer], sizes: Sequence[int]
) -> Iterator[tuple[int, ...]]:
    """Each list of offers, by their places, that makes up for what `mana` lacks, with none to spare.

    `sizes` says how many offers each group can make.
    """
    shortfall = Shortfall(needs, [*mana, *(kind for offer in offers for kind in offer.mana)])
    reliefs = [shortfall.relief(offer.mana) for offer in offers]
    at_best = [tuple(0 for _ in shortfall.start)]  # What the offers from each place on could give.
    for offer, relief in zip(reversed(offers), reversed(reliefs), strict=True):
        at_best.insert(0, tuple(a + sizes[offer.group] * b for a, b in zip(at_best[0], relief, strict=True)))
    room = list(sizes)

    def extend(short: tuple[int, ...], place: int, taken: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        if max(short) <= 0:
            if all(max(map(add, short, reliefs[each])) > 0 for each in set(taken)):
                yield taken
            return
        if max(map(sub, short, at_best[place])) > 0:
            return
        check_time()
        group, ways = offers[place].group, [short]
        # An offer that does not lessen the shortfall now is spare whatever comes after it.
        while len(ways) <= room[group]:
            if max(less := tuple(map(sub, ways[-1], reliefs[place]))) >= max(ways[-1]):
                break
            ways.append(less)
        for number in reversed(range(len(ways))):
            room[group] -= number
            yield from extend(ways[number], place + 1, taken + (place,) * number)
            room[group] += number

    return extend(shortfall.left(mana), 0, ())


def assigned(needs: Sequence[int], mana: Sequence[int]) -> list[int] | None:
    """The need that each mana pays, if it all pays for them all."""
    paying: list[list[int]] = [[] for _ in needs]

    def seat(index: int, tried: set[int]) -> bool:
        able = [need for need in range(len(needs)) if mana[index] >> need & 1 and need not in tried]
        tried.update(able)
        for need in able:
            if len(paying[need]) < needs[need]:
                paying[need].append(index)
                return True
        for need in able:
            for place, other in enumerate(paying[need]):
                if seat(other, tried):
                    paying[need][place] = index
                    return True
        return False

    if len(mana) != sum(needs) or not all(seat(index, set()) for index in range(len(mana))):
        return None
    paid = {index: need for need, payers in enumerate(paying) for index in payers}
    return [paid[index] for index in range(len(mana))]
