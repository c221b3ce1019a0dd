"""The damage steps of a board's combat, for `triggers`, `combat-damage` and `destroys`."""

from collections.abc import Callable, Sequence
from functools import partial

from hellkite_encodings.abilities.base import walk
from hellkite_encodings.abilities.combat import DealsDamage
from hellkite_encodings.abilities.events import Move
from hellkite_encodings.abilities.kinds import Triggered
from hellkite_encodings.abilities.unread import Topic, touches
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.terms import Bool, Int, lt, total
from hellkite_encodings.rules.combat.steps import (
    DamageStep,
    first_strike_damage,
    first_strikers,
    regular_damage,
)
from hellkite_encodings.rules.events.course import Course, Inquiry
from hellkite_encodings.rules.events.happenings import Dealt, Event
from hellkite_encodings.rules.events.history import with_history
from hellkite_encodings.rules.events.triggers import Firing
from hellkite_encodings.rules.layers.in_force import InForce
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.state.objects import GameObject, ObjectOrPlayer, altered
from hellkite_encodings.rules.state.reads import reads_cards_life_or_tapping
from hellkite_encodings.rules.turn.short_scripts import ShortScript
from hellkite_encodings.rules.unread.relevance import LAYER_TOPICS

_COMBAT_TOPICS: tuple[Topic, ...] = (
    *sorted(LAYER_TOPICS),
    *("removal", "destruction", "damage", "prevention", "combat", "counters", "tokens", "life", "losing"),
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
        follows_all = reads_cards_life_or_tapping(view.game.sources)
        self._inquiry = Inquiry(_COMBAT_TOPICS, possible, self._minds, self._notice, follows_all=follows_all)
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
