"""What keeps a player from drawing a card, or happens in its place (CR 121.2b, 121.6, 702.52)."""

from collections.abc import Iterator

from hellkite_encodings.abilities.filters import This
from hellkite_encodings.abilities.kinds import Keyword
from hellkite_encodings.abilities.standing import CantDraw, DrawReplacement
from hellkite_encodings.abilities.zones import Mill, Put
from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.terms import conj
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.layers.in_force import InForce, abilities_of, on_player
from hellkite_encodings.rules.state.objects import altered


def _dredgers(course: Course, seat: int) -> Iterator[InForce[DrawReplacement]]:
    """CR 702.52a, 702.52b."""
    game, library = course.game, course.game.players[seat].library
    for card in game.holders(Keyword, "cards"):
        for found in abilities_of(course.view, card, Keyword) if card.zone == "graveyard" else ():
            if found.ability.name == "dredge" and seat in card.owner and course.decide(found.guard):
                number = int(found.ability.detail)
                if not library.is_known or len(library.cards) >= number:
                    instead = DrawReplacement("you", (Mill(number), Put(This(), "hand")), optional=True)
                    yield InForce(instead, found.held, found.scope, True)


def is_drawn(course: Course, seat: int, by_the_turn: bool) -> bool:
    """Whether the player does draw the next card. If something replaces that, it has now been done.

    CR 614.5: an effect does not apply to the draws that it leads to.
    """
    view, follow = course.view, course.inquiry.follow
    if follow is None:
        return True
    for ban in on_player(view, CantDraw, seat):
        if course.decide(
            conj(ban.guard, altered(ban.scope, controller={seat: True}).holds(ban.ability.when))
        ):
            course.note(True, f"{ban.source.name} keeps {course.name(Seat(seat))} from drawing", "121.2b")
            return False
    every = [*on_player(view, DrawReplacement, seat), *_dredgers(course, seat)]
    left = [
        found
        for found in every
        if (found.source, found.held) not in course.replacing
        and not (found.ability.but_first and by_the_turn)
        if course.decide(conj(found.guard, found.scope.holds(found.ability.when)))
    ]
    if not left:
        return True
    if course.game.clock.step == "draw" and course.game.active == seat and len(every) > 1:
        for found in (
            each for each in left if each.ability.but_first
        ):  # The turn's own may not have been drawn.
            course.doubt(found.held)
    kinds = {(course.like(found.source), found.ability): found for found in left}
    options = [*kinds.values(), *[None] * all(found.ability.optional for found in left)]
    choice = Choice(seat, "what replaces the draw", "616.1")
    picked = course.choose(choice, options, lambda found: found.source.name if found else "nothing")
    if picked is None:
        return True
    course.note(True, f"{picked.source.name} replaces a draw of {course.name(Seat(seat))}", "121.6")
    if picked.ability.once:
        course.end_effect(picked.source)
    course.replacing.append((picked.source, picked.held))
    follow(course, altered(picked.scope, that_player={seat: True}), picked.ability.instead)
    course.replacing.pop()
    return False
