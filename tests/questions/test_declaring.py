"""Legal attacks and blocks, played on invented cards."""

import pytest

from questions.playing import card, count, outcomes, play

LIFE = {"life": "bob"}
CUB, OX = card("Cub", size="1/1"), card("Ox", size="2/4", cost="{G}")


def attack(name, **more):
    return {"attack": name, "at": "bob", **more}


def block(name, attacker, **more):
    return {"block": name, "attacker": attacker, "by": "bob", **more}


def fight(raider, guard, actions, you=("Raider",), bob=("Guard",), watch=(LIFE,), **more):
    cards = [card("Raider", raider, "3/3", cost="{R}"), card("Guard", guard, "2/2", cost="{W}"), CUB, OX]
    cards.append(card("Bog", kind="Snow Land — Swamp"))
    return play(cards, actions, watch, you, bob, **{"until": {"step": "end of combat"}, **more})


@pytest.mark.parametrize(
    ("raider", "guard", "rule"),
    [
        ("Flying", "", "702.9b"),
        ("Flying", "Reach", None),
        ("Menace", "", "702.111b"),
        ("Fear", "", "702.36b"),
        ("Intimidate", "", "702.13b"),
        ("", "Shadow", "702.28b"),
        ("Shadow", "Shadow", None),
        ("Horsemanship", "Flying", "702.31b"),
        ("Skulk", "", None),
        ("Protection from white", "", "702.16f"),
        ("Swampwalk", "", "702.14c"),
        ("Snow swampwalk", "", "702.14c"),
        ("Legendary landwalk", "", None),
        ("Swampwalk", "Creatures with swampwalk can be blocked as though they didn't have swampwalk.", None),
        ("Defender", "", "702.3b"),
        ("Defender\nThis creature can attack as though it didn't have defender.", "", None),
        ("This creature can't be blocked by creatures with power 2 or less.", "", "509.1b"),
        ("This creature can't be blocked by creatures with greater power.", "", None),
        ("This creature can't be blocked except by Walls.", "", "509.1b"),
        ("This creature can't be blocked as long as it's attacking alone.", "", "509.1b"),
        ("Creatures with power less than this creature's power can't block it.", "", "509.1b"),
        ("This creature can't attack unless defending player controls an Island.", "", "508.1c"),
        ("This creature can't attack unless defending player controls a Swamp.", "", None),
        ("This creature can't attack alone.", "", "508.1c"),
        ("", "This creature can block only creatures with flying.", "509.1b"),
        ("", "Creatures can't attack you.", "508.1c"),
        ("Creatures can't attack you.", "", None),
    ],
)
def test_an_illegal_declaration_names_its_rule(raider, guard, rule):
    reply = fight(raider, guard, [attack("Raider"), block("Guard", "Raider")], bob=["Guard", "Bog"])
    assert outcomes(reply) == ([] if rule else [(20,)])
    assert not rule or rule in str(reply)


def test_a_creature_that_must_attack_brings_the_company_that_it_needs():
    text = "This creature attacks each combat if able.\nThis creature can't attack alone."
    assert outcomes(fight(text, "", [], you=["Raider", "Cub", "Ox"])) == [(15,), (16,)]
    assert outcomes(fight(text, "", [])) == [(20,)]


def test_a_limit_on_attackers_leaves_no_room_for_one_that_need_not_attack():
    texts = "This creature attacks each combat if able.", "No more than one creature can attack each combat."
    assert outcomes(fight(*texts, [attack("Cub")], you=["Raider", "Cub"])) == []


@pytest.mark.parametrize(
    ("text", "dead"),
    [
        ("This creature must be blocked if able.", [(0,), (1,)]),
        ("All creatures able to block this creature do so.", [(0,), (1,), (2,)]),
        ("Menace\nThis creature must be blocked if able.", [(0,), (1,), (2,)]),
    ],
)
def test_forced_blocks_are_made_in_every_way(text, dead):
    watch = [count("*", "graveyard", of="bob")]
    assert outcomes(fight(text, "", [attack("Raider")], bob=["Guard", "Cub", "Ox"], watch=watch)) == dead


def test_a_lure_with_menace_does_not_force_a_lone_blocker():
    text = "Menace\nAll creatures able to block this creature do so."
    assert outcomes(fight(text, "", [attack("Raider")])) == [(17,)]


def test_if_able_keeps_a_largest_legal_part():
    blocks = [block("Guard", "Raider", if_able=True), block("Ox", "Cub", if_able=True)]
    script = [attack("Raider"), attack("Cub"), *blocks]
    assert outcomes(fight("Menace", "", script, you=["Raider", "Cub"], bob=["Guard", "Ox"])) == [(17,)]


@pytest.mark.parametrize(
    ("text", "life"), [("", []), ("This creature can block an additional creature each combat.", [(20,)])]
)
def test_blocking_several(text, life):
    script = [attack("Raider"), attack("Cub"), block("Guard", "Raider"), block("Guard", "Cub")]
    assert outcomes(fight("", text, script, you=["Raider", "Cub"])) == life


def test_equal_creatures_are_not_tried_twice():
    assert outcomes(fight("", "", [attack("Cub")] * 150, you=["200 Cub"])) == [(-130,)]
    text = "Creatures you control attack each combat if able."
    assert outcomes(fight(text, "", [], you=["Raider", "200 Cub"])) == [(-183,)]


@pytest.mark.parametrize(
    ("text", "life"),
    [
        ("Target creature attacks this turn if able.", 17),
        ("Target creature gets +1/+0 until end of turn and attacks this turn if able.", 16),
        ("Goad target creature.", 17),
    ],
)
def test_a_lasting_requirement(text, life):
    assert outcomes(fight("", "", [{"effect": text, "targets": ["Raider"]}])) == [(life,)]
