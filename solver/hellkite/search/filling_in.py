"""From real cards for the holes to a whole board: its attachments, choices and timestamps, and its replay."""

import copy
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from hellkite import asks
from hellkite.board import Board
from hellkite.questions.answering import answer
from hellkite.reply import Reply
from hellkite.search.fillings import card_name
from hellkite.search.open_board import OpenBoard
from hellkite.search.request import Request
from hellkite.search.rounds import Goal
from hellkite.search.template import HOLE, Template
from hellkite.smt import Solver
from hellkite_encodings.abilities.base import walk
from hellkite_encodings.abilities.kinds import Keyword
from hellkite_encodings.board.document import Document
from hellkite_encodings.board.spelling import fold
from hellkite_encodings.cards.card import Printed
from hellkite_encodings.logic.guarded import overlap
from hellkite_encodings.logic.limits import check_time
from hellkite_encodings.logic.terms import Bool, conj, every, neg, some
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.setup.board_warnings import could_arise, oddities
from hellkite_encodings.rules.setup.game import game_of
from hellkite_encodings.rules.unread.relevance import doubts

ATTACHING = ("Aura", "Equipment", "Fortification")


@dataclass(frozen=True)
class Found:
    board: dict[str, Any]
    ask: dict[str, Any]
    reply: Reply
    cards: tuple[str, ...]  # What fills the holes.


def fill_in(request: Request, goal: Goal, cards: Sequence[Printed | None]) -> Found | None:
    """A board with these very cards in the holes on which the goal holds, replayed as any user's would be."""
    template = _filled(request, cards)
    board = OpenBoard(template, {})
    question, ask = board.pose(request.ask)
    wanted, doubtful = goal(question, set()), some(doubts(board.view).values())
    names = tuple(card_name(card) for card in cards if card)
    loose = every(
        neg(on)
        for thing, spot in zip(board.things, template.spots, strict=True)
        if "attached_to" in spot.fields and "Aura" not in thing.traits.types
        for on in thing.status.attached_to.values()
    )
    given = oddities(LayeredState(game_of(request.template.skeleton._resolved.layout)))
    lawful = conj(_lawful(request.template, board), could_arise(board.view, given))
    with Solver([*board.premises, *board.game.choices.legal, lawful, wanted, neg(doubtful)]) as solver:
        solver.declare(question.parts())
        model = solver.model(loose) or solver.model()
    if not model:
        return None
    data = board.written(model, [wanted, doubtful, *question.parts()])
    ask = {name: model(value) if request.ask[name] == HOLE else value for name, value in ask.items()}
    reply = answer(Board.from_dict(data)._resolved, asks.read_ask(ask), check_time())
    check_time()
    if reply.status == "exact" and not question.agrees(model, reply.answer):
        raise AssertionError(f"a board that was found replays differently: {data}")
    return Found(data, ask, reply, names)


def _lawful(template: Template, board: OpenBoard) -> Bool:
    """CR 704.5j: a hole never makes a second legend of a name for one player."""
    stated = Counter(spot.player for spot in template.spots if not spot.is_hole)
    legends = []
    for spot, thing in zip(board.template.spots, board.things, strict=True):
        stated[spot.player] -= 1  # What fills a hole comes last on its side.
        if "Legendary" in thing.traits.types:
            legends.append((thing, stated[spot.player] < 0))
    return every(
        neg(conj(one.status.present, two.status.present, overlap(one.controller, two.controller)))
        for (one, fills), (two, also_fills) in combinations(legends, 2)
        if (fills or also_fills) and one.traits.names.keys() & two.traits.names.keys()
    )


def _filled(request: Request, cards: Sequence[Printed | None]) -> Template:
    """The template with these cards in its holes. They come last, so that the labels of the rest stay."""
    template = request.template
    entries = [(spot.player, spot.with_holes()) for spot in template.spots if not spot.is_hole]
    names = {fold(card.face.name) for card in cards if card}
    said = (*request.ask.values(), *(v for _, entry in entries for k, v in entry.items() if k != "card"))
    used = {fold(str(value)) for value in said}
    for _, entry in entries:  # A bare name must go on meaning the permanent that it meant.
        if fold(str(entry.get("card"))) in names & used and "id" not in entry:
            entry["id"] = entry["card"]
    for index, card in zip(template.holes, cards, strict=True):
        if card:
            entry = {**template.spots[index].with_holes(), "card": card_name(card), "optional": False}
            if entry.get("attached_to") == HOLE and not _attaches(card):
                del entry["attached_to"]
            entries.append((template.spots[index].player, entry))
    return Template(Document(copy.deepcopy(template.written(entries))))


def _attaches(card: Printed) -> bool:
    bestows = (isinstance(part, Keyword) and part.name == "bestow" for part in walk(card.face.lines))
    return any(kind in card.face.type_line for kind in ATTACHING) or any(bestows)
