"""Casting a spell (CR 601.2)."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from hellkite_encodings.abilities.base import Cost, mentions, walk
from hellkite_encodings.abilities.casting import OWN_COST, AsCast, ExtraCost, paid_key
from hellkite_encodings.abilities.filters import That, Those
from hellkite_encodings.abilities.kinds import Keyword, ManaCost, Spell
from hellkite_encodings.abilities.prices import OtherCost
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.board.model import Chosen
from hellkite_encodings.board.script import Action
from hellkite_encodings.cards.card import Card, Face, Printed
from hellkite_encodings.logic.branching import DeadEnd
from hellkite_encodings.logic.guarded import known
from hellkite_encodings.logic.terms import add
from hellkite_encodings.rules.evaluate.casting import AS_A_SORCERY, noted_key
from hellkite_encodings.rules.evaluate.past import MANA_SPENT, SOURCES, SPENDING
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.evaluate.selections import SPENT
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.events.diversions import NEVER_BURIED
from hellkite_encodings.rules.events.happenings import Announced, ZoneChange
from hellkite_encodings.rules.events.new_objects import PAID_WITH_LIFE, card_in
from hellkite_encodings.rules.events.zones import leave
from hellkite_encodings.rules.resolution.announcing import Given, Paragraph, announce, paragraphs_of
from hellkite_encodings.rules.state.commanders import casts_from_the_command_zone
from hellkite_encodings.rules.state.objects import (
    COMMANDER_CASTS,
    Bindings,
    CopiableValues,
    GameObject,
    Mana,
    altered,
)
from hellkite_encodings.rules.state.stack import StackObject, without
from hellkite_encodings.rules.turn.gifts import follow_riders, use_up_gifts, with_abilities, with_gifts
from hellkite_encodings.rules.turn.naming import given, named_cards, names_face
from hellkite_encodings.rules.turn.optional_costs import additional_costs, is_named, mana_facts, mode_costs
from hellkite_encodings.rules.turn.other_prices import reduced, splices
from hellkite_encodings.rules.turn.permissions import FORETOLD, OTHER_COST, permissions
from hellkite_encodings.rules.turn.proposals import Proposal, proposals
from hellkite_encodings.rules.turn.spell_text import as_cast
from hellkite_encodings.rules.turn.timing import why_not_cast
from hellkite_encodings.rules.turn.total_cost import announce_x, pay_total

# Ways to cast or to pay that have no meaning yet.
UNBUILT_WAYS = ("assist", "mutate", "sneak")
_IMPLIED = ("aftermath",)  # `with` need not name these.


def cast(course: Course, action: Action, free: bool) -> None:
    seat, wanted = action.by, action.ways
    offers: list[Proposal] = []
    for card in named_cards(course, action):
        doubt_unbuilt(course, card, wanted)
        made = proposals(course, seat, card, partial(permissions, course, seat, card))
        offers += (each for each in made if names_face(action, card, each.faces))
    if not offers:
        raise DeadEnd("it is not in a zone from which that player may cast it", "601.3")
    offers = [each for each in offers if wanted is None or _is_wanted(course, each, wanted)]
    if not offers:
        raise DeadEnd("it can't now be cast in that way", "601.2b")
    proposal = one_of(course, seat, offers, timed=True)
    cast_as(course, proposal, free, given(course, action), action.x, wanted)


def doubt_unbuilt(course: Course, card: GameObject, wanted: Sequence[str] | None) -> None:
    for held in card.traits.abilities:
        name = held.ability.name if isinstance(held.ability, Keyword) else ""
        if isinstance(held.ability, Spell) and isinstance(held.ability.effects[0], Unread):
            course.doubt(held)  # It may be a static ability that bears on casting.
        if name in UNBUILT_WAYS:
            course.doubt(held, wanted is None or name in wanted)


def _is_wanted(course: Course, proposal: Proposal, wanted: Sequence[str]) -> bool:
    """`with` lists every keyword that is used. Only `none` rules out a cost that no keyword names."""
    traits = with_gifts(course, proposal.spell, True, "{X}" in proposal.mana_cost)
    names, abilities = proposal.way.names, [held.ability for held in traits.abilities]
    unnamed = (*_IMPLIED, *[OTHER_COST] * bool(wanted))
    there = (*names, *(each.name for each in abilities if isinstance(each, ExtraCost)))
    there += ("splice", *(name for name in ("spree", "tiered") if Keyword(name) in abilities))
    there += tuple(kind.lower() for kind in ("Adventure", "Omen") if kind in proposal.spell.traits.types)
    return all(is_named(name, wanted) or name in unnamed for name in names) and all(
        any(is_named(name, [word]) for name in there) for word in wanted
    )


def one_of(course: Course, seat: int, offers: Sequence[Proposal], timed: bool) -> Proposal:
    """One that is legal. If none is, the last that came nearest says why."""
    judged = [(each, why_not_cast(course, each, timed)) for each in offers]
    legal = [each for each, why in judged if why is None]
    if not legal:
        raise next((why for _, why in judged if why and why.rule != "305.9"), judged[0][1] or DeadEnd())
    cards = known(each.card for each in legal)
    choice = Choice(seat, "the card", "601.2a")
    (card,) = course.pick_some(
        choice, cards, 1, 1, lambda each: f"{each.name} in the {each.zone}", course.like
    )
    choice = Choice(seat, f"how {card.name} is cast", "601.2b")
    return course.choose(choice, [each for each in legal if each.card is card], lambda each: each.words)


def cast_as(
    course: Course,
    proposal: Proposal,
    free: bool = False,
    stated: Given | None = None,
    x: int | None = None,
    wanted: Sequence[str] | None = None,
) -> GameObject:
    """CR 601.2a-i. Returns the spell."""
    card, spell, way, mana_cost, _ = proposal
    (seat,), before = spell.controller, course.view
    printed = spell.traits
    spell = altered(spell, traits=with_abilities(printed, spell.name, way.gains))
    spell = altered(spell, traits=with_gifts(course, spell, True, "{X}" in mana_cost))
    extras = additional_costs(course, spell, wanted, free)
    names = (*way.names, *["foretell"] * (FORETOLD in course.game.status(card).flags))  # CR 702.143c
    facts = {**spell.status.chosen.values, **{paid_key(name): "yes" for name in names}, **extras.facts}
    if any(found.source is proposal.spell and isinstance(found.ability, OtherCost) for found in way.by):
        facts[OWN_COST] = "yes"
    flags = {**spell.status.flags, **known(way.flags)}
    if way.exiles is True or (
        way.exiles and course.decide(Scope(course.view, spell).fits(way.exiles, spell))
    ):
        flags[NEVER_BURIED] = True
    spell = altered(spell, status=altered(spell.status, chosen=Chosen(facts), flags=flags))
    leave(course, [(card, spell)])
    scope = Scope(course.view, spell, controller=spell.controller, cast=True)
    costs = [*((ManaCost(mana_cost),) if way.costs is None else way.costs), *way.also, *extras.costs]
    spliced, prices = splices(course, spell, wanted)
    costs += prices
    spell.x = x = announce_x(course, scope, costs, x, free)
    if x and "{X}" in mana_cost:  # CR 202.3e
        spell.traits = replace(
            spell.traits, mana_value=add(spell.traits.mana_value, x * mana_cost.count("{X}"))
        )
    costs += _tax(course, seat, card)
    spell.traits = with_gifts(course, altered(spell), False, bool(x))
    _note_as_cast(course, spell)
    paragraphs = [*as_cast(course, spell), *spliced]
    item = _put_on_stack(course, spell, paragraphs, stated)
    costs += mode_costs(course, spell, paragraphs, item.parts)
    if why := why_not_cast(course, proposal._replace(spell=spell), timed=False, announced=True):
        raise why
    scope = Scope(course.view, spell, **vars(item.bound))
    scope, costs = reduced(course, scope, way, costs)
    for use in way.uses:
        course.tally(use)
    if mentions(tuple(costs), Unread):
        course.doubt(next(h for h in (*spell.traits.abilities, *card.traits.abilities) if Unread in h.forms))
        costs = [cost for cost in costs if not isinstance(cost, Unread)]
    paid, spent = pay_total(course, scope, costs, free, minds_spent=bool(mana_facts(spell, ())))
    _record(course, spell, None if free else spent)
    use_up_gifts(course, spell)
    _keep_gifts_apart(course, spell, printed)
    follow_riders(course, spell, spent)
    if any(mentions(part.effects, That, Those) for part in item.parts):
        unpaid, item = item, altered(item, bound=paid.bound)
        course.change_game(stack=without(course.game.stack, unpaid, item))
    moves = [] if "copy" in flags else [ZoneChange(card, spell, "stack", True, "cast")]  # A copy is no card.
    course.happen([*moves, Announced(item, "cast")], before)
    return spell


def _keep_gifts_apart(course: Course, spell: GameObject, printed: CopiableValues) -> None:
    """CR 707.2: a copy of the spell has only the printed abilities."""
    if spell.traits.abilities is not printed.abilities:
        whole, spell.traits = spell.traits, replace(spell.traits, abilities=printed.abilities)
        course.change(spell, face=whole)


def _note_as_cast(course: Course, spell: GameObject) -> None:
    asked = (held.ability for held in spell.traits.abilities if AsCast in held.forms)
    for fact in (part for part in walk(tuple(asked)) if isinstance(part, AsCast)):
        if course.decide(Scope(course.view, spell).holds(fact.condition)):
            course.change(
                spell, chosen=Chosen({**course.game.status(spell).chosen.values, noted_key(fact): "yes"})
            )


def _tax(course: Course, seat: int, card: GameObject) -> list[Cost]:
    """CR 903.8."""
    if card.zone != "command":
        return []
    earlier = course.value(casts_from_the_command_zone(course.game, seat, card))
    course.tally((COMMANDER_CASTS, card.identity), lasting=True)
    return [ManaCost(f"{{{2 * earlier}}}")] if earlier else []


def _record(course: Course, spell: GameObject, spent: Sequence[Mana] | None) -> None:
    """What is not known of the payment is left unsaid, so that nothing takes it to be nothing."""
    facts = course.game.status(spell).chosen.values
    kept = {key: value for key, value in facts.items() if not key.endswith(" spent") and key != AS_A_SORCERY}
    if Keyword("convoke") in (held.ability for held in spell.traits.abilities):
        del kept["convoked"]
    if PAID_WITH_LIFE in facts and spent is not None:
        kept[PAID_WITH_LIFE] = facts[PAID_WITH_LIFE]
    if SOURCES in course.game.watched:
        for source in [None] if spent is None else [mana.source for mana in spent if mana.source]:
            course.tally((SPENT, spell, source))
    if spent is not None and SPENDING in course.game.watched:
        kept[MANA_SPENT] = str(len(spent))
    course.change(spell, chosen=Chosen(kept if spent is None else kept | mana_facts(spell, spent)))


def suppose(course: Course, action: Action) -> None:
    """A script's `effect`: it resolves as a spell of no card, which is not cast."""
    face = Face("the effect", "Instant", lines=action.lines)
    text = card_in("stack", Printed(Card(face.name, (face,))), action.by)
    spell = GameObject(face.name, face.name, text.traits, text.controller, text.owner, "stack", x=action.x)
    spell.status = altered(spell.status, flags={"copy": True})
    item = _put_on_stack(course, spell, paragraphs_of(course.view, spell), given(course, action))
    course.happen([Announced(item, "supposed")])


def _put_on_stack(
    course: Course, spell: GameObject, paragraphs: Sequence[Paragraph], stated: Given | None
) -> StackObject:
    """CR 601.2a-c."""
    x = spell.x or 0
    item = StackObject(spell, Bindings(controller=spell.controller, x=x, that_much=x, cast=True))
    course.change_game(stack=(*course.game.stack, (item,)))
    course.met.append(spell)
    parts, legal = announce(course, Scope(course.view, spell, **vars(item.bound)), paragraphs, stated)
    course.require(legal, "it has too few legal targets", "601.2c")
    announced = altered(item, parts=parts)
    course.change_game(stack=without(course.game.stack, item, announced))
    return announced
