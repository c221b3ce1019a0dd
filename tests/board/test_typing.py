"""Boards as people save and type them."""

import pytest

from board.invented import CARDS, board, labels, layout, mine
from hellkite.board import Board
from hellkite_encodings.errors import InputError

TEXT = "battlefield:\n  you:\n    - Séance Owl\n    - Witch’s Lamp\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_encodings(tmp_path, encoding, newline):
    file = tmp_path / "board.yaml"
    file.write_bytes((TEXT + CARDS).replace("\n", newline).encode(encoding))
    assert Board.load(file) == board(TEXT)


@pytest.mark.parametrize(
    "entry",
    ["2 Glade", "2x glade", "2 X GLADE", "Glade x2", "2 Glade (DOM) 266", "{Card: Glade, Count: '2'}"],
)
def test_counts(entry):
    assert labels(entry) == ["you/Glade", "you/Glade#2"]


def test_a_name_that_starts_with_a_number_wins():
    assert labels("12 Angry Gnomes") == ["you/12 Angry Gnomes"]
    assert labels("2 Angry Gnomes") == ["you/Angry Gnomes", "you/Angry Gnomes#2"]
    assert labels("2 12 Angry Gnomes") == ["you/12 Angry Gnomes", "you/12 Angry Gnomes#2"]


def test_a_name_split_at_its_comma():
    assert labels("Glade, Orla, Keeper of Gates, Glade") == [
        "you/Glade",
        "you/Orla, Keeper of Gates",
        "you/Glade#2",
    ]
    read = layout("battlefield: {you: []}\nplayers: {you: {commanders: [Orla, Keeper of Gates]}}")
    assert [each.face.name for each in read.players[0].commanders] == ["Orla, Keeper of Gates"]


def test_a_name_split_at_its_colon():
    assert labels("Ward of Ages: Red") == ["you/Ward of Ages: Red"]


@pytest.mark.parametrize("name", ["no", "on", "010", "true", "1:30"])
def test_a_player_with_a_name_that_yaml_would_change(name):
    read = layout(f"battlefield:\n  you: []\n  {name}: []\nturn: {name}")
    assert (read.players[1].name, read.turn) == (name, 1)


def test_an_unquoted_mana_symbol():
    assert layout("battlefield: {you: []}\nplayers: {you: {pool: {G}}}").players[0].pool == "G"
    assert mine("{card: Glade, chosen: {color: {U}}}")[0].chosen.values == {"color": "U"}


def test_curly_quotes_and_minus_signs():
    assert mine("{card: “Glade”, counters: {“−1/−1”: 1}}")[0].counters == {"-1/-1": 1}


def test_a_name_whose_halves_are_names_too():
    def read(entries, half="Creature"):
        types = {"Pip, Scout": "Land", "Pip": half, "Scout": "Land"}
        cards = [{"name": name, "type_line": line} for name, line in types.items()]
        text = f"battlefield:\n  you: {entries}\ncards: {cards}"
        return [each.label for each in Board.parse(text)._resolved.layout.permanents]

    assert read("[Pip, Scout]", half="Token Creature") == read("['Pip, Scout']") == ["you/Pip, Scout"]
    assert read("\n  - Pip\n  - Scout") == ["you/Pip", "you/Scout"]
    with pytest.raises(InputError, match="one card, and also two"):
        read("[Pip, Scout]")


def test_a_markdown_fence():
    assert Board.parse(f"```yaml\n{TEXT}{CARDS}```\n") == board(TEXT)
