"""The step function on invented cards: state-based actions, turns, durations, the stack and loops."""

import pytest

import hellkite
from play.situations import as_set, card, creature

CARDS = [
    creature("Cub"),
    creature("Ox", size=4),
    card("Hero", "Legendary Creature — Human", power=1, toughness=1),
    card("Old World", "World Enchantment"),
    card("New World", "World Enchantment"),
    card("Sage", "Planeswalker — Sage", loyalty=3),
    card("Leash", "Enchantment — Aura", "Enchant creature you control\nEnchanted creature gets +1/+1."),
    card("Blade", "Artifact — Equipment", "Equipped creature gets +2/+0."),
    card("Rock", "Artifact"),
]
LIFE = {"life": "you"}


def play(actions, watch, you=(), bob=(), cards=(), until=None, timeout=None, carol=None, **board):
    sides = {"you": list(you), "bob": list(bob), **({} if carol is None else {"carol": list(carol)})}
    actions = [{"effect": each} if isinstance(each, str) else each for each in actions]
    ask = {"play": actions, "mana": "free", "watch": {f"m{n}": each for n, each in enumerate(watch)}}
    ask |= {"until": until} if until else {}
    board = hellkite.Board.from_dict({"cards": [*CARDS, *cards], "battlefield": sides, **board})
    return hellkite.ask(board, ask, timeout=timeout)


def rows(*arguments, **more):
    reply = play(*arguments, **more)
    assert reply.status == "exact", reply
    return {tuple(outcome.values()) for outcome in reply.answer}


def here(name, **more):
    return {"count": name, "in": "battlefield", **more}


def within(zone, name="*", **more):
    return {"count": name, "in": zone, **more}


def charm(text):
    return [card("Charm", "Enchantment", text)]


def test_each_instruction_sees_what_the_one_before_it_did():
    text = "Tap all creatures. Destroy all tapped creatures."
    assert rows([text], [here("*")], ["Cub", "Rock"], ["Ox"]) == {(1,)}
    board = {"cards": [*CARDS, card("Purge", "Sorcery", text)], "battlefield": {"you": ["Cub", "Rock"]}}
    assert hellkite.destroys(hellkite.Board.from_dict(board), "Purge").answer == {"you/Cub": ["graveyard"]}


def test_play_starts_with_state_based_actions():
    you = [{"card": "Cub", "damage": 2}, {"card": "Sage", "counters": {"loyalty": 0}}, "Leash", "Ox"]
    assert rows([], [here("*"), within("graveyard")], you) == {(1, 3)}


def test_the_legend_rule_lets_its_controller_keep_either():
    you = [{"card": "Hero", "tapped": True}, "Hero"]
    assert rows([], [here("Hero", of="you"), here("Hero", tapped=True), here("Hero")], you, ["Hero"]) == {
        (1, 0, 2),
        (1, 1, 2),
    }


def test_the_world_rule_keeps_the_newest():
    hand = {"players": {"you": {"hand": ["New World"]}}}
    assert rows(
        [{"cast": "New World"}], [here("Old World"), here("New World")], [], ["Old World"], **hand
    ) == {(0, 1)}


def test_the_world_rule_depends_on_timestamps_that_are_not_given():
    reply = play([], [here("Old World")], ["New World"], ["Old World"])
    assert reply.status == "depends"
    assert sorted(each.answer[0]["m0"] for each in reply.alternatives) == [0, 1]


def test_counters_cancel():
    you = [{"card": "Ox", "counters": {"+1/+1": 3, "-1/-1": 1}}]
    assert rows([], [here("Ox", counters={"+1/+1": 2, "-1/-1": 0})], you) == {(1,)}


def test_what_can_no_longer_be_attached_falls_off():
    you = [
        {"card": "Cub", "id": "cub"},
        *({"card": name, "attached_to": "cub"} for name in ("Leash", "Blade")),
    ]
    steal = {"effect": "Gain control of target creature.", "by": "bob"}
    assert rows([steal], [here("Leash"), here("Cub", size="4/2", of="bob")], you) == {(0, 1)}
    assert rows(["Destroy target creature."], [here("Leash"), here("Blade")], you) == {(0, 1)}


def test_drawing_from_an_empty_library_loses():
    players = {"you": {"library": ["Cub"]}}
    assert rows(["Draw two cards."], [{"lost": "you"}, {"won": "bob"}, within("hand")], players=players) == {
        (True, True, 1)
    }


def test_players_who_lose_together_draw():
    watch = [{"drawn": True}, {"lost": "you"}, {"won": "bob"}]
    assert rows(["Each player loses 20 life."], watch) == {(True, True, False)}


def test_a_player_who_leaves_takes_what_they_own_and_gives_back_what_they_took():
    actions = [
        {"effect": "Gain control of target creature.", "by": "bob", "targets": ["Ox"]},
        {"effect": "Gain control of target creature.", "targets": ["Cub"]},
        {"effect": "Target player loses 20 life.", "targets": ["bob"]},
    ]
    watch = [here("Ox", of="carol"), here("Cub"), {"lost": "bob"}, {"won": "you"}]
    assert rows(actions, watch, [], ["Cub"], carol=["Ox"]) == {(1, 0, True, False)}


def test_the_turn_passes_over_a_player_who_has_left():
    lose = {"effect": "Target player loses 20 life.", "targets": ["bob"]}
    assert rows([lose], [within("hand", of="carol")], carol=[], until={"turn": 2, "step": "draw"}) == {(1,)}


def test_a_commander_that_has_dealt_21_wins():
    giant = card("Titan", "Legendary Creature — Giant", power=11, toughness=11)
    attacks = [{"attack": "Titan", "at": "bob", "turn": turn} for turn in (1, 3)]
    you, players = [{"card": "Titan", "commander": True}], {"bob": {"life": 40}}
    assert rows(attacks, [{"life": "bob"}, {"lost": "bob"}], you, cards=[giant], players=players) == {
        (18, True)
    }


@pytest.mark.parametrize(("step", "size"), [("end", "5/5"), ("cleanup", "2/2")])
def test_an_effect_ends_in_the_cleanup_step(step, size):
    grow = "Target creature gets +3/+3 until end of turn."
    assert rows([grow], [here("Cub", size=size)], ["Cub"], until={"step": step}) == {(1,)}


@pytest.mark.parametrize(("turn", "size"), [(2, "5/5"), (3, "2/2")])
def test_an_effect_lasts_until_your_next_turn(turn, size):
    grow = "Target creature gets +3/+3 until your next turn."
    assert rows([grow], [here("Cub", size=size)], ["Cub"], until={"turn": turn, "step": "upkeep"}) == {(1,)}


def test_an_effect_applies_only_to_what_was_there_and_by_the_amount_then():
    grow = (
        "Creatures you control get +X/+X until end of turn, where X is the number of creatures you control."
    )
    actions = [grow, "Create a 1/1 white Soldier creature token."]
    assert rows(actions, [here("Cub", size="3/3"), here("Soldier", size="1/1")], ["Cub"]) == {(1, 1)}


def test_an_effect_that_the_board_lists_does_not_reach_what_comes_later():
    rally = card("Rally", "Instant", "Creatures you control get +1/+1 until end of turn.")
    watch = [here("Cub", size="3/3"), here("Soldier", size="1/1")]
    make = ["Create a 1/1 white Soldier creature token."]
    assert rows(make, watch, ["Cub"], cards=[rally], effects=["Rally"]) == {(1, 1)}
    assert rows(make, watch, ["Cub"], cards=[rally], effects=["Rally"], until={"step": "cleanup"}) == {(0, 1)}


def test_a_regeneration_shield_is_used_once():
    shield, destroy = "Regenerate target creature.", "Destroy target creature."
    assert rows([shield, destroy], [here("Cub", tapped=True)], ["Cub"]) == {(1,)}
    assert rows([shield, destroy, destroy], [here("Cub")], ["Cub"]) == {(0,)}


def test_a_spell_whose_target_has_become_a_new_object_does_nothing():
    actions = [
        "Destroy target creature. You gain 3 life.",
        {
            "effect": "Exile target creature, then return it to the battlefield under its owner's control.",
            "respond": True,
        },
    ]
    assert rows(actions, [here("Cub"), LIFE], ["Cub"]) == {(1, 20)}


def test_resolve_lets_a_player_act_between_two_triggers():
    cards = charm("At the beginning of your upkeep, you gain 1 life.")
    double = {"effect": "You gain X life, where X is your life total.", "respond": True}
    actions = [{"resolve": 1, "step": "upkeep"}, double]
    assert rows(actions, [LIFE], ["2 Charm"], cards=cards, step="untap") == {(43,)}


def test_the_hand_is_cut_to_seven_in_every_way():
    players = {"you": {"hand": ["7 Cub", "2 Ox"]}}
    assert rows(
        [], [within("graveyard", "Ox"), within("hand")], players=players, until={"step": "cleanup"}
    ) == {(0, 7), (1, 7), (2, 7)}


def test_a_trigger_in_the_cleanup_step_gives_another_cleanup_step():
    cards = charm("Whenever you discard a card, target creature gets +1/+1 until end of turn.")
    until, players = {"turn": 2, "step": "upkeep"}, {"you": {"hand": ["8 Rock"]}}
    assert rows(
        [], [here("Cub", size="2/2")], ["Charm", "Cub"], cards=cards, players=players, until=until
    ) == {(1,)}


def test_the_first_turn_has_no_draw():
    for first, drawn in ((True, 0), (False, 1)):
        assert rows([], [within("hand")], step="untap", first_turn=first, until={"step": "main"}) == {
            (drawn,)
        }


def test_a_shuffled_library_gives_each_card():
    players = {"you": {"library": ["2 Cub", "Ox"], "shuffled": True}}
    assert rows(["Draw two cards."], [within("hand", "Ox")], players=players) == {(0,), (1,)}


def test_an_action_in_a_step_that_is_skipped_is_illegal():
    reply = play([{"effect": "You gain 1 life.", "step": "declare blockers"}], [LIFE])
    assert (reply.status, reply.answer, reply.rules) == ("exact", [], ["117.3a"])


def test_a_creature_that_changes_hands_leaves_combat():
    actions = [{"attack": "Cub", "at": "bob"}, {"effect": "Gain control of target creature.", "by": "bob"}]
    assert rows(actions, [{"life": "bob"}], ["Cub"]) == {(20,)}


def test_a_creature_stays_blocked_when_its_blocker_has_gone():
    actions = [
        {"attack": "Ox", "at": "bob"},
        {"block": "Cub", "attacker": "Ox", "by": "bob"},
        {"effect": "Destroy target creature.", "targets": ["Cub"]},
    ]
    assert rows(actions, [{"life": "bob"}], ["Ox"], ["Cub"]) == {(20,)}


def test_equal_triggers_may_each_have_another_target():
    cards = charm("At the beginning of your upkeep, put a +1/+1 counter on target creature.")
    watch = [here("Cub", size=size) for size in ("2/2", "3/3", "4/4", "5/5")]
    found = rows([], watch, ["3 Charm", "3 Cub"], cards=cards, step="untap")
    assert found == {(0, 3, 0, 0), (1, 1, 1, 0), (2, 0, 0, 1)}


def test_life_that_could_run_out_keeps_the_orders_apart():
    cards = [
        *charm("At the beginning of your upkeep, you lose 2 life."),
        card("Well", "Artifact", "At the beginning of your upkeep, you gain 2 life."),
    ]
    assert rows([], [LIFE], ["Charm", "Well"], cards=cards, step="untap", players={"you": {"life": 2}}) == {
        (0,),
        (2,),
    }


DRAIN = (
    "Whenever you gain life, each opponent loses 1 life.\nWhenever an opponent loses life, you gain 1 life."
)


def test_a_long_loop_that_ends_is_no_draw():
    players = {"bob": {"life": 300}}
    assert rows(
        ["You gain 1 life."], [LIFE, {"won": "you"}], ["Charm"], cards=charm(DRAIN), players=players
    ) == {(320, True)}


def test_a_mandatory_loop_that_only_grows_is_a_draw():
    cards = [
        creature(
            "Grazer",
            (
                "Whenever you gain life, put a +1/+1 counter on ~.\nWhenever one or more +1/+1 counters"
                " are put on ~, you gain 1 life."
            ),
        )
    ]
    assert rows(["You gain 1 life."], [{"drawn": True}], ["Grazer"], cards=cards) == {(True,)}


def test_a_loop_that_a_player_may_stop_is_no_draw():
    cards = [
        creature(
            "Grazer", "Whenever ~ becomes tapped, you may untap it.\nWhenever ~ becomes untapped, tap it."
        )
    ]
    assert rows(["Tap target creature."], [{"drawn": True}], ["Grazer"], cards=cards) == {(False,)}


def test_a_script_that_explodes_is_unknown():
    cards = charm("Whenever a creature you control enters, create two 1/1 white Soldier creature tokens.")
    reply = play(
        ["Create a 1/1 white Soldier creature token."], [here("*")], ["Charm"], cards=cards, timeout=0.5
    )
    assert reply.status == "unknown"


def test_what_hangs_on_an_unknown_card_is_not_answered():
    reply = play(
        [
            "Reveal the top card of your library and put that card into your hand."
            " You lose life equal to its mana value."
        ],
        [LIFE],
    )
    assert reply.status == "unknown"
    assert "library" in reply.summary


@pytest.mark.parametrize("order", [["Biter", "Grower"], ["Grower", "Biter"]])
def test_combat_triggers_resolve_in_every_order_however_the_attackers_are_listed(order):
    hits = "First strike\nWhenever ~ deals combat damage to a player, "
    cards = [
        creature("Biter", hits + "put a -1/-1 counter on each other creature you control."),
        creature("Grower", hits + "put a +1/+1 counter on each other creature you control."),
        creature("Mouse", size=1),
    ]
    you = [{"card": name, "attacking": "bob"} for name in (*order, "Mouse")]
    board = hellkite.Board.from_dict({"cards": cards, "battlefield": {"you": you, "bob": []}})
    reply = hellkite.combat_damage(board, "bob")
    assert (reply.status, reply.answer) == ("exact", [4, 5])


def test_many_equal_attackers_under_two_replacement_effects():
    cards = [
        *charm("If a source would deal damage to a player, it deals double that damage instead."),
        card(
            "Forge",
            "Artifact",
            "If a source would deal damage to a player, it deals that much damage plus 2 instead.",
        ),
        creature("Imp", size=1),
    ]
    you = [{"card": "Imp", "count": 20, "attacking": "bob"}, "Charm", "Forge"]
    board = {"cards": cards, "battlefield": {"you": you, "bob": []}, "players": {"bob": {"life": 200}}}
    board = hellkite.Board.from_dict(board)
    assert hellkite.combat_damage(board, "bob").answer == list(range(80, 121, 2))
    played = hellkite.ask(board, {"play": [], "watch": {"life": {"life": "bob"}}})
    assert as_set(played.answer) == as_set({"life": 200 - n} for n in range(80, 121, 2))


@pytest.mark.parametrize(
    ("text", "ask", "words"),
    [
        ("All creatures get -2/-2 until end of turn.", {"destroys": "Spell"}, "--cast Spell"),
        ("~ deals 2 damage to each creature.", {"destroys": "Spell"}, "remove you/Cub (CR 704.3)"),
        (
            "",
            {"enters": "Ox"},
            "triggers you/Charm (CR 603.6a). To play it out: hellkite play BOARD --cast Ox",
        ),
    ],
)
def test_an_older_question_warns_of_what_it_leaves_out(text, ask, words):
    watcher = charm(
        "Whenever a creature you control enters, put a +1/+1 counter on each creature you control."
    )
    board = {
        "cards": [*CARDS, *watcher, card("Spell", "Sorcery", text)],
        "battlefield": {"you": ["Cub", "Charm"]},
    }
    reply = hellkite.ask(hellkite.Board.from_dict(board), ask)
    assert reply.status == "exact"
    assert any(words in warning for warning in reply.warnings)


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        ("Exile all creatures.", "Spell exiles you/Cub (exile)."),
        ("Return all creatures to their owners' hands.", "Spell returns you/Cub (hand)."),
        ("Exile all enchantments.", "Spell removes nothing."),
    ],
)
def test_only_destruction_is_called_destroying(text, summary):
    board = {"cards": [*CARDS, card("Spell", "Sorcery", text)], "battlefield": {"you": ["Cub"]}}
    assert hellkite.destroys(hellkite.Board.from_dict(board), "Spell").summary == summary


def test_an_older_question_follows_a_draw_that_a_later_instruction_counts():
    text = (
        "Draw two cards. Destroy all creatures with power less than or equal to the number of cards in"
        " your hand."
    )
    board = {"cards": [*CARDS, card("Spell", "Sorcery", text)], "battlefield": {"you": ["Cub", "Ox"]}}
    reply = hellkite.destroys(hellkite.Board.from_dict(board), "Spell")
    assert (reply.status, reply.answer) == ("exact", {"you/Cub": ["graveyard"]})
