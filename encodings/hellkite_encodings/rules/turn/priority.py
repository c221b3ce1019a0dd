"""What happens before a player gets priority (CR 117.5)."""

from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.resolution import state_based
from hellkite_encodings.rules.resolution.designations import keep_up_designations
from hellkite_encodings.rules.resolution.lasting import end_lapsed_effects
from hellkite_encodings.rules.resolution.orders import shapers_vary
from hellkite_encodings.rules.resolution.stack import stack_triggers
from hellkite_encodings.rules.state.game import Game


def before_priority(course: Course, checked: Game | None = None) -> bool:
    """State-based actions, and then triggers, until there are neither. Says whether there were any.

    `checked` is an earlier game in which no state-based action was due.
    """
    acted = False
    while course.game.goes_on is True:
        changed = checked is None or _may_differ(checked, course.game)
        if changed:
            state_based.notice_control(course)
        if course.game.effects:
            end_lapsed_effects(course)
        keep_up_designations(course)
        course.check_states()
        checked = course.game
        while state_based.perform(course, changed or _may_differ(checked, course.game)):
            acted, changed = True, False
            state_based.notice_control(course)
            end_lapsed_effects(course)
            checked = course.game if course.game.effects is checked.effects else checked
            if course.game.goes_on is not True:
                return True
        if not course.game.waiting:
            break
        stack_triggers(course)
        acted = True
    return acted


def _may_differ(old: Game, new: Game) -> bool:
    """Whether a permanent could be otherwise than it was."""
    if old is new:
        return False
    if (
        old.changed is not new.changed
        or old.permanents is not new.permanents
        or old.effects is not new.effects
    ):
        return True
    return shapers_vary(new)
