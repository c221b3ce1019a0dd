"""Which mana may pay which cost (CR 106.6, 107.4h, 609.4b)."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from hellkite_encodings.abilities.casting import paid_key
from hellkite_encodings.abilities.filters import OwnedBy, all_of
from hellkite_encodings.abilities.mana import COLORS, ManaTerm, Manner, SpendAs, SpendOnly
from hellkite_encodings.abilities.prices import OnlyManaFrom
from hellkite_encodings.abilities.triggers import CastFrom
from hellkite_encodings.logic.guarded import overlap
from hellkite_encodings.logic.terms import Bool, conj, count, disj, eq, every, implies, neg, some
from hellkite_encodings.rules.evaluate.past import SOURCES
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.layers.in_force import InForce, abilities_of, everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.payment.price import GENERIC, ON_X, SNOW, Purpose
from hellkite_encodings.rules.state.objects import GameObject, Mana

ANY_MANA = "any mana is spent as"  # Before a type of mana, a flag of a spell (CR 118.14).
Limit = tuple[ManaTerm, Scope[LayeredState]]


def _cast_so(manner: Manner, scope: Scope[LayeredState], purpose: Purpose) -> Bool:
    spell, has_x = purpose.source, "{X}" in purpose.symbols
    match manner:
        case "with X" | "without X":
            return has_x == (manner == "with X")
        case "with no abilities":
            return not spell.traits.abilities
        case "with exactly three colors":
            return eq(count(scope.view.colors(spell).values()), 3)
        case "not from your hand":
            return neg(scope.fits(all_of(CastFrom("hand"), OwnedBy("you")), spell))
        case "kicked":
            return scope.game.status(spell).chosen.values.get("kicked") == "yes"
        case "from your graveyard":
            return scope.fits(all_of(CastFrom("graveyard"), OwnedBy("you")), spell)
        case "from a graveyard" | "from exile":
            return scope.fits(CastFrom("exile" if manner == "from exile" else "graveyard"), spell)
        case "last exiled with the source":
            return some(
                overlap(card.traits.names, spell.traits.names)
                for card in scope.game.status(scope.source).exiled[-1:]
            )


def _allows(limit: SpendOnly, scope: Scope[LayeredState], purpose: Purpose) -> Bool:
    source, ability = purpose.source, purpose.ability
    if not {"anything but generic mana", *purpose.uses}.isdisjoint(limit.other):
        return True
    if not ability and not purpose.is_spell and not purpose.uses:
        return False
    named = {
        "costs with X": "{X}" in purpose.symbols,
        "costs with C": "{C}" in purpose.symbols,
        "disturb": scope.game.status(source).chosen.values.get(paid_key("disturb")) == "yes" and not ability,
        "equip": bool(ability and ability.keyword == "equip"),
        "gaining a Class level": bool(ability and ability.keyword == "class level"),
    }
    if any(named.get(use) for use in limit.other):
        return True
    if not ability and not purpose.is_spell:
        return False
    if ability:
        here = limit.any_zone or source.zone == "battlefield"
        return limit.abilities is not None and here and scope.fits(limit.abilities, source)
    ways = (conj(scope.fits(c.spell, source), _cast_so(c.manner, scope, purpose)) for c in limit.castings)
    return disj(limit.spells is not None and scope.fits(limit.spells, source), some(ways))


def may_spend(limits: Sequence[Limit], purpose: Purpose) -> Bool:
    """CR 106.6: every restriction on the mana allows it. None allows a bare cost."""
    return every(_allows(limit, scope, purpose) for limit, scope in limits if isinstance(limit, SpendOnly))


def accepts(view: LayeredState, purpose: Purpose, source: GameObject | None) -> Bool:
    """A spell may itself say what its mana must come from."""
    demands = abilities_of(view, purpose.source, OnlyManaFrom) if purpose.is_spell else ()
    return every(
        implies(found.works, source is not None and found.scope.fits(found.ability.sources, source))
        for found in demands
    )


def pays_generic(limits: Sequence[Limit]) -> bool:
    return not any(
        isinstance(limit, SpendOnly) and "anything but generic mana" in limit.other for limit, _ in limits
    )


def counts_as(view: LayeredState, seat: int, purpose: Purpose, letter: str, wanted: str) -> Bool:
    """CR 609.4b: mana of one type may be spent as though it were of the other."""
    if letter == wanted or f"{ANY_MANA} {wanted}" in view.game.status(purpose.source).flags:
        return True
    return some(
        conj(found.scope.players(found.ability.who).get(seat, False), _is_for(found, purpose), found.guard)
        for found in everywhere(view, SpendAs)
        if letter in found.ability.types and wanted in found.ability.as_any
    )


def _is_for(found: InForce[SpendAs], purpose: Purpose) -> Bool:
    spells, sources = found.ability.spells, found.ability.abilities
    if sources is not None:
        of_a_permanent = purpose.ability is not None and purpose.source.zone == "battlefield"
        return of_a_permanent and found.scope.fits(sources, purpose.source)
    return spells is None or (purpose.is_spell and found.scope.fits(spells, purpose.source))


def pays(view: LayeredState, seat: int, mana: Mana, purpose: Purpose, need: str) -> Bool:
    """CR 107.4: whether a mana in a pool can pay that part of a cost."""
    if (
        mana.source
        and f"{ANY_MANA} {SNOW}" in view.game.status(purpose.source).flags
        and need in tuple(COLORS)
    ):
        as_needed = pays(view, seat, replace(mana, type=need), purpose, SNOW)
        return disj(as_needed, _pays(view, seat, mana, purpose, need))
    return _pays(view, seat, mana, purpose, need)


def _pays(view: LayeredState, seat: int, mana: Mana, purpose: Purpose, need: str) -> Bool:
    source = mana.source
    limits = [(limit, Scope(view, source, controller={seat: True})) for limit in mana.limits if source]
    if need == SNOW:
        fits = source is not None and view.has_type(source, "Snow")
    else:
        fits = need == GENERIC or counts_as(view, seat, purpose, mana.type, need.removeprefix(ON_X))
    generic = need == GENERIC or need.startswith(ON_X)
    return conj(
        fits, not generic or pays_generic(limits), may_spend(limits, purpose), accepts(view, purpose, source)
    )


def grade(view: LayeredState, mana: Mana) -> Hashable:
    """Equal for mana that it makes no difference to tell apart."""
    source = mana.source
    if source is None:
        return mana.type
    chosen = frozenset(view.game.status(source).chosen.values.items()) if mana.limits else None
    asked = view.game.holders(OnlyManaFrom, "cards")
    kinds = frozenset(view.types(source).items()) if asked else view.has_type(source, "Snow")
    if SOURCES in view.game.watched:
        return (mana.type, mana.limits, chosen, view.game.traits(source).key)
    return (mana.type, mana.limits, chosen, kinds) if mana.limits or kinds is not False else mana.type
