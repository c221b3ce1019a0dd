"""Piles of replacement effects. Each board gives (game, question, the reference's answer)."""

from reference import damage, events
from reference.boards.table import Table
from reference.cards import damage_changers as changers
from reference.cards import event_changers as cards
from reference.model import Ability, Permanent

SOLDIER = {"name": "Soldier", "type_line": "Creature — Soldier", "power": 1, "toughness": 1, "colors": ["W"]}


def _pile(table, abilities, seat):
    """Mostly on the side that matters."""
    for ability in abilities:
        table.put(table.card("Enchantment", ability), seat if table.chance(0.75) else None)


def damage_board(seed):
    table = Table(seed)
    attacker, victim = table.sample(table.seats, 2)
    cost = table.choice(["{R}", "{R}", "{G}", "{1}"])
    if table.chance(0.3):
        spell = table.card("Instant", Ability("Draw a card."), cost=cost)
        table.game.spells.append(spell)
        source, combat = Permanent(spell.front.name, spell, attacker), False
    else:
        source, combat = table.put(table.card("Creature — Ogre", cost=cost), attacker), table.chance(0.5)
    to = victim
    if table.chance(0.5):
        own = [make(table) for make in (changers.threshold, changers.protection) if table.chance(0.25)]
        counters = {"shield": 1} if table.chance(0.15) else {}
        to = table.put(table.card("Creature — Wall", *own), victim, counters=counters)
    hit = damage.Hit(source, to, table.choice([0, 1, 2, 3, 3, 4, 5, 7]), combat)
    makers = [changers.increase] * 4 + [changers.halving, changers.cap]
    _pile(table, [make(table) for make in table.choices(makers, k=table.randint(1, 3))], attacker)
    _pile(table, [changers.prevention(table) for _ in range(table.randint(0, 2))], victim)
    _pile(table, [changers.unpreventable(table)] * table.chance(0.25), attacker)
    for _ in range(table.choice([0, 0, 1, 1, 2])):
        table.put_effect(table.card("Instant", changers.shield(table)), victim, shielded=hit.label)
    question = {
        "replace": "damage",
        "source": source.id,
        "to": hit.label,
        "amount": hit.amount,
        "combat": combat,
    }
    if table.game.spells:
        question["controller"] = attacker
    return table.game, question, damage.amounts(table.game, hit)


def _counter_pile(table, seat, most):
    _pile(table, table.choices(cards.COUNTERS, k=table.randint(most // 2, most)), seat)
    _pile(table, [cards.NO_COUNTERS] * table.chance(0.08), seat)


def counters_board(seed):
    table = Table(seed)
    to = table.put(table.card(table.choice(["Creature — Ogre"] * 3 + ["Artifact", "Enchantment"])))
    player = to.controller if table.chance(0.7) else table.seat()
    _counter_pile(table, to.controller, 6)
    kind, amount = table.choice(["+1/+1", "+1/+1", "charge"]), table.choice([0, 1, 1, 2, 3, 5])
    question = {"replace": "counters", "to": to.id, "kind": kind, "amount": amount, "controller": player}
    return table.game, question, events.counters(table.game, to, kind, amount, player)


def tokens_board(seed):
    table = Table(seed)
    player, name = table.seat(), table.choice([*cards.ARTIFACTS, "Soldier"])
    _pile(table, table.choices(cards.TOKENS, k=table.randint(2, 5)), player)
    amount = table.choice([0, 1, 1, 1, 2, 2, 3])
    token = SOLDIER if name == "Soldier" else name
    question = {"replace": "tokens", "token": token, "amount": amount, "controller": player}
    return table.game, question, [dict(made) for made in events.tokens(table.game, player, {name: amount})]


def life_board(seed):
    table = Table(seed)
    player, amount = table.seat(), table.choice([0, 1, 2, 3, 4, 5])
    _pile(table, table.choices(cards.LIFE, k=table.randint(2, 6)), player)
    _pile(table, [table.choice(cards.NO_LIFE)] * table.chance(0.2), player)
    question = {"replace": "life", "to": player, "amount": amount}
    return table.game, question, events.life(table.game, player, amount)


def enters_board(seed):
    table = Table(seed)
    player, x = table.seat(), table.choice([None, 0, 1, 2, 3, 3])
    own = table.sample(cards.ENTERS_WITH, table.randint(0, 2)) + table.sample(
        cards.WHEN_ENTERS, table.randint(0, 2)
    )
    if table.chance(0.3):
        own.append(
            table.choice([cards.SCALES, cards.TOKENS[0], cards.ONE_MORE, cards.REPEATS, cards.SILENCES])
        )
    card = table.card("Creature — Hydra", *own, cost="{X}{G}")
    table.game.spells.append(card)
    _counter_pile(table, player, 3)
    _pile(table, table.choices(cards.TOKENS, k=table.randint(0, 3)), player)
    others = {cards.ONE_MORE: 0.4, cards.REPEATS: 0.4, cards.SILENCES: 0.1}
    _pile(table, [one for one, odds in others.items() if table.chance(odds)], player)
    question = {"enters": card.front.name, "controller": player} | ({} if x is None else {"x": x})
    outcomes = [
        {key: dict(value) for key, value in (("counters", counters), ("tokens", tokens)) if value}
        for counters, tokens in events.enters(table.game, Permanent("new", card, player), x or 0)
    ]
    return table.game, question, outcomes
