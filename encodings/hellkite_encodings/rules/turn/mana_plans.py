"""Every way to pay some mana from the pool and by mana abilities, with none activated to spare (CR 601.2g).

Sources that bear on no other are counted in groups, and used first. The rest are tried in each order.
"""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

from hellkite_encodings.abilities.base import mentions
from hellkite_encodings.abilities.kinds import Pay
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.limits import MOST_WAYS
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import selections
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.payment.matching import Offer, assigned, covers, least_offers
from hellkite_encodings.rules.payment.price import GENERIC, Purpose
from hellkite_encodings.rules.payment.spending import grade, pays
from hellkite_encodings.rules.state.likeness import likeness, state_key
from hellkite_encodings.rules.state.objects import GameObject, Mana, altered
from hellkite_encodings.rules.turn.mana_supply import Option, entangled, options, sources_of

_MOST_ORDERS = 20_000
_MOST_IN_A_ROW = 60


class Step(NamedTuple):
    """An activation, told without the objects of one run: see `Branch.once`."""

    source: int  # Its place among the permanents, and then the cards.
    place: int
    pins: tuple[str, ...]
    spends: tuple[int, ...]  # The mana for its own cost, by its place in all that there has been.


class Plan(NamedTuple):
    words: str
    steps: tuple[Step, ...]
    spends: tuple[int, ...]


class Chain(NamedTuple):
    """Activations of entangled sources, in their order, and the game that they leave."""

    options: tuple[Option, ...]
    view: LayeredState
    state: Hashable


class Unit(NamedTuple):
    """One mana: what it may be, and the first bill that it is in time for."""

    kinds: tuple[Mana, ...]
    since: int


Need = tuple[int, Purpose, str]  # Of which bill, for what, and what pays it.


class Supply:
    """With `minds_spent`, plans that differ only in the mana that is spent are kept apart."""

    def __init__(self, course: Course, seat: int, kept: Collection[GameObject], minds_spent: bool) -> None:
        self.course, self.seat, self._kept, self._minds_spent = course, seat, kept, minds_spent
        game = course.game
        self.pool = game.players[seat].pool
        players = [altered(p, pool=()) if n == seat else p for n, p in enumerate(game.players)]
        self.view = course.view.with_game(players=players) if self.pool else course.view
        self._pays: dict[Hashable, bool] = {}
        self._moves: dict[Hashable, list[tuple[Option, Hashable]]] = {}
        self._sure = len(self.pool)
        sources = sources_of(course, self.view, seat)
        self._sources, tangled = sources, entangled(course, self.view, sources)
        groups: dict[Hashable, list[GameObject]] = {}
        for thing in (each for each in sources if each not in tangled):
            groups.setdefault(course.like(thing), []).append(thing)
        self.groups: list[tuple[list[GameObject], list[Option]]] = []
        for group in groups.values():
            found = self._options(self.view, group[0])
            if any(option.due.needs for option in found):
                tangled.update(group)
            elif found:
                self.groups.append((group, found))
        self.tangled = [thing for thing in sources if thing in tangled]
        self._counted = {thing for thing in sources if thing not in tangled}
        self._sure += sum(len(group) * max(len(o.mana) for o in found) for group, found in self.groups)

    def _options(self, view: LayeredState, thing: GameObject) -> list[Option]:
        most = self._sure + 3 * len(self._sources)
        found = options(self.course, view, self.seat, thing, most, self._minds_spent)
        return [option for option in found if self._keeps(option.ways[0].view)]

    def _keeps(self, view: LayeredState) -> bool:
        """CR 118.10: what is to be tapped or exiled for the same spell must still be there for that."""
        return all(view.present(t) is True and view.game.status(t).tapped is False for t in self._kept)

    def moves(self, chain: Chain) -> list[tuple[Option, Hashable]]:
        """What may be activated next, with a key for the game after it."""
        if chain.state not in self._moves:
            view = chain.view
            sources = sources_of(self.course, view, self.seat) if chain.options else self._sources
            if any(sources.get(t, self._sources[t]) != self._sources[t] for t in self._counted):
                raise LimitError("one mana ability changes what others there are")
            like = likeness(view.game) if self.course.inquiry.skips_orders else id
            firsts = {like(t): t for t in reversed(sources) if t not in self._counted}
            found = [option for thing in reversed(firsts.values()) for option in self._options(view, thing)]
            self._moves[chain.state] = [(option, _state(option.ways[0].view)) for option in found]
        return self._moves[chain.state]

    def most(self, enough: int | None = None) -> int:
        """A bound on the mana that can be in the pool at once. It stops looking when it has `enough`."""
        best: dict[Hashable, int] = {None: self._sure}
        level = [Chain((), self.view, None)] if self.tangled else []
        while level and (enough is None or max(best.values()) < enough):
            if enough is None and len(level[0].options) > _MOST_IN_A_ROW:
                raise LimitError("there may be no end to the mana, so X must be stated")
            following = {}
            for chain in level:
                for option, state in self.moves(chain):
                    left = best[chain.state] - sum(option.due.needs.values())
                    if left >= 0 and left + len(option.mana) > best.get(state, -1):
                        best[state] = left + len(option.mana)
                        following[state] = Chain((*chain.options, option), option.ways[0].view, state)
            level = list(following.values())
        return max(best.values())

    def _mask(self, unit: Unit, needs: Sequence[Need]) -> int:
        return sum(
            1 << n
            for n, (bill, purpose, need) in enumerate(needs)
            if bill >= unit.since and any(self._can_pay(mana, purpose, need) for mana in unit.kinds)
        )

    def _can_pay(self, mana: Mana, purpose: Purpose, need: str) -> bool:
        key = (id(mana), purpose.source, id(purpose.ability), need)
        if key not in self._pays:
            self._pays[key] = self.course.decide(pays(self.view, self.seat, mana, purpose, need))
        return self._pays[key]

    @cached_property
    def _offered(self) -> list[tuple[int, Option]]:
        return [(index, option) for index, (_, found) in enumerate(self.groups) for option in found]

    def _units(self, first: Sequence[Option], chain: Sequence[Option]) -> list[Unit]:
        return [
            *(Unit((mana,), 0) for mana in self.pool),
            *(Unit(kinds, 0) for option in first for kinds in option.mana),
            *(Unit(kinds, n) for n, option in enumerate(chain, 1) for kinds in option.mana),
        ]

    def _least(
        self, chain: Sequence[Option], needs: Sequence[Need], due: Sequence[int]
    ) -> Iterator[tuple[int, ...]]:
        mana = [self._mask(unit, needs) for unit in self._units((), chain)]
        offers = [
            Offer(group, tuple(self._mask(Unit(kinds, 0), needs) for kinds in option.mana))
            for group, option in self._offered
        ]
        return least_offers(due, mana, offers, [len(group) for group, _ in self.groups])

    def plans(self, purpose: Purpose, due: Mapping[str, int]) -> list[Plan]:
        if self.most(total := sum(due.values())) < total:
            return []
        level, tried = [Chain((), self.view, None)], 0
        found: list[tuple[Counter[Hashable], list[Counter[int]]]] = []
        plans: dict[Hashable, Plan] = {}
        while level:
            following: dict[Hashable, Chain] = {}
            for chain in level:
                used = Counter(map(self._identity, chain.options))
                shorter = [each for fewer, ways in found if fewer < used for each in ways]
                if Counter() in shorter:
                    continue
                needs, amounts = _needs(chain.options, purpose, due)
                ways = [w for w in self._least(chain.options, needs, amounts) if _is_least(w, shorter)]
                found += [(used, list(map(Counter, ways)))] if ways and self.tangled else []
                for way in ways:
                    plans = self._add_plans(plans, chain, way, needs, amounts)
                if self.tangled and () not in ways:
                    following |= self._longer(chain, purpose, due)
            level, tried = list(following.values()), tried + len(following)
            if tried > _MOST_ORDERS:
                raise LimitError("the mana abilities can be activated in too many orders")
        return list(plans.values())

    def _identity(self, option: Option) -> Hashable:
        way = option.ways[0]
        types = frozenset(mana.type for each in option.ways for mana in each.mana)
        return (self.course.like(option.source), way.purpose.ability, types)

    def _longer(self, chain: Chain, purpose: Purpose, due: Mapping[str, int]) -> dict[Hashable, Chain]:
        longer: dict[Hashable, Chain] = {}
        for option, state in self.moves(chain):
            steps = (*chain.options, option)
            if _goes_nowhere(steps, due):
                continue
            if option.due.needs and next(self._least(steps, *_needs(steps, purpose, {})), None) is None:
                continue
            bills = [tuple(each.due.needs.items()) for each in steps]
            timing = Counter(
                (
                    each.source,
                    each.ways[0].pins,
                    each.ways[0].place,
                    len(each.mana),
                    sum(map(bool, bills[:n])),
                )
                for n, each in enumerate(steps, 1)
            )
            longer[state, frozenset(timing.items())] = Chain(steps, option.ways[0].view, state)
        return longer

    def _add_plans(
        self,
        plans: dict[Hashable, Plan],
        chain: Chain,
        way: tuple[int, ...],
        needs: Sequence[Need],
        amounts: Sequence[int],
    ) -> dict[Hashable, Plan]:
        members = [iter(group) for group, _ in self.groups]
        offered = sorted((self._offered[place] for place in way), key=lambda pair: _pays_life(pair[1]))
        first = [Option(next(members[group]), option.ways) for group, option in reversed(offered)]
        done = frozenset(Counter((group, option.ways[0].rest) for group, option in offered).items())
        units = self._units(first, chain.options)
        for told, bills, kinds in self._spendings(units, needs, amounts):
            if (done, chain.state, told) not in plans:
                plans[done, chain.state, told] = self._plan(first, chain.options, bills, kinds)
        if len(plans) > MOST_WAYS:
            raise LimitError(f"the mana can be paid in more than {MOST_WAYS} ways")
        return plans

    def _spendings(
        self, units: Sequence[Unit], needs: Sequence[Need], amounts: Sequence[int]
    ) -> Iterator[tuple[Hashable, list[int | None], list[Mana]]]:
        """What tells each from the others; the bill that each mana goes to, if any; and what each mana is."""
        masks, last = [self._mask(unit, needs) for unit in units], needs[-1][0]
        goal = sum(1 << n for n, need in enumerate(needs) if need[0] == last)
        size = sum(amount for need, amount in zip(needs, amounts, strict=True) if need[0] == last)

        def groups(among: Collection[int]) -> list[list[int]]:
            alike: dict[Hashable, list[int]] = {}
            for n in among:
                alike.setdefault((masks[n], *(grade(self.view, m) for m in units[n].kinds)), []).append(n)
            return list(alike.values())

        spare = len(units) - sum(amounts)
        for left in selections(groups(range(len(units))), spare) if spare else [()]:
            rest = sorted(set(range(len(units))) - set(left))
            if spare and not covers(amounts, [masks[n] for n in rest]):
                continue
            for spent in selections(groups(rest), size) if self._minds_spent else [None]:
                fixed = [masks[n] & (-1 if spent is None else goal if n in spent else ~goal) for n in rest]
                if (paid := assigned(amounts, fixed)) is None:
                    continue
                bills: list[int | None] = [None] * len(units)
                kinds = [unit.kinds[0] for unit in units]
                for n, need in zip(rest, paid, strict=True):
                    bills[n] = needs[need][0]
                    kinds[n] = next(m for m in units[n].kinds if self._can_pay(m, *needs[need][1:]))
                for floating in product(*(units[n].kinds for n in left)):
                    kinds = [dict(zip(left, floating, strict=True)).get(n, m) for n, m in enumerate(kinds)]
                    parts = (floating, [kinds[n] for n in spent or ()])
                    told = (frozenset(Counter(grade(self.view, m) for m in part).items()) for part in parts)
                    yield tuple(told), bills, kinds

    def _plan(
        self,
        first: Sequence[Option],
        chain: Sequence[Option],
        bills: Sequence[int | None],
        kinds: Sequence[Mana],
    ) -> Plan:
        def spends(bill: int) -> tuple[int, ...]:
            return tuple(n for n, each in enumerate(bills) if each == bill)

        things, steps, words, at = [*self.view.game.permanents, *self.view.game.cards], [], [], len(self.pool)
        for number, option in enumerate((*first, *chain), -len(first)):
            way = next(w for w in option.ways if len(option.ways) == 1 or w.mana[0] is kinds[at])
            if option.source not in things:
                raise LimitError(f"{option.source.name} comes about in the middle of a payment")
            steps.append(Step(things.index(option.source), way.place, way.pins, spends(number)))
            words.append(f"{option.source.label} for {''.join(mana.type for mana in way.mana) or 'nothing'}")
            at += len(way.mana)
        spent = spends(len(chain))
        pool = f"spending {''.join(kinds[n].type for n in spent)}"
        return Plan(", ".join([*words, *[pool] * (None in bills or not words)]), tuple(steps), spent)


def _needs(chain: Sequence[Option], purpose: Purpose, due: Mapping[str, int]) -> tuple[list[Need], list[int]]:
    bills = [*((option.ways[0].purpose, option.due.needs) for option in chain), (purpose, due)]
    needs = [((n, what, need), size) for n, (what, each) in enumerate(bills) for need, size in each.items()]
    return [need for need, _ in needs], [size for _, size in needs]


def _is_least(way: tuple[int, ...], shorter: Sequence[Counter[int]]) -> bool:
    used = Counter(way) if shorter else Counter()
    return not any(other <= used for other in shorter)


def _state(view: LayeredState) -> Hashable:
    """Later steps name objects, so states that are only alike are kept apart."""
    game = view.game
    changed = frozenset((t, s.present, s.tapped, *s.counters.items()) for t, s in game.changed.items())
    return changed, state_key(game, lambda thing: thing)


def _pays_life(option: Option) -> bool:
    """Life is best paid before any is lost."""
    return mentions(option.ways[0].purpose.ability, Pay)


def _goes_nowhere(steps: Sequence[Option], due: Mapping[str, int]) -> bool:
    """An ability that makes no more than it costs is of use only for the mana that it changes."""
    last = steps[-1]
    if len(last.mana) > sum(last.due.needs.values()) or not last.due.needs:
        return False
    again = sum(o.source is last.source and o.ways[0].place == last.ways[0].place for o in steps)
    colored = {o.source: sum(n for need, n in o.due.needs.items() if need != GENERIC) for o in steps}
    return again > sum(due.values()) + sum(colored.values())
