"""What follows a resolution that `destroys` asks about, and so is not part of its answer."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from hellkite_encodings.abilities.base import mentions
from hellkite_encodings.abilities.combat import Dies
from hellkite_encodings.abilities.continuous import ModifySize, SetSize
from hellkite_encodings.abilities.effects import Destroy, Lasting, bears_on, does
from hellkite_encodings.abilities.events import PutCounters
from hellkite_encodings.abilities.kinds import Triggered
from hellkite_encodings.abilities.one_shots import DealDamage, TakeCounters
from hellkite_encodings.logic.branching import Branch, branches
from hellkite_encodings.logic.terms import Bool, conj, lt
from hellkite_encodings.rules.events.course import Course, Inquiry
from hellkite_encodings.rules.events.happenings import Event, ZoneChange
from hellkite_encodings.rules.layers.in_force import InForce, everywhere
from hellkite_encodings.rules.resolution import state_based
from hellkite_encodings.rules.resolution.announcing import Paragraph, announce
from hellkite_encodings.rules.resolution.costs import Way
from hellkite_encodings.rules.resolution.destroying import TOPICS, Destroying
from hellkite_encodings.rules.resolution.stack import resolve
from hellkite_encodings.rules.state.objects import GameObject
from hellkite_encodings.rules.state.stack import StackObject

_MOST_TRIED = 50  # Lines of play, for each way to begin.

# An object, whether it is the source of a trigger or else what state-based actions remove, and when.
Sequel = tuple[GameObject, bool, Bool]


def _removes(found: InForce[Triggered]) -> bool:
    return does(found.ability.effects, Destroy) or bears_on(found.ability.effects, "removal")


def sequels(destroying: Destroying) -> Iterator[Sequel]:
    """CR 704.3, 603.3: what dies just afterwards, and what triggers that could remove more."""
    for start, paragraphs in destroying.starts:
        view, effects = start.scope.view, tuple(effects for _, effects in paragraphs)
        weakens = mentions(effects, DealDamage, Lasting, PutCounters, TakeCounters)
        props_up = any(
            thing.status.damage != 0 or (thing.traits.toughness == 0 and "Creature" in thing.traits.types)
            for thing in (view.game.permanents if view.holders(ModifySize) or view.holders(SetSize) else ())
        )
        if weakens or props_up or any(map(_removes, everywhere(view, Triggered, Dies))):
            for found in islice(branches(partial(_played_on, start, paragraphs)), _MOST_TRIED):
                yield from found


def _played_on(start: Way, paragraphs: Sequence[Paragraph], branch: Branch) -> list[Sequel]:
    left: list[ZoneChange] = []

    def notice(course: Course, events: Sequence[Event], fired: object) -> None:
        left.extend(
            event for event in events if isinstance(event, ZoneChange) and event.origin == "battlefield"
        )

    scope = start.scope
    course = Course(scope.view, Inquiry(TOPICS, None, _removes, notice), branch, start.guard)
    parts, legal = announce(course, scope, paragraphs)
    course.require(legal)
    resolve(course, StackObject(scope.source, scope.bound, parts))
    left.clear()
    state_based.perform(course)
    return [
        *((change.old, False, conj(course.guard, change.when)) for change in left if change.old),
        *((each.found.source, True, conj(course.guard, lt(0, each.times))) for each in course.firings),
    ]
