"""Every field of a board, and what references mean."""

import json

import pytest
import yaml

from board.invented import board, labels, layout, mine
from hellkite.board import Board
from hellkite_encodings.board.model import Chosen, Permanent, Player, Seat
from hellkite_encodings.errors import InputError

FULL = """
battlefield:
  you:
    - 2 Glade
    - card: Orla, Keeper of Gates
      id: orla
      owner: bob
      commander: true
      entered_this_turn: yes
      counters: {+1/+1: 2, Shield: 1}
      damage: 1
      regeneration: 2
      damaged: bob
      activated: [1, 1]
      attacking: bob
      timestamp: 2.5
      exiled: [2 Night Wolf]
    - {card: Witch's Lamp, attached_to: orla, chosen: {colour: green, type: time lord, name: seance owl}}
  bob:
    - {card: Night Wolf, blocking: orla, tapped: true, chosen: none}
    - {card: Attic // Cellar, unlocked: [cellar]}
    - {token: {type_line: Creature — Elf Scout, power: 1, toughness: 1, colors: green}}
turn: BOB
players:
  you: {life: -2, graveyard: [3 Glade], hand: Mimic Ape, pool: "{G}{W}g", counters: {energy: 3}}
effects:
  - {card: Witch's Lamp, controller: bob, target: [you/Glade#2, bob], source: orla, x: 3, ability: 2}
"""


def test_defaults():
    read = layout("battlefield: {you: [Glade], bob: }")
    assert read.permanents == (Permanent("you/Glade", read.permanents[0].printed, 0, 0),)
    assert read.players == (Player("you"), Player("bob"))
    assert (read.turn, read.step, read.effects) == (0, "main", ())


def test_permanents():
    _, _, orla, lamp, wolf, room, token = layout(FULL).permanents
    assert (orla.controller, orla.owner, orla.summoning_sick, orla.timestamp) == (0, 1, True, 2.5)
    assert (orla.counters, orla.damage, orla.regeneration) == ({"+1/+1": 2, "shield": 1}, 1, 2)
    assert (orla.damaged, orla.activated, orla.attacking) == ((1,), (1, 1), Seat(1))
    assert [each.face.name for each in orla.exiled] == ["Day Pup", "Day Pup"]
    assert lamp.attached_to == 2
    assert lamp.chosen == Chosen({"color": "G", "type": "Time Lord", "name": "Séance Owl"})
    assert (wolf.label, wolf.printed.face_index, wolf.blocking) == ("bob/Night Wolf", 1, (2,))
    assert wolf.chosen.never_made
    assert (room.label, room.unlocked) == ("bob/Attic // Cellar", (1,))
    assert (token.label, token.token, token.printed.face.colors) == ("bob/Elf Scout", True, ("G",))


def test_players_and_effects():
    read = layout(FULL)
    you, bob = read.players
    assert (you.life, len(you.graveyard), len(you.hand), you.pool) == (-2, 3, 1, "WGG")
    assert (you.counters, you.commanders) == ({"energy": 3}, ())
    assert [each.face.name for each in bob.commanders] == ["Orla, Keeper of Gates"]
    assert (read.turn, read.step) == (1, "combat")
    (effect,) = read.effects
    assert (effect.controller, effect.targets, effect.source, effect.x) == (1, (1, Seat(1)), 2, 3)


def test_a_board_prints_as_text_that_rebuilds_it():
    original = board(FULL)
    assert Board.parse(str(original)) == original
    assert Board.from_dict(original.to_dict()) == original
    assert Board.parse(json.dumps(original.to_dict(), indent="\t")) == original
    assert original != board("battlefield: {you: [Glade]}")


@pytest.mark.parametrize(
    "name", ["no", "007", "tRuE", "“x”", "a: b", "a #1", "\x1b[0m", "a\xa0b", "🐉", "<<"]
)
def test_odd_names_survive_printing(name):
    original = Board.from_dict({"battlefield": {"first": [], name: []}, "turn": name})
    assert Board.parse(str(original)) == original
    assert Board.parse(json.dumps(original.to_dict())) == original


def test_labels_count_every_permanent_of_the_name():
    entries = "Glade, {card: Glade, id: g, count: 2}, Glade"
    assert labels(entries) == ["you/Glade", "g", "g#2", "you/Glade#4"]


@pytest.mark.parametrize(
    ("reference", "index"),
    [
        ("you/Glade", 0),
        ("YOU/glade#1", 0),
        ("Glade#2", 1),
        ("ORLA", 2),
        ("orla, keeper of gates", 2),
        ("witch’s lamp", 3),
        ("Day Pup", 4),
        ("bob/Cellar", 5),
        ("Attic // Cellar", 5),
    ],
)
def test_references(reference, index):
    assert board(FULL)._resolved.permanent(reference) == index


def test_finding_what_may_not_be_on_the_board():
    resolved = board(FULL)._resolved
    assert resolved.find_permanent("Mimic Ape") is None
    assert (resolved.recipient("Bob"), resolved.recipient("orla"), resolved.player(None)) == (Seat(1), 2, 0)
    with pytest.raises(InputError, match="you/Glade, you/Glade#2"):
        resolved.find_permanent("Glade")
    with pytest.raises(InputError, match="no permanent"):
        resolved.find_permanent("you/Glade#3")


def test_a_token_copy_takes_the_name_at_the_end_of_the_chain():
    entries = "{token: true, copy_of: ape}, {card: Mimic Ape, id: ape, copy_of: seance owl}, Séance Owl"
    assert labels(entries) == ["you/Séance Owl", "ape", "you/Séance Owl#2"]
    assert [each.copy_of for each in mine(entries)] == [1, 2, None]


@pytest.mark.parametrize("others", ["", ", 2 Glade"])
def test_a_copy_of_a_card_by_name(others):
    first, second, *_ = mine("{token: true, copy_of: Glade, count: 2}" + others)
    assert (first.printed, first.copy_of.face.name, second.label) == (None, "Glade", "you/Glade#2")


@pytest.mark.parametrize(
    ("written", "step"),
    [("End Step", "end"), ("declare_blockers", "combat"), ("postcombat main phase", "main")],
)
def test_step_synonyms(written, step):
    assert layout(f"battlefield: {{you: []}}\nstep: {written}").step == step


def test_yaml_anchors_and_merges():
    first, second = mine("&a {card: Glade, tapped: true, damage: 1}, {<<: *a, damage: 2}")
    assert (first.damage, second.damage, second.tapped) == (1, 2, True)


def test_reading_agrees_with_a_stock_loader_on_real_cases(shared):
    from hellkite_encodings.board.document import Document

    files = sorted((shared / "cases").glob("*.yaml"))
    assert files
    for file in files:
        assert Document.load(file).data == yaml.safe_load(file.read_text(encoding="utf-8"))
