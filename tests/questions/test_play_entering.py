"""Whether a permanent enters, under whose control, and as what."""

import pytest

from questions.playing import card, count, outcomes, play

BEAR = card("Bear", size="2/2")
RAISE = "Return target creature card from your graveyard to the battlefield."
IN_HAND = {"you": {"hand": ["It"]}}


def cast(text, watch, you=(), bob=(), size="1/1", more=(), cards=(), **how):
    cards = [BEAR, card("It", text, size, cost="{X}" if "x" in how else "{1}"), *cards]
    return outcomes(play(cards, [{"cast": "It", **how}, *more], watch, you, bob, IN_HAND))


@pytest.mark.parametrize(
    ("text", "raised", "was_cast"),
    [
        ("If a nontoken creature would enter and it wasn't cast, exile it instead.", (0, 0, 1), (1, 0, 0)),
        ("Creature cards in graveyards and libraries can't enter the battlefield.", (0, 1, 0), (1, 0, 0)),
        ("Artifact cards in graveyards can't enter the battlefield.", (1, 0, 0), (1, 0, 0)),
    ],
)
def test_what_keeps_a_card_out(text, raised, was_cast):
    cards, watch = (
        [BEAR, card("Gate", text)],
        [count("Bear", zone) for zone in ("battlefield", "graveyard", "exile")],
    )
    assert outcomes(play(cards, [RAISE], watch, bob=["Gate"], players={"you": {"graveyard": ["Bear"]}})) == [
        raised
    ]
    assert outcomes(
        play(cards, [{"cast": "Bear"}], watch, bob=["Gate"], players={"you": {"hand": ["Bear"]}})
    ) == [was_cast]


def test_it_enters_under_another_player():
    text = (
        "This creature enters under the control of an opponent of your choice.\nWhen this creature"
        " enters, you lose 2 life."
    )
    assert cast(text, [count("It", of="bob"), {"life": "bob"}]) == [(1, 18)]


@pytest.mark.parametrize(
    ("price", "you", "expected"),
    [
        ("sacrifice a Beast", ["Bear"], [(1, 0)]),
        ("sacrifice a Beast", [], [(0, 0)]),
        ("sacrifice two Beasts", ["Bear"], [(0, 1)]),
        ("you may sacrifice a Beast", ["Bear"], [(0, 1), (1, 0)]),
    ],
)
def test_entering_at_a_price(price, you, expected):
    text = (
        f"If this creature would enter, {price} instead. If you do, put this creature onto the battlefield. "
        "If you don't, put it into its owner's graveyard."
    )
    assert cast(text, [count("It"), count("Bear")], you) == expected


@pytest.mark.parametrize(
    ("clause", "size"),
    [
        ("it enters with two additional +1/+1 counters on it", "4/4"),
        (
            "it enters with an additional +1/+1 counter on it if it's a creature, and it isn't legendary",
            "3/3",
        ),
        ("it enters with an additional +1/+1 counter on it if it's an artifact", "2/2"),
    ],
)
def test_a_copy_brings_counters(clause, size):
    text = f"You may have this creature enter as a copy of a creature you control, except {clause}."
    assert cast(text, [count("*", size=size, of="you")], ["Bear"], size="0/0")[-1] == (1 + (size == "2/2"),)


def test_a_copy_until_end_of_turn():
    text = (
        "As this creature enters, you may have it become a copy of any creature on the battlefield until"
        " end of turn."
    )
    watch = [count("*", size="2/2")]
    assert cast(text, watch, ["Bear"]) == [(1,), (2,)]
    assert cast(text, watch, ["Bear"], more=[{"effect": "You gain 1 life.", "turn": 2, "step": "main"}]) == [
        (1,)
    ]


def test_others_enter_as_copies():
    mold = card("Mold", "Creatures you control enter as a copy of this creature.", "5/5")
    assert cast("", [count("*", size="5/5")], ["Mold"], cards=[mold]) == [(2,)]
    assert cast("", [count("*", size="5/5")], bob=["Mold"], cards=[mold]) == [(1,)]


def test_a_shape_is_picked():
    text = "As this creature enters, it becomes your choice of a 4/1 creature or a 1/4 creature with reach."
    assert cast(text, [count("It", size="4/1"), count("It", size="1/4")], size="*/*") == [(0, 1), (1, 0)]


def test_life_paid_as_it_enters():
    text = (
        "As this creature enters, pay any amount of life.\nIt's power and toughness are each equal to"
        " the life paid as it entered."
    )
    text = text.replace("It's", "This creature's")
    assert (17, 1) in cast(text, [{"life": "you"}, count("It", size="3/3")], size="*/*")


@pytest.mark.parametrize(("zone", "size"), [("graveyard", "3/3"), ("hand", "1/1")])
def test_a_static_ability_works_from_a_graveyard(zone, size):
    text = (
        "As long as this creature is in your graveyard,"
        " each creature you control enters with an additional +1/+1 counter on it."
    )
    cards = [card("It", size="1/1"), card("Ghost", text, "1/1")]
    players = {
        "you": {
            "hand": ["It", *["Ghost"] * 2 * (zone == "hand")],
            "graveyard": ["Ghost"] * 2 * (zone != "hand"),
        }
    }
    assert outcomes(play(cards, [{"cast": "It"}], [count("It", size=size)], ["Ghost"], players=players)) == [
        (1,)
    ]


def test_a_creature_only_off_the_battlefield():
    text = (
        "As long as this enchantment isn't on the battlefield,"
        " it's a 1/1 Elf creature in addition to its other types."
    )
    watch = [count("It"), count("It", type="Creature")]
    assert outcomes(play([card("It", text)], [RAISE], watch, players={"you": {"graveyard": ["It"]}})) == [
        (1, 0)
    ]
