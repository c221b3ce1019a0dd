"""Whether an ability can be activated (CR 602.5). Mana costs count as payable."""

from collections.abc import Callable
from dataclasses import dataclass

from reference.characteristics import abilities_of, face, in_force
from reference.model import Ability, keyword


class Activated(Ability):
    symbol = "T"  # The tap or untap symbol in its cost: "T", "Q" or "".
    is_mana_ability = False


@dataclass(frozen=True)
class Utility(Activated):
    """An activated ability that adds no mana."""

    symbol: str = "T"


@dataclass(frozen=True)
class Forbids(Ability):
    covers: Callable  # (game, source, permanent, ability) -> bool


class AsThoughHaste(Ability):
    """For the abilities of the creatures that its controller controls."""


def activated(game, permanent):
    """The activated abilities of a permanent of a settled game, in the order of their numbers."""
    return abilities_of(game, permanent, Activated)


def is_summoning_sick(game, permanent):
    """CR 302.6, 602.5a"""
    shown = face(game, permanent)
    if not permanent.summoning_sick or not shown.is_a("Creature") or keyword("haste") in shown.abilities:
        return False
    return all(source.controller != permanent.controller for source, _ in in_force(game, AsThoughHaste))


def is_allowed(game, permanent, ability):
    """CR 107.5, 107.6, 602.5"""
    if any(ban.covers(game, source, permanent, ability) for source, ban in in_force(game, Forbids)):
        return False
    if not ability.symbol:
        return True
    return permanent.tapped == (ability.symbol == "Q") and not is_summoning_sick(game, permanent)
