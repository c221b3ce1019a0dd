"""Questions about a game that is played on: the answer ranges over the players' choices.

Z3 finds a few playouts that between them give every result, whatever the board leaves unsaid. With those
choices put in, the answer is again a function of the unsaid alone.
"""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import Any

from hellkite.questions.events import event_words
from hellkite.questions.question import Question, Replaced, Row, Values, equal
from hellkite.questions.words import Why
from hellkite.smt import Solver
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.evaluate import Model, put_all
from hellkite_encodings.logic.guarded import Guarded, gather, known
from hellkite_encodings.logic.sums import Sum
from hellkite_encodings.logic.terms import Bool, Int, IntTerm, conj, every, neg, some
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.state.game import Game

MOST_PLAYOUTS = 5000


def results(game: Game, terms: Row) -> Guarded[Row]:
    """Every value that the terms can take together, each with the guard under which it can."""
    unknowns, legal = game.choices.bearing_on(terms)
    if not unknowns:
        return {terms: True}
    found: list[tuple[Row, Bool]] = []
    with Solver([*game.premises, *legal]) as solver:
        solver.declare(terms)
        while model := solver.model():
            if len(found) >= MOST_PLAYOUTS:
                raise LimitError(f"it can turn out in more than {MOST_PLAYOUTS:,} ways")
            guard, *row = put_all([every(legal), *terms], {unknown: model(unknown) for unknown in unknowns})
            found.append((tuple(row), guard))
            solver.assume(neg(conj(guard, equal(terms, tuple(row)))))
    return gather(found)


def playout(game: Game, model: Model, claim: Bool) -> Model:
    """The model, with legal choices under which the claim holds."""
    if not game.choices.unknowns:
        return model
    fixed = [
        (unknown, value) for unknown, value in model.given.items() if unknown not in game.choices.unknowns
    ]
    with Solver(game.choices.legal) as solver:
        found = solver.model(claim, *(equal((unknown,), (value,)) for unknown, value in fixed))
    assert found, "a result that was found has no playout"
    return found


def tell(course: Course, model: Model, why: Why, heading: str) -> None:
    """What happens in one playout, in order."""
    why.heading(heading)
    for entry in (entry for entry in course.log if model(entry.when)):
        words, rules = entry.words(model), list(entry.rules)
        if entry.replaced:
            orders, picked = entry.replaced
            start, steps = orders.path(model.members(picked)[0], model)
            show = partial(event_words, model=model, game=course.game, first=getattr(start, "to", None))
            if steps:
                words += f": {why.order(steps, show)}"
                rules += ["616.1"] * orders.contested(model)
        why.step(words, *rules)


class Played(Question):
    """Its answer is the set of values that `terms` can take."""

    course: Course

    def play(self, course: Course, terms: Sequence[Bool | Int]) -> None:
        self.course, self.terms = course, tuple(terms)

    @cached_property
    def _sum(self) -> Sum | None:
        choices = self.game.choices
        number = self.terms[0] if len(self.terms) == 1 else None
        if not isinstance(number, IntTerm) or not choices.unknowns:
            return None
        return Sum.of(number, choices.legal, list(choices.unknowns))

    @cached_property
    def rows(self) -> Guarded[Row]:  # type: ignore[override]
        """A proof reads `terms`, for every choice at once, and never needs these."""
        return known((value,) for value in self._sum.values) if self._sum else results(self.game, self.terms)

    @abstractmethod
    def outcome(self, row: Values) -> Any: ...

    def answer(self, model: Model) -> list[Any]:
        return [self.outcome(row) for row in self.values(model)]

    def rests_on(self) -> list[Bool | Int]:
        return list(self.terms)

    def agrees(self, model: Model, answer: Any) -> bool:
        return self.outcome(tuple(map(model, self.terms))) in answer

    def replaced(self, model: Model) -> Iterator[Replaced]:
        playing = playout(self.game, model, True)
        for entry in (each for each in self.course.log if playing(each.when)):
            if entry.replaced:
                orders = entry.replaced[0]
                first = getattr(next(orders.walk(playing))[1], "to", None)
                show = partial(event_words, model=playing, game=self.course.game, first=first)
                yield Replaced(entry.words(playing), orders, show, playing)

    def order_matters(self) -> Bool:
        replaced = ((entry.when, entry.replaced[0]) for entry in self.course.log if entry.replaced)
        return some(conj(when, orders.order_matters()) for when, orders in replaced)

    def playout_for(self, row: Row, model: Model) -> Model:
        if self._sum:
            return Model({**model.given, **self._sum.choices_for(row[0])})
        return playout(self.game, model, equal(self.terms, row))
