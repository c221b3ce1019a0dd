"""The costs that a player may choose between for a spell or an ability (CR 601.2b)."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import product

from hellkite_encodings.abilities.base import Cost
from hellkite_encodings.abilities.filters import This
from hellkite_encodings.abilities.kinds import ManaCost
from hellkite_encodings.abilities.prices import AlsoCosts, OtherCost
from hellkite_encodings.logic.terms import Bool, conj
from hellkite_encodings.rules.layers.in_force import abilities_of, everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.payment.mana_sources import Means, mana_symbols, ways_to_pay
from hellkite_encodings.rules.payment.price import Purpose

_Offer = tuple[tuple[Cost, ...], Bool, str]


def _offers(view: LayeredState, seat: int, purpose: Purpose) -> Iterator[_Offer]:
    """CR 118.9: its own cost, and each alternative. CR 118.6: a spell with no mana cost has only those."""
    source, ability = purpose.source, purpose.ability
    if ability or purpose.symbols:
        yield ability.costs if ability else (ManaCost(purpose.symbols),), True, ""
    kind = "spells" if purpose.is_spell else ability and ability.keyword == "equip" and "equip abilities"
    for found in (each for each in everywhere(view, OtherCost) if each.ability.of == kind):
        yours = found.scope.players(found.ability.who).get(seat, False)
        yield (
            found.ability.costs,
            conj(yours, found.scope.fits(found.ability.what, source), found.guard),
            found.source.name,
        )
    for found in abilities_of(view, source, OtherCost) if purpose.is_spell else ():
        if found.ability.what == This():
            yield found.ability.costs, found.works, source.name


def whole_costs(view: LayeredState, seat: int, purpose: Purpose, tax: int = 0) -> Iterator[_Offer]:
    """CR 118.8, 903.8: each offer, with each choice of additional costs, and the commander tax."""
    extras = abilities_of(view, purpose.source, AlsoCosts) if purpose.is_spell else ()
    options = [found.ability.options for found in extras]
    for costs, offered, name in _offers(view, seat, purpose):
        for more in product(*options) if offered is not False else ():
            whole = (*costs, *(cost for each in more for cost in each))
            yield (*whole, *[ManaCost(f"{{{tax}}}")] * bool(tax)), offered, name


def ways_to_afford(
    start: LayeredState, view: LayeredState, seat: int, purpose: Purpose, key: Hashable, tax: int = 0
) -> Iterator[Means]:
    """Offers are judged at the `start`. `view` says which objects there may be to pay with."""
    for whole, offered, name in whole_costs(start, seat, purpose, tax):
        each_way = ways_to_pay(view, replace(purpose, symbols=mana_symbols(whole)), key, whole)
        yield from (replace(means, offered=offered, offered_by=name) for means in each_way)
