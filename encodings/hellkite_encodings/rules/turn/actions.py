"""What a player with priority does (CR 117.1)."""

from hellkite_encodings.board.script import Action, Script
from hellkite_encodings.errors import LimitError
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.turn.activating import activate
from hellkite_encodings.rules.turn.casting import cast, play_land, suppose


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
        case _:
            raise LimitError(f"{action.words} is not something that can be played yet")
