"""The one engine for replacement and prevention effects, on any kind of event (CR 614, 616).

CR 616.1 is unfolded into states: an event, and the effects not yet used. States from which the same can
happen are merged into one node, and an edge has a guard wherever something is unknown. Which nodes can be
reached is left to the solver.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.guarded import Guarded, gather
from hellkite_encodings.logic.limits import check_time
from hellkite_encodings.logic.terms import Bool, conj, disj, named, neg, some
from hellkite_encodings.rules.replacement.states import Fork, Precedence, Replacement, Unfolding

__all__ = ["Application", "Orders", "Precedence", "Replacement"]

E = TypeVar("E", bound=Hashable)


class Application(NamedTuple, Generic[E]):
    effect: Replacement[E]
    before: E
    after: E


@dataclass(eq=False, slots=True)
class _Node(Generic[E]):
    event: E  # It counts only if it may stop here.
    stops: Bool
    moves: list[list[tuple[Bool, "_Node[E]"]]]  # For each effect, where it may lead.
    has_choice: bool
    sources: list[tuple["_Node[E]", Bool]] = field(default_factory=list)
    reached: Bool = False


class Orders(Generic[E]):
    """Every order in which the effects may be applied to an event."""

    def __init__(self, events: Guarded[E], effects: Sequence[Replacement[E]], label: str = "event") -> None:
        self.effects = [effect for effect in effects if effect.guard is not False]
        self._states = Unfolding(events, self.effects)
        self._node: dict[int, _Node[E]] = {}
        self._nodes = self._merged()[::-1]
        self.has_choice = any(node.has_choice for node in self._nodes)
        starts = gather((self._node[state], guard) for state, guard in self._states.starts.items())
        for number, node in enumerate(self._nodes, 1):
            arrivals = (
                source.reached if way is True else conj(source.reached, way) for source, way in node.sources
            )
            node.reached = disj(starts.get(node, False), *arrivals)
            if node.has_choice:
                node.reached = named(f"{label}: choice {number}", node.reached)
            for way, then in (pair for move in node.moves for pair in move):
                then.sources.append((node, way))
        self.outcomes = gather(
            (node.event, conj(node.reached, node.stops)) for node in self._nodes if node.stops is not False
        )

    def _merged(self) -> list[_Node[E]]:
        """The nodes, each after all that it leads to."""
        node_of = self._node
        nodes: dict[Hashable, _Node[E]] = {}
        for level in reversed(list(self._states.levels())):
            check_time()
            for state, fork in reversed(level.items()):
                future: Hashable
                if fork.is_plain and fork.steps:
                    future = (frozenset([node_of[state + step] for step in fork.steps]), len(fork.steps) > 1)
                else:
                    ending = fork.stops is not False and (self._states.event(state), fork.stops)
                    future = (
                        frozenset(map(frozenset, self._moves(state, fork))),
                        len(fork.steps) > 1,
                        ending,
                    )
                if (node := nodes.get(future)) is None:
                    moves = list(map(list, dict.fromkeys(self._moves(state, fork))))
                    node = nodes[future] = _Node(
                        self._states.event(state), fork.stops, moves, len(fork.steps) > 1
                    )
                node_of[state] = node
        return list(nodes.values())

    def _moves(self, state: int, fork: Fork) -> Iterator[tuple[tuple[Bool, _Node[E]], ...]]:
        return (tuple((way, self._node[state + step]) for way, step in move.results) for move in fork.moves)

    def _onward(self, state: int, model: Model) -> Iterator[tuple[Replacement[E], int]]:
        for move in self._states.fork(state).moves:
            effect = self._states.effect(state, move)
            yield from ((effect, state + step) for way, step in move.results if model(way))

    def path(self, outcome: E, model: Model) -> tuple[E, list[Application[E]]]:
        """The first event, and one order that leads from it to an outcome that the model has."""
        ends = [n for n in self._nodes if n.stops is not False and n.event == outcome and model(n.stops)]
        leading, queue = set(ends), list(ends)
        for node in queue:
            earlier = {source for source, way in node.sources if source not in leading and model(way)}
            leading |= earlier
            queue += earlier
        state = next(
            s for s, guard in self._states.starts.items() if self._node[s] in leading and model(guard)
        )
        event = self._states.event
        first, steps = event(state), []
        while self._node[state] not in ends:
            effect, then = next(pair for pair in self._onward(state, model) if self._node[pair[1]] in leading)
            steps.append(Application(effect, event(state), event(then)))
            state = then
        return first, steps

    def walk(self, model: Model) -> Iterator[tuple[int, E, list[tuple[Replacement[E], int]]]]:
        """Each state that the model reaches, level by level, with its event and what may be applied."""
        level = [state for state, guard in self._states.starts.items() if model(guard)]
        while level:
            following: dict[int, None] = {}
            for state in level:
                onward = list(self._onward(state, model))
                yield state, self._states.event(state), onward
                following.update(dict.fromkeys(then for _, then in onward))
            level = list(following)

    def contested(self, model: Model) -> bool:
        """Whether, in the model, a player ever has to pick between effects."""
        return self.has_choice and any(len({effect for effect, _ in on}) > 1 for _, _, on in self.walk(model))

    def order_matters(self, seen_as: Callable[[E], Guarded[Any]] = lambda event: {event: True}) -> Bool:
        """Whether picking one effect first ever rules out an outcome. `seen_as` is what counts of one."""
        ends: dict[_Node[E], Guarded[Any]] = {}
        narrows: list[Bool] = []
        for node in reversed(self._nodes):
            after = [
                (
                    some(way for way, _ in ways),
                    gather((k, conj(way, g)) for way, then in ways for k, g in ends[then].items()),
                )
                for ways in node.moves
            ]
            seen = seen_as(node.event).items() if node.stops is not False else ()
            here = ((key, conj(node.stops, guard)) for key, guard in seen)
            ends[node] = gather([*here, *(pair for _, ways_on in after for pair in ways_on.items())])
            for allowed, kept in after if len(after) > 1 else ():
                lost = some(conj(guard, neg(kept.get(key, False))) for key, guard in ends[node].items())
                narrows.append(conj(node.reached, allowed, lost))
        return some(narrows)
