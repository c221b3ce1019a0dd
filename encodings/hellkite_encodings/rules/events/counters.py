"""Putting counters on a permanent or player (CR 122.6)."""

from collections.abc import Mapping
from functools import partial
from typing import TypeAlias

from hellkite_encodings.abilities.events import CounterReplacement, NoCounters
from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.guarded import Guarded, gather, overlap
from hellkite_encodings.logic.terms import Bool, Int, conj, ite, some
from hellkite_encodings.rules.events.amounts import Formula, cases, formula, receives
from hellkite_encodings.rules.layers.in_force import everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.replacement.orders import Orders, Replacement
from hellkite_encodings.rules.state.objects import ObjectOrPlayer, Players

Counters: TypeAlias = tuple[tuple[str, Int], ...]


def counter_bans(view: LayeredState, to: ObjectOrPlayer, kind: str) -> Guarded[str]:
    """CR 614.17: the cards that stop those counters. What can't happen is not replaced."""
    bans = (found for found in everywhere(view, NoCounters) if found.ability.kind in (kind, None))
    return gather((f.source.name, conj(receives(f.scope, f.ability.to, to), f.guard)) for f in bans)


def _applies(only: str | None, change: Formula, event: Counters) -> Bool:
    return some(change.applies(number) for kind, number in event if only in (kind, None))


def _results(only: str | None, change: Formula, event: Counters) -> Guarded[Counters]:
    return {
        tuple(
            (kind, ite(only in (kind, None) and change.applies(n), change(n), n)) for kind, n in event
        ): True
    }


def putting_counters(
    view: LayeredState,
    to: ObjectOrPlayer,
    counters: Mapping[str, Int],
    by: Players,
    by_effect: bool = True,
    keyword: str | None = None,
) -> Orders[Counters]:
    view.notes.read("counters", None if isinstance(to, Seat) else to)
    effects = []
    for found in everywhere(view, CounterReplacement):
        ability, scope = found.ability, found.scope
        caused = ability.keyword in (keyword, None) and (by_effect or not ability.effects_only)
        if caused and ability.kind in (*counters, None):
            covers = conj(overlap(scope.players(ability.by), by), receives(scope, ability.to, to))
            if covers is not False:
                behavior = (ability.kind, formula(scope, ability.becomes))
                applies, results = partial(_applies, *behavior), partial(_results, *behavior)
                effects.append(Replacement.of(found, "614.1a", covers, applies, results, behavior))
    allowed = tuple((k, ite(some(counter_bans(view, to, k).values()), 0, n)) for k, n in counters.items())
    events: Guarded[Counters] = {allowed: True}
    if len(allowed) == 1 and effects:
        events = {((allowed[0][0], number),): guard for number, guard in cases(allowed[0][1]).items()}
    return Orders(events, effects, "counters")
