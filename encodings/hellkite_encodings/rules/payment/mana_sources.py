"""The means to pay: each mana ability that a player has, with the objects that its cost could take."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Cost, Effect, Quantity
from hellkite_encodings.abilities.effects import instructions
from hellkite_encodings.abilities.events import Move
from hellkite_encodings.abilities.filters import ControlledBy, HasType, This, all_of
from hellkite_encodings.abilities.groups import CollectEvidence, SpendEither
from hellkite_encodings.abilities.one_shots import Tap, Untap
from hellkite_encodings.abilities.prices import SpellsHave
from hellkite_encodings.logic.guarded import overlap
from hellkite_encodings.logic.terms import Bool, conj, disj, some
from hellkite_encodings.rules.evaluate.keywords import has_keyword
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.layers.in_force import abilities_of, everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.payment.price import Purpose
from hellkite_encodings.rules.resolution.costs import EVIDENCE
from hellkite_encodings.rules.state.ability_kinds import is_mana_ability
from hellkite_encodings.rules.state.objects import AbilityInstance, GameObject

_YOURS = ControlledBy("you")
# CR 702.51a, 702.126a, 702.66a: each object pays for one mana of a spell's total cost.
HELPERS = {
    "convoke": ("702.51a", k.Spend("tap", all_of(HasType("Creature"), _YOURS), None)),
    "improvise": ("702.126a", k.Spend("tap", all_of(HasType("Artifact"), _YOURS), None)),
    "delve": ("702.66a", k.Spend("exile", EVIDENCE, None)),
}


class Take(NamedTuple):
    """A cost that taps, untaps or removes objects. If `sure` it takes its one thing, else some of them."""

    cost: k.Spend
    things: tuple[GameObject, ...]
    sure: bool
    helps: str = ""  # The keyword that lets them stand in for mana.
    worth: int = 0  # The least total mana value that they must have.


class Marks(NamedTuple):
    """A cost that puts counters on a permanent, or with `sign` -1 removes them. No `amount` is X."""

    thing: GameObject
    kind: str
    amount: Quantity | None
    sign: int


@dataclass(frozen=True, eq=False)
class Means:
    """One ability, or the spell or cost that is asked about, with its other costs mostly settled."""

    purpose: Purpose
    key: Hashable  # Tells the ability from its source's others, in any view of the game.
    costs: tuple[Cost, ...]
    takes: tuple[Take, ...]
    marks: tuple[Marks, ...]
    deeds: tuple[tuple[Effect, k.Spend, GameObject], ...]  # Each instruction, what it does, and to what.
    offered: Bool = True  # An alternative cost is on offer only when this holds.
    offered_by: str = ""

    @property
    def source(self) -> GameObject:
        return self.purpose.source

    @property
    def ability(self) -> k.Activated:
        assert self.purpose.ability, "a spell or a bare cost has no ability"
        return self.purpose.ability

    @property
    def that(self) -> GameObject | None:
        """What "the sacrificed creature" means."""
        return next((t.things[0] for t in self.takes if t.sure and t.cost.what != This()), None)

    def actions(self) -> Iterator[tuple[str, GameObject]]:
        """All that it may do to an object."""
        yield from ((take.cost.action, thing) for take in self.takes for thing in take.things)
        yield from ((deed.action, thing) for _, deed, thing in self.deeds)

    def surely(self, thing: GameObject) -> list[str]:
        return [take.cost.action for take in self.takes if take.sure and take.things[0] is thing]


def is_helped_by(spell: Scope[LayeredState], keyword: str) -> Bool:
    """Whether the spell has convoke, delve or improvise, of its own or as a gift."""
    gifts = (found for found in everywhere(spell.view, SpellsHave) if found.ability.keyword == keyword)
    given = (
        conj(overlap(f.scope.you, spell.you), f.scope.fits(f.ability.what, spell.source), f.guard)
        for f in gifts
    )
    return disj(has_keyword(spell, spell.source, keyword), some(given))


def sets_x(means: Means) -> bool:
    """CR 107.3a: one of its costs has an X, or is for any number of something."""
    amounts = [
        *(take.cost.amount for take in means.takes if not take.helps and not take.worth),
        *(marks.amount for marks in means.marks),
        *(cost.amount for cost in means.costs if isinstance(cost, k.Pay)),
    ]
    return "X" in means.purpose.symbols or None in amounts


def key_of(held: AbilityInstance) -> Hashable:
    return (held.ability, held.card, held.conditions, held.option, held.grantor)


def mana_symbols(costs: Sequence[Cost]) -> str:
    return "".join(cost.symbols for cost in costs if isinstance(cost, k.ManaCost))


def deed_of(step: Effect) -> k.Spend | None:
    """An instruction that leaves no choice of what it acts on, as the cost that would do the same."""
    if isinstance(step, Untap | Tap) and step.count is None:
        return k.Spend("untap" if isinstance(step, Untap) else "tap", step.what)
    if isinstance(step, Move) and not step.one:
        return k.Spend("sacrifice" if step.to == "graveyard" else "exile", step.what)
    return None


def _settled(scope: Scope[LayeredState], cost: Cost, one_by_one: bool) -> list[Take | Marks | None]:
    """The alternatives for one cost. With `one_by_one`, each object that could pay it is an alternative."""
    source = scope.source
    match cost:
        case k.TapSymbol() | k.UntapSymbol():
            return [Take(k.Spend("tap" if cost == k.TapSymbol() else "untap", This()), (source,), True)]
        case k.Spend(action, what, amount) if action != "reveal":
            things = tuple(scope.objects(what))
            if amount == 1 and (one_by_one or things == (source,)):
                return [Take(cost, (thing,), True) for thing in things]
            return [Take(cost, things, False)]
        case SpendEither(options):
            return [each for option in options for each in _settled(scope, option, one_by_one)]
        case CollectEvidence(least):
            return [
                Take(k.Spend("exile", EVIDENCE, None), tuple(scope.objects(EVIDENCE)), False, worth=least)
            ]
        case k.RemoveCounters(kind, holder, amount):
            return [
                Marks(thing, each, amount, -1)
                for thing in scope.objects(holder)
                for each in ([kind] if kind else scope.game.status(thing).counters)
            ]
        case k.AddCounters(kind, holder, amount):
            return [Marks(thing, kind, amount, 1) for thing in scope.objects(holder)]
        case k.Loyalty(change):
            return [Marks(source, "loyalty", None if change is None else -change, -1)]
    return [None]


def ways_to_pay(
    view: LayeredState, purpose: Purpose, key: Hashable, costs: tuple[Cost, ...]
) -> Iterator[Means]:
    scope, ability = Scope(view, purpose.source), purpose.ability
    for_mana = ability is not None and is_mana_ability(ability)
    chosen = next((c for c in costs if isinstance(c, k.Spend | SpendEither) and c != _own(c)), None)
    helpers = tuple(
        Take(cost, tuple(scope.objects(cost.what)), False, name)
        for name, (_, cost) in HELPERS.items()
        if purpose.is_spell and is_helped_by(scope, name) is not False
    )
    for parts in product(*(_settled(scope, cost, for_mana and cost is chosen) for cost in costs)):
        takes = (*(part for part in parts if isinstance(part, Take)), *helpers)
        means = Means(purpose, key, costs, takes, tuple(p for p in parts if isinstance(p, Marks)), ())
        steps = instructions(ability.effects) if ability and for_mana else ()
        deeds = (
            (step, deed, thing)
            for step in steps
            if (deed := deed_of(step))
            for thing in replace(scope, that=means.that).objects(deed.what)
        )
        yield replace(means, deeds=tuple(deeds))


def _own(cost: k.Spend | SpendEither) -> Cost | None:
    return replace(cost, what=This()) if isinstance(cost, k.Spend) else None


def mana_abilities(view: LayeredState, seat: int) -> Iterator[Means]:
    """CR 605.3a: those of the player's permanents, and of their cards where the ability works from there."""
    for thing in (*view.game.permanents, *view.game.cards):
        if view.present(thing) is False or view.controller(thing).get(seat, False) is False:
            continue
        if thing.zone == "battlefield":
            view.notes.read("mana", thing)
            view.notes.read("abilities", thing)
        found = (each for each in abilities_of(view, thing, k.Activated) if each.ability.zone == thing.zone)
        for key, ability in {key_of(each.held): each.ability for each in found}.items():
            if is_mana_ability(ability):
                purpose = Purpose(thing, ability, mana_symbols(ability.costs))
                yield from ways_to_pay(view, purpose, key, ability.costs)
