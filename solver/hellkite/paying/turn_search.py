"""A search of one turn for a line of play after which each cost has been paid."""

import heapq
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from hellkite import asks
from hellkite.paying.helpers import own_objects
from hellkite.paying.subject import Subject, subject_of
from hellkite.paying.turn_moves import Mover, Option, Taken
from hellkite_encodings.abilities.mana import MANA_TYPES, AddMana
from hellkite_encodings.board.resolved import ResolvedBoard
from hellkite_encodings.board.script import Script
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.loops.moves import Move
from hellkite_encodings.rules.setup.game import game_of
from hellkite_encodings.rules.state.mana_value import cost_value
from hellkite_encodings.rules.state.objects import GameObject, Mana, altered
from hellkite_encodings.rules.turn import loops
from hellkite_encodings.rules.turn.play import opening

_BEGIN = Move("begin")
PLENTY = 24  # Beyond what the costs need, of each type of mana that has no limit.


@dataclass(frozen=True, eq=False)
class Moment:
    """`left` are the places of the costs that are still to be paid.

    The pool has plenty of each type in `endless`: the moves since `repeats` add some, and change nothing.
    """

    view: LayeredState
    left: tuple[int, ...]
    parent: "Moment | None" = None
    move: Move | int = _BEGIN  # A number is the place of a cost that is only paid for.
    taken: Taken | None = None
    floated: tuple[GameObject, ...] = ()  # Tapped ahead of the next action.
    floats: int = 0
    endless: str = ""
    repeats: "Moment | None" = None

    def line(self) -> list["Moment"]:
        """From the first."""
        found = [self]
        while found[-1].parent:
            found.append(found[-1].parent)
        return found[::-1]


class TurnSearch:
    """The last cost to be paid is left to plain `pay`."""

    def __init__(self, board: ResolvedBoard, costs: Sequence[asks.Pay], seat: int) -> None:
        self.board, self.costs, self.seat, self.mover = board, costs, seat, Mover(seat)
        self._order = count()
        self._seen: set[Hashable] = set()
        self._shapes: dict[Moment, Hashable] = {}
        self.begin_anew()
        symbols = [self.subject(self._first, n).purpose.symbols for n in range(len(costs))]
        due = (
            cost_value(each.replace("{X}", f"{{{ask.x or 0}}}"))
            for each, ask in zip(symbols, costs, strict=True)
        )
        self._plenty = PLENTY + sum(Model()(each) for each in due)

    def begin_anew(self) -> None:
        """On a game whose notes are empty."""
        self.game = game_of(self.board.layout)
        self._first = LayeredState(self.game)
        self._of_ability = None
        if (only := subject_of(self._first.with_game(spells=[]), self.board, self.costs[0])).purpose.ability:
            self._of_ability = only

    def subject(self, view: LayeredState, place: int) -> Subject:
        view = view.with_game(spells=[])
        if self._of_ability and not place:
            return replace(self._of_ability, view=view)
        return subject_of(view, self.board, self.costs[place])

    def can_be_paid_for(self, view: LayeredState, subject: Subject) -> bool:
        """Its card is still in hand, or its permanent is still there."""
        if subject.purpose.ability:
            return view.present(subject.purpose.source) is True
        return not subject.purpose.is_spell or len(subject.view.game.cards) < len(view.game.cards)

    def moments(self) -> Iterator[Moment]:
        """Each at which just one cost is left, the most promising first."""
        start = Moment(opening(self._first, Script(())), tuple(range(len(self.costs))))
        queue = [(self._promise(each), each) for each in self._after(start, Option(_BEGIN), start.left)]
        while queue:
            _, moment = heapq.heappop(queue)
            if len(moment.left) == 1 and not moment.floats:
                yield moment
            for following in self._following(moment):
                heapq.heappush(queue, (self._promise(following), following))

    def _promise(self, moment: Moment) -> tuple[float, ...]:
        view = moment.view
        ready = (t for t in own_objects(view, self.seat) if t.zone == "battlefield")
        sources = sum(
            view.game.status(t).tapped is False and (view.may_have(t, AddMana) or "Land" in t.traits.types)
            for t in ready
        )
        wealth = len(view.game.players[self.seat].pool) + sources
        return len(moment.left), len(moment.line()) / 8 - wealth, next(self._order)

    def _following(self, moment: Moment) -> Iterator[Moment]:
        may_float = moment.floats < self.mover.most_floated(moment.view)
        for option in self.mover.options(moment.view):
            if may_float or not option.floats:
                yield from self._after(moment, option, moment.left)
        for place in moment.left if len(moment.left) > 1 else ():
            if not self.costs[place].max_x:
                yield from self._paying(moment, place)

    def _paying(self, moment: Moment, place: int) -> Iterator[Moment]:
        """A card is cast and resolves. Only where it cannot be is it just paid for."""
        subject, left = self.subject(moment.view, place), tuple(n for n in moment.left if n != place)
        if not self.can_be_paid_for(moment.view, subject):
            return
        x = self.costs[place].x or (0 if "X" in subject.purpose.symbols else None)
        move = Move("cast", subject.words, x=x)
        earlier = len(self.mover.given_up)
        ways = list(self.mover.ways(moment.view, move)) if subject.purpose.is_spell else []
        if ways or len(self.mover.given_up) > earlier:
            yield from self._new(moment, move, ways, left)
        if not ways:
            yield from self._new(moment, place, self.mover.ways(moment.view, subject, x or 0), left)

    def _after(self, moment: Moment, option: Option, left: tuple[int, ...]) -> Iterator[Moment]:
        return self._new(moment, option.move, self.mover.ways(moment.view, option.move), left, option.floats)

    def _new(
        self,
        parent: Moment,
        move: Move | int,
        ways: Iterable[Taken],
        left: tuple[int, ...],
        floats: bool = False,
    ) -> Iterator[Moment]:
        before = parent.view
        for taken in ways:
            view = self._topped_up(taken.view, parent.endless)
            tapped = [
                t for t in view.game.permanents if view.present(t) is True and view.game.status(t).tapped
            ]
            moment = Moment(view, left, parent, move, taken, endless=parent.endless)
            if floats:
                newly = (thing for thing in tapped if not before.game.status(thing).tapped)
                moment = replace(moment, floated=(*parent.floated, *newly), floats=parent.floats + 1)
            elif set(parent.floated) & set(tapped):
                continue  # It could as well have been tapped later.
            moment = self._with_repeats(moment)
            key = (self._shapes[moment], frozenset(self._pool(moment.view).items()), moment.endless)
            if (key, moment.floats, len(moment.floated)) not in self._seen:
                self._seen.add((key, moment.floats, len(moment.floated)))
                yield moment

    def _pool(self, view: LayeredState) -> Counter[tuple[str, Hashable]]:
        return Counter((mana.type, mana.limits) for mana in view.game.players[self.seat].pool)

    def _with_pool(self, view: LayeredState, pool: Iterable[Mana]) -> LayeredState:
        players = list(view.game.players)
        ordered = tuple(sorted(pool, key=lambda mana: MANA_TYPES.index(mana.type)))
        players[self.seat] = altered(players[self.seat], pool=ordered)
        return view.with_game(players=players)

    def _topped_up(self, view: LayeredState, endless: str, more: int = 0) -> LayeredState:
        if not endless:
            return view
        kept = (m for m in view.game.players[self.seat].pool if m.type not in endless or m.limits)
        return self._with_pool(view, (*kept, *(Mana(t) for t in endless for _ in range(self._plenty + more))))

    def richer(self, moment: Moment) -> LayeredState:
        return self._topped_up(moment.view, moment.endless, self._plenty)

    def _with_repeats(self, moment: Moment) -> Moment:
        """CR 732.2a: the same game with more mana can be reached again and again."""
        shape = (moment.left, loops.key(self._with_pool(moment.view, ())))
        pool = self._pool(moment.view)
        for earlier in moment.line()[-2:0:-1]:
            if self._shapes[earlier] == shape and pool > (had := self._pool(earlier.view)):
                grown = {letter for letter, limits in pool - had if not limits}
                endless = "".join(letter for letter in MANA_TYPES if letter in (*grown, *moment.endless))
                if endless != moment.endless:
                    view = self._topped_up(moment.view, endless)
                    moment = replace(moment, view=view, endless=endless, repeats=earlier)
                    break
        self._shapes[moment] = shape
        return moment

    def alone(self, moment: Moment) -> Moment:
        """The same line on a fresh game, whose notes then hold only what that line meets."""
        self.begin_anew()
        view = opening(self._first, Script(()))
        for each in moment.line()[1:]:
            move = self.subject(view, each.move) if isinstance(each.move, int) else each.move
            x = self.costs[each.move].x or 0 if isinstance(each.move, int) else 0
            view = self._topped_up(next(self.mover.ways(view, move, x, each.taken)).view, each.endless)
        return replace(moment, view=view)
