"""The costs of a mana ability, other than mana (CR 602.2b)."""

from collections.abc import Sequence

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Cost
from hellkite_encodings.abilities.filters import This
from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.guarded import gather
from hellkite_encodings.logic.terms import conj
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events import zones
from hellkite_encodings.rules.events.counters import put_counters, remove_counters
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.events.tapping import tap, untap
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.payment.mana_sources import mana_symbols
from hellkite_encodings.rules.payment.total_cost import pay_life
from hellkite_encodings.rules.resolution.costs import may_pay_with
from hellkite_encodings.rules.state.objects import altered

_GOES_TO = {"sacrifice": "graveyard", "discard": "graveyard", "exile": "exile", "return": "hand"}


def open_x(course: Course, scope: Scope[LayeredState], ability: k.Activated, most: int) -> int | None:
    """CR 107.3a."""
    if "X" not in mana_symbols(ability.costs):
        return None
    return course.value(course.amount(Choice(next(iter(scope.you)), "X", "107.3a"), most))


def pay_other_costs(course: Course, scope: Scope[LayeredState], costs: Sequence[Cost]) -> Scope[LayeredState]:
    source, seat = scope.source, next(iter(scope.you))
    choice = Choice(seat, f"the cost of {source.name}", "601.2h")
    for cost in sorted(costs, key=lambda cost: isinstance(cost, k.Spend)):
        scope = altered(scope, view=course.view)
        match cost:
            case k.ManaCost():
                pass
            case k.TapSymbol() | k.UntapSymbol():
                (tap if cost == k.TapSymbol() else untap)(course, {source: True})
            case k.Pay("life", amount) if amount is not None:
                pay_life(course, seat, source, course.value(scope.number(amount)))
            case k.Pay("energy", amount) if amount is not None:
                remove_counters(course, Seat(seat), {"energy": scope.number(amount)})
            case k.AddCounters(kind, This(), amount):
                put_counters(course, source, {kind: scope.number(amount)}, scope.you, by_effect=False)
            case k.RemoveCounters(str(kind), This(), amount, least):
                has = course.game.status(source).counters.get(kind, 0)
                number = course.value(course.amount(choice, has) if amount is None else scope.number(amount))
                course.require(number >= least)
                remove_counters(course, source, {kind: number})
                scope = altered(scope, that_much=number, x=number if amount is None else scope.x)
            case k.Spend(action, what, amount):
                fitting = scope.objects(what).items()
                options = gather((t, conj(fits, may_pay_with(scope, cost, t))) for t, fits in fitting)
                most = None if amount is None else course.value(scope.number(amount))
                picked = course.pick_some(choice, options, most or 0, most, course.name, course.like)
                course.require(len(picked) >= (most or 0))
                if action in _GOES_TO:
                    zones.move(course, picked, _GOES_TO[action], "601.2h", action)
                elif action != "reveal":
                    (tap if action == "tap" else untap)(course, picked)
                if picked and what != This():
                    scope = scope.about(next(iter(picked)))
                if amount is None:
                    scope = altered(scope, that_much=len(picked), x=len(picked))
            case _:
                course.doubt(scope.held)
    return altered(scope, view=course.view)
