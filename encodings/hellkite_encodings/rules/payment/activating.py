"""Whether one use can be made in a game. A plan and its replay both ask this."""

from collections.abc import Iterator
from dataclasses import replace

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import mentions
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.logic.terms import Bool, Int, conj, eq, every, implies, le, lt, mul, neg, some, total
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.payment.ledger import any_of
from hellkite_encodings.rules.payment.mana_sources import Means, is_helped_by, key_of
from hellkite_encodings.rules.payment.price import scaled
from hellkite_encodings.rules.payment.timeline import counter_moves, paid_by_player
from hellkite_encodings.rules.payment.uses import Use
from hellkite_encodings.rules.resolution.activation import (
    Numbered,
    activated_abilities,
    obstacles,
    summoning_sick,
    unhindered,
)
from hellkite_encodings.rules.resolution.costs import Obstacle, life_bans, may_pay_with, unpayable
from hellkite_encodings.rules.state.ability_kinds import is_mana_ability


def ability_in(view: LayeredState, means: Means) -> Numbered | None:
    abilities = activated_abilities(view, means.source)
    return next((each for each in abilities if key_of(each.found.held) == means.key), None)


def hindrances(view: LayeredState, means: Means, asked: bool = False) -> list[Obstacle]:
    """For what is `asked` about, only its costs count, and not its timing or its targets."""
    ability = means.purpose.ability
    if ability is None:
        return list(unpayable(Scope(view, means.source), means.costs))
    numbered = ability_in(view, means)
    if numbered is None:
        return [Obstacle(True, "it does not have that ability now", "602.2")]
    if means.purpose.symbols:
        view.notes.read("ability cost", means.source)
    if not asked:
        return obstacles(numbered)
    found = numbered.found
    if mentions(means.costs, Unread, k.PlayedCost) or mentions(ability.restrictions, Unread):
        view.notes.doubt(found.held)
    return [*unpayable(found.scope, means.costs), *summoning_sick(found)]


def _takes(scope: Scope[LayeredState], use: Use) -> Iterator[Bool]:
    """CR 118.3: each object is one that the cost can take, and there are as many as it asks for."""
    for take, picks in zip(use.means.takes, use.picks, strict=True):
        offered = not take.helps or is_helped_by(scope, take.helps)
        for thing, number in picks.items():
            fits = conj(offered, scope.fits(take.cost.what, thing), may_pay_with(scope, take.cost, thing))
            yield fits if take.sure else implies(any_of(number), fits)
        if take.worth:
            worths = (scaled(scope.view.stat(t, "mana value"), number) for t, number in picks.items())
            yield le(take.worth, total(worths))


def counted(scope: Scope[LayeredState], use: Use) -> Iterator[Bool]:
    """It holds whether or not the use is made, so that the solver can reckon with it."""
    for take, picks in zip(use.means.takes, use.picks, strict=True):
        if not (take.sure or take.helps or take.worth):
            amount = take.cost.amount
            wanted = use.x if amount is None else scaled(scope.number(amount), use.times)
            yield eq(total(picks.values()), wanted)


def can_be_made(
    begun: LayeredState, view: LayeredState, seat: int, use: Use, life: Int, asked: bool = False
) -> Bool:
    """CR 602.2, 119.4: it may be `begun`, and then paid for. `life` is what its Phyrexian symbols take."""
    means, person = use.means, view.game.players[seat]
    if (able := unhindered(hindrances(begun, means, asked))) is False:
        return False
    scope = Scope(view, means.source)
    ability = means.purpose.ability
    life = total([life, paid_by_player(view, use, "life")])
    least = (
        le(cost.least, use.x) for cost in means.costs if isinstance(cost, k.RemoveCounters) and cost.least
    )
    counters = (
        conj(view.present(thing), le(mul(-1, change), view.game.status(thing).counters.get(kind, 0)))
        for thing, kind, change in counter_moves(view, replace(use, times=1))
    )
    holders = [cost.holder for cost in means.costs if isinstance(cost, k.RemoveCounters | k.AddCounters)]
    return conj(
        able,
        means.offered,
        not (ability and is_mana_ability(ability)) or begun.controller(means.source).get(seat, False),
        every(_takes(scope, use)),
        every(least),
        every(counters),
        every(scope.fits(holder, marks.thing) for holder, marks in zip(holders, means.marks, strict=False)),
        neg(conj(lt(0, life), lt(person.life, life))),
        life == 0 or implies(lt(0, life), neg(some(life_bans(begun, {seat: True}, means.source).values()))),
        le(paid_by_player(view, use, "energy"), person.counters.get("energy", 0)),
    )
