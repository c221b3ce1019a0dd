"""Replacement effects, and the states that applying them leads through (CR 614.5, 616.1)."""

import operator
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import accumulate
from typing import Any, Generic, NamedTuple, TypeVar

from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.guarded import Guarded
from hellkite_encodings.logic.limits import check_time
from hellkite_encodings.logic.terms import Bool, conj, neg, some
from hellkite_encodings.rules.layers.in_force import InForce

E = TypeVar("E", bound=Hashable)

MOST_STATES = 1_000_000


class Precedence(IntEnum):
    """CR 616.1a-g: an effect may be chosen only if none of an earlier class applies."""

    SELF_REPLACEMENT = 0
    CONTROL = 1
    COPY = 2
    BACK_FACE = 3
    ANY = 4
    CONTAINED = 5  # It applies to an event inside the event.

    @property
    def rule(self) -> str:
        return "616.1" + "abcdeg"[self]


@dataclass(frozen=True, eq=False)
class Replacement(Generic[E]):
    """One effect, as it bears on one event."""

    name: str
    rule: str
    guard: Bool  # It exists, and its conditions on everything but the event hold.
    applies: Callable[[E], Bool]
    results: Callable[[E], Guarded[E]]  # More than one, where there is a choice.
    behavior: Hashable = None  # Effects with the same behavior and guard are interchangeable.
    precedence: Precedence = Precedence.ANY
    slot: tuple[Hashable, int] | None = None  # Effects of different candidates for a hole never meet.

    @classmethod
    def of(
        cls,
        found: InForce[Any],
        rule: str,
        covers: Bool,
        applies: Callable[[E], Bool],
        results: Callable[[E], Guarded[E]],
        behavior: Hashable,
    ) -> "Replacement[E]":
        """The effect of an ability, where that `covers` the event."""
        return cls(
            found.source.name, rule, conj(covers, found.guard), applies, results, behavior, slot=found.slot
        )


def _piles(effects: Iterable[Replacement[E]]) -> list[list[list[Replacement[E]]]]:
    """A pile lists its uses, and a use lists the effects that it may turn out to be."""
    piles: dict[Hashable, list[list[Replacement[E]]]] = {}
    rank: dict[Hashable, int] = {}
    for effect in effects:
        if effect.guard is False:
            continue
        if effect.slot is not None:
            rank[effect.slot] = rank.get(effect.slot, 0) + 1
            piles.setdefault((effect.slot[0], rank[effect.slot]), [[]])[0].append(effect)
        else:
            alike = effect if effect.behavior is None else (effect.behavior, effect.guard, effect.precedence)
            piles.setdefault(alike, []).append([effect])
    return list(piles.values())


class Move(NamedTuple):
    """Applying one effect. Each result is a guard, and what it adds to the number of the state."""

    pile: int
    candidate: int
    results: tuple[tuple[Bool, int], ...]


class Fork(NamedTuple):
    """What may be done in a state."""

    moves: tuple[Move, ...]
    stops: Bool  # No effect applies.
    steps: tuple[int, ...]  # Those of all the results.
    is_plain: bool  # Each move has one result, and no guard.


class Unfolding(Generic[E]):
    """A state is an event and how many effects of each pile are unused, packed into one number."""

    def __init__(self, events: Guarded[E], effects: Sequence[Replacement[E]]) -> None:
        self._piles = _piles(effects)
        self._strides = list(accumulate((len(pile) + 1 for pile in self._piles), operator.mul, initial=1))
        self._span = self._strides.pop()
        self._events: list[E] = []
        self._numbers: dict[E, int] = {}
        self._piles_left: dict[int, tuple[int, ...]] = {}
        self._options: dict[tuple[int, int], list[tuple[int, Bool, list[tuple[Bool, int]]]]] = {}
        self._forks: dict[tuple[int, tuple[int, ...]], Fork] = {}
        self.starts = {self._number(event) * self._span + self._span - 1: g for event, g in events.items()}

    def _number(self, event: E) -> int:
        if event not in self._numbers:
            self._numbers[event] = len(self._events)
            self._events.append(event)
        return self._numbers[event]

    def event(self, state: int) -> E:
        return self._events[state // self._span]

    def _unused(self, state: int, pile: int) -> int:
        return state // self._strides[pile] % (len(self._piles[pile]) + 1)

    def effect(self, state: int, move: Move) -> Replacement[E]:
        return self._piles[move.pile][-self._unused(state, move.pile)][move.candidate]

    def fork(self, state: int) -> Fork:
        event, unused = divmod(state, self._span)
        if (piles := self._piles_left.get(unused)) is None:
            piles = tuple(pile for pile in range(len(self._piles)) if self._unused(unused, pile))
            self._piles_left[unused] = piles
        if (fork := self._forks.get((event, piles))) is None:
            fork = self._forks[event, piles] = self._fork(event, piles)
        return fork

    def _applicable(self, event: int, pile: int) -> list[tuple[int, Bool, list[tuple[Bool, int]]]]:
        """CR 614.5: each result has one effect fewer in the pile."""
        if (event, pile) not in self._options:
            check_time()
            before = self._events[event]
            options: list[tuple[int, Bool, list[tuple[Bool, int]]]] = []
            for candidate, effect in enumerate(self._piles[pile][0]):
                if (guard := conj(effect.guard, effect.applies(before))) is not False:
                    results = [
                        (way, (self._number(after) - event) * self._span - self._strides[pile])
                        for after, way in effect.results(before).items()
                    ]
                    options.append((candidate, guard, results))
            self._options[event, pile] = options
        return self._options[event, pile]

    def _fork(self, event: int, piles: tuple[int, ...]) -> Fork:
        """CR 616.1f: judge afresh what applies. Any one of those in the first class may be applied."""
        options = [
            (pile, candidate, self._piles[pile][0][candidate].precedence, guard, results)
            for pile in piles
            for candidate, guard, results in self._applicable(event, pile)
        ]
        classes = {precedence for _, _, precedence, _, _ in options}
        blocked = {c: c != min(classes) and some(g for _, _, p, g, _ in options if p < c) for c in classes}
        moves = []
        for pile, candidate, precedence, guard, results in options:
            if (
                allowed := guard if blocked[precedence] is False else conj(guard, neg(blocked[precedence]))
            ) is not True:
                results = [(both, step) for way, step in results if (both := conj(allowed, way)) is not False]
            if results:
                moves.append(Move(pile, candidate, tuple(results)))
        steps = tuple(step for move in moves for _, step in move.results)
        is_plain = all(len(move.results) == 1 and move.results[0][0] is True for move in moves)
        return Fork(tuple(moves), neg(some(guard for _, _, _, guard, _ in options)), steps, is_plain)

    def levels(self) -> Iterator[dict[int, Fork]]:
        """The states after no effect, after one, and so on."""
        states, seen = list(self.starts), 0
        while states:
            check_time()
            if (seen := seen + len(states)) > MOST_STATES:
                raise LimitError(
                    f"the replacement effects lead to more than {MOST_STATES:,} different states"
                )
            level = dict(zip(states, map(self.fork, states), strict=True))
            yield level
            states = list({state + step: None for state, fork in level.items() for step in fork.steps})
