"""Lands that look at each other could produce the least fixed point."""

import pytest

from agreement.harness import assert_same_set, seeds
from reference import mana
from reference.boards.mana import loop_board


@pytest.mark.parametrize("seed", seeds(50))
def test_a_loop_agrees(seed):
    game, land = loop_board(seed)
    assert_same_set(game, {"could-produce": land.id}, mana.could_produce(game)[land])
    assert_same_set(game, {"tap": land.id}, mana.tap(game, land))
