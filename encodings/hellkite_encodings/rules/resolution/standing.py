"""Instructions that bear on entering and on the untap step."""

from collections.abc import Sequence

from hellkite_encodings.abilities.base import Effect
from hellkite_encodings.abilities.standing import EnterWith, MissUntap
from hellkite_encodings.logic.terms import add, disj, ite
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution.instructions import Resolution, meaning
from hellkite_encodings.rules.resolution.paying import EXERTED


def follow(course: Course, scope: Scope[LayeredState], effects: Sequence[Effect]) -> None:
    """Follows the instructions of a replacement effect, in the middle of the event."""
    owed, course.owed = course.owed, []
    Resolution(course, scope).follow(effects)
    course.owed += owed


@meaning.register
def _enter_with(effect: EnterWith, run: Resolution) -> None:
    thing, course = run.scope.source, run.course
    status = course.game.status(thing)
    counters = dict(status.counters)
    for kind, amount in effect.counters:
        counters[kind] = add(counters.get(kind, 0), ite(run.when, run.number(amount), 0))
    course.change(thing, counters=counters, tapped=disj(status.tapped, effect.tapped and run.when))


@meaning.register
def _miss_untap(effect: MissUntap, run: Resolution) -> None:
    for thing in run.permanents(effect.what):
        run.course.set_flag(thing, EXERTED)
