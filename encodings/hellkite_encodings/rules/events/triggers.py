"""How often abilities trigger from events that happen together (CR 603.2)."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from hellkite_encodings.abilities.base import Trigger
from hellkite_encodings.abilities.combat import DealsDamage, Dies, GainsLife, NoTriggers, TriggersAgain
from hellkite_encodings.abilities.kinds import Enters, Triggered
from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.guarded import gather
from hellkite_encodings.logic.terms import Bool, Int, add, conj, count, ite, le, lt, neg, some, total
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.amounts import receives
from hellkite_encodings.rules.layers.in_force import InForce, everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.state.objects import GameObject, ObjectOrPlayer


class Dealt(NamedTuple):
    """Combat damage."""

    source: GameObject
    to: ObjectOrPlayer
    amount: Int


class Entered(NamedTuple):
    source: GameObject
    when: Bool = True


class Left(NamedTuple):
    source: GameObject
    when: Bool
    died: Bool


class Gained(NamedTuple):
    to: Seat
    amount: Int


Event: TypeAlias = Dealt | Entered | Left | Gained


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
        case DealsDamage(sources, recipients, True | None), Dealt(source, to, amount):
            return conj(lt(0, amount), receives(scope, recipients, to), scope.fits(sources, source))
        case Enters(what), Entered(thing, when):
            return conj(when, scope.fits(what, thing))
        case Dies(what, leaves), Left(thing, when, died):
            return conj(when if leaves else died, scope.fits(what, thing))
        case GainsLife(who), Gained(to, amount):
            return conj(lt(0, amount), scope.players(who).get(to.index, False))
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


def _about(
    scope: Scope[LayeredState], events: Sequence[tuple[Event, Bool]]
) -> tuple[Scope[LayeredState], ObjectOrPlayer | None]:
    those = gather((event.source, guard) for event, guard in events if not isinstance(event, Gained))
    amounts = [(event, guard) for event, guard in events if isinstance(event, Dealt | Gained)]
    recipients = gather((event.to, guard) for event, guard in amounts)
    only = next(iter(recipients)) if len(recipients) == 1 else None
    players = {to.index: guard for to, guard in recipients.items() if isinstance(to, Seat)}
    that = next(iter(those)) if len(those) == 1 else None
    about = only if isinstance(only, GameObject) else that
    scope = replace(
        scope,
        that=that,
        those=those,
        damaged={to: guard for to, guard in recipients.items() if isinstance(to, GameObject)},
        that_player=players or (scope.view.controller(about) if about else {}),
        that_much=total(ite(guard, event.amount, 0) for event, guard in amounts),
    )
    return scope, only


def firings(abilities: Iterable[InForce[Triggered]], events: Sequence[Event]) -> Iterator[Firing]:
    for found in (each for each in abilities if each.ability.zone == "battlefield"):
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
