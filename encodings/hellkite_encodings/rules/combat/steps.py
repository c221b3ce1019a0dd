"""The combat damage steps, and what happens between them (CR 510.3, 510.4)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from hellkite_encodings.abilities.base import walk
from hellkite_encodings.abilities.combat import DealsDamage, Dies, GainsLife
from hellkite_encodings.abilities.events import Move
from hellkite_encodings.abilities.kinds import Enters, Triggered
from hellkite_encodings.abilities.unread import Topic, Unread, touches
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.guarded import Guarded, gather
from hellkite_encodings.logic.terms import Bool, Int, conj, count, disj, le, lt, neg, some, total
from hellkite_encodings.rules.combat.assignment import Assigned, Assignment, fighting, has
from hellkite_encodings.rules.combat.dealing import Blow
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.triggers import Dealt, Firing, firings
from hellkite_encodings.rules.layers.in_force import InForce, abilities_of, everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution import state_based
from hellkite_encodings.rules.resolution.instructions import Resolver
from hellkite_encodings.rules.state.objects import GameObject, ObjectOrPlayer
from hellkite_encodings.rules.unread.relevance import LAYER_TOPICS

_TOPICS: tuple[Topic, ...] = (
    *sorted(LAYER_TOPICS),
    *("removal", "destruction", "damage", "prevention", "combat", "counters", "tokens", "life", "losing"),
)
_MOST_WAVES = 4  # Of triggers that are set off by other triggers.


@dataclass(frozen=True, eq=False)
class DamageStep:
    name: str
    view: LayeredState  # As it begins.
    assigned: Assigned
    dealt: Sequence[Dealt]
    firings: Sequence[Firing]


class Combat:
    """Every way in which the board's combat can go.

    The triggers of `watched` are counted. What follows the last damage is played only if `to_the_end`.
    """

    def __init__(
        self, view: LayeredState, watched: GameObject | None = None, to_the_end: bool = False
    ) -> None:
        self.course, self._watched = Course(view), watched
        self._resolver = Resolver(self.course, _TOPICS)
        self.steps: list[DamageStep] = []
        fighters = self._fighters()
        early = gather(
            (t, conj(g, disj(has(view, t, "first strike"), has(view, t, "double strike"))))
            for t, g in fighters.items()
        )
        if early:
            self._step("first-strike damage step", early, True)
        view = self.course.view
        people = view.game.players
        goes_on = len(people) < 2 or le(2, count(person.playing for person in people))  # CR 104.2a
        late = gather(
            (
                thing,
                conj(goes_on, guard, disj(neg(early.get(thing, False)), has(view, thing, "double strike"))),
            )
            for thing, guard in self._fighters().items()
        )
        self._step("regular damage step" if early else "combat damage step", late, to_the_end)

    def dealt_to(self, to: ObjectOrPlayer) -> Int:
        return total(each.amount for step in self.steps for each in step.dealt if each.to == to)

    def times_triggered(self, thing: GameObject) -> Int:
        return total(each.times for step in self.steps for each in step.firings if each.found.source is thing)

    def _fighters(self) -> Guarded[GameObject]:
        view = self.course.view
        return gather((thing, fighting(view, thing)) for thing in view.game.permanents)

    def _step(self, name: str, dealers: Guarded[GameObject], played_on: bool) -> None:
        course, view = self.course, self.course.view
        assigned = Assignment(view, dealers).amounts
        course.note(
            some(lt(0, amount) for amount in assigned.values()),
            f"in the {name}:",
            "510.4" if self.steps or "first" in name else "510.2",
        )
        blow = Blow(course, assigned)
        any_damage = some(lt(0, each.amount) for each in blow.dealt)
        own = list(abilities_of(view, self._watched, Triggered)) if self._watched else []
        others = (
            [f for f in self._bearing(view, DealsDamage) if f.source is not self._watched]
            if played_on
            else []
        )
        for found in (*own, *(self._bearing(view, Unread) if played_on else ())):
            if touches(found.ability.trigger, "triggers"):
                view.notes.doubt(found.held, conj(found.guard, any_damage))
        self._doubt_graveyards(view, any_damage, played_on)
        if self._watched:
            view.notes.read("triggers", self._watched)
            view.notes.read("abilities", self._watched)
        fired = course.limited(firings([*own, *others], blow.dealt))
        for firing in fired:
            course.note(lt(0, firing.times), partial(trigger_words, course, firing), "603.2c")
        self.steps.append(DamageStep(name, view, assigned, blow.dealt, fired))
        if played_on:
            state_based.perform(course, blow.results(self._resolver))
            self._aftermath(fired)

    def _doubt_graveyards(self, view: LayeredState, any_damage: Bool, played_on: bool) -> None:
        """CR 113.6m: abilities that trigger from a graveyard are not followed."""
        buried: list[tuple[GameObject, Bool]] = [(c, True) for c in view.game.cards if c.zone == "graveyard"]
        buried += ((t, conj(t.status.present, neg(view.present(t)))) for t in view.game.permanents)
        for thing, there in (each for each in buried if each[1] is not False):
            for held, printed in thing.traits.abilities.items():
                if isinstance(ability := held.ability, Triggered) and ability.zone == "graveyard":
                    counts = thing is self._watched or (played_on and self._resolver.matters(ability.effects))
                    counts = counts and isinstance(ability.trigger, DealsDamage)
                    view.notes.doubt(held, conj(counts, there, printed, any_damage))

    def _bearing(self, view: LayeredState, form: type) -> list[InForce[Triggered]]:
        """The abilities with such a trigger whose effects could change what comes next."""
        found = (each for each in everywhere(view, Triggered, form) if isinstance(each.ability.trigger, form))
        return [each for each in found if self._resolver.matters(each.ability.effects)]

    def _aftermath(self, fired: list[Firing]) -> None:
        """CR 510.3a, 117.5: the triggers resolve, with state-based actions after them, until none is left."""
        course, start = self.course, self.steps[-1].view
        for wave in range(_MOST_WAVES + 1):
            pending, course.pending = course.pending, []
            for view, events in pending:
                waiting = [found for form in (Dies, GainsLife, Enters) for found in self._bearing(view, form)]
                fired = [*fired, *course.limited(firings(waiting, events))]
            fired = [firing for firing in fired if self._resolver.matters(firing.found.ability.effects)]
            if not fired:
                break
            if wave == _MOST_WAVES:
                for firing in fired:
                    start.notes.doubt(firing.found.held, lt(0, firing.times))
                break
            self._resolver.resolve_all(fired)
            state_based.perform(course, {})
            fired = []
        for found in self._bearing(start, Unread):
            if touches(found.ability.trigger, "aftermath"):
                start.notes.doubt(found.held, conj(found.guard, course.stirred))


def trigger_words(course: Course, firing: Firing, model: Model) -> str:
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
