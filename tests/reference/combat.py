"""Plays a combat out in every way, from just before its first combat damage step."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import product

from reference.assignment import assignments
from reference.characteristics import abilities_of, in_force
from reference.damage import SHIELD_COUNTER, dealt
from reference.destruction import Indestructible, Regenerates, worlds
from reference.fighters import find, has, is_a, power, toughness
from reference.model import Ability, Card, Game


@dataclass(frozen=True)
class OnCombatDamage(Ability):
    causes: Callable  # (holder, hits) -> for each time that it triggers, the hits behind it
    resolve: Callable = lambda play, *_: [play]  # (play, holder, hits) -> each play that may follow


class RepeatsHitTriggers(Ability):
    """Its controller's abilities trigger once more when their creature's damage to a player is the cause."""


@dataclass
class Play:
    """One way that the combat has gone so far."""

    game: Game
    taken: Counter = field(default_factory=Counter)  # Damage, by player or id.
    triggered: Counter = field(default_factory=Counter)  # By id.
    damaged: frozenset = frozenset()  # Each (id of a creature, player that it has hit).

    @property
    def is_over(self):
        """CR 104.2a"""
        return len(self.game.players) < 2

    def copy(self):
        game = self.game
        copied = replace(
            game,
            players={name: replace(player) for name, player in game.players.items()},
            permanents=[replace(one, counters=dict(one.counters)) for one in game.permanents],
            effects=[replace(one) for one in game.effects],
        )
        return Play(copied, self.taken.copy(), self.triggered.copy(), self.damaged)

    def key(self):
        permanents = [
            (it.id, it.damage, it.regeneration, it.attacking, it.blocking, it.counters)
            for it in self.game.permanents
        ]
        spent = [one.spent for one in self.game.effects]
        tallies = [sorted(each) for each in (self.taken.items(), self.triggered.items(), self.damaged)]
        return repr((permanents, spent, self.game.players, tallies))


def distinct(plays):
    return list({play.key(): play for play in plays}.values())


def add_counters(permanent, kind, amount):
    permanent.counters[kind] = max(permanent.counters.get(kind, 0) + amount, 0)


def _suffer(before, play, hit):
    """CR 120.3"""
    game, infect = play.game, has(before, hit.source, "infect")
    to, source = find(game, hit.label), find(game, hit.source.id)
    play.taken[hit.label] += hit.amount
    if has(before, hit.source, "lifelink"):
        game.players[source.controller].life += hit.amount
    if hit.to_player:
        play.damaged |= {(source.id, to)}
        if infect:
            game.players[to].poison += hit.amount
        else:
            game.players[to].life -= hit.amount
    elif not is_a(to, "Creature"):
        add_counters(to, "loyalty" if is_a(to, "Planeswalker") else "defense", -hit.amount)
    elif infect or has(before, hit.source, "wither"):
        add_counters(to, "-1/-1", hit.amount)
    else:
        to.damage += hit.amount


def _deal(play, assigned):
    """CR 510.2: each (play, the hits really dealt)."""
    groups = defaultdict(list)
    for hit in assigned:
        groups[hit.label].append(hit)
    for choice in product(*(dealt(play.game, group) for group in groups.values())):
        after, hits = play.copy(), []
        for (label, group), (amounts, spent) in zip(groups.items(), choice, strict=True):
            hits += [replace(hit, amount=n) for hit, n in zip(group, amounts, strict=True) if n]
            for shield, used in spent:
                if shield == SHIELD_COUNTER:
                    add_counters(find(after.game, label), "shield", -used)
                else:
                    after.game.effects[play.game.effects.index(shield)].spent += used
        for hit in hits:
            _suffer(play.game, after, hit)
        yield after, hits


def _is_spent(game, it):
    """CR 704.5f, 704.5i, 704.5v"""
    if is_a(it, "Creature"):
        return toughness(game, it) <= 0
    kinds = {"Planeswalker": "loyalty", "Battle": "defense"}
    return any(is_a(it, word) and not it.counters.get(kind) for word, kind in kinds.items())


def _is_destroyed(game, it, touched):
    """CR 704.5g, 704.5h, 702.12b. A shield counter does not stop this, as no effect destroys it."""
    lethal = is_a(it, "Creature") and (it.damage >= toughness(game, it) or it.id in touched)
    return lethal and not has(game, it, "indestructible")


def check_state(play, touched=()):
    """CR 704.3, in place: all at once, and again until nothing happens."""
    game = play.game
    while not play.is_over:
        gone = [one for one in game.battlefield if _is_spent(game, one)]
        destroyed = [one for one in game.battlefield if one not in gone and _is_destroyed(game, one, touched)]
        lost = [name for name, player in game.players.items() if player.life <= 0 or player.poison >= 10]
        if not (gone or destroyed or lost):
            break
        for one in destroyed:
            if abilities_of(game, one, Regenerates) or one.regeneration:  # CR 701.19
                one.regeneration = max(one.regeneration - 1, 0)
                one.damage, one.tapped, one.attacking, one.blocking = 0, True, None, ()
            else:
                gone.append(one)
        game.players = {name: player for name, player in game.players.items() if name not in lost}
        game.permanents = [it for it in game.permanents if it not in gone and it.controller not in lost]
        touched = ()
    return play


def _triggers(game, hits):
    """CR 603.2, 603.2d, 120.4b: judged before anything dies of the damage."""
    found = []
    for holder, ability in in_force(game, OnCombatDamage):
        repeats = sum(it.controller == holder.controller for it, _ in in_force(game, RepeatsHitTriggers))
        for cause in ability.causes(holder, hits):
            repeated = any(hit.to_player and hit.source.controller == holder.controller for hit in cause)
            found += [(holder, ability, cause)] * (1 + repeats * repeated)
    return found


def _resolve(play, waiting):
    """Every order of the stack. No invented trigger touches another player's things, so APNAP is moot."""
    fronts = [(play, tuple(range(len(waiting))))]
    for _ in waiting:
        following = {}
        for now, left in fronts:
            for index in left:
                holder, ability, cause = waiting[index]
                happens = not now.is_over and holder.controller in now.game.players  # CR 800.4a
                rest = tuple(other for other in left if other != index)
                for after in ability.resolve(now, holder, cause) if happens else [now]:
                    following[check_state(after).key(), rest] = (after, rest)
        fronts = list(following.values())
    return [end for end, _ in fronts]


def _step(play, strikes, blocked):
    game = play.game
    if play.is_over:
        return [play]
    strikers = [one for one in game.battlefield if (one.attacking or one.blocking) and strikes(game, one)]
    ends = []
    for assigned in assignments(game, [one for one in strikers if power(game, one) > 0], blocked):
        for after, hits in _deal(play, assigned):
            waiting = _triggers(game, hits)
            after.triggered.update(holder.id for holder, _, _ in waiting)
            check_state(after, {hit.label for hit in hits if has(game, hit.source, "deathtouch")})
            ends += _resolve(after, [one for one in waiting if one[1].resolve is not OnCombatDamage.resolve])
    return distinct(ends)


def playouts(game):
    """CR 510.4, 509.1h"""
    blocked = {label for one in game.battlefield for label in one.blocking}
    early = {
        it.id for it in game.battlefield if has(game, it, "first strike") or has(game, it, "double strike")
    }

    def strikes_late(now, it):
        return it.id not in early or has(now, it, "double strike")

    between = _step(Play(game), lambda _, it: it.id in early, blocked)
    return distinct(end for play in between for end in _step(play, strikes_late, blocked))


def _as_it_stands(game):
    """With granted indestructible written on the cards, where `destruction` looks for it."""

    def shown(it):
        front = it.card.front
        granted = (Indestructible(""),) * has(game, it, "indestructible")
        return replace(it, card=Card(replace(front, abilities=front.abilities + granted)))

    return replace(game, permanents=[shown(one) for one in game.permanents])


def fates_after(plays, source, ability, x):
    """What died in combat has no fate. A source that has left resolves by last known information."""
    found = defaultdict(set)
    for play in plays:
        ends = {frozenset()}
        if not play.is_over and source.controller in play.game.players:
            hit = [player for label, player in play.damaged if label == source.id]
            last_known = replace(source, damaged=source.damaged + hit)
            ends = worlds(_as_it_stands(play.game), last_known, ability, x)
        for world, one in product(ends, play.game.battlefield):
            found[one.id].add(dict(world).get(one.id, "survives"))
    return {label: zones for label, zones in found.items() if zones != {"survives"}}
