"""Whether what would enter the battlefield does so, and under whose control (CR 614.12, 614.17, 616.1)."""

from hellkite_encodings.abilities.entering import BeforeEntering, CantEnter, EntersUnder, ExiledInstead
from hellkite_encodings.abilities.quantities import WasCast
from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.terms import conj, neg, some
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice, seat_of
from hellkite_encodings.rules.events.on_entering import applying
from hellkite_encodings.rules.layers.in_force import everywhere
from hellkite_encodings.rules.state.objects import GameObject

TURNED_AWAY = "turned away"  # A flag of what was to enter.


def is_barred(course: Course, card: GameObject | None) -> bool:
    """CR 614.17."""
    bans = everywhere(course.view, CantEnter)
    return card is not None and course.decide(
        some(conj(found.guard, found.scope.fits(found.ability.what, card)) for found in bans)
    )


def settle_control(course: Course, thing: GameObject) -> None:
    """CR 616.1b, 614.5: each effect applies once, and whoever would then control it picks the next."""
    used = set()
    while left := [f for f in applying(course, thing, EntersUnder) if (f.source, f.held) not in used]:
        choice = Choice(seat_of(thing.controller), f"what changes who gets {thing.name}", "616.1b")
        found = course.choose(choice, left, lambda each: each.source.name)
        used.add((found.source, found.held))
        choice = Choice(seat_of(found.scope.you), f"who gets {thing.name}", "616.1b")
        players = found.scope.players(found.ability.who)
        thing.controller = course.pick(choice, players, lambda n: course.name(Seat(n))) or thing.controller
        course.change_game(permanents=list(course.game.permanents))  # The layers have seen the old one.


def diverted_to(course: Course, thing: GameObject) -> str | None:
    """CR 614.1a: the zone that it goes to instead, if any."""
    exiles = [
        found
        for found in applying(course, thing, ExiledInstead)
        if not found.ability.uncast or not _was_cast(course, thing)
    ]
    for found in applying(course, thing, BeforeEntering):
        if exiles or not course.inquiry.follow:  # Either effect could be applied first.
            course.doubt(found.held)
        elif not course.game.flag(thing, TURNED_AWAY):
            course.inquiry.follow(course, found.scope, found.ability.effects)
    return "exile" if exiles else "graveyard" if course.game.flag(thing, TURNED_AWAY) else None


def _was_cast(course: Course, thing: GameObject) -> bool:
    cast = Scope(course.view, thing).holds(WasCast())
    return course.decide(conj(neg(course.game.flag(thing, "token")), cast))
