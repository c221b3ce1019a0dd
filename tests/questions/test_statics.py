"""Static abilities, asked about on invented cards."""

import pytest

import hellkite
from hellkite import Board
from hellkite_encodings.errors import InputError


def card(name, text="", type_line="Creature — Ox", **rest):
    size = {"power": 2, "toughness": 2} if "Creature" in type_line else {}
    return {"name": name, "type_line": type_line, "oracle_text": text, **size, **rest}


def board(text, yours=("Zorbo", "Ox"), theirs=(), type_line="Creature — Ox", cards=(), **rest):
    invented = [card("Zorbo", text, type_line), card("Ox"), card("Elk", "", "Creature — Elk"), *cards]
    return Board.from_dict(
        {"battlefield": {"you": list(yours), "bob": list(theirs)}, "cards": invented, **rest}
    )


def ask(on, question):
    return hellkite.ask(on, question)


def traits(on, ref):
    return ask(on, {"characteristics": ref}).answer


def can(on, ref, number=1):
    return ask(on, {"can-activate": ref, "ability": number}).answer


@pytest.mark.parametrize(
    ("yours", "graveyard", "keywords"),
    [(["Ox", "Swamp"], ["Zorbo"], ["reach"]), (["Ox"], ["Zorbo"], []), (["Ox", "Swamp", "Zorbo"], [], [])],
)
def test_an_ability_that_names_the_graveyard_works_only_there(yours, graveyard, keywords):
    text = (
        "As long as this card is in your graveyard and you control a Swamp, creatures you control have reach."
    )
    on = board(text, yours, ["Elk"], players={"you": {"graveyard": graveyard}, "bob": {}})
    assert traits(on, "Ox")["keywords"] == keywords
    assert traits(on, "Elk")["keywords"] == []


def test_other_statics_do_not_work_from_the_graveyard():
    on = board("Creatures have reach.", ["Ox"], players={"you": {"graveyard": ["Zorbo"]}, "bob": {}})
    assert traits(on, "Ox")["keywords"] == []


def test_a_granted_ability_uses_the_choice_of_its_granter():
    text = (
        'As Zorbo enters, choose a color.\nCreatures you control have "{T}: Add one mana of the '
        'chosen color."'
    )
    on = board(text, [{"card": "Zorbo", "chosen": {"color": "R"}}, {"card": "Ox", "chosen": {"color": "G"}}])
    assert ask(on, {"tap": "Ox"}).answer == ["R"]


BORROWS = "Zorbo has all activated abilities of all other creatures."
DRUID = card("Druid", "{T}: Add {G}.")


def test_abilities_are_borrowed_from_permanents_and_from_exile():
    assert ask(board(BORROWS, ["Zorbo"], ["Druid"], cards=[DRUID]), {"tap": "Zorbo"}).answer == ["G"]
    text = "Zorbo has all activated abilities of all land cards exiled with it."
    on = board(text, [{"card": "Zorbo", "exiled": ["Swamp", "Druid"]}], cards=[DRUID])
    assert ask(on, {"tap": "Zorbo"}).answer == ["B"]
    assert ask(on, {"could-produce": "Zorbo"}).answer == ["B"]


@pytest.mark.parametrize(
    ("text", "mana"),
    [('Oxen you control have "{T}: Add {U}."', ["G", "U"]), ("Oxen you control lose all abilities.", [])],
)
def test_borrowing_waits_for_what_changes_the_lender(text, mana):
    on = board(BORROWS, ["Zorbo"], ["Druid", "Idol"], cards=[DRUID, card("Idol", text, "Artifact")])
    assert sorted(ask(on, {"tap": "Zorbo"}).answer) == sorted(mana)


def test_a_players_hexproof_stops_only_what_must_target_them():
    wand = card("Wand", "{1}: Target opponent mills a card.\n{1}: Target player mills a card.", "Artifact")
    on = board("You have hexproof.", ["Zorbo", "Wand"], ["Wand"], cards=[wand])
    assert [can(on, "bob/Wand", 1), can(on, "bob/Wand", 2), can(on, "you/Wand", 1)] == [False, True, True]


def test_hexproof_from_a_quality_stops_sources_that_have_it():
    wand = card("Wand", "{1}: Tap target creature.", "Artifact")
    assert can(board("Hexproof from artifacts", ["Zorbo"], ["Wand"], cards=[wand]), "Wand") is False
    assert can(board("Hexproof from red", ["Zorbo"], ["Wand"], cards=[wand]), "Wand") is True


BOND = "Soulbond\nAs long as Zorbo is paired with another creature, each of those creatures gets +3/+0."


@pytest.mark.parametrize(("paired", "powers"), [("Ox", [5, 5, 2]), ("no", [2, 2, 2])])
def test_soulbond_reaches_the_pair(paired, powers):
    on = board(BOND, [{"card": "Zorbo", "chosen": {"paired": paired}}, "Ox", "Elk"])
    assert [traits(on, name)["power"] for name in ("Zorbo", "Ox", "Elk")] == powers


def test_an_unsaid_pairing_depends_and_a_wrong_one_is_an_error():
    reply = ask(board(BOND), {"characteristics": "Ox"})
    assert sorted(each.answer["power"] for each in reply.alternatives) == [2, 5]
    assert traits(board(BOND, ["Zorbo"], ["Ox"]), "Zorbo")["power"] == 2
    with pytest.raises(InputError, match="must name one other permanent"):
        traits(board(BOND, [{"card": "Zorbo", "chosen": {"paired": "Yak"}}, "Ox"]), "Ox")


def test_two_forms_are_both_added():
    text = (
        "All Swamps and all Oxen are 1/3 black Ox creatures and Swamp lands in addition to their other types."
    )
    on = board(text, ["Zorbo", "Ox", "Swamp"], type_line="Enchantment")
    for found in (traits(on, "Ox"), traits(on, "Swamp")):
        assert {*found["types"], *found["subtypes"]} == {"Creature", "Land", "Ox", "Swamp"}
        assert (found["colors"], found["toughness"]) == (["B"], 3)
    assert ask(on, {"tap": "Ox"}).answer == ["B"]


@pytest.mark.parametrize(
    ("text", "powers"),
    [
        ("Each creature gets +1/+0 for each other creature that shares a creature type with it.", [3, 2]),
        ("Each creature gets +1/+0 for each other creature you control.", [4, 4]),
        ("Each creature that's a Wolf or an Elk gets +1/+0.", [2, 3]),
        ("Elk creatures and other Ox creatures get +1/+0.", [3, 3]),
        ("Elks you control and Ox spells you control get +1/+0.", [2, 3]),
        ("Elks get +1/+0. As long as you control an Ox, they also get +2/+0.", [2, 5]),
        ("Elks you control and other Oxen you control get +1/+0.", [3, 3]),
        ("Oxen get +1/+0 for each Elk and +2/+0 for each Ox.", [7, 2]),
        ("Each creature gets +1/+0 as long as it's an Elk.", [2, 3]),
    ],
)
def test_each_object_is_judged_on_its_own(text, powers):
    on = board(text, ["Zorbo", "Ox", "Elk"])
    assert [traits(on, name)["power"] for name in ("Ox", "Elk")] == powers


def test_attacking_and_blocking_are_conditions():
    text = (
        "Creatures attacking your opponents have reach.\nZorbo has haste as long as it's blocking "
        "or blocked by an Elk."
    )
    yours = [{"card": "Zorbo", "attacking": "bob"}, "Ox"]
    on = board(text, yours, [{"card": "Elk", "blocking": "Zorbo"}], step="combat")
    assert [sorted(traits(on, name)["keywords"]) for name in ("Zorbo", "Ox")] == [["haste", "reach"], []]


@pytest.mark.parametrize(("commanders", "able"), [(["Pyro"], True), (["Ox"], False), ([], True)])
def test_protection_from_outside_the_color_identity(commanders, able):
    text = "Zorbo has protection from each color that's not in your commander's color identity."
    pyro = card("Pyro", "{1}: Tap target Ox.", "Creature — Elf", mana_cost="{R}", color_identity=["R"])
    on = board(
        text, ["Zorbo"], ["Pyro"], cards=[pyro], players={"you": {"commanders": commanders}, "bob": {}}
    )
    assert can(on, "bob/Pyro") is able


@pytest.mark.parametrize(
    ("text", "used", "turn", "able"),
    [
        (
            "You may activate the loyalty abilities of planeswalkers you control twice each turn "
            "rather than only once.",
            used,
            "you",
            used == [1],
        )
        for used in ([1], [1, 1])
    ]
    + [
        (
            "You may activate loyalty abilities of planeswalkers any time you could cast an instant.",
            used,
            "bob",
            not used,
        )
        for used in ([], [1])
    ],
)
def test_an_effect_loosens_the_timing_of_loyalty_abilities(text, used, turn, able):
    sage = card("Sage", "+1: Scry 1.", "Planeswalker", loyalty=3)
    on = board(text, ["Zorbo", {"card": "Sage", "activated": used}], cards=[sage], turn=turn)
    assert can(on, "Sage") is able


@pytest.mark.parametrize(
    ("clause", "types", "keywords"),
    [
        ("it's an artifact and it has reach", ["Artifact"], ["reach"]),
        ("it has fading 3 if that creature doesn't have fading", ["Creature"], ["fading"]),
        ("it has Zorbo's other abilities", ["Creature"], ["haste"]),
    ],
)
def test_exceptions_to_a_copy(clause, types, keywords):
    text = f"Haste\nYou may have Zorbo enter as a copy of any creature on the battlefield, except {clause}."
    found = traits(board(text, [{"card": "Zorbo", "copy_of": "Elk", "id": "twin"}]), "twin")
    assert (found["types"], found["keywords"]) == (types, keywords)


@pytest.mark.parametrize(
    ("text", "chosen", "power"),
    [
        ("As long as Zorbo is monstrous, it gets +1/+0.", {"monstrous": "yes"}, 3),
        ("Zorbo gets +1/+0 unless it's tapped.", {}, 3),
        ("Zorbo gets +1/+0 if you control an Elk.", {}, 2),
        ("During your turn, as long as Zorbo is untapped, it gets +1/+0.", {}, 3),
        ("Zorbo gets +1/+0 as long as two or more Equipment are attached to it.", {}, 2),
        (
            "Zorbo gets +1/+0 as long as your life total is less than half your starting life total.",
            {"starting life": 41},
            3,
        ),
        (
            "Zorbo gets +1/+0 as long as your life total is less than half your starting life total.",
            {"starting life": 40},
            2,
        ),
        (
            "Zorbo gets +1/+0. As long as it's an Ox, it gets +2/+0. As long as it's red, it gets +4/+0.",
            {},
            5,
        ),
    ],
)
def test_conditions_on_its_own_size(text, chosen, power):
    assert traits(board(text, [{"card": "Zorbo", "chosen": chosen}]), "Zorbo")["power"] == power


def test_an_effect_reaches_cards_in_other_zones():
    text = (
        "Lands you control and land cards you own that aren't on the battlefield are Caves in "
        "addition to their other types.\nZorbo gets +1/+0 for each Cave card in your graveyard."
    )
    on = board(text, players={"you": {"graveyard": ["Swamp", "Elk"]}, "bob": {}})
    assert traits(on, "Zorbo")["power"] == 3


def test_each_keyword_has_its_own_condition():
    text = "Zorbo has reach if you control an Ox, haste if you control an Elk, and fear if you control a Bat."
    assert traits(board(text), "Zorbo")["keywords"] == ["reach"]


def test_counters_on_them_are_each_ones_own():
    on = board(
        "Oxen get +1/+0 for each oil counter on them.", ["Zorbo", {"card": "Ox", "counters": {"oil": 3}}]
    )
    assert [traits(on, name)["power"] for name in ("Zorbo", "Ox")] == [2, 5]


def test_equipping_as_an_instant_and_boasting_twice():
    cards = [card("Axe", "Equip {1}", "Artifact — Equipment"), card("Bard", "Boast — {1}: Scry 1.")]
    text = "You may activate equip abilities any time you could cast an instant."
    on = board(text, ["Zorbo", "Axe"], ["Ox", "Axe"], cards=cards, step="end")
    assert [can(on, "you/Axe"), can(on, "bob/Axe")] == [True, False]
    text = "Creatures you control can boast twice during each of your turns rather than once."
    for used, able in (([1], True), ([1, 1], False)):
        bard = {"card": "Bard", "attacking": "bob", "activated": used}
        assert can(board(text, ["Zorbo", bard], cards=cards, step="combat"), "Bard") is able
