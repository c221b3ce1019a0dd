"""A card's facts as JSON, the form in which the store and the starter set keep them."""

from typing import Any

from hellkite_encodings.cards.card import Card, Face


def dump_facts(card: Card) -> dict[str, Any]:
    """The card without its lines, and without the fields that have their default value."""
    faces = [_changed(face, "lines") for face in card.faces]
    return _changed(card, "faces") | {"faces": faces}


def load_facts(facts: dict[str, Any]) -> Card:
    faces = tuple(Face(**_fields(face, "lines")) for face in facts["faces"])
    return Card(**_fields(facts, "faces"), faces=faces)


def _changed(item: Card | Face, but: str) -> dict[str, Any]:
    kind = type(item)
    return {
        key: value for key, value in vars(item).items() if key != but and value != getattr(kind, key, ...)
    }


def _fields(facts: dict[str, Any], but: str) -> dict[str, Any]:
    return {
        key: tuple(value) if isinstance(value, list) else value for key, value in facts.items() if key != but
    }
