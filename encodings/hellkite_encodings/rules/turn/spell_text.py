"""A spell's instructions, as the way in which it is cast leaves them (CR 601.2b, 601.2c)."""

from collections.abc import Mapping
from dataclasses import replace

from hellkite_encodings.abilities.base import Amount, Condition, Effect, mentions, walk
from hellkite_encodings.abilities.casting import WayToCast
from hellkite_encodings.abilities.continuous import AddTypes, Continuous, Grant, SetSize
from hellkite_encodings.abilities.effects import If, Lasting, Modes
from hellkite_encodings.abilities.events import PutCounters
from hellkite_encodings.abilities.filters import ControlledBy, HasType, Recipients, Target, all_of
from hellkite_encodings.abilities.kinds import Keyword
from hellkite_encodings.abilities.quantities import Both, ChoiceIs, Unless, WasCast
from hellkite_encodings.abilities.rewriting import swap
from hellkite_encodings.abilities.structure import Name, Whose
from hellkite_encodings.abilities.targets import target_player
from hellkite_encodings.rules.evaluate.keywords import keywords
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.layers.in_force import abilities_of
from hellkite_encodings.rules.resolution.announcing import Paragraph, paragraphs_of
from hellkite_encodings.rules.resolution.finishing import was_paid
from hellkite_encodings.rules.state.objects import AbilityInstance, GameObject

Effects = tuple[Effect, ...]

_YOUR_LAND = Target(all_of(HasType("Land"), ControlledBy("you")))
_AWAKE = Continuous(
    _YOUR_LAND, (AddTypes(("Creature", "Elemental")), SetSize(0, 0), Grant((Keyword("haste"),)))
)


def as_cast(course: Course, spell: GameObject) -> list[Paragraph]:
    view = course.view
    paragraphs = [(held, _decided(course, spell, effects)) for held, effects in paragraphs_of(view, spell)]
    if was_paid(course, spell, "overload"):
        paragraphs = [(held, _overloaded(course, held, effects)) for held, effects in paragraphs]
    for found in abilities_of(view, spell, WayToCast):
        if found.ability.name == "awaken" and was_paid(course, spell, "awaken"):  # CR 702.113
            counters = PutCounters(Recipients(None, _YOUR_LAND), "+1/+1", found.ability.number)
            paragraphs.append((found.held, (counters, Lasting((_AWAKE,), "the game ends"))))
    if "Aura" in spell.traits.types:
        paragraphs += (
            (held, (_enchanted(held.keyword),)) for held in keywords(Scope(view, spell), spell, "enchant")
        )
    return paragraphs


def _enchanted(enchant: Keyword) -> Effect:
    """CR 303.4a: an Aura spell targets what it will enchant."""
    if enchant.quality is not None:
        return Name(Recipients(None, Target(enchant.quality)))
    return Name(Recipients("target" if enchant.detail == "player" else "target opponent"))


def _decided(course: Course, spell: GameObject, effects: Effects) -> Effects:
    """CR 702.33g, 702.42a: what hangs on an unpaid cost has no targets. Entwine takes every mode."""
    facts, left = course.game.status(spell).chosen.values, list[Effect]()
    for effect in effects:
        if isinstance(effect, If) and _is_of_costs(effect.condition, facts):
            holds = course.decide(Scope(course.view, spell).holds(effect.condition))
            left += _decided(course, spell, effect.then if holds else effect.otherwise)
        elif isinstance(effect, Modes) and effect.announced and _cleaves(spell):  # CR 702.148a
            left += effect.modes[was_paid(course, spell, "cleave")]
        elif isinstance(effect, Modes) and effect.announced and was_paid(course, spell, "entwine"):
            left.append(replace(effect, least=len(effect.modes), most=len(effect.modes)))
        else:
            left.append(effect)
    return tuple(left)


def _is_of_costs(condition: Condition, facts: Mapping[str, str]) -> bool:
    return all(
        isinstance(node, Both | Unless | WasCast)
        or (isinstance(node, ChoiceIs) and node.key in facts and "spent" not in node.key)
        for node in walk(condition)
    ) and mentions(condition, ChoiceIs)


def _overloaded(course: Course, held: AbilityInstance, effects: Effects) -> Effects:
    """CR 702.96a. Where the text comes back to its target, "each" would have to mean the same ones again."""
    targets = [node for node in walk(effects) if isinstance(node, Target)]
    asked = mentions(tuple(n for n in walk(effects) if isinstance(n, Amount | Condition | Whose)), Target)
    course.doubt(held, len(targets) > len(set(targets)) or asked or target_player(effects) is not None)
    for target in targets:
        effects = swap(effects, target, target.kind)
    return effects


def _cleaves(spell: GameObject) -> bool:
    return any(
        isinstance(held.ability, WayToCast) and held.ability.name == "cleave"
        for held in spell.traits.abilities
    )
