"""What an effect that changes types takes away and adds (CR 205.1, 305.7)."""

from collections.abc import Iterable

from hellkite_encodings.abilities.types import (
    CARD_TYPES,
    GROUPS,
    SUPERTYPES,
    card_type_of,
    is_subtype,
)
from hellkite_encodings.logic.guarded import Guarded, gather
from hellkite_encodings.logic.terms import Bool, conj, disj


def spelled_out(names: Iterable[str]) -> list[str]:
    """With each group, such as "every basic land type", replaced by its members."""
    return [member for name in names for member in sorted(GROUPS.get(name, (name,)))]


def goes_with(subtype: str, card_types: Iterable[str]) -> bool:
    """CR 205.3d."""
    home = card_type_of(subtype)
    return any(kind == home or (kind, home) == ("Kindred", "Creature") for kind in card_types)


def displaced(old: str, new: Iterable[str]) -> bool:
    """CR 205.1a: whether setting these types takes the old one away."""
    card_types = [name for name in new if name in CARD_TYPES]
    if old in SUPERTYPES:
        return False
    if old in CARD_TYPES:
        return bool(card_types)
    if card_types and not goes_with(old, card_types):
        return True
    return any(is_subtype(name) and card_type_of(name) == card_type_of(old) for name in new)


def well_formed(types: Guarded[str]) -> dict[str, Bool]:
    """CR 205.3d: an object has no subtype without a card type that it goes with."""

    def supported(name: str) -> Bool:
        if not is_subtype(name):
            return True
        home = card_type_of(name)
        return disj(types.get(home, False), home == "Creature" and types.get("Kindred", False))

    return gather((name, conj(guard, supported(name))) for name, guard in types.items())
