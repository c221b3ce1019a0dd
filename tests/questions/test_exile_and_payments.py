"""Cards in exile, and payments on resolution, played on invented cards."""

import pytest

from questions.playing import card, count, outcomes, play


@pytest.mark.parametrize(
    "text",
    [
        "Exile the top card of your library. You may cast that card this turn.",
        "Exile cards from the top of your library until you exile a nonland card. "
        "You may cast that card this turn.",
    ],
)
def test_a_card_that_was_exiled_may_be_cast(text):
    players = {"you": {"library": ["Cub", "Cub"]}}
    reply = play([card("Cub", size="1/1")], [text, {"cast": "Cub"}], [count("Cub")], players=players)
    assert outcomes(reply) == [(1,)]


def test_a_replacement_effect_is_linked_to_the_cards_that_it_exiles():
    text = (
        "If a creature an opponent controls would die, exile it instead.\n"
        "{T}: Put all creature cards exiled with Crypt onto the battlefield under your control."
    )
    cards, actions = [card("Crypt", text), card("Cub", size="1/1")], ["Destroy all creatures."]
    reply = play(cards, [*actions, {"activate": "Crypt"}], [count("Cub", of="you")], ["Crypt"], ["Cub"])
    assert outcomes(reply) == [(1,)]


def test_a_ban_on_paying_life_for_spells_spares_a_payment_on_resolution():
    ban = card("Ban", "Players can't pay life or sacrifice creatures to cast spells or activate abilities.")
    reply = play([ban], ["You may pay 2 life. If you do, you gain 5 life."], [{"life": "you"}], ["Ban"])
    assert outcomes(reply) == [(20,), (23,)]
