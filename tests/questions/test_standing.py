"""Static abilities that change the rules, or replace entering, leaving and drawing, on invented cards."""

import pytest

from questions.playing import card, count, outcomes, play

LIFE, HAND = {"life": "you"}, count("*", "hand", of="you")
OTHERS = [
    card("Cub", size="1/1"),
    card("Ox", size="2/4", cost="{G}"),
    card("Crier", "When this creature enters, you gain 5 life.", "1/1"),
    card("Dune", "{T}: Add {C}.", kind="Land — Desert"),
    card("Spark", "Spark deals 2 damage to any target.", kind="Instant", cost="{R}"),
    card("Veto", "Counter target spell.", kind="Instant"),
]
NEXT_UPKEEP = {"turn": 3, "step": "upkeep"}
TAPPED_OX, TAPPED_CUB = {"card": "Ox", "tapped": True}, {"card": "Cub", "tapped": True}


def with_law(text, actions, watch, you=(), **more):
    return outcomes(play([card("Law", text), *OTHERS], actions, watch, ["Law", *you], **more))


def entering(text, watch, you=(), hand=(), kind=None, **more):
    new = card("New", text, None if kind else "2/2", kind)
    action = {"land" if kind == "Land" else "cast": "New"}
    players = {"you": {"hand": ["New", *hand]}}
    return outcomes(play([new, *OTHERS], [action], watch, you, players=players, **more))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("This land enters tapped.", [(1, 20)]),
        ("This land enters tapped unless you control a Desert.", [(0, 20)]),
        ("This land enters tapped unless you control two or more other lands.", [(1, 20)]),
        ("As this land enters, you may pay 2 life. If you don't, it enters tapped.", [(0, 18), (1, 20)]),
        (
            (
                "As this land enters, you may reveal a Beast card from your hand. If you don't,"
                " it enters tapped."
            ),
            [(0, 20), (1, 20)],
        ),
        (
            "As this land enters, you may reveal an Elf card from your hand. If you don't, it enters tapped.",
            [(1, 20)],
        ),
    ],
)
def test_entering_tapped(text, expected):
    assert entering(text, [count("New", tapped=True), LIFE], ["Dune"], ["Ox"], "Land") == expected


def test_a_copy_has_the_original_s_enters_ability_and_its_own_exceptions():
    text = "You may have this creature enter as a copy of any creature on the battlefield, except it's 7/7."
    watch = [LIFE, count("*", size="7/7")]
    assert entering(text, watch, ["Crier", "Ox"]) == [(20, 0), (20, 1), (25, 1)]


def test_entering_keywords():
    assert entering("Riot", [count("New", size="3/3"), count("New", keyword="haste")]) == [(0, 1), (1, 0)]
    assert entering("Devour 2", [count("Cub"), count("New", size="6/6")], ["2 Cub"]) == [
        (0, 1),
        (1, 0),
        (2, 0),
    ]
    assert entering("Amplify 1", [count("New", size="3/3")], hand=["Ox", "Dune"]) == [(0,), (1,)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("If a card would be put into a graveyard from anywhere, exile it instead.", (0, 3)),
        ("If a permanent would be put into a graveyard, exile it instead.", (2, 1)),
        ("If a creature card would be put into your graveyard from anywhere, exile it instead.", (1, 2)),
        ("If a creature would die, exile it instead.", (2, 1)),
    ],
)
def test_replacing_where_cards_go(text, expected):
    script, deck = ["Mill two cards.", "Destroy all creatures."], {"you": {"library": ["Ox", "Dune"]}}
    watch = [count("*", "graveyard"), count("*", "exile")]
    assert with_law(text, script, watch, ["Cub"], players=deck) == [expected]


def test_a_card_s_own_replacement_works_from_the_library():
    text = (
        "If Titan would be put into a graveyard from anywhere,"
        " put it on the bottom of its owner's library instead."
    )
    deck = {"you": {"library": ["Titan", "Ox"]}}
    cards = [card("Titan", text, "9/9"), *OTHERS]
    reply = play(
        cards,
        ["Mill a card.", "Draw a card."],
        [count("Ox", "hand"), count("Titan", "library")],
        players=deck,
    )
    assert outcomes(reply) == [(1, 1)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("If you would draw a card, draw two cards instead.", [(4, 20)]),
        ("If you would draw a card, you may gain 3 life instead.", [(0, 26), (1, 23), (2, 20)]),
        ("If an opponent would draw a card, that player skips that draw instead.", [(2, 20)]),
        ("Each player can't draw more than one card each turn.", [(1, 20)]),
        ("Players can't draw cards.", [(0, 20)]),
    ],
)
def test_drawing(text, expected):
    assert with_law(text, ["Draw two cards."], [HAND, LIFE]) == expected


def test_dredge_needs_enough_cards():
    cards = [card("Imp", "Dredge 2", "1/1"), *OTHERS]
    for library, expected in ((["2 Ox"], [(0,), (1,)]), (["Ox"], [(0,)])):
        players = {"you": {"graveyard": ["Imp"], "library": library}}
        assert outcomes(play(cards, ["Draw a card."], [count("Imp", "hand")], players=players)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Creatures don't untap during their controllers' untap steps.", [(1, 1)]),
        ("Green creatures don't untap during their controllers' untap steps.", [(0, 1)]),
        ("Players can't untap more than one creature during their untap steps.", [(0, 1), (1, 0)]),
        ("Players skip their untap steps.", [(1, 1)]),
        ("Green creatures have phasing.", [(0, 0)]),
    ],
)
def test_untapping(text, expected):
    watch = [count("Cub", tapped=True), count("Ox", tapped=True)]
    assert with_law(text, [], watch, [TAPPED_OX, TAPPED_CUB], until=NEXT_UPKEEP) == expected


@pytest.mark.parametrize(("turn", "tapped"), [(3, 1), (5, 0)])
@pytest.mark.parametrize("whose", ["its controller's", "your"])
def test_missing_one_untap_step(turn, tapped, whose):
    script = [f"Target creature doesn't untap during {whose} next untap step."]
    reply = play(
        OTHERS, script, [count("Ox", tapped=True)], [TAPPED_OX], until={"turn": turn, "step": "upkeep"}
    )
    assert outcomes(reply) == [(tapped,)]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("You have no maximum hand size.", 9),
        ("Your maximum hand size is two.", 2),
        ("Your maximum hand size is increased by one.", 8),
        ("Each opponent's maximum hand size is reduced by one.", 7),
    ],
)
def test_hand_size(text, kept):
    players = {"you": {"hand": ["9 Ox"]}}
    assert with_law(text, [], [HAND], players=players, until={"step": "cleanup"}) == [(kept,)]


def test_a_skipped_turn_is_not_numbered():
    hands = [HAND, count("*", "hand", of="bob")]
    reply = play(OTHERS, ["You skip your next turn."], hands, until={"turn": 4, "step": "main"})
    assert outcomes(reply) == [(1, 2)]


@pytest.mark.parametrize(
    ("text", "legal"),
    [
        ("Each player can't cast more than one spell each turn.", False),
        ("Each player can't cast more than one creature spell each turn.", True),
        ("Your opponents can't cast spells.", True),
        ("Players can't cast noncreature spells.", False),
        ("You have protection from red.", False),
        ("You have protection from blue.", True),
    ],
)
def test_what_forbids_casting(text, legal):
    script = [{"cast": "Ox"}, {"cast": "Spark", "targets": ["you"]}]
    assert with_law(text, script, [LIFE], players={"you": {"hand": ["Ox", "Spark"]}}) == [(18,)] * legal


def test_a_spell_that_cannot_be_countered():
    script = [{"cast": "Ox"}, {"cast": "Veto", "respond": True}]
    players = {"you": {"hand": ["Ox", "Veto"]}}
    assert with_law(
        "Creature spells you control can't be countered.", script, [count("Ox")], players=players
    ) == [(1,)]
    assert with_law("Red spells you control can't be countered.", script, [count("Ox")], players=players) == [
        (0,)
    ]


def test_not_winning_and_extra_lands():
    text = "You can't lose the game and your opponents can't win the game."
    assert with_law(text, [{"effect": "You win the game.", "by": "bob"}], [{"won": "bob"}]) == [(False,)]
    assert with_law(text, ["You win the game."], [{"won": "you"}]) == [(True,)]
    text, players = "You may play an additional land on each of your turns.", {"you": {"hand": ["3 Dune"]}}
    assert with_law(text, [{"land": "Dune", "if_able": True}] * 3, [count("Dune")], players=players) == [(2,)]


@pytest.mark.parametrize(("lands", "life"), [(1, 20), (2, 19), (4, 18)])
def test_a_cost_to_attack(lands, life):
    law = card(
        "Law", "Creatures can't attack you unless their controller pays {2} for each of those creatures."
    )
    script = [{"attack": "Cub", "at": "bob", "if_able": True}] * 2
    reply = play([law, *OTHERS], script, [{"life": "bob"}], ["2 Cub", f"{lands} Dune"], ["Law"], mana=None)
    assert outcomes(reply) == [(life,)]
