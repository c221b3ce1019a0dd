"""The new object that a card becomes in each zone (CR 400.7)."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from hellkite_encodings.abilities.casting import ASKED_COSTS, OWN_COST, REPEATED_COSTS, paid_key
from hellkite_encodings.abilities.designations import Daylight
from hellkite_encodings.board.model import Chosen, Permanent
from hellkite_encodings.cards.card import Printed
from hellkite_encodings.logic.guarded import known
from hellkite_encodings.logic.terms import Bool, Int
from hellkite_encodings.rules.layers import copy
from hellkite_encodings.rules.state.ability_kinds import is_numbered
from hellkite_encodings.rules.state.objects import (
    NAMED,
    UNKNOWN_CARD,
    CopiableValues,
    GameObject,
    Library,
    Players,
    Status,
)

PAID_WITH_LIFE = "Phyrexian symbols spent"  # Of a spell's `chosen`: how many were paid for with life.
NOT_CAST = {
    PAID_WITH_LIFE: "0",
    "cast from": "nowhere",
    OWN_COST: "no",
    **dict.fromkeys(map(paid_key, ASKED_COSTS), "no"),
    **dict.fromkeys((*map(paid_key, REPEATED_COSTS), "mana spent"), "0"),
    **dict.fromkeys(
        ("cast", "kicked", "cast from hand", "bargained", "escaped", "offspring", "impending"), "no"
    ),
    **dict.fromkeys(("times kicked", "colors spent", "convoked", *(f"{c} spent" for c in "WUBRGC")), "0"),
}
_KEPT_FLAGS = ("commander", "token", NAMED)
_NO_VALUES = CopiableValues()
_UNCHANGED = Status()


class _SameCard:
    """Hashes a card by which it is, and not by all its text."""

    def __init__(self, printed: Printed) -> None:
        self.printed, self._key = printed, (id(printed.card), printed.face_index)

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _SameCard) and self._key == other._key


@lru_cache(maxsize=4096)
def _values(card: _SameCard, zone: str) -> CopiableValues:
    read = {"stack": copy.of_spell, "battlefield": copy.of_permanent}.get(zone, copy.of_card)
    values = read(card.printed)
    if zone == "battlefield":  # CR 712.8e: a back face has the mana value of its front.
        return values.traits(copy.cost_facts(Permanent("", card.printed, 0, 0), values))
    return values.traits()


def values_in(zone: str, printed: Printed) -> CopiableValues:
    """A card's characteristics there."""
    return _values(_SameCard(printed), zone if zone in ("stack", "battlefield") else "")


def card_in(zone: str, printed: Printed, owner: int, label: str | None = None) -> GameObject:
    """A card that is not on the battlefield."""
    name, theirs = printed.face.name, {owner: True}
    return GameObject(
        label or name, name, values_in(zone, printed), theirs, theirs, zone, _UNCHANGED, printed
    )


def unknown_card(zone: str, owner: int) -> GameObject:
    return GameObject(UNKNOWN_CARD, UNKNOWN_CARD, _NO_VALUES, {owner: True}, {owner: True}, zone)


def unknown_library(owner: int) -> Library:
    rest = unknown_card("library", owner)
    rest.status = Status(flags={"endless": True})
    return Library(((rest,),))


def moved_to(zone: str, old: GameObject, flags: Mapping[str, Bool], face: int = 0) -> GameObject:
    """CR 400.7, 712.8a: it keeps nothing but which card it is. `flags` are those that it had."""
    card = old.card and Printed(old.card.card, face)
    name = card.face.name if card else old.name
    return GameObject(
        label=name,
        name=name,
        traits=values_in(zone, card) if card else old.traits,
        controller=old.owner,
        owner=old.owner,
        zone=zone,
        status=Status(flags={name: flags[name] for name in _KEPT_FLAGS if name in flags}),
        card=card,
        identity=old.identity,
    )


def as_permanent(
    thing: GameObject, controller: Players, chosen: Chosen | None = None, x: Int | None = None
) -> GameObject:
    """Readies a new object to enter. `chosen` is what was decided as it was cast, if it was."""
    lines = thing.card.face.lines if thing.card else ()
    flags = {**thing.status.flags, **known(["entered this turn", "summoning sick"])}
    thing.zone, thing.controller, thing.x = "battlefield", controller, x
    thing.printed_abilities = sum(is_numbered(ability) for line in lines for ability in line.abilities)
    thing.status = Status(present=False, flags=flags, chosen=Chosen(NOT_CAST) if chosen is None else chosen)
    return thing


def shown(thing: GameObject, face: int) -> CopiableValues:
    """CR 712.8e: a nonmodal back face has the mana value of the front."""
    assert thing.card, "only a card has faces"
    values = values_in("battlefield", Printed(thing.card.card, face))
    if not face or thing.card.card.layout == "modal_dfc":
        return values
    return replace(values, mana_value=values_in("battlefield", Printed(thing.card.card, 0)).mana_value)


def bound_to(traits: CopiableValues) -> str | None:
    """CR 702.145: "day" with daybound, and "night" with nightbound."""
    abilities = traits.abilities if Daylight in traits.forms else ()
    return next((h.ability.bound for h in abilities if isinstance(h.ability, Daylight)), None)
