"""Tapping for mana, and what a permanent could produce. Mana is a string of letters in WUBRGC order."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import product

from reference.activation import Activated, is_allowed
from reference.characteristics import abilities_of, face, in_force
from reference.model import LAND_TYPES, MANA_TYPES, Ability, Permanent
from reference.replacement import every_order


def free(game, permanent):
    return [game]


@dataclass(frozen=True)
class AddsMana(Activated):
    """An ability that adds mana, whether or not it is a mana ability."""

    # (game, permanent, what each permanent could produce) -> the mana, for each way to choose
    options: Callable
    # Whether using it is tapping for mana: a mana ability with {T} in its cost (CR 106.12, 605.1a).
    taps_for_mana: bool = True
    # (game, permanent) -> the game after each way to pay; none if it cannot be activated
    pay: Callable = free

    @property
    def is_mana_ability(self):
        return self.taps_for_mana


@dataclass(frozen=True)
class Production:
    """The circumstances in which mana is added."""

    controller: str  # Of the ability that adds it.
    tapped: Permanent | None  # The permanent that is tapped for this mana, if any.


@dataclass(frozen=True)
class ReplacesMana(Ability):
    # (game, source, production, mana) -> what it may become; nothing if the effect does not apply
    apply: Callable


@dataclass(frozen=True)
class TriggersOnMana(Ability):
    # (game, source, tapped permanent, mana) -> each choice of extra mana; none if it does not trigger
    extra: Callable


def in_order(mana):
    return "".join(sorted(mana, key=MANA_TYPES.index))


def land_abilities(is_a):
    """CR 305.6, in WUBRG order."""
    return [AddsMana("", lambda *_, color=color: [color]) for word, color in LAND_TYPES.items() if is_a(word)]


def mana_abilities(game, permanent):
    """Its abilities that add mana, with those of its basic land types."""
    shown = face(game, permanent)
    return abilities_of(game, permanent, AddsMana) + ([] if shown.settled else land_abilities(shown.is_a))


def replaced(game, production, mana):
    """CR 106.12b: where no mana is produced there is no event to replace."""
    if not mana:
        return {""}
    effects = [partial(one.apply, game, source, production) for source, one in in_force(game, ReplacesMana)]
    return {in_order(outcome) for outcome in every_order(mana, effects)}


def resolve(game, permanent, ability, could):
    """The mana that the ability itself may add. With no option, its type is undefined (CR 106.5)."""
    production = Production(permanent.controller, permanent if ability.taps_for_mana else None)
    options = ability.options(game, permanent, could) or [""]
    return {outcome for mana in options for outcome in replaced(game, production, mana)}


def could_produce_rounds(game):
    """CR 106.7 as a least fixed point: start from nothing, and go round until nothing is added."""
    rounds = [{permanent: set() for permanent in game.battlefield}]
    while True:
        could = {permanent: set() for permanent in game.battlefield}
        for permanent, types in could.items():
            for ability in mana_abilities(game, permanent):
                types.update(*resolve(game, permanent, ability, rounds[-1]))
        if could == rounds[-1]:
            return rounds
        rounds.append(could)


def could_produce(game):
    """The mana types of every permanent."""
    return could_produce_rounds(game)[-1]


def with_triggers(game, permanent, mana):
    """CR 106.12a, 605.4a: each trigger adds its mana in an event of its own, which taps nothing."""
    if not mana:
        return {""}
    extras = []
    for source, trigger in in_force(game, TriggersOnMana):
        if options := trigger.extra(game, source, permanent, mana):
            production = Production(source.controller, None)
            extras.append({outcome for extra in options for outcome in replaced(game, production, extra)})
    return {in_order(mana + "".join(choice)) for choice in product(*extras)}


def tap(game, permanent, only=None):
    """Everything that tapping it for mana may add (CR 106.12), with any ability or `only` that one."""
    outcomes = set()
    for ability in [only] if only else mana_abilities(game, permanent):
        if ability.is_mana_ability and is_allowed(game, permanent, ability):
            for paid in ability.pay(game, permanent):
                for mana in resolve(paid, permanent, ability, could_produce(paid)):
                    outcomes |= with_triggers(paid, permanent, mana)
    return outcomes
