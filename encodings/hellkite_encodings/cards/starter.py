"""The starter set: cards that ship in the package as facts and abilities, one card a line, with no text."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import cast

import orjson

from hellkite_encodings.abilities.base import Line
from hellkite_encodings.cards.card import Card, Printed
from hellkite_encodings.cards.facts import load_facts
from hellkite_encodings.cards.names import Claim, fold, names_of

STARTER_FILE = Path(__file__).with_name("starter.jsonl")
_START = '{"name":'


class Starter:
    """A starter file. Only the names are read at first; a card is decoded when it is asked for."""

    def __init__(self, path: Path) -> None:
        text = path.read_text(encoding="utf-8") if path.exists() else ""
        self._lines = [line for line in text.split("\n") if line]

    @cached_property
    def _index(self) -> dict[str, tuple[str, list[str]]]:
        index: dict[str, tuple[str, list[str]]] = {}
        decoder = json.JSONDecoder()
        for line in self._lines:
            full_name, _ = decoder.raw_decode(line, len(_START))
            for name in {full_name, *full_name.split(" // ")}:
                index.setdefault(fold(name), (name, []))[1].append(line)
        return index

    def named(self, folded: str) -> list[tuple[Claim, Printed]]:
        _, lines = self._index.get(folded, ("", []))
        return [
            (claim, Printed(card, face))
            for card in map(_card, lines)
            for name, claim, face in names_of(card)
            if fold(name) == folded
        ]

    def names(self) -> list[tuple[str, str]]:
        return [(folded, name) for folded, (name, _) in self._index.items()]

    def cards(self) -> Iterator[Card]:
        return map(_card, self._lines)


@cache
def starter_set() -> Starter:
    return Starter(STARTER_FILE)


@cache
def _card(line: str) -> Card:
    from hellkite_encodings.abilities import notation

    facts = orjson.loads(line)
    card = load_facts(facts)
    faces = (
        replace(face, text=None, lines=cast(tuple[Line, ...], notation.load(dumped["lines"])))
        for face, dumped in zip(card.faces, facts["faces"], strict=True)
    )
    return replace(card, faces=tuple(faces))
