"""Abilities that add mana, and limits on spending it, on invented cards."""

import pytest

import hellkite
from hellkite import Board
from hellkite_encodings.abilities.base import mentions
from hellkite_encodings.abilities.effects import bears_on
from hellkite_encodings.abilities.filters import ANYTHING, AnyOf, HasType, Recipients
from hellkite_encodings.abilities.mana import Casting, SpendOnly
from hellkite_encodings.abilities.one_shots import DealDamage
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.oracle.instructions import read_effects

OOZE = HasType("Ooze")


def card(name, text="", type_line="Artifact", cost=""):
    size = {"power": "1", "toughness": "1"} if "Creature" in type_line else {}
    return {"name": name, "type_line": type_line, "oracle_text": text, "mana_cost": cost, **size}


def board(cards, *yours, **zones):
    return Board.from_dict({"cards": cards, "battlefield": {"you": list(yours)}, "players": {"you": zones}})


def tapped(text, *others, cards=(), source="Gadget", **zones):
    reply = hellkite.tap(board([card("Gadget", text), *cards], source, *others, **zones), "Gadget")
    return sorted(reply.answer)


@pytest.mark.parametrize(
    ("words", "limit"),
    [
        ("activate abilities of Oozes", SpendOnly(abilities=OOZE)),
        ("activate an ability of an Ooze source", SpendOnly(abilities=OOZE, any_zone=True)),
        ("cast an Ooze spell or a Crab spell", SpendOnly(AnyOf((OOZE, HasType("Crab"))))),
        ("cast Ooze spells from exile", SpendOnly(castings=(Casting(OOZE, "from exile"),))),
        ("cast an Ooze spell or a kicked spell", SpendOnly(OOZE, castings=(Casting(ANYTHING, "kicked"),))),
        ("unlock a door or cast an Ooze spell", SpendOnly(OOZE, other=("unlocking",))),
    ],
)
def test_a_limit_on_spending(words, limit):
    assert read_effects(f"Add {{G}}. Spend this mana only to {words}.")[1:] == (limit,)


def test_a_ban_on_spending_allows_all_else():
    _, limit = read_effects("Add {G}. This mana can't be spent to cast non-Ooze spells.")
    assert limit == SpendOnly(OOZE, ANYTHING, ("any other cost",), any_zone=True)


def test_only_damage_that_can_hit_a_permanent_bears_on_removal():
    pain = read_effects("~ deals 7 damage to you.")
    assert pain == (DealDamage(Recipients("you"), 7),)
    assert bears_on(pain, "losing")
    assert not bears_on(pain, "removal")
    assert bears_on(read_effects("~ deals 7 damage to each Ooze."), "removal")


@pytest.mark.parametrize(
    "text",
    [
        "Remove all ink counters from ~. Draw a card. Add {U} for each ink counter removed this way.",
        "Untap an Ooze you control. It deals 1 damage to you.",
    ],
)
def test_words_that_point_back_at_a_deed_stay_unread(text):
    assert mentions(read_effects(text), Unread)


def test_revealing_any_number_is_a_choice():
    text = "{T}: Reveal any number of land cards in your hand. Add {U} for each card revealed this way."
    assert tapped(text, hand=["Forest", "Island", "Sol Ring"]) == ["", "U", "UU"]


def test_circled_colors():
    source = {"card": "Gadget", "chosen": {"circled": "UG"}}
    assert tapped("{T}: Add one mana of either of the circled colors.", source=source) == ["G", "U"]


def test_a_creature_fills_one_role_in_a_party():
    cards = [card("Dabbler", "", "Creature — Cleric Rogue Wizard"), card("Thug", "", "Creature — Rogue")]
    text = "{T}: Add {U} for each creature in your party."
    assert tapped(text, "Dabbler", cards=cards) == ["U"]
    assert tapped(text, "Dabbler", "3 Thug", cards=cards) == ["UU"]


def test_the_largest_group_with_one_name():
    text = "{T}: Add {U}. Activate only if you control two or more lands with the same name."
    assert tapped(text, "2 Forest") == ["U"]
    assert tapped(text, "Forest", "Island") == []


def test_foraging_needs_three_cards_or_a_food():
    text, cards = "{T}, Forage: Add {U}.", [card("Pie", "", "Artifact — Food")]
    assert tapped(text, graveyard=["Forest"] * 2) == []
    assert tapped(text, graveyard=["Forest"] * 3) == ["U"]
    assert tapped(text, "Pie", cards=cards) == ["U"]


def test_evidence_leaves_the_graveyard_before_the_mana_is_counted():
    text = "{T}, Collect evidence 2: Add {U} for each card in your graveyard."
    assert tapped(text, graveyard=["Sol Ring", "Forest"]) == []
    assert tapped(text, graveyard=["Mind Stone", "Forest"]) == ["", "U"]


def test_destroying_what_could_produce_a_type():
    spell = card("Drought Wind", "Destroy each land that could produce {G}.", "Sorcery")
    reply = hellkite.destroys(board([spell], "Forest", "Island", "Reflecting Pool"), "Drought Wind")
    assert sorted(reply.answer) == ["you/Forest", "you/Reflecting Pool"]


def test_a_lands_triggered_mana_that_may_trigger_more_is_not_guessed():
    echo = card("Echo Field", "Whenever you tap a Forest for mana, add {G}.", "Land")
    cause = "a land's ability causes you to add one or more mana of the chosen color"
    cards = [echo, card("Boxed Star", f"Whenever {cause}, add one mana of that color.")]
    sun = {"card": "Boxed Star", "chosen": {"color": "G"}}
    assert hellkite.tap(board(cards, "Forest", sun), "Forest").answer == ["GG"]
    assert hellkite.tap(board(cards, "Forest", "Echo Field", sun), "Forest").status == "incomplete"
