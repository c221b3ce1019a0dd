"""Mana abilities and loyalty abilities (CR 605, 606)."""

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Ability
from hellkite_encodings.abilities.effects import bears_on, does
from hellkite_encodings.abilities.mana import AddMana
from hellkite_encodings.abilities.unread import touches


def adds_mana(ability: k.Activated | k.Triggered) -> bool:
    return does(ability.effects, AddMana) or bears_on(ability.effects, "mana")


def is_loyalty_ability(ability: k.Activated) -> bool:
    """CR 606.2."""
    return any(isinstance(cost, k.Loyalty) for cost in ability.costs)


def is_mana_ability(ability: k.Activated) -> bool:
    """CR 605.1a: it has no target, could add mana, and is not a loyalty ability."""
    return adds_mana(ability) and not ability.targeted and not is_loyalty_ability(ability)


def is_mana_trigger(ability: k.Triggered) -> bool:
    """CR 605.1b: it has no target, triggers from a mana ability, and could add mana."""
    from_mana = isinstance(ability.trigger, k.TappedForMana) or touches(ability.trigger, "mana-trigger")
    return from_mana and not ability.targeted and adds_mana(ability)


def taps_for_mana(ability: k.Activated) -> bool:
    """CR 106.12: a mana ability with {T} in its cost."""
    return k.TapSymbol() in ability.costs and is_mana_ability(ability)


def is_numbered(ability: Ability, zone: str = "battlefield") -> bool:
    """A permanent's numbers pass over what a keyword such as cycling gives it for use elsewhere."""
    return isinstance(ability, k.Activated) and (
        zone != "battlefield" or ability.zone == zone or ability.keyword is None
    )
