"""What must hold of `play` on any board, tried on seeded random ones."""

import random
from functools import partial

import pytest

from hellkite_encodings.rules.turn.play import play_out
from play.situations import (
    INSTRUCTIONS,
    WATCH,
    as_set,
    card,
    creature,
    outcomes,
    reply_to,
    situation,
    triggered,
)

SEEDS = range(60)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_order_in_which_a_board_lists_things_changes_no_answer(seed):
    board, ask = situation(seed)
    deal = random.Random(seed)
    sides = {player: deal.sample(side, len(side)) for player, side in board["battlefield"].items()}
    attacks = [action for action in ask["play"] if "attack" in action]
    actions = [attacks.pop() if "attack" in action else action for action in ask["play"]]
    shuffled = {**board, "battlefield": sides, "cards": board["cards"][::-1]}
    assert outcomes(shuffled, {**ask, "play": actions}) == outcomes(board, ask)


@pytest.mark.parametrize("text", INSTRUCTIONS)
@pytest.mark.parametrize("seed", range(3))
def test_a_spell_and_a_trigger_with_the_same_text_agree(text, seed):
    board, _ = situation(seed)
    board = {**board, "step": "main", "battlefield": {**board["battlefield"]}}
    board["battlefield"]["you"] = [*board["battlefield"]["you"], creature("Cub")["name"], "Idol"]
    others = [each for each in board["cards"] if each["name"] != "Spell"]

    def played(on_spell, on_idol):
        cards = [*others, card("Spell", "Sorcery", on_spell), card("Idol", "Enchantment", on_idol)]
        return outcomes(
            {**board, "cards": cards}, {"play": [{"cast": "Spell"}], "mana": "free", "watch": WATCH}
        )

    nothing = "Untap all lands."
    as_trigger = played(nothing, triggered("Whenever you cast a sorcery spell", text))
    assert played(text, "") == as_trigger


@pytest.mark.parametrize("seed", SEEDS)
def test_each_outcome_has_a_script_that_replays_to_it_alone(seed):
    board, ask = situation(seed)
    reply = reply_to(board, ask)
    assert len(reply.lines) == len(reply.answer)
    for outcome, line in random.Random(seed).sample(
        list(zip(reply.answer, reply.lines, strict=True)), min(4, len(reply.lines))
    ):
        assert outcomes(board, line.script) == as_set([outcome])


@pytest.mark.parametrize("seed", SEEDS)
def test_merging_and_skipping_orders_gives_what_plain_enumeration_gives(seed, monkeypatch):
    board, ask = situation(seed)
    merged = outcomes(board, ask)
    monkeypatch.setattr("hellkite.questions.play.play_out", partial(play_out, skips_orders=False))
    assert outcomes(board, ask) == merged


def test_the_situations_have_choices_in_them():
    assert sum(len(outcomes(*situation(seed))) > 1 for seed in SEEDS) > len(SEEDS) / 3


@pytest.mark.parametrize("seed", SEEDS)
def test_combat_damage_agrees_with_playing_the_combat(seed):
    deal = random.Random(seed)
    plain = [text for text in INSTRUCTIONS if "deals" not in text and "life" not in text]
    conditions = ("Whenever ~ deals combat damage to a player", "When ~ dies")
    texts = [
        deal.choice(["First strike\n", "Double strike\n", "Trample\n"])
        + triggered(deal.choice(conditions), deal.choice(plain))
        for _ in range(4)
    ]
    cards = [creature(f"Beast {'ABCD'[n]}", text, deal.randint(1, 3)) for n, text in enumerate(texts)]
    attackers = [{"card": each["name"], "attacking": "bob"} for each in cards[:3]]
    sides = {"you": attackers, "bob": [{"card": "Beast D", "blocking": "Beast C"}]}
    board = {"cards": cards, "battlefield": sides, "players": {"bob": {"life": 99}}}
    played = reply_to(board, {"play": [], "watch": {"life": {"life": "bob"}}}).answer
    assert set(reply_to(board, {"combat-damage": "bob"}).answer) == {99 - each["life"] for each in played}
