"""The cards that a board lists as exiled until a permanent leaves the battlefield (CR 610.3)."""

from typing import Literal

from hellkite_encodings.abilities.base import walk
from hellkite_encodings.abilities.filters import InZone, Moved, This
from hellkite_encodings.abilities.zones import Put, UntilSourceLeaves
from hellkite_encodings.logic.guarded import known
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.layers.in_force import scope_of
from hellkite_encodings.rules.resolution.instructions import Resolution
from hellkite_encodings.rules.resolution.lasting import leave_behind
from hellkite_encodings.rules.state.objects import altered

_OTHER_ZONES: tuple[Literal["hand", "graveyard"], ...] = ("hand", "graveyard")


def await_returns(course: Course) -> None:
    """Each goes back to the zone from which the permanent's text would have exiled it."""
    for thing in course.game.permanents:
        cards = course.game.status(thing).exiled
        for held in course.game.traits(thing).abilities if cards else ():
            puts = (part for part in walk(held.ability) if isinstance(part, Put) and part.until_source_leaves)
            if put := next(puts, None):
                named = [zone for zone in _OTHER_ZONES if InZone(zone) in walk(held.ability)]
                if len(named) + put.leaves > 1:
                    course.doubt(held)
                back = Put(Moved(), named[0] if named else "battlefield")
                run = Resolution(course, altered(scope_of(course.view, thing, held), moved=known(cards)))
                leave_behind(run, (UntilSourceLeaves(This(), back),), "the game ends")
                break
