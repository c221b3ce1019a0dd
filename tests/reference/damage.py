"""Damage dealt at one time to one player or permanent, under replacement and prevention effects."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import product

from reference.characteristics import in_force
from reference.model import Ability, Permanent

SHIELD_COUNTER = "shield counter"


@dataclass(frozen=True)
class Hit:
    source: Permanent  # For a spell, one that is not on the battlefield.
    to: Permanent | str
    amount: int
    combat: bool

    @property
    def to_player(self):
        return isinstance(self.to, str)

    @property
    def label(self):
        return self.to if self.to_player else self.to.id

    @property
    def side(self):
        """The player hit, or the controller of the permanent hit."""
        return self.to if self.to_player else self.to.controller


@dataclass(frozen=True)
class ChangesDamage(Ability):
    covers: Callable  # (holder, hit) -> bool
    change: Callable  # amount -> amount, or None where it does not apply to that amount
    prevents: bool = False  # CR 615.1a


@dataclass(frozen=True)
class Unpreventable(Ability):
    covers: Callable  # (holder, hit) -> bool


@dataclass(frozen=True)
class Shield(Ability):
    """CR 615.7"""

    size: int


def divisions(total, places):
    """Every way to divide a whole number."""
    return [parts for parts in product(range(total + 1), repeat=places) if sum(parts) == total]


def _shields(game, hit):
    """What is left of each shield around the recipient. Any number of shield counters are one effect."""
    left = {it: one.size - it.spent for it, one in in_force(game, Shield) if it.shielded == hit.label}
    if not hit.to_player and hit.to.counters.get("shield"):
        left[SHIELD_COUNTER] = 1
    return {shield: size for shield, size in left.items() if size}


def _through_shield(shield, size, amounts, sure):
    """Each (amounts, how much of the shield is used). `sure` tells which hits cannot be prevented."""
    open_to = [0 if is_sure else amount for amount, is_sure in zip(amounts, sure, strict=True)]
    if shield == SHIELD_COUNTER:  # CR 122.1c, 615.12
        ways = [(open_to, 1)]
    else:
        used = min(size, sum(open_to))
        ways = [(parts, used) for parts in divisions(used, len(amounts))]
    return [
        (tuple(amount - part for amount, part in zip(amounts, parts, strict=True)), used)
        for parts, used in ways
        if all(part <= most for part, most in zip(parts, open_to, strict=True))
    ]


def dealt(game, hits):
    """CR 616.1: every (amount of each hit, {(shield, how much of it is used)}) that may come of the hits."""
    sure = [any(one.covers(holder, hit) for holder, one in in_force(game, Unpreventable)) for hit in hits]
    effects = [
        (at, one)
        for at, hit in enumerate(hits)
        for holder, one in in_force(game, ChangesDamage)
        if one.covers(holder, hit)
    ]
    shields = _shields(game, hits[0])

    @cache
    def go_on(amounts, unused, unused_shields):
        ends = set()
        for index in unused:
            at, effect = effects[index]
            changed = effect.change(amounts[at]) if amounts[at] else None  # CR 614.7a
            if changed is not None:
                amount = amounts[at] if effect.prevents and sure[at] else max(changed, 0)  # CR 615.12
                ends |= go_on((*amounts[:at], amount, *amounts[at + 1 :]), unused - {index}, unused_shields)
        for shield in unused_shields if any(amounts) else ():
            for after, used in _through_shield(shield, shields[shield], amounts, sure):
                rest = go_on(after, unused, unused_shields - {shield})
                ends |= {(end, spent | {(shield, used)}) for end, spent in rest}
        return ends or {(amounts, frozenset())}

    return go_on(tuple(hit.amount for hit in hits), frozenset(range(len(effects))), frozenset(shields))


def amounts(game, hit):
    return {amount for (amount,), _ in dealt(game, [hit])}
