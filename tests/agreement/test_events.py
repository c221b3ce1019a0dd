"""Replacement effects on damage, counters, tokens, life and entering give what every order gives."""

import json

import pytest

from agreement.harness import Asked, seeds
from reference.boards.events import counters_board, damage_board, enters_board, life_board, tokens_board

BOARDS = [damage_board, counters_board, tokens_board, life_board, enters_board]


def in_order(outcomes):
    return sorted(json.dumps(one, sort_keys=True) for one in outcomes)


@pytest.mark.parametrize("seed", seeds(40))
@pytest.mark.parametrize("deal", BOARDS)
def test_outcomes_agree(deal, seed):
    game, question, expected = deal(seed)
    asked = Asked(game, question)
    assert in_order(asked.answer) == in_order(expected), asked.report


@pytest.mark.parametrize("deal", BOARDS)
def test_the_order_often_matters(deal):
    assert sum(len(deal(seed)[2]) > 1 for seed in range(40)) >= 6
