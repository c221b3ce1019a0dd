"""Small random situations of invented cards, for the properties of `play`."""

import json
import random

import hellkite

PLAYERS = ("you", "bob")
INSTRUCTIONS = [
    "You gain 2 life.",
    "Each opponent loses 1 life.",
    "Target player loses 2 life.",
    "You gain life equal to the number of creatures you control.",
    "Put a +1/+1 counter on each creature you control.",
    "Put a -1/-1 counter on target creature.",
    "Create a 1/1 white Soldier creature token.",
    "Create two 1/1 red Goblin creature tokens. Put a +1/+1 counter on target creature you control.",
    "Destroy target creature.",
    "Tap all creatures. Destroy all tapped creatures.",
    "Tap target creature.",
    "Destroy all creatures with power 3 or greater.",
    "Return target creature to its owner's hand.",
    "Exile target creature with power 2 or less.",
    "Creatures you control get +1/+1 until end of turn.",
    "All creatures get -1/-1 until end of turn.",
    "Target creature has base power and toughness 1/1 until end of turn.",
    "Target creature gets +2/+0 until end of turn.",
    "Each player sacrifices a creature of their choice.",
    "You may draw a card.",
    "Draw a card, then discard a card.",
    "Each player mills a card.",
    "~ deals 1 damage to each creature.",
    "~ deals 2 damage to any target.",
]
CONDITIONS = [
    "At the beginning of your upkeep",
    "At the beginning of each upkeep",
    "When ~ dies",
    "Whenever ~ attacks",
    "Whenever ~ deals combat damage to a player",
    "Whenever another nontoken creature enters",
]
STATICS = [
    "Other creatures you control get +1/+1.",
    "If you would gain life, you gain twice that much life instead.",
    "If you would gain life, you gain that much life plus 1 instead.",
    "If a creature an opponent controls would die, exile it instead.",
    "If a source would deal damage to a permanent or player, it deals double that damage instead.",
    "First strike",
    "Lifelink",
    "",
]
WATCH = {
    **{f"life of {p}": {"life": p} for p in PLAYERS},
    **{
        f"{zone} of {p}": {"count": "*", "in": zone, "of": p}
        for p in PLAYERS
        for zone in ("battlefield", "graveyard", "hand", "exile")
    },
    **{
        f"{size} of {p}": {"count": "*", "in": "battlefield", "of": p, "size": size}
        for p in PLAYERS
        for size in ("1/1", "2/2", "3/3")
    },
    "tapped": {"count": "*", "in": "battlefield", "tapped": True},
    "Cubs in hand": {"count": "Cub", "in": "hand"},
}


def card(name, type_line, text="", **more):
    return {
        "name": name,
        "type_line": type_line,
        "mana_cost": "{0}",
        "oracle_text": text.replace("~", name),
        **more,
    }


def creature(name, text="", size=2):
    return card(name, "Creature — Beast", text, power=size, toughness=size)


def triggered(condition, instruction):
    return f"{condition}, {instruction[0].lower()}{instruction[1:]}"


def situation(seed):
    """A board and an ask: an upkeep, a spell or a creature, and perhaps a combat."""
    deal = random.Random(seed)
    texts = [triggered(deal.choice(CONDITIONS), deal.choice(INSTRUCTIONS)) for _ in range(3)] + [
        deal.choice(STATICS)
    ]
    cards = [creature(f"Beast {'ABCD'[n]}", text, deal.randint(1, 3)) for n, text in enumerate(texts)]
    names = [each["name"] for each in cards]
    sides = {"you": deal.choices(names, k=3), "bob": deal.choices(names, k=2)}
    spell = deal.choice([card("Spell", "Sorcery", deal.choice(INSTRUCTIONS)), creature("Spell")])
    library = {"library": ["Cub", "Rock", "Cub", "Rock"], "shuffled": deal.random() < 0.3}
    board = {
        "cards": [*cards, spell, creature("Cub"), card("Rock", "Artifact")],
        "battlefield": sides,
        "players": {
            "you": {"hand": ["Spell"], "life": deal.choice([3, 20]), **library},
            "bob": {"life": deal.choice([3, 20]), **library},
        },
        "step": deal.choice(["untap", "main"]),
    }
    actions = [{"cast": "Spell", "step": "main", "if_able": True}] * deal.randint(0, 1)
    actions += [{"attack": name, "at": "bob", "if_able": True} for name in sides["you"][: deal.randint(0, 2)]]
    if len(actions) > 1 and deal.random() < 0.5:
        actions.append({"block": sides["bob"][0], "attacker": sides["you"][0], "by": "bob", "if_able": True})
    return board, {
        "play": actions,
        "until": {"turn": 1, "step": "second main"},
        "mana": "free",
        "watch": WATCH,
    }


def reply_to(board, ask):
    reply = hellkite.ask(hellkite.Board.from_dict(board), ask)
    assert reply.status == "exact", reply
    return reply


def as_set(outcomes):
    return {json.dumps(outcome, sort_keys=True) for outcome in outcomes}


def outcomes(board, ask):
    return as_set(reply_to(board, ask).answer)
