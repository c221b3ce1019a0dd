"""The predefined tokens (CR 111.10). Their facts are here; their text comes from the pool's token cards."""

from collections.abc import Iterable
from dataclasses import replace

from hellkite_encodings.cards.card import Card, Face, Printed
from hellkite_encodings.cards.names import fold

_ARTIFACTS = ("Treasure", "Food", "Gold", "Clue", "Blood", "Powerstone", "Map", "Junk", "Lander", "Mutagen")
_ROLES = ("Cursed", "Monster", "Royal", "Sorcerer", "Virtuous", "Wicked", "Young Hero")


def _token(*faces: Face) -> Card:
    name = " // ".join(face.name for face in faces)
    layout = "token" if len(faces) == 1 else "transform"
    return Card(name, faces, layout, color_identity=faces[0].colors, is_token=True)


# A face whose text is None has abilities, which are yet to be filled in.
PREDEFINED = (
    *(_token(Face(name, f"Artifact — {name}", text=None)) for name in _ARTIFACTS),
    *(_token(Face(name, "Enchantment — Aura Role", text=None)) for name in _ROLES),
    _token(Face("Shard", "Enchantment — Shard", text=None)),
    _token(Face("Walker", "Creature — Zombie", colors=("B",), power="2", toughness="2")),
    _token(
        Face("Incubator", "Artifact — Incubator", text=None),
        Face("Phyrexian", "Artifact Creature — Phyrexian", power="0", toughness="0"),
    ),
)

PREDEFINED_BY_NAME = {fold(name): card for card in PREDEFINED for name in (card.name, card.faces[0].name)} | {
    fold(f"{card.name} Role"): card for card in PREDEFINED if card.name in _ROLES
}


def with_text(token: Card, printings: Iterable[Printed]) -> Card | None:
    """A predefined token with the text of its printed token card, if one is among the printings."""
    front = token.faces[0]
    if front.text is not None:
        return token
    matches = [
        printed
        for printed in printings
        if printed.card.is_token
        and printed.face.text
        and (printed.face.name, printed.face.type_line) == (front.name, front.type_line)
    ]
    if not matches:
        return None
    best = min(matches, key=lambda printed: (len(printed.card.faces), printed.card.name))
    return replace(token, faces=(replace(front, text=best.face.text), *token.faces[1:]))


def alone(printed: Printed) -> Card:
    """One side of a token card as a token: two tokens that share a piece of cardboard are unrelated."""
    return _token(printed.face)
