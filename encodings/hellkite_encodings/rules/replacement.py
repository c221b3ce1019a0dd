"""The one engine for replacement and prevention effects, on any kind of event (CR 614, 616).

CR 616.1 is unfolded into a graph whose nodes are (event, effects not yet used). Equal nodes and equal
effects are merged, and an edge has a guard wherever something is unknown. Which nodes can be reached is
left to the solver.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Generic, NamedTuple, TypeVar

from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.guarded import Guarded, gather
from hellkite_encodings.logic.limits import check_time
from hellkite_encodings.logic.terms import Bool, conj, disj, named, neg, some
from hellkite_encodings.rules.in_force import InForce

E = TypeVar("E", bound=Hashable)

MOST_STATES = 300_000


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


class Step(NamedTuple, Generic[E]):
    effect: Replacement[E]
    before: E
    after: E


@dataclass(eq=False)
class State(Generic[E]):
    event: E
    unused: tuple[int, ...]  # How many of each pile of effects.
    start: Bool = False
    sources: list[tuple["State[E]", Replacement[E], Bool]] = field(default_factory=list)
    reached: Bool = False
    stops: Bool = False  # No effect applies here.
    final: Bool = False  # Reached, with no effect left to apply.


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


class Orders(Generic[E]):
    """Every order in which the effects may be applied to an event."""

    def __init__(self, events: Guarded[E], effects: Sequence[Replacement[E]], label: str = "event") -> None:
        self.effects = [effect for effect in effects if effect.guard is not False]
        self.states: list[State[E]] = []
        self.has_choice = False
        self._piles = _piles(self.effects)
        self._label = label
        self._options: dict[tuple[int, E], list[tuple[int, Bool, Guarded[E]]]] = {}
        unused = tuple(map(len, self._piles))
        level = [State(event, unused, start=guard) for event, guard in events.items()]
        while level:
            following: dict[tuple[E, tuple[int, ...]], State[E]] = {}
            for state in level:
                self._expand(state, following)
            level = list(following.values())
        self.outcomes = gather((state.event, state.final) for state in self.states)

    def _applicable(self, pile: int, event: E) -> list[tuple[int, Bool, Guarded[E]]]:
        if (pile, event) not in self._options:
            uses = enumerate(self._piles[pile][0])
            guards = ((index, effect, conj(effect.guard, effect.applies(event))) for index, effect in uses)
            self._options[pile, event] = [(i, g, e.results(event)) for i, e, g in guards if g is not False]
        return self._options[pile, event]

    def _expand(self, state: State[E], following: dict[tuple[E, tuple[int, ...]], State[E]]) -> None:
        """CR 616.1f: judge afresh what applies, then apply any one of them, once only (CR 614.5)."""
        check_time()
        if len(self.states) >= MOST_STATES:
            raise LimitError(f"the replacement effects lead to more than {MOST_STATES:,} different states")
        self.states.append(state)
        options = [
            (pile, self._piles[pile][-left][index], guard, results)
            for pile, left in enumerate(state.unused)
            if left
            for index, guard, results in self._applicable(pile, state.event)
        ]
        moves = []
        classes = {effect.precedence for _, effect, _, _ in options}
        blocked = {c: some(g for _, e, g, _ in options if e.precedence < c) for c in classes}
        for pile, effect, guard, results in options:
            if (allowed := conj(guard, neg(blocked[effect.precedence]))) is not False:
                moves += [(pile, effect, after, conj(allowed, way)) for after, way in results.items()]
        state.reached = disj(state.start, *(conj(source.reached, way) for source, _, way in state.sources))
        if len(moves) > 1:
            self.has_choice = True
            state.reached = named(f"{self._label}: choice {len(self.states)}", state.reached)
        state.stops = neg(some(guard for _, _, guard, _ in options))
        state.final = conj(state.reached, state.stops)
        for pile, effect, after, way in moves:
            if way is not False:
                unused = (*state.unused[:pile], state.unused[pile] - 1, *state.unused[pile + 1 :])
                if (after, unused) not in following:
                    following[after, unused] = State(after, unused)
                following[after, unused].sources.append((state, effect, way))

    def path(self, outcome: E, model: Model) -> tuple[E, list[Step[E]]]:
        """The first event, and one order that leads from it to an outcome that the model has."""
        state = next(s for s in self.states if s.event == outcome and model(s.final))
        steps: list[Step[E]] = []
        while not model(state.start):
            source, effect = next((s, e) for s, e, way in state.sources if model(way) and model(s.reached))
            steps.append(Step(effect, source.event, state.event))
            state = source
        return state.event, steps[::-1]

    def contested(self, model: Model) -> bool:
        """Whether, in the model, a player ever has to pick between effects."""
        seen: dict[State[E], Replacement[E]] = {}
        return any(
            seen.setdefault(source, effect) is not effect
            for state in self.states
            for source, effect, way in state.sources
            if model(way) and model(source.reached)
        )

    def order_matters(self, seen_as: Callable[[E], Guarded[Any]] = lambda event: {event: True}) -> Bool:
        """Whether picking one effect first ever rules out an outcome. `seen_as` is what counts of one."""
        moves: dict[State[E], dict[Replacement[E], list[tuple[Bool, State[E]]]]] = {
            s: {} for s in self.states
        }
        ends: dict[State[E], Guarded[Any]] = {}
        narrows: list[Bool] = []
        for state in reversed(self.states):
            after = [
                (
                    some(way for way, _ in ways),
                    gather((k, conj(way, g)) for way, then in ways for k, g in ends[then].items()),
                )
                for ways in moves[state].values()
            ]
            here = ((key, conj(state.stops, guard)) for key, guard in seen_as(state.event).items())
            ends[state] = gather([*here, *(pair for _, ways_on in after for pair in ways_on.items())])
            for allowed, kept in after if len(after) > 1 else ():
                lost = some(conj(guard, neg(kept.get(key, False))) for key, guard in ends[state].items())
                narrows.append(conj(state.reached, allowed, lost))
            for source, effect, way in state.sources:
                moves[source].setdefault(effect, []).append((way, state))
        return some(narrows)
