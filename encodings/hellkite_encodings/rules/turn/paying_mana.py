"""Paying mana in play: from the pool and by mana abilities, in every legal way (CR 601.2f-h)."""

from functools import partial

from hellkite_encodings.abilities import prices
from hellkite_encodings.abilities.mana import ManaReplacement, SpendAs
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.branching import Branch, DeadEnd
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.payment.amount_due import (
    amount_due,
    helpers_on_offer,
    pay_life,
    spelled_out,
    use_helpers,
    with_helpers,
)
from hellkite_encodings.rules.payment.price import Purpose
from hellkite_encodings.rules.resolution.activation import activated_abilities
from hellkite_encodings.rules.state.objects import CopiableValues, GameObject, Mana
from hellkite_encodings.rules.turn.mana_abilities import activate, replay
from hellkite_encodings.rules.turn.mana_plans import Chain, Plan, Supply

STATIC_FORMS = frozenset(
    (
        *(ManaReplacement, SpendAs, prices.CostChange, prices.CostFloor, prices.SpellsHave),
        *(prices.LifeForMana, prices.OnlyManaFrom, prices.OnlyForX),
    )
)
KEYWORDS = frozenset(("affinity", "convoke", "delve", "improvise"))
_MOST_IN_A_ROW = 60


def pay_mana(
    course: Course, seat: int, purpose: Purpose, x: int, minds_spent: bool = False
) -> tuple[Mana, ...]:
    """Returns the mana that is spent. The total cost is locked in here, before the other costs are paid.

    Unless it `minds_spent`, ways that leave the same game are taken as one.
    """
    due, helpers = amount_due(course, seat, purpose, x), list[GameObject]()
    owed = spelled_out(due.needs)
    if due.needs and purpose.is_spell and helpers_on_offer(course, purpose.source):
        due, helpers = with_helpers(course, seat, purpose.source, due, most_mana(course, seat))
    spent: tuple[Mana, ...] = ()
    if due.needs:
        plans = (course.branch or Branch()).once(
            lambda: Supply(course, seat, helpers, minds_spent).plans(purpose, due.needs)
        )
        if not plans:
            raise DeadEnd(f"{course.game.players[seat].name} can't pay {owed}", "601.2h")
        choice = Choice(seat, f"the mana for {purpose.source.name}", "601.2g")
        spent = _follow(course, seat, course.choose(choice, plans, lambda plan: plan.words))
    pay_life(course, seat, purpose.source, due.life)
    use_helpers(course, helpers)
    return spent


def pay_while_resolving(course: Course, scope: Scope[LayeredState], symbols: str) -> None:
    """CR 605.3a, 608.2g: a cost that is neither a spell's nor an ability's."""
    seat, name = next(iter(scope.you)), scope.source.name
    nothing = GameObject(name, name, CopiableValues(), {seat: True}, {seat: True}, "nowhere")
    pay_mana(course, seat, Purpose(nothing, None, symbols, ("any other cost",)), course.value(scope.x or 0))


def most_mana(course: Course, seat: int) -> int:
    """No payment can come to more mana than this."""

    def work() -> int:
        supply = Supply(course, seat, (), False)
        best: dict[object, int] = {None: 0}
        level = [Chain((), supply.view, None)] if supply.tangled else []
        while level:
            if len(level[0].options) > _MOST_IN_A_ROW:
                raise LimitError("there may be no end to the mana, so X must be stated")
            following = {}
            for chain in level:
                for option, state in supply.moves(chain):
                    cost, made = sum(option.due.needs.values()), best[chain.state]
                    if cost <= supply.most + made and made + len(option.mana) - cost > best.get(state, -1000):
                        best[state] = made + len(option.mana) - cost
                        following[state] = Chain((*chain.options, option), option.ways[0].view, state)
            level = list(following.values())
        return supply.most + max(best.values())

    return (course.branch or Branch()).once(work)


def _follow(course: Course, seat: int, plan: Plan) -> tuple[Mana, ...]:
    things = [*course.game.permanents, *course.game.cards]
    so_far = list(course.game.players[seat].pool)

    def spend(places: tuple[int, ...]) -> None:
        if gone := {id(so_far[place]) for place in places}:
            pool = course.game.players[seat].pool
            course.change_player(seat, pool=tuple(mana for mana in pool if id(mana) not in gone))

    for step in plan.steps:
        numbered = activated_abilities(course.view, things[step.source])[step.place]
        most = len(course.game.players[seat].pool)
        replay(
            course, step.pins, partial(activate, course, seat, numbered, most, partial(spend, step.spends))
        )
        earlier = set(map(id, so_far))
        so_far += (mana for mana in course.game.players[seat].pool if id(mana) not in earlier)
    spend(plan.spends)
    return tuple(so_far[place] for place in plan.spends)
