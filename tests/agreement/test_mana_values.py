"""Every form of permanent has the mana value of CR 202.3."""

import pytest

from agreement.harness import Asked, seeds
from reference.boards.destruction import mana_value_board
from reference.characteristics import mana_value


@pytest.mark.parametrize("seed", seeds(20))
def test_mana_values_agree(seed):
    game = mana_value_board(seed)
    for permanent in game.permanents:
        asked = Asked(game, {"mana-value": permanent.id})
        assert asked.answer == mana_value(game, permanent), asked.report
