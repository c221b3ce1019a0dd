"""Finding the boards on which a goal holds: Z3 picks among behaviors, and each pick is expanded to names."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from hellkite.search.behaviors import Behaviors
from hellkite.search.filling_in import ATTACHING, Found, fill_in
from hellkite.search.fillings import card_name
from hellkite.search.request import Request
from hellkite.search.rounds import Goal, Round, Rounds
from hellkite.smt import Solver
from hellkite_encodings.cards.card import Printed
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.limits import check_time
from hellkite_encodings.logic.terms import Bool, count, eq, every, le, neg

_FEW = 4  # Picks, and combinations of cards for each, that are tried before the behaviors are exact.


def _is_doubted(this: Round) -> bool:
    with Solver(this.legal) as solver:
        return solver.possible(this.doubtful)


class Search:
    """Iterate for the boards, smallest first. If it runs out, there are no more among understood cards."""

    def __init__(self, request: Request, goal: Goal, every_one: bool) -> None:
        self._request, self._goal, self._every_one = request, goal, every_one
        self._behaviors = Behaviors(request)
        if self._behaviors.has_type(*ATTACHING):
            for spot in (spot for spot in request.template.spots if spot.is_hole):
                spot.fields += ("attached_to",) * ("attached_to" not in (*spot.entry, *spot.fields))
        self.left_out = self._behaviors.left_out  # Cards whose unread text could matter.
        self.doubted = False  # Some board was passed over for unread text.
        self.near_misses = False  # A behavior that Z3 picked gave no board.
        self.last: Round | None = None  # The round that gave a board, or all that show there is none.
        self._given: set[tuple[str, ...]] = set()

    def __iter__(self) -> Iterator[Found]:
        spots = self._request.template.spots
        least = sum(not spot.optional for spot in spots)
        rounds = Rounds(self._request, self._behaviors, self._goal)
        for this in rounds:
            if not self._every_one:  # It may miss boards, so only the smallest size is safe to take from it.
                yield from self._boards(this, least, _FEW)
        self.doubted = self.doubted or any(map(_is_doubted, rounds.exact))
        for size, this in product(range(least, len(spots) + 1), rounds.exact):
            yield from self._boards(this, size, None)
        self.last = rounds.together()

    def _boards(self, this: Round, size: int, most: int | None) -> Iterator[Found]:
        self.last = this
        with Solver([*this.premises, this.goal]) as solver:
            solver.declare(this.picks)
            for picks in islice(self._picks(solver, this, eq(count(this.here), size)), most):
                groups: list[Sequence[Printed | None]] = [
                    options[pick].cards if pick >= 0 else [None]
                    for options, pick in zip(this.behaviors, picks, strict=True)
                ]
                for cards in islice(product(*groups), most):
                    yield from self._confirm(cards)
                self.near_misses |= most is None

    def _picks(self, solver: Solver, this: Round, small: Bool) -> Iterator[list[int]]:
        while model := self._simplest(solver, this, small):
            picks = [model(pick) for pick in this.picks]
            solver.assume(neg(every(map(eq, this.picks, picks))))
            yield picks

    def _simplest(self, solver: Solver, this: Round, small: Bool) -> Model | None:
        """Where only one board is wanted, the earliest behaviors: the inert, then the most played."""
        model = solver.model(small)
        fixed: list[Bool] = [small]
        for pick in reversed(this.picks) if model and not self._every_one else ():
            low = 0
            while model and low < model(pick):
                middle = (low + model(pick)) // 2
                better = solver.model(*fixed, le(pick, middle))
                model, low = (better, low) if better else (model, middle + 1)
            fixed.append(model is None or eq(pick, model(pick)))
        return model

    def _confirm(self, cards: Sequence[Printed | None]) -> Iterator[Found]:
        """The board with these very cards, if there is one. Each combination of cards is given once."""
        check_time()
        names = tuple(sorted(card_name(card) for card in cards if card))
        if names not in self._given and (found := fill_in(self._request, self._goal, cards)):
            if found.reply.status == "exact":
                self._given.add(names)
                yield found
            else:
                self.doubted = True
