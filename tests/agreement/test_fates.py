"""A sweeper gives each permanent the fates that brute force finds."""

import pytest

from agreement.harness import Asked, seeds
from reference.boards.destruction import protection_board, sweep_board
from reference.destruction import fates


@pytest.mark.parametrize("seed", seeds(50))
@pytest.mark.parametrize("deal", [sweep_board, protection_board])
def test_fates_agree(deal, seed):
    sweep = deal(seed)
    asked = Asked(sweep.game, sweep.question)
    expected = {label: sorted(zones) for label, zones in fates(sweep.worlds()).items()}
    assert {label: sorted(zones) for label, zones in asked.answer.items()} == expected, asked.report
