"""How often abilities trigger from events that happen together (CR 603.2)."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from hellkite_encodings.abilities import triggers as t
from hellkite_encodings.abilities.base import Filter, Trigger, walk
from hellkite_encodings.abilities.combat import DealsDamage, NoTriggers, TriggersAgain
from hellkite_encodings.abilities.filters import ANYTHING, Is
from hellkite_encodings.abilities.kinds import Triggered
from hellkite_encodings.abilities.selections import WITH_X
from hellkite_encodings.abilities.unread import Topic, Unread, touches
from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.guarded import gather
from hellkite_encodings.logic.terms import Bool, Int, add, conj, count, eq, ite, le, lt, mul, neg, some, total
from hellkite_encodings.rules.evaluate.past import Watch, is_watched, so_far
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.happenings import (
    Announced,
    CountersPut,
    Dealt,
    Event,
    LifeGained,
    LifeLost,
    StepBegan,
    ZoneChange,
)
from hellkite_encodings.rules.events.matching import (
    MAY_LOOK_BACK,
    WAITING_FOR,
    Match,
    looks_back,
    matches,
    occurrences,
)
from hellkite_encodings.rules.layers.in_force import InForce, abilities_of, everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.state.objects import GameObject, ObjectOrPlayer, altered
from hellkite_encodings.rules.state.stack import all_on

Minds = Callable[[InForce[Triggered]], bool] | None


@dataclass(frozen=True, eq=False)
class Firing:
    """An ability triggers `times` times from one occurrence. `scope` knows what that was about."""

    found: InForce[Triggered]
    times: Int
    scope: Scope[LayeredState]
    to: ObjectOrPlayer | None = None


def _caused_by(scope: Scope[LayeredState], cause: Trigger, found: InForce[Triggered], event: Event) -> Bool:
    """An ability that waits for a sacrifice or a land play is not set off by the dying or the entering."""
    alike = isinstance(cause, t.Does) == isinstance(t.unwrapped(found.ability.trigger), t.Does)
    return alike and some(each.when for each in matches(scope, cause, [event]))


def _has_it(scope: Scope[LayeredState], whose: Filter, source: GameObject) -> Bool:
    """CR 109.2, 603.2d: a description is of permanents, and a delayed ability is no object's."""
    zone = "stack" if Is("spell") in walk(whose) else "battlefield"
    return whose == ANYTHING or (source.zone == zone and scope.fits(whose, source))


def _stopped(found: InForce[Triggered], event: Event) -> Bool:
    return some(
        conj(
            _caused_by(ban.scope, ban.ability.cause, found, event),
            _has_it(ban.scope, ban.ability.whose, found.source),
            ban.guard,
        )
        for ban in everywhere(found.scope.view, NoTriggers)
    )


def _extra(found: InForce[Triggered], together: Sequence[Match]) -> Int:
    """CR 603.2d: each such effect adds one time."""

    def applies(again: InForce[TriggersAgain]) -> Bool:
        cause = again.ability.cause
        caused = cause is None or some(
            conj(each.when, _caused_by(again.scope, cause, found, each.event)) for each in together
        )
        return conj(caused, _has_it(again.scope, again.ability.whose, found.source), again.guard)

    return count(map(applies, everywhere(found.scope.view, TriggersAgain)))


def _about(
    scope: Scope[LayeredState], together: Sequence[Match]
) -> tuple[Scope[LayeredState], ObjectOrPlayer | None]:
    """CR 603.3a: what its words point at."""
    those = gather((each.that, each.when) for each in together if each.that)
    recipients = gather((each.to, each.when) for each in together if each.to)
    only = next(iter(recipients)) if len(recipients) == 1 else None
    that = next(iter(those)) if len(those) == 1 else None
    players = gather(pair for each in together for pair in each.player.items())
    players = players or {to.index: guard for to, guard in recipients.items() if isinstance(to, Seat)}
    if not players:
        things = [only] if isinstance(only, GameObject) else those
        players = gather(pair for thing in things for pair in scope.view.controller(thing).items())
    events = [(each.event, each.when) for each in together]
    words: dict[str, object] = {
        "that": that,
        "those": those,
        "moved": gather((e.new, guard) for e, guard in events if isinstance(e, ZoneChange) and e.new),
        "damaged": {to: guard for to, guard in recipients.items() if isinstance(to, GameObject)},
        "that_player": players,
        "that_much": total(ite(each.when, each.amount, 0) for each in together),
    }
    source = scope.source
    if isinstance(events[0][0], StepBegan):
        words = {"that_player": scope.that_player or players}
    elif "triggers once" in source.status.flags:  # CR 603.7c: its words keep the meaning that they had.
        words = {name: meant for name, meant in words.items() if not _is_set(getattr(scope, name))}
    return altered(scope, controller=scope.you, x=_x_of(scope, [e for e, _ in events]), **words), only


def _x_of(scope: Scope[LayeredState], events: Sequence[Event]) -> Int | None:
    """CR 107.3e, 107.3m: that of the spell that the source was, of the one cast, or of the cycling cost."""
    for event in events:
        if isinstance(event, Announced) and scope.held and WITH_X in walk(scope.held.ability):
            return event.item.source.x
        if isinstance(event, ZoneChange) and event.new is scope.source:
            cycling = (item.bound.x for item in all_on(scope.game.stack) if item.source is event.old)
            return next(cycling, None) if event.cause == "cycle" else scope.source.x
    return scope.x


def _is_set(meant: object) -> bool:
    return meant is not None and meant != {} and meant != 0


def _firings(found: InForce[Triggered], events: Sequence[Event]) -> Iterator[Firing]:
    nth = found.ability.trigger if isinstance(found.ability.trigger, t.Nth) else None
    trigger, notes = t.unwrapped(found.ability.trigger), found.scope.view.notes
    earlier: dict[object, Int] = {}
    for met in occurrences(matches(found.scope, trigger, events)):
        notes.read("triggers", found.source)
        together = [altered(each, when=conj(each.when, neg(_stopped(found, each.event)))) for each in met]
        scope, to = _about(found.scope, together)
        fires = some(each.when for each in together)
        if isinstance(trigger, DealsDamage | t.Attacks):
            least = trigger.at_least if isinstance(trigger, DealsDamage) else trigger.least
            fires = conj(fires, least <= 1 or le(least, scope.that_much))
        if nth:
            watch, subject = Watch(trigger, apart=True), met[0].subject
            notes.doubt(found.held, not is_watched(scope.game, watch) and conj(fires, found.guard))
            before = earlier.get(subject, so_far(found.scope, watch).get(subject, 0))
            earlier[subject] = add(before, count([some(each.when for each in met)]))
            fires = conj(fires, eq(before, nth.n - 1))
        times: Int = 1
        if isinstance(trigger, t.CountersPut | t.CountersRemoved) and trigger.each:
            times, scope = scope.that_much, altered(scope, that_much=1)
        yield from _fired(found, scope, fires, mul(times, add(1, _extra(found, together))), to)


def _fired(
    found: InForce[Triggered],
    scope: Scope[LayeredState],
    fires: Bool,
    times: Int,
    to: ObjectOrPlayer | None = None,
) -> Iterator[Firing]:
    """CR 603.4."""
    if fires is not False and (fires := conj(fires, found.guard)) is not False:
        fires = conj(fires, scope.holds(found.ability.condition))
        scope.view.notes.doubt(found.held, conj(found.ability.unsure, fires))
        if fires is not False:
            scope = scope if found.ability.x is None else altered(scope, x=scope.number(found.ability.x))
            yield Firing(found, ite(fires, times, 0), scope, to)


def _waiting(view: LayeredState, form: type, arrivals: Sequence[GameObject]) -> Iterator[InForce[Triggered]]:
    """CR 113.6: the abilities with that form, each in the zone where it works."""
    yield from (found for found in everywhere(view, Triggered, form) if found.ability.zone == "battlefield")
    away = dict.fromkeys((*view.game.holders(form, "cards"), *arrivals))
    for thing in (thing for thing in away if thing.zone != "battlefield" and view.may_have(thing, form)):
        for found in abilities_of(view, thing, Triggered):
            if found.ability.zone in (thing.zone, "anywhere"):
                yield found


def firings(
    view: LayeredState,
    before: LayeredState,
    events: Sequence[Event],
    minds: Minds,
    topics: tuple[Topic, ...] | None,
) -> Iterator[Firing]:
    """CR 603.10: of the abilities that exist just after the events; or, for some, just `before`.

    A question with `topics` is told here of each unread trigger that the events could be for.
    """
    spells = [event.item.source for event in events if isinstance(event, Announced) and event.item.is_spell]
    moves = [event for event in events if isinstance(event, ZoneChange)]
    unlisted = [*spells, *(move.new for move in moves if move.new and move.to == "library")]
    for form in dict.fromkeys(form for event in events for form in WAITING_FOR.get(type(event), ())):
        for game, back in ((view, False), (before, True))[: 1 + (form in MAY_LOOK_BACK)]:
            arrivals = () if back else unlisted
            if game.game.is_played and not (
                game.holders(form) or game.game.holders(form, "cards") or arrivals
            ):
                continue
            for found in _waiting(game, form, arrivals):
                trigger = found.ability.trigger
                fitting = isinstance(t.unwrapped(trigger), form) and looks_back(trigger) == back
                if fitting and (not minds or minds(found)):
                    yield from _firings(found, events)
    for found in (*_waiting(before, Unread, ()), *_waiting(view, Unread, ())) if topics else ():
        if isinstance(found.ability.trigger, Unread) and (not minds or minds(found)):
            fits = (
                when for e in events for topic, when in _topics(e) if touches(found.ability.trigger, topic)
            )
            view.notes.doubt(found.held, conj(some(fits), found.guard))


def state_firings(
    view: LayeredState, minds: Minds, resolving: Sequence[Scope[LayeredState]]
) -> Iterator[Firing]:
    """CR 603.8: it does not trigger again until it has left the stack."""
    game = view.game
    for found in _waiting(view, t.StateHolds, ()):
        trigger = found.ability.trigger
        if not isinstance(trigger, t.StateHolds) or (minds and not minds(found)):
            continue
        if any(
            each.source is found.source and each.held and each.held.ability == found.ability
            for each in resolving
        ):
            continue
        pending = some(
            lt(0, item.times)
            for pile in (*game.stack, game.waiting)
            for item in pile
            if item.source is found.source and item.bound.held and item.bound.held.ability == found.ability
        )
        scope = altered(found.scope, controller=found.scope.you)
        fires = conj(neg(pending), scope.holds(trigger.condition))
        yield from _fired(found, scope, fires, add(1, _extra(found, ())))


def _topics(event: Event) -> Iterator[tuple[Topic, Bool]]:
    """What an unread trigger must touch to be about this event. One that can be anything has "turns"."""
    yield "turns", True
    if isinstance(event, Dealt):
        yield "triggers", lt(0, event.amount)
    elif isinstance(event, ZoneChange) and "battlefield" in (event.origin, event.to):
        yield "aftermath", event.when
        yield "enters", event.to == "battlefield" and event.when
    elif isinstance(event, LifeGained | LifeLost | CountersPut):
        yield "aftermath", neg(eq(event.amount, 0))
