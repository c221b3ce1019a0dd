"""A seeded slice of benchmarks/misreadings.py."""

import runpy
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from hellkite_encodings.oracle.reader import read_face

checks = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "misreadings.py")))

MOST_SUSPECTS = 12  # Among the lines of 2,000 cards. docs/misreadings.md says what they are.


@pytest.mark.parametrize(
    ("text", "misread_as", "lost"),
    [
        ("Other Yetis get +2/+2.", "Yetis get +2/+2.", "Other"),
        ("Yetis you control get +2/+2.", "Yetis get +2/+2.", "you control"),
        ("{T}: Add {G}{U}.", "{T}: Add {G}.", "{U}"),
        ("{T}: Destroy all red Crabs.", "{T}: Destroy all Crabs.", "red"),
        ("{T}: You gain 7 life.", "{T}: You gain 6 life.", "7"),
        ("{4}, {T}: Draw a card.", "{T}: Draw a card.", "{4}"),
        ("{T}: Draw a card. Destroy ~.", "{T}: Draw a card.", "Destroy"),
    ],
)
def test_a_planted_misreading_is_caught(text, misread_as, lost):
    [right], [wrong] = (read_face("Test Gizmo", "Artifact", each, "normal") for each in (text, misread_as))
    assert checks.lost_words(text, right) == []
    assert checks.lost_words(text, replace(wrong, text=text)) == [lost]


def test_few_lines_lose_a_word(whole_pool):
    checked, suspects = checks.suspects(checks.pool(2000))
    assert checked > 1000
    assert len(suspects) <= MOST_SUSPECTS, [(name, lost) for name, _, _, lost in suspects]


def test_mana_values_are_the_sources(whole_pool):
    odd = [card for card in checks.pool() if card.layout != "normal"]
    asked, wrong = checks.wrong_values(checks.pool(300) + odd)
    assert asked > 500
    assert wrong == []


def test_most_lands_could_produce_what_the_source_lists(whole_pool):
    lands = [
        card for card in checks.pool(3000) if card.layout == "normal" and "Land" in card.faces[0].type_line
    ]
    kinds = list(checks.mana_differences(lands).values())
    assert kinds.count("same") >= 0.9 * len(kinds) > 50


@pytest.mark.parametrize(
    "text",
    [
        "Enchanted creature gets +2/+0 for each card in its controller's hand.",
        "Crabs each player controls have flying as long as that player controls two or fewer lands.",
        "As Test Gizmo enters, choose an opponent. It enters with a pearl counter on it for each Crab that "
        "player controls.",
    ],
)
def test_a_static_ability_never_speaks_of_a_player_that_is_nobody(text):
    [line] = read_face("Test Gizmo", "Enchantment — Aura", text, "normal")
    assert line.abilities
    assert not any(map(checks.dangles, line.abilities))
