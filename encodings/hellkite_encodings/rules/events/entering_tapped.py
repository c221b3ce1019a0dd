"""Whether a permanent enters tapped (CR 614.1c, 614.1d)."""

from hellkite_encodings.abilities.events import EntersTapped
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.events.on_entering import applying
from hellkite_encodings.rules.state.objects import GameObject


def settle_tapped(course: Course, thing: GameObject) -> None:
    """CR 616.1: where effects disagree, its controller picks the one that is applied last."""
    ways = {
        found.ability.tapped
        for found in applying(course, thing, EntersTapped)
        if course.decide(found.scope.holds(found.ability.condition))
    }
    if ways:
        choice = Choice(course.chooser(thing), f"how {thing.name} enters", "616.1")
        course.change(thing, tapped=course.choose(choice, sorted(ways), ("untapped", "tapped").__getitem__))
