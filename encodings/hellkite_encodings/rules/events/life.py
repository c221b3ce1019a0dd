"""Gaining and losing life (CR 119)."""

from functools import partial

from hellkite_encodings.abilities.events import LifeFloor, LifeReplacement, LossMultiplied, NoLifeGain
from hellkite_encodings.abilities.game import ExchangeLife
from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.guarded import Guarded, gather, select
from hellkite_encodings.logic.terms import Bool, Int, add, conj, ite, le, lt, maximum, mul, some, sub
from hellkite_encodings.rules.events.amounts import Formula, cases, formula
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Entry
from hellkite_encodings.rules.events.happenings import LifeGained, LifeLost, Performed
from hellkite_encodings.rules.layers.in_force import everywhere, on_player
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.replacement.orders import Orders, Replacement


def life_bans(view: LayeredState, seat: int) -> Guarded[str]:
    """CR 119.7: the cards that stop that player from gaining life."""
    bans = everywhere(view, NoLifeGain)
    return gather(
        (f.source.name, conj(f.scope.players(f.ability.who).get(seat, False), f.guard)) for f in bans
    )


def _results(change: Formula, amount: Int) -> Guarded[Int]:
    return {change(amount): True}


def gaining_life(view: LayeredState, seat: int, amount: Int) -> Orders[Int]:
    effects = []
    for found in everywhere(view, LifeReplacement):
        if (covers := found.scope.players(found.ability.who).get(seat, False)) is not False:
            change = formula(found.scope, found.ability.becomes)
            effects.append(
                Replacement.of(found, "119.10", covers, change.applies, partial(_results, change), change)
            )
    return Orders(cases(ite(some(life_bans(view, seat).values()), 0, amount)), effects, "life")


def _multipliers(view: LayeredState, seat: int) -> list[tuple[int, Bool]]:
    return [
        (f.ability.factor, conj(f.scope.players(f.ability.who).get(seat, False), f.guard))
        for f in everywhere(view, LossMultiplied)
    ]


def life_lost(view: LayeredState, seat: int, amount: Int) -> Int:
    """CR 614.1a. These effects only multiply, so their order does not matter."""
    for factor, applies in _multipliers(view, seat):
        amount = ite(applies, mul(factor, amount), amount)
    return amount


def floored(view: LayeredState, seat: int, life: Int) -> Int:
    """CR 120.4c: `life` is what all the results of damage would leave, and `view` the game before it."""
    before, kept = view.game.players[seat].life, life
    for found in everywhere(view, LifeFloor):
        least = found.ability.least
        applies = conj(found.scope.you.get(seat, False), le(least, before), lt(life, least), found.guard)
        # The player could order a multiplier after the floor.
        view.notes.doubt(found.held, conj(applies, some(guard for _, guard in _multipliers(view, seat))))
        kept = ite(applies, maximum(kept, least), kept)
    return kept


def gain_life(course: Course, seat: int, amount: Int) -> None:
    """CR 119.3."""
    if amount != 0:
        name, orders = course.game.players[seat].does("gain"), gaining_life(course.view, seat, amount)
        told = Entry(lt(0, amount), lambda model: f"{name} {model(gained)} life", ("119.3",))
        gained: Int = select(course.replaced(orders, Seat(seat), lambda n: f"{Model()(n)} life", told))
        shift_life(course, seat, gained, False)


def lose_life(course: Course, seat: int, amount: Int) -> None:
    """CR 119.3, 119.4."""
    if amount != 0:
        if course.following and isinstance(course.following[-1].effect, ExchangeLife):  # CR 119.8
            for found in on_player(course.view, LossMultiplied, seat):
                course.doubt(found.held, conj(found.ability.factor == 0, found.guard, lt(0, amount)))
        name, lost = course.game.players[seat].does("lose"), life_lost(course.view, seat, amount)
        course.note(lt(0, lost), lambda model: f"{name} {model(lost)} life", "119.3")
        shift_life(course, seat, sub(0, lost), True)


def shift_life(course: Course, seat: int, change: Int, loss: bool) -> None:
    """After all replacement effects."""
    if change != 0:
        course.change_player(seat, life=add(course.game.players[seat].life, change))
        course.happen([LifeLost(Seat(seat), sub(0, change)) if loss else LifeGained(Seat(seat), change)])


def pay_with_life(course: Course, seat: int, amount: Int) -> None:
    """CR 119.4."""
    with course.together():
        lose_life(course, seat, amount)
        course.happen([Performed(seat, "pay life", amount)] * (amount != 0))
