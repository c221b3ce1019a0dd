"""What a search or a claim asks: a board with holes, a pool of cards for them, and a question."""

import copy
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from hellkite.asks import NOT_SEARCHED, Ask, Play, read_ask
from hellkite.search.template import HOLE, Template
from hellkite_encodings.board.document import Document, field_name
from hellkite_encodings.board.fields import Names, Shape
from hellkite_encodings.board.naming import rejoined
from hellkite_encodings.cards.card import Card, Printed
from hellkite_encodings.cards.coverage import is_permanent, legal
from hellkite_encodings.cards.library import Library
from hellkite_encodings.cards.starter import starter_set
from hellkite_encodings.errors import InputError

_SUBJECT = "subject"
_NOT_PERMANENTS = ("replace", "enters", "pay", "token", "kind", "controller", "after")


class RequestShape(Shape):
    board: dict[str, Any]
    pool: Names | None = None
    ask: dict[str, Any]


def document_of(source: Any, name: str) -> Document:
    """A path is read; plain data is copied, as taking out its holes changes it."""
    if isinstance(source, Document):
        return source
    return Document.load(source) if isinstance(source, str | Path) else Document(copy.deepcopy(source), name)


def part(document: Document, field: str) -> Document:
    return document.at(next(key for key in document.data if field_name(str(key)) == field))


@dataclass(frozen=True)
class Request:
    template: Template
    ask: dict[str, Any]
    shape: Ask  # With 0 for each number that is a hole.
    named: list[Printed] | None  # None for the whole pool.

    @property
    def whole_pool(self) -> bool:
        return self.named is None

    @property
    def library(self) -> Library:
        return self.template.skeleton._resolved.library

    @cached_property
    def pool(self) -> list[Printed]:
        if self.named is not None:
            return self.named
        return _permanents(self.library, self.library.pool())

    def among_favorites(self) -> "Request":
        """With only the starter set's cards, which are the most played and are quick to load."""
        found = (self.library.get(card.name) for card in starter_set().cards())
        return replace(self, named=_permanents(self.library, (printed.card for printed in found if printed)))

    @classmethod
    def read(cls, document: Document, shape: RequestShape, pool: list[str] | None = None) -> "Request":
        asked = part(document, "ask")
        ask = dict(shape.ask)
        board = part(document, "board")
        for key in (key for key, value in ask.items() if value == HOLE and key not in ("x", "amount")):
            ask[key] = _name_the_hole(board, asked, key)
        template = Template(board)
        zeroed = {key: 0 if value == HOLE else value for key, value in ask.items()}
        question = read_ask(
            Document(zeroed, asked.name, {id(zeroed): asked.lines.get(id(asked.data), {})}, asked.line)
        )
        if isinstance(question, Play):
            raise asked.error((), NOT_SEARCHED)
        _refuse_optional_subject(template, asked, ask)
        names = pool if pool is not None else shape.pool
        if not template.holes:
            return cls(template, ask, question, [])
        cards = None if names is None else _named(template, document, list(names), pool is not None)
        if cards == []:
            raise document.error(("pool",), "the pool holds no permanent card.")
        return cls(template, ask, question, cards)


def _refuse_optional_subject(template: Template, asked: Document, ask: Mapping[str, Any]) -> None:
    for key, value in ask.items():
        if isinstance(value, str) and field_name(key) not in _NOT_PERMANENTS:
            index = template.skeleton._resolved.find_permanent(value)
            if index is not None and template.spots[index].optional:
                raise asked.error((key,), "the question is about this permanent, so it cannot be optional.")


def _name_the_hole(board: Document, asked: Document, key: str) -> str:
    """A question about "?" is about the board's only unknown permanent."""
    sides = next((v for k, v in board.data.items() if field_name(str(k)) == "battlefield"), None)
    holes = [
        (side, index)
        for side in (sides.values() if isinstance(sides, Mapping) else ())
        for index, entry in enumerate(side if isinstance(side, list) else ())
        if entry == HOLE or (isinstance(entry, Mapping) and entry.get("card") == HOLE)
    ]
    if len(holes) != 1 or key == "enters":
        raise asked.error((key,), 'it can ask about an unknown permanent by its id: {card: "?", id: it}.')
    side, index = holes[0]
    side[index] = {"id": _SUBJECT, **({"card": HOLE} if side[index] == HOLE else side[index])}
    return str(side[index]["id"])


def _permanents(library: Library, among: Iterable[Card]) -> list[Printed]:
    """The legal permanents, most played first. A spell with a land on its back counts as the land."""
    cards = library.understood([card for card in legal(among) if any(map(is_permanent, card.faces))])
    faces = ((card, next(n for n, face in enumerate(card.faces) if is_permanent(face))) for card in cards)
    return [Printed(card, n) for card, n in faces if n == 0 or card.layout == "modal_dfc"]


def _named(template: Template, document: Document, names: list[str], from_deck: bool) -> list[Printed]:
    resolved = template.skeleton._resolved
    cards: dict[str, Printed] = {}
    for index, name in rejoined(resolved.library, names, document, ("pool",)):
        try:
            printed = resolved.card(name or "")
        except InputError as error:
            raise document.error(("pool", index), str(error)) from None
        if is_permanent(printed.face):
            cards[printed.face.name] = printed
        elif not from_deck:
            raise document.error(
                ("pool", index), f"{printed.face.name} is not a permanent, so it cannot fill a hole."
            )
    return list(cards.values())
