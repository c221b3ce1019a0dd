"""Drawing cards (CR 121)."""

from hellkite_encodings.abilities.triggers import Performs
from hellkite_encodings.logic.guarded import Guarded
from hellkite_encodings.logic.limits import check_time
from hellkite_encodings.logic.terms import Bool
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.destruction import Fate
from hellkite_encodings.rules.events.drawing import is_drawn
from hellkite_encodings.rules.events.happenings import Performed
from hellkite_encodings.rules.events.zones import meet_fates, move, top
from hellkite_encodings.rules.state.objects import GameObject

_FIRST_DRAW = "drew in the draw step"


def draw(course: Course, seat: int, number: int, by_the_turn: bool = False) -> Guarded[GameObject]:
    """CR 121.1, 121.2, 121.4: one card at a time. Returns the cards that were drawn."""
    drawn: dict[GameObject, Bool] = {}
    if by_the_turn and course.view.holders(Performs):
        course.change_game(this_turn={**course.game.this_turn, (_FIRST_DRAW, course.game.clock.ahead): 0})
    for _ in range(number):
        check_time()
        if course.game.goes_on is False or not is_drawn(course, seat, by_the_turn):
            continue
        if not (cards := top(course, seat, 1)):
            course.change_player(seat, drew_from_nothing=True)
            break
        course.note(True, f"{course.game.players[seat].does('draw')} {cards[0].name}", "121.1")
        if "commander" in cards[0].status.flags:
            drawn |= move(course, {cards[0]: True}, "hand", "121.1", "draw")
        else:
            drawn |= meet_fates(course, {cards[0]: {Fate("hand"): True}}, "draw")
        if course.view.holders(Performs):
            _tell_of_draw(course, seat)
    return drawn


def _tell_of_draw(course: Course, seat: int) -> None:
    """Of each but the first that a player draws in their own draw step. In a board's, that has been drawn."""
    game, key = course.game, (_FIRST_DRAW, course.game.clock.ahead)
    if game.clock.step == "draw" and game.active == seat and game.this_turn.get(key, 1) == 0:
        course.change_game(this_turn={**game.this_turn, key: 1})
    else:
        course.happen([Performed(seat, "later draw")])
