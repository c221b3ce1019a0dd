"""When a player with priority may act (CR 117.1)."""

from hellkite_encodings.logic.terms import neg
from hellkite_encodings.rules.evaluate.keywords import has_keyword
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course


def has_sorcery_timing(course: Course, seat: int) -> bool:
    """CR 307.1."""
    game = course.game
    return seat == game.active and "main" in game.step and not game.stack


def check_split_second(course: Course) -> None:
    """CR 702.61a."""
    for spell in course.game.in_zone("stack"):
        has = has_keyword(Scope(course.view, spell), spell, "split second")
        course.require(neg(has), f"{spell.name} has split second", "702.61a")
