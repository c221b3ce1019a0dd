"""The total cost of a spell or an ability, as far as it is mana (CR 601.2f)."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.activating import NeedsTargets
from hellkite_encodings.abilities.base import mentions, walk
from hellkite_encodings.abilities.casting import SpellsGain
from hellkite_encodings.abilities.filters import AllOf, Target, This, all_of
from hellkite_encodings.abilities.mana import MANA_TYPES, Use
from hellkite_encodings.abilities.prices import CostChange, CostFloor, LifeForMana, OnlyForX
from hellkite_encodings.abilities.triggers import Targeting
from hellkite_encodings.abilities.unread import Topic, Unread
from hellkite_encodings.errors import InputError
from hellkite_encodings.logic.guarded import known
from hellkite_encodings.logic.terms import (
    Bool,
    Int,
    add,
    conj,
    implies,
    ite,
    maximum,
    minimum,
    mul,
    some,
    sub,
    total,
    unknown_int,
)
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.targets import has_targets
from hellkite_encodings.rules.layers.in_force import InForce, abilities_of, everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.payment.ledger import Ledger, any_of
from hellkite_encodings.rules.state.ability_kinds import is_mana_ability
from hellkite_encodings.rules.state.mana_value import symbols
from hellkite_encodings.rules.state.objects import GameObject

GENERIC, SNOW, LIFE = "1", "S", "P"
ON_X = "X"  # Before a color: generic mana that only that color may pay.
_PHYREXIAN_LIFE = 2  # CR 107.4f
ANNOUNCED_X = unknown_int("the X announced", 0)  # Of the spell, where the plan may choose it (CR 601.2b).


@dataclass(frozen=True)
class Purpose:
    """What mana is spent on: a spell, an ability of a source, or a bare cost, whose source is nowhere."""

    source: GameObject
    ability: k.Activated | None
    symbols: str
    uses: tuple[Use, ...] = ()  # What else it is, in the words that limit the spending of mana.

    @property
    def is_spell(self) -> bool:
        return self.source.zone == "stack"


@dataclass(frozen=True)
class Change:
    """One increase or reduction. `times` is 0 where it does not apply."""

    name: str
    how: CostChange
    times: Int


@dataclass(frozen=True)
class Bill:
    """`needs` has an amount for each type of mana, for GENERIC and for SNOW."""

    needs: Mapping[str, Int]
    life: Int = 0
    changes: list[Change] = field(default_factory=list)
    floors: Mapping[str, Int] = field(default_factory=dict)  # The generic mana that each card adds.


def scaled(amount: Int, times: Int) -> Int:
    """`amount` for each activation. An amount that is not known is never taken more than once."""
    return mul(amount, times) if isinstance(amount, int) else ite(any_of(times), amount, 0)


def _printed(cost: str, name: str, times: Int, x: Int, ledger: Ledger) -> dict[str, Int]:
    """CR 601.2b, 107.4e, 107.4f: the player announces X, and which half of each hybrid symbol they pay."""
    amounts: dict[str, list[Int]] = {}
    for symbol, number in Counter(map(tuple, symbols(cost))).items():
        halves = ledger.share(f"{name}: {'/'.join(symbol)} as half", known(symbol), mul(number, times))
        for half, share in halves.items():
            if half == "X":
                half, share = GENERIC, mul(number, x)
            elif half.isdecimal():
                half, share = GENERIC, mul(int(half), share)
            elif half not in (*MANA_TYPES, SNOW, LIFE):
                raise InputError(f"{{{'/'.join(symbol)}}} is not a mana symbol that can be paid (CR 107.4).")
            amounts.setdefault(half, []).append(share)
    return {need: total(parts) for need, parts in amounts.items()}


def _covers(change: CostChange, purpose: Purpose) -> bool:
    if purpose.ability is None:
        return purpose.is_spell and change.of == "spells"
    kinds = {
        "abilities": True,
        "nonmana abilities": not is_mana_ability(purpose.ability),
        "equip abilities": purpose.ability.keyword == "equip",
    }
    named = change.keyword is None or (purpose.ability.keyword or "").endswith(change.keyword)
    return named and kinds.get(change.of, False)


def is_own(change: CostChange) -> bool:
    """It is for its own spell, perhaps only with certain targets."""
    return change.what == This() or (isinstance(change.what, AllOf) and This() in change.what.parts)


def _aims_so(found: InForce[CostChange]) -> Bool:
    """CR 601.2c, 601.2f: targets come before the cost. Where none are chosen, the cheapest are supposed."""
    scope, spell = found.scope, found.source
    wanted = [part.what.permanents for part in walk(found.ability.what) if isinstance(part, Targeting)]
    if not wanted or scope.game.is_played:
        return not wanted or scope.fits(found.ability.what, spell)
    text = tuple(held.ability for held in spell.traits.abilities if isinstance(held.ability, k.Spell))
    targets = {part for part in walk(text) if isinstance(part, Target)}
    if len(targets) != 1 or wanted[0] is None or found.ability.more or mentions(text, Unread):
        scope.view.notes.doubt(found.held)
        return False
    return has_targets(scope, NeedsTargets(all_of(targets.pop().kind, wanted[0])))


def changes(view: LayeredState, seat: int, purpose: Purpose) -> Iterator[Change]:
    """CR 601.2f: the increases and reductions in force, and those of the spell or ability itself."""
    source, scope = purpose.source, Scope(view, purpose.source)
    for found in everywhere(view, CostChange):
        how = found.ability
        if _covers(how, purpose):
            if mentions(how.what, Targeting) and not view.game.is_played:
                view.notes.doubt(found.held, conj(found.scope.players(how.by).get(seat, False), found.guard))
            applies = conj(found.scope.players(how.by).get(seat, False), found.scope.fits(how.what, source))
            if applies is not False:
                times = ite(conj(applies, found.guard), found.scope.about(source).number(how.times), 0)
                yield Change(found.source.name, how, maximum(0, times))
    for gift in everywhere(view, SpellsGain) if purpose.is_spell and not view.game.is_played else ():
        if mentions(gift.ability, CostChange):
            covers = conj(gift.scope.you.get(seat, False), gift.scope.fits(gift.ability.what, source))
            view.notes.doubt(gift.held, conj(covers, gift.guard))
    for found in abilities_of(view, source, CostChange) if purpose.is_spell else ():
        if is_own(found.ability) and found.ability.of == "spells":
            times = ite(conj(found.works, _aims_so(found)), scope.number(found.ability.times), 0)
            yield Change(source.name, found.ability, maximum(0, times))
    for own in purpose.ability.restrictions if purpose.ability else ():
        if isinstance(own, CostChange):
            yield Change(source.name, own, maximum(0, scope.number(own.times)))


def _parts(change: Change, times: Int) -> Iterator[tuple[str, Int]]:
    for [symbol] in symbols(change.how.symbols):
        need, each = (GENERIC, int(symbol)) if symbol.isdecimal() else (symbol, 1)
        yield need, scaled(mul(each, change.times), times)


def _reduce(needs: dict[str, Int], change: Change, times: Int) -> None:
    """CR 118.7a-d: a generic reduction takes only generic mana; a colored one takes what is left of it."""
    for need, amount in _parts(change, times):
        if need != GENERIC:
            taken = minimum(amount, needs.get(need, 0))
            needs[need] = sub(needs.get(need, 0), taken)
            amount = 0 if change.how.colored_only else sub(amount, taken)
        if change.how.leaves_one:
            amount = minimum(amount, maximum(0, sub(total(needs.values()), times)))
        needs[GENERIC] = maximum(0, sub(needs.get(GENERIC, 0), amount))


def _color_for_x(view: LayeredState, purpose: Purpose) -> str | None:
    printed = (found.ability for found in abilities_of(view, purpose.source, OnlyForX) if purpose.is_spell)
    terms = purpose.ability.restrictions if purpose.ability else printed
    return next((term.color for term in terms if isinstance(term, OnlyForX)), None)


def bill(
    view: LayeredState, seat: int, purpose: Purpose, name: str, times: Int, x: Int, ledger: Ledger
) -> Bill:
    """CR 601.2f: increases, then reductions in the best order, then whatever sets the total."""
    needs = _printed(purpose.symbols, name, times, x, ledger)
    life = mul(_PHYREXIAN_LIFE, needs.pop(LIFE, 0))
    found = [change for change in changes(view, seat, purpose) if change.times != 0]
    for change in (each for each in found if each.how.more):
        needs |= {need: add(needs.get(need, 0), amount) for need, amount in _parts(change, times)}
    apart_from_x = sub(needs.get(GENERIC, 0), mul(purpose.symbols.count("{X}"), x))
    for change in sorted((each for each in found if not each.how.more), key=lambda e: not e.how.leaves_one):
        _reduce(needs, change, times)
    if color := _color_for_x(view, purpose):  # A reduction is best taken off X.
        needs[ON_X + color] = maximum(0, sub(needs.get(GENERIC, 0), apart_from_x))
        needs[GENERIC] = sub(needs.get(GENERIC, 0), needs[ON_X + color])
    life = total([life, *(scaled(mul(each.how.life, each.times), times) for each in found if each.how.life)])
    floors: dict[str, Int] = {}
    for floor in everywhere(view, CostFloor) if purpose.is_spell else ():
        short = maximum(0, sub(mul(floor.ability.least, times), total(needs.values())))
        extra = ite(floor.guard, short, 0)
        floors[floor.source.name] = add(floors.get(floor.source.name, 0), extra)
        needs[GENERIC] = add(needs.get(GENERIC, 0), extra)
    return Bill({need: amount for need, amount in needs.items() if amount != 0}, life, found, floors)


def with_life(view: LayeredState, seat: int, cost: Bill, name: str, ledger: Ledger) -> Bill:
    """Life in place of some colored mana. It changes how the total cost is paid, and not what that is."""
    needs, life = dict(cost.needs), cost.life
    offers = everywhere(view, LifeForMana)
    for how in dict.fromkeys(found.ability for found in offers if found.ability.color in needs):
        offered = some(conj(f.scope.you.get(seat, False), f.guard) for f in offers if f.ability == how)
        if offered is not False:
            number = ledger.number(f"{name}: {how.color} paid with {how.life} life", needs[how.color])
            ledger.require(implies(any_of(number), offered))
            needs[how.color], life = sub(needs[how.color], number), add(life, mul(how.life, number))
    return replace(cost, needs=needs, life=life)


def note_unread(view: LayeredState, purpose: Purpose, topic: Topic, when: Bool = True) -> None:
    """Unread text on the battlefield, or on the spell about itself, that bears on a topic."""
    view.notes.read(topic, purpose.source)
    for held in purpose.source.traits.abilities if purpose.is_spell else ():
        own = (
            part
            for part in walk(held.ability)
            if isinstance(part, Unread) and (part.scope == This() or part is held.ability)
        )
        if any(topic in part.touches and (part.scope == This() or "copy" in part.touches) for part in own):
            view.notes.doubt(held, when)
