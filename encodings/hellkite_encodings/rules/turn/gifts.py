"""What a spell gains as it is cast: from effects, and from the mana that is spent on it (CR 610.5, 106.6)."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from hellkite_encodings.abilities.base import Ability, Line, mentions
from hellkite_encodings.abilities.casting import AsThoughFlash, ExtraCost, SpellsGain
from hellkite_encodings.abilities.filters import Measures
from hellkite_encodings.abilities.kinds import Spell
from hellkite_encodings.abilities.mana import WhenSpent
from hellkite_encodings.abilities.prices import CostChange, SpellsHave
from hellkite_encodings.abilities.structure import Later
from hellkite_encodings.logic.terms import conj
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.layers.in_force import InForce, everywhere
from hellkite_encodings.rules.resolution.instructions import Resolution
from hellkite_encodings.rules.state.objects import AbilityInstance, CopiableValues, GameObject, Mana, hold

Gift = SpellsGain | SpellsHave | CostChange | AsThoughFlash


def with_abilities(traits: CopiableValues, giver: str, abilities: Sequence[Ability]) -> CopiableValues:
    gained = dict.fromkeys(hold(giver, Line(None, tuple(abilities))), True)
    return replace(traits, abilities={**traits.abilities, **gained}) if gained else traits


def _covering(course: Course, spell: GameObject, gifts: Iterable[InForce[Gift]]) -> Iterator[InForce[Gift]]:
    (seat,) = spell.controller
    for found in gifts:
        yours = found.scope.you.get(seat, False)
        if course.decide(conj(yours, found.guard)) and course.decide(
            found.scope.fits(found.ability.what, spell)
        ):
            yield found


def with_gifts(course: Course, spell: GameObject, before_costs: bool, has_x: bool) -> CopiableValues:
    """Those with a cost to choose come before the costs, and the rest once X is known (CR 601.2a, 601.2b)."""
    traits = spell.traits
    gifts = [f for f in everywhere(course.view, SpellsGain) if mentions(f.ability, ExtraCost) == before_costs]
    for found in gifts if before_costs and has_x else ():
        course.doubt(found.held, mentions(found.ability.what, Measures))
    for gift in _covering(course, spell, gifts):
        assert isinstance(gift.ability, SpellsGain)
        names = {held.ability.name for held in traits.abilities if isinstance(held.ability, ExtraCost)}
        twice = any(isinstance(each, ExtraCost) and each.name in names for each in gift.ability.abilities)
        course.doubt(gift.held, twice)  # Which of the two was paid is not kept.
        traits = with_abilities(traits, gift.source.name, gift.ability.abilities)
    return traits


def use_up_gifts(course: Course, spell: GameObject) -> None:
    """The effects that were for the next such spell end, whether or not it had any use for them."""
    view = course.view
    gifts: list[InForce[Gift]] = [
        *everywhere(view, SpellsGain),
        *everywhere(view, SpellsHave),
        *everywhere(view, CostChange),
        *everywhere(view, AsThoughFlash),
    ]
    for found in list(_covering(course, spell, (each for each in gifts if each.ability.once))):
        course.end_effect(found.source)


def follow_riders(course: Course, spell: GameObject, spent: Sequence[Mana]) -> None:
    """CR 106.6, 106.6a: once for each mana. What the spell gains so is not copied with it (CR 707.2)."""
    for mana in spent:
        for rider in (term for term in mana.limits if isinstance(term, WhenSpent)):
            assert mana.source
            held = AbilityInstance(Spell((rider,)), mana.source.name, None)
            scope = Scope(course.view, mana.source, controller=spell.controller, held=held, that=spell)
            if not course.decide(scope.fits(rider.spell, spell)):
                continue
            if rider.gains:
                course.change(spell, face=with_abilities(course.game.traits(spell), held.card, rider.gains))
            if rider.effects:
                Resolution(course, scope).follow([Later(None, rider.effects)])
