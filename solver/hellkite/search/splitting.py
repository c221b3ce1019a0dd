"""Splitting a large search into cases. The rules' work grows much faster than the number of behaviors."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from hellkite.search.behaviors import Behavior
from hellkite.search.template import Template
from hellkite_encodings.logic.limits import check_time

BATCH = 6  # Different sets of abilities that one hole ranges over in one case.


def batches(behaviors: Sequence[Behavior]) -> list[list[Behavior]]:
    """In their order. Those with the same abilities stay together."""
    numbers: dict[object, int] = {}
    found: dict[int, list[Behavior]] = {}
    for each in behaviors:
        found.setdefault(numbers.setdefault(each.look.abilities, len(numbers)) // BATCH, []).append(each)
    return list(found.values())


def alike(template: Template) -> list[tuple[int, int]]:
    """The pairs of holes that could swap their cards. The first of each takes the later behavior."""
    spots = (template.spots[index] for index in template.holes)
    plain = [replace(spot, entry={k: v for k, v in spot.entry.items() if k != "card"}) for spot in spots]
    return [(a, b) for a, b in combinations(range(len(plain)), 2) if plain[a] == plain[b]]


def cases(template: Template, count: int) -> Iterator[tuple[int, ...]]:
    """Every way to give each hole one of `count` batches, the earliest batches first."""
    pairs = alike(template)

    def extended(case: tuple[int, ...], last: int) -> Iterator[tuple[int, ...]]:
        check_time()
        if len(case) == len(template.holes):
            yield case
            return
        for batch in range(1 + min((case[a] for a, b in pairs if b == len(case)), default=last)):
            yield from extended((*case, batch), last)

    if not template.holes:
        yield ()
    for last in range(count):
        yield from (case for case in extended((), last) if last in case)
