"""Unknown permanents: one of several candidates, with the solver to say which."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import TypeVar

from hellkite_encodings.logic.guarded import select
from hellkite_encodings.logic.terms import Bool, Int, conj, eq, le, some, unknown_int
from hellkite_encodings.rules.state.objects import CopiableValues

K = TypeVar("K", bound=Hashable)


@dataclass(frozen=True, eq=False)
class Hole:
    """`pick` is the index of the candidate that it is."""

    pick: Int
    traits: CopiableValues


def hole(label: str, candidates: Sequence[CopiableValues]) -> Hole:
    """Every candidate's characteristics and abilities, each under the guard that it is the one picked."""
    pick = unknown_int(f"card of {label}", 0, len(candidates) - 1)

    def among(indexes: Sequence[int]) -> Bool:
        """Neighbours are taken together, so that a large pool gives short guards."""
        runs = (
            [index for _, index in run]
            for _, run in groupby(enumerate(indexes), lambda pair: pair[1] - pair[0])
        )
        return some(
            eq(pick, run[0]) if len(run) == 1 else conj(le(run[0], pick), le(pick, run[-1])) for run in runs
        )

    def guarded(read: Callable[[CopiableValues], Iterable[K]]) -> dict[K, Bool]:
        having: dict[K, list[int]] = {}
        for index, traits in enumerate(candidates):
            for member in read(traits):
                having.setdefault(member, []).append(index)
        return {member: among(indexes) for member, indexes in having.items()}

    def number(read: Callable[[CopiableValues], Int]) -> Int:
        return select(guarded(lambda traits: [read(traits)]))

    def numbers(read: Callable[[CopiableValues], Mapping[str, Int]]) -> Mapping[str, Int]:
        keys = dict.fromkeys(key for traits in candidates for key in read(traits))
        return {key: select(guarded(lambda t: [read(t).get(key, 0)])) for key in keys}  # noqa: B023

    sets = guarded(lambda traits: [tuple(traits.abilities)]).items()
    abilities = {replace(held, option=n): guard for n, (each, guard) in enumerate(sets) for held in each}
    return Hole(
        pick,
        CopiableValues(
            names=guarded(lambda t: t.names),
            types=guarded(lambda t: t.types),
            colors=guarded(lambda t: t.colors),
            mana_value=number(lambda t: t.mana_value),
            pips=numbers(lambda t: t.pips),
            power=number(lambda t: t.power),
            toughness=number(lambda t: t.toughness),
            starting_counters=numbers(lambda t: t.starting_counters),
            abilities=abilities,
        ),
    )
