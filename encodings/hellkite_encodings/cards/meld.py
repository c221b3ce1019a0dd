"""Gives each melded permanent the mana costs of its two front faces, which no source lists on it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from hellkite_encodings.cards.card import Card
from hellkite_encodings.cards.scryfall import Record


def with_meld_costs(melds: Sequence[tuple[Card, Record]]) -> Iterator[Card]:
    """CR 712.8g. A result whose mana value the file cannot supply is left out, rather than given 0."""
    parts = {card.name: card for card, _ in melds if _is_part(card)}
    for card, record in melds:
        if _is_part(card):
            yield card
            continue
        pair = _linked(record, parts)
        if len(pair) != 2:
            pair = _named(card, parts)
        if len(pair) == 2:
            names = sorted(pair)
            yield replace(card, meld_costs=tuple(parts[name].faces[0].mana_cost for name in names))
        elif card.listed_mana_value:
            yield replace(card, meld_costs=(f"{{{int(card.listed_mana_value)}}}", ""))


def _is_part(card: Card) -> bool:
    face = card.faces[0]
    return bool(face.mana_cost or "Land" in face.type_line or re.search(r"\b[Mm]elds?\b", face.text or ""))


def _linked(record: Record, parts: dict[str, Card]) -> set[str]:
    """By `all_parts`, whose `component` is not trusted: it may call the result a part."""
    links = record.get("all_parts")
    if not isinstance(links, list):
        return set()
    return {str(link.get("name")) for link in links if isinstance(link, dict)} & parts.keys()


def _named(result: Card, parts: dict[str, Card]) -> set[str]:
    """By the part whose ability names both its counterpart and the result (CR 712.4a)."""
    for name, part in parts.items():
        text = part.faces[0].text or ""
        if f"meld them into {result.name}" in text:
            return {name} | {other for other in parts if f"named {other}" in text}
    return set()
