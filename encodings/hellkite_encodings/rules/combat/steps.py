"""The combat damage steps (CR 510)."""

from collections.abc import Sequence
from dataclasses import dataclass

from hellkite_encodings.abilities.combat import DealsDamage
from hellkite_encodings.logic.guarded import Guarded, gather
from hellkite_encodings.logic.terms import conj, disj, lt, neg, some
from hellkite_encodings.rules.combat.assignment import Assignment, fighting
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.dealing import Assigned, deal_damage, has
from hellkite_encodings.rules.events.happenings import Dealt
from hellkite_encodings.rules.events.triggers import Firing
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution.instructions import follow_owed
from hellkite_encodings.rules.state.objects import GameObject, altered

STRUCK_FIRST = "struck first"  # It had first strike or double strike as the first damage step began.


@dataclass(frozen=True, eq=False)
class DamageStep:
    view: LayeredState  # As it begins.
    assigned: Assigned
    dealt: Sequence[Dealt]
    firings: Sequence[Firing]  # From the damage.


def _fighters(view: LayeredState) -> Guarded[GameObject]:
    return gather((thing, fighting(view, thing)) for thing in view.game.permanents)


def first_strikers(course: Course) -> Guarded[GameObject]:
    """CR 510.4: if there are any, there are two damage steps."""
    view = course.view
    early = (
        (thing, conj(guard, disj(has(view, thing, "first strike"), has(view, thing, "double strike"))))
        for thing, guard in _fighters(view).items()
    )
    return course.settled(gather(early))


def first_strike_damage(course: Course, early: Guarded[GameObject]) -> DamageStep:
    status = course.game.status
    course.change_all(
        {t: altered(status(t), flags={**status(t).flags, STRUCK_FIRST: g}) for t, g in early.items()}
    )
    return _deal(course, early, "first-strike damage step", "510.4", True)


def regular_damage(course: Course, results: bool = True) -> DamageStep:
    """CR 510.4: by those that did not strike first, and those with double strike."""
    view, game = course.view, course.game
    late = (
        (
            t,
            conj(
                game.goes_on,
                guard,
                (first := game.flag(t, STRUCK_FIRST)) is False
                or disj(neg(first), has(view, t, "double strike")),
            ),
        )
        for t, guard in _fighters(view).items()
    )
    second = any(STRUCK_FIRST in game.status(thing).flags for thing in game.permanents)
    name, rule = ("regular damage step", "510.4") if second else ("combat damage step", "510.2")
    return _deal(course, course.settled(gather(late)), name, rule, results)


def _deal(course: Course, dealers: Guarded[GameObject], name: str, rule: str, results: bool) -> DamageStep:
    view, earlier, place = course.view, len(course.firings), len(course.log)
    assigned = Assignment(course, dealers).amounts
    course.note(some(lt(0, amount) for amount in assigned.values()), f"in the {name}:", rule)
    course.log[place:] = course.log[place:][-1:] + course.log[place:][:-1] if assigned else course.log[place:]
    dealt = deal_damage(course, assigned, combat=True, results=results)
    fired = [each for each in course.firings[earlier:] if isinstance(each.found.ability.trigger, DealsDamage)]
    follow_owed(course)
    return DamageStep(view, assigned, dealt, fired)


def end_combat(course: Course) -> None:
    """CR 511.3."""
    status = course.game.status
    course.change_all(
        {
            thing: altered(
                old,
                attacking={},
                blocking={},
                in_combat=True,
                flags={
                    name: holds for name, holds in old.flags.items() if name not in (STRUCK_FIRST, "blocked")
                },
            )
            for thing in course.game.permanents
            if (old := status(thing)).attacking
            or old.blocking
            or not old.in_combat
            or STRUCK_FIRST in old.flags
            or "blocked" in old.flags
        }
    )
