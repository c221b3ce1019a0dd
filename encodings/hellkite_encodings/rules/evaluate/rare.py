"""The filters, amounts and conditions that few cards use. Each has its meaning in the file for its topic."""

import importlib
import pkgutil
from functools import cache, singledispatch

from hellkite_encodings.abilities.base import Amount, Condition, Filter
from hellkite_encodings.logic.terms import Bool, Int
from hellkite_encodings.rules import evaluate
from hellkite_encodings.rules.evaluate.context import Context
from hellkite_encodings.rules.evaluate.view import CharacteristicsView
from hellkite_encodings.rules.state.objects import GameObject


@cache
def load() -> None:
    for module in pkgutil.iter_modules(evaluate.__path__, evaluate.__name__ + "."):
        importlib.import_module(module.name)


@singledispatch
def fits(description: Filter, scope: Context[CharacteristicsView], thing: GameObject) -> Bool:
    raise TypeError(f"no meaning for {description}")


@singledispatch
def value(amount: Amount, scope: Context[CharacteristicsView]) -> Int:
    raise TypeError(f"no meaning for {amount}")


@singledispatch
def holds(condition: Condition, scope: Context[CharacteristicsView]) -> Bool:
    raise TypeError(f"no meaning for {condition}")
