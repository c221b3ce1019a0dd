import gzip
import json
import random

import pytest

from hellkite_encodings.abilities.base import walk
from hellkite_encodings.abilities.effects import Destroy, If, Modes
from hellkite_encodings.abilities.events import EntersWith
from hellkite_encodings.abilities.filters import HasType, This
from hellkite_encodings.abilities.kinds import Activated, Keyword, Triggered, While
from hellkite_encodings.abilities.mana import AddMana, ManaReplacement, Symbols
from hellkite_encodings.abilities.notation import dump, load
from hellkite_encodings.abilities.quantities import StatOf, ThatMuch
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.oracle.reader import read_face


def read(text, type_line="Legendary Creature — Elf"):
    lines = read_face("Quillo, Test Pilot", type_line, text, "normal")
    return [ability for line in lines for ability in line.abilities]


@pytest.mark.parametrize("me", ["Quillo", "Quillo, Test Pilot", "CARDNAME", "~", "this creature"])
def test_its_own_name_and_x(me):
    (ability,) = read(f"Zest — {{T}}: Add X {{U}} to your mana pool, where X is {me}’s toughness. (Nice.)")
    assert ability.effects == (AddMana((Symbols("U", StatOf("toughness", This())),)),)


def test_x_is_what_was_paid_for_a_counted_cost():
    (ability,) = read("Remove X fizz counters from Quillo: Add X {R}.")
    assert ability.effects == (AddMana((Symbols("R", ThatMuch()),)),)


def test_instead_replaces_the_sentence_before():
    (ability,) = read("{T}: Add {U}. If you control an Ox, add {R}{R} instead.")
    (choice,) = ability.effects
    assert isinstance(choice, If)
    assert choice.otherwise == (AddMana((Symbols("U"),)),)


def test_an_unread_sentence_that_alters_an_earlier_one_carries_its_topics():
    (ability,) = read("{T}: Add {U}. If it is raining, draw a card instead.")
    assert "mana" in ability.effects[-1].touches


@pytest.mark.parametrize(
    "text",
    [
        "{T}: Add {U} on Tuesdays.",
        "{T}: Add X {U}, where X is your shoe size.",
        "{T}: Juggle target Ox. Add an amount of {U} equal to its power.",
        "When Quillo enters, if it is raining, draw a card. Add {U}.",
        "{T}: Destroy all creatures with hats.",
        "If a land is tapped for mana, it produces {U} instead of any other type on Tuesdays.",
    ],
)
def test_a_half_known_sentence_is_not_acted_on(text):
    found = list(walk(tuple(read(text))))
    assert not any(isinstance(node, AddMana | Destroy | ManaReplacement) for node in found)
    assert any(isinstance(node, Unread) and node.touches for node in found)


def test_an_activated_ability_stays_one():
    (ability,) = read("Hop twice: Juggle. Activate only while humming.")
    assert isinstance(ability, Activated)
    assert all(isinstance(part, Unread) for part in (*ability.costs, *ability.effects, *ability.restrictions))


def test_modes_join_their_header():
    text = "Choose one or both —\n• Destroy all Oxen. They can't be regenerated.\n• Destroy each Elk."
    (line,) = read_face("Cull", "Sorcery", text, "normal")
    assert line.text == text
    modes = ((Destroy(HasType("Ox"), False),), (Destroy(HasType("Elk")),))
    assert line.abilities[0].effects == (Modes(modes, 1, 2, announced=True),)


@pytest.mark.parametrize(
    "text",
    [
        "LEVEL 2-5\n1/7\n{T}: Add {U}.",
        "{7}: Level 2\n{T}: Add {U}.",
        "Solved — {T}: Add {U}.",
        "Max speed — {T}: Add {U}.",
        "Station\n17+ | Reach\n{T}: Add {U}.",
        "As Quillo enters, choose Tea or Cake.\n• Tea — Reach\n• Cake — {T}: Add {U}.",
    ],
)
def test_an_ability_behind_a_threshold_is_conditional(text):
    last = read(text)[-1]
    assert isinstance(last, While)
    assert isinstance(last.abilities[0], Activated)


def test_keywords():
    assert read("Reach, totem armor") == [Keyword("reach"), Keyword("umbra armor")]
    assert [type(ability) for ability in read("Equip—Pay 17 life.")] == [Keyword, Activated]
    assert read("Modular 17")[1] == EntersWith(This(), ("+1/+1",), 17)


@pytest.mark.parametrize(
    "text",
    ["Lands with blue in their art are Swamps.", "Oxen with hats can't attack.", "Florp the wug."],
)
def test_an_unread_line_could_do_anything(text):
    assert list(read(text)) == [Unread()]


def test_an_unread_trigger():
    (ability,) = read("Whenever an Ox, Elk, or Fox yodels, juggle it.")
    assert isinstance(ability, Triggered)
    assert ability.trigger == Unread()


def test_no_text_raises():
    pieces = '~ : , . " — • \n ( ) {T} {X} When if Add destroy all Elves or 9 ² LEVEL Equip where X is + | it'
    words, dice = pieces.split(" "), random.Random(0)
    for _ in range(1500):
        text = " ".join(dice.choices(words, k=dice.randint(0, 12)))
        for type_line in ("Land", "Instant"):
            lines = read_face(dice.choice(["", "(", "Add"]), type_line, text, "normal")
            assert "".join("".join(line.text for line in lines).split()) == "".join(text.split())


def test_real_cards_survive_being_written_down(shared):
    with gzip.open(shared / "cards" / "oracle-cards.jsonl.gz", "rt", encoding="utf-8") as file:
        cards = [json.loads(line) for line in random.Random(0).sample(list(file), 500)]
    for card in cards:
        for face in card.get("card_faces", [card]):
            lines = read_face(
                face["name"], face.get("type_line", ""), face.get("oracle_text", ""), card["layout"]
            )
            assert load(dump(lines)) == lines
