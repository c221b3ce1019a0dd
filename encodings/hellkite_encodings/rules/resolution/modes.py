"""Choosing the modes of a spell or an ability as it is put on the stack (CR 700.2)."""

from collections.abc import Callable, Sequence
from itertools import combinations_with_replacement

from hellkite_encodings.abilities.base import Effect
from hellkite_encodings.abilities.effects import Modes
from hellkite_encodings.logic.branching import DeadEnd
from hellkite_encodings.logic.guarded import Guarded
from hellkite_encodings.logic.terms import Bool
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice, seat_of
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution.instructions import pick_modes


def announce_modes(
    course: Course,
    scope: Scope[LayeredState],
    effect: Modes,
    can_aim: Callable[[Sequence[Effect]], Bool],
    stated: Sequence[int] | None,
) -> list[tuple[int, Bool]]:
    """In the order in which they are written. CR 700.2a: one that lacks its targets can't be chosen."""
    used = course.game.totals if effect.fresh == "ever" else course.game.this_turn
    keys = [("mode", scope.source, effect, number) for number in range(len(effect.modes))]
    able = course.settled(
        {
            n: (not effect.fresh or keys[n] not in used) and can_aim(mode)
            for n, mode in enumerate(effect.modes)
        }
    )
    choice = Choice(seat_of(scope.you), f"the mode of {scope.source.name}", "700.2")
    if stated is not None:
        picked = _checked(effect, able, stated)
    elif effect.again or effect.worth:
        sure = [mode for mode, guard in able.items() if course.decide(guard)]
        sets = (each for size in range(effect.most + 1) for each in combinations_with_replacement(sure, size))
        ways = [each for each in sets if _is_allowed(effect, each)] or [()]
        picked = list(
            course.choose(choice, ways, lambda way: ", ".join(f"mode {n + 1}" for n in way) or "none")
        )
    elif not effect.fresh:
        return list(pick_modes(course, choice, effect, able).items())
    else:
        course.repeating = None  # The next one has fewer to choose from.
        picked = [
            mode for mode, guard in pick_modes(course, choice, effect, able).items() if course.decide(guard)
        ]
    for mode in picked if effect.fresh else ():
        course.tally(keys[mode], lasting=effect.fresh == "ever")
        if not scope.source.is_new:
            course.view.notes.assume(f"No mode of {scope.source.name} is taken to have been chosen earlier.")
    return [(mode, True) for mode in picked]


def _is_allowed(effect: Modes, modes: Sequence[int]) -> bool:
    """CR 700.2d, 700.2i."""
    worth = sum(effect.worth[mode] if mode < len(effect.worth) else 1 for mode in modes)
    return (effect.again or len(set(modes)) == len(modes)) and effect.least <= worth <= effect.most


def _checked(effect: Modes, able: Guarded[int], modes: Sequence[int]) -> list[int]:
    if not _is_allowed(effect, modes):
        raise DeadEnd("that is not a number of modes that it allows", "700.2")
    if missing := [mode for mode in modes if mode not in able]:
        raise DeadEnd(f"mode {missing[0] + 1} can't be chosen", "700.2a")
    return sorted(modes)
