"""What changes the cost of a spell or an ability (CR 601.2f)."""

from typing import Literal

from hellkite_encodings.abilities.base import Ability, Cost, Filter, Quantity, Restriction, Who, form


@form
class CostChange(Ability, Restriction):
    """Those spells, or the abilities of those permanents, cost `symbols` less or more, `times` over.

    A spell's own change is for `This`, and so is an ability's, which stands among its restrictions. `by` is
    who pays. With `leaves_one` it can't take a cost below one mana, and with `colored_only` what is left of a
    colored reduction is lost. With `once`, it is only for the next such spell.
    """

    what: Filter
    symbols: str
    more: bool = False
    times: Quantity = 1
    by: Who = "any"
    of: Literal["spells", "abilities", "nonmana abilities", "equip abilities"] = "spells"
    leaves_one: bool = False
    colored_only: bool = False
    life: int = 0  # It costs so much life as well.
    once: bool = False
    keyword: str | None = None  # Only the abilities that this keyword stands for.


@form
class CostFloor(Ability):
    """A spell that would cost less than this much mana costs this much."""

    least: int


@form
class AlsoCosts(Ability):
    """CR 118.8: to cast it, one of these additional costs must be paid."""

    options: tuple[tuple[Cost, ...], ...]


@form
class OtherCost(Ability):
    """CR 118.9: `who` may pay these in place of the mana cost of those spells, or of an equip cost."""

    what: Filter
    costs: tuple[Cost, ...]
    of: Literal["spells", "equip abilities"] = "spells"
    who: Who = "you"


@form
class SpellsHave(Ability):
    """Those spells of yours have a keyword that helps to pay for them. With `once`, only the next."""

    what: Filter
    keyword: Literal["convoke", "delve", "improvise"]
    once: bool = False
    topic = "spending"


@form
class LifeForMana(Ability):
    """For each mana of this color in a cost, you may pay this much life instead."""

    color: str
    life: int
    topic = "spending"


@form
class CantPay(Ability):
    """Those players can't pay `life`, or `sacrifice` those permanents, for a spell or an ability.

    With `ever`, they can't pay life for any other cost either (CR 119.8).
    """

    who: Who
    life: bool = False
    sacrifice: Filter | None = None
    ever: bool = False
    topic = "paying"


@form
class OnlyManaFrom(Ability):
    """Only mana that those sources produced may be spent to cast it."""

    sources: Filter


@form
class OnlyForX(Ability, Restriction):
    """Only mana of this color may be spent on the X of this spell, or of this ability."""

    color: str


@form
class CrewsAs(Ability):
    """It crews or saddles permanents `of` those types as though its power were its `stat` plus `more`."""

    what: Filter
    of: tuple[str, ...]
    more: int = 0
    stat: Literal["power", "toughness"] = "power"
    topic = "activation"


@form
class OtherCrewCost(Ability):
    """CR 118.9: you may pay these, none of which is mana, in place of this Vehicle's crew cost."""

    costs: tuple[Cost, ...]
    topic = "activation"
