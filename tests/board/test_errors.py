"""A bad board is refused with its line, its cause and what to do."""

import contextlib
import random

import pytest

from board.invented import CARDS, board
from hellkite.board import Board
from hellkite_encodings.board import limits
from hellkite_encodings.errors import InputError

START = "battlefield:\n  bob: [2 Glade, {card: Mimic Ape, id: ape}]\n  you:\n"
ENTRIES = [
    ("Gladde", "Did you mean.*Glade"),
    ("{card: Glade, taped: true}", 'unknown field "taped". Did you mean "tapped"'),
    ("{card: Glade, tapped: maybe}", 'in "tapped", expected true or false, not "maybe"'),
    ("{card: Glade, damage: true}", "expected a number, not true"),
    ("{card: Glade, damage: -1}", "at least 0"),
    ("{card: Glade, counters: [shield]}", "expected a mapping"),
    ("{card: Glade, counters: {Shield: 1, shield: 2}}", "given twice"),
    ("{card: Glade, attached_to: apes}", 'Did you mean "ape"'),
    ("{card: Witch's Lamp, attached_to: Glade}", "bob/Glade, bob/Glade#2"),
    ("{card: Glade, id: g, attached_to: g}", "itself"),
    ("{card: Glade, owner: bobb}", 'Did you mean "bob"'),
    ("{card: Glade, id: ape}", "already names"),
    ("{card: Glade, id: bob}", "already names"),
    ("{card: Glade, id: a, copy_of: a}", "loop: a, a"),
    ("{token: true, id: a, copy_of: b}\n    - {token: true, id: b, copy_of: a}", "loop: a, b, a"),
    ("{token: true, copy_of: apes}", 'Did you mean "ape"'),
    ("{token: true}", "needs"),
    ("{token: {type_line: Creature, powr: 1}}", 'Did you mean "power"'),
    ("{card: Glade, token: Treasure}", "Keep one"),
    ("{card: 2 Glade, count: 3}", "Keep one"),
    ("{card: Glade, chosen: {color: purple}}", "not a color"),
    ("{card: Glade, chosen: {parity: 3}}", "odd or even"),
    ("{card: Glade, chosen: G}", "color: G"),
    ("{card: Attic // Cellar, unlocked: [Celar]}", 'Did you mean "Cellar"'),
    ("{card: Glade, unlocked: [Attic]}", "no doors"),
    ("{card: Orla, Keeper of Gates}", "put quotes"),
    ("{card: Glade, card: Glade}", "repeated"),
    ("{card: Glade, chosen: {color: {G}{U}}}", "quotes around text with mana symbols"),
    ("attached_to: bob/Glade #2\n      card: Glade", "comment"),
    ("!!python/object:os.system x", "tag"),
    ("*nowhere", "anchor"),
    ("[Glade]", "expected a card's name"),
    ("99999999999 Glade", "limit"),
    ("{card: Glade, exiled: [99999999 Glade]}", "limit"),
    ("{card: Glade, damage: 1000000000000}", "limit"),
    pytest.param("x" * 1000, "limit", id="long name"),
    pytest.param("[" * 100_000, "limit", id="deep nesting"),
]


@pytest.mark.parametrize(("entry", "cause"), ENTRIES)
def test_a_bad_permanent(entry, cause):
    with pytest.raises(InputError, match=f"^board, line 4: .*{cause}"):
        board(f"{START}    - {entry}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("- Glade", "line 1: expected a mapping"),
        ("turn: you", '"battlefield" is missing'),
        ("battlefield: [Glade]", "each player"),
        ("battlefield:\n  you: []\n  you: []", "line 3: .*repeated from line 2"),
        ("battlefield:\n  you: []\n  You: []", "line 3: .*twice"),
        ("battlefield:\n\tyou: []", "line 2: .*tabs"),
        ("battlefield: {you: []}\nstep: upkep", 'line 2: .*Did you mean "upkeep"'),
        ("battlefield: {you: []}\nplayers:\n  yuo: {}", "line 3: no player"),
        ("battlefield: {you: []}\nplayers: {you: {pool: 2G}}", "line 2: .*not mana"),
        ("battlefield: {you: []}\n---\nturn: you", "line 2: a second document"),
        ("battlefield: {you: []}\ncards:\n- {name: A, type_line: Land, oracle: x}", "line 3: .*oracle_text"),
        ("battlefield: {you: []}\ncards:\n- {name: A}", "line 3: .*type_line"),
        ("battlefield: {you: [\x00]}", r"line 1: .*U\+0000"),
    ],
)
def test_a_bad_board(text, cause):
    with pytest.raises(InputError, match=cause):
        Board.parse(text)


def test_a_mapping_has_a_path_in_place_of_a_line():
    with pytest.raises(InputError, match=r"^board\.battlefield\.you\[0\]\.damage: "):
        Board.from_dict({"battlefield": {"you": [{"card": "Glade", "damage": "lots"}]}})


def test_a_file_is_named(tmp_path):
    file = tmp_path / "game.yaml"
    with pytest.raises(InputError, match=r"Cannot read .*game\.yaml"):
        Board.load(file)
    file.write_bytes(b"#" * (limits.FILE_BYTES + 1))
    with pytest.raises(InputError, match=r"game\.yaml: larger than the limit"):
        Board.load(file)


def test_aliases_cannot_multiply_without_limit():
    text = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
    with pytest.raises(InputError, match="counting aliases"):
        Board.parse(text)


def test_a_damaged_board_is_read_or_refused_and_what_is_read_prints_back():
    chance, read = random.Random(1), 0
    scraps = [*"{}[]:,-#&*!\"'\n\t?/0", " ", "null", "true", "<<: ", "1e999", "\x85", "\u2028"]
    text = START + "    - {token: true, copy_of: ape, counters: {a: 1}, chosen: {color: G}, blocking: [ape]}"
    for _ in range(300):
        at = chance.randrange(len(text))
        damaged = text[:at] + chance.choice(scraps) + text[at + chance.randrange(6) :] + CARDS
        with contextlib.suppress(InputError):
            found, damaged = Board.parse(damaged), None
        if damaged is None:
            assert Board.parse(str(found)) == found
            read += 1
    assert 0 < read < 300


def test_half_a_surrogate_pair():
    with pytest.raises(InputError, match="ud800"):
        Board.from_dict({"battlefield": {"you": [{"card": "Glade", "chosen": "\ud800"}]}})
