"""The values of a sum of many small parts that hang on different choices, found part by part."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from math import prod

from hellkite_encodings.logic.evaluate import Model, subterms
from hellkite_encodings.logic.limits import check_time
from hellkite_encodings.logic.terms import Bool, Int, IntTerm, Term, every, total

_MOST_TRIED = 64  # Sets of values for the choices of one part.
_MOST_CHOICES = 6
_MOST_SUMS = 5000

Values = dict[Term, int]


def _addends(number: Int) -> Iterator[Int]:
    waiting = [number]
    while waiting:
        if isinstance(each := waiting.pop(), IntTerm) and each.op == "+":
            waiting += each.args
        else:
            yield each


class Sum:
    """Trying the parts one by one takes time in step with their number, where the solver takes far more."""

    def __init__(self, parts: Sequence[dict[int, Values]]) -> None:
        self._parts = parts
        self._reached: list[dict[int, int]] = [{0: 0}]  # After each part: a sum, and what the part added.
        for part in parts:
            check_time()
            self._reached.append({sum_ + value: value for value in part for sum_ in self._reached[-1]})
        self.values = sorted(self._reached[-1])

    @classmethod
    def of(cls, number: Int, legal: Sequence[Bool], choices: Sequence[Term]) -> "Sum | None":
        """None unless its only unknowns are those `choices`, and they fall into small groups."""
        addends = list(_addends(number))
        unknowns = {
            t: [each for each in subterms([t]) if each.op == "var"]
            for t in (*addends, *legal)
            if isinstance(t, Term)
        }
        if not set(choices).issuperset(each for found in unknowns.values() for each in found):
            return None
        groups: dict[Term, frozenset[Term]] = {}
        for found in unknowns.values():
            joined = frozenset(found).union(*(groups.get(each, ()) for each in found))
            if len(joined) > _MOST_CHOICES:
                return None
            groups.update(dict.fromkeys(joined, joined))

        def group(term: Bool | Int) -> frozenset[Term]:
            return groups[unknowns[term][0]] if isinstance(term, Term) and unknowns[term] else frozenset()

        members: dict[frozenset[Term], tuple[list[Int], list[Bool]]] = defaultdict(lambda: ([], []))
        for addend in addends:
            members[group(addend)][0].append(addend)
        for claim in legal:
            members[group(claim)][1].append(claim)
        parts = [_tried(each, *terms) for each, terms in members.items()]
        spread = sum(max(part) - min(part) for part in parts if part)
        return cls([part for part in parts if part]) if all(parts) and spread <= _MOST_SUMS else None

    def choices_for(self, value: int) -> Values:
        """Choices under which the sum has that value."""
        chosen: Values = {}
        for part, reached in zip(reversed(self._parts), reversed(self._reached), strict=False):
            chosen |= part[reached[value]]
            value -= reached[value]
        return chosen


def _tried(unknowns: frozenset[Term], addends: list[Int], claims: list[Bool]) -> dict[int, Values]:
    """Each value of a part, with choices that give it. Nothing, if there are too many to try."""
    numbers = [each for each in unknowns if isinstance(each, IntTerm)]
    if len(numbers) < len(unknowns) or prod(each.high - each.low + 1 for each in numbers) > _MOST_TRIED:
        return {}
    number, legal, found = total(addends), every(claims), {}
    for values in product(*(range(int(each.low), int(each.high) + 1) for each in numbers)):
        chosen: Values = dict(zip(numbers, values, strict=True))
        if (model := Model(chosen))(legal):
            found[model(number)] = chosen
    return found
