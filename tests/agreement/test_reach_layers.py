"""The boards for the layers reach the hard cases within the usual seeds."""

from collections import Counter

import pytest

from reference import activation, layers
from reference.boards.layers import activation_board, layer_board
from reference.layers import outcome
from reference.timestamps import orders


@pytest.fixture(scope="module")
def games():
    return [layer_board(seed, said) for seed in range(40) for said in ("all", "some", "none")]


def outcomes(games, pick=layers.next_effect):
    return [outcome(game, orders(game)[0], pick) for game in games]


def differences(these, those):
    return sum(one != other for one, other in zip(these, those, strict=True))


def test_dependency_often_overrides_timestamps(games):
    assert differences(outcomes(games), outcomes(games, layers.earliest)) >= 40


def test_effects_often_outlive_their_abilities(games, monkeypatch):
    """CR 613.6"""
    right = outcomes(games)
    monkeypatch.setattr(layers.Running, "locked", property(lambda _: None, lambda *_: None))
    assert differences(right, outcomes(games)) >= 10


def test_dependencies_and_loops_are_met(games, monkeypatch):
    judge, dependent, looping = layers.dependencies, Counter(), Counter()

    def watched(state, layer, effects):
        depends = judge(state, layer, effects)
        dependent[layer] += any(depends.values())
        looping[layer] += any(one in layers.reachable(depends, one) for one in depends)
        return depends

    monkeypatch.setattr(layers, "dependencies", watched)
    outcomes(games)
    assert all(dependent[layer] >= 10 for layer in "246"), dependent
    assert looping["4"] >= 5, looping


@pytest.mark.parametrize("said", ["some", "none"])
def test_unsaid_timestamps_often_matter(said):
    games = [layer_board(seed, said) for seed in range(40)]
    assert sum(len({repr(outcome(game, order)) for order in orders(game)}) > 1 for game in games) >= 8


def test_activation_is_allowed_and_refused_for_each_reason():
    met = Counter()
    for seed in range(60):
        game, asked = activation_board(seed, ["all", "some", "none"][seed % 3])
        end, by_id = layers.settled(game, orders(game)[0])
        it = by_id[asked.id]
        sick = activation.is_summoning_sick(end, it)
        for ability in activation.activated(end, it):
            allowed = activation.is_allowed(end, it, ability)
            met["allowed"] += allowed
            met["banned"] += not allowed and not ability.symbol
            met["sick"] += sick and bool(ability.symbol)
            met["hasty"] += it.summoning_sick and it.card.front.is_a("Creature") and not sick
    assert min(met.values()) >= 5, met
