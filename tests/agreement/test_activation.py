"""Bans, summoning sickness and the numbering of abilities, after the layers."""

import pytest

from agreement.harness import assert_same_answers, seeds
from reference import mana
from reference.activation import activated, is_allowed
from reference.boards.layers import activation_board
from reference.layers import settled
from reference.timestamps import orders


@pytest.mark.parametrize("seed", seeds(60))
def test_activation_agrees(seed):
    game, asked = activation_board(seed, ["all", "some", "none"][seed % 3])
    endings = [(end, it[asked.id]) for end, it in (settled(game, order) for order in orders(game))]
    assert_same_answers(game, {"tap": asked.id}, [mana.tap(end, it) for end, it in endings])
    for index in range(min(len(activated(end, it)) for end, it in endings)):
        answers = [is_allowed(end, it, activated(end, it)[index]) for end, it in endings]
        assert_same_answers(game, {"can-activate": asked.id, "ability": index + 1}, answers)
        numbered = [(end, it, activated(end, it)[index]) for end, it in endings]
        if all(ability.is_mana_ability for _, _, ability in numbered):
            made = [mana.tap(*one) for one in numbered]
            assert_same_answers(game, {"tap": asked.id, "ability": index + 1}, made)
