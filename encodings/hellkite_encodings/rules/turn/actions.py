"""What a player with priority does (CR 117.1)."""

from hellkite_encodings.board.script import Action, Script
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.turn import casting_now
from hellkite_encodings.rules.turn.activating import activate
from hellkite_encodings.rules.turn.casting import cast, suppose
from hellkite_encodings.rules.turn.lands import play_land
from hellkite_encodings.rules.turn.special_actions import take_special

__all__ = ["casting_now", "take"]


def take(course: Course, script: Script, action: Action) -> None:
    """Raises `DeadEnd`, with the reason and the rule, if it is illegal."""
    match action.verb:
        case "cast":
            cast(course, action, script.free_mana)
        case "activate":
            activate(course, action, script.free_mana)
        case "land":
            play_land(course, action)
        case "effect":
            suppose(course, action)
        case "special":
            take_special(course, action, script.free_mana)
