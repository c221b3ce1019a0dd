"""Lore counters, and the end of a Saga (CR 714)."""

from hellkite_encodings.abilities.kinds import Triggered
from hellkite_encodings.abilities.triggers import CountersPut
from hellkite_encodings.logic.guarded import Guarded, gather
from hellkite_encodings.logic.terms import conj, le
from hellkite_encodings.rules.events.counters import put_counters
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.layers.in_force import everywhere
from hellkite_encodings.rules.state.objects import AbilityInstance, GameObject


def _chapter(held: AbilityInstance | None) -> int:
    """Its number, or 0 if it is no chapter ability."""
    trigger = held.ability.trigger if held and isinstance(held.ability, Triggered) else None
    return (trigger.reaching or 0) if isinstance(trigger, CountersPut) and trigger.kind == "lore" else 0


def _final_chapters(course: Course) -> dict[GameObject, int]:
    """CR 714.2d: of each Saga that has a chapter ability."""
    last: dict[GameObject, int] = {}
    for found in everywhere(course.view, Triggered, CountersPut):
        number, saga = _chapter(found.held), found.source
        if number and course.decide(conj(found.guard, course.view.has_type(saga, "Saga"))):
            last[saga] = max(number, last.get(saga, 0))
    return last


def add_lore(course: Course) -> None:
    """CR 714.3c."""
    active = course.game.active
    with course.together():
        for saga in _final_chapters(course):
            if course.decide(course.view.controller(saga).get(active, False)):
                put_counters(course, saga, {"lore": 1}, {active: True}, by_effect=False)


def finished_sagas(course: Course) -> Guarded[GameObject]:
    """CR 714.4."""
    game = course.game
    telling = {
        item.source for pile in (*game.stack, game.waiting) for item in pile if _chapter(item.bound.held)
    }
    return gather(
        (saga, course.decide(le(last, game.status(saga).counters.get("lore", 0))))
        for saga, last in _final_chapters(course).items()
        if saga not in telling
    )
