"""Combat gives what playing out every legal assignment and choice gives."""

import pytest

from agreement.harness import Asked, assert_same_set, seeds
from reference.boards.combat import combat_board, sweep_after_board
from reference.cards.fighters import SWEEP
from reference.combat import fates_after, playouts


def totals(game, plays):
    labels = [*game.players, *(one.id for one in game.permanents)]
    return {label: {play.taken[label] for play in plays} for label in labels}


@pytest.mark.parametrize("seed", seeds(40))
def test_combat_damage_agrees(seed):
    game, _ = combat_board(seed)
    fighting = {label for one in game.permanents for label in (one.attacking, *one.blocking)}
    fighting |= {one.id for one in game.permanents if one.blocking}
    for label, expected in totals(game, playouts(game)).items():
        if label in fighting:
            assert_same_set(game, {"combat-damage": label}, expected)


@pytest.mark.parametrize("seed", seeds(40))
def test_triggers_agree(seed):
    game, holder = combat_board(seed)
    assert_same_set(game, {"triggers": holder.id}, {play.triggered[holder.id] for play in playouts(game)})


@pytest.mark.parametrize("seed", seeds(40))
def test_fates_after_combat_agree(seed):
    game, source, x = sweep_after_board(seed)
    asked = Asked(game, {"destroys": source.id, "x": x, "after": "combat"})
    expected = fates_after(playouts(game), source, SWEEP, x)
    assert {label: set(zones) for label, zones in asked.answer.items()} == expected, asked.report


def test_the_combats_reach_the_hard_cases():
    combats = [(game, holder, playouts(game)) for game, holder in map(combat_board, range(40))]
    assert (
        sum(any(len(each) > 1 for each in totals(game, plays).values()) for game, _, plays in combats) >= 15
    )
    assert sum(len({play.triggered[it.id] for play in plays}) > 1 for _, it, plays in combats) >= 5
    assert (
        sum(any(len(play.game.players) < len(game.players) for play in plays) for game, _, plays in combats)
        >= 3
    )


def test_the_sweep_often_hangs_on_the_combat():
    answers = [fates_after(playouts(game), it, SWEEP, x) for game, it, x in map(sweep_after_board, range(40))]
    assert sum(any(len(zones) > 1 for zones in answer.values()) for answer in answers) >= 4
