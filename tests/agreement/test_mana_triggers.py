"""Triggered mana abilities add to a tapping, and never to what a permanent could produce."""

import pytest

from agreement.harness import assert_same_set, seeds
from reference import mana
from reference.boards.mana import trigger_board


@pytest.mark.parametrize("seed", seeds(50))
def test_triggered_mana_agrees(seed):
    game, source = trigger_board(seed)
    assert_same_set(game, {"tap": source.id}, mana.tap(game, source))
    assert_same_set(game, {"could-produce": source.id}, mana.could_produce(game)[source])
