"""Folding never changes what a term means: Z3, the evaluator and plain Python agree on random terms."""

import operator
import random

import pytest

from hellkite.smt import Solver, smallest
from hellkite_encodings.logic import terms as t
from hellkite_encodings.logic.evaluate import Model

ARITHMETIC = {t.add: operator.add, t.sub: operator.sub, t.mul: operator.mul, t.minimum: min, t.maximum: max}
COMPARISONS = {t.le: operator.le, t.lt: operator.lt, t.eq: operator.eq}
CONNECTIVES = {t.conj: operator.and_, t.disj: operator.or_, t.iff: operator.eq}


@pytest.mark.parametrize("seed", range(25))
def test_folding_keeps_the_meaning(seed):
    rng = random.Random(seed)
    values = {t.unknown_int(name, -2, 5): rng.randint(-2, 5) for name in "xyz"}
    numbers, claims = [*values.items(), (0, 0), (1, 1), (-3, -3)], [(True, True), (False, False)]

    def combine(table, pairs):
        build, work = rng.choice(list(table.items()))
        (a, x), (b, y) = rng.choice(pairs), rng.choice(pairs)
        return build(a, b), work(x, y)

    for _ in range(12):
        numbers.append(combine(ARITHMETIC, numbers))
        claims += [combine(COMPARISONS, numbers), combine(CONNECTIVES, claims)]
        (claim, holds), (a, x), (b, y) = rng.choice(claims), rng.choice(numbers), rng.choice(numbers)
        numbers += [(t.ite(t.neg(claim), a, b), y if holds else x), (t.div(a, 2), x // 2)]
    built, expected = zip(*numbers, *claims, strict=True)
    with Solver(t.eq(unknown, value) for unknown, value in values.items()) as solver:
        by_z3 = solver.model(read=built)
    assert tuple(map(by_z3, built)) == tuple(map(Model(values), built)) == expected


def test_an_unknown_cannot_steer_python():
    with pytest.raises(TypeError):
        bool(t.unknown_bool("p"))


@pytest.mark.parametrize("needed", [set(), {0}, {9}, {2, 3, 7}, set(range(10))])
def test_smallest_keeps_just_what_is_needed(needed):
    assert smallest(range(10), lambda kept: needed <= set(kept)) == sorted(needed)
