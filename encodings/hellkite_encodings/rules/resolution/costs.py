"""Whether an ability's costs can be paid, and what paying them does (CR 118, 602.2b)."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Cost, Quantity
from hellkite_encodings.abilities.filters import InZone, OwnedBy, This, all_of
from hellkite_encodings.abilities.groups import CollectEvidence, SpendEither, TapPower
from hellkite_encodings.abilities.prices import CantPay, CrewsAs, OtherCrewCost
from hellkite_encodings.abilities.quantities import PlayerStat, StatOf
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.guarded import Guarded, gather, known, overlap, split
from hellkite_encodings.logic.limits import MOST_WAYS
from hellkite_encodings.logic.terms import (
    Bool,
    Int,
    add,
    bounds,
    conj,
    count,
    every,
    ite,
    le,
    lt,
    maximum,
    neg,
    some,
    sub,
    total,
)
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.counters import counter_bans
from hellkite_encodings.rules.layers.in_force import InForce, abilities_of, everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.state.objects import GameObject, Players, Status

EVIDENCE = all_of(InZone("graveyard"), OwnedBy("you"))
_WORTH = StatOf("mana value", EVIDENCE)


@dataclass(frozen=True, eq=False)
class Way:
    """One way to begin an ability, with the game as that leaves it."""

    guard: Bool
    scope: Scope[LayeredState]
    picks: tuple[str, ...] = ()  # The choices, in words.


@dataclass(frozen=True)
class Obstacle:
    """A reason why an ability cannot be activated, whenever `when` holds."""

    when: Bool
    reason: str
    rule: str


def ready_for(scope: Scope[LayeredState], cost: k.Spend, thing: GameObject) -> Bool:
    """CR 701.26: only an untapped permanent can be tapped, and only a tapped one untapped."""
    status = scope.game.status(thing)
    scope.view.notes.read("activation", thing)  # Unread text may say that it can't be spent.
    state = {"tap": neg(status.tapped), "untap": status.tapped}.get(cost.action, True)
    return conj(status.present, state)


def _bans(view: LayeredState, payers: Players, source: GameObject) -> Iterator[tuple[InForce[CantPay], Bool]]:
    for ban in everywhere(view, CantPay):
        if ban.ability.ever or source.zone != "nowhere":  # A bare cost is no spell or ability.
            yield ban, conj(overlap(ban.scope.players(ban.ability.who), payers), ban.guard)


def life_bans(view: LayeredState, payers: Players, source: GameObject) -> Guarded[str]:
    """CR 101.2, 119.8: the names of what forbids paying life for a cost of the source."""
    return gather((ban.source.name, holds) for ban, holds in _bans(view, payers, source) if ban.ability.life)


def may_pay_with(scope: Scope[LayeredState], cost: k.Spend, thing: GameObject) -> Bool:
    """CR 101.2: it is ready, and nothing forbids sacrificing it as a cost."""
    bans = _bans(scope.view, scope.you, scope.source) if cost.action == "sacrifice" else ()
    barred = (
        conj(holds, ban.scope.fits(kind, thing)) for ban, holds in bans if (kind := ban.ability.sacrifice)
    )
    return conj(ready_for(scope, cost, thing), neg(some(barred)))


def spendable(scope: Scope[LayeredState], cost: k.Spend) -> Guarded[GameObject]:
    fitting = scope.objects(cost.what).items()
    return gather((thing, conj(fits, may_pay_with(scope, cost, thing))) for thing, fits in fitting)


def _least(scope: Scope[LayeredState], amount: Quantity | None, least: int = 0) -> Int:
    return least if amount is None else scope.number(amount)


def available(scope: Scope[LayeredState], cost: k.RemoveCounters | k.Pay) -> Int:
    if isinstance(cost, k.Pay):
        banned = cost.what == "life" and some(life_bans(scope.view, scope.you, scope.source).values())
        return ite(conj(cost.amount is None, banned), 0, scope.number(PlayerStat(cost.what)))
    return total(
        ite(fits, number, 0)
        for thing, fits in scope.objects(cost.holder).items()
        for kind, number in scope.game.status(thing).counters.items()
        if cost.kind in (kind, None)
    )


def _too_few_objects(scope: Scope[LayeredState], costs: Sequence[Cost]) -> Iterator[Obstacle]:
    """CR 118.3. One object cannot pay two costs of a kind, so every set of them must have enough (Hall)."""
    spends = [cost for cost in costs if isinstance(cost, k.Spend)]
    for action in dict.fromkeys(cost.action for cost in spends):
        symbol = {"tap": k.TapSymbol(), "untap": k.UntapSymbol()}.get(action)
        alike = [cost for cost in spends if cost.action == action]
        enough = []
        for group in (g for size in range(len(alike)) for g in combinations(alike, size + 1)):
            things = gather(pair for cost in group for pair in spendable(scope, cost).items())
            if symbol in costs:
                things.pop(scope.source, None)
            enough.append(le(total(_least(scope, cost.amount) for cost in group), count(things.values())))
        yield Obstacle(neg(every(enough)), f"there is not enough to {action} for its cost", "118.3")


def crewing_power(scope: Scope[LayeredState], thing: GameObject) -> Int:
    """CR 702.122a, 702.171a: what a creature counts for when it is tapped to crew or saddle the source."""
    view = scope.view
    power, more = view.stat(thing, "power"), list[Int]()
    for found in everywhere(view, CrewsAs):
        how = found.ability
        of = some(view.has_type(scope.source, kind) for kind in how.of)
        applies = conj(of, found.scope.fits(how.what, thing), found.guard)
        power = power if how.stat == "power" else ite(applies, view.stat(thing, how.stat), power)
        more.append(ite(applies, how.more, 0))
    return total([power, *more])


def unpayable(scope: Scope[LayeredState], costs: Sequence[Cost]) -> Iterator[Obstacle]:
    """Mana costs count as payable."""
    status = scope.game.status(scope.source)
    yield from _too_few_objects(scope, costs)
    for cost in costs:
        match cost:
            case k.TapSymbol():
                yield Obstacle(status.tapped, "it is already tapped, so it cannot pay {T}", "107.5")
            case k.UntapSymbol():
                yield Obstacle(neg(status.tapped), "it is untapped, so it cannot pay {Q}", "107.6")
            case k.Loyalty(int(change)):
                short = lt(status.counters.get("loyalty", 0), -change)
                yield Obstacle(short, "it has too little loyalty", "606.6")
            case k.RemoveCounters(kind, _, amount, least):
                short = lt(available(scope, cost), _least(scope, amount, least))
                yield Obstacle(
                    short, f"there are too few {kind + ' ' if kind else ''}counters to remove", "118.3"
                )
            case SpendEither(options):
                rest = [other for other in costs if other is not cost]
                short = every(some(o.when for o in _too_few_objects(scope, [*rest, one])) for one in options)
                yield Obstacle(short, "neither way to pay its cost is open", "118.3")
            case CollectEvidence(least):
                short = lt(scope.number(_WORTH), least)
                yield Obstacle(short, "there is too little evidence to collect", "701.59a")
            case TapPower(among, least):
                helpers = spendable(scope, k.Spend("tap", among)).items()
                power = total(ite(able, maximum(0, crewing_power(scope, t)), 0) for t, able in helpers)
                others = (
                    conj(f.works, neg(some(each.when for each in unpayable(scope, f.ability.costs))))
                    for f in abilities_of(scope.view, scope.source, OtherCrewCost)
                )
                short = conj(lt(power, least), neg(some(others)))
                yield Obstacle(short, "there is too little power to tap for its cost", "118.3")
            case k.MillCards(amount):
                libraries = ((scope.game.players[seat].library, you) for seat, you in scope.you.items())
                short = some(you for each, you in libraries if each.is_known and len(each.cards) < amount)
                yield Obstacle(short, "there are too few cards to mill", "701.17b")
            case k.AddCounters(kind, holder):
                holders = scope.objects(holder).items()
                able = (
                    conj(fits, neg(some(counter_bans(scope.view, t, kind).values()))) for t, fits in holders
                )
                scope.view.notes.read("counters", scope.source)
                yield Obstacle(neg(some(able)), "there is nothing that the counters can be put on", "614.17b")
            case k.Pay(what, amount):
                due = _least(scope, amount)
                short = conj(lt(0, due), lt(available(scope, cost), due))
                yield Obstacle(
                    short, f"its controller has too little {what}", "119.4" if what == "life" else "118.3"
                )
                if what == "life" and due != 0:
                    scope.view.notes.read("paying", scope.source)
                    for name, holds in life_bans(scope.view, scope.you, scope.source).items():
                        yield Obstacle(conj(lt(0, due), holds), f"{name} forbids paying life", "101.2")


def _likeness(scope: Scope[LayeredState], thing: GameObject) -> Hashable:
    """Equal for permanents that it makes no difference to tell apart."""
    linked = scope.game.status(thing).attached_to or any(
        thing in (*scope.game.status(t).attached_to, *t.targets, *t.origin) for t in scope.game.sources
    )
    if linked or thing is scope.source:
        return thing
    return (thing.traits, repr((scope.game.status(thing), thing.controller)))


def _selections(groups: Sequence[Sequence[GameObject]], size: int) -> Iterator[tuple[GameObject, ...]]:
    if size == 0:
        yield ()
    elif sum(map(len, groups)) >= size:
        for taken in range(min(size, len(groups[0])), -1, -1):
            yield from ((*groups[0][:taken], *rest) for rest in _selections(groups[1:], size - taken))


def _spent(status: Status, action: str) -> Status:
    if action in ("tap", "untap"):
        return replace(status, tapped=action == "tap")
    return status if action == "reveal" else replace(status, present=False)


def _with_counters(status: Status, kind: str, change: Int) -> Status:
    number = maximum(0, add(status.counters.get(kind, 0), change))
    return replace(status, counters={**status.counters, kind: number})


def _changed(scope: Scope[LayeredState], changes: dict[GameObject, Status]) -> Scope[LayeredState]:
    return replace(scope, view=scope.view.after(changes))


def _spend(scope: Scope[LayeredState], cost: k.Spend) -> Iterator[Way]:
    things = spendable(scope, cost)
    groups: dict[Hashable, list[GameObject]] = {}
    for thing, guard in things.items():
        groups.setdefault((_likeness(scope, thing), guard), []).append(thing)
    sizes = (
        dict.fromkeys(range(len(things) + 1), True)
        if cost.amount is None
        else split(scope.number(cost.amount))
    )
    for size, sized in sizes.items():
        for picked in _selections(list(groups.values()), size):
            after = _changed(scope, {t: _spent(scope.game.status(t), cost.action) for t in picked})
            if cost.amount is None:
                after = replace(after, that_much=size, x=size)
            if picked and cost.what != This():
                after = replace(after, that=picked[0], those=known(picked))
            words = [f"{cost.action} {thing.label}" for thing in picked if cost.what != This()]
            yield Way(conj(sized, *(things[thing] for thing in picked)), after, picks=tuple(words))


def _remove(scope: Scope[LayeredState], cost: k.RemoveCounters | k.Pay) -> Iterator[Way]:
    most = available(scope, cost)
    least = cost.least if isinstance(cost, k.RemoveCounters) else 0
    if cost.amount is None and bounds(most)[1] > MOST_WAYS:
        raise LimitError(f"the cost of {scope.source.name} can be paid in more than {MOST_WAYS} amounts")
    amounts = range(least, int(bounds(most)[1]) + 1) if cost.amount is None else [scope.number(cost.amount)]
    for amount in amounts:
        after = replace(scope, that_much=amount, x=amount if cost.amount is None else scope.x)
        if isinstance(cost, k.RemoveCounters) and cost.holder == This() and cost.kind:
            status = _with_counters(scope.game.status(scope.source), cost.kind, sub(0, amount))
            after = _changed(after, {scope.source: status})
        yield Way(cost.amount is not None or le(amount, most), after)


def _pay(scope: Scope[LayeredState], cost: Cost) -> Iterator[Way]:
    source = scope.source
    status = scope.game.status(source)
    match cost:
        case k.TapSymbol() | k.UntapSymbol():
            yield Way(True, _changed(scope, {source: replace(status, tapped=isinstance(cost, k.TapSymbol))}))
        case k.Spend():
            yield from _spend(scope, cost)
        case SpendEither(options):
            yield from (way for option in options for way in _spend(scope, option))
        case CollectEvidence(least):
            for way in _spend(scope, k.Spend("exile", EVIDENCE, None)):
                enough = le(least, sub(scope.number(_WORTH), way.scope.number(_WORTH)))
                yield Way(conj(way.guard, enough), replace(scope, view=way.scope.view), picks=way.picks)
        case k.RemoveCounters() | k.Pay():
            yield from _remove(scope, cost)
        case k.AddCounters(kind, This(), amount):
            yield Way(True, _changed(scope, {source: _with_counters(status, kind, scope.number(amount))}))
        case k.Loyalty(int(change)):
            yield Way(True, _changed(scope, {source: _with_counters(status, "loyalty", change)}))
        case _:
            yield Way(True, scope)


def payments(scope: Scope[LayeredState], costs: Sequence[Cost]) -> list[Way]:
    """CR 601.2h: each way to pay, with the game as it then stands. `unpayable` says whether there is one."""
    paid = [Way(True, scope)]
    for cost in sorted(costs, key=lambda cost: isinstance(cost, k.Spend)):
        earlier, paid = paid, []
        for way in earlier:
            for more in _pay(way.scope, cost):
                paid.append(Way(conj(way.guard, more.guard), more.scope, picks=(*way.picks, *more.picks)))
                if len(paid) > MOST_WAYS:
                    raise LimitError(
                        f"the cost of {scope.source.name} can be paid in more than {MOST_WAYS} ways"
                    )
    return [way for way in paid if way.guard is not False]
