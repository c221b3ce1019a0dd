"""A spell or ability that destroys, followed from its costs to its last instruction."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Effect
from hellkite_encodings.abilities.effects import Destroy, bears_on, does
from hellkite_encodings.abilities.filters import This
from hellkite_encodings.abilities.quantities import X
from hellkite_encodings.abilities.unread import Topic, touches
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.branching import Branch, branches
from hellkite_encodings.logic.guarded import Guarded, gather
from hellkite_encodings.logic.limits import MOST_WAYS
from hellkite_encodings.logic.terms import Bool, Int, conj, neg, some
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course, Following, Inquiry
from hellkite_encodings.rules.events.decisions import Entry
from hellkite_encodings.rules.events.destruction import SURVIVES
from hellkite_encodings.rules.events.happenings import Event, ZoneChange
from hellkite_encodings.rules.events.sweep import Sweep
from hellkite_encodings.rules.layers.in_force import abilities_of
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution import setting
from hellkite_encodings.rules.resolution.activation import Numbered, picked_abilities
from hellkite_encodings.rules.resolution.announcing import Paragraph, announce, paragraphs_of
from hellkite_encodings.rules.resolution.costs import Way, payments
from hellkite_encodings.rules.resolution.stack import resolve
from hellkite_encodings.rules.state.objects import GameObject
from hellkite_encodings.rules.state.reads import reads_cards_life_or_tapping
from hellkite_encodings.rules.state.stack import StackObject
from hellkite_encodings.rules.unread.relevance import LAYER_TOPICS

TOPICS: tuple[Topic, ...] = (
    *sorted(LAYER_TOPICS),
    "removal",
    "destruction",
    "counters",
    "tapping",
    "tokens",
)


@dataclass(frozen=True, eq=False)
class SweepLine:
    """One set of modes, targets and payments, and of the choices in every sweep but the last."""

    guard: Bool
    picks: tuple[str, ...] = ()
    sweeps: tuple[tuple[Following, Sweep], ...] = ()
    gone: Mapping[GameObject, Guarded[str]] = field(default_factory=dict)  # By the sweeps that were met.
    open: bool = False  # The last sweep is not met: its fates are left for each permanent to choose.

    def zones(self, thing: GameObject) -> Guarded[str]:
        earlier = self.gone.get(thing, {})
        last = self.sweeps[-1][1].zones(thing) if self.open else {SURVIVES: True}
        still_here = neg(some(earlier.values()))
        return gather([*earlier.items(), *((zone, conj(still_here, guard)) for zone, guard in last.items())])


class _LastSweepError(Exception):
    """No later instruction removes anything, so there is no need to go on."""


def _removes(effects: Sequence[Effect]) -> bool:
    return does(effects, Destroy) or bears_on(effects, "removal")


class Destroying:
    """Every way in which a spell, or a permanent's ability, can resolve."""

    def __init__(self, views: Guarded[LayeredState], source: GameObject, number: int | None, x: Int) -> None:
        """It resolves in whichever of the games has a guard that holds."""
        self.source = source
        self.abilities: list[tuple[Numbered, Bool]] = []
        self.resolutions: list[SweepLine] = []
        self.starts: list[tuple[Way, Sequence[Paragraph]]] = []
        for self.view, self._guard in views.items():
            scope = Scope(self.view, source, x=x, that_much=x, cast=source.zone == "stack" or None)
            if source.zone == "stack":
                self._spell(scope)
            else:
                self._activated(scope, number)
                if number is None and not self.abilities:
                    self._triggered(scope)
        idle = neg(some(resolution.guard for resolution in self.resolutions))
        if idle is not False:
            self.resolutions.append(SweepLine(idle))

    def zones(self, thing: GameObject) -> Guarded[str]:
        return gather(
            (z, conj(r.guard, guard)) for r in self.resolutions for z, guard in r.zones(thing).items()
        )

    def _spell(self, scope: Scope[LayeredState]) -> None:
        self.view.notes.read("removal", self.source)
        paragraphs = setting.whole_spell(scope, paragraphs_of(self.view, self.source))
        for held in self.source.traits.abilities:
            if not isinstance(held.ability, k.Activated | k.Triggered) and touches(held.ability, "removal"):
                self.view.notes.doubt(held)
        self._resolve(Way(True, scope), paragraphs)

    def _activated(self, scope: Scope[LayeredState], number: int | None) -> None:
        self.view.notes.read("activated", self.source)
        for numbered, picked in picked_abilities(self.view, self.source, number):
            found = numbered.found
            if _removes(found.ability.effects):
                self.abilities.append((numbered, conj(picked, found.has)))
                for way in self._paid(scope, found.ability):
                    able = replace(way, guard=conj(picked, found.works, way.guard))
                    self._resolve(able, [(found.held, found.ability.effects)])

    def _triggered(self, scope: Scope[LayeredState]) -> None:
        for found in abilities_of(self.view, self.source, k.Triggered):
            if _removes(found.ability.effects):  # CR 603.4
                way = Way(conj(found.works, scope.holds(found.ability.condition)), scope)
                for each in setting.occasions(way, found.ability, found.held):
                    self._resolve(each, [(found.held, found.ability.effects)])

    @staticmethod
    def _paid(scope: Scope[LayeredState], ability: k.Activated) -> list[Way]:
        """An amount that a cost sets is X. A cost that cannot be paid now is passed over."""
        costs = [
            replace(c, amount=X()) if isinstance(c, k.RemoveCounters | k.Pay) and c.amount is None else c
            for c in ability.costs
        ]
        own = [cost for cost in costs if not isinstance(cost, k.Spend) or cost.what == This()]
        return payments(scope, costs) or payments(scope, own) or [Way(True, scope)]

    def _resolve(self, start: Way, paragraphs: Sequence[Paragraph]) -> None:
        start = replace(start, guard=conj(start.guard, self._guard))
        paragraphs = [(held, setting.undelayed(start, effects)) for held, effects in paragraphs]
        self.starts.append((start, paragraphs))
        lines = list(islice(branches(partial(_line, start, paragraphs)), MOST_WAYS + 1))
        if len(lines) > MOST_WAYS:
            raise LimitError(f"{self.source.name} can resolve in more than {MOST_WAYS} ways")
        self.resolutions += lines


def _line(start: Way, paragraphs: Sequence[Paragraph], branch: Branch) -> SweepLine:
    sweeps: list[tuple[Following, Sweep]] = []
    gone: dict[GameObject, Guarded[str]] = {}

    def sweeping(course: Course, sweep: Sweep) -> None:
        if course.following and all(thing.zone == "battlefield" for thing in sweep.hit):
            sweeps.append((course.following[-1], sweep))
            if not _removes(course.ahead):
                raise _LastSweepError

    def notice(course: Course, events: Sequence[Event], fired: object) -> None:
        for event in events:
            if isinstance(event, ZoneChange) and event.old and event.origin == "battlefield":
                gone[event.old] = gather([*gone.get(event.old, {}).items(), (event.to, event.when)])

    scope = start.scope
    follows_all = reads_cards_life_or_tapping(scope.game.shapers, scope.source)
    inquiry = Inquiry(
        TOPICS, None, lambda _: False, notice, wants=_removes, sweeping=sweeping, follows_all=follows_all
    )
    course = Course(scope.view, inquiry, branch, start.guard)
    parts, legal = announce(course, scope, paragraphs)
    course.require(legal)
    stopped = False
    try:
        resolve(course, StackObject(scope.source, scope.bound, parts))
    except _LastSweepError:
        stopped = True
    picks = (*start.picks, *(_words(entry) for entry in course.log if entry.choice))
    return SweepLine(course.guard, picks, tuple(sweeps), gone, stopped)


def _words(entry: Entry) -> str:
    if entry.choice and entry.choice.rule == "601.2c":
        return f"target {entry.answer}"
    return entry.pin if entry.answer in ("yes", "no") else entry.answer
