"""The mana that a player could get: which sources can be counted, and which must be tried in each order."""

from collections.abc import Collection, Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Amount, Condition, Filter, Node, mentions, walk
from hellkite_encodings.abilities.effects import If, instructions
from hellkite_encodings.abilities.events import ChangeLife, Move, PutCounters
from hellkite_encodings.abilities.filters import HasCounter, Is, This
from hellkite_encodings.abilities.mana import AddMana, ManaReplacement, ManaTerm
from hellkite_encodings.abilities.one_shots import DealDamage, TakeCounters, Untap
from hellkite_encodings.abilities.quantities import PlayerStat
from hellkite_encodings.logic.terms import conj
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.layers.in_force import everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.payment.amount_due import Due
from hellkite_encodings.rules.state.objects import GameObject, Mana
from hellkite_encodings.rules.turn.mana_abilities import Trial, is_ready, mana_abilities, trials


class Option(NamedTuple):
    """An activation. One that adds a single mana has a trial for each kind, and leaves open which."""

    source: GameObject
    ways: tuple[Trial, ...]

    @property
    def due(self) -> Due:
        return self.ways[0].due

    @property
    def mana(self) -> list[tuple[Mana, ...]]:
        """For each mana that it adds, what that may be."""
        return list(zip(*(way.mana for way in self.ways), strict=True))


class Habits(NamedTuple):
    """How an ability could bear on another that is activated for the same payment."""

    is_last: bool  # After it, no ability of its source that is also last can be activated.
    reaches_out: bool  # It may change another object.
    changes_itself: bool  # Other than by tapping.
    reads: bool  # What it does hangs on other objects.
    reads_state: bool  # Even on what is tapped, or on life totals.


def _own_words(part: object) -> Iterable[Node]:
    """All but the words that limit the spending of mana, which are read later."""
    if isinstance(part, Node) and not isinstance(part, ManaTerm):
        yield part
        yield from _own_words(tuple(vars(part).values()))
    elif isinstance(part, tuple):
        yield from (node for each in part for node in _own_words(each))


@lru_cache(maxsize=4096)
def habits(ability: k.Activated | k.Triggered) -> Habits:
    costs, terms = (ability.costs, ability.restrictions) if isinstance(ability, k.Activated) else ((), ())
    steps = (*costs, *instructions(ability.effects))
    harmless = (k.TapSymbol, k.ManaCost, k.Pay, AddMana, ManaTerm, ChangeLife, If)
    changes = [
        step
        for step in steps
        if not isinstance(step, harmless) and not (isinstance(step, DealDamage) and not step.to.permanents)
    ]
    leaving = (c for c in costs if isinstance(c, k.Spend) and c.action in ("sacrifice", "exile", "discard"))
    on_itself = (k.Spend, k.RemoveCounters, k.AddCounters, Move, PutCounters, TakeCounters)
    words = list(_own_words((ability.effects, terms, costs)))
    return Habits(
        k.TapSymbol() in costs or any(cost.what == This() for cost in leaving),
        any(
            not isinstance(step, on_itself) or {n for n in walk(step) if isinstance(n, Filter)} != {This()}
            for step in changes
        ),
        bool(changes),
        any(isinstance(n, Amount | Condition | Filter) and n != This() for n in words),
        any(isinstance(n, Is | HasCounter | PlayerStat) for n in words),
    )


def may_untap(ability: k.Activated) -> bool:
    untaps = any(isinstance(cost, k.Spend) and cost.action == "untap" for cost in ability.costs)
    return untaps or mentions(ability, k.UntapSymbol, Untap)


def options(
    course: Course, view: LayeredState, seat: int, thing: GameObject, most: int, apart: bool
) -> list[Option]:
    """With `apart`, each kind of mana is an option of its own."""
    alike: dict[Hashable, list[Trial]] = {}
    for trial in trials(course, view, seat, thing, most):
        single = len(trial.mana) == 1 and not apart
        alike.setdefault((trial.rest, None if single else trial.mana), []).append(trial)
    return [Option(thing, tuple({way.mana: way for way in ways}.values())) for ways in alike.values()]


def sources_of(course: Course, view: LayeredState, seat: int) -> dict[GameObject, list[k.Activated]]:
    """CR 602.2: that player's objects that have mana abilities, with those."""
    cards = (card for card in view.game.holders(k.Activated, "cards") if seat in card.owner)
    found = {}
    for thing in (*view.game.permanents, *cards):
        yours = course.decide(conj(view.present(thing), view.controller(thing).get(seat, False)))
        if yours and (abilities := [numbered.found.ability for _, numbered in mana_abilities(view, thing)]):
            found[thing] = abilities
    return found


def entangled(
    course: Course, view: LayeredState, sources: dict[GameObject, list[k.Activated]]
) -> set[GameObject]:
    """The sources for which the order may matter. The others give the same mana if they are used first."""
    ready = [
        numbered.found
        for thing, abilities in sources.items()
        if any(habits(each)[1:3] != (False, False) or habits(each).reads_state for each in abilities)
        for _, numbered in mana_abilities(view, thing)
        if is_ready(course, numbered)
    ]
    watchers = [found.ability for found in everywhere(view, k.Triggered, k.TappedForMana)]
    changing = {found.source for found in ready if habits(found.ability).changes_itself}
    fickle = any(habits(each).reads_state for each in watchers) or (
        bool(changing and everywhere(view, ManaReplacement)) and any(map(_has_replacement, changing))
    )
    if fickle:
        return set(sources)
    found = {
        thing
        for thing, abilities in sources.items()
        for each in map(habits, abilities)
        if each.reaches_out or each.reads_state or not each.is_last or (each.reads and changing)
    }
    found |= {t for t, abilities in sources.items() if len({k.TapSymbol() in a.costs for a in abilities}) > 1}
    if any(habits(each).reads for thing in found for each in sources[thing]):
        found |= changing
    for each in (each for each in ready if habits(each.ability).reaches_out):
        filters = _outermost_filters((each.ability.costs, each.ability.effects))
        found |= {t for what in filters for t in sources if each.scope.fits(what, t) is not False}
    return found


def _has_replacement(thing: GameObject) -> bool:
    return ManaReplacement in thing.traits.forms


def _outermost_filters(part: object) -> Collection[Filter]:
    if isinstance(part, Filter):
        return [part]
    if isinstance(part, Node) and not isinstance(part, AddMana | ManaTerm):
        return _outermost_filters(tuple(vars(part).values()))
    return [what for each in part for what in _outermost_filters(each)] if isinstance(part, tuple) else []
