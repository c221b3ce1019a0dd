"""Invented abilities that bear on combat."""

from reference import events
from reference.characteristics import mana_value
from reference.combat import OnCombatDamage, RepeatsHitTriggers, add_counters
from reference.destruction import Destroys, Indestructible
from reference.fighters import AsThoughUnblocked, Lord, find, is_a
from reference.model import Ability

INDESTRUCTIBLE = Indestructible("Indestructible")
BLOCKS_TWO = Ability("This creature can block an additional creature each combat.")
SLIPS_BY = AsThoughUnblocked(
    "You may have this creature assign its combat damage as though it weren't blocked."
)
LORDS = [
    Lord("Other creatures you control get +1/+1.", bonus=1),
    Lord("Other creatures you control get +1/+1.", bonus=1),
    *(
        Lord(f"Other creatures you control have {word}.", word=word)
        for word in ("first strike", "double strike", "trample", "deathtouch", "indestructible")
    ),
]
REPEATS = RepeatsHitTriggers(
    "If a creature you control dealing combat damage to a player causes a triggered ability "
    "of a permanent you control to trigger, that ability triggers an additional time."
)
SWEEP = Destroys(
    "{X}: Destroy each nonland permanent with mana value X whose controller was dealt combat damage "
    "by this creature this turn. Activate only once each turn.",
    lambda game, source, it, x: (
        not is_a(it, "Land") and mana_value(game, it) == x and it.controller in source.damaged
    ),
)


def _by_yours(holder, hits, word="Creature"):
    return [hit for hit in hits if hit.source.controller == holder.controller and is_a(hit.source, word)]


def _by_recipient(hits):
    """CR 603.2c"""
    return [[hit for hit in hits if hit.label == label] for label in {hit.label for hit in hits}]


def it_hits_a_player(holder, hits):
    return [[hit] for hit in hits if hit.source is holder and hit.to_player]


def it_hits(holder, hits):
    own = [hit for hit in hits if hit.source is holder]
    return [own] if own else []


def it_hits_a_creature(holder, hits):
    return [[hit] for hit in hits if hit.source is holder and not hit.to_player and is_a(hit.to, "Creature")]


def each_hits_a_player(holder, hits):
    return [[hit] for hit in _by_yours(holder, hits) if hit.to_player]


def some_hit_a_player(holder, hits):
    return _by_recipient([hit for hit in _by_yours(holder, hits) if hit.to_player])


def dragons_hit(holder, hits):
    dragons = _by_yours(holder, hits, "Dragon")
    return _by_recipient([hit for hit in dragons if hit.to_player or is_a(hit.to, "Battle")])


def may_return_one(play, holder, hits):
    ends = [play]
    for hit in hits:
        after = play.copy()
        after.game = after.game.without(find(after.game, hit.source.id))
        ends.append(after)
    return ends


def grows(which, how_many=lambda _: 1):
    def resolve(play, holder, hits):
        plays = [play]
        for label in which(play.game, hits):
            plays = [end for now in plays for end in _grown(now, label, how_many(hits), holder.controller)]
        return plays

    return resolve


def _grown(play, label, amount, player):
    if not (it := find(play.game, label)):
        yield play
        return
    for put in events.counters(play.game, it, "+1/+1", amount, player):
        after = play.copy()
        add_counters(find(after.game, label), "+1/+1", put)
        yield after


def the_source(game, hits):
    return [hits[0].source.id]


def the_attackers(game, hits):
    return [one.id for one in game.battlefield if one.attacking]


IT = "Whenever this creature deals combat damage"
EACH = "Whenever a creature you control deals combat damage to a player"
RETURNS = OnCombatDamage(
    "Whenever one or more Dragons you control deal combat damage to a player or battle, draw a card. "
    "You may return one of those Dragons to its owner's hand.",
    dragons_hit,
    may_return_one,
)
TRIGGERS = [
    RETURNS,
    OnCombatDamage(f"{IT} to a player, draw a card.", it_hits_a_player),
    OnCombatDamage(f"{IT}, draw a card.", it_hits),
    OnCombatDamage(f"{IT} to a creature, draw a card.", it_hits_a_creature),
    OnCombatDamage(f"{EACH}, draw a card.", each_hits_a_player),
    OnCombatDamage(
        "Whenever one or more creatures you control deal combat damage to a player, draw a card.",
        some_hit_a_player,
    ),
    OnCombatDamage(f"{IT} to a player, put a +1/+1 counter on it.", it_hits_a_player, grows(the_source)),
    OnCombatDamage(
        f"{EACH}, put that many +1/+1 counters on it.",
        each_hits_a_player,
        grows(the_source, lambda hits: hits[0].amount),
    ),
    OnCombatDamage(
        f"{IT} to a player, put a +1/+1 counter on each attacking creature you control.",
        it_hits_a_player,
        grows(the_attackers),
    ),
]
