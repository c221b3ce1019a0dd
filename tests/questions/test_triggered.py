"""Triggered abilities, their keywords and what has happened this turn, played on invented cards."""

import pytest

import hellkite

GAIN = "you gain 1 life."
LIFE, BOBS_LIFE = {"life": "you"}, {"life": "bob"}
ATTACK = {"attack": "Zorbo", "at": "bob"}
OX_ATTACKS = {"attack": "Ox", "at": "bob"}
CAST_SPARK = {"cast": "Spark", "targets": ["bob"]}


def card(name, kind, text="", size=None):
    sized = dict(zip(("power", "toughness"), size.split("/"), strict=True)) if size else {}
    return {"name": name, "type_line": kind, "oracle_text": text, "mana_cost": "{0}", **sized}


CARDS = [
    card("Cub", "Creature — Bear", size="1/1"),
    card("Ox", "Creature — Ox", size="3/4"),
    card("Yak", "Creature — Ox", size="0/9"),
    card("Spark", "Instant", "Spark deals 1 damage to any target."),
    card("Wand", "Artifact", "{T}: Wand deals 2 damage to any target."),
    card(
        "Drum",
        "Artifact",
        "If a creature dying causes a triggered ability of a permanent you control to trigger, "
        "that ability triggers an additional time.",
    ),
    card(
        "Horn",
        "Artifact",
        "If a creature attacking causes a triggered ability of a permanent you control to "
        "trigger, that ability triggers an additional time.",
    ),
]


def ask(text, actions, watch, you=("Zorbo",), bob=(), mine=None, kind="Creature — Elf", board=None, **more):
    """Zorbo has the text. `mine` is what else there is to say of you."""
    zorbo = card("Zorbo", kind, text, "2/2" if "Creature" in kind else None)
    players = {"you": {"library": ["9 Cub"], **(mine or {})}, "bob": {"library": ["9 Cub"]}}
    on = {"cards": [*CARDS, zorbo], "battlefield": {"you": list(you), "bob": list(bob)}, "players": players}
    script = [{"effect": each} if isinstance(each, str) else each for each in actions]
    question = {"play": script, "watch": {"it": watch}, "mana": "free", **more}
    stated = {key: value for key, value in question.items() if value is not None}
    return hellkite.ask(hellkite.Board.from_dict({**on, **(board or {})}), stated)


def play(*given, **more):
    reply = ask(*given, **more)
    assert reply.status == "exact", reply
    return sorted(outcome["it"] for outcome in reply.answer)


def sized(size, name="Zorbo"):
    return {"any": name, "size": size}


def block(blocker, attacker="Zorbo"):
    return {"block": blocker, "attacker": attacker, "by": "bob"}


@pytest.mark.parametrize(
    ("event", "actions", "times"),
    [
        ("a creature dies", ["Destroy all creatures."], 5),
        ("one or more creatures die", ["Destroy all creatures."], 1),
        ("a creature card is put into your graveyard from anywhere", ["Destroy all creatures."], 0),
        (
            "a creature card is put into your graveyard from anywhere",
            ["Destroy all Oxen.", "Mill two cards."],
            3,
        ),
        (
            "one or more cards leave your graveyard",
            ["Mill two cards.", "Exile all cards from your graveyard."],
            1,
        ),
        ("you sacrifice a creature", ["Sacrifice two creatures."], 2),
        ("you sacrifice a creature", ["Destroy all Oxen."], 0),
        ("you discard one or more cards", ["Discard two cards."], 1),
        ("you draw a card", ["Draw three cards."], 3),
        ("you draw your second card each turn", ["Draw a card.", "Draw three cards."], 1),
        ("you create a token", ["Create two Treasure tokens."], 2),
        ("you cast an instant spell", [CAST_SPARK, CAST_SPARK], 2),
        ("you cast your second spell each turn", [CAST_SPARK, CAST_SPARK], 1),
        ("you cast a spell from your hand", [CAST_SPARK], 1),
        ("you cast a spell from exile", [CAST_SPARK], 0),
        ("you cast a spell that targets Zorbo", [CAST_SPARK, {"cast": "Spark", "targets": ["Zorbo"]}], 1),
        ("an opponent casts a spell", [CAST_SPARK], 0),
        ("you commit a crime", [CAST_SPARK, {"cast": "Spark", "targets": ["Ox"]}], 1),
        ("you scry or surveil", ["Scry 1.", "Surveil 1."], 2),
        ("you activate an ability that isn't a mana ability", [{"activate": "Wand", "targets": ["bob"]}], 1),
        ("you cast a spell, if it's the second instant spell you cast this turn", [CAST_SPARK] * 2, 1),
        ("a creature you control attacks", [ATTACK, OX_ATTACKS], 2),
        ("you attack", [ATTACK, OX_ATTACKS], 1),
        ("you attack with two or more creatures", [ATTACK], 0),
        ("Zorbo attacks alone", [ATTACK, OX_ATTACKS], 0),
        ("Zorbo and at least one other creature attack", [ATTACK, OX_ATTACKS], 1),
        ("a creature attacks and isn't blocked", [ATTACK, OX_ATTACKS, block("Yak")], 1),
        ("Zorbo becomes blocked", [ATTACK, block("Yak"), block("Yak")], 1),
        ("Zorbo becomes blocked by a creature", [ATTACK, block("Yak"), block("Yak")], 2),
        ("Zorbo blocks a creature", [ATTACK, block("Yak")], 0),
        ("a creature becomes tapped", ["Tap all Oxen.", "Tap all creatures."], 5),
        ("an opponent loses life", [ATTACK, OX_ATTACKS], 1),
        ("an opponent loses life for the first time each turn", [CAST_SPARK, CAST_SPARK], 1),
        ("a source deals noncombat damage to an opponent", [CAST_SPARK, ATTACK], 1),
        ("a +1/+1 counter is put on an Ox you control", ["Put three +1/+1 counters on each creature."], 3),
        ("one or more +1/+1 counters are put on an Ox", ["Put two +1/+1 counters on each creature."], 3),
        ("Zorbo becomes the target of a spell", [{"activate": "Wand", "targets": ["Zorbo"]}], 0),
        ("Zorbo becomes the target of a spell or ability", [{"activate": "Wand", "targets": ["Zorbo"]}], 1),
    ],
)
def test_how_often_a_condition_is_met(event, actions, times):
    board = {"you": ["Zorbo", "Ox", "Cub", "Wand"], "bob": ["2 Yak"], "mine": {"hand": ["2 Spark"]}}
    assert play(f"Whenever {event}, {GAIN}", actions, LIFE, **board) == [20 + times]


def test_two_conditions_share_one_use_a_turn():
    text = f"Whenever you draw a card or lose life, {GAIN} This ability triggers only once each turn."
    assert play(text, ["Draw a card.", "You lose 5 life."], LIFE) == [16]


@pytest.mark.parametrize(
    ("event", "actions", "doubler", "times"),
    [
        ("Zorbo attacks", [ATTACK], "Horn", 2),
        ("Zorbo becomes tapped", [ATTACK], "Horn", 1),
        ("Zorbo dies", ["Sacrifice a creature."], "Drum", 2),
        ("you sacrifice a creature", ["Sacrifice a creature."], "Drum", 1),
    ],
)
def test_only_its_own_cause_makes_an_ability_trigger_again(event, actions, doubler, times):
    assert play(f"Whenever {event}, {GAIN}", actions, LIFE, you=["Zorbo", doubler]) == [20 + times]


@pytest.mark.parametrize(
    ("text", "zone", "actions", "life"),
    [
        (f"When you cast Zorbo, {GAIN}", "hand", [{"cast": "Zorbo"}], 21),
        (f"When you discard Zorbo, {GAIN}", "hand", ["Discard a card."], 21),
        (f"When Zorbo is put into a graveyard from anywhere, {GAIN}", "library", ["Mill a card."], 21),
        (
            f"Whenever an Ox dies, if Zorbo is in your graveyard, {GAIN}",
            "graveyard",
            ["Destroy all Oxen."],
            21,
        ),
        (f"Whenever an Ox dies, {GAIN}", "graveyard", ["Destroy all Oxen."], 20),
        (
            f"Whenever an Ox dies, if Zorbo is in your graveyard, {GAIN}",
            "graveyard",
            ["Destroy all Oxen. Exile all cards from your graveyard."],
            20,
        ),
    ],
)
def test_an_ability_works_from_its_own_zone(text, zone, actions, life):
    assert play(text, actions, LIFE, you=["Ox"], mine={zone: ["Zorbo"]}) == [life]


def test_a_state_triggers_once_even_if_it_holds_only_for_a_moment():
    text = "When you control no Oxen, sacrifice Zorbo. You gain 1 life."
    actions = ["Destroy all Oxen. You lose 5 life. Create a 2/2 white Ox creature token."]
    assert play(text, actions, LIFE, you=["Zorbo", "Ox"]) == [16]


@pytest.mark.parametrize(("turn", "life", "there"), [(1, 21, True), (3, 22, True), (5, 32, False)])
def test_a_saga_tells_a_chapter_a_turn_and_then_goes(turn, life, there):
    text = "I, II — You gain 1 life.\nIII — You gain 10 life."
    rest = {"you": [], "mine": {"hand": ["Zorbo"]}, "kind": "Enchantment — Saga"}
    rest["until"] = {"turn": turn, "step": "main"}
    assert play(text, [{"cast": "Zorbo"}], LIFE, **rest) == [life]
    assert play(text, [{"cast": "Zorbo"}], {"any": "Zorbo"}, **rest) == [there]


@pytest.mark.parametrize(
    ("keyword", "actions", "watch", "outcomes"),
    [
        ("Undying", ["Destroy all Elves."], sized("3/3"), [True]),
        ("Persist", ["Destroy all Elves.", "Destroy all Elves."], {"any": "Zorbo"}, [False]),
        ("Undying", ["Destroy all Elves. Exile all cards from your graveyard."], {"any": "Zorbo"}, [False]),
        ("Prowess", [CAST_SPARK], sized("3/3"), [True]),
        ("Prowess", ["All creatures lose prowess until end of turn.", CAST_SPARK], sized("2/2"), [True]),
        ("Exalted, exalted", [OX_ATTACKS], BOBS_LIFE, [15]),
        ("Battle cry", [ATTACK, OX_ATTACKS], BOBS_LIFE, [14]),
        ("Melee", [ATTACK], BOBS_LIFE, [17]),
        ("Training", [ATTACK, OX_ATTACKS], sized("3/3"), [True]),
        ("Training", [ATTACK], sized("2/2"), [True]),
        ("Dethrone", [ATTACK], sized("3/3"), [True]),
        ("Dethrone", [CAST_SPARK, ATTACK], sized("2/2"), [True]),
        ("Rampage 3", [ATTACK, block("Yak"), block("Yak")], sized("5/5"), [True]),
        ("Flanking", [ATTACK, block("Yak")], sized("-1/8", "Yak"), [True]),
        ("Afflict 4", [ATTACK, block("Yak"), block("Yak")], BOBS_LIFE, [16]),
        ("Annihilator 1", [ATTACK], {"count": "Yak", "in": "battlefield"}, [1]),
        ("Evolve", ["Create two 3/3 green Ape creature tokens."], sized("3/3"), [True]),
        ("Renown 2", [ATTACK, {**ATTACK, "turn": 3}], BOBS_LIFE, [14, 16]),
        ("Mobilize 2", [ATTACK], BOBS_LIFE, [16]),
    ],
)
def test_a_keyword_stands_for_its_ability(keyword, actions, watch, outcomes):
    reply = ask(keyword, actions, watch, you=["Zorbo", "Ox"], bob=["2 Yak"], mine={"hand": ["Spark"]})
    answers = [each.answer for each in reply.alternatives] if reply.status == "depends" else [reply.answer]
    assert reply.status == ("depends" if keyword == "Renown 2" else "exact")
    assert sorted(outcome["it"] for answer in answers for outcome in answer) == outcomes


def test_ward_counters_an_ability_unless_its_price_is_paid():
    shot = {"activate": "Wand", "by": "bob", "targets": ["Zorbo"]}
    assert play("Ward—Pay 3 life.", [shot], {"any": "Zorbo"}, bob=["Wand"]) == [False, True]
    assert play("Ward—Pay 30 life.", [shot], {"any": "Zorbo"}, bob=["Wand"]) == [True]


def test_storm_counts_only_the_spells_before_it():
    actions = [CAST_SPARK, {"cast": "Zorbo"}, {**CAST_SPARK, "respond": True}]
    rest = {"you": [], "mine": {"hand": ["Zorbo", "2 Spark"]}, "kind": "Instant"}
    assert play("You gain 1 life.\nStorm", actions, LIFE, **rest) == [22]


@pytest.mark.parametrize(
    ("keyword", "outcomes"),
    [("Echo—Pay 2 life.", [18, 20]), ("Cumulative upkeep—Pay 2 life.", [14, 18, 20])],
)
def test_an_upkeep_cost_falls_due(keyword, outcomes):
    rest = {"you": [], "mine": {"hand": ["Zorbo"]}, "until": {"turn": 5, "step": "draw"}}
    assert play(keyword, [{"cast": "Zorbo"}], LIFE, **rest) == outcomes


@pytest.mark.parametrize(("keyword", "there"), [("Fading 1", True), ("Vanishing 1", False)])
def test_a_countdown_ends(keyword, there):
    rest = {"you": [], "mine": {"hand": ["Zorbo"]}, "until": {"turn": 3, "step": "draw"}}
    assert play(keyword, [{"cast": "Zorbo"}], {"any": "Zorbo"}, **rest) == [there]


def test_a_pair_lasts_while_both_are_there():
    text = "Soulbond\nAs long as Zorbo is paired with another creature, each of those creatures gets +5/+5."
    rest = {"you": ["Ox"], "mine": {"hand": ["Zorbo"]}}
    assert play(text, [{"cast": "Zorbo"}], sized("8/9", "Ox"), **rest) == [False, True]
    assert play(text, [{"cast": "Zorbo"}, "Destroy all Oxen."], sized("2/2"), **rest) == [True]


def test_a_creature_may_exploit_itself():
    text = f"Exploit\nWhen Zorbo exploits a creature, {GAIN}"
    assert play(text, [{"cast": "Zorbo"}], LIFE, you=[], mine={"hand": ["Zorbo"]}) == [20, 21]


def test_the_monarch_draws_until_the_crown_is_taken():
    actions = ["You become the monarch.", {"attack": "Ox", "at": "you", "by": "bob", "turn": 2}]
    hand, until = {"count": "*", "in": "hand", "of": "you"}, {"turn": 3, "step": "end"}
    assert play("", actions, hand, bob=["Ox"], until=until) == [2]


@pytest.mark.parametrize(
    ("fact", "actions", "holds"),
    [
        ("a creature died this turn", [], False),
        ("a creature died this turn", ["Destroy all Oxen."], True),
        ("a permanent left the battlefield under your control this turn", [], False),
        ("a permanent left the battlefield under your control this turn", ["Exile all Oxen."], True),
        ("you gained 3 or more life this turn", ["You gain 2 life. You lose 4 life. You gain 2 life."], True),
        ("Zorbo didn't attack this turn", [ATTACK], False),
        ("Zorbo didn't attack this turn", [OX_ATTACKS], True),
        (
            "another creature entered the battlefield under your control this turn",
            ["Create a Food token."],
            False,
        ),
        ("you've cast a noncreature spell this turn", [CAST_SPARK], True),
    ],
)
def test_what_has_happened_this_turn_follows_from_play(fact, actions, holds):
    text = f"At the beginning of your end step, if {fact}, {GAIN}"
    rest = {"you": ["Zorbo", "Ox"], "mine": {"hand": ["Spark"]}, "until": {"step": "end"}}
    assert play(text, actions, LIFE, **rest) == [20 + holds]


def test_the_turn_starts_from_what_the_board_shows_and_says_so():
    text = f"At the beginning of your end step, if you attacked this turn, {GAIN}"
    rest = {"you": ["Zorbo", {"card": "Ox", "attacking": "bob"}], "until": {"step": "end"}}
    assert play(text, [], LIFE, **rest) == [21]
    assert "earlier this turn" in str(ask(text, [], LIFE, until={"step": "end"}).why)


def test_last_turn_is_known_only_once_it_has_been_played():
    text = f"At the beginning of each upkeep, if no spells were cast last turn, {GAIN}"
    start, until = {"step": "untap"}, {"turn": 2, "step": "upkeep"}
    assert ask(text, [], LIFE, board=start, until={"step": "upkeep"}).status == "depends"
    assert play(text, [], LIFE, board={**start, "first_turn": True}, until=until) == [21]
    assert play(text, [CAST_SPARK], LIFE, mine={"hand": ["Spark"]}, until=until) == [20]


def test_a_creature_that_it_damaged_dies_later():
    text = "{T}: Zorbo deals 1 damage to target Ox.\n"
    text += f"Whenever a creature dealt damage by Zorbo this turn dies, {GAIN}"
    actions = [{"activate": "Zorbo", "targets": ["Ox"]}, "Destroy all Oxen."]
    assert play(text, actions, LIFE, bob=["Ox", "Yak"]) == [21]


def test_that_player_is_the_one_who_dealt_damage_to_you():
    text = "Whenever a source an opponent controls deals damage to you, that player loses 7 life."
    assert play(text, [{"activate": "Wand", "by": "bob", "targets": ["you"]}], BOBS_LIFE, bob=["Wand"]) == [
        13
    ]


def test_where_it_entered_from():
    text = f"When Zorbo enters, if it entered from your graveyard or you cast it from your graveyard, {GAIN}"
    back = "Return all creature cards from your graveyard to the battlefield."
    assert play(
        text, [{"cast": "Zorbo"}, "Destroy all Elves.", back], LIFE, you=[], mine={"hand": ["Zorbo"]}
    ) == [21]


def test_cascade_may_cast_the_first_cheaper_card():
    zorbo = {**card("Zorbo", "Sorcery", "Cascade"), "mana_cost": "{3}"}
    cards = [
        *CARDS,
        zorbo,
        card("Dune", "Land"),
        {**card("Whale", "Creature", size="9/9"), "mana_cost": "{3}"},
    ]
    mine = {"hand": ["Zorbo"], "library": ["Dune", "Whale", "Ox", "Cub"]}
    rest = {"you": [], "mine": mine, "board": {"cards": cards}}
    actions = [{"cast": "Zorbo"}, "Draw a card."]
    assert play("", actions, {"any": "Ox"}, **rest) == [False, True]
    assert play("", actions, {"count": "Cub", "in": "hand"}, **rest) == [1]
    assert play("", actions, {"count": "*", "in": "exile"}, **rest) == [0]


@pytest.mark.parametrize(
    ("event", "times"),
    [
        ("you expend 3", 1),
        ("you expend 7", 0),
        ("you cast a spell, if at least two mana was spent to cast it", 3),
    ],
)
def test_the_mana_spent_on_spells_is_counted(event, times):
    cards = [card("Zorbo", "Enchantment", f"Whenever {event}, {GAIN}"), {**CARDS[0], "mana_cost": "{2}"}]
    rest = {"mine": {"hand": ["3 Cub"], "pool": "CCCCCC"}, "board": {"cards": cards}}
    assert play("", [{"cast": "Cub"}] * 3, LIFE, mana=None, **rest) == [20 + times]
    assert ask("", [{"cast": "Cub"}] * 3, LIFE, **rest).status == "incomplete"


def test_a_permanent_is_not_another_spell_than_its_own():
    text = "Zorbo enters with a +1/+1 counter on it if you've cast another spell this turn."
    rest = {"you": [], "mine": {"hand": ["Zorbo", "Spark"]}}
    assert play(text, [{"cast": "Zorbo"}], sized("2/2"), **rest) == [True]
    assert play(text, [CAST_SPARK, {"cast": "Zorbo"}], sized("3/3"), **rest) == [True]


@pytest.mark.parametrize(("wording", "times"), [("When you next cast", 1), ("Whenever you cast", 2)])
def test_a_delayed_ability_waits_only_this_turn(wording, times):
    actions = [
        f"{wording} an instant spell this turn, {GAIN}",
        CAST_SPARK,
        CAST_SPARK,
        {**CAST_SPARK, "turn": 2},
    ]
    assert play("", actions, LIFE, mine={"hand": ["3 Spark"]}) == [20 + times]


def test_a_delayed_copy_may_have_new_targets():
    text = "When you next cast an instant spell this turn, copy it. You may choose new targets for the copy."
    assert play("", [text, CAST_SPARK], BOBS_LIFE, mine={"hand": ["Spark"]}) == [18, 19]
