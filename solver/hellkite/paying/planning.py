"""Z3 finds plans that between them cover all that the board leaves unsaid, or shows that there is none."""

from dataclasses import dataclass

from hellkite.smt import Solver
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.evaluate import Model, put_all, subterms
from hellkite_encodings.logic.terms import Bool, Int, Term, conj, disj, eq, every, le, lt, neg, some
from hellkite_encodings.rules.paying.payment import Payment
from hellkite_encodings.rules.paying.reach import LEAVING, Reach
from hellkite_encodings.rules.paying.uses import Use

BOUNDS = (2, 8, 24)  # How often an ability is tried that could be used without end, if fewer will not do.
MOST_X = 100_000
_MOST_PLANS = 500


@dataclass(frozen=True, eq=False)
class Plan:
    """`guard` says which ways of filling in the unsaid it works for."""

    payment: Payment
    model: Model
    guard: Bool
    x: int

    def under(self, unsaid: Model) -> Model:
        return Model({**self.model.given, **unsaid.given})


def premises(payment: Payment) -> tuple[list[Bool], list[Term]]:
    """All that must hold, and the unknowns in it that are not the plan's own."""
    game, own = payment.reach.view.game, payment.ledger.unknowns
    unsaid = [term for term in subterms(payment.claims) if term.op == "var" and term not in own]
    return [*game.premises, *game.unsaid.premises(unsaid), *payment.claims], unsaid


def highest(solver: Solver, number: Int, model: Model, cap: int, *claims: Bool) -> Model:
    """A model in which the number is as high as it can be, or has reached the cap."""
    step = 1
    while model(number) < cap:
        target = min(model(number) + step, cap)
        if better := solver.model(*claims, le(target, number)):
            model, step = better, 2 * step
        else:
            cap, step = target - 1, max(1, step // 2)
    return model


def _is_dear(use: Use) -> bool:
    """It costs more than a tap."""
    return any(action in LEAVING for action, _, _ in use.taken()) or len(use.means.costs) > 1


def _tidy(solver: Solver, payment: Payment, model: Model, goal: Bool) -> Model:
    """A plan with no activation to spare, which gives up nothing if it need not."""
    dear = [use for use in payment.uses if _is_dear(use)]
    if any(model(use.used) for use in dear):
        model = solver.model(goal, *(neg(use.used) for use in dear)) or model
    for use in dict.fromkeys([*reversed(dear), *reversed(payment.uses)]):
        while model(use.used):
            no_more = (le(other.times, model(other.times)) for other in payment.uses)
            if not (leaner := solver.model(goal, *no_more, lt(use.times, model(use.times)))):
                break
            model = leaner
    return model


class Planner:
    """With `largest`, the plans reach the highest X that there is; otherwise X is `x`, or any."""

    def __init__(self, reach: Reach, pool: str, x: Int | None, largest: bool) -> None:
        self.plans: list[Plan] = []
        self._x, self._largest = x, largest
        for bound in BOUNDS:
            self.payment = Payment(reach, pool, bound)
            self.goal = conj(self.payment.paid, x is None or eq(self.payment.x, x))
            if self._settles(self.payment):
                return
        endless = dict.fromkeys(use.means.source.name for use in self.payment.uses if use.beyond)
        raise LimitError(
            f"{' and '.join(endless)} could be activated without end. "
            f"The search stops at {BOUNDS[-1]} activations of each ability, which may hide a plan"
        )

    def _better(self, x: Int) -> Bool:
        """No plan so far does as well."""
        return every(disj(neg(plan.guard), self._largest and lt(plan.x, x)) for plan in self.plans)

    def _settles(self, payment: Payment) -> bool:
        """False if the bound could have hidden a plan."""
        claims, unsaid = premises(payment)
        with Solver(claims) as solver:
            if self._largest and solver.possible(payment.gave_up):
                return False
            goal = conj(self.goal, payment.within)
            while model := solver.model(goal, self._better(payment.x)):
                if len(self.plans) >= _MOST_PLANS:
                    raise LimitError(f"what the board does not say calls for more than {_MOST_PLANS} plans")
                if self._largest:
                    model = highest(solver, payment.x, model, MOST_X, goal, self._better(payment.x))
                    if model(payment.x) >= MOST_X:
                        raise LimitError(f"X can be {MOST_X:,} or more, and perhaps has no limit")
                exact = conj(goal, not self._largest or eq(payment.x, model(payment.x)))
                model = _tidy(solver, payment, model, conj(exact, self._better(payment.x)))
                guard: Bool = True
                if unsaid or isinstance(self._x, Term):
                    values: dict[Term, int] = {each: model(each) for each in payment.ledger.unknowns}
                    [guard] = put_all([conj(exact, *payment.claims)], values)
                self.plans.append(Plan(payment, model, guard, model(payment.x)))
            if payment.within is True:
                return True
            uncovered = neg(some(plan.guard for plan in self.plans))
            hidden = disj(conj(self.goal, self._better(payment.x)), conj(payment.gave_up, uncovered))
            return not solver.possible(hidden)
