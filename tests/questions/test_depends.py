"""What a board leaves unsaid, and boards that could not last."""

import pytest

import hellkite
from hellkite import Board
from hellkite.asks import read_ask
from hellkite.questions.catalog import pose
from hellkite_encodings.logic.evaluate import subterms
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.setup.game import game_of


def board(*yours, **rest):
    return Board.from_dict({"battlefield": {"you": list(yours)}, **rest})


SEAS = {"card": "Spreading Seas", "attached_to": "Watery Grave"}


def test_each_answer_has_its_condition_and_the_field_that_settles_it():
    reply = hellkite.tap(board("Watery Grave", "Blood Moon", SEAS, "Glorious Anthem"), "Watery Grave")
    assert {each.when: each.answer for each in reply.alternatives} == {
        "if Spreading Seas is newer than Blood Moon": ["U"],
        "if Blood Moon is newer than Spreading Seas": ["R"],
    }
    assert "timestamp on you/Blood Moon" in reply.why[0]


def test_options_that_give_one_answer_are_named_together():
    reply = hellkite.tap(board("Forest", "Caged Sun"), "Forest")
    assert [each.when.split(" is ")[1] for each in reply.alternatives] == ["not G", "G"]


def test_unsaid_timestamps_that_cannot_matter_never_reach_the_solver():
    crowd = ["20 Glorious Anthem", "20 Knight Exemplar", "20 Chromatic Lantern", "36 Plains", "Humility"]
    asked = board("Forest", "Blood Moon", "Urborg, Tomb of Yawgmoth", *crowd)._resolved
    for ask in ({"tap": "Forest"}, {"characteristics": "you/Knight Exemplar#1"}):
        question = pose(LayeredState(game_of(asked.layout)), asked, read_ask(ask))
        assert subterms([*question.facts.values(), *question.numbers.values()]) == []


def test_the_layers_are_explained_in_turn():
    reply = hellkite.characteristics(
        board("Blood Moon", "Urborg, Tomb of Yawgmoth", "Watery Grave"), "Watery Grave"
    )
    assert any("Urborg, Tomb of Yawgmoth depends on Blood Moon" in step for step in reply.why)
    assert {"613.8a", "305.7"} <= set(reply.rules)


def test_a_keyword_counter_has_its_own_timestamp():
    bears = {"card": "Grizzly Bears", "counters": {"flying": 1}}
    humility = {"card": "Humility", "timestamp": 5}
    assert hellkite.characteristics(board(bears, humility), "Grizzly Bears").status == "depends"
    settled = hellkite.characteristics(board({**bears, "counter_timestamp": 6}, humility), "Grizzly Bears")
    assert settled.answer["keywords"] == ["flying"]


def test_a_no_gives_every_reason():
    elves = {"card": "Llanowar Elves", "tapped": True, "summoning_sick": True}
    reply = hellkite.can_activate(board(elves, "Cursed Totem"), "Llanowar Elves", 1)
    assert (reply.answer, reply.rules) == (False, ["107.5", "302.6", "602.5"])


@pytest.mark.parametrize(
    ("odd", "rule"),
    [
        ("Spreading Seas", "704.5m"),
        ({"card": "Flight", "attached_to": "Forest"}, "704.5m"),
        ({"card": "Grizzly Bears", "counters": {"-1/-1": 2}}, "704.5f"),
        ({"card": "Grizzly Bears", "damage": 2}, "704.5g"),
        ("2 Urborg, Tomb of Yawgmoth", "704.5j"),
    ],
)
def test_an_odd_board_is_answered_with_a_warning(odd, rule):
    reply = hellkite.mana_value(board("Forest", odd), "Forest")
    assert reply.status == "exact"
    assert [rule in warning for warning in reply.warnings] == [True]


def test_an_unsaid_name_may_be_that_of_the_spell():
    ward = "As this enchantment enters, choose a card name.\nPrevent all damage that would be dealt to you by sources with the chosen name."  # noqa: E501
    cards = [{"name": "Named Ward", "type_line": "Enchantment", "oracle_text": ward}]
    board = hellkite.Board.from_dict({"battlefield": {"you": ["Named Ward"], "bob": []}, "cards": cards})
    reply = hellkite.ask(board, {"replace": "damage", "source": "Lightning Bolt", "to": "you", "amount": 3})
    assert sorted(each.answer for each in reply.alternatives) == [[0], [3]]
