"""A decklist, before and after its names are looked up."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from hellkite_encodings.cards.card import Card

Section = Literal["main", "commander", "companion", "sideboard", "maybeboard", "tokens"]


@dataclass(frozen=True)
class Listed:
    """A line that lists a card. `name` may still hold a set code, tags or a comment."""

    line: int
    count: int
    name: str
    section: Section = "main"


@dataclass(frozen=True)
class Unreadable:
    line: int
    text: str
    reason: str


@dataclass(frozen=True)
class Entry:
    """`card` is None if the name is unknown, and `hint` then says what may have been meant."""

    line: int
    count: int
    name: str
    section: Section
    card: Card | None
    hint: str = ""


@dataclass(frozen=True)
class Decklist:
    file: str
    entries: tuple[Entry, ...]
    unreadable: tuple[Unreadable, ...]
    warnings: tuple[str, ...]

    @property
    def size(self) -> int:
        """All copies listed, in any section, known or not."""
        return sum(entry.count for entry in self.entries)

    @property
    def sections(self) -> dict[str, int]:
        counts: Counter[str] = Counter()
        for entry in self.entries:
            counts[entry.section] += entry.count
        return dict(counts)

    @property
    def unknown(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.card is None]

    def played(self) -> list[tuple[Card, int]]:
        """The known cards that a game may see, with their numbers of copies."""
        found: dict[str, tuple[Card, int]] = {}
        for entry in self.entries:
            card = entry.card
            if card and entry.count and not card.is_token and entry.section not in ("maybeboard", "tokens"):
                found[card.name] = card, entry.count + found.get(card.name, (card, 0))[1]
        return list(found.values())
