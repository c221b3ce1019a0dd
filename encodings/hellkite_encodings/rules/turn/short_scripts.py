"""The questions about combat and about entering, as a few steps of the game.

They are first played in one merged course, which is fast and can carry unknown cards and numbers. Where
the order of triggers may matter, that gives way to a search of every order.
"""

from collections.abc import Callable, Sequence

from hellkite_encodings.abilities.kinds import Triggered
from hellkite_encodings.logic.guarded import Guarded, gather, select
from hellkite_encodings.logic.terms import Int, bounds, conj, lt, total
from hellkite_encodings.rules.events.course import Course, Inquiry
from hellkite_encodings.rules.events.decisions import CannotMergeError
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution import state_based
from hellkite_encodings.rules.resolution.orders import only_adds
from hellkite_encodings.rules.resolution.stack import announced_trigger, resolve, resolve_top, stack_triggers
from hellkite_encodings.rules.state.game import Game
from hellkite_encodings.rules.state.objects import NAMED, GameObject, altered
from hellkite_encodings.rules.turn.search import Search

Stage = Callable[[Course], object]

_MOST_MERGED = 1000  # Resolutions.


class ShortScript:
    """Triggers resolve after each stage. `course` has the log of every playout, `endings` their games."""

    _plays_on = True  # After the last stage.

    def __init__(
        self,
        view: LayeredState,
        inquiry: Inquiry,
        stages: Sequence[Stage],
        named: Sequence[GameObject],
        checks: bool,
    ) -> None:
        self._stages, self._checks = stages, checks
        self.course = Course(view, inquiry)
        self.endings: Guarded[LayeredState]
        try:
            with view.notes.aside() as read:
                for stage in stages:
                    stage(self.course)
                    self._resolve_merged(self.course, stage is not stages[-1] or self._plays_on)
            view.notes.take_in(read)
            self.endings = {self.course.view: True}
        except CannotMergeError:
            self._search(view, inquiry, named)

    def total(self, read: Callable[[Game], Int]) -> Int:
        return select(gather((read(view.game), guard) for view, guard in self.endings.items()))

    def _check(self, course: Course) -> None:
        if self._checks:
            state_based.perform(course)

    def _resolve_merged(self, course: Course, plays_on: bool) -> None:
        """CR 603.3b: one order stands for all where the triggers are the same, or commute."""
        if plays_on:
            self._check(course)
        for depth in range(_MOST_MERGED if plays_on else 0):
            waiting = course.game.waiting
            if not waiting or course.game.goes_on is False:
                return
            course.change_game(waiting=())
            abilities = [held.ability for item in waiting if (held := item.bound.held)]
            commute = all(isinstance(each, Triggered) and only_adds(course, each) for each in abilities)
            alike = (
                len({(item.source, ability) for item, ability in zip(waiting, abilities, strict=True)}) == 1
            )
            times = total(item.times for item in waiting)
            if (
                not (commute or alike)
                or bounds(times)[1] > _MOST_MERGED
                or (depth > 2 and not isinstance(times, int))
            ):
                raise CannotMergeError
            items = [
                (announced_trigger(course, i), lt(n, i.times))
                for i in waiting
                for n in range(int(bounds(i.times)[1]))
            ]
            for place, ((item, legal), when) in enumerate(items, 1):
                resolve(course, item, conj(when, legal, course.game.goes_on))
                if not commute or place == len(items):
                    self._check(course)
                if course.game.waiting and place < len(items):
                    raise CannotMergeError
        if plays_on:
            raise CannotMergeError

    def _search(self, view: LayeredState, inquiry: Inquiry, named: Sequence[GameObject]) -> None:
        status = view.game.status
        view = view.after({t: altered(status(t), flags={**status(t).flags, NAMED: True}) for t in named})
        found = Search(view, inquiry, self._step, 0)
        self.course = Course(view, inquiry)
        picked = view.game.choices.pick("the way that it goes", {node: node.guard for node in found.endings})
        self.course.log = [altered(e, when=conj(g, e.when)) for node, g in picked.items() for e in node.line]
        self.endings = {node.view: guard for node, guard in picked.items()}

    def _step(self, course: Course, done: int) -> int | None:
        if course.game.stack:
            resolve_top(course)
        else:
            self._stages[done](course)
            done += 1
        if done == len(self._stages) and not self._plays_on:
            return None
        self._check(course)
        while course.game.waiting and course.game.goes_on is True:
            stack_triggers(course)
        return (
            done if course.game.goes_on is True and (course.game.stack or done < len(self._stages)) else None
        )
