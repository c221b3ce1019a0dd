"""Decides whether the order matters for a set of behaviors, on a board of real cards."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import Any, Literal, TypedDict

import hellkite
from hellkite.atlas.events import BASES, Base
from hellkite.atlas.placement import Placement, board_of, order_matters, orders_of, posed, possible
from hellkite.questions.question import Question
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.limits import time_limit
from hellkite_encodings.rules.setup.board_warnings import oddities
from hellkite_encodings.rules.unread.relevance import doubts

_MOST_BOARDS = 40
_SECONDS = 30.0

# A base event, the placements on offer for each of its behaviors, and the sets of behaviors to judge.
Task = tuple[int, list[list[Placement]], list[tuple[int, ...]]]


class Verdict(TypedDict, total=False):
    """`illegal`: its cards make no board that could arise. `undecided`: no board gave an exact answer."""

    result: Literal["matters", "same", "illegal", "undecided"]
    cards: list[str]
    board: dict[str, Any]
    answer: Any


def judge(task: Task) -> list[Verdict]:
    index, offers, sets = task
    return [_verdict(BASES[index], [offers[behavior] for behavior in each]) for each in sets]


def _verdict(base: Base, offers: list[list[Placement]]) -> Verdict:
    verdict = Verdict(result="illegal")
    for placements in islice(_boards(offers), _MOST_BOARDS):
        try:
            with time_limit(_SECONDS):
                question = posed(base, placements)
                if oddities(question.view):
                    continue
                verdict = Verdict(result="undecided")
                if any(possible(question, when) for when in doubts(question.view).values()):
                    continue
                if not order_matters(base, question):
                    if _all_bear(base, question, placements):
                        return Verdict(result="same")
                    verdict = Verdict(result="same")
                    continue
        except LimitError:
            return Verdict(result="undecided")
        board = board_of(base, placements)
        reply = hellkite.ask(hellkite.Board.from_dict(board), base.ask)
        if reply.status == "exact":
            cards = [each["entry"]["card"] for each in placements]
            return Verdict(result="matters", cards=cards, board=board, answer=reply.answer)
    return verdict


def _boards(offers: list[list[Placement]]) -> Iterator[list[Placement]]:
    """One placement for each behavior, the best first; then likewise with timestamps, in that order."""
    picks = sorted(product(*(range(len(each)) for each in offers)), key=sum)
    for pick in picks:
        placements = [each[index] for each, index in zip(offers, pick, strict=True)]
        yield placements
        yield [{**p, "entry": {**p["entry"], "timestamp": time}} for time, p in enumerate(placements, 1)]


def _all_bear(base: Base, question: Question, placements: Sequence[Placement]) -> bool:
    """False if one card has switched another off, as other cards with its behavior might not."""
    return sum(len(orders.effects) for orders in orders_of(base, question)) >= len(placements)
