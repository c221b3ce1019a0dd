"""Combats with the blockers declared. The first player attacks."""

from dataclasses import replace

from reference.boards.table import Table
from reference.cards import damage_changers as changers
from reference.cards import fighters as cards
from reference.cards.event_changers import SCALES
from reference.fighters import find
from reference.model import Card, keyword

ATTACKING = {"first strike": 0.2, "double strike": 0.35, "trample": 0.5, "deathtouch": 0.15}
BLOCKING = {"first strike": 0.3, "double strike": 0.1, "deathtouch": 0.15}
EITHER = {"infect": 0.07, "wither": 0.1, "lifelink": 0.1}


def _creature(table, seat, odds, *abilities, **state):
    words = [keyword(word) for word, chance in (odds | EITHER).items() if table.chance(chance)]
    rare = {cards.INDESTRUCTIBLE: 0.08, table.choice(cards.LORDS): 0.2, changers.protection(table): 0.08}
    own = [*words, *(one for one, chance in rare.items() if table.chance(chance)), *abilities]
    type_line = table.choice(["Creature — Dragon", "Creature — Dragon", "Creature — Ogre"])
    face = table.face(type_line, *own, cost=table.choice(["{R}", "{G}", "{1}{R}", "{2}"]))
    card = Card(replace(face, power=table.choice([0, 1, 2, 2, 3, 3, 4]), toughness=table.randint(1, 4)))
    counters = {"shield": table.randint(1, 2)} if table.chance(0.1) else {}
    it = table.put(card, seat, counters=counters, regeneration=int(table.chance(0.12)), **state)
    if table.chance(0.2):
        it.damage = table.randrange(card.front.toughness)
    return it


def _targets(table):
    """What may be attacked, each with the player who defends it."""
    targets = {seat: seat for seat in table.seats[1:3]}
    seat = table.choice(list(targets))
    if table.chance(0.25):
        card = table.card("Planeswalker — Vor", cost="{2}")
        targets[table.put(card, seat, counters={"loyalty": table.randint(1, 4)}).id] = seat
    if table.chance(0.25):
        card = table.card("Battle — Siege", cost="{2}")
        targets[table.put(card, "you", counters={"defense": table.randint(1, 4)}, protector=seat).id] = seat
    return targets


def _block(table, attackers, targets):
    for _ in range(table.choice([0, 1, 1, 2, 2, 3])):
        first = table.choice(attackers)
        seat = targets[first.attacking]
        others = [one for one in attackers if one is not first and targets[one.attacking] == seat]
        second = others[:1] if table.chance(0.4) else []
        blocking = tuple(one.id for one in [first, *second])
        it = _creature(table, seat, BLOCKING, *[cards.BLOCKS_TWO] * len(second), blocking=blocking)
        if any(_is_protected(find(table.game, label), it) for label in blocking):
            it.blocking = ()  # CR 702.16f


def _is_protected(attacker, blocker):
    texts = [one.text for one in attacker.card.front.abilities]
    return any(
        f"Protection from {word}" in texts
        for word, color in (("red", "R"), ("green", "G"))
        if color in blocker.card.front.colors
    )


def _surroundings(table, targets):
    seat = table.choice(list(targets.values()))
    for ability, holder, odds in [
        (changers.increase(table), "you", 0.15),
        (changers.prevention(table), seat, 0.2),
        (changers.unpreventable(table), "you", 0.07),
        (SCALES, "you", 0.1),
        (cards.REPEATS, "you", 0.1),
    ]:
        if table.chance(odds):
            table.put(table.card("Enchantment", ability, cost="{2}"), holder)
    if table.chance(0.3):
        fighting = [one.id for one in table.game.permanents if one.attacking or one.blocking]
        shielded = seat if table.chance(0.6) else table.choice(fighting)
        table.put_effect(table.card("Instant", changers.shield(table)), seat, shielded=shielded)
    for name, player in table.game.players.items():
        if name != "you" and table.chance(0.25):
            player.life = table.randint(1, 5)


def _combat(table, leading):
    """The first attacker has the `leading` abilities."""
    targets, attackers = _targets(table), []
    for index in range(table.choice([1, 2, 2, 3])):
        own = [table.choice(cards.TRIGGERS)] * table.chance(0.3) if index else leading
        own = own + [cards.SLIPS_BY] * table.chance(0.1)
        attackers.append(_creature(table, "you", ATTACKING, *own, attacking=table.choice(list(targets))))
    _block(table, attackers, targets)
    _surroundings(table, targets)
    return attackers[0]


def combat_board(seed):
    """The game, and an attacker with a combat-damage trigger."""
    table = Table(seed)
    trigger = cards.RETURNS if table.chance(0.3) else table.choice(cards.TRIGGERS)
    return table.game, _combat(table, [trigger])


def sweep_after_board(seed):
    """The game, an attacker that destroys what the players it hits control, and its X."""
    table = Table(seed)
    source = _combat(table, [cards.SWEEP])
    x = table.choice([1, 2, 2])
    for seat in table.seats[1:]:
        table.put(table.card("Artifact", cost=f"{{{x}}}"), seat)
        if table.chance(0.3):
            _creature(table, seat, {})
    source.damaged = [table.choice(table.seats[1:])] * table.chance(0.15)
    return table.game, source, x
