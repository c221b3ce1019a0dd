"""Instructions about the turns, life totals, and who wins."""

from collections.abc import Mapping
from dataclasses import replace

from hellkite_encodings.abilities import game as g
from hellkite_encodings.abilities.base import Line
from hellkite_encodings.abilities.combat import CantLose
from hellkite_encodings.abilities.standing import CantWin
from hellkite_encodings.logic.guarded import gather, known
from hellkite_encodings.logic.terms import Int, conj, ite, lt, maximum, neg, some, sub
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.events.leaving import lose_game
from hellkite_encodings.rules.events.life import gain_life, life_bans, lose_life
from hellkite_encodings.rules.layers.in_force import everywhere, on_player
from hellkite_encodings.rules.resolution.instructions import Resolution, meaning
from hellkite_encodings.rules.state.clock import COMBAT_STEPS, Clock
from hellkite_encodings.rules.state.objects import (
    CopiableValues,
    GameObject,
    Status,
    altered,
    hold,
)


@meaning.register
def _end_game(effect: g.EndGame, run: Resolution) -> None:
    """CR 104.2b, 104.3e."""
    course, players = run.course, run.players(effect.who)
    bans = [ban for ban in everywhere(course.view, CantLose) if not ban.ability.life_only]
    if effect.how == "lose":
        safe = gather(
            (seat, conj(b.guard, meant))
            for b in bans
            for seat, meant in b.scope.players(b.ability.who).items()
        )
        losers = gather((seat, conj(guard, neg(safe.get(seat, False)))) for seat, guard in players.items())
    else:
        barred = {seat: some(ban.guard for ban in on_player(course.view, CantWin, seat)) for seat in players}
        players = gather((seat, conj(guard, neg(barred[seat]))) for seat, guard in players.items())
        losers = gather(
            (seat, some(g for other, g in players.items() if other != seat)) for seat in course.game.seats
        )
    for seat, guard in (leaving := course.settled(losers)).items():
        course.note(
            guard,
            f"{course.game.players[seat].does('lose')} the game",
            "104.2b" if effect.how == "win" else "104.3e",
        )
    lose_game(course, leaving)


@meaning.register
def _set_life(effect: g.SetLife, run: Resolution) -> None:
    """CR 119.5."""
    players, wanted = run.course.game.players, run.scope.number(effect.amount)
    seats = run.players(effect.who).items()
    _shift_lives(run, {seat: ite(guard, sub(wanted, players[seat].life), 0) for seat, guard in seats})


@meaning.register
def _extra_turns(effect: g.ExtraTurns, run: Resolution) -> None:
    """CR 500.7: the one that was added last is taken first."""
    course, number = run.course, run.course.value(run.number(effect.amount))
    for seat in run.players(effect.who):
        clock = course.game.clock
        course.change_game(clock=replace(clock, extra_turns=(*[seat] * number, *clock.extra_turns)))


@meaning.register
def _extra_combat(effect: g.ExtraCombat, run: Resolution) -> None:
    """CR 500.8, 505.1a."""
    clock = run.course.game.clock
    if effect.after_main and clock.step not in ("main", "second main"):
        return
    rest = _rest_of_phase(clock)
    added = (*COMBAT_STEPS, *["second main"] * effect.then_main)
    run.course.change_game(clock=replace(clock, ahead=(*clock.ahead[:rest], *added, *clock.ahead[rest:])))


@meaning.register
def _emblem(effect: g.Emblem, run: Resolution) -> None:
    """CR 114.2, 114.4."""
    scope, held = run.scope, run.scope.held
    assert held, "only an ability has instructions"
    abilities = (
        altered(each, until="the game ends") for each in hold(held.card, Line(held.text, effect.abilities))
    )
    traits = CopiableValues(abilities=known(abilities))
    for seat, guard in run.players(effect.who).items():
        theirs, name = {seat: True}, f"the emblem of {scope.source.name}"
        emblem = GameObject(name, name, traits, theirs, theirs, "effect", Status(present=guard))
        emblem.origin = {emblem: True}
        run.course.add_effect(emblem)


@meaning.register
def _exchange_life(effect: g.ExchangeLife, run: Resolution) -> None:
    """CR 701.12a, 701.12c, 119.7: not at all if a player who can't gain life would."""
    course, seats = run.course, [*run.players("you"), *run.players(effect.other)]
    lives = [course.game.players[seat].life for seat in seats]
    changes = {seat: sub(new, old) for seat, old, new in zip(seats, lives, lives[::-1], strict=True)}
    barred = (conj(lt(0, n), some(life_bans(course.view, seat).values())) for seat, n in changes.items())
    if len(changes) == 2 and not course.decide(some(barred)):
        _shift_lives(run, changes)


def _shift_lives(run: Resolution, changes: Mapping[int, Int]) -> None:
    with run.course.together():
        for seat, change in changes.items():
            gain_life(run.course, seat, maximum(0, change))
            lose_life(run.course, seat, maximum(0, sub(0, change)))


@meaning.register
def _roll(effect: g.Roll, run: Resolution) -> None:
    """CR 706.1a."""
    choice = Choice(None, f"the roll for {run.scope.source.name}", "706.1a")
    run.bind(that_much=run.course.choose(choice, range(1, effect.sides + 1)))


@meaning.register
def _extra_steps(effect: g.ExtraSteps, run: Resolution) -> None:
    """CR 500.8 to 500.10a."""
    game, clock = run.course.game, run.course.game.clock
    if game.active in run.players(effect.who):
        rest = 0 if effect.after_step else _rest_of_phase(clock)
        run.course.change_game(
            clock=replace(clock, ahead=(*clock.ahead[:rest], *effect.steps, *clock.ahead[rest:]))
        )


def _rest_of_phase(clock: Clock) -> int:
    """How many of the steps ahead belong to this phase."""
    last = "end of combat" if clock.step in COMBAT_STEPS else "cleanup" if clock.step == "end" else "draw"
    return (
        clock.ahead.index(last) + 1
        if clock.step not in (last, "main", "second main") and last in clock.ahead
        else 0
    )
