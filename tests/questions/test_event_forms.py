"""Riders on prevention, life floors, choices in replacements, and triggers that are only partly read."""

import pytest

import hellkite
from hellkite import Board

PHANTOM = "If damage would be dealt to this creature, prevent that damage. Remove a +1/+1 counter from it."
HYDRA = (
    "If damage would be dealt to this creature, prevent that damage and "
    "remove that many +1/+1 counters from it."
)
FLOOR = "Damage that would reduce your life total to less than 1 reduces it to 1 instead."
DOUBLED = "If an opponent would lose life during your turn, they lose twice that much life instead."
HITS = "Whenever this creature deals combat damage to a player, "


def card(name, text="", size=(2, 2), kind="Creature — Elf", cost="{1}"):
    made = {"name": name, "type_line": kind, "oracle_text": text, "mana_cost": cost}
    return {**made, "power": str(size[0]), "toughness": str(size[1])} if "Creature" in kind else made


def charm(text):
    return card("Charm", text, kind="Enchantment")


def board(cards, you=(), bob=()):
    return Board.from_dict({"cards": cards, "battlefield": {"you": list(you), "bob": list(bob)}})


def attacker(name, **more):
    return {"card": name, "attacking": "bob", **more}


def exact(reply):
    assert reply.status == "exact", reply
    return reply.answer


@pytest.mark.parametrize(
    ("text", "extra", "dealt"),
    [(PHANTOM, "", 4), (HYDRA, "", 1), (HYDRA, "Damage can't be prevented.", 1)],
)
def test_counters_come_off_between_the_steps(text, extra, dealt):
    cards = [card("Ghost", text, (0, 9)), card("Quick", "First strike", (2, 20)), charm(extra)]
    ghost = attacker("Ghost", counters={"+1/+1": 5})
    game = board(cards, [ghost, "Charm"], [{"card": "Quick", "blocking": "Ghost", "id": i} for i in "ab"])
    assert max(exact(hellkite.combat_damage(game, "a"))) == dealt


@pytest.mark.parametrize(
    ("yours", "theirs", "life", "dealt"),
    [("", "", 2, 2), ("", FLOOR, 2, 4), ("", "", 4, 4), (DOUBLED, "", 4, 2)],
)
def test_what_first_strike_damage_does_to_life(yours, theirs, life, dealt):
    cards = [card("Twice", "Double strike"), charm(yours), card("Ward", theirs)]
    game = Board.from_dict(
        {
            "cards": cards,
            "battlefield": {"you": [attacker("Twice"), "Charm"], "bob": ["Ward"]},
            "players": {"bob": {"life": life}},
        }
    )
    assert exact(hellkite.combat_damage(game, "bob")) == [dealt]


@pytest.mark.parametrize(("power", "commander", "dealt"), [(21, True, 21), (20, True, 40), (21, False, 42)])
def test_commander_damage_ends_the_game_between_the_steps(power, commander, dealt):
    game = Board.from_dict(
        {
            "cards": [card("Chief", "Double strike", (power, 2), "Legendary Creature — Elf")],
            "battlefield": {"you": [attacker("Chief", commander=commander)], "bob": []},
            "players": {"bob": {"life": 40}},
        }
    )
    assert exact(hellkite.combat_damage(game, "bob")) == [dealt]


@pytest.mark.parametrize(("whom", "dealt"), [("opponent", [2]), ("player", [2, 4])])
def test_target_opponent_is_not_you(whom, dealt):
    cards = [
        card("Leech", f"Double strike\n{HITS}target {whom} loses 18 life."),
        charm("You can't lose the game."),
    ]
    assert exact(hellkite.combat_damage(board(cards, [attacker("Leech"), "Charm"]), "bob")) == dealt


def test_redirection_to_a_controller():
    text = "All damage that would be dealt to enchanted creature is dealt to its controller instead."
    cards = [card("Link", text, kind="Enchantment — Aura"), card("Bear"), card("Wall")]
    you = [attacker("Bear"), {"card": "Link", "attached_to": "Wall"}]
    game = board(cards, you, [{"card": "Wall", "blocking": "Bear"}])
    assert [exact(hellkite.combat_damage(game, to)) for to in ("bob", "you", "Wall")] == [[2], [0], [0]]


def test_a_wall_is_safe_from_what_it_blocks():
    text = "Prevent all damage that would be dealt to this creature by creatures it's blocking."
    cards = [card("Wall", text), card("Bear")]
    blocking = board(cards, [attacker("Bear")], [{"card": "Wall", "blocking": "Bear"}])
    blocked = board(cards, [attacker("Wall")], [{"card": "Bear", "blocking": "Wall"}])
    assert [exact(hellkite.combat_damage(game, "Wall")) for game in (blocking, blocked)] == [[0], [2]]


def test_a_choice_among_tokens():
    text = (
        "If you would create one or more tokens, you may instead create that many 1/1 red Rat creature "
        "tokens or that many 2/1 blue Bird creature tokens."
    )
    answer = exact(hellkite.replace_tokens(board([charm(text)], ["Charm"]), "Clue", 2))
    assert sorted(answer, key=str) == [{"Bird": 2}, {"Clue": 2}, {"Rat": 2}]


def test_only_a_modular_trigger_is_raised():
    text = (
        "If a modular triggered ability would put one or more +1/+1 counters on a creature you control, "
        "that many plus one +1/+1 counters are put on it instead."
    )
    golem = "Artifact Creature — Golem"
    cards = [
        charm(text),
        card("Part", "Modular 1", (0, 0), golem),
        card("Heir", kind=golem),
        card("Quick", "First strike"),
    ]
    you = ["Charm", attacker("Part", counters={"+1/+1": 1}), attacker("Heir")]
    game = board(cards, you, [{"card": "Quick", "blocking": "Part"}])
    assert exact(hellkite.combat_damage(game, "bob")) == [2, 4]
    assert exact(hellkite.replace_counters(game, "Heir", "+1/+1", 1)) == [1]


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        (
            "As this creature enters, roll X d4. It enters with a number of +1/+1 counters on it equal to "
            "the total of those results.",
            range(2, 9),
        ),
        (
            "As this creature enters, exile up to X creature cards from your graveyard. It enters with two "
            "+1/+1 counters on it for each creature card exiled this way.",
            [0, 2],
        ),
        (
            "When this creature enters, distribute X +1/+1 counters among any number of target creatures.",
            [0, 1, 2],
        ),
        (
            "When this creature enters, distribute X +1/+1 counters among any number of other target Elves.",
            [0],
        ),
    ],
)
def test_a_number_that_is_chosen_or_rolled(text, counts):
    game = Board.from_dict(
        {
            "cards": [card("New", text, cost="{X}"), card("Bear")],
            "battlefield": {"you": ["Bear"]},
            "players": {"you": {"graveyard": ["Bear", "Forest"]}},
        }
    )
    answer = exact(hellkite.enters(game, "New", x=2))
    assert sorted(each.get("counters", {}).get("+1/+1", 0) for each in answer) == list(counts)


def test_an_unread_if_is_doubted_only_when_it_would_fire():
    cards = [card("Odd", f"{HITS}if the moon is full, draw a card."), card("Bear")]
    assert hellkite.triggers(board(cards, [attacker("Odd")]), "Odd").status == "incomplete"
    assert exact(hellkite.triggers(board(cards, ["Odd", attacker("Bear")]), "Odd")) == [0]


def test_a_graveyard_ability_does_not_trigger_on_the_battlefield():
    text = (
        "Whenever an Elf you control deals combat damage to a player, "
        "return this card from your graveyard to your hand."
    )
    assert exact(hellkite.triggers(board([card("Shade", text)], [attacker("Shade")]), "Shade")) == [0]


@pytest.mark.parametrize(
    "text",
    [
        "if enchanted creature is red, put a doom counter on it.",
        "tap enchanted creature and put a doom counter on it.",
    ],
)
def test_it_is_not_the_aura(text):
    cards = [
        card("Hex", f"Enchant creature\nWhen this Aura enters, {text}", kind="Enchantment — Aura"),
        card("Bear"),
    ]
    assert hellkite.enters(board(cards, ["Bear"]), "Hex").answer == [{}]
