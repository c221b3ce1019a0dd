"""What a reply to `play` holds: measures, boards, lines that replay, and words."""

import json
import random

import pytest

import hellkite
from hellkite import Board


def spell(name, text):
    return {"name": name, "type_line": "Instant", "mana_cost": "{0}", "oracle_text": text}


def creature(name, power, toughness, text=""):
    size = {"power": power, "toughness": toughness}
    return {"name": name, "type_line": "Creature — Ox", "mana_cost": "{0}", **size, "oracle_text": text}


PEN = "When Pen enters, exile target creature until Pen leaves the battlefield."
CARDS = [
    creature("Calf", 2, 2),
    creature("Bull", 4, 4, "Trample"),
    creature("Herald", 1, 1, "Whenever another creature you control enters, you gain 1 life."),
    spell("Zap", "Zap deals 2 damage to any target."),
    spell("Swell", "Target creature gets +3/+3 until end of turn."),
    spell("Blight", "All creatures get -1/-1 until end of turn."),
    {"name": "Yoke", "type_line": "Artifact — Equipment", "oracle_text": "Equipped creature gets +1/+1."},
    {"name": "Flood", "type_line": "Enchantment", "oracle_text": "Nonbasic lands are Islands."},
    {"name": "Parch", "type_line": "Enchantment", "oracle_text": "Nonbasic lands are Mountains."},
    {"name": "Pen", "type_line": "Enchantment", "mana_cost": "{0}", "oracle_text": PEN},
    {"name": "Glade", "type_line": "Land"},
]


def board(you=(), bob=(), hand=(), **mine):
    sides = {"you": list(you), "bob": list(bob)}
    return Board.from_dict({"battlefield": sides, "players": {"you": {"hand": hand, **mine}}, "cards": CARDS})


def play(start, *actions, **fields):
    reply = hellkite.play(start, actions, mana="free", **fields)
    assert reply.status == "exact", reply
    return reply


def value(start, measure, *actions, **fields):
    [outcome] = play(start, *actions, watch={"it": measure}, **fields).answer
    return outcome["it"]


def outcome_of(start, *actions, **fields):
    [outcome] = play(start, *actions, **fields).answer
    return outcome


ZAP_BOB = {"cast": "Zap", "targets": ["bob"]}
TOKENS = {"effect": "Create two 1/1 white Bird creature tokens with flying."}


@pytest.mark.parametrize(
    ("measure", "expected"),
    [
        ({"life": "bob"}, 18),
        ({"lost": "bob"}, False),
        ({"won": "you"}, False),
        ({"drawn": True}, False),
        ({"counters": "energy", "of": "you"}, 3),
        ({"pool": "you"}, "UG"),
        ({"count": "*", "in": "battlefield", "of": "you"}, 5),
        ({"count": "Zap", "in": "graveyard", "of": "you"}, 1),
        ({"count": "Bird", "keyword": "flying", "size": "1/1", "tapped": False}, 2),
        ({"count": "*", "type": "Ox"}, 3),
        ({"any": "Yoke", "size": "0/0"}, False),
        ({"any": "Calf", "of": "bob", "counters": {"+1/+1": 1}, "damage": 1}, True),
        ({"any": "Calf", "of": "you", "counters": {"+1/+1": 1}}, False),
        ({"gained": "life", "of": "you"}, 2),
        ({"gained": "damage", "of": "you"}, 2),
        ({"gained": "life-loss", "of": "you"}, 2),
        ({"gained": "tokens", "of": "you"}, 2),
        ({"gained": "enters", "of": "bob"}, 0),
        ({"gained": "casts", "of": "you"}, 1),
        ({"gained": "mana", "of": "you"}, 0),
    ],
    ids=str,
)
def test_measures(measure, expected):
    hurt = {"card": "Calf", "counters": {"+1/+1": 1}, "damage": 1}
    start = board(["Calf", "Herald", "Yoke"], [hurt], ["Zap"], pool="GU", counters={"energy": 3})
    found = value(start, measure, ZAP_BOB, TOKENS)
    assert (found, type(found)) == (expected, type(expected))


def test_gains_over_several_turns():
    start = board(["Calf", "Herald"], hand=["Swell", "Blight"], library=["3 Glade"])
    until = {"turn": 3, "step": "end"}
    gains = {"turns": 1, "combats": 2, "draws": 1, "deaths": 1, "mill": 0}
    watch = {gain: {"gained": gain, "of": "you"} for gain in gains}
    assert play(start, {"cast": "Blight"}, until=until, watch=watch).answer == [gains]
    assert value(start, {"gained": "size", "of": "you"}, {"cast": "Swell", "targets": ["Calf"]}) == 3


def test_a_library_that_is_not_listed_cannot_be_counted():
    reply = hellkite.play(board(), watch={"cards": {"count": "*", "in": "library", "of": "you"}})
    assert (reply.status, "library" in reply.summary) == ("unknown", True)


def test_an_unknown_card_has_no_name_and_the_reply_says_so():
    reply = play(board(hand=["unknown card", "Zap"]), watch={"zaps": {"count": "Zap", "in": "hand"}})
    assert (reply.answer, "unknown card" in reply.warnings[0]) == ([{"zaps": 1}], True)


def test_an_outcome_keeps_what_a_board_can_say():
    mine = [{"card": "Bull", "id": "big", "tapped": True}, {"card": "Yoke", "attached_to": "big"}, "2 Calf"]
    outcome = outcome_of(board(mine, hand=["2 Zap"]), {"cast": "Zap", "targets": ["big"]}, TOKENS)
    birds, bull, calves, yoke = outcome["battlefield"]["you"]
    assert (birds["token"]["oracle_text"], birds["count"], birds["entered_this_turn"]) == ("Flying", 2, True)
    assert bull == {"card": "Bull", "id": "big", "tapped": True, "damage": 2}
    assert (calves, yoke) == ("2 Calf", {"card": "Yoke", "attached_to": "big"})
    assert outcome["players"]["you"] == {"life": 20, "hand": ["Zap"], "graveyard": ["Zap"]}
    assert value(Board.from_dict(outcome), {"count": "Bird", "keyword": "flying"}) == 2


def test_an_effect_goes_on_in_the_outcome_and_then_ends():
    outcome = outcome_of(board(["Calf"], hand=["Swell"]), {"cast": "Swell"})
    assert outcome["effects"] == [{"card": "Swell", "controller": "you", "target": ["calf-1"]}]
    assert value(Board.from_dict(outcome), {"any": "Calf", "size": "5/5"})
    assert value(Board.from_dict(outcome), {"any": "Calf", "size": "2/2"}, until="cleanup")


def test_an_effect_in_the_outcome_spares_what_came_later():
    outcome = outcome_of(board(["Bull"], hand=["Blight", "Calf"]), {"cast": "Blight"}, {"cast": "Calf"})
    watch = {"bull": {"any": "Bull", "size": "3/3"}, "calf": {"any": "Calf", "size": "2/2"}}
    assert play(Board.from_dict(outcome), watch=watch).answer == [{"bull": True, "calf": True}]


def test_the_outcome_says_which_timestamp_is_later():
    start = Board.from_dict({**board(["Glade", "Parch"]).to_dict(), "players": {"you": {"hand": ["Flood"]}}})
    data = start.to_dict()
    next(card for card in data["cards"] if card["name"] == "Flood")["mana_cost"] = "{0}"
    outcome = outcome_of(Board.from_dict(data), {"cast": "Flood"})
    assert hellkite.could_produce(Board.from_dict(outcome), "Glade").answer == ["U"]


def test_the_outcome_of_a_game_that_has_ended():
    reply = play(board(hand=["Zap"], life=2), {"cast": "Zap", "targets": ["you"]})
    assert "you have lost" in reply.summary
    assert value(Board.from_dict(reply.answer[0]), {"won": "bob"})


def test_what_a_board_cannot_say_gets_a_warning():
    start = board(hand=["Zap"], library=["Calf", "Bull", "Glade"], shuffled=True)
    reply = play(start, until={"turn": 3, "step": "draw"})
    assert (len(reply.answer), reply.warnings) == (3, [])
    assert {line.choices[0]["player"] for line in reply.lines} == {None}
    effect = {"effect": "Until end of turn, whenever a creature dies, you gain 1 life."}
    assert "the effect" in " ".join(hellkite.play(start, [effect]).warnings)


def test_a_reply_says_what_is_shared_and_whose_choice_decides():
    start = board(bob=["Calf"], hand=["Zap"])
    lines = str(play(start, {"cast": "Zap"})).splitlines()
    assert lines[:3] == [
        "There are 3 outcomes.",
        "  In every outcome: you have Zap in the graveyard.",
        "  You choose the target of Zap: you, bob or bob/Calf (CR 601.2c).",
    ]
    outcomes = {line.partition(": ")[2] for line in lines if line.startswith("  Outcome")}
    assert outcomes == {"you are at 18 life.", "bob is at 18 life.", "bob's Calf is in the graveyard."}


def test_a_choice_that_decides_nothing_is_not_named():
    start = board(["Calf"], ["Bull"], ["Zap", "Swell"])
    reply = play(start, {"cast": "Swell"}, {"cast": "Zap"}, watch={"life": {"life": "bob"}})
    deciding = [line for line in reply.why if line.startswith("You choose")]
    assert ["Zap" in line for line in deciding] == [True]


def test_an_illegal_action_gets_its_rule():
    reply = play(board(hand=["2 Glade"]), {"land": "Glade"}, {"land": "Glade"})
    assert (reply.answer, reply.lines, reply.rules) == ([], [], ["305.2"])
    assert "Glade" in reply.why[0]


def test_each_alternative_has_its_lines():
    reply = hellkite.play(
        board(["Glade", "Flood", "Parch"]), watch={"wet": {"any": "Glade", "type": "Island"}}
    )
    assert reply.status == "depends"
    assert sorted(each.lines[0].outcome["wet"] for each in reply.alternatives) == [False, True]


def random_game(seed):
    pick = random.Random(seed)
    you, bob = (pick.choices(["Calf", "Bull", "Herald"], k=pick.randint(1, 3)) for _ in range(2))
    hand = pick.choices(["Zap", "Swell", "Blight", "Calf"], k=2)
    actions = [{"cast": name, "if_able": True} for name in hand]
    actions.append({"attack": you[0], "at": "bob", "if_able": True})
    actions += [{"block": name, "attacker": you[0], "by": "bob", "if_able": True} for name in bob[:2]]
    return you, bob, hand, actions


@pytest.mark.parametrize("seed", range(8))
def test_each_script_replays_to_its_outcome_alone(seed):
    *zones, actions = random_game(seed)
    reply = play(board(*zones), *actions)
    assert [line.outcome for line in reply.lines] == reply.answer
    for line in json.loads(json.dumps(reply.to_dict()))["lines"][:12]:
        assert hellkite.ask(board(*zones), line["script"]).answer == [line["outcome"]]


@pytest.mark.parametrize("seed", range(8))
def test_outcome_boards_measure_as_the_game_did_whatever_the_order_of_the_board(seed):
    *zones, actions = random_game(seed)
    watch = {size: {"count": "*", "size": size} for size in ("1/1", "2/2", "3/3", "4/4", "5/5")}
    watch |= {"life": {"life": "bob"}, "dead": {"count": "*", "in": "graveyard"}}
    boards = play(board(*zones), *actions).answer
    measured = [play(Board.from_dict(each), watch=watch).answer[0] for each in boards]
    assert set(map(str, measured)) == set(map(str, play(board(*zones), *actions, watch=watch).answer))
    assert play(board(*(zone[::-1] for zone in zones)), *actions).answer == boards


def test_the_tree_has_each_choice_and_outcome():
    ask = {"play": [{"cast": "Zap"}], "mana": "free", "watch": {"life": {"life": "bob"}}}
    picture = hellkite.graph(board(bob=["Calf"], hand=["Zap"]), ask)
    for words in ("You choose the target of Zap", "you or bob/Calf", "life = 18", "life = 20"):
        assert words in picture.dot()
    assert picture.svg().startswith("<svg")


def test_a_card_exiled_with_a_permanent_keeps_its_owner():
    start = board([{"card": "Yoke", "exiled": ["bob/Calf", "Bull"]}])
    assert value(start, {"count": "*", "in": "exile", "of": "bob"}) == 1
    assert outcome_of(start)["battlefield"]["you"][0]["exiled"] == ["bob/Calf", "you/Bull"]


def test_the_outcome_keeps_the_commander_tax():
    reply = play(board(commanders=["Calf"], commander_casts=1), {"cast": "Calf"})
    assert (reply.answer[0]["players"]["you"]["commander_casts"], reply.warnings) == (2, [])


def test_what_is_exiled_for_a_time_comes_back_from_the_outcome():
    reply = play(board(bob=["Calf"], hand=["Pen"]), {"cast": "Pen"})
    assert (reply.answer[0]["battlefield"]["you"][0]["exiled"], reply.warnings) == (["bob/Calf"], [])
    breaking = {"effect": "Destroy target enchantment."}
    assert value(Board.from_dict(reply.answer[0]), {"any": "Calf", "of": "bob"}, breaking)
