"""The step function: from one moment at which a player could get priority to the next."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from hellkite_encodings.board.script import Action, Script
from hellkite_encodings.logic.branching import Branch, DeadEnd, branches
from hellkite_encodings.logic.terms import Bool
from hellkite_encodings.rules.combat.declarations import Wanted
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.history import NOTHING_ELSE
from hellkite_encodings.rules.resolution import state_based
from hellkite_encodings.rules.resolution.designations import take_up_designations
from hellkite_encodings.rules.resolution.lasting import lock_in_listed_effects
from hellkite_encodings.rules.resolution.stack import resolve_top
from hellkite_encodings.rules.state.clock import COMBAT_STEPS, STEP_ORDER
from hellkite_encodings.rules.state.game import Game
from hellkite_encodings.rules.state.objects import altered
from hellkite_encodings.rules.turn import structure
from hellkite_encodings.rules.turn.actions import take
from hellkite_encodings.rules.turn.allowances import skips
from hellkite_encodings.rules.turn.followed import doubt_libraries, doubt_what_is_not_followed
from hellkite_encodings.rules.turn.listed_exiles import await_returns
from hellkite_encodings.rules.turn.naming import fits
from hellkite_encodings.rules.turn.priority import before_priority

_RULES = {"cast": "601.2", "activate": "602.2", "land": "305.1", "special": "116.2"}
_DECLARED_IN = {"attack": "declare attackers", "block": "declare blockers"}


class Progress(NamedTuple):
    """How far the script has got."""

    done: int = 0  # Actions.
    resolved: int = 0  # Objects, toward a `resolve` action.
    since: int = 1  # The turn in which the last action was taken.
    begun: bool = False


def step(script: Script, course: Course, progress: Progress) -> Progress | None:
    """Takes an action, resolves an object or begins a step. Returns None where play stops."""
    checked = None if course.game.clock.step == "untap" else course.game
    action = script.actions[progress.done] if progress.done < len(script.actions) else None
    if not progress.begun:
        checked, progress = None, _begin(script, course, progress)
    elif (
        action
        and action.verb not in _DECLARED_IN
        and _is_due(course.game, action)
        and _may_act(course.game, action)
    ):
        progress = _act(script, course, progress, action)
    elif course.game.stack:
        resolve_top(course)
    elif action is None and _is_over(script, course.game):
        structure.end_step(course)
        before_priority(course, checked)
        return progress if course.game.stack and course.game.goes_on else None
    else:
        progress = _next_step(script, course, progress)
    if (
        course.game.clock.step != "untap"
        and before_priority(course, checked)
        and not course.game.clock.priority
    ):
        course.change_game(clock=altered(course.game.clock, priority=True))  # CR 514.3a
    doubt_what_is_not_followed(course)
    return progress if course.game.goes_on is True else None


def _begin(script: Script, course: Course, progress: Progress) -> Progress:
    game = course.game
    course.met += (*game.permanents, *game.effects, *game.cards)
    doubt_libraries(course)
    course.pins = (*script.choose, *(script.actions[0].choose if script.actions else ()))
    lock_in_listed_effects(course)
    await_returns(course)
    take_up_designations(course)
    course.note(bool(game.watched) and game.clock.step != "untap", NOTHING_ELSE)
    if game.clock.step == "untap":
        state_based.perform(course)
        course.change_game(clock=altered(course.game.clock, priority=False))
        structure.begin_turn(course, [game.active])
        if not skips(course, game.active, "untap"):
            structure.begin_step(course)
    return progress._replace(begun=True)


def _step_of(action: Action) -> str | None:
    return action.step or _DECLARED_IN.get(action.verb)


def _is_due(game: Game, action: Action) -> bool:
    """An action for a later turn that names no step waits for that turn's main phase."""
    if action.turn is not None and game.clock.number != action.turn:
        return game.clock.number > action.turn
    wanted = _step_of(action)
    if wanted is None:
        return action.turn in (None, 1) or game.clock.step not in STEP_ORDER[:3]
    return game.clock.step == wanted or (action.turn is not None and wanted not in game.clock.ahead)


def _may_act(game: Game, action: Action) -> bool:
    """One that names no moment waits for the first in which there is priority."""
    if not game.clock.priority and action.step is None:
        return False
    return not game.stack or action.respond or action.verb == "resolve"


def _is_over(script: Script, game: Game) -> bool:
    clock = game.clock
    if script.until_step is None:
        return clock.step not in ("untap", *COMBAT_STEPS[:-1])
    if script.until_turn is not None and clock.number != script.until_turn:
        return clock.number > script.until_turn
    return clock.step == script.until_step or (
        script.until_turn is not None and script.until_step not in clock.ahead
    )


def _taken(script: Script, course: Course, progress: Progress, number: int = 1) -> Progress:
    done = progress.done + number
    course.pins += tuple(
        pin for action in script.actions[progress.done + 1 : done + 1] for pin in action.choose
    )
    return Progress(done, 0, course.game.clock.number, True)


def _missed(game: Game, action: Action) -> DeadEnd | None:
    """CR 117.3a, 500.11: why its moment does not come."""
    clock, wanted = game.clock, _step_of(action)
    if action.turn not in (None, clock.number) or wanted not in (None, clock.step):
        return DeadEnd("its moment has already passed", "500.1")
    if not clock.priority:
        return DeadEnd(f"no player gets priority in that {clock.step} step", "117.3a")
    return None if action.by in game.seats else DeadEnd("that player has left the game", "800.4a")


def _act(script: Script, course: Course, progress: Progress, action: Action) -> Progress:
    if not progress.resolved:
        course.prefer(action.prefer)
    if action.verb == "resolve":
        return _wait(script, course, progress, action)
    try:
        if missed := _missed(course.game, action):
            raise missed
        if action.if_able and not _can(course, script, action):
            raise DeadEnd("it is not legal", "733.1")
    except DeadEnd as end:
        return _skip(script, course, progress, action, end)
    course.note(True, action.told(course.game.players[action.by].name), _RULES.get(action.verb, ""))
    try:
        take(course, script, action)
    except DeadEnd as end:
        raise DeadEnd(end.reason and f"{action.words}: {end.reason}", end.rule) from None
    return _taken(script, course, progress)


def _can(course: Course, script: Script, action: Action) -> bool:
    """Whether there is a legal way to take it. An unknown that this hangs on gets a branch."""

    def attempt(branch: Branch) -> Bool:
        trial = Course(course.view, course.inquiry, branch, course.guard)
        take(trial, script, action)
        return trial.guard

    return any(guard is course.guard or course.decide(guard) for guard in branches(attempt))


def _skip(script: Script, course: Course, progress: Progress, action: Action, why: DeadEnd) -> Progress:
    if not action.if_able:
        raise DeadEnd(f"{action.words}: {why.reason}", why.rule)
    course.note(True, f"{action.words} is skipped, as {why.reason}", why.rule)
    return _taken(script, course, progress)


def _wait(script: Script, course: Course, progress: Progress, action: Action) -> Progress:
    """A `resolve` action. It gives up after a round of turns in which too little was put on the stack."""
    if progress.resolved >= action.count:
        return _taken(script, course, progress)
    if course.game.stack:
        resolve_top(course, only_one=True)
        return progress._replace(resolved=progress.resolved + 1)
    if course.game.clock.number > max(progress.since, action.turn or 1) + len(course.game.players):
        return _skip(script, course, progress, action, DeadEnd("nothing more is put on the stack", "405.5"))
    return _next_step(script, course, progress)


def _next_step(script: Script, course: Course, progress: Progress) -> Progress:
    """CR 500.2, 500.11."""
    structure.end_step(course)
    turn, happens = course.game.clock.number, structure.advance(course)
    game = course.game
    if game.clock.number != turn:
        course.note(True, f"turn {game.clock.number} begins, for {game.players[game.active].name}", "500.1")
    declared: list[Action] = []
    for action in script.actions[progress.done :]:
        if action.verb not in _DECLARED_IN or not _is_due(game, action):
            break
        if (missed := _missed(game, action)) and not declared:
            progress = _skip(script, course, progress, action, missed)
        elif missed or _DECLARED_IN[action.verb] != game.clock.step:
            break
        else:
            declared.append(action)
    if declared:
        course.prefer([answer for action in declared for answer in action.prefer])
        progress = _taken(script, course, progress, len(declared))
    if happens:
        structure.begin_step(course, _wanted(course, declared, script.free_mana))
    return progress


def _wanted(course: Course, actions: Sequence[Action], free: bool) -> list[Wanted]:
    view = course.view
    return [
        Wanted(
            a.words,
            a.by,
            partial(fits, view, a.card),
            partial(fits, view, a.at) if a.at else bool,
            a.if_able,
            free,
        )
        for a in actions
        if a.card
    ]
