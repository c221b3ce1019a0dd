"""An ability that adds mana, followed by the one executor for the questions that are about that mana."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from hellkite_encodings.abilities.base import Effect, mentions
from hellkite_encodings.abilities.effects import bears_on, does
from hellkite_encodings.abilities.mana import (
    AddMana,
    Combination,
    Mana,
    ManaChoice,
    ManaTerm,
    OneType,
    Symbols,
    Types,
)
from hellkite_encodings.abilities.structure import Later
from hellkite_encodings.abilities.unread import Topic
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.branching import Branch, branches
from hellkite_encodings.logic.limits import MOST_WAYS
from hellkite_encodings.logic.terms import Bool
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course, Following, Inquiry
from hellkite_encodings.rules.events.happenings import Event
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution.instructions import Resolution, meaning
from hellkite_encodings.rules.state.objects import altered
from hellkite_encodings.rules.unread.relevance import LAYER_TOPICS

BOARD_TOPICS: tuple[Topic, ...] = (*sorted(LAYER_TOPICS), "counters", "tokens", "removal", "tapping", "life")


@meaning.register(AddMana)
@meaning.register(ManaTerm)
def _add_mana(effect: AddMana | ManaTerm, run: Resolution) -> None:
    """CR 106.4, 106.6. All that a mana ability adds is one event, which waits until that is known."""
    course = run.course
    if not course.decide(run.when):
        return
    if course.mana is not None:
        course.mana.append(course.following[-1])
    elif course.inquiry.add_mana:
        course.inquiry.add_mana(course)
    else:
        run.doubt()


class Line(NamedTuple):
    """One way through the instructions."""

    guard: Bool
    mana: list[Following]  # The instructions that add mana or limit its use, each as it then read.
    steps: list[Effect]
    picks: tuple[str, ...]
    events: list[tuple[Effect, Event]]  # With the instruction that caused each.


@dataclass(frozen=True)
class _AboutMana(Inquiry):
    def matters(self, effects: Sequence[Effect]) -> bool:
        """What is set up for later comes after all the mana has been added and spent."""
        if effects and isinstance(effects[0], AddMana):
            return True
        now = [effect for effect in effects if not isinstance(effect, Later)]
        return does(now, AddMana, ManaTerm) or bears_on(now, *self.topics or ())


def _makes_mana(effects: Sequence[Effect]) -> bool:
    return does(effects, AddMana, ManaTerm) or bears_on(effects, "mana")


def _is_plain(mana: Mana) -> bool:
    """Whether it is the same on every board."""
    if isinstance(mana, ManaChoice):
        return all(map(_is_plain, mana.options))
    if isinstance(mana, Symbols):
        return isinstance(mana.times, int)
    return (
        isinstance(mana, OneType | Combination)
        and isinstance(mana.among, Types)
        and isinstance(mana.amount, int)
    )


def _reads_the_board(effects: Sequence[Effect]) -> bool:
    return any(
        not all(map(_is_plain, step.parts)) if isinstance(step, AddMana) else mentions(step, AddMana)
        for step in effects
    )


@lru_cache(maxsize=4096)
def _inquiry(effects: tuple[Effect, ...], afterwards: tuple[Topic, ...] | None) -> Inquiry:
    topics: tuple[Topic, ...] = ("mana", *(BOARD_TOPICS if _reads_the_board(effects) else afterwards or ()))
    stops_early = afterwards is None and not isinstance(effects[-1], AddMana)
    return _AboutMana(topics, minds=lambda _: False, wants=_makes_mana if stops_early else None)


def lines(
    scope: Scope[LayeredState], effects: tuple[Effect, ...], afterwards: tuple[Topic, ...] | None = None
) -> list[Line]:
    """Every way to follow them, as far as the last mana; or to the end, for those topics of `afterwards`."""
    inquiry = _inquiry(effects, afterwards)

    def line(branch: Branch) -> Line:
        events: list[tuple[Effect, Event]] = []

        def notice(course: Course, happened: Sequence[Event], fired: object) -> None:
            if cause := course.following and course.following[-1].effect:
                events.extend((cause, event) for event in happened)

        course = Course(
            scope.view, inquiry if afterwards is None else altered(inquiry, notice=notice), branch
        )
        course.mana = mana = list[Following]()
        Resolution(course, scope).follow(effects)
        picks = tuple(entry.pin for entry in course.log if entry.choice and entry.choice.rule == "608.2d")
        return Line(course.guard, mana, course.followed, picks, events)

    found = list(islice(branches(line), MOST_WAYS + 1))
    if len(found) > MOST_WAYS:
        raise LimitError(f"{scope.source.name} can resolve in more than {MOST_WAYS} ways")
    return found
