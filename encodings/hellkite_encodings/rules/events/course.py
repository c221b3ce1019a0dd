"""A game being played on from the board. Choices are unknowns, so one course stands for every playout."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.guarded import Guarded, gather, select
from hellkite_encodings.logic.terms import (
    Bool,
    Int,
    add,
    bounds,
    conj,
    disj,
    eq,
    lt,
    maximum,
    minimum,
    neg,
    some,
    sub,
)
from hellkite_encodings.rules.events.counters import putting_counters
from hellkite_encodings.rules.events.destruction import SURVIVES
from hellkite_encodings.rules.events.life import gaining_life, life_lost
from hellkite_encodings.rules.events.sweep import Sweep, aftermath
from hellkite_encodings.rules.events.tokens import Kind, Tokens, creating_tokens
from hellkite_encodings.rules.events.triggers import Event, Firing, Gained, Left
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.replacement.orders import Orders
from hellkite_encodings.rules.state.objects import GameObject, ObjectOrPlayer, Players

E = TypeVar("E", bound=Hashable)

ONE_EVENT = (
    "Judges differ on whether two kinds of token in one sentence are one event or two; "
    "they are taken as one (CR 608.2c)."
)


@dataclass(frozen=True, eq=False)
class Entry:
    """Something that happens in the playouts in which `when` holds."""

    when: Bool
    words: Callable[[Model], str]
    rules: tuple[str, ...] = ()
    replaced: tuple[Orders[Any], Guarded[Any]] | None = None  # The orders, and the outcome that was picked.


class Course:
    def __init__(self, view: LayeredState) -> None:
        self.view = view
        self.choices = view.game.choices
        self.log: list[Entry] = []
        self.tokens: dict[Kind, Int] = {}  # All that have been created.
        self.pending: list[
            tuple[LayeredState, list[Event]]
        ] = []  # For triggers to see, with the game that sees them.
        self.stirred: Bool = False  # Something has happened that an unread trigger might wait for.
        self.commander_damage: dict[tuple[GameObject, int], Int] = {}  # By commander and seat.
        self._fired: dict[Hashable, Int] = {}

    def name(self, target: ObjectOrPlayer) -> str:
        return self.view.game.players[target.index].name if isinstance(target, Seat) else target.label

    def note(self, when: Bool, words: str | Callable[[Model], str], *rules: str) -> None:
        if when is not False:
            self.log.append(Entry(when, (lambda _: words) if isinstance(words, str) else words, rules))

    def replaced(
        self, orders: Orders[E], when: Bool, words: Callable[[Model], str], *rules: str
    ) -> Guarded[E]:
        """CR 616.1: one of the outcomes."""
        picked = self.choices.pick("the order of replacement effects", orders.outcomes)
        self.log.append(Entry(when, words, rules, (orders, picked)))
        return picked

    def change(self, thing: GameObject, **fields: Any) -> None:
        self.view = self.view.after({thing: replace(self.view.game.status(thing), **fields)})

    def change_player(self, seat: int, **fields: Any) -> None:
        players = [replace(p, **fields) if n == seat else p for n, p in enumerate(self.view.game.players)]
        self.view = self.view.with_game(players=players)

    def counters_on(self, to: ObjectOrPlayer) -> Mapping[str, Int]:
        game = self.view.game
        return game.players[to.index].counters if isinstance(to, Seat) else game.status(to).counters

    def shift_counters(self, to: ObjectOrPlayer, changes: Mapping[str, Int]) -> None:
        old = self.counters_on(to)
        if new := {kind: maximum(0, add(old.get(kind, 0), n)) for kind, n in changes.items() if n != 0}:
            if isinstance(to, Seat):
                self.change_player(to.index, counters={**old, **new})
            else:
                self.change(to, counters={**old, **new})

    def put_counters(
        self,
        to: ObjectOrPlayer,
        counters: Mapping[str, Int],
        by: Players,
        by_effect: bool = True,
        keyword: str | None = None,
    ) -> None:
        if (when := some(lt(0, number) for number in counters.values())) is False:
            return
        orders = putting_counters(self.view, to, counters, by, by_effect, keyword)
        put: dict[str, Int] = {}

        def words(model: Model) -> str:
            numbers = " and ".join(f"{model(n)} {kind}" for kind, n in put.items() if model(counters[kind]))
            return f"{self.name(to)} gets {numbers} counter{'s' * (sum(map(model, put.values())) != 1)}"

        picked = self.replaced(orders, when, words, "122.6")
        put.update({kind: select(gather((dict(e)[kind], g) for e, g in picked.items())) for kind in counters})
        self.shift_counters(to, put)
        self.stirred = disj(self.stirred, when)

    def gain_life(self, seat: int, amount: Int) -> None:
        if amount != 0:
            name, orders = self.name(Seat(seat)), gaining_life(self.view, seat, amount)
            gained: Int = select(
                self.replaced(orders, lt(0, amount), lambda m: f"{name}: {m(gained)} life is gained")
            )
            self.shift_life(seat, gained)
            self.pending.append((self.view, [Gained(Seat(seat), gained)]))

    def lose_life(self, seat: int, amount: Int) -> None:
        if amount != 0:
            self.shift_life(seat, sub(0, life_lost(self.view, seat, amount)))

    def shift_life(self, seat: int, change: Int) -> None:
        if change != 0:
            self.change_player(seat, life=add(self.view.game.players[seat].life, change))
            self.stirred = disj(self.stirred, neg(eq(change, 0)))

    def create_tokens(self, controller: Players, tokens: Tokens) -> Mapping[Kind, Int]:
        if (when := some(lt(0, number) for _, number in tokens)) is False:
            return {}
        orders = creating_tokens(self.view, controller, tokens, first=not self.tokens)
        made: dict[Kind, Int] = {}

        def words(model: Model) -> str:
            numbers = (f"{model(number)} {kind.name}" for kind, number in made.items() if model(number))
            return f"tokens are created, {', '.join(numbers)}"

        picked = self.replaced(orders, when, words, "701.7a")
        for kind in dict.fromkeys(kind for event in picked for kind, _ in event):
            made[kind] = select(gather((dict(event).get(kind, 0), guard) for event, guard in picked.items()))
            self.tokens[kind] = add(self.tokens.get(kind, 0), made[kind])
        if len(tokens) > 1 and orders.effects:
            self.view.notes.warn(ONE_EVENT, conj(when, some(effect.guard for effect in orders.effects)))
        self.stirred = disj(self.stirred, when)
        return made

    def sweep(self, *sweeps: tuple[Sweep, str]) -> None:
        """The permanents meet their fates together. Each sweep comes with the rule behind it."""
        before, events = self.view, []
        for sweep, rule in sweeps:
            picked = {
                t: self.choices.pick(f"the fate of {t.label}", sweep.destructions[t].fates)
                for t in sweep.threatened
            }
            fates = sweep.met(picked)
            for thing, met in fates.items():
                left = some(guard for fate, guard in met.items() if fate.zone != SURVIVES)
                events.append(
                    Left(thing, left, some(g for fate, g in met.items() if fate.zone == "graveyard"))
                )
                self.stirred = disj(self.stirred, left)
                for fate, guard in met.items():
                    words = f"{thing.label} {'survives' if fate.zone == SURVIVES else f'goes to {fate.zone}'}"
                    self.note(guard, words, rule)
            self.view = aftermath(self.view, fates)
        self.pending.append((before, list(events)))  # CR 603.10a: these abilities look back in time.

    def limited(self, firings: Iterable[Firing]) -> list[Firing]:
        """Cut down to what "only once each turn" allows."""
        allowed = []
        for firing in firings:
            if firing.found.ability.once_each_turn:
                key = (firing.found.source, firing.found.ability.effects)
                firing = replace(firing, times=minimum(firing.times, sub(1, self._fired.get(key, 0))))
                self._fired[key] = add(self._fired.get(key, 0), firing.times)
            allowed.append(firing)
        return [firing for firing in allowed if bounds(firing.times)[1] > 0]
