"""Replacement effects on mana as it is produced (CR 106.12b)."""

from collections.abc import Iterator
from functools import partial

from hellkite_encodings.abilities import mana as m
from hellkite_encodings.logic.guarded import Guarded, gather, overlap
from hellkite_encodings.logic.terms import Bool, conj, le, minimum, mul, neg, some, total
from hellkite_encodings.rules.layers.in_force import InForce, everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.mana.adding import palette
from hellkite_encodings.rules.mana.pools import EMPTY, Pool, includes, plus, pool_of, spelled
from hellkite_encodings.rules.replacement.orders import Replacement
from hellkite_encodings.rules.state.objects import GameObject, Players

# A change, the guard under which it is on offer, and the types that it may pick from.
_Offer = tuple[m.ManaChange, Bool, tuple[tuple[str, Bool], ...]]


def _applies(at_least: int, needs: str, pool: Pool) -> Bool:
    """CR 106.12b: only while mana, of the type and amount named, is being produced."""
    return conj(le(at_least, total(pool)), includes(pool, needs))


def _changed(change: m.ManaChange, types: Guarded[str], pool: Pool) -> Iterator[tuple[Pool, Bool]]:
    if isinstance(change, m.Multiply):
        yield tuple(mul(change.factor, amount) for amount in pool), True
        return
    amounts = dict(zip(m.MANA_TYPES, pool, strict=True))
    kept, size = EMPTY, total([1])
    if isinstance(change, m.Recolor):
        size = total(amounts.pop(letter) for letter in change.only)
        kept = pool_of(amounts)
    yield from ((plus(kept, spelled(letter, size)), has) for letter, has in types.items())
    yield kept, neg(some(types.values()))  # CR 106.5


def _results(offers: tuple[_Offer, ...], cap: int | None, pool: Pool) -> Guarded[Pool]:
    return gather(
        (after if cap is None else tuple(minimum(n, cap) for n in after), conj(offered, guard))
        for change, offered, types in offers
        for after, guard in _changed(change, dict(types), pool)
    )


def _offers(found: InForce[m.ManaReplacement], source: GameObject) -> Iterator[_Offer]:
    for permanents, change in found.ability.changes:
        if (fits := found.scope.fits(permanents, source)) is not False:
            among = (
                change.to
                if isinstance(change, m.Recolor)
                else change.of
                if isinstance(change, m.OneMana)
                else None
            )
            yield change, fits, tuple(palette(found.scope, among).items()) if among else ()


def mana_replacements(
    view: LayeredState, source: GameObject, player: Players, tapped: bool, cap: int | None = None
) -> list[Replacement[Pool]]:
    """The effects that bear on mana that a player gets from a source, by tapping it for mana or otherwise.

    With a `cap`, more of a type than that counts as that many.
    """
    effects = []
    for found in everywhere(view, m.ManaReplacement):
        ability, scope = found.ability, found.scope
        if ability.tapped and not tapped:
            continue
        covers = conj(overlap(scope.players(ability.by), player), scope.fits(ability.what, source))
        if covers is False:
            continue
        offers = tuple(_offers(found, source))
        covers = conj(covers, some(offered for _, offered, _ in offers))
        applies, results = partial(_applies, ability.at_least, ability.needs), partial(_results, offers, cap)
        rule, behavior = "106.12b" if ability.tapped else "614.1a", (ability.at_least, ability.needs, offers)
        effects.append(Replacement.of(found, rule, covers, applies, results, behavior))
    return effects


def telling_amount(view: LayeredState) -> int:
    """An amount of mana beyond which no replacement effect gives other types than it does for that amount."""
    abilities = [found.ability for found in everywhere(view, m.ManaReplacement)]
    mixes = len(m.MANA_TYPES) if any(ability.needs != m.MANA_TYPES for ability in abilities) else 1
    return max([mixes, *(ability.at_least for ability in abilities)])
