"""Day and night (CR 731, 702.145)."""

from hellkite_encodings.abilities.designations import Daylight
from hellkite_encodings.abilities.history import SPELLS_CAST
from hellkite_encodings.logic.terms import total
from hellkite_encodings.rules.evaluate.past import DAYTIME, Key, watch_of
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.happenings import Performed, Turned
from hellkite_encodings.rules.events.new_objects import shown
from hellkite_encodings.rules.layers.in_force import everywhere


def _daytime(course: Course) -> str | None:
    return next((time for time in ("day", "night") if (DAYTIME, time) in course.game.totals), None)


def become(course: Course, time: str) -> None:
    """CR 731.1a: only a change from the one to the other is an event."""
    earlier = _daytime(course)
    kept = {key: number for key, number in course.game.totals.items() if key != (DAYTIME, earlier)}
    course.change_game(totals={**kept, (DAYTIME, time): 1})
    course.note(True, f"it becomes {time}", "731.1")
    with course.together():
        _turn_over(course, time)
        course.happen([Performed(course.game.active, "day or night")] * (earlier is not None))


def _turn_over(course: Course, time: str) -> None:
    """CR 702.145c, 702.145f."""
    for found in everywhere(course.view, Daylight):
        thing, bound = found.source, found.ability.bound
        if bound in (None, time) or not course.decide(found.guard):
            continue
        faces = [face.name for face in thing.card.card.faces] if thing.card else []
        if len(faces) != 2 or faces[bound == "night"] not in course.game.traits(thing).names:  # A copy.
            course.doubt(found.held)
            continue
        course.change(thing, face=shown(thing, int(time == "night")), timestamp=course.timestamp())
        course.met.append(thing)
        course.happen([Turned(thing, "transformed")])


def keep_up_daytime(course: Course) -> None:
    """CR 702.145d, 702.145g. A board does not say which it is, so its permanents are taken to tell."""
    found = [each for each in everywhere(course.view, Daylight) if course.decide(each.guard)]
    if found and (time := _daytime(course)):
        _turn_over(course, time)
    elif found:
        bounds = {each.ability.bound for each in found}
        time = "night" if "night" in bounds and "day" not in bounds else "day"
        if not all(each.source.is_new for each in found):
            course.view.notes.assume(f"It is taken to be {time}.")
        become(course, time)


def next_daytime(course: Course) -> str | None:
    """CR 731.2: what it becomes after the turn that is ending, if that is a change."""
    game, time = course.game, _daytime(course)
    if time is None:
        return None
    counts = (
        n for key, n in game.this_turn.items() if key == Key(watch_of(SPELLS_CAST), game.active, None, None)
    )
    cast = course.value(total(counts))
    return "night" if (time, cast) == ("day", 0) else "day" if time == "night" and cast >= 2 else None
