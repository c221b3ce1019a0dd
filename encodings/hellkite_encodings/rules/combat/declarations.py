"""Every legal declaration that has a script's entries in it, and nothing else but what is forced."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations, combinations_with_replacement
from typing import TypeAlias

from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.branching import DeadEnd
from hellkite_encodings.logic.limits import MOST_WAYS, check_time
from hellkite_encodings.rules.combat.limits import Breach, Limits, Pair
from hellkite_encodings.rules.state.objects import GameObject, ObjectOrPlayer

Fits: TypeAlias = Callable[[ObjectOrPlayer], bool]
Declaration: TypeAlias = tuple[Pair, ...]


@dataclass(frozen=True)
class Wanted:
    """One entry of a script: a creature that fits attacks, or blocks, something that fits `against`."""

    words: str
    seat: int
    creature: Fits
    against: Fits
    if_able: bool = False
    free: bool = False  # A cost in mana counts as paid.


class Declarations:
    """Of one player's `creatures` against the `others`. `affords` tells whether the costs can be paid."""

    def __init__(
        self,
        limits: Limits,
        creatures: Sequence[GameObject],
        others: Sequence[ObjectOrPlayer],
        affords: Callable[[Declaration], bool],
    ) -> None:
        self.limits, self.creatures, self.others, self.affords = limits, creatures, others, affords
        self.obstacle, self.toll = cache(limits.obstacle), cache(limits.toll)
        self.capacity, self.quotas = cache(limits.capacity), cache(limits.quotas)
        self.duties = cache(lambda creature: limits.duties(creature, others))
        self.calls = cache(lambda other: limits.calls(other, creatures))
        self._kinds: dict[Hashable, int] = {}
        self.kind = cache(self._kind)
        self.breach: Breach | None = None  # Why the latest one that was tried is illegal.

    def _kind(self, thing: ObjectOrPlayer) -> int:
        """Equal for those that could change places. One that blocks several is told apart from all others."""
        apart = isinstance(thing, GameObject) and thing in self.creatures and self.capacity(thing) != 1
        return self._kinds.setdefault(thing if apart else self.limits.course.like(thing), len(self._kinds))

    def _against(self, declared: Declaration) -> dict[ObjectOrPlayer, list[int]]:
        against: dict[ObjectOrPlayer, list[int]] = {}
        for creature, other in declared:
            against.setdefault(other, []).append(self.kind(creature))
        return against

    def _distinct(self, found: Sequence[Declaration]) -> list[Declaration]:
        if len(found) > MOST_WAYS:
            raise LimitError(f"creatures could {self.limits.deed} in more than {MOST_WAYS} ways")
        if len(found) < 2:
            return list(found)
        shapes: dict[Hashable, Declaration] = {}
        for declared in found:
            groups = ((self.kind(other), *sorted(kinds)) for other, kinds in self._against(declared).items())
            shapes.setdefault(tuple(sorted(groups)), declared)
        return list(shapes.values())

    def legal(self, entries: Sequence[Wanted]) -> list[Declaration]:
        """With as few entries left out as may be. Raises `DeadEnd` if there is none."""
        options = [(entry, self._pairs_for(entry)) for entry in entries]
        options = [(entry, pairs) for entry, pairs in options if pairs]
        for spared in range(sum(entry.if_able for entry, _ in options) + 1):
            starts: list[Declaration] = [()]
            for done, (entry, pairs) in enumerate(options, 1):
                grown = [(*start, pair) for start in starts for pair in self._next(start, entry, pairs)]
                kept = [start for start in starts if entry.if_able and done - len(start) <= spared]
                starts = self._distinct(grown + kept)
            if found := self._distinct([whole for start in starts for whole in self._completed(start)]):
                return found
        assert self.breach
        raise DeadEnd(*self.breach)

    def _pairs_for(self, entry: Wanted) -> dict[GameObject, list[ObjectOrPlayer]]:
        deed, rule = self.limits.deed, "508.1" if self.limits.deed == "attack" else "509.1"
        creatures, others = (
            list(filter(entry.creature, self.creatures)),
            list(filter(entry.against, self.others)),
        )
        pairs = {c: legal for c in creatures if (legal := [o for o in others if not self.obstacle((c, o))])}
        if pairs or entry.if_able:
            return pairs
        if not creatures:
            raise DeadEnd(f"{entry.words}: that player has no such creature that could {deed}", f"{rule}a")
        breach = self.obstacle((creatures[0], others[0])) if others else None
        breach = breach or Breach(f"there is no such thing to {deed}", rule + "ab"[deed == "attack"])
        raise DeadEnd(f"{entry.words}: {breach.reason}", breach.rule)

    def _next(
        self, start: Declaration, entry: Wanted, pairs: Mapping[GameObject, Sequence[ObjectOrPlayer]]
    ) -> list[Pair]:
        """The ways to add an entry, but for those that come to the same."""
        check_time()
        used = Counter(creature for creature, _ in start)
        free = [
            (creature, other)
            for creature, others in pairs.items()
            if creature not in used or used[creature] != self.capacity(creature)
            for other in others
            if creature not in used or (creature, other) not in start
        ]
        if not free:
            rule = "508.1a" if self.limits.deed == "attack" else "509.1a"
            self.breach = Breach(f"{entry.words}: each such creature is already declared", rule)
        if len(free) < 2:
            return free
        against = {other: tuple(sorted(kinds)) for other, kinds in self._against(start).items()}
        return list(
            {(self.kind(c), self.kind(o), against.get(o)): (c, o) for c, o in reversed(free)}.values()
        )[::-1]

    def _broken(self, declared: Declaration) -> Iterator[tuple[Breach, list[Pair]]]:
        """CR 508.1c, 509.1b: the limits on numbers that it breaks, each with the pairs that it is about."""
        limits = self.limits
        for pair in declared:
            for least, most, counting, breach in self.quotas(pair[0], limits.deed):
                if limits.is_among(counting.scope, counting.against, pair[1]):
                    number = len(
                        {p[0] for p in declared if p[0] is not pair[0] and limits.counts(counting, p)}
                    )
                    if number < least or (most is not None and number > most):
                        yield breach, [pair]
        for attacker in dict.fromkeys(other for _, other in declared) if limits.deed == "block" else ():
            for least, most, _, breach in self.quotas(attacker, "be blocked"):
                blocks = [pair for pair in declared if pair[1] is attacker]
                if len(blocks) < least or (most is not None and len(blocks) > most):
                    yield breach, blocks

    def _obeyed(self, pair: Pair) -> set[Hashable]:
        creature, other = pair
        own = {(creature, n) for n, duty in enumerate(self.duties(creature)) if other in duty}
        return own | {(other, n) for n, call in enumerate(self.calls(other)) if creature in call.blockers}

    @cached_property
    def obeyed(self) -> Callable[[Pair], set[Hashable]]:
        """The requirements that one attack or block obeys."""
        return cache(self._obeyed)

    def _score(self, declared: Declaration) -> int:
        obeyed = Counter(each for pair in declared for each in self.obeyed(pair))
        missed = sum(
            not call.least <= obeyed[other, n] <= (call.most or len(declared))
            for other in {other for _, other in declared}
            for n, call in enumerate(self.calls(other))
            if (other, n) in obeyed
        )
        return len(obeyed) - missed

    @cached_property
    def _free_pairs(self) -> list[Pair]:
        """CR 508.1d, 509.1c: nobody has to pay a cost."""
        pairs = ((creature, other) for creature in self.creatures for other in self.others)
        return [pair for pair in pairs if not self.obstacle(pair) and not self.toll(pair)]

    @cached_property
    def _most(self) -> int:
        """CR 508.1d, 509.1c: the most requirements that can be obeyed with no restriction broken."""
        if not self.limits.demands_anything or not any(
            (*map(self.duties, self.creatures), *map(self.calls, self.others))
        ):
            return 0
        return max(self._score(each) for each in self._extended(()) if not any(self._broken(each)))

    def _completed(self, start: Declaration) -> Iterator[Declaration]:
        for whole in self._extended(start) if self._most else (start,):
            if broken := next(self._broken(whole), None):
                self.breach = broken[0] if whole == start or not self.breach else self.breach
            elif self._most and self._score(whole) < self._most:
                reason = f"more of the requirements to {self.limits.deed} could be obeyed"
                self.breach = Breach(reason, self.limits.requirement_rule)
            elif not all(self._is_forced(whole, pair) for pair in whole[len(start) :]):
                self.breach = self.breach or next(self._broken(start), (None,))[0]
            elif not self.affords(whole):
                rule = "508.1j" if self.limits.deed == "attack" else "509.1f"
                self.breach = Breach(f"the cost to {self.limits.deed} can't be paid", rule)
            else:
                yield whole

    def _is_forced(self, whole: Declaration, pair: Pair) -> bool:
        """Without it, too few requirements are obeyed, or something that obeys one lacks company."""
        if not self._tangled and self.capacity(pair[0]) == 1 and self._score(whole) == self._most:
            return bool(self.obeyed(pair))
        rest = tuple(each for each in whole if each != pair)
        lonely = (each for _, pairs in self._broken(rest) for each in pairs)
        return self._score(rest) < self._most or any(map(self.obeyed, lonely))

    @cached_property
    def _tangled(self) -> bool:
        """Whether what one creature should do can hang on what others do."""
        attackers = self.others if self.limits.deed == "block" else ()
        return any(self.quotas(creature, self.limits.deed) for creature in self.creatures) or any(
            self.calls(each) or self.quotas(each, "be blocked") for each in attackers
        )

    def _needs(self, other: ObjectOrPlayer) -> int:
        """At most how many creatures with no requirement of their own could be of use against it."""
        own = [quota.least for each in self.creatures for quota in self.quotas(each, self.limits.deed)]
        theirs = (
            [quota.least for quota in self.quotas(other, "be blocked")] if self.limits.deed == "block" else []
        )
        wanted = any(self.obeyed(pair) for pair in self._free_pairs if pair[1] is other)
        return sum(own) + (max([sum(call.least for call in self.calls(other)), *theirs]) if wanted else 0)

    def _extended(self, start: Declaration) -> list[Declaration]:
        """It, with each choice of further attacks or blocks that could help to obey requirements."""
        needs = {other: self._needs(other) if self._tangled else 0 for other in self.others}
        useful: dict[GameObject, list[ObjectOrPlayer]] = {}
        for pair in self._free_pairs:
            if pair not in start and (self.obeyed(pair) or needs[pair[1]]):
                useful.setdefault(pair[0], []).append(pair[1])
        used = Counter(creature for creature, _ in start)
        groups: dict[Hashable, list[GameObject]] = {}
        for creature in useful:
            if used[creature] != self.capacity(creature):
                groups.setdefault(self.kind(creature), []).append(creature)
        found = [start]
        for group in groups.values():
            ways = self._ways(group[0], useful[group[0]], start)
            grown: list[Declaration] = []
            for picks in combinations_with_replacement(ways, len(group)):
                check_time()
                added = [(creature, o) for creature, way in zip(group, picks, strict=True) for o in way]
                grown += (whole for each in found if self._is_lean(whole := (*each, *added), start, needs))
                if len(grown) > MOST_WAYS:
                    break
            found = self._distinct(grown)
        return found

    def _is_lean(self, whole: Declaration, start: Declaration, needs: Mapping[ObjectOrPlayer, int]) -> bool:
        helping = Counter(o for c, o in whole[len(start) :] if not any(o in duty for duty in self.duties(c)))
        return all(number <= needs[other] for other, number in helping.items())

    def _ways(
        self, creature: GameObject, others: Sequence[ObjectOrPlayer], start: Declaration
    ) -> list[tuple[ObjectOrPlayer, ...]]:
        """What more one creature could be declared against. If the others do not matter, only the best."""
        own = tuple(pair for pair in start if pair[0] is creature)
        capacity = self.capacity(creature)
        room = len(others) if capacity is None else capacity - len(own)
        ways = [way for size in range(room + 1) for way in combinations(others, size)]
        if self._tangled:
            return ways
        scores = [self._score((*own, *((creature, other) for other in way))) for way in ways]
        return [way for way, score in zip(ways, scores, strict=True) if score == max(scores)]
