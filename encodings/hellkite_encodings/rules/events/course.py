"""A game being played on. Every change to it is made here, and every event is told here."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from hellkite_encodings.abilities.base import Effect
from hellkite_encodings.abilities.designations import Ascends
from hellkite_encodings.abilities.effects import Destroy, Lasting, bears_on, does
from hellkite_encodings.abilities.filters import ControlledBy
from hellkite_encodings.abilities.kinds import Triggered
from hellkite_encodings.abilities.quantities import Count
from hellkite_encodings.abilities.unread import OneShot, Topic
from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.branching import Branch
from hellkite_encodings.logic.guarded import Guarded
from hellkite_encodings.logic.terms import Bool, Int, add, conj, le, lt, minimum, neg, sub
from hellkite_encodings.rules.evaluate.past import BLESSING
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.decisions import Choice, Decisions, Entry, seat_of
from hellkite_encodings.rules.events.happenings import Announced, Event
from hellkite_encodings.rules.events.history import recorded
from hellkite_encodings.rules.events.sweep import Sweep
from hellkite_encodings.rules.events.triggers import Firing, firings, state_firings
from hellkite_encodings.rules.layers.in_force import InForce, everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.replacement.orders import Orders
from hellkite_encodings.rules.state.game import Game
from hellkite_encodings.rules.state.likeness import likeness
from hellkite_encodings.rules.state.objects import (
    AbilityInstance,
    GameObject,
    ObjectOrPlayer,
    Status,
    altered,
)
from hellkite_encodings.rules.state.stack import StackObject

E = TypeVar("E", bound=Hashable)


@dataclass(frozen=True)
class Inquiry:
    """What a question needs from a course of play."""

    topics: tuple[Topic, ...] | None = None  # What could change its answer. None is everything.
    possible: Callable[[Bool], bool] | None = None  # Asks the solver, so that unknown facts can be settled.
    minds: Callable[[InForce[Triggered]], bool] | None = None  # Which triggers it looks at, if not all.
    notice: Callable[["Course", Sequence[Event], Sequence[Firing]], None] | None = None
    pay_mana: Callable[["Course", Scope[LayeredState], str], None] | None = None  # Or mana counts as paid.
    most_mana: Callable[["Course", int], int] | None = None  # A bound on what that player could pay.
    add_mana: Callable[["Course"], None] | None = None  # Puts that of the instruction in hand in a pool.
    # Follows a replacement effect's instructions at once. Without it, such an effect is not applied.
    follow: Callable[["Course", Scope[LayeredState], Sequence[Effect]], None] | None = None
    wants: Callable[[Sequence[Effect]], bool] | None = None  # It stops once none to come is of this kind.
    sweeping: Callable[["Course", Sweep], None] | None = None  # Sees each sweep before it is met.
    follows_all: bool = False  # Every instruction that is understood matters, whatever it bears on.
    places_tokens: bool = True  # Or tokens are only counted.
    skips_orders: bool = True  # Whether orders and states that come to the same are taken as one.

    def matters(self, effects: Sequence[Effect]) -> bool:
        followed = (Destroy, Lasting, *[OneShot] * self.follows_all)
        return self.topics is None or does(effects, *followed) or bears_on(effects, *self.topics)


class Following(NamedTuple):
    effect: Effect | None
    scope: Scope[LayeredState]
    rest: Sequence[Effect]  # What may yet be followed after it.


class Course(Decisions):
    def __init__(
        self, view: LayeredState, inquiry: Inquiry, branch: Branch | None = None, guard: Bool = True
    ) -> None:
        super().__init__(view.game.choices, branch, inquiry.possible if branch else None, guard)
        self.view, self.inquiry = view, inquiry
        self.firings: list[Firing] = []  # All that there have been.
        self.met: list[GameObject] = []  # Objects that have come into the game, or got other text.
        self.owed: list[tuple[Scope[LayeredState], tuple[Effect, ...], Bool]] = []  # By replacement effects.
        self.replacing: list[tuple[GameObject, AbilityInstance]] = []  # Those being followed (CR 614.5).
        self.following: list[Following] = []  # The instructions in hand, the innermost last.
        self.followed: list[Effect] = []
        self.mana: list[Following] | None = None  # While a mana ability resolves: what it is to add.
        self.credit: Callable[[str, Mapping[str, int]], None] | None = (
            None  # Takes note of mana that is owed.
        )
        self._together: list[tuple[Event, LayeredState]] | None = None
        self._likeness: tuple[LayeredState, Callable[[GameObject], Hashable]] | None = None

    @property
    def game(self) -> Game:
        return self.view.game

    @property
    def ahead(self) -> list[Effect]:
        """Every instruction that may yet be followed."""
        return [effect for each in self.following for effect in each.rest]

    def name(self, target: ObjectOrPlayer) -> str:
        return self.game.players[target.index].name if isinstance(target, Seat) else target.label

    def like(self, target: ObjectOrPlayer) -> Hashable:
        """Equal for objects that could change places."""
        if isinstance(target, Seat) or not (self.settles and self.inquiry.skips_orders):
            return target
        if self._likeness is None or self._likeness[0] is not self.view:
            self._likeness = (self.view, likeness(self.game))
        return self._likeness[1](target)

    def chooser(self, target: ObjectOrPlayer) -> int | None:
        """CR 616.1: that player, or the object's controller."""
        return target.index if isinstance(target, Seat) else seat_of(self.view.aspect("control", target))

    def doubt(self, held: AbilityInstance | None, when: Bool = True) -> None:
        """The answer rests on text that has no meaning here."""
        assert held, "only an ability can be in doubt"
        self.view.notes.doubt(held, conj(self.guard, when))

    def replaced(
        self,
        orders: Orders[E],
        affected: ObjectOrPlayer,
        label: Callable[[E], str],
        entry: Entry,
        alike: Hashable = None,
    ) -> Guarded[E]:
        """CR 616.1: one of the outcomes. `entry` tells of the event."""
        what = f"the order of replacement effects for {self.name(affected)}"
        seat = self.chooser(affected) if len(orders.outcomes) > 1 else None
        picked = self.pick(Choice(seat, what, "616.1"), orders.outcomes, label, alike)
        self.log.append(altered(entry, replaced=(orders, picked)))
        return picked

    def change_game(self, **fields: Any) -> None:
        self.view = self.view.with_game(**fields)

    def change(self, thing: GameObject, **fields: Any) -> None:
        self.change_all({thing: altered(self.game.status(thing), **fields)})

    def change_all(self, statuses: Mapping[GameObject, Status]) -> None:
        self.view = self.view.after(statuses)

    def set_flag(self, thing: GameObject, name: str, holds: Bool = True) -> None:
        flags = self.game.status(thing).flags
        if flags.get(name, False) is not holds:
            self.change(thing, flags={n: g for n, g in {**flags, name: holds}.items() if g is not False})

    def change_player(self, seat: int, **fields: Any) -> None:
        self.change_game(
            players=[altered(p, **fields) if n == seat else p for n, p in enumerate(self.game.players)]
        )

    def tally(self, key: Hashable, amount: Int = 1, lasting: bool = False) -> None:
        """Counts something for this turn, or for the game. Tallies keep states apart, so keep few."""
        if amount != 0:
            name = "totals" if lasting else "this_turn"
            tallies = getattr(self.game, name)
            self.change_game(**{name: {**tallies, key: add(tallies.get(key, 0), amount)}})

    def timestamp(self) -> int:
        """CR 613.7: one that is later than all others."""
        self.change_game(timestamps=self.game.timestamps + 1)
        return self.game.timestamps

    def add_effect(self, effect: GameObject, timestamp: int | None = None) -> None:
        effect.status = altered(effect.status, timestamp=timestamp or self.timestamp())
        self.met.append(effect)
        self.view = self.view.after({}, effect)

    def end_effect(self, effect: GameObject, when: Bool = True) -> None:
        self.change(effect, present=conj(self.view.present(effect), neg(when)))
        if when is True:
            self.change_game(effects=[each for each in self.game.effects if each is not effect])

    @contextmanager
    def together(self) -> Iterator[None]:
        """What happens in here is one event, which abilities see once all of it is done (CR 603.10)."""
        if self._together is not None:
            yield
            return
        self._together = events = list[tuple[Event, LayeredState]]()
        try:
            yield
        finally:
            self._together = None
        if events:
            self._trigger([event for event, _ in events], events[0][1])

    def happen(self, events: Sequence[Event], before: LayeredState | None = None) -> None:
        """CR 603.2. Some abilities look back to the game as it was `before` (CR 603.10)."""
        if self._together is not None:
            self._together += ((event, before or self.view) for event in events)
        elif events:
            self._trigger(events, before or self.view)

    def _trigger(self, events: Sequence[Event], before: LayeredState) -> None:
        inquiry = self.inquiry
        fired = list(map(self._limited, firings(self.view, before, events, inquiry.minds, inquiry.topics)))
        if self.game.watched and (tallies := recorded(self.view, before, events)) is not self.game.this_turn:
            self.change_game(this_turn=tallies)
        self._fire(fired)
        if inquiry.notice:
            inquiry.notice(self, events, fired)
        if not isinstance(events[0], Announced):  # Triggers that are being stacked are not yet there.
            self.check_states()

    def check_states(self) -> None:
        """CR 603.8, 702.131b."""
        for found in everywhere(self.view, Ascends) if self.settles else ():
            if self.decide(found.guard):
                self.ascend(found.scope)
        resolving = [each.scope for each in self.following]
        self._fire(list(map(self._limited, state_firings(self.view, self.inquiry.minds, resolving))))

    def ascend(self, scope: Scope[LayeredState]) -> None:
        """CR 702.131."""
        for seat in self.settled(scope.you):
            if (BLESSING, seat) not in self.game.totals and self.decide(
                le(10, scope.number(Count(ControlledBy("you"))))
            ):
                self.note(True, f"{self.game.players[seat].does('get')} the city's blessing", "702.131")
                self.tally((BLESSING, seat), lasting=True)

    def _fire(self, fired: Sequence[Firing]) -> None:
        self.firings += fired
        self.wait([firing for firing in fired if self.inquiry.matters(firing.found.ability.effects)])

    def wait(self, fired: Sequence[Firing]) -> None:
        """CR 603.3: they go on the stack when a player would next get priority."""
        items = [StackObject(f.found.source, f.scope.bound, (), f.times) for f in fired if f.times != 0]
        if items:
            self.change_game(waiting=(*self.game.waiting, *items))

    def _limited(self, firing: Firing) -> Firing:
        """Cut down to what "only once each turn" allows. A delayed ability triggers only once (CR 603.7b)."""
        found, times = firing.found, firing.times
        if found.ability.once_each_turn:
            key = ("triggered", found.source, found.ability.effects)
            times = minimum(times, sub(found.ability.once_each_turn, self.game.this_turn.get(key, 0)))
        if once := "triggers once" in found.source.status.flags:
            times = minimum(times, 1 if self.view.present(found.source) is not False else 0)
        times = self.value(times) if self.settles else times
        if found.ability.once_each_turn:
            self.tally(key, times)
        if once and times != 0:
            self.end_effect(found.source, lt(0, times))
        return altered(firing, times=times)
