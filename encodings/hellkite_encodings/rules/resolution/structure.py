"""Instructions that hold others: for some players, at a price, or for later."""

from collections.abc import Sequence
from dataclasses import replace

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Effect
from hellkite_encodings.abilities.effects import If
from hellkite_encodings.abilities.events import ChangeLife, CreateTokens, Move
from hellkite_encodings.abilities.filters import AnyOf, HasType
from hellkite_encodings.abilities.one_shots import DealDamage
from hellkite_encodings.abilities.quantities import Both
from hellkite_encodings.abilities.structure import (
    Attempt,
    ForEach,
    ForPlayers,
    Later,
    PayCost,
    PickPlayer,
    PickSource,
    Whose,
)
from hellkite_encodings.abilities.sweeps import FollowUp
from hellkite_encodings.abilities.triggers import StateHolds
from hellkite_encodings.abilities.types import PERMANENT_TYPES
from hellkite_encodings.abilities.zones import Discard, Mill, Put
from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.guarded import gather
from hellkite_encodings.logic.terms import Int, conj, mul, total
from hellkite_encodings.rules.events.counters import remove_counters
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.events.life import pay_with_life
from hellkite_encodings.rules.resolution.instructions import Resolution, follow_owed, meaning
from hellkite_encodings.rules.resolution.lasting import leave_behind
from hellkite_encodings.rules.resolution.moving import move_together
from hellkite_encodings.rules.resolution.possible import can_do, can_do_all
from hellkite_encodings.rules.state.objects import AbilityInstance, Players, altered
from hellkite_encodings.rules.state.stack import StackObject, all_on

_PERMANENT = AnyOf(tuple(map(HasType, PERMANENT_TYPES)))


def _players(effect: ForPlayers, run: Resolution) -> Players:
    if not isinstance(effect.who, Whose):
        return run.players(effect.who)
    scope, game = run.scope, run.course.game
    theirs = gather(
        (seat, conj(fits, guard))
        for thing, fits in scope.objects(effect.who.of).items()
        for seat, guard in (thing.owner if effect.who.owner else scope.view.controller(thing)).items()
    )
    return run.course.settled(gather((seat, conj(run.when, theirs.get(seat, False))) for seat in game.seats))


@meaning.register
def _for_players(effect: ForPlayers, run: Resolution) -> None:
    runs = []
    for seat, guard in _players(effect, run).items():
        scope = altered(run.scope, that_player={seat: True})
        if (when := run.course.settle(conj(guard, scope.holds(effect.provided)))) is not False:
            runs.append(Resolution(run.course, scope, when))
    _in_step(runs, effect.effects)
    _gather(run, runs)


@meaning.register
def _for_each(effect: ForEach, run: Resolution) -> None:
    things = run.course.settled(run.scope.objects(effect.what)).items()
    runs = [Resolution(run.course, run.scope.about(thing), conj(run.when, guard)) for thing, guard in things]
    _in_step(runs, effect.effects)
    _gather(run, runs)


def _gather(run: Resolution, runs: Sequence[Resolution]) -> None:
    """Afterwards, the words mean what they did for any of them."""
    if any(each.scope.noted is not run.scope.noted for each in runs):
        run.bind(noted=total(each.scope.noted for each in runs))
    for name in ("moved", "selected", "passed", "seen"):
        found = (pair for each in runs for pair in getattr(each.scope, name).items())
        run.bind(**{name: gather(found)} if runs else {})


def _in_step(runs: Sequence[Resolution], effects: Sequence[Effect]) -> None:
    """CR 608.2e, 101.4: the players choose in turn, and then what they chose happens at once."""
    for effect in effects if runs else ():
        course = runs[0].course
        if len(runs) == 1 or not course.inquiry.matters((effect,)):
            runs[0].follow((effect,))
        elif isinstance(effect, Move | Put | Discard):
            move_together(effect, runs)
            follow_owed(course)
        elif isinstance(effect, If):
            holds = [run for run in runs if course.decide(run.scope.holds(effect.condition))]
            _in_step(holds, effect.then)
            _in_step([run for run in runs if run not in holds], effect.otherwise)
        elif isinstance(effect, Attempt):
            _attempt_together(effect, runs)
        elif isinstance(effect, ChangeLife | CreateTokens | DealDamage | Mill):
            with course.together():
                for run in runs:
                    run.follow((effect,))
        else:
            for run in runs:
                run.follow((effect,))


@meaning.register
def _attempt(effect: Attempt, run: Resolution) -> None:
    if effect.who not in ("any", "opponent"):
        _attempt_together(effect, [run])
        return
    own = replace(effect, who="that")
    runs = [
        Resolution(run.course, altered(run.scope, that_player={n: True}), g)
        for n, g in run.players(effect.who).items()
    ]
    doing = [each for each in runs if _sets_about(own, each)]
    _in_step(doing, effect.effects)
    run.follow(effect.then if doing else effect.otherwise)


def _pays_mana(effect: Attempt) -> bool:
    return any(isinstance(step, PayCost) and isinstance(step.cost, k.ManaCost) for step in effect.effects)


def _attempt_together(effect: Attempt, runs: Sequence[Resolution]) -> None:
    """CR 118.12: what counts is that the player set about it, and not what came of that."""
    if _pays_mana(effect) and not effect.optional:  # CR 118.3c: nobody has to activate a mana ability.
        effect = replace(effect, optional=True)
        for run in runs:
            if any(run.course.game.players[seat].pool for seat in run.players(effect.who)):
                run.doubt()
    doing = [run for run in runs if _sets_about(effect, run)]
    _in_step(doing if effect.optional else runs, effect.effects)
    _in_step(doing, effect.then)
    _in_step([run for run in runs if run not in doing], effect.otherwise)


def _sets_about(effect: Attempt, run: Resolution) -> bool:
    course, seat = run.course, next(iter(run.players(effect.who)), None)
    if seat is None or not course.decide(can_do_all(effect.effects, run, seat)):
        return False
    rule = "118.12" if effect.then or effect.otherwise else "608.2d"
    return not effect.optional or course.decide(course.yes(run.choice("the option", rule, seat)))


@meaning.register
def _pay(effect: PayCost, run: Resolution) -> None:
    """CR 118.1, 119.4."""
    course, cost, times = run.course, effect.cost, run.course.value(run.number(effect.times))
    for seat in run.players(effect.who):
        if isinstance(cost, k.ManaCost) and course.inquiry.pay_mana:
            course.inquiry.pay_mana(course, altered(run.scope, controller={seat: True}), cost.symbols * times)
        elif isinstance(cost, k.ManaCost) and course.inquiry.topics is None:
            run.doubt()
        elif isinstance(cost, k.Pay) and cost.amount is not None and course.decide(can_do(effect, run)):
            due: Int = mul(run.number(cost.amount), times)
            if cost.what == "life":
                pay_with_life(course, seat, due)
            else:
                remove_counters(course, Seat(seat), {cost.what: due})


@meaning.register
def _pick_player(effect: PickPlayer, run: Resolution) -> None:
    choice = Choice(None, *run.choice("the player")[1:]) if effect.at_random else run.choice("the player")
    among = run.players(effect.among).items()
    fitting = gather(
        (n, conj(g, altered(run.scope, that_player={n: True}).holds(effect.provided))) for n, g in among
    )
    picked = run.course.pick(choice, fitting, lambda seat: run.course.name(Seat(seat)))
    sure = [seat for seat, guard in picked.items() if guard is True]
    names = {"player": run.course.name(Seat(sure[0]))} if sure else {}
    run.bind(that_player=picked, choices={**run.scope.choices, **names})


@meaning.register
def _pick_source(effect: PickSource, run: Resolution) -> None:
    """CR 609.7a: a permanent, a spell, or the source of something on the stack."""
    course, game = run.course, run.course.game
    here = ((thing, course.view.present(thing)) for thing in game.permanents)
    things = gather((*here, *((item.source, True) for item in all_on(game.stack))))
    options = gather(
        (thing, conj(guard, run.scope.fits(effect.what, thing))) for thing, guard in things.items()
    )
    picked = course.pick_some(run.choice("the source", "609.7a"), options, 1, 1, course.name, course.like)
    if any(thing.zone == "stack" and course.decide(run.scope.fits(_PERMANENT, thing)) for thing in picked):
        run.doubt()  # The permanent that it becomes would be covered too.
    run.bind(selected=picked)


@meaning.register
def _later(effect: Later, run: Resolution) -> None:
    """CR 603.7, 603.12."""
    if effect.trigger:
        ability = k.Triggered(effect.trigger, effect.effects)
        leave_behind(run, (ability,), "end of turn" if effect.this_turn else "the game ends", once=True)
    elif run.course.decide(run.when):
        scope = run.scope
        assert scope.held, "only an ability has instructions"
        held = AbilityInstance(
            k.Triggered(StateHolds(Both(())), effect.effects), scope.held.card, scope.held.text
        )
        item = StackObject(scope.source, altered(scope.bound, held=held, aimed={}, controller=scope.you))
        run.course.change_game(waiting=(*run.course.game.waiting, item))


@meaning.register
def _follow_up(effect: FollowUp, run: Resolution) -> None:
    if effect.for_each is None:
        run.follow(effect.effects)
        return
    scope, course = run.scope, run.course
    things = course.settled(scope.objects(effect.for_each))
    runs = [
        Resolution(course, altered(scope, that=thing, controller={seat: True}), conj(run.when, guard, theirs))
        for seat in course.game.seats
        for thing, guard in things.items()
        if (theirs := course.settle(scope.view.controller(thing).get(seat, False))) is not False
    ]
    _in_step(runs, effect.effects)
