"""What a mana ability does as it resolves (CR 605.3b). A plan and its replay both ask this."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Effect
from hellkite_encodings.abilities.effects import bears_on
from hellkite_encodings.abilities.events import ChangeLife, PutCounters
from hellkite_encodings.abilities.mana import AddMana, SpendOnly
from hellkite_encodings.abilities.one_shots import DealDamage, ForTheSpell, TakeCounters
from hellkite_encodings.abilities.structure import Later
from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.guarded import Guarded, gather, select
from hellkite_encodings.logic.terms import Bool, Int, conj, ite, maximum, minimum, mul, neg, total
from hellkite_encodings.rules.evaluate.keywords import has_keyword
from hellkite_encodings.rules.events.damage import Dealing
from hellkite_encodings.rules.events.life import gaining_life, life_lost
from hellkite_encodings.rules.layers.in_force import InForce
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.mana.adding import Adding
from hellkite_encodings.rules.mana.could_produce import Mirrors
from hellkite_encodings.rules.mana.pools import Pool
from hellkite_encodings.rules.mana.replacing import mana_replacements
from hellkite_encodings.rules.mana.triggered import Bonus, bonuses
from hellkite_encodings.rules.payment.activation_bounds import Reach
from hellkite_encodings.rules.payment.ledger import Ledger
from hellkite_encodings.rules.payment.mana_sources import deed_of
from hellkite_encodings.rules.payment.spending import Limit
from hellkite_encodings.rules.payment.uses import Use
from hellkite_encodings.rules.replacement.orders import Orders
from hellkite_encodings.rules.resolution.ways import Way, ways
from hellkite_encodings.rules.state.ability_kinds import taps_for_mana
from hellkite_encodings.rules.unread.relevance import LAYER_TOPICS

_FOLLOWED = (AddMana, DealDamage, ChangeLife, ForTheSpell, Later)


@dataclass(frozen=True, eq=False)
class Branch:
    """One way through its instructions."""

    way: Way
    orders: Orders[Pool]

    @property
    def limits(self) -> list[Limit]:
        """CR 106.6a: they hold for all the mana that the ability produces, however it was replaced."""
        return [(step, self.way.scope) for step in self.way.steps if isinstance(step, SpendOnly)]


class ManaResolution:
    """`view` is the game with the costs paid. `ledger` gets the unknowns of mana in any combination."""

    def __init__(
        self, reach: Reach, view: LayeredState, use: Use, found: InForce[k.Activated], ledger: Ledger
    ) -> None:
        self._reach, self._use, self._found, self._seat = reach, use, found, reach.seat
        self.scope = replace(found.scope, view=view, that=use.means.that, x=use.x, that_much=use.x)
        self._mirrors, self._tapped = Mirrors(view), taps_for_mana(found.ability)
        you = {reach.seat: True}
        effects = mana_replacements(view, found.source, you, self._tapped)
        self.branches = []
        for way in ways(self.scope, found.ability.effects, AddMana, SpendOnly):
            shares = (
                None
                if use.steady or use.stands_for_all
                else lambda name: ledger.number(f"{use.name}: share of {name}")
            )
            made = Adding(self._mirrors.palette, share=shares).resolve(way.scope, way.steps, found.held, you)
            events = {pool: conj(way.guard, guard) for pool, guard in made.items()}
            self.branches.append(Branch(way, Orders(events, effects, f"mana of {use.name}")))
            if any(map(self._is_not_followed, way.steps)):
                view.notes.doubt(found.held, way.guard)

    def _is_not_followed(self, step: Effect) -> bool:
        """Whether an instruction that is passed over could bear on a later use."""
        if isinstance(step, _FOLLOWED) or deed_of(step):
            return isinstance(step, DealDamage) and step.to.permanents is not None
        source = self._found.source
        if isinstance(step, PutCounters | TakeCounters):
            spent = "tap" in self._use.means.surely(source) and not self._reach.may(source, "untap")
            return not spent or "/" in step.kind or step.kind == "energy"
        return bears_on([step], *LAYER_TOPICS, "removal", "tapping", "tokens", "counters", "life")

    def bonuses(self, produced: Guarded[str]) -> list[Bonus]:
        return list(bonuses(self.scope, self._mirrors, produced, self._tapped))

    def life(self, branch: Branch) -> Int:
        """What it does to the player's life total. The player picks the best order of replacement effects."""
        return total(change for step in branch.way.steps for change in self._life(branch.way, step))

    def _life(self, way: Way, step: Effect) -> Iterator[Int]:
        scope, view, seat = way.scope, way.scope.view, self._seat
        if isinstance(step, ChangeLife):
            amount = ite(scope.players(step.who).get(seat, False), scope.number(step.amount), 0)
            yield self._gained(view, amount) if step.how == "gain" else mul(-1, life_lost(view, seat, amount))
        if isinstance(step, DealDamage) and step.to.players:
            amount = ite(scope.players(step.to.players).get(seat, False), scope.number(step.amount), 0)
            outcomes = Dealing(view, scope.source, Seat(seat), False).orders(amount).outcomes
            amounts = [(e.amount if e.to == Seat(seat) else 0, guard) for e, guard in outcomes.items()]
            dealt = select(gather(amounts))
            for each, guard in amounts:
                dealt = ite(guard, minimum(dealt, each), dealt)
            hurts: Bool = neg(has_keyword(scope, scope.source, "infect"))  # CR 120.3b
            yield mul(-1, life_lost(view, seat, ite(hurts, dealt, 0)))
            yield self._gained(view, ite(has_keyword(scope, scope.source, "lifelink"), dealt, 0))  # CR 120.3f

    def _gained(self, view: LayeredState, amount: Int) -> Int:
        best: Int = 0
        for each, guard in gaining_life(view, self._seat, amount).outcomes.items() if amount != 0 else ():
            best = maximum(best, ite(guard, each, 0))
        return best
