"""What an ability's words mean, from one point of view."""

from dataclasses import dataclass

from hellkite_encodings.abilities.base import Condition, Filter, Quantity, Who
from hellkite_encodings.logic.guarded import Guarded
from hellkite_encodings.logic.terms import Bool, Int
from hellkite_encodings.rules.evaluate import conditions, filters, numbers, players
from hellkite_encodings.rules.evaluate.context import Context, V
from hellkite_encodings.rules.state.objects import GameObject, Players


@dataclass(frozen=True, eq=False)
class Scope(Context[V]):
    def players(self, who: Who) -> Players:
        return players.meant(self, who)

    def fits(self, description: Filter, thing: GameObject) -> Bool:
        return filters.fits(self, description, thing)

    def objects(self, description: Filter) -> Guarded[GameObject]:
        return filters.objects(self, description)

    def number(self, quantity: Quantity) -> Int:
        return numbers.value(self, quantity)

    def holds(self, condition: Condition | None) -> Bool:
        return condition is None or conditions.holds(self, condition)
