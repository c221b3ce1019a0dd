"""Unknown permanents: one of several candidates, with the solver to say which."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from hellkite_encodings.logic.guarded import Guarded, gather, merge, select
from hellkite_encodings.logic.terms import Bool, Int, conj, eq, unknown_int
from hellkite_encodings.rules.objects import Traits


@dataclass(frozen=True, eq=False)
class Hole:
    """`pick` is the index of the candidate that it is."""

    pick: Int
    traits: Traits


def hole(label: str, candidates: Sequence[Traits]) -> Hole:
    """Every candidate's characteristics and abilities, each under the guard that it is the one picked."""
    pick = unknown_int(f"card of {label}", 0, len(candidates) - 1)
    cases: list[tuple[Bool, Traits]] = [(eq(pick, index), traits) for index, traits in enumerate(candidates)]

    def members(read: Callable[[Traits], Guarded[str]]) -> Guarded[str]:
        return merge((guard, read(traits)) for guard, traits in cases)

    def number(read: Callable[[Traits], Int]) -> Int:
        return select(gather((read(traits), guard) for guard, traits in cases))

    def numbers(read: Callable[[Traits], Mapping[str, Int]]) -> Mapping[str, Int]:
        keys = dict.fromkeys(key for traits in candidates for key in read(traits))
        return {key: select(gather((read(t).get(key, 0), guard) for guard, t in cases)) for key in keys}

    abilities = {
        replace(held, option=index): conj(guard, has)
        for index, (guard, traits) in enumerate(cases)
        for held, has in traits.abilities.items()
    }
    return Hole(
        pick,
        Traits(
            names=members(lambda t: t.names),
            types=members(lambda t: t.types),
            colors=members(lambda t: t.colors),
            mana_value=number(lambda t: t.mana_value),
            pips=numbers(lambda t: t.pips),
            power=number(lambda t: t.power),
            toughness=number(lambda t: t.toughness),
            starting_counters=numbers(lambda t: t.starting_counters),
            abilities=abilities,
        ),
    )
