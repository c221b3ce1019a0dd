"""Filling in what a board does not say, so that one alternative of a `depends` is the answer."""

from collections.abc import Mapping
from typing import Any

from hellkite.api import DEFAULT_TIMEOUT, ask
from hellkite.board import Board
from hellkite.questions.depends import one_model_each
from hellkite.search.open_board import OpenBoard
from hellkite.search.template import Template
from hellkite_encodings.board.document import Document
from hellkite_encodings.errors import InputError
from hellkite_encodings.logic.limits import time_limit


def settled(board: Board, question: Mapping[str, Any], answer: Any) -> dict[str, Any]:
    """A `board` and an `ask` that give that answer. They are replayed first."""
    with time_limit(DEFAULT_TIMEOUT):
        unfilled = OpenBoard(Template(Document(board.to_dict())), {})
        posed, _ = unfilled.pose(question)
        models = one_model_each(posed)
    for model in (each for each in models if posed.answer(each) == answer):
        data = unfilled.written(model, posed.parts())
        gaps = unfilled.game.unsaid.gaps
        x = next(({"x": model(number)} for number in gaps if gaps[number].subject == "X"), {})
        reply = ask(Board.from_dict(data), {**question, **x})
        if not reply.alternatives and reply.answer == answer:
            return {"board": data, "ask": {**question, **x}}
    raise InputError("that cannot be filled in here. The reply names the fields that would settle it.")
