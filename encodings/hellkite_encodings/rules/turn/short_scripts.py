"""The questions about combat and about entering, as a few steps of the game.

They are first played in one merged course, which is fast and can carry unknown cards and numbers. Where
the order of triggers may matter, that gives way to a search of every order.
"""

from collections.abc import Callable, Sequence
from functools import partial

from hellkite_encodings.abilities.base import walk
from hellkite_encodings.abilities.combat import DealsDamage
from hellkite_encodings.abilities.effects import bears_on
from hellkite_encodings.abilities.events import Move
from hellkite_encodings.abilities.filters import This
from hellkite_encodings.abilities.kinds import Enters, Triggered
from hellkite_encodings.abilities.quantities import X
from hellkite_encodings.abilities.triggers import ChangesZone, CountersPut
from hellkite_encodings.abilities.unread import Topic, touches
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.guarded import Guarded, gather, select
from hellkite_encodings.logic.terms import Bool, Int, bounds, conj, count, lt, total
from hellkite_encodings.rules.combat.steps import (
    DamageStep,
    first_strike_damage,
    first_strikers,
    regular_damage,
)
from hellkite_encodings.rules.events.course import Course, Inquiry
from hellkite_encodings.rules.events.decisions import CannotMergeError
from hellkite_encodings.rules.events.entering import Arrival, enter
from hellkite_encodings.rules.events.happenings import Dealt, Event, ZoneChange
from hellkite_encodings.rules.events.history import with_history
from hellkite_encodings.rules.events.triggers import Firing, firings
from hellkite_encodings.rules.layers.in_force import InForce
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution import state_based
from hellkite_encodings.rules.resolution.orders import only_adds, reads_board
from hellkite_encodings.rules.resolution.stack import announced_trigger, resolve, resolve_top, stack_triggers
from hellkite_encodings.rules.state.game import Game
from hellkite_encodings.rules.state.objects import NAMED, GameObject, ObjectOrPlayer, altered
from hellkite_encodings.rules.turn.search import Search
from hellkite_encodings.rules.unread.relevance import LAYER_TOPICS

Stage = Callable[[Course], object]

_COMBAT_TOPICS: tuple[Topic, ...] = (
    *sorted(LAYER_TOPICS),
    *("removal", "destruction", "damage", "prevention", "combat", "counters", "tokens", "life", "losing"),
)
_MOST_MERGED = 1000  # Resolutions.


class ShortScript:
    """Triggers resolve after each stage. `course` has the log of every playout, `endings` their games."""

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

    _plays_on = True  # After the last stage.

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


class Combat(ShortScript):
    """Every way in which the board's combat can go, with the triggers of `watched` counted.

    What follows the last damage is played only if `to_the_end`. `steps` is for proofs, on a merged course.
    """

    def __init__(
        self,
        view: LayeredState,
        possible: Callable[[Bool], bool],
        watched: GameObject | None = None,
        victim: ObjectOrPlayer | None = None,
        to_the_end: bool = False,
    ) -> None:
        self._watched, self._victim, self._plays_on = watched, victim, to_the_end
        self.steps: list[DamageStep] = []
        self._inquiry = Inquiry(_COMBAT_TOPICS, possible, self._minds, self._notice)
        for topic in ("triggers", "abilities") if watched else ():
            view.notes.read(topic, watched)
        named = (
            view.game.permanents
            if to_the_end
            else [t for t in (watched, victim) if isinstance(t, GameObject)]
        )
        super().__init__(with_history(view), self._inquiry, (self._first, self._regular), named, checks=True)

    def _minds(self, found: InForce[Triggered]) -> bool:
        return self._is_counted(found) or self._inquiry.matters(found.ability.effects)

    def _is_watched(self, thing: GameObject) -> bool:
        """Also as the card that it has become, for an ability that works from a graveyard (CR 113.6m)."""
        watched = self._watched
        same_card = (
            watched is not None and watched.identity is not None and thing.identity == watched.identity
        )
        return thing is watched or (same_card and thing.zone == "graveyard")

    def _is_counted(self, found: InForce[Triggered]) -> bool:
        trigger = found.ability.trigger
        return self._is_watched(found.source) and (
            isinstance(trigger, DealsDamage) or touches(trigger, "triggers")
        )

    def _notice(self, course: Course, events: Sequence[Event], fired: Sequence[Firing]) -> None:
        dealt = [event for event in events if isinstance(event, Dealt) and event.combat]
        course.tally("dealt", total(each.amount for each in dealt if each.to == self._victim), lasting=True)
        fired = [each for each in fired if dealt and isinstance(each.found.ability.trigger, DealsDamage)]
        course.tally(
            "triggered", total(f.times for f in fired if self._is_watched(f.found.source)), lasting=True
        )
        for firing in fired:
            course.note(lt(0, firing.times), partial(_trigger_words, course, firing), "603.2c")

    def _first(self, course: Course) -> None:
        if early := first_strikers(course):
            self.steps.append(first_strike_damage(course, early))

    def _regular(self, course: Course) -> None:
        if not self._plays_on:
            course.inquiry = altered(self._inquiry, minds=self._is_counted)
        self.steps.append(regular_damage(course, self._plays_on))

    def _resolve_merged(self, course: Course, plays_on: bool) -> None:
        if self.steps:
            super()._resolve_merged(course, plays_on)

    @property
    def dealt(self) -> Int:
        return self.total(lambda game: game.totals.get("dealt", 0))

    @property
    def times_triggered(self) -> Int:
        return self.total(lambda game: game.totals.get("triggered", 0))


def _trigger_words(course: Course, firing: Firing, model: Model) -> str:
    """What it triggers from, and what it could move."""
    times, scope = model(firing.times), firing.scope
    sources = ", ".join(thing.label for thing in model.members(scope.those))
    to = f" to {course.name(firing.to)}" if firing.to else ""
    words = (
        f"{firing.found.source.label} triggers{f' {times} times' * (times > 1)} for damage{to} from {sources}"
    )
    for move in (part for part in walk(firing.found.ability.effects) if isinstance(part, Move) and part.one):
        things = " or ".join(thing.label for thing in model.members(scope.objects(move.what)))
        verb = "return" if move.to == "hand" else "move"
        words += f"; as it resolves, it could {verb} {things}, without targeting"
    return words


class Entering(ShortScript):
    """A permanent enters, and its own enters abilities resolve (CR 603.6a)."""

    def __init__(self, view: LayeredState, possible: Callable[[Bool], bool], thing: GameObject) -> None:
        self.thing = thing
        triggers = [held.ability for held in thing.traits.abilities if isinstance(held.ability, Triggered)]
        own = [each for each in triggers if isinstance(each.trigger, Enters)]
        looks = any(reads_board(each) or each.trigger != Enters(This()) for each in own)
        self._inquiry = Inquiry(
            ("counters", "tokens"), possible, self._minds, self._notice, places_tokens=looks
        )
        super().__init__(view, self._inquiry, (lambda c: enter(c, [Arrival(thing)]),), (), checks=False)
        games = [each.game for each in self.endings]
        kinds = dict.fromkeys(kind for game in games for kind in game.status(thing).counters)
        names = dict.fromkeys(key[1] for game in games for key in game.totals if isinstance(key, tuple))
        self.counters = {kind: self.total(partial(_counters, thing, kind)) for kind in kinds}
        self.tokens = {name: self.total(partial(_tokens, name)) for name in names}

    def set_off(self) -> Guarded[GameObject]:
        """The other permanents whose abilities it triggers, and that would add counters or tokens."""
        event = ZoneChange(None, self.thing, "battlefield")
        return gather(
            (firing.found.source, lt(0, firing.times))
            for view in self.endings
            for firing in firings(view, view, [event], lambda found: found.source is not self.thing, None)
            if self._inquiry.matters(firing.found.ability.effects)
        )

    def _minds(self, found: InForce[Triggered]) -> bool:
        ability = found.ability
        if found.source is not self.thing or isinstance(ability.trigger, Enters):
            return found.source is self.thing
        chapter = isinstance(ability.trigger, CountersPut) and ability.trigger.reaching is not None
        bears = bears_on(ability.effects, "counters", "tokens")
        if isinstance(ability.trigger, ChangesZone) and ability.trigger.to == "battlefield":
            found.scope.view.notes.doubt(found.held, bears)  # The question does not say where it comes from.
        return bears and (chapter or touches(ability.trigger, "enters"))

    def _notice(self, course: Course, events: Sequence[Event], fired: Sequence[Firing]) -> None:
        for event in events:
            if isinstance(event, ZoneChange) and event.new and not event.old and event.new is not self.thing:
                course.tally(("tokens", event.new.name), count([event.when]), lasting=True)
        for firing in fired:
            rules = ("603.6a", *["107.3m"] * (X in firing.found.held.forms))
            course.note(True, partial(_triggered, firing.times), *rules)


def _counters(thing: GameObject, kind: str, game: Game) -> Int:
    return game.status(thing).counters.get(kind, 0)


def _tokens(name: str, game: Game) -> Int:
    return game.totals.get(("tokens", name), 0)


def _triggered(times: Int, model: Model) -> str:
    return f"its enters ability triggers {model(times)} time{'s' * (model(times) != 1)}"
