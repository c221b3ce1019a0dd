"""Putting counters on a permanent or player (CR 122.6)."""

from collections.abc import Mapping
from functools import partial
from typing import TypeAlias

from hellkite_encodings.abilities.events import CounterReplacement, NoCounters
from hellkite_encodings.abilities.filters import This
from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.guarded import Guarded, gather, overlap, select
from hellkite_encodings.logic.terms import Bool, Int, add, conj, ite, lt, maximum, minimum, some, sub
from hellkite_encodings.rules.events.amounts import Formula, cases, formula, receives
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Entry
from hellkite_encodings.rules.events.happenings import CountersPut
from hellkite_encodings.rules.layers.in_force import abilities_of, everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.replacement.orders import Orders, Replacement
from hellkite_encodings.rules.state.keyword_counters import keyword_counters
from hellkite_encodings.rules.state.objects import GameObject, ObjectOrPlayer, Players

Counters: TypeAlias = tuple[tuple[str, Int], ...]


def counter_bans(view: LayeredState, to: ObjectOrPlayer, kind: str) -> Guarded[str]:
    """CR 614.17: the cards that stop those counters. What can't happen is not replaced."""
    bans = [(found, found.guard) for found in everywhere(view, NoCounters)]
    if isinstance(to, GameObject) and view.present(to) is False:  # CR 113.6i: its own, as it enters.
        bans += (
            (f, f.works) for f in abilities_of(view, to, NoCounters) if f.ability.to.permanents == This()
        )
    fitting = ((found, works) for found, works in bans if found.ability.kind in (kind, None))
    return gather((f.source.name, conj(receives(f.scope, f.ability.to, to), works)) for f, works in fitting)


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


def counters_on(course: Course, to: ObjectOrPlayer) -> Mapping[str, Int]:
    return course.game.players[to.index].counters if isinstance(to, Seat) else course.game.status(to).counters


def shift_counters(course: Course, to: ObjectOrPlayer, changes: Mapping[str, Int]) -> None:
    """Changes their number, and is no event."""
    old = counters_on(course, to)
    if new := {kind: maximum(0, add(old.get(kind, 0), n)) for kind, n in changes.items() if n != 0}:
        counters = {kind: number for kind, number in {**old, **new}.items() if number != 0}
        if isinstance(to, Seat):
            course.change_player(to.index, counters=counters)
        else:
            course.change(to, counters=counters)


def remove_counters(course: Course, to: ObjectOrPlayer, counters: Mapping[str, Int]) -> None:
    """As many of those as there are."""
    old = counters_on(course, to)
    changes = {kind: sub(0, minimum(n, old[kind])) for kind, n in counters.items() if n != 0 and kind in old}
    shift_counters(course, to, changes)
    course.happen([CountersPut(to, kind, number) for kind, number in changes.items()])


def put_counters(
    course: Course,
    to: ObjectOrPlayer,
    counters: Mapping[str, Int],
    by: Players,
    by_effect: bool = True,
    keyword: str | None = None,
) -> None:
    """CR 122.6, 613.7c."""
    if (when := some(lt(0, number) for number in counters.values())) is False:
        return
    orders, name = putting_counters(course.view, to, counters, by, by_effect, keyword), course.name(to)
    put: dict[str, Int] = {}

    def words(model: Model) -> str:
        numbers = " and ".join(f"{model(n)} {kind}" for kind, n in put.items() if model(counters[kind]))
        return f"{name} gets {numbers} counter{'s' * (sum(map(model, put.values())) != 1)}"

    def label(event: Counters) -> str:
        return " and ".join(f"{Model()(number)} {kind}" for kind, number in event)

    picked = course.replaced(orders, to, label, Entry(when, words, ("122.6",)))
    put.update({kind: select(gather((dict(e)[kind], g) for e, g in picked.items())) for kind in counters})
    shift_counters(course, to, put)
    for effect in (
        keyword_counters(to, [kind for kind in put if put[kind] != 0]) if isinstance(to, GameObject) else ()
    ):
        course.add_effect(effect)
    course.happen([CountersPut(to, kind, number, by) for kind, number in put.items() if number != 0])
