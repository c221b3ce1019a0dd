"""Selections, repeated processes, delayed abilities and the words that point back, on invented cards."""

import pytest

from questions.playing import card, count, outcomes, play

CARDS = [
    card("Cub", size="1/1"),
    card("Ox", size="2/4", cost="{3}"),
    card("Yak", size="3/3", cost="{4}"),
    card("Spark", "Spark deals 1 damage to any target.", kind="Instant"),
    card("Flare", "Flare deals X damage to target player.", kind="Sorcery", cost="{X}{R}"),
    card("Plot", kind="Land"),
]
YOU, BOB = {"life": "you"}, {"life": "bob"}


def played(text, actions, watch, size="2/2", you=("It",), cost="{1}", kind=None, **more):
    """With a card called It, which has that text."""
    it = card("It", text, None if kind else size, kind, cost)
    return outcomes(play([*CARDS, it], actions, watch, you=you, **more))


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Destroy any number of target creatures with total power 3 or less.", [0, 1, 2]),
        ("Exile target creature and all other creatures with the same name as that creature.", [1, 2]),
        ("Destroy two target creatures with different names.", [2]),
    ],
)
def test_targets_that_are_judged_together(text, left):
    reply = play(
        CARDS, [text], [count("*", "graveyard" if "Destroy" in text else "exile")], bob=["2 Cub", "Ox"]
    )
    assert outcomes(reply) == [(n,) for n in left]


def test_several_cards_from_an_opponents_graveyard_are_from_one():
    players = {"bob": {"graveyard": ["Cub"]}, "eve": {"graveyard": ["Ox"]}}
    board = {"battlefield": {"you": [], "bob": [], "eve": []}}
    text = "Exile up to two target cards from an opponent's graveyard."
    assert outcomes(play(CARDS, [text], [count("*", "exile")], players=players, board=board)) == [(0,), (1,)]


def test_listed_targets_share_the_zone_of_the_last():
    text = "Return target land card and target creature card from your graveyard to your hand."
    reply = play(CARDS, [text], [count("*", "hand")], players={"you": {"graveyard": ["Plot", "Ox"]}})
    assert outcomes(reply) == [(2,)]


def test_a_delayed_ability_does_not_target_anew():
    text = "Choose target creature. When that creature dies this turn, you gain life equal to its toughness."
    assert outcomes(play(CARDS, [text, "Destroy all creatures."], [YOU], bob=["Ox"])) == [(24,)]


def test_another_card_is_not_the_one_that_died():
    text = "When this creature dies, return another target Beast card from your graveyard to your hand."
    players = {"you": {"graveyard": ["Ox"]}}
    assert played(text, ["Destroy all creatures."], [count("Ox", "hand")], players=players) == [(1,)]


def test_a_permanent_spell_is_one_of_a_permanent_type():
    players, casts = (
        {"you": {"hand": ["Ox", "Spark"]}},
        [{"cast": "Ox"}, {"cast": "Spark", "targets": ["bob"]}],
    )
    assert played("Whenever you cast a permanent spell, you gain 3 life.", casts, [YOU], players=players) == [
        (23,)
    ]


def test_a_trigger_takes_the_x_of_the_spell_or_of_cycling():
    text = "Whenever you cast a spell with {X} in its mana cost, you gain X life."
    cast = {"cast": "Flare", "x": 4, "targets": ["bob"]}
    assert played(text, [cast], [YOU], players={"you": {"hand": ["Flare"]}}) == [(24,)]
    text, players = "Cycling {X}{U}\nWhen you cycle this card, you gain X life.", {"you": {"hand": ["It"]}}
    assert played(text, [{"activate": "It", "x": 3}], [YOU], you=(), players=players) == [(23,)]


def test_a_chosen_x_keeps_to_its_bound():
    text = (
        "When this creature enters, you may pay {X}. If you do, you gain X life. X can't be greater than 2."
    )
    found = played(text, [{"cast": "It"}], [YOU], you=["4 Forest"], players={"you": {"hand": ["It"]}})
    assert found == [(20,), (21,), (22,)]


def test_an_open_x_counts_what_reductions_spare():
    players = {"you": {"hand": ["Flare"]}}
    script = [{"cast": "Flare", "targets": ["bob"]}]
    text = "Sorcery spells you cast cost {2} less to cast."
    assert played(text, script, [BOB], you=["It", "Mountain"], players=players, mana=None) == [
        (18,),
        (19,),
        (20,),
    ]


def test_counters_that_a_cost_removes_are_counted():
    text = (
        "Remove all moss counters from this creature: You gain 2 life for each moss counter removed this way."
    )
    assert played(text, [{"activate": "It"}], [YOU], you=[{"card": "It", "counters": {"moss": 3}}]) == [(26,)]


def test_an_exerted_creature_misses_only_the_exerting_players_untap_step():
    steal = {"effect": "Gain control of target creature until end of turn. It gains haste until end of turn."}
    text = "You may exert this creature as it attacks. When you do, you gain 1 life."
    watch, until = [YOU, {"any": "It", "tapped": True}], {"turn": 2, "step": "upkeep"}
    found = played(text, [steal, {"attack": "It"}], watch, you=(), bob=["It"], until=until)
    assert found == [(20, False), (21, False)]


def test_a_card_is_cast_if_it_would_be_such_a_spell():
    text = "Look at the top card of your library. You may cast it if it's a creature spell."
    for top, cast in (("Ox", [(0,), (1,)]), ("Spark", [(0,)])):
        players = {"you": {"library": [top]}}
        reply = play(CARDS, [text], [{"gained": "casts", "of": "you"}], you=["3 Forest"], players=players)
        assert outcomes(reply) == cast


def test_a_chosen_name_is_of_that_kind_of_card():
    text = (
        "Choose a nonland card name. Each opponent reveals their hand and discards all cards with that name."
    )
    reply = play(
        CARDS, [text], [count("Plot", "hand"), count("Ox", "hand")], players={"bob": {"hand": ["Plot", "Ox"]}}
    )
    assert outcomes(reply) == [(1, 0), (1, 1)]


def test_a_process_is_repeated():
    assert outcomes(
        play(CARDS, ["Each opponent loses 2 life. Repeat this process two more times."], [BOB])
    ) == [(14,)]


@pytest.mark.parametrize(
    ("text", "counters"),
    [
        ("Double the number of +1/+1 counters on target Beast you control.", [(4, 0)]),
        (
            "Move a +1/+1 counter from target creature you control onto target creature you don't control.",
            [(1, 1)],
        ),
    ],
)
def test_counters_are_doubled_and_moved(text, counters):
    watch = [
        count("Cub", size=f"{1 + counters[0][0]}/{1 + counters[0][0]}"),
        count("Ox", size=f"{2 + counters[0][1]}/{4 + counters[0][1]}"),
    ]
    reply = play(CARDS, [text], watch, you=[{"card": "Cub", "counters": {"+1/+1": 2}}], bob=["Ox"])
    assert outcomes(reply) == [(1, 1)]


def test_a_mode_may_be_chosen_again():
    text = "Choose two. You may choose the same mode more than once.\n• You gain 1 life.\n• You gain 10 life."
    found = played(text, [{"cast": "It"}], [YOU], kind="Sorcery", you=(), players={"you": {"hand": ["It"]}})
    assert found == [(22,), (31,), (40,)]


def test_a_promised_gift_is_given():
    text = "Gift a Food\nYou gain 1 life. If the gift was promised, you gain 4 life."
    watch, players = [YOU, count("Food", of="bob")], {"you": {"hand": ["It"]}}
    assert played(text, [{"cast": "It"}], watch, kind="Sorcery", you=(), players=players) == [
        (21, 0),
        (25, 1),
    ]


def test_myriad_attacks_each_other_opponent():
    board = {"battlefield": {"you": ["It"], "bob": [], "eve": []}}
    found = played(
        "Myriad", [{"attack": "It", "at": "bob"}], [BOB, {"life": "eve"}, count("It")], board=board
    )
    assert found == [(18, 18, 1), (18, 20, 1)]


def test_mana_may_be_kept_between_steps():
    text, watch = "You don't lose unspent green mana as steps and phases end.", [{"pool": "you"}]
    assert played(text, ["Add {G}{R}."], watch, until="end") == [("G",)]


@pytest.mark.parametrize(
    "text",
    [
        "When this creature enters, that player gains 3 life.",
        "When this creature enters, tap that creature.",
        "When this creature enters, create that many Food tokens.",
        "At the beginning of your end step, you gain X life.",
    ],
)
def test_a_word_that_points_at_nothing_is_not_guessed(text):
    reply = play(
        [card("It", text, "1/1")], [{"cast": "It"}], [YOU], players={"you": {"hand": ["It"]}}, until="end"
    )
    assert reply.status == "incomplete"


def test_a_suspended_card_loses_its_counters_and_may_be_cast():
    script, players = [{"special": "suspend", "card": "It"}], {"you": {"hand": ["It"]}}
    until = {"turn": 3, "step": "upkeep"}
    found = played(
        "Suspend 1—{U}\nYou gain 5 life.", script, [YOU], you=(), kind="Sorcery", players=players, until=until
    )
    assert found == [(20,), (25,)]


def test_a_payment_of_mana_cannot_be_forced():
    assert outcomes(play(CARDS, ["Pay {G}. If you don't, you lose 5 life."], [YOU], you=["Forest"])) == [
        (15,),
        (20,),
    ]


def test_a_land_and_a_spell_share_their_place():
    text = "Whenever you play a land or cast a spell from anywhere other than your hand, you gain 1 life."
    assert played(text, [{"land": "Plot"}], [YOU], players={"you": {"hand": ["Plot"]}}) == [(20,)]


def test_a_creature_that_was_just_taken_can_bear_the_ring():
    text = "Gain control of target creature. The Ring tempts you."
    assert outcomes(play(CARDS, [text], [count("*", type="Legendary")], bob=["Ox"])) == [(1,)]


def test_a_type_is_chosen_as_it_enters():
    text = "As it enters, choose a creature type.\nIt is the chosen type in addition to its other types."
    players = {"you": {"hand": ["It"]}}
    assert played(text, [{"cast": "It"}], [count("It", type="Beast")], you=(), players=players) == [(1,)]


def test_a_token_with_changeling_is_every_creature_type():
    text = "Create a 1/1 colorless Shapeshifter creature token with changeling."
    assert outcomes(play(CARDS, [text], [count("*", type="Goblin")])) == [(1,)]


def test_that_creature_is_not_the_planeswalker_that_it_damaged():
    text = "Whenever a Beast deals damage to a player or planeswalker, put a +1/+1 counter on that creature."
    assert played(text, [{"attack": "It"}], [count("It", size="3/3")]) == [(1,)]
