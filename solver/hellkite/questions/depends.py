"""The answers that what is not said allows, and the condition for each in plain words."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from hellkite.questions.question import Question
from hellkite.questions.words import listing
from hellkite.smt import Solver, smallest
from hellkite_encodings.errors import InputError
from hellkite_encodings.logic.evaluate import Model, subterms
from hellkite_encodings.logic.terms import Bool, IntTerm, conj, eq, le, lt, neg, some
from hellkite_encodings.rules.setup.timestamps import usual_order
from hellkite_encodings.rules.state.objects import GameObject

MOST_ANSWERS = 400
_FIRST_NUMBERS = 20  # Of a number with no upper limit, the small values are listed first.
_MOST_CLAUSES = 4


@dataclass(frozen=True, eq=False)
class _Clause:
    claim: Bool
    words: str
    fields: tuple[str, ...]
    unknown: IntTerm | None = None


class Unknowns:
    """What is not said and occurs in the answer. The rest costs nothing."""

    def __init__(self, question: Question) -> None:
        self.question, self._unsaid = question, question.game.unsaid
        self._parts = question.parts()
        self._used = [
            term for term in subterms(self._parts) if isinstance(term, IntTerm) and term.op == "var"
        ]
        self.usual = usual_order(question.game)
        self.premises = [*question.game.premises, *self._unsaid.premises(self._used), *self.usual]
        self.fields: dict[str, None] = {}

    def one_model_for_each_answer(self, solver: Solver) -> tuple[list[Model], bool]:
        """Also whether those are all the answers."""
        if not self._used:
            model = solver.model(read=self._parts)
            if model is None:
                raise InputError("no game fits this board.")
            return [model], True
        endless = [n for n in self._used if n in self._unsaid.gaps and n.high == math.inf]
        small = conj(*(le(number, int(number.low) + _FIRST_NUMBERS) for number in endless))
        models: list[Model] = []
        others: list[Bool] = []
        for limit, most in ((small, MOST_ANSWERS), (True, 2 * _FIRST_NUMBERS)):
            while len(models) < most and (model := solver.model(limit, *others, read=self._parts)):
                models.append(model)
                others.append(neg(self.question.same_as(model)))
        gaps = [number for number in self._used if number in self._unsaid.gaps]
        models.sort(key=lambda m: ([m(number) for number in gaps], repr(self.question.answer(m))))
        return models, not solver.possible(*others)

    def rests_on_the_usual_order(self, model: Model) -> bool:
        if not self.usual:
            return False
        with Solver(self.premises[: -len(self.usual)]) as solver:
            return solver.possible(neg(self.question.same_as(model)))

    def condition(self, solver: Solver, model: Model) -> str:
        """Covers the cases that give the model's answer with a few conjunctions, each made wide."""
        same = self.question.same_as(model)
        covered: list[Bool] = []
        ways: list[str] = []
        example: Model | None = model
        while example and len(ways) < _MOST_CLAUSES:
            clauses = self._cause(solver, same, example)
            self.fields.update(dict.fromkeys(field for clause in clauses for field in clause.fields))
            ways.append(f"if {' and '.join(clause.words for clause in clauses)}")
            covered.append(conj(*(clause.claim for clause in clauses)))
            example = solver.model(same, neg(some(covered)))
        return ", or ".join([*ways, *["in other ways"] * bool(example)])

    def _cause(self, solver: Solver, same: Bool, model: Model) -> list[_Clause]:
        """The little of the model that forces its answer."""
        gaps = (self._among(n, [model(n)]) for n in self._used if n in self._unsaid.gaps)
        clauses = smallest(
            [*gaps, *self._ages(model)], lambda kept: not solver.possible(neg(same), *(c.claim for c in kept))
        )
        for index, clause in enumerate(clauses):
            if (unknown := clause.unknown) is not None:
                rest = conj(*(other.claim for other in clauses if other is not clause))
                if self._unsaid.gaps[unknown].options:
                    clauses[index] = self._among(
                        unknown, _options(solver, unknown, rest, same, model(unknown))
                    )
                else:
                    clauses[index] = self._between(
                        unknown, *_range(solver, unknown, rest, same, model(unknown))
                    )
        return clauses

    def _among(self, unknown: IntTerm, values: Sequence[int]) -> _Clause:
        gap = self._unsaid.gaps[unknown]
        if not gap.options:
            return self._between(unknown, values[0], values[0])
        inside = [gap.options[value] for value in values]
        outside = [option for option in gap.options if option not in inside]
        words = (
            listing(inside, "or") if len(inside) <= max(3, len(outside)) else f"not {listing(outside, 'or')}"
        )
        return _Clause(
            some(eq(unknown, value) for value in values), f"{gap.subject} is {words}", (gap.field,), unknown
        )

    def _between(self, unknown: IntTerm, low: int, high: int | None) -> _Clause:
        gap = self._unsaid.gaps[unknown]
        words = f"{low} or more" if high is None else str(low) if low == high else f"from {low} to {high}"
        claim = conj(le(low, unknown), high is None or le(unknown, high))
        return _Clause(claim, f"{gap.subject} is {words}", (gap.field,), unknown)

    def _ages(self, model: Model) -> Iterator[_Clause]:
        used = set(self._used)
        times = {
            t: time for t, time in self._unsaid.timestamps.items() if isinstance(time, int) or time in used
        }
        for old, new in combinations(sorted(times, key=lambda thing: model(times[thing])), 2):
            if (claim := lt(times[old], times[new])) is not True:
                fields = tuple(_timestamp_field(thing) for thing in (new, old) if times[thing] in used)
                yield _Clause(claim, f"{self._name(new)} is newer than {self._name(old)}", fields)

    def _name(self, thing: GameObject) -> str:
        alone = sum(other.name == thing.name for other in self.question.game.sources) == 1
        return thing.name if alone else thing.label


def one_model_each(question: Question) -> list[Model]:
    """One way to fill in the unsaid for each answer, up to the limit on answers."""
    unknowns = Unknowns(question)
    with Solver(unknowns.premises) as solver:
        return unknowns.one_model_for_each_answer(solver)[0]


def _timestamp_field(thing: GameObject) -> str:
    if "counter" in thing.status.flags:
        return f"counter_timestamp on {next(iter(thing.origin)).label}"
    return f"timestamp on {thing.label}"


def _options(solver: Solver, choice: IntTerm, rest: Bool, same: Bool, value: int) -> list[int]:
    """The options that force the answer, given the rest. It lists those that do or those that do not."""
    may: list[int] = [value]
    may_not: list[int] = []
    while True:
        for found, claim in ((may, same), (may_not, neg(same))):
            model = solver.model(rest, claim, *(neg(eq(choice, option)) for option in found))
            if model:
                found.append(model(choice))
            elif found is may_not:
                return [option for option in range(int(choice.high) + 1) if option not in may_not]
            else:
                return sorted(n for n in may if not solver.possible(rest, neg(same), eq(choice, n)))


def _range(solver: Solver, number: IntTerm, rest: Bool, same: Bool, value: int) -> tuple[int, int | None]:
    """The values around this one that force the answer, given the rest."""
    low = high = value
    while low > number.low and not solver.possible(rest, neg(same), eq(number, low - 1)):
        low -= 1
    if number.high == math.inf and not solver.possible(rest, neg(same), le(value, number)):
        return low, None
    while high < number.high and not solver.possible(rest, neg(same), eq(number, high + 1)):
        high += 1
    return low, high
