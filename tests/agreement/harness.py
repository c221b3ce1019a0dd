"""Puts the reference's games to the product. HELLKITE_SEEDS sets how many boards each property gets."""

import os

import yaml

from hellkite import Board, ask
from reference.export import to_board


def seeds(usual):
    return range(max(usual, int(os.environ.get("HELLKITE_SEEDS", "0"))))


class Asked:
    """The product's exact reply. `report` is a failure message that holds the board, ready to replay."""

    def __init__(self, game, question):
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
        assert self.reply.status == "exact", f"{self.reply.to_dict()}{self.report}"
        self.answer = self.reply.answer


def assert_same_set(game, question, expected):
    asked = Asked(game, question)
    assert sorted(asked.answer) == sorted(expected), asked.report
