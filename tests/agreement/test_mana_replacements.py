"""Replacement effects on mana give the outcomes of every permutation, and no others."""

import pytest

from agreement.harness import assert_same_set, seeds
from reference import mana
from reference.boards.mana import replacement_board


@pytest.mark.parametrize("seed", seeds(60))
def test_every_order_agrees(seed):
    game, source = replacement_board(seed)
    assert_same_set(game, {"tap": source.id}, mana.tap(game, source))
    assert_same_set(game, {"could-produce": source.id}, mana.could_produce(game)[source])
