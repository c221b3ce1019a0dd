"""Whether an instruction can be followed in full (CR 118.3, 608.2d)."""

from collections.abc import Sequence

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Effect, mentions
from hellkite_encodings.abilities.events import Move
from hellkite_encodings.abilities.filters import Moved, Seen, Selected
from hellkite_encodings.abilities.one_shots import (
    Attach,
    ExchangeControl,
    MoveCounters,
    TakeCounters,
    Tap,
    Untap,
)
from hellkite_encodings.abilities.prices import CantPay
from hellkite_encodings.abilities.quantities import CountersOn, X
from hellkite_encodings.abilities.repeating import ChooseX
from hellkite_encodings.abilities.standing import CantSearch
from hellkite_encodings.abilities.structure import PayCost
from hellkite_encodings.abilities.zones import Discard, Look, Mill, Put, Search, Select
from hellkite_encodings.logic.guarded import overlap
from hellkite_encodings.logic.terms import Bool, conj, count, disj, eq, every, le, mul, neg, some
from hellkite_encodings.rules.evaluate.filters import pointed_at
from hellkite_encodings.rules.layers.in_force import everywhere, on_player
from hellkite_encodings.rules.resolution.instructions import Resolution
from hellkite_encodings.rules.resolution.moving import is_shielded, movable


def can_do(step: Effect, run: Resolution) -> Bool:
    """CR 118.3, 608.2d. Whether mana can be paid is found by trying."""
    scope, game = run.scope, run.course.game
    match step:
        case Look(amount, whose, None):
            libraries = [game.players[seat].library for seat in run.players(whose)]
            return (
                every(not each.is_known or le(run.number(amount), len(each.cards)) for each in libraries)
                if run.is_cost
                else True
            )
        case Select(what, least):
            return le(run.number(least), count(run.objects(what).values()))
        case Move() | Put() | Discard():
            whole_group = pointed_at(scope, step.what) is None and not getattr(step, "one", False)
            return whole_group or some(movable(step, run).values())
        case PayCost(k.Pay(what, amount), who, times) if amount is not None:
            players = (game.players[seat] for seat in run.players(who))
            due = mul(run.number(amount), run.number(times))
            has = (player.life if what == "life" else player.counters.get(what, 0) for player in players)
            bans = (
                conj(ban.guard, overlap(ban.scope.players(ban.ability.who), run.players(who)))
                for ban in everywhere(scope.view, CantPay)
                if what == "life" and ban.ability.ever and ban.ability.life
            )
            enough = every(le(due, each) for each in has)
            return disj(eq(due, 0), conj(enough, neg(some(bans))))  # CR 119.4b, 119.8
        case TakeCounters(of, kind, amount) if amount is not None and kind:
            on = (game.status(thing).counters.get(kind, 0) for thing in run.objects(of))
            return some(le(run.number(amount), each) for each in on)
        case MoveCounters(of, onto, kind, amount, False) if amount is not None:
            enough = le(run.number(amount), scope.number(CountersOn(of, kind)))
            return conj(enough, onto is None or some(run.permanents(onto).values()))
        case ExchangeControl(one, other):  # CR 701.12a
            return eq(2, count({**run.permanents(one), **(run.permanents(other) if other else {})}.values()))
        case Attach(what, host):
            return conj(
                some(run.permanents(what).values()), host is None or some(run.permanents(host).values())
            )
        case Mill(amount, who):  # CR 701.17b
            libraries = [game.players[seat].library for seat in run.players(who)]
            return every(not each.is_known or le(run.number(amount), len(each.cards)) for each in libraries)
        case Tap(what, number, False) | Untap(what, number, False):
            tapped = (game.status(thing).tapped for thing in run.permanents(what))
            able = count(map(neg, tapped) if isinstance(step, Tap) else tapped)
            return le(1 if number is None else run.number(number), able)
    return True


def can_do_all(steps: Sequence[Effect], run: Resolution, seat: int) -> Bool:
    """A step that speaks of what an earlier one picks out is taken to be possible."""
    checked: list[Bool] = []
    for index, step in enumerate(steps):
        picked = mentions(tuple(steps[:index]), Select, Search, Look, Put, Move, ChooseX)
        checked.append((picked and mentions(step, Selected, Seen, Moved, X)) or can_do(step, run))
        if isinstance(step, Discard) or (isinstance(step, Move) and step.to == "graveyard"):
            checked.append(
                neg(is_shielded(run, {seat: True}, "discard" if isinstance(step, Discard) else "sacrifice"))
            )
        if isinstance(step, Search) and not step.also:
            bans = on_player(run.course.view, CantSearch, seat)
            checked += (neg(ban.guard) for ban in bans if not ban.ability.own and not ban.ability.depth)
    return every(checked)
