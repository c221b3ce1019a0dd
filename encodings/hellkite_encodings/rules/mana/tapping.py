"""What tapping a permanent for mana adds to its controller's pool (CR 106.12)."""

from dataclasses import dataclass, replace

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Amount, Condition, Cost, Filter, mentions
from hellkite_encodings.abilities.filters import This
from hellkite_encodings.abilities.groups import CollectEvidence, SpendEither
from hellkite_encodings.abilities.mana import ManaReplacement
from hellkite_encodings.abilities.quantities import X
from hellkite_encodings.logic.guarded import Guarded, gather
from hellkite_encodings.logic.terms import Bool, conj
from hellkite_encodings.rules.layers.in_force import everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.mana.adding import Adding
from hellkite_encodings.rules.mana.could_produce import Mirrors
from hellkite_encodings.rules.mana.pools import Pool, types_in
from hellkite_encodings.rules.mana.replacing import mana_replacements
from hellkite_encodings.rules.mana.triggered import Bonus, all_added, bonuses
from hellkite_encodings.rules.replacement.orders import Orders
from hellkite_encodings.rules.resolution.activation import (
    Numbered,
    obstacles,
    picked_abilities,
    unhindered,
)
from hellkite_encodings.rules.resolution.costs import Obstacle, Way, payments
from hellkite_encodings.rules.state.ability_kinds import taps_for_mana
from hellkite_encodings.rules.state.objects import GameObject


@dataclass(frozen=True, eq=False)
class Activation:
    """One ability, paid for in one way."""

    numbered: Numbered
    payment: Way
    mirrors: Mirrors
    made: Guarded[Pool]  # Before replacement effects.
    orders: Orders[Pool]
    bonuses: dict[Pool, list[Bonus]]  # By the mana that the permanent itself produces.
    pools: Guarded[Pool]


class Tapping:
    def __init__(self, view: LayeredState, thing: GameObject, number: int | None = None) -> None:
        self.view, self.thing = view, thing
        self.abilities: list[tuple[Numbered, Bool, list[Obstacle]]] = []
        self.activations: list[Activation] = []
        view.notes.read("mana", thing)
        view.notes.read("abilities", thing)
        for numbered, picked in picked_abilities(view, thing, number):
            if taps_for_mana(numbered.found.ability):
                listed = obstacles(numbered)
                self.abilities.append((numbered, conj(picked, numbered.found.has), listed))
                if (able := conj(picked, unhindered(listed))) is not False:
                    self.activations += (
                        self._activate(numbered, way, able) for way in self._payments(numbered)
                    )
        self.pools = gather(pair for activation in self.activations for pair in activation.pools.items())

    def _payments(self, numbered: Numbered) -> list[Way]:
        """Which other objects pay the cost is left open, unless that could change the mana."""
        ability, scope = numbered.found.ability, numbered.found.scope
        costs: tuple[Cost, ...] = ability.costs
        watchers = bool(everywhere(self.view, ManaReplacement)) or everywhere(
            self.view, k.Triggered, k.TappedForMana
        )
        if not watchers and not mentions(ability.effects, Amount, Condition, Filter):
            costs = tuple(cost for cost in costs if not isinstance(cost, k.Spend) or cost.what == This())
            costs = tuple(cost for cost in costs if not isinstance(cost, SpendEither | CollectEvidence))
        if mentions(ability.effects, X):
            label = self.thing.label
            scope = replace(scope, x=scope.game.unsaid.number(f"X for {label}", "the mana that is paid"))
        return payments(scope, costs)

    def _activate(self, numbered: Numbered, payment: Way, able: Bool) -> Activation:
        """CR 605.3b: the costs are paid, it resolves at once, and then its triggers do (CR 605.4a)."""
        found, scope = numbered.found, payment.scope
        mirrors = Mirrors(scope.view)
        made = Adding(mirrors.palette).resolved(scope, found.ability.effects, scope.you)
        events = gather((pool, conj(able, payment.guard, guard)) for pool, guard in made.items())
        effects = mana_replacements(scope.view, self.thing, scope.you, tapped=True)
        orders = Orders(events, effects, f"mana of {self.thing.label}")
        extras = {pool: list(bonuses(scope, mirrors, types_in(pool), True)) for pool in orders.outcomes}
        totals = (all_added({pool: reached}, extras[pool]) for pool, reached in orders.outcomes.items())
        pools = gather(pair for sums in totals for pair in sums.items())
        return Activation(numbered, payment, mirrors, events, orders, extras, pools)
