"""Puts the reference's games to the product. HELLKITE_SEEDS sets how many boards each property gets."""

import json
import os

import yaml

from hellkite import Board, ask
from reference.export import to_board


def seeds(usual):
    return range(max(usual, int(os.environ.get("HELLKITE_SEEDS", "0"))))


class Asked:
    """The reply, of the given status. `report` is a failure message that holds the board to replay."""

    def __init__(self, game, question, status="exact"):
        board = to_board(game)
        self.report = "\n" + yaml.safe_dump(
            {"board": board, "ask": question},
            allow_unicode=True,
            sort_keys=False,
            default_flow_style=None,
            width=160,
        )
        try:
            self.reply = ask(Board.from_dict(board), question)
        except Exception as error:
            error.add_note(self.report)
            raise
        assert self.reply.status == status, f"{self.reply.to_dict()}{self.report}"
        self.answer = self.reply.answer


def assert_same_set(game, question, expected):
    asked = Asked(game, question)
    assert sorted(asked.answer) == sorted(expected), asked.report


def canonical(answer):
    """Equal for equal answers: every list is a set."""
    if isinstance(answer, dict):
        return json.dumps({key: canonical(value) for key, value in answer.items()}, sort_keys=True)
    return " ".join(sorted(map(repr, answer))) if isinstance(answer, list | set) else answer


def assert_same_answers(game, question, answers):
    """`answers` has one for each order of the timestamps: `exact` if they are alike, else `depends`."""
    expected = {canonical(answer): answer for answer in answers}
    note = f"The reference answers {list(expected.values())}"
    try:
        asked = Asked(game, question, "exact" if len(expected) == 1 else "depends")
    except AssertionError as error:
        error.add_note(note)
        raise
    got = [each.answer for each in asked.reply.alternatives] or [asked.answer]
    assert set(map(canonical, got)) == set(expected), f"{note}, the product {got}{asked.report}"
