"""Every way in which a game can go: the states that a step function leads to, with equal ones merged."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Generic, TypeVar

from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.branching import Branch, DeadEnd, branches
from hellkite_encodings.logic.terms import Bool
from hellkite_encodings.rules.events.course import Course, Inquiry
from hellkite_encodings.rules.events.decisions import Entry
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.state.objects import altered
from hellkite_encodings.rules.turn import loops

P = TypeVar("P", bound=Hashable)

MOST_STATES = 200_000
_BEFORE_LOOKING = 6  # Steps that set off triggers, with no progress, before a loop is looked for.


@dataclass(eq=False)
class Node(Generic[P]):
    """A state, and the first line that was found to reach it. Play has stopped where `progress` is None."""

    view: LayeredState
    progress: P | None
    guard: Bool = True  # What must be true of all that the board leaves unsaid.
    pins: tuple[str, ...] = ()
    parent: "Node[P] | None" = None
    log: list[Entry] = field(default_factory=list)  # Of the step from its parent.
    onward: list[tuple[list[Entry], "Node[P]"]] = field(default_factory=list)
    illegal: list[DeadEnd] = field(default_factory=list)  # Why some ways on from it were dropped.
    stirred: int = 0

    def ancestors(self) -> Iterator["Node[P]"]:
        """Itself first."""
        node: Node[P] | None = self
        while node:
            yield node
            node = node.parent

    @property
    def line(self) -> list[Entry]:
        return [entry for node in reversed(list(self.ancestors())) for entry in node.log]


class Search(Generic[P]):
    """`endings` has each state in which play stops."""

    def __init__(
        self, view: LayeredState, inquiry: Inquiry, step: Callable[[Course, P], P | None], start: P
    ) -> None:
        self._inquiry, self._step = inquiry, step
        self.root = Node(view, start)
        self.nodes = [self.root]
        self.endings: list[Node[P]] = []
        self._seen: dict[Hashable, Node[P]] = {}
        self._shapes: dict[Hashable, Node[P]] = {}
        self._rejoined = False
        queue = deque([self.root])
        while queue:
            queue += self._expand(queue.popleft(), alone=not queue)
            if len(self.nodes) > MOST_STATES:
                raise LimitError(f"the game can go through more than {MOST_STATES:,} different states")
        for node in self._trapped() if self._rejoined else ():
            self._draw(node, "the game comes back to this state, and no player can stop that")

    @property
    def illegal(self) -> list[DeadEnd]:
        """Why lines were dropped, those that got furthest first."""
        return [end for node in reversed(self.nodes) for end in node.illegal]

    def successors(self, node: Node[P], inquiry: Inquiry) -> Iterator[Node[P]]:
        def run(branch: Branch) -> Node[P]:
            assert node.progress is not None
            course = Course(node.view, inquiry, branch, node.guard)
            course.pins = node.pins
            progress = self._step(course, node.progress)
            if progress is None:
                course.prefer(())
            if progress is None and course.pins:
                raise DeadEnd(f"no choice comes up that “{course.pins[0]}” answers", "")
            stirred = node.stirred + bool(course.firings) if progress == node.progress else 0
            stirred = stirred if course.game.clock is node.view.game.clock else 0
            return Node(course.view, progress, course.guard, course.pins, node, course.log, stirred=stirred)

        return branches(run, node.illegal)

    def _expand(self, node: Node[P], alone: bool) -> list[Node[P]]:
        following, fresh = list(self.successors(node, self._inquiry)), []
        merging = self._inquiry.skips_orders and (len(following) > 1 or not alone)
        for child in following:
            looping = child.stirred >= _BEFORE_LOOKING and child.stirred > node.stirred
            kept = child
            if looping or (merging and _has_changed(node, child)):
                kept = self._seen.setdefault(
                    (loops.key(child.view), child.progress, child.guard, child.pins), child
                )
            node.onward.append((child.log, kept))
            if kept is not child:
                self._rejoined = self._rejoined or looping
                continue
            self.nodes.append(child)
            if child.progress is None:
                self.endings.append(child)
            elif looping and self._grows_for_ever(child):
                self._draw(child, "these steps repeat for ever, and no player can stop that")
            else:
                fresh.append(child)
        return fresh

    def _grows_for_ever(self, node: Node[P]) -> bool:
        """Whether it is an earlier state but for some amounts, and the steps between never end."""
        shape = (loops.shape(node.view), node.progress, node.guard, node.pins)
        earlier, self._shapes[shape] = self._shapes.get(shape), node
        if earlier is None or node.stirred.bit_count() > 2:  # The proof is tried ever less often.
            return False
        cycle = next((n for n, each in enumerate(node.ancestors()) if each is earlier), 0)
        start = last = Node(loops.widened(earlier.view, node.view), node.progress, node.guard, node.pins)
        inquiry = altered(self._inquiry, possible=lambda _: True)
        for _ in range(cycle):
            following = list(islice(self.successors(last, inquiry), 2))
            if len(following) != 1 or last.illegal or following[0].progress != node.progress:
                return False
            last = following[0]
        return cycle > 0 and last.guard is node.guard and loops.is_within(last.view, start.view)

    def _trapped(self) -> list[Node[P]]:
        """One state of each loop from which no line leads out."""
        import networkx as nx

        graph: nx.DiGraph[Node[P]] = nx.DiGraph((n, then) for n in self.nodes for _, then in n.onward)
        order = {node: number for number, node in enumerate(self.nodes)}
        closed = (group for group in nx.attracting_components(graph) if all(node.onward for node in group))
        return sorted((min(group, key=order.__getitem__) for group in closed), key=order.__getitem__)

    def _draw(self, node: Node[P], reason: str) -> None:
        """CR 104.4b, 732.4."""
        told = Entry(True, lambda _: f"{reason}, so the game is a draw", ("104.4b", "732.4"))
        ending = Node[P](node.view.with_game(drawn=True), None, node.guard, (), node, [told])
        node.onward.append((ending.log, ending))
        self.nodes.append(ending)
        self.endings.append(ending)


def _has_changed(before: Node[P], after: Node[P]) -> bool:
    """A step that only moves the clock on brings no two states together."""
    old, new = before.view.game, after.view.game
    return after.progress is None or not (
        old.changed is new.changed and old.players is new.players and old.stack is new.stack
    )
