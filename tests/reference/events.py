"""Counters, tokens, life and entering. Tokens and counters are frozen sets of (name, how many)."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from reference.characteristics import abilities_of, in_force
from reference.model import Ability
from reference.replacement import every_order


@dataclass(frozen=True)
class ChangesCounters(Ability):
    covers: Callable  # (holder, permanent, kind, the player who puts them) -> bool
    change: Callable


@dataclass(frozen=True)
class ForbidsCounters(Ability):
    covers: Callable  # (holder, permanent, kind) -> bool


@dataclass(frozen=True)
class ChangesTokens(Ability):
    covers: Callable  # (holder, player) -> bool
    change: Callable  # Counter -> Counter, or None where it does not apply


@dataclass(frozen=True)
class ChangesLife(Ability):
    covers: Callable  # (holder, player) -> bool
    change: Callable


@dataclass(frozen=True)
class EntersWith(Ability):
    covers: Callable  # (holder, the permanent that enters) -> bool
    kind: str
    amount: Callable  # x -> how many


@dataclass(frozen=True)
class WhenEnters(Ability):
    tokens: Callable = lambda _: {}  # x -> {name: how many}, all in one event
    counters: Callable = lambda _: {}  # x -> {kind: how many}


@dataclass(frozen=True)
class RepeatsEntering(Ability):
    covers: Callable  # (holder, the permanent that enters) -> bool


@dataclass(frozen=True)
class SilencesEntering(Ability):
    covers: Callable  # (holder, the permanent that enters) -> bool


def bag(*parts):
    return frozenset(sum((Counter(dict(part)) for part in parts), Counter()).items())


def _if_any(change, amount):
    """CR 614.7, 119.10: an amount of nothing is no event."""
    return [change(amount)] if amount else []


def _changed_counters(holder, effect, permanent, player, put):
    kinds = [kind for kind, _ in put if effect.covers(holder, permanent, kind, player)]
    return [bag({kind: effect.change(n) if kind in kinds else n for kind, n in put})] if kinds else []


def _placed(game, permanent, wanted, player):
    """Counters of several kinds are one event, to which each effect applies once (CR 614.5, 614.17c)."""
    bans = in_force(game, ForbidsCounters)
    allowed = {
        kind: n for kind, n in wanted.items() if not any(ban.covers(it, permanent, kind) for it, ban in bans)
    }
    found = in_force(game, ChangesCounters)
    return every_order(bag(allowed), [partial(_changed_counters, *one, permanent, player) for one in found])


def counters(game, permanent, kind, amount, player):
    return {dict(put).get(kind, 0) for put in _placed(game, permanent, {kind: amount}, player)}


def life(game, player, amount):
    found = [one for holder, one in in_force(game, ChangesLife) if one.covers(holder, player)]
    return every_order(amount, [partial(_if_any, one.change) for one in found])


def _changed_tokens(change, made):
    after = change(Counter(dict(made))) if made else None
    return [] if after is None else [bag(after)]


def tokens(game, player, made):
    found = [one for holder, one in in_force(game, ChangesTokens) if one.covers(holder, player)]
    return every_order(bag(made), [partial(_changed_tokens, one.change) for one in found])


def enters(game, permanent, x):
    """Every (counters, tokens). Its own general effects miss its entering (CR 614.12), not its triggers."""
    after = replace(game, permanents=[*game.permanents, permanent])
    wanted = Counter(permanent.counters)  # CR 306.5b
    for holder, one in in_force(after, EntersWith):
        if one.covers(holder, permanent):
            wanted[one.kind] += one.amount(x)  # CR 107.3m
    ends = {(placed, bag()) for placed in _placed(game, permanent, wanted, permanent.controller)}  # CR 122.6a
    if any(one.covers(holder, permanent) for holder, one in in_force(after, SilencesEntering)):
        return ends
    times = 1 + sum(one.covers(it, permanent) for it, one in in_force(after, RepeatsEntering))  # CR 603.2d
    for trigger in abilities_of(after, permanent, WhenEnters) * times:
        placed = _placed(after, permanent, trigger.counters(x), permanent.controller)
        made = tokens(after, permanent.controller, trigger.tokens(x))
        ends = {(bag(on, more), bag(beside, new)) for on, beside in ends for more in placed for new in made}
    return ends
