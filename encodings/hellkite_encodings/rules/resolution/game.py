"""Instructions about the stack, the turns, and who wins."""

from collections.abc import Mapping
from dataclasses import replace

from hellkite_encodings.abilities import game as g
from hellkite_encodings.abilities.base import Line
from hellkite_encodings.abilities.combat import CantLose
from hellkite_encodings.abilities.standing import CantWin
from hellkite_encodings.abilities.targets import aims
from hellkite_encodings.logic.guarded import gather, known
from hellkite_encodings.logic.terms import Int, conj, ite, lt, maximum, neg, some, sub
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events import zones
from hellkite_encodings.rules.events.decisions import Choice, seat_of
from hellkite_encodings.rules.events.happenings import Announced
from hellkite_encodings.rules.events.leaving import lose_game
from hellkite_encodings.rules.events.life import gain_life, life_bans, lose_life
from hellkite_encodings.rules.events.new_objects import NOT_CAST
from hellkite_encodings.rules.events.targets import can_be_countered
from hellkite_encodings.rules.layers.in_force import everywhere, on_player
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution.announcing import candidates
from hellkite_encodings.rules.resolution.instructions import Resolution, meaning
from hellkite_encodings.rules.state.clock import COMBAT_STEPS
from hellkite_encodings.rules.state.objects import (
    CopiableValues,
    GameObject,
    Status,
    altered,
    hold,
)
from hellkite_encodings.rules.state.stack import Part, StackObject, all_on, as_object, without

NOTHING_SPENT = {key: value for key, value in NOT_CAST.items() if "cast" in key or "spent" in key}


@meaning.register
def _counter(effect: g.CounterSpell, run: Resolution) -> None:
    """CR 701.6a."""
    course, things = run.course, run.objects(effect.what)
    for item in filter(None, (_on_the_stack(run, thing) for thing in things if thing.zone == "ability")):
        course.note(True, f"{item.label} is countered", "701.6a")
        left = course.value(item.times) - 1
        course.change_game(stack=without(course.game.stack, item, *[altered(item, times=left)] * (left > 0)))
    spells = {thing: guard for thing, guard in things.items() if thing.zone == "stack"}
    spells = gather((spell, conj(g, can_be_countered(course.view, spell))) for spell, g in spells.items())
    run.bind(moved=zones.move(course, spells, effect.to, "701.6a", "counter"))


def _on_the_stack(run: Resolution, ability: GameObject) -> StackObject | None:
    """Equal triggered abilities are one entry, which stands for any of them."""
    items = {as_object(item): item for item in all_on(run.course.game.stack) if not item.is_spell}
    twins = (
        i for t, i in items.items() if (t.traits.key, t.targets) == (ability.traits.key, ability.targets)
    )
    return items.get(ability) or (next(twins, None) if "triggered ability" in ability.status.flags else None)


@meaning.register
def _copy(effect: g.CopySpell, run: Resolution) -> None:
    """CR 707.10: a copy has all that was decided for the original, but was not cast."""
    course = run.course
    items = {as_object(item): item for item in all_on(course.game.stack)}
    for spell in course.settled(run.scope.objects(effect.what)):
        if spell not in items:  # What was decided for it went with it.
            run.doubt()
            continue
        for seat in run.players(effect.who):
            copies = [
                _copy_of(run, items[spell], seat, effect.new_targets)
                for _ in range(course.value(run.number(effect.amount)))
            ]
            if copies:
                course.change_game(stack=(*course.game.stack, tuple(copies)))
                course.happen(
                    [Announced(each, "copied" if each.is_spell else "put there") for each in copies]
                )


def _copy_of(run: Resolution, item: StackObject, seat: int, new_targets: bool) -> StackObject:
    course, theirs = run.course, {seat: True}
    if not item.is_spell:
        copy = altered(
            item, bound=altered(item.bound, controller=theirs), parts=tuple(map(altered, item.parts)), times=1
        )
        return _retargeted(run, copy) if new_targets else copy
    status = course.game.status(item.source)
    chosen = altered(status.chosen, values={**status.chosen.values, **NOTHING_SPENT})
    spell = altered(
        item.source, label=f"the copy of {item.source.name}", controller=theirs, owner=theirs, identity=None
    )
    spell.status = Status(flags=known(["copy"]), chosen=chosen)
    copy = altered(item, source=spell, bound=altered(item.bound, controller=theirs, cast=False))
    course.note(True, f"{item.source.name} is copied", "707.10")
    return _retargeted(run, copy) if new_targets else copy


def _retargeted(run: Resolution, item: StackObject) -> StackObject:
    scope = Scope(run.course.view, item.source, **vars(item.bound))
    return altered(item, parts=tuple(_aimed_anew(run, scope, part, item.seat) for part in item.parts))


def _aimed_anew(
    run: Resolution, scope: Scope[LayeredState], part: Part, seat: int, forced: bool = False
) -> Part:
    """CR 707.10c: each target may stay even if it is illegal, and their number does."""
    course, aimed = run.course, dict(part.aimed)
    choice = Choice(seat, f"the target of {scope.source.label}", "707.10c")
    for aim in aims(part.effects):
        old = aimed.get(aim.word, {})
        legal = candidates(altered(scope, aimed=aimed, held=part.held), aim)
        legal = {t: g for t, g in course.settled(legal).items() if t not in old}
        options = legal if forced and legal else {**legal, **old}
        new = course.pick_some(choice, options, len(old), len(old), course.name, course.like)
        if any(isinstance(word, tuple) for word in aimed) and new != old:
            run.doubt()  # Each has a share of something.
        aimed[aim.word] = new
    return altered(part, aimed=aimed)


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
    last = "end of combat" if clock.step in COMBAT_STEPS else "cleanup" if clock.step == "end" else "draw"
    rest = (
        clock.ahead.index(last) + 1
        if clock.step not in (last, "main", "second main") and last in clock.ahead
        else 0
    )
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
def _retarget(effect: g.Retarget, run: Resolution) -> None:
    """CR 115.7a, 115.7d: a new target must be legal for the spell's own controller."""
    course, things = run.course, run.objects(effect.what)
    for item in [item for item in all_on(course.game.stack) if as_object(item) in things]:
        scope, seat = Scope(course.view, item.source, **vars(item.bound)), seat_of(run.scope.you)
        assert seat is not None, "what resolves has a controller"
        if item.times != 1:
            run.doubt()
        parts = tuple(_aimed_anew(run, scope, part, seat, not effect.optional) for part in item.parts)
        new = altered(item, parts=parts)
        course.change_game(stack=without(course.game.stack, item, new))
        fresh = [
            {t: g for t, g in each.items() if t not in item.targets}
            for p in parts
            for each in p.aimed.values()
        ]
        news = tuple(altered(parts[0], aimed={"target": each}) for each in fresh if each)
        if news and not item.is_spell:
            run.doubt()
        course.happen([Announced(altered(new, parts=news), "aimed anew")] if news else [])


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
