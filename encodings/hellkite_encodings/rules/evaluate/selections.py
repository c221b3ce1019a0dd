"""Demands on objects that are chosen together, and rarer descriptions, amounts and conditions."""

from collections.abc import Hashable, Sequence
from functools import reduce
from itertools import combinations

from hellkite_encodings.abilities.base import Filter
from hellkite_encodings.abilities.designations import IsDaytime, Monarch
from hellkite_encodings.abilities.filters import AllOf, That
from hellkite_encodings.abilities.kinds import Activated, TapSymbol, Triggered
from hellkite_encodings.abilities.repeating import NotYetDone
from hellkite_encodings.abilities.selections import (
    AbilityOf,
    AttacksPlayer,
    CameThisTurn,
    CommanderCasts,
    CostsExactly,
    HasPrinted,
    Joint,
    Jointly,
    Linked,
    OneIf,
    OverPlayers,
    PaidWith,
    Searched,
    SpentFrom,
    Totalling,
)
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.guarded import overlap
from hellkite_encodings.logic.terms import (
    Bool,
    Int,
    conj,
    count,
    eq,
    every,
    ite,
    lt,
    maximum,
    minimum,
    neg,
    some,
    total,
)
from hellkite_encodings.rules.evaluate import rare
from hellkite_encodings.rules.evaluate.conditions import compare
from hellkite_encodings.rules.evaluate.context import Context
from hellkite_encodings.rules.evaluate.numbers import values_of
from hellkite_encodings.rules.evaluate.past import DAYTIME, MONARCH
from hellkite_encodings.rules.evaluate.players import defending
from hellkite_encodings.rules.evaluate.view import CharacteristicsView
from hellkite_encodings.rules.state.ability_kinds import is_mana_ability, is_mana_trigger
from hellkite_encodings.rules.state.objects import COMMANDER_CASTS, GameObject, altered

View = Context[CharacteristicsView]
LINKED, ARRIVED, SPENT, SEARCHED, DONE = "linked", "arrived", "spent from", "searched", "done"  # Keys.


def _only_in_play(scope: View) -> None:
    for held in [scope.held] if scope.held else scope.game.traits(scope.source).abilities:
        scope.game.notes.doubt(held, not scope.game.is_played)


def fit_together(scope: View, what: Filter, things: Sequence[GameObject]) -> Bool:
    """Whether they meet each demand that the description makes of them as a group."""

    def met(demand: Filter) -> Bool:
        if isinstance(demand, Totalling):
            whole = total(scope.view.stat(thing, demand.stat) for thing in things)
            return compare(whole, demand.comparison, scope.number(demand.than))
        if not isinstance(demand, Jointly) or len(things) < 2:
            return True
        values = [values_of(scope.view, thing, demand.trait) for thing in things]
        if demand.same:
            return some(every(each.get(value, False) for each in values) for value in values[0])
        return neg(some(overlap(*pair) for pair in combinations(values, 2)))

    return every(map(met, what.parts if isinstance(what, AllOf) else (what,)))


@rare.fits.register
def _joint(_: Joint, scope: View, thing: GameObject) -> Bool:
    return True


@rare.fits.register
def _linked(_: Linked, scope: View, thing: GameObject) -> Bool:
    """A board does not tell which of its permanents brought which."""
    source = next(iter(scope.source.origin), scope.source)
    for held in scope.game.traits(source).abilities if not source.is_new and not thing.is_new else ():
        scope.game.notes.doubt(held, Linked in held.forms and thing is not source)
    return (LINKED, source, thing) in scope.game.totals


@rare.fits.register
def _came_this_turn(came: CameThisTurn, scope: View, thing: GameObject) -> Bool:
    _only_in_play(scope)
    ways = (key[2:] for key in scope.game.this_turn if isinstance(key, tuple) and key[:2] == (ARRIVED, thing))
    return any(came.origin in ("", origin) and came.cause in ("", cause) for origin, cause in ways)


@rare.fits.register
def _has_printed(has: HasPrinted, scope: View, thing: GameObject) -> Bool:
    if has.what == "an Adventure":
        return bool(thing.card and any("Adventure" in face.type_line for face in thing.card.card.faces))
    if has.what == "X in its mana cost":
        return "{X}" in _mana_cost(scope, thing)
    found: list[Bool] = []
    for held, guard in scope.view.abilities(thing).items():
        if isinstance(ability := held.ability, Activated):
            found.append(
                conj(guard, is_mana_ability(ability) if "mana" in has.what else TapSymbol() in ability.costs)
            )
        elif isinstance(ability, Triggered) and "mana" in has.what:
            found.append(conj(guard, is_mana_trigger(ability)))
        if scope.held and Unread in held.forms:
            scope.game.notes.doubt(scope.held)
    return some(found)


def _mana_cost(scope: View, thing: GameObject) -> str:
    """That of a token, a copy or a face-down permanent is not kept."""
    if thing.card and thing.card.face.name in scope.game.traits(thing).names:
        return thing.card.face.mana_cost.upper()
    if scope.held and scope.game.traits(thing).names:
        scope.game.notes.doubt(scope.held)
    return ""


@rare.fits.register
def _costs_exactly(costs: CostsExactly, scope: View, thing: GameObject) -> Bool:
    return _mana_cost(scope, thing) == costs.symbols


@rare.fits.register
def _attacks_player(attacks: AttacksPlayer, scope: View, thing: GameObject) -> Bool:
    status = scope.game.status(thing)
    aimed = {
        at: g
        for at, g in status.attacking.items()
        if isinstance(at, Seat) or (attacks.walkers and not at.protector)
    }
    return conj(status.in_combat, overlap(defending(scope.view, aimed), scope.players(attacks.whom)))


@rare.fits.register
def _ability_of(of: AbilityOf, scope: View, thing: GameObject) -> Bool:
    return thing.zone == "ability" and some(scope.fits(of.source, source) for source in thing.origin)


@rare.value.register
def _over_players(over: OverPlayers, scope: View) -> Int:
    seats = scope.players(over.who).items()
    numbers = [(meant, altered(scope, controller={seat: True}).number(over.amount)) for seat, meant in seats]
    if over.how == "total":
        return total(ite(meant, number, 0) for meant, number in numbers)
    any_one: Int = 0
    for meant, number in numbers:
        any_one = ite(meant, number, any_one)
    better = maximum if over.how == "greatest" else minimum
    return reduce(better, (ite(meant, number, any_one) for meant, number in numbers), any_one)


@rare.value.register
def _one_if(one: OneIf, scope: View) -> Int:
    return count([scope.holds(one.condition)])


@rare.value.register
def _spent_from(spent: SpentFrom, scope: View) -> Int:
    """A key with no source says that the payment is not known."""
    _only_in_play(scope)
    game, things, numbers = scope.game, scope.objects(spent.spell), list[Int]()
    for key, number in game.this_turn.items():
        if (
            isinstance(key, tuple)
            and key[:1] == (SPENT,)
            and (key[1] in things or game.status(key[1]).became in things)
        ):
            if key[2] is None and scope.held:
                game.notes.doubt(scope.held)
            numbers.append(ite(key[2] is not None and scope.fits(spent.sources, key[2]), number, 0))
    return total(numbers)


@rare.value.register
def _commander_casts(_: CommanderCasts, scope: View) -> Int:
    game = scope.game
    things = (*game.permanents, *game.cards, *game.in_zone("stack"), *game.in_zone("library"))

    def casts(seat: int) -> Int:
        theirs = {t.identity for t in things if seat in t.owner and "commander" in t.status.flags}
        return total(
            [
                game.players[seat].commander_casts,
                *(game.totals.get((COMMANDER_CASTS, each), 0) for each in theirs),
            ]
        )

    return total(ite(you, casts(seat), 0) for seat, you in scope.you.items())


@rare.holds.register
def _searched(_: Searched, scope: View) -> Bool:
    return SEARCHED in scope.choices


def done_key(scope: View) -> Hashable:
    return (DONE, scope.source, scope.held and vars(scope.held.ability).get("effects"))


@rare.holds.register
def _not_yet_done(_: NotYetDone, scope: View) -> Bool:
    return eq(scope.game.this_turn.get(done_key(scope), 0), 0)


@rare.holds.register
def _monarch(monarch: Monarch, scope: View) -> Bool:
    _only_in_play(scope)
    crowns = (effect for effect in scope.game.effects if MONARCH in effect.status.flags)
    return some(overlap(crown.controller, scope.players(monarch.who)) for crown in crowns)


@rare.holds.register
def _daytime(now: IsDaytime, scope: View) -> Bool:
    _only_in_play(scope)
    return (DAYTIME, now.time) in scope.game.totals


@rare.fits.register
def _paid_with(paid: PaidWith, scope: View, thing: GameObject) -> Bool:
    return lt(0, scope.about(thing).number(SpentFrom(That(), paid.sources)))
