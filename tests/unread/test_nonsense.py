"""Nonsense that is added to a read line makes a reply incomplete, unless the rules' structure excuses it."""

import random

import pytest

import hellkite
from questions.playing import card

CLAUSES = [
    " on Tuesdays.",
    ", but only while humming.",
    " unless a wug is blicked.",
    ". Florp each wug.",
    ". Then wugs can't be blicked.",
    ". If you would get a wug, creatures gain a hat.",
    ", and cards in graveyards wear hats.",
]
CUB = {"card": "Cub", "id": "cub"}
SIZE, MANA, WRATH = {"characteristics": "cub"}, {"tap": "Forest"}, {"destroys": "Doom"}
ENTERS, DAMAGE = {"enters": "Zorbo"}, {"combat-damage": "bob"}
CAST = {"play": [{"cast": "Zorbo"}], "mana": "free", "watch": {"life": {"life": "you"}}}
UPKEEP = {"play": [], "until": {"turn": 3, "step": "upkeep"}, "watch": {"life": {"life": "you"}}}
ACTIVATE = {**CAST, "play": [{"activate": "Zorbo"}]}
HIT = {"replace": "damage", "source": "Zorbo", "to": "cub", "amount": 2}
BURIED = "As long as Zorbo is in your graveyard, creatures you control get +1/+1"
RISES = "At the beginning of your upkeep, return Zorbo from your graveyard to your hand"
# Its kind, its line, its zone, the questions that it could bear on there, and those that it could not.
LINES = [
    (
        "Enchantment",
        "Creatures you control get +1/+1",
        "battlefield",
        [SIZE, MANA, WRATH, DAMAGE, UPKEEP],
        [],
    ),
    (
        "Enchantment",
        "Creatures you control get +1/+1",
        "hand",
        [ENTERS, CAST, {"pay": "Zorbo"}],
        [SIZE, MANA],
    ),
    ("Enchantment", "Creatures you control get +1/+1", "graveyard", [], [SIZE, MANA, WRATH]),
    ("Artifact", "Zorbo enters with two charge counters on it", "hand", [ENTERS, CAST], [SIZE, WRATH]),
    ("Artifact", "{T}: Add {G}", "battlefield", [{"tap": "Zorbo"}, ACTIVATE], [SIZE, MANA, WRATH, UPKEEP]),
    ("Artifact", "{1}: Destroy all Beasts", "battlefield", [{"destroys": "Zorbo"}, ACTIVATE], [SIZE, WRATH]),
    ("Artifact", "When Zorbo enters, create a Food token", "hand", [ENTERS, CAST], [SIZE, MANA]),
    ("Artifact", "When Zorbo enters, create a Food token", "battlefield", [], [SIZE, MANA, DAMAGE, UPKEEP]),
    ("Artifact", "Whenever a land is tapped for mana, add {G}", "battlefield", [MANA], [SIZE, WRATH]),
    ("Artifact", "Whenever a Beast deals combat damage, you gain 1 life", "battlefield", [DAMAGE], [SIZE]),
    ("Sorcery", "Destroy all Beasts", "hand", [{"destroys": "Zorbo"}, CAST], [SIZE, MANA, WRATH]),
    ("Instant", "Zorbo deals 2 damage to each creature", "hand", [HIT, CAST], [SIZE]),
    ("Sorcery", "Creatures you control get +1/+1 until end of turn", "effects", [SIZE, WRATH, UPKEEP], []),
    ("Enchantment", BURIED, "graveyard", [SIZE, MANA, WRATH, DAMAGE, UPKEEP], []),
    ("Enchantment", RISES, "graveyard", [UPKEEP], [SIZE, MANA]),
    *(("Enchantment", BURIED, zone, [SIZE, UPKEEP], []) for zone in ("exile", "library", "commanders")),
]


def ask(kind, text, zone, question):
    cards = [
        card("Zorbo", text, kind=kind),
        card("Cub", "Double strike", "2/2"),
        card("Doom", "Destroy all creatures.", kind="Sorcery"),
    ]
    you = ["Forest", {**CUB, "attacking": "bob"} if question is DAMAGE else CUB]
    players = {name: {"library": ["9 Forest"]} for name in ("you", "bob")}
    board = {"cards": cards, "battlefield": {"you": you, "bob": []}, "players": players}
    if zone == "battlefield":
        you.append("Zorbo")
    elif zone == "effects":
        board["effects"] = [{"card": "Zorbo"}]
    else:
        players["you"][zone] = [*players["you"].get(zone, ()), "Zorbo"]
    return hellkite.ask(hellkite.Board.from_dict(board), question).status


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("place", range(len(LINES)))
def test_a_nonsense_clause_is_doubted_wherever_it_could_work(place, seed):
    kind, line, zone, borne_on, excused = LINES[place]
    clause = random.Random(f"{place} {seed}").choice(CLAUSES)
    for question in (*borne_on, *excused):
        assert ask(kind, f"{line}.", zone, question) == "exact", question
        wanted = "incomplete" if question in borne_on else "exact"
        assert ask(kind, line + clause, zone, question) == wanted, (line + clause, question)
