"""Activating a mana ability in the middle of a payment, and trying out what that would give (CR 605.3a)."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.kinds import OnlyTimes
from hellkite_encodings.abilities.mana import AddMana
from hellkite_encodings.logic.branching import Branch, branches
from hellkite_encodings.logic.terms import Bool, add, some
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.events.happenings import Announced
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.mana.producing import WHICH_MANA, resolve_mana_ability
from hellkite_encodings.rules.payment.amount_due import Due, amount_due, pay_life
from hellkite_encodings.rules.payment.mana_sources import mana_symbols
from hellkite_encodings.rules.payment.price import Purpose
from hellkite_encodings.rules.resolution.activation import Numbered, activated_abilities, obstacles
from hellkite_encodings.rules.resolution.paying import pay_costs
from hellkite_encodings.rules.state.ability_kinds import is_loyalty_ability, is_mana_ability
from hellkite_encodings.rules.state.objects import GameObject, Mana, altered
from hellkite_encodings.rules.state.stack import StackObject


class Trial(NamedTuple):
    """One way in which an activation can go. Its own mana cost is still due."""

    place: int  # Among the source's activated abilities.
    pins: tuple[str, ...]
    purpose: Purpose
    due: Due
    mana: tuple[Mana, ...]
    view: LayeredState  # The game after it, but for that mana.
    rest: Hashable  # Equal for the trials of a source that differ in nothing but their mana.
    guard: Bool


def mana_abilities(view: LayeredState, thing: GameObject) -> Iterator[tuple[int, Numbered]]:
    """CR 602.5e: one that is activated only as an instant has no place in a payment."""
    for place, numbered in enumerate(activated_abilities(view, thing)):
        ability = numbered.found.ability
        timed = any(isinstance(each, k.OnlyAs) for each in ability.restrictions)
        if ability.zone == thing.zone and is_mana_ability(ability) and not timed:
            yield place, numbered


def is_ready(course: Course, numbered: Numbered) -> bool:
    return not course.decide(some(each.when for each in obstacles(numbered, playing=True)))


def count_activation(course: Course, numbered: Numbered) -> None:
    """CR 602.5b, 606.3: only where there is a limit."""
    ability, thing, number = numbered.found.ability, numbered.found.source, course.value(numbered.number)
    limits = [term.per for term in ability.restrictions if isinstance(term, OnlyTimes)]
    if "game" in limits:
        course.tally(("activated", thing, number), lasting=True)
    elif limits or is_loyalty_ability(ability):
        counts = course.game.status(thing).activated
        course.change(thing, activated={**counts, number: add(counts.get(number, 0), 1)})


def activate(
    course: Course, seat: int, numbered: Numbered, most: int, spend: Callable[[], None]
) -> tuple[Purpose, Due]:
    """CR 602.2, 605.3b. `spend` pays its mana, of which there is at most `most`."""
    found = numbered.found
    ability, thing = found.ability, found.source
    purpose = Purpose(thing, ability, mana_symbols(ability.costs))
    scope = altered(found.scope, controller={seat: True})
    if "X" in purpose.symbols:
        scope = altered(scope, x=course.amount(Choice(seat, f"X for {thing.name}", "107.3a"), most))
    due = amount_due(course, seat, purpose, course.value(scope.x or 0))
    count_activation(course, numbered)
    spend()
    pay_life(course, seat, thing, due.life)
    scope = pay_costs(course, scope, ability.costs)
    course.happen([Announced(StackObject(thing, scope.bound), "activated")])
    resolve_mana_ability(course, scope, ability.effects)
    return purpose, due


def replay(course: Course, pins: Sequence[str], work: Callable[[], object]) -> None:
    """Does again what a trial did. Its choices are by now part of a larger one."""
    kept, course.pins, start = course.pins, tuple(pins), len(course.log)
    work()
    course.pins = kept
    course.log[start:] = [altered(entry, choice=None) for entry in course.log[start:]]


def trials(course: Course, view: LayeredState, seat: int, thing: GameObject, most: int) -> list[Trial]:
    """Every way to activate one of its mana abilities, in a game in which that player's pool is empty.

    What these hang on and is not known is first settled in the course.
    """
    inquiry = altered(course.inquiry, notice=None)

    def attempt(place: int, numbered: Numbered, branch: Branch) -> Trial:
        trial = Course(view, inquiry, branch, course.guard)
        purpose, due = activate(trial, seat, numbered, most, lambda: None)
        mana, ability = trial.game.players[seat].pool, numbered.found.ability
        chosen = [entry for entry in trial.log if entry.choice]
        rest = (
            ability.costs,
            ability.restrictions,
            tuple(effect for effect in ability.effects if not isinstance(effect, AddMana)),
            tuple(entry.pin for entry in chosen if entry.choice and entry.choice.rule != WHICH_MANA),
            tuple(item.bound.held for item in trial.game.waiting),
            tuple(player.pool for n, player in enumerate(trial.game.players) if n != seat),
        )
        trial.change_player(seat, pool=())
        return Trial(place, tuple(e.pin for e in chosen), purpose, due, mana, trial.view, rest, trial.guard)

    ready = [pair for pair in mana_abilities(view, thing) if is_ready(course, pair[1])]
    while True:
        guard = course.guard
        found = [trial for pair in ready for trial in branches(partial(attempt, *pair))]
        found = [trial for trial in found if trial.guard is guard or course.decide(trial.guard)]
        if course.guard is guard:
            return found
