"""CR 510.1: every legal way to assign the combat damage of one step."""

from itertools import product

from reference.characteristics import abilities_of
from reference.damage import Hit, divisions
from reference.fighters import AsThoughUnblocked, find, has, power, toughness


def blockers(game, attacker):
    return [one for one in game.battlefield if attacker.id in one.blocking]


def _divided(game, creature, among):
    ways = divisions(max(power(game, creature), 0), len(among))  # CR 510.1a
    hits = [[Hit(creature, to, n, True) for to, n in zip(among, way, strict=True) if n] for way in ways]
    return hits or [[]]


def _options(game, creature, blocked):
    """Each (hits, the creatures that must be assigned lethal damage for those hits to be legal)."""
    if not creature.attacking:  # CR 510.1d
        attackers = [one for one in game.battlefield if one.attacking and one.id in creature.blocking]
        return [(hits, []) for hits in _divided(game, creature, attackers)]
    attacked = [one for one in [find(game, creature.attacking)] if one]  # CR 506.4c, 800.4e
    unblocked = [(hits, []) for hits in _divided(game, creature, attacked)]  # CR 510.1b
    if creature.id not in blocked:
        return unblocked
    wall = blockers(game, creature)
    among = wall + attacked if has(game, creature, "trample") else wall  # CR 510.1c, 702.19b, 702.19d
    options = [
        (hits, wall if any(hit.to not in wall for hit in hits) else [])
        for hits in _divided(game, creature, among)
    ]
    return options + unblocked if abilities_of(game, creature, AsThoughUnblocked) else options


def _is_lethal(game, blocker, hits):
    """CR 702.19b, 702.2c"""
    own = [hit for hit in hits if hit.to is blocker]
    if any(has(game, hit.source, "deathtouch") for hit in own):
        return True
    return blocker.damage + sum(hit.amount for hit in own) >= toughness(game, blocker)


def assignments(game, strikers, blocked):
    """CR 510.1e: the whole assignment is judged, not each creature's."""
    for choice in product(*(_options(game, one, blocked) for one in strikers)):
        hits = [hit for own, _ in choice for hit in own]
        if all(_is_lethal(game, blocker, hits) for _, wall in choice for blocker in wall):
            yield hits
