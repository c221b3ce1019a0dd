"""`destroys` on invented sweepers."""

import pytest

import hellkite
from hellkite import Board

GONE, MAYBE = ["graveyard"], ["graveyard", "survives"]


def card(name, type_line, text="", **more):
    return {"name": name, "type_line": type_line, "oracle_text": text, **more}


def ask(text, yours=("Cub",), bobs=("Ox", "Orb"), permanent=False):
    cards = [
        card("Purge", "Enchantment" if permanent else "Sorcery", text),
        card("Cub", "Creature — Bear", power=1, toughness=1),
        card("Ox", "Creature — Ox", power=3, toughness=3),
        card("Elk", "Creature — Elk", power=3, toughness=3),
        card("Orb", "Artifact"),
    ]
    yours = [*yours, *["Purge"] * permanent]
    board = Board.from_dict({"cards": cards, "battlefield": {"you": yours, "bob": list(bobs)}})
    return hellkite.destroys(board, "Purge")


@pytest.mark.parametrize(
    ("text", "fates"),
    [
        (
            "Destroy all creatures. You gain 3 life for each creature destroyed this way.",
            {"you/Cub": GONE, "bob/Ox": GONE},
        ),
        ("Destroy all creatures target opponent controls.", {"bob/Ox": GONE}),
        ("Destroy all creatures target player controls.", {"you/Cub": MAYBE, "bob/Ox": MAYBE}),
        ("Destroy all artifacts or all Bears.", {"you/Cub": MAYBE, "bob/Orb": MAYBE}),
        ("Flip a coin. If you win the flip, destroy all artifacts.", {"bob/Orb": MAYBE}),
        (
            "Each player chooses a permanent they control. Destroy all other permanents.",
            {"bob/Ox": MAYBE, "bob/Orb": MAYBE},
        ),
        (
            "Choose target creature an opponent controls. "
            "Destroy all creatures with power less than that creature's power.",
            {"you/Cub": GONE},
        ),
        (
            "Choose a creature you control. It gains indestructible until end of turn. "
            "Destroy all creatures.",
            {"bob/Ox": GONE},
        ),
        (
            "Destroy all Bears.\nIf you control a creature, instead destroy all artifacts.",
            {"bob/Orb": GONE},
        ),
        ("Cleave {5}\nDestroy all creatures [with power 2 or less].", {"you/Cub": GONE, "bob/Ox": MAYBE}),
    ],
)
def test_fates(text, fates):
    assert ask(text).answer == fates


def test_one_of_each_power_is_spared():
    text = (
        "For each different power among creatures on the battlefield, choose a creature with that power. "
        "Destroy each creature not chosen this way."
    )
    assert ask(text, bobs=["Ox", "Elk"]).answer == {"bob/Ox": MAYBE, "bob/Elk": MAYBE}


def test_overload_is_a_second_way_to_cast_it():
    reply = ask("Destroy target creature.\nOverload {6}")
    assert {"you/Cub": "graveyard", "bob/Ox": "graveyard"} in reply.joint[0]
    assert any("overloaded" in warning for warning in reply.warnings)


def test_a_past_that_the_board_does_not_say():
    text = "Destroy all creatures that were dealt damage this turn."
    assert ask(text).status == "depends"
    said = ask(text, [{"card": "Cub", "chosen": {"dealt damage": "no"}}], [{"card": "Ox", "damage": 1}])
    assert said.answer == {"bob/Ox": GONE}


def test_blocking_and_a_delay():
    yours, bobs = (
        [{"card": "Cub", "id": "cub", "attacking": "bob"}],
        [{"card": "Ox", "blocking": ["cub"]}, "Elk"],
    )
    reply = ask(
        "Choose target creature you control. At this turn's next end of combat, "
        "destroy all creatures that blocked or were blocked by it this turn.",
        yours,
        bobs,
    )
    assert reply.answer == {"bob/Ox": GONE}
    assert any("end of combat" in warning for warning in reply.warnings)


def test_a_trigger_about_an_unknown_player_is_not_answered():
    text = "Whenever a player casts a spell, destroy all creatures that player controls."
    assert ask(text, permanent=True).status == "incomplete"
