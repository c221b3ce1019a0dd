"""The groups of permanents whose fates are tied, and the combinations that can happen."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import prod

from hellkite.reply import Joint
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.guarded import Guarded
from hellkite_encodings.rules.events.destruction import SURVIVES, Fate
from hellkite_encodings.rules.resolution.destroying import Destroying, SweepLine
from hellkite_encodings.rules.state.objects import GameObject

MOST_COMBINATIONS = 50_000

World = frozenset[tuple[str, str]]  # What leaves, and where to.


def tied_fates(destroying: Destroying, answer: Mapping[str, Sequence[str]], models: Sequence[Model]) -> Joint:
    loose = [label for label, fates in answer.items() if len(fates) > 1]
    if len(loose) < 2:
        return []
    live = [
        list(_independent(r, set(loose), m)) for m in models for r in destroying.resolutions if m(r.guard)
    ]
    shared = [part for part in live[0] if all(part in parts for parts in live)]
    rest = {world for parts in live for world in _combined([part for part in parts if part not in shared])}
    groups = (group for worlds in (*shared, frozenset(rest)) for group in _factors(worlds, loose))
    return [
        sorted(({label: dict(w).get(label, SURVIVES) for label in labels} for w in worlds), key=str)
        for labels, worlds in groups
        if len(labels) > 1
    ]


def _independent(resolution: SweepLine, loose: set[str], model: Model) -> Iterator[frozenset[World]]:
    """The worlds of each set of permanents that umbra armor links."""
    gone = {thing: zones for thing, guards in resolution.gone.items() if (zones := model.members(guards))}
    yield from (
        frozenset([frozenset([(t.label, zones[0])])]) for t, zones in gone.items() if t.label in loose
    )
    if not resolution.open:
        return
    sweep = resolution.sweeps[-1][1]
    for linked in sweep.linked():
        if any(thing.label in loose for thing in linked):
            yield frozenset(
                frozenset((t.label, zone) for t, zone in _left(fates, model) if t.label in loose)
                for guard, fates in sweep.playouts(linked)
                if model(guard)
            )


def _left(fates: Mapping[GameObject, Guarded[Fate]], model: Model) -> Iterator[tuple[GameObject, str]]:
    return (
        (t, fate.zone) for t, met in fates.items() for fate in model.members(met) if fate.zone != SURVIVES
    )


def _combined(parts: Sequence[frozenset[World]]) -> Iterator[World]:
    if prod(map(len, parts)) > MOST_COMBINATIONS:
        raise LimitError(f"the fates are tied in more than {MOST_COMBINATIONS:,} combinations")
    return (frozenset().union(*worlds) for worlds in product(*parts))


def _factors(worlds: frozenset[World], order: Sequence[str]) -> list[tuple[list[str], set[World]]]:
    """Splits the worlds into the smallest groups of which they are every combination."""

    def seen(labels: Sequence[str]) -> set[World]:
        return {frozenset(pair for pair in world if pair[0] in labels) for world in worlds}

    named = {label for world in worlds for label, _ in world}
    groups: list[list[str]] = []
    so_far: list[str] = []
    for label in (label for label in order if label in named):
        so_far.append(label)
        whole = len(seen(so_far))
        free = [g for g in groups if len(seen(g)) * len(seen([x for x in so_far if x not in g])) == whole]
        groups = [*free, [x for x in so_far if not any(x in group for group in free)]]
    return [(group, seen(group)) for group in groups]
