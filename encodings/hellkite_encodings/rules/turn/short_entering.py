"""A permanent entering, for `enters`."""

from collections.abc import Callable, Sequence
from functools import partial

from hellkite_encodings.abilities.effects import bears_on
from hellkite_encodings.abilities.filters import This
from hellkite_encodings.abilities.kinds import Enters, Triggered
from hellkite_encodings.abilities.quantities import X
from hellkite_encodings.abilities.triggers import ChangesZone, CountersPut
from hellkite_encodings.abilities.unread import touches
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.guarded import Guarded, gather
from hellkite_encodings.logic.terms import Bool, Int, count, lt
from hellkite_encodings.rules.events.course import Course, Inquiry
from hellkite_encodings.rules.events.entering import Arrival, enter
from hellkite_encodings.rules.events.happenings import Event, ZoneChange
from hellkite_encodings.rules.events.triggers import Firing, firings
from hellkite_encodings.rules.layers.in_force import InForce
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution.orders import reads_board
from hellkite_encodings.rules.resolution.standing import follow
from hellkite_encodings.rules.state.game import Game
from hellkite_encodings.rules.state.objects import GameObject
from hellkite_encodings.rules.state.reads import reads_cards_life_or_tapping
from hellkite_encodings.rules.turn.short_scripts import ShortScript


class Entering(ShortScript):
    """A permanent enters, and its own enters abilities resolve (CR 603.6a)."""

    def __init__(self, view: LayeredState, possible: Callable[[Bool], bool], thing: GameObject) -> None:
        self.thing = thing
        triggers = [held.ability for held in thing.traits.abilities if isinstance(held.ability, Triggered)]
        own = [each for each in triggers if isinstance(each.trigger, Enters)]
        looks = any(reads_board(each) or each.trigger != Enters(This()) for each in own)
        self._inquiry = Inquiry(
            ("counters", "tokens"),
            possible,
            self._minds,
            self._notice,
            follow=follow,
            follows_all=reads_cards_life_or_tapping((), thing),
            places_tokens=looks,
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
