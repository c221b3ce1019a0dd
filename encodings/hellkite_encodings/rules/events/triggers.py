"""How often abilities trigger from events that happen together (CR 603.2)."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass

from hellkite_encodings.abilities.base import Trigger
from hellkite_encodings.abilities.combat import DealsDamage, Dies, GainsLife, NoTriggers, TriggersAgain
from hellkite_encodings.abilities.kinds import Enters, StepBegins, Triggered
from hellkite_encodings.abilities.unread import Topic, Unread, touches
from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.guarded import gather, overlap
from hellkite_encodings.logic.terms import Bool, Int, add, conj, count, eq, ite, le, lt, neg, some, total
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.amounts import receives
from hellkite_encodings.rules.events.happenings import (
    CountersPut,
    Dealt,
    Event,
    LifeGained,
    LifeLost,
    StepBegan,
    ZoneChange,
)
from hellkite_encodings.rules.layers.in_force import InForce, everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.state.objects import GameObject, ObjectOrPlayer, altered

# The triggers that have a meaning, by the kind of event that they wait for.
WAITING_FOR: dict[type, tuple[type[Trigger], ...]] = {
    Dealt: (DealsDamage,),
    ZoneChange: (Enters, Dies),
    LifeGained: (GainsLife,),
    StepBegan: (StepBegins,),
}
_LOOKING_BACK = (Dies,)  # CR 603.10a
_STEPS = {"beginning of combat": ("combat",), "second main": ("second main", "postcombat main")}


@dataclass(frozen=True, eq=False)
class Firing:
    """An ability triggers `times` times from one occurrence. `scope` knows what that was about."""

    found: InForce[Triggered]
    times: Int
    scope: Scope[LayeredState]
    to: ObjectOrPlayer | None = None


def _causes(scope: Scope[LayeredState], trigger: Trigger, event: Event) -> Bool:
    """CR 603.2g: only an event that really occurs, so not damage that was prevented."""
    match trigger, event:
        case DealsDamage(sources, recipients, kind), Dealt(source, to, amount, combat) if kind in (
            combat,
            None,
        ):
            return conj(lt(0, amount), receives(scope, recipients, to), scope.fits(sources, source))
        case Enters(what), ZoneChange(_, GameObject() as new, "battlefield", when):
            return conj(when, scope.fits(what, new))
        case Dies(what, leaves), ZoneChange(GameObject(zone="battlefield") as old, _, zone, when):
            return (leaves or zone == "graveyard") and conj(when, scope.fits(what, old))
        case GainsLife(who), LifeGained(to, amount):
            return conj(lt(0, amount), scope.players(who).get(to.index, False))
        case StepBegins(step, whose), StepBegan(began) if step in _STEPS.get(began, (began,)):
            return overlap(scope.players(whose), scope.game.turn)
    return False


def _occurrence(trigger: Trigger, event: Event, index: int) -> Hashable:
    """CR 603.2c: events with the same value here make the ability trigger only once."""
    if isinstance(trigger, DealsDamage) and isinstance(event, Dealt):
        return (trigger.each_source and event.source, trigger.each_recipient and event.to)
    return None if isinstance(trigger, Dies | Enters) and not trigger.each else index


def _stopped(found: InForce[Triggered], event: Event) -> Bool:
    return some(
        conj(
            _causes(ban.scope, ban.ability.cause, event),
            ban.scope.fits(ban.ability.whose, found.source),
            ban.guard,
        )
        for ban in everywhere(found.scope.view, NoTriggers)
    )


def _extra(found: InForce[Triggered], events: Sequence[tuple[Event, Bool]]) -> Int:
    """CR 603.2d: each such effect adds one time."""

    def caused(again: InForce[TriggersAgain]) -> Bool:
        cause = again.ability.cause
        return cause is None or some(
            conj(guard, _causes(again.scope, cause, event)) for event, guard in events
        )

    agains = everywhere(found.scope.view, TriggersAgain)
    return count(conj(caused(a), a.scope.fits(a.ability.whose, found.source), a.guard) for a in agains)


def _subject(event: Event) -> GameObject | None:
    if isinstance(event, ZoneChange):
        return event.new if event.to == "battlefield" else event.old
    return event.source if isinstance(event, Dealt) else None


def _about(
    scope: Scope[LayeredState], events: Sequence[tuple[Event, Bool]]
) -> tuple[Scope[LayeredState], ObjectOrPlayer | None]:
    """CR 603.3a, 107.3m: what its words point at. A permanent's own enters ability takes its spell's X."""
    those = gather((thing, guard) for event, guard in events if (thing := _subject(event)))
    amounts = [(event, guard) for event, guard in events if isinstance(event, Dealt | LifeGained)]
    recipients = gather((event.to, guard) for event, guard in amounts)
    only = next(iter(recipients)) if len(recipients) == 1 else None
    players = {to.index: guard for to, guard in recipients.items() if isinstance(to, Seat)}
    that = next(iter(those)) if len(those) == 1 else None
    about = only if isinstance(only, GameObject) else that
    first, source = events[0][0], scope.source
    entered = isinstance(first, ZoneChange) and first.new is source
    scope = altered(scope, controller=scope.you, x=source.x if entered else scope.x)
    if isinstance(first, StepBegan):
        return altered(scope, that_player=scope.that_player or scope.game.turn), None
    scope = altered(
        scope,
        that=that,
        those=those,
        moved=gather((e.new, guard) for e, guard in events if isinstance(e, ZoneChange) and e.new),
        damaged={to: guard for to, guard in recipients.items() if isinstance(to, GameObject)},
        that_player=players or (scope.view.controller(about) if about else {}),
        that_much=total(ite(guard, event.amount, 0) for event, guard in amounts)
        if amounts
        else count(those.values()),
    )
    return scope, only


def _firings(found: InForce[Triggered], events: Sequence[Event]) -> Iterator[Firing]:
    trigger = found.ability.trigger
    occurrences: dict[Hashable, list[tuple[Event, Bool]]] = {}
    for index, event in enumerate(events):
        if (causes := _causes(found.scope, trigger, event)) is not False:
            guard = conj(causes, neg(_stopped(found, event)))
            occurrences.setdefault(_occurrence(trigger, event, index), []).append((event, guard))
    for together in occurrences.values():
        found.scope.view.notes.read("triggers", found.source)
        scope, to = _about(found.scope, together)
        enough = (
            not isinstance(trigger, DealsDamage)
            or trigger.at_least <= 1
            or le(trigger.at_least, scope.that_much)
        )
        holds = scope.holds(found.ability.condition)  # CR 603.4
        fires = conj(some(guard for _, guard in together), enough, found.guard, holds)
        scope.view.notes.doubt(found.held, conj(found.ability.unsure, fires))
        if fires is not False:
            yield Firing(found, ite(fires, add(1, _extra(found, together)), 0), scope, to)


def firings(
    view: LayeredState,
    before: LayeredState,
    events: Sequence[Event],
    minds: Callable[[InForce[Triggered]], bool] | None,
    topics: tuple[Topic, ...] | None,
) -> Iterator[Firing]:
    """CR 603.10: of the abilities that exist just after the events; or, for some, just `before`.

    A question with `topics` is told here of each unread trigger that the events could be for.
    """
    kinds = dict.fromkeys(form for event in events for form in WAITING_FOR.get(type(event), ()))
    for form in kinds:
        for found in everywhere(before if form in _LOOKING_BACK else view, Triggered, form):
            ability = found.ability
            if (
                isinstance(ability.trigger, form)
                and ability.zone == "battlefield"
                and (not minds or minds(found))
            ):
                yield from _firings(found, events)
    for found in (
        everywhere(before, Triggered, Unread) + everywhere(view, Triggered, Unread) if topics else ()
    ):
        if isinstance(found.ability.trigger, Unread) and (not minds or minds(found)):
            fits = (
                when for e in events for topic, when in _topics(e) if touches(found.ability.trigger, topic)
            )
            view.notes.doubt(found.held, conj(some(fits), found.guard))


def _topics(event: Event) -> Iterator[tuple[Topic, Bool]]:
    """What an unread trigger must touch to be about this event."""
    if isinstance(event, Dealt):
        yield "triggers", lt(0, event.amount)
    elif isinstance(event, ZoneChange) and "battlefield" in (event.origin, event.to):
        yield "aftermath", event.when
        yield "enters", event.to == "battlefield" and event.when
    elif isinstance(event, LifeGained | LifeLost | CountersPut):
        yield "aftermath", neg(eq(event.amount, 0))
