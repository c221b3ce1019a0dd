"""What `deck` gives back."""

import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from hellkite.decks.interaction import Interaction
from hellkite.questions.words import plural
from hellkite_encodings.abilities.base import walk
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.decks.model import Decklist

_TITLES = {
    "order": "The order of replacement effects matters",
    "timestamps": "Timestamps matter (CR 613.7)",
    "conflict": "The first card works against the second",
    "could-produce": '"Could produce" (CR 106.7)',
}
_MOST_CONFLICTS_TOLD = 3  # For one card. The rest are only named.
_WIDTH = 110


@dataclass(frozen=True, repr=False)
class DeckReport:
    """`str` gives it as the command prints it, and `to_dict` as `--json` does."""

    _decks: list[Decklist]
    interactions: list[Interaction]
    warnings: list[str]
    timed_out: bool = False

    @property
    def cards(self) -> int:
        """All copies listed in the first deck, in any section, known or not."""
        return self._decks[0].size

    @property
    def unknown(self) -> list[str]:
        """The names in either deck that stand for no card."""
        return list(dict.fromkeys(entry.name for deck in self._decks for entry in deck.unknown))

    @property
    def unread(self) -> list[dict[str, Any]]:
        """The cards not fully understood. With `bears`, the text could change an answer."""
        found = []
        for card in {card.name: card for deck in self._decks for card, _ in deck.played()}.values():
            lines = (line for face in card.faces for line in face.lines)
            parts = [(line.text, node) for line in lines for node in walk(line) if isinstance(node, Unread)]
            if parts:
                topics = sorted({topic for _, node in parts for topic in node.touches})
                text = list(dict.fromkeys(text for text, _ in parts if text))
                found.append({"card": card.name, "bears": bool(topics), "topics": topics, "text": text})
        return found

    @property
    def exit_code(self) -> int:
        return 4 if self.timed_out else 0

    def to_dict(self) -> dict[str, Any]:
        yours, *others = map(_listing, self._decks)
        return {
            **yours,
            "unknown": self.unknown,
            **({"against": others[0]} if others else {}),
            "interactions": [each.to_dict() for each in self.interactions],
            "unread": self.unread,
            "warnings": self.warnings,
            "timed_out": self.timed_out,
        }

    def __repr__(self) -> str:
        return f"<DeckReport: {plural(self.cards, 'card')}, {plural(len(self.interactions), 'interaction')}>"

    def __str__(self) -> str:
        lines = [line for deck in self._decks for line in _reading(deck)]
        for kind, title in _TITLES.items():
            if found := [each for each in self.interactions if each.kind == kind]:
                lines += ["", f"{title}:", *(_conflicts(found) if kind == "conflict" else _told(found))]
        if not self.interactions:
            lines += ["", "No interaction was found among the text that is understood."]
        unread = self.unread
        for bears, title in ((True, "could bear on an answer"), (False, "bears on no question")):
            if cards := [each["card"] for each in unread if each["bears"] == bears]:
                lines += ["", f"Not fully understood, in text that {title} ({len(cards)}):", _wrapped(cards)]
        return "\n".join([*lines, *[""] * bool(self.warnings), *(f"Warning: {w}" for w in self.warnings)])


def _sections(deck: Decklist) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for entry in deck.entries:
        counts[entry.section] += entry.count
    return dict(counts)


def _listing(deck: Decklist) -> dict[str, Any]:
    return {
        "cards": deck.size,
        "sections": _sections(deck),
        "unknown": list(dict.fromkeys(entry.name for entry in deck.unknown)),
        "suggestions": {entry.name: entry.hint for entry in deck.unknown if entry.hint},
        "unreadable": [{**vars(each), "text": each.text[:200]} for each in deck.unreadable],
    }


def _reading(deck: Decklist) -> Iterator[str]:
    sections = _sections(deck)
    parts = ", ".join(f"{count} {section}" for section, count in sections.items())
    yield f"{deck.file}: {plural(deck.size, 'card')}{f' ({parts})' * (len(sections) > 1)}."
    yield from (f"  {problem}" for problem in problems(deck))


def problems(deck: Decklist) -> list[str]:
    """The unknown names and unreadable lines, in the file's order."""
    found = [(each.line, f"unknown card {each.name!r}. {each.hint}".strip()) for each in deck.unknown]
    found += [(each.line, f"not counted ({each.reason}): {each.text[:80]!r}") for each in deck.unreadable]
    return [f"Line {line}: {words}" for line, words in sorted(found)]


def _told(interactions: list[Interaction]) -> Iterator[str]:
    for each in interactions:
        yield f"  {' + '.join(each.cards)}"
        yield from (f"    {line}" for line in each.lines)


def _conflicts(interactions: list[Interaction]) -> Iterator[str]:
    for spoiler in dict.fromkeys(each.cards[0] for each in interactions):
        its = [each for each in interactions if each.cards[0] == spoiler]
        yield from _told(its[:_MOST_CONFLICTS_TOLD])
        if rest := [each.cards[1] for each in its[_MOST_CONFLICTS_TOLD:]]:
            yield _wrapped([f"{spoiler} also works against: {rest[0]}", *rest[1:]])


def _wrapped(names: list[str]) -> str:
    indent = "  "
    return textwrap.fill(
        "; ".join(names), _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
