"""A best-first search for lines of play that come back to where they were, with something gained."""

import heapq
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count, islice
from typing import Generic, NamedTuple, TypeVar

from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.limits import check_time
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.loops.moves import Made, Move, ways_to_make
from hellkite_encodings.rules.loops.options import open_moves, routine
from hellkite_encodings.rules.state.objects import UNKNOWN_CARD
from hellkite_encodings.rules.state.stack import all_on
from hellkite_encodings.rules.turn import loops

S = TypeVar("S")

# What each move adds to the length of a line. Shorter lines are tried first.
_LENGTHS = {"resolve": 0.1, "pass": 0.1, "attack": 0.6}
_RESPONSE, _REPEAT, _DEBT, _CHOICE = 1.2, 0.4, 0.04, 0.03
_SELF_HARM = 1.0
_MOST_DEBT, _MOST_WAYS, _MOST_MOVES, _MOST_PERMANENTS = 30, 40, 70, 60
RESOLVE = Move("resolve")


@dataclass(eq=False)
class Place(Generic[S]):
    """A game that a line has reached, from the `start` that it began with."""

    start: S
    view: LayeredState
    length: float
    events: tuple[Move, ...] = ()  # That the player is granted, and has yet to use.
    rich: bool = False  # The player can have all the mana that they like.
    parent: "Place[S] | None" = None
    made: Sequence[Made] = ()  # Since its parent.
    depth: int = 0
    net: int = 0
    is_closed: bool = field(default=False)  # A loop goes through it, so there is no need to go on.

    @property
    def line(self) -> list[Made]:
        return [each for place in reversed(list(self.ancestors())) for each in place.made]

    def ancestors(self) -> Iterator["Place[S]"]:
        """Itself first."""
        place: Place[S] | None = self
        while place:
            yield place
            place = place.parent

    @cached_property
    def stock(self) -> Counter[Hashable]:
        """Roughly what there is to work with. A loop must leave no less of it."""
        game, found = self.view.game, Counter[Hashable]()
        found["steps"], found["turns"] = len(game.clock.ahead), len(game.clock.extra_turns)
        found["on the stack"] = sum(each.times for each in all_on(game.stack) if isinstance(each.times, int))
        for thing in (*game.permanents, *game.cards):
            status = game.status(thing)
            if thing.zone == "battlefield":
                found[thing.name] += 1
                found[thing.name, "untapped"] += not status.tapped
                for kind, number in status.counters.items():
                    found[thing.name, kind] += number if isinstance(number, int) and kind != "-1/-1" else 0
            elif thing.zone == "hand" or thing.name != UNKNOWN_CARD:
                found[thing.name, thing.zone] += 1
        return +found

    @cached_property
    def moment(self) -> Hashable:
        game = self.view.game
        top = game.stack[-1] if game.stack else ()
        return game.clock.step, frozenset((i.source.name, i.bound.held and i.bound.held.ability) for i in top)


class Candidate(NamedTuple, Generic[S]):
    end: Place[S]
    setup: list[Made]
    cycle: list[Made]


class LoopSearch(Generic[S]):
    """`deepest` is the most moves in a line that has been tried."""

    def __init__(self, seat: int) -> None:
        self.seat, self.tried, self.deepest = seat, 0, 0
        self._queue: list[tuple[float, int, Place[S], Move]] = []
        self._order = count()
        self._seen: dict[Hashable, int] = {}  # With the most mana that a line has left there.

    def begin(self, start: S, view: LayeredState, length: float, events: tuple[Move, ...] = ()) -> None:
        self._offer(Place(start, view, length, events), Move("begin"), 0)

    def go_on_rich(self, start: S, line: Sequence[Made], length: float) -> None:
        self._expand(Place(start, line[-1].after, length, rich=True, made=line))

    @property
    def shortest(self) -> float:
        """The length of the next line to be tried."""
        return self._queue[0][0] if self._queue else float("inf")

    def step(self) -> Iterator[Candidate[S]]:
        """Tries the next move, in each way."""
        check_time()
        length, _, place, move = heapq.heappop(self._queue)
        if any(each.is_closed for each in place.ancestors()):
            return
        try:
            ways = list(islice(ways_to_make(place.view, self.seat, move), _MOST_WAYS))
            lines = [(each, *routine(each.after, self.seat)) for each in ways]
        except LimitError:
            check_time()
            return
        self.tried += 1 + len(ways)
        events = tuple(each for each in place.events if each != move)
        own_name = place.view.game.players[self.seat].name
        for made in lines:
            net, view = place.net + sum(each.net for each in made), made[-1].after
            more = _CHOICE * (len(lines) - 1) + _DEBT * max(0, place.net - net) * (not place.rich)
            more += _SELF_HARM * any(pin.endswith(f": {own_name}") for pin in made[0].pins)
            new = Place(
                place.start, view, length + more, events, place.rich, place, made, place.depth + 1, net
            )
            self.deepest = max(self.deepest, new.depth)
            if view.game.active != self.seat:
                continue
            yield from self._cycles(new)
            key = (id(place.start), loops.key(view), events, place.rich)
            if (key not in self._seen or (net > self._seen[key] and not new.rich)) and not new.is_closed:
                self._seen[key] = net
                self._expand(new)

    def _offer(self, place: Place[S], move: Move, length: float) -> None:
        heapq.heappush(self._queue, (place.length + length, next(self._order), place, move))

    def _expand(self, place: Place[S]) -> None:
        game = place.view.game
        in_debt = place.net < -_MOST_DEBT and not place.rich
        if in_debt or place.depth > _MOST_MOVES or len(game.permanents) > _MOST_PERMANENTS:
            return
        used = Counter(each.made[0].move for each in place.ancestors() if each.made)
        if game.stack:
            self._offer(place, RESOLVE, _LENGTHS["resolve"] * (1 + used[RESOLVE] / 8))
        if not game.clock.priority:
            self._offer(place, Move("pass"), 0)
            return
        off_beat = bool(game.stack) or game.clock.step not in ("main", "second main")
        for move in (*open_moves(place.view, self.seat), *place.events * (not game.stack)):
            usual = 0.6 if move.adds_mana else 1 + _RESPONSE * off_beat
            length = _LENGTHS.get(move.verb, usual + _REPEAT * max(0, used[move] - 1))
            self._offer(place, move, 0.2 if move.verb == "effect" else length)

    def _cycles(self, end: Place[S]) -> Iterator[Candidate[S]]:
        """Each stretch before it that seems to use nothing up, shortest first."""
        cycle: list[Made] = []
        life = end.view.game.players[self.seat].life
        for place in end.ancestors():
            if place is not end and place.moment == end.moment and not place.stock - end.stock:
                had = place.view.game.players[self.seat].life
                gains = end.net > place.net or any(each.gains for each in cycle) or _has_grown(place, end)
                pays = end.rich or end.net >= place.net
                if gains and pays and isinstance(life, int) and isinstance(had, int) and life >= had:
                    yield Candidate(end, place.line, list(cycle))
            if end.is_closed or not place.parent or place.made[0].move.verb in ("effect", "begin"):
                return
            cycle[:0] = place.made


def _has_grown(earlier: Place[S], later: Place[S]) -> bool:
    return len(later.view.game.effects) > len(earlier.view.game.effects)
