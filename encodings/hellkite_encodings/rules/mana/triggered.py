"""Triggered mana abilities (CR 106.12a, 605.1b)."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.filters import CHOSEN
from hellkite_encodings.abilities.mana import MANA_TYPES, SpendOnly
from hellkite_encodings.abilities.unread import Unread, touches
from hellkite_encodings.logic.guarded import Guarded, gather, known, overlap
from hellkite_encodings.logic.terms import Bool, conj, every, neg
from hellkite_encodings.rules.evaluate.choices import chosen
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.layers.in_force import InForce, everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.mana.adding import Adding
from hellkite_encodings.rules.mana.could_produce import Mirrors
from hellkite_encodings.rules.mana.pools import EMPTY, Pool, together
from hellkite_encodings.rules.mana.replacing import mana_replacements
from hellkite_encodings.rules.replacement.orders import Orders
from hellkite_encodings.rules.state.ability_kinds import is_mana_trigger
from hellkite_encodings.rules.state.objects import GameObject


@dataclass(frozen=True, eq=False)
class Bonus:
    """What one triggered mana ability adds."""

    source: GameObject
    ability: k.Triggered
    triggers: Bool
    pools: Guarded[Pool]  # Nothing, when it does not trigger.
    limits: list[tuple[SpendOnly, Scope[LayeredState]]]
    slot: tuple[GameObject, int] | None


def bonuses(
    maker: Scope[LayeredState], mirrors: Mirrors, produced: Guarded[str], tapped: bool
) -> Iterator[Bonus]:
    """CR 605.1b: a triggered mana ability has no target, and could add mana.

    The source of `maker` has produced mana of those types, and was `tapped` for it or not.
    """
    view, thing = maker.view, maker.source
    if not produced:
        return
    view.notes.read("mana-trigger", thing)
    for found in everywhere(view, k.Triggered, Unread):
        if touches(found.ability.trigger, "mana-trigger") and is_mana_trigger(found.ability):
            view.notes.doubt(found.held, found.guard)
    for found, scope, fires in set_off(maker, produced, tapped):
        if is_mana_trigger(ability := found.ability):
            view.notes.read("triggers", found.source)
            made = Adding(mirrors.palette, produced).resolve(scope, ability.effects, found.held, maker.you)
            effects = mana_replacements(view, found.source, scope.you, tapped=False)
            outcomes = Orders(made, effects, f"mana of {found.source.label}").outcomes.items()
            pools = gather([*((p, conj(fires, guard)) for p, guard in outcomes), (EMPTY, neg(fires))])
            _doubt_chains(view, found.source, fires)
            limits = [(step, scope) for step in ability.effects if isinstance(step, SpendOnly)]
            yield Bonus(found.source, ability, fires, pools, limits, found.slot)


def set_off(
    maker: Scope[LayeredState], produced: Guarded[str], tapped: bool
) -> Iterator[tuple[InForce[k.Triggered], Scope[LayeredState], Bool]]:
    """Each ability that this mana may trigger, with what its words then mean, and whether it does."""
    for found in everywhere(maker.view, k.Triggered, k.TappedForMana) if produced else ():
        scope = replace(found.scope, that=maker.source, that_player=maker.you)
        if (fires := _fires(found, scope, maker.source, produced, tapped)) is not False:
            yield found, scope, fires


def all_added(own: Guarded[Pool], extras: Sequence[Bonus]) -> Guarded[Pool]:
    """With each trigger's mana. Those of different candidates for one hole never meet, and add as one."""
    groups: dict[Hashable, list[Guarded[Pool]]] = {}
    rank: Counter[Hashable] = Counter()
    for bonus in extras:
        rank[bonus.slot] += 1
        groups.setdefault((bonus.slot[0], rank[bonus.slot]) if bonus.slot else bonus, []).append(bonus.pools)
    for group in groups.values():
        mana = ((pool, guard) for pools in group for pool, guard in pools.items() if pool != EMPTY)
        own = together(own, gather([*mana, (EMPTY, every(pools.get(EMPTY, False) for pools in group))]))
    return own


def _doubt_chains(view: LayeredState, source: GameObject, fires: Bool) -> None:
    """CR 605.1b: mana from a triggered ability may trigger another, perhaps without end."""
    for found in everywhere(view, k.Triggered, k.TappedForMana):
        trigger = found.ability.trigger
        if isinstance(trigger, k.TappedForMana) and trigger.any_ability:
            view.notes.doubt(found.held, conj(fires, found.guard, found.scope.fits(trigger.what, source)))


def _fires(
    found: InForce[k.Triggered],
    scope: Scope[LayeredState],
    thing: GameObject,
    produced: Guarded[str],
    tapped: bool,
) -> Bool:
    """CR 106.12a: it triggers only if the ability produces mana, of the type named if there is one."""
    trigger = found.ability.trigger
    if not isinstance(trigger, k.TappedForMana) or not (tapped or trigger.any_ability):
        return False
    covers = conj(overlap(scope.players(trigger.by), scope.that_player), scope.fits(trigger.what, thing))
    if covers is False:
        return False
    wanted = chosen(scope, "color") if trigger.mana == CHOSEN else known(trigger.mana or MANA_TYPES)
    return conj(covers, found.guard, overlap(produced, wanted), scope.holds(found.ability.condition))
