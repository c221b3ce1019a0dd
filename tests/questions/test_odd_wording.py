"""Invented wording that is not read must not pass for harmless, and harmless wording must not be doubted."""

import pytest

import hellkite
from hellkite import Board

TAP = {"tap": "Forest"}
SWEEP = {"destroys": "Wrath of God"}
DAMAGE = {"replace": "damage", "source": "Ox", "to": "Ox", "amount": 2}
COUNTERS = {"replace": "counters", "to": "Ox", "kind": "+1/+1", "amount": 2}
TOKENS = {"replace": "tokens", "token": "Treasure", "amount": 2}
LIFE = {"replace": "life", "to": "you", "amount": 3}
COMBAT = {"combat-damage": "bob"}
TRAITS = {"characteristics": "Ox"}
ACTIVATE = {"can-activate": "Zorbo", "ability": 1}


def ask(text, question, type_line="Enchantment"):
    size = {"power": 2, "toughness": 2}
    cards = [
        {"name": "Ox", "type_line": "Creature — Ox", **size},
        {"name": "Zorbo", "type_line": type_line, "oracle_text": text},
    ]
    yours = ["Forest", {"card": "Ox", "attacking": "bob"}]
    if "Creature" in type_line:
        cards[1].update(size)
        yours.append({"card": "Zorbo", "attacking": "bob"})
    elif type_line != "Sorcery":
        yours.append("Zorbo")
    return hellkite.ask(Board.from_dict({"battlefield": {"you": yours, "bob": []}, "cards": cards}), question)


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Lands can't become tapped.", TAP),
        ("All mana that lands make is black.", TAP),
        ("Players can't cast spells or use abilities of lands.", TAP),
        ("Creatures you control can't be blocked or destroyed.", SWEEP),
        ("Creatures you control have flying and can't die.", SWEEP),
        ("Creatures you control get +1/+1 and can't be put into graveyards.", SWEEP),
        ("Creatures you control can't be affected by white spells.", SWEEP),
        ("Creatures you control have vigilance and can't be dealt damage.", DAMAGE),
        ("Creatures can't block or have counters put on them.", COUNTERS),
        ("Players can't search libraries or create tokens.", TOKENS),
        ("Players can't draw cards or gain life.", LIFE),
        ("Creatures can't block or deal combat damage.", COMBAT),
        ("Creatures you control can't block and have +1/+1.", TRAITS),
        ("Creatures you control can't block and count as artifacts.", TRAITS),
        ("{T}: Add {G}. Repeat this process once.", {"tap": "Zorbo"}),
        ("{T}: Add {G}. You may activate this ability only during your upkeep.", {"tap": "Zorbo"}),
        ("{T}: Put {R} into your mana pool.", {"could-produce": "Zorbo"}),
        ("{T}: Draw a card. This ability can only be activated during your upkeep.", ACTIVATE),
    ],
)
def test_a_harmless_phrase_does_not_hide_a_harmful_one(text, question):
    assert ask(text, question).status == "incomplete"


@pytest.mark.parametrize(
    "text",
    [
        "Send all creatures to their owners' graveyards.",
        "Exile all graveyards and all creatures.",
        "Destroy all creatures. Repeat this process for lands.",
        "Destroy all creatures. Creatures you control can't be destroyed this way.",
    ],
)
def test_an_oddly_worded_sweeper_is_doubted(text):
    assert ask(text, {"destroys": "Zorbo"}, "Sorcery").status == "incomplete"


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Whenever Zorbo hits a player, draw a card.", "triggers"),
        ("Whenever Zorbo damages a player, draw a card.", "triggers"),
        (
            "Double strike\nWhenever Zorbo deals combat damage to a player, draw a card. "
            "This ability triggers only once each combat.",
            "triggers",
        ),
        ("When Zorbo enters, draw a card and make a Food token.", "enters"),
        ("When Zorbo enters, it gains a +1/+1 counter and you draw a card.", "enters"),
    ],
)
def test_an_oddly_worded_trigger_is_doubted(text, question):
    assert ask(text, {question: "Zorbo"}, "Creature — Elk").status == "incomplete"


@pytest.mark.parametrize("question", [TAP, SWEEP, DAMAGE, COUNTERS, TOKENS, LIFE, COMBAT, TRAITS])
def test_no_word_of_an_unread_line_excuses_it(question):
    reply = ask("Creatures you control can't be blocked by creatures with hats.", question)
    assert reply.status == "incomplete"


def test_older_wording_for_tokens_is_read():
    text = "When Zorbo comes into play, put two 1/1 green Saproling creature tokens into play."
    reply = ask(text, {"enters": "Zorbo"}, "Creature — Elk")
    assert (reply.status, reply.answer) == ("exact", [{"tokens": {"Saproling": 2}}])


@pytest.mark.parametrize(
    "text",
    [
        "{T}: Draw a card. Play this ability only during your upkeep.",
        "{T}: Draw a card.\nActivated abilities of enchantments can't be played.",
    ],
)
def test_older_wording_for_activating_is_read(text):
    reply = ask(text, ACTIVATE)
    assert (reply.status, reply.answer) == ("exact", False)
