"""Players losing the game, and leaving it (CR 104.3, 800.4)."""

from hellkite_encodings.abilities.continuous import GainControl
from hellkite_encodings.logic.terms import conj, neg
from hellkite_encodings.rules.events import zones
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.happenings import Performed, ZoneChange
from hellkite_encodings.rules.state.objects import Library, Players, altered
from hellkite_encodings.rules.state.stack import all_on, without


def lose_game(course: Course, losers: Players) -> None:
    """They lose together. If the game goes on, they leave it."""
    for seat, loses in losers.items():
        course.change_player(seat, playing=conj(course.game.players[seat].playing, neg(loses)))
    goes_on = course.game.goes_on
    for seat, loses in losers.items() if goes_on is not False else ():
        if course.settles:
            _leave(course, seat)
            continue
        status = course.game.status
        theirs = ((t, conj(goes_on, loses, t.owner.get(seat, False))) for t in course.game.permanents)
        course.change_all(
            {
                t: altered(status(t), present=conj(status(t).present, neg(g)))
                for t, g in theirs
                if g is not False
            }
        )


def _leave(course: Course, seat: int) -> None:
    """CR 800.4a: what they own goes, control effects of theirs end, and what they still control is exiled."""
    before, game = course.view, course.game
    owned = [t for t in (*game.permanents, *game.cards, *game.in_zone("stack")) if seat in t.owner]
    zones.leave(course, [(thing, None) for thing in owned])
    course.change_player(seat, library=Library(), pool=())
    left = (thing for thing in owned if thing.zone == "battlefield" and before.present(thing) is True)
    gone = [ZoneChange(thing, None, "nowhere") for thing in left]  # CR 603.6c
    course.happen([*gone, Performed(seat, "lose the game")], before)
    for effect in game.effects:
        if seat in effect.controller and GainControl in game.traits(effect).forms:
            course.end_effect(effect)
    for item in [item for item in all_on(course.game.stack) if item.seat == seat and not item.is_spell]:
        course.change_game(stack=without(course.game.stack, item))
    things = (*course.game.permanents, *course.game.in_zone("stack"))
    controlled = course.settled({thing: course.view.controller(thing).get(seat, False) for thing in things})
    zones.move(course, controlled, "exile", "800.4a")
