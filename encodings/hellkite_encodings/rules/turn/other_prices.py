"""What some keywords add to a spell, or take off its cost (CR 702.47, 702.48, 702.119, 702.180)."""

from collections.abc import Sequence
from dataclasses import replace

from hellkite_encodings.abilities.base import Cost
from hellkite_encodings.abilities.casting import ExtraCost, WayToCast
from hellkite_encodings.abilities.filters import That, all_of
from hellkite_encodings.abilities.kinds import ManaCost, Spend
from hellkite_encodings.abilities.prices import CostChange
from hellkite_encodings.logic.guarded import known
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice, seat_of
from hellkite_encodings.rules.layers.in_force import abilities_of, everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution.announcing import Paragraph, paragraphs_of
from hellkite_encodings.rules.resolution.costs import spendable
from hellkite_encodings.rules.state.mana_value import symbols
from hellkite_encodings.rules.state.objects import GameObject
from hellkite_encodings.rules.turn.permissions import Way
from hellkite_encodings.rules.turn.total_cost import mana_in


def splices(
    course: Course, spell: GameObject, wanted: Sequence[str] | None
) -> tuple[list[Paragraph], list[Cost]]:
    """CR 702.47a, 702.47b: the text that is added to the spell, in the order chosen, and what that costs."""
    offers: dict[GameObject, ExtraCost] = {}
    for card in course.game.holders(ExtraCost, "cards") if wanted is None or "splice" in wanted else ():
        for found in abilities_of(course.view, card, ExtraCost):
            onto = found.ability.onto if card.zone == "hand" and card.owner == spell.controller else None
            if onto and course.decide(found.scope.fits(onto, spell)):
                offers[card] = found.ability
    course.require(
        bool(offers) or wanted is None or "splice" not in wanted,
        "there is nothing to splice onto it",
        "702.47a",
    )
    paragraphs, costs, least = list[Paragraph](), list[Cost](), int(wanted is not None)
    choice = Choice(seat_of(spell.controller), f"what is spliced onto {spell.name}", "702.47a")
    while offers and (picked := course.pick_some(choice, known(offers), least, 1, course.name, course.like)):
        (card,), least = picked, 0
        paragraphs += paragraphs_of(course.view, card)
        costs += offers.pop(card).costs
    return paragraphs, costs


def reduced(
    course: Course, scope: Scope[LayeredState], way: Way, costs: list[Cost]
) -> tuple[Scope[LayeredState], list[Cost]]:
    """The permanent that pays is chosen first (CR 601.2b), and is then `That` in the cost that spends it."""
    name = next((name for name in ("emerge", "offering", "harmonize") if name in way.names), None)
    if name is None:
        return scope, costs
    spend = next(cost for cost in way.also if isinstance(cost, Spend))
    kind = all_of(*(part for part in vars(spend.what)["parts"] if part != That()))
    options = spendable(scope, replace(spend, what=kind))
    choice = Choice(seat_of(scope.you), f"what pays for {name}", "601.2b")
    picked = course.pick_some(choice, options, int(name != "harmonize"), 1, course.name, course.like)
    if not picked:
        course.require(name == "harmonize", "there is nothing to sacrifice", "601.2h")
        return scope, [cost for cost in costs if cost is not spend]
    (thing,) = picked
    less = max(0, course.value(scope.view.stat(thing, "power" if name == "harmonize" else "mana value")))
    parts = ["/".join(symbol) for symbol in symbols(mana_in(costs).replace("{X}", f"{{{scope.x or 0}}}"))]
    for color, number in course.game.traits(thing).pips.items() if name == "offering" else ():  # CR 702.48c
        for held in scope.source.traits.abilities if len(color) > 1 else ():
            course.doubt(held, isinstance(held.ability, WayToCast))
        for _ in range(min(course.value(number), parts.count(color))):
            parts.remove(color)
            less -= 1
    left = sum(int(part) for part in parts if part.isdecimal()) - less
    for change in everywhere(scope.view, CostChange) if left < 0 else ():
        course.doubt(change.held, change.ability.more)
    price = "".join(f"{{{part}}}" for part in (max(0, left), *(p for p in parts if not p.isdecimal())))
    return scope.about(thing), [ManaCost(price), *(c for c in costs if not isinstance(c, ManaCost))]
