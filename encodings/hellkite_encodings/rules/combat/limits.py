"""What forbids and demands attacks and blocks, at the moment of a declaration (CR 508.1, 509.1)."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, TypeAlias, TypeVar

from hellkite_encodings.abilities.base import Filter, Quantity
from hellkite_encodings.abilities.declaring import (
    BlocksMore,
    CantFight,
    Deed,
    FightsDespite,
    Goaded,
    MustFight,
    OnlyInNumbers,
)
from hellkite_encodings.abilities.filters import ANYTHING, ControlledBy, HasType, Recipients, all_of
from hellkite_encodings.abilities.types import BASIC_LAND_TYPES
from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.guarded import overlap
from hellkite_encodings.logic.terms import Bool, conj, disj, lt, some
from hellkite_encodings.rules.evaluate.keywords import keywords
from hellkite_encodings.rules.evaluate.players import defending
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.targets import protected_from
from hellkite_encodings.rules.layers.in_force import everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.state.objects import GameObject, ObjectOrPlayer, altered

Pair: TypeAlias = tuple[GameObject, ObjectOrPlayer]  # A creature, and what it attacks or blocks.
Words: TypeAlias = Scope[LayeredState]
A = TypeVar("A", CantFight, OnlyInNumbers, MustFight, Goaded, FightsDespite, BlocksMore)

_WALKS = {f"{land.lower()}walk": HasType(land) for land in (*BASIC_LAND_TYPES, "Desert")}
_DEFENDERS_LAND = (HasType("Land"), ControlledBy("defending"))


class Breach(NamedTuple):
    reason: str
    rule: str


class Quota(NamedTuple):
    """From `least` to `most` of the other creatures that are declared must be ones that it `counts`."""

    least: int
    most: int | None
    counts: "Counting"
    breach: Breach


class Call(NamedTuple):
    """It is obeyed if from `least` to `most` of those creatures block."""

    blockers: set[GameObject]
    least: int
    most: int | None


class Counting(NamedTuple):
    scope: Words
    others: Filter
    against: Recipients | None


class Limits:
    """Of one declaration, to attack or to block. What is not known gets a branch when it is asked."""

    def __init__(self, course: Course, deed: Deed) -> None:
        self.course, self.view, self.deed = course, course.view, deed
        self.restriction_rule, self.requirement_rule = (
            ("508.1c", "508.1d") if deed == "attack" else ("509.1b", "509.1c")
        )
        self._keywords: dict[tuple[GameObject, str], bool] = {}

    def has(self, thing: GameObject, keyword: str) -> bool:
        if (thing, keyword) not in self._keywords:
            found = keywords(Scope(self.view, thing), thing, keyword)
            self._keywords[thing, keyword] = self.course.decide(some(found.values()))
        return self._keywords[thing, keyword]

    def on(
        self,
        form: type[A],
        thing: GameObject,
        deed: Deed | None = None,
        against: ObjectOrPlayer | None = None,
    ) -> Iterator[tuple[A, Words]]:
        """The abilities of that form that apply to the creature, each with the meaning of its words."""
        for found in everywhere(self.view, form):
            if getattr(found.ability, "deed", None) != deed:
                continue
            attacked = {against: True} if against and deed == "attack" else {}
            scope = altered(found.scope, fighter=thing, defender=defending(self.view, attacked))
            fits = scope.fits(found.ability.what, thing)
            if fits is not False and self.course.decide(conj(fits, altered(found, scope=scope).guard)):
                yield found.ability, scope

    def is_among(self, scope: Words, those: Recipients | None, other: ObjectOrPlayer) -> bool:
        if those is None:
            return True
        if isinstance(other, Seat):
            return self.course.decide(
                scope.players(those.players).get(other.index, False) if those.players else False
            )
        return self.course.decide(those.permanents is not None and scope.fits(those.permanents, other))

    def number(self, scope: Words, quantity: Quantity) -> int:
        return self.course.value(scope.number(quantity))

    def _despite(self, thing: GameObject, obstacle: str) -> bool:
        return any(ability.obstacle == obstacle for ability, _ in self.on(FightsDespite, thing))

    def _bans(self, pair: Pair) -> Iterator[tuple[CantFight, Words]]:
        creature, other = pair
        sides: list[tuple[GameObject, Deed, ObjectOrPlayer]] = [(creature, self.deed, other)]
        if self.deed == "block" and isinstance(other, GameObject):
            sides.append((other, "be blocked", creature))
        for thing, deed, foe in sides:
            for ban, scope in self.on(CantFight, thing, deed, foe):
                if self.is_among(scope, ban.against, foe) and self.course.decide(scope.holds(ban.when)):
                    yield ban, scope

    def obstacle(self, pair: Pair) -> Breach | None:
        """Why that attack or block is illegal, whatever else is declared."""
        creature, other = pair
        if self.course.decide(self.view.game.status(creature).tapped):
            return Breach(f"{creature.label} is tapped", "508.1a" if self.deed == "attack" else "509.1a")
        if self.deed == "attack":
            breach = self._held_back(creature)
        else:
            assert isinstance(other, GameObject)
            breach = next(self._evasions(creature, other), None)
        bans = (
            Breach(
                f"{scope.source.name} does not let {creature.label} {self.deed} {self.course.name(other)}",
                self.restriction_rule,
            )
            for ban, scope in self._bans(pair)
            if not ban.toll
        )
        return breach or next(bans, None)

    def toll(self, pair: Pair) -> str:
        """CR 508.1h, 509.1d: the mana that it costs."""
        return "".join(ban.toll * self.number(scope, ban.times) for ban, scope in self._bans(pair))

    def _held_back(self, thing: GameObject) -> Breach | None:
        sick = self.view.game.flag(thing, "summoning sick")
        if (
            sick is not False
            and not (self.has(thing, "haste") or self._despite(thing, "summoning sickness"))
            and self.course.decide(sick)
        ):
            return Breach(f"{thing.label} has not been under its controller's control all turn", "302.6")
        if self.has(thing, "defender") and not self._despite(thing, "defender"):
            return Breach(f"{thing.label} has defender", "702.3b")
        return None

    def _evasions(self, blocker: GameObject, attacker: GameObject) -> Iterator[Breach]:
        """The keywords that keep it from blocking."""
        view, has, decide = self.view, self.has, self.course.decide

        def breach(keyword: str, rule: str) -> Breach:
            return Breach(f"{blocker.label} can't block {attacker.label}, because of {keyword}", rule)

        def artifact_or(colored: Bool) -> bool:
            return decide(disj(view.has_type(blocker, "Artifact"), colored))

        if has(attacker, "flying") and not (has(blocker, "flying") or has(blocker, "reach")):
            yield breach("flying", "702.9b")
        if has(attacker, "shadow") != has(blocker, "shadow"):
            yield breach("shadow", "702.28b")
        if has(attacker, "horsemanship") and not has(blocker, "horsemanship"):
            yield breach("horsemanship", "702.31b")
        if has(attacker, "fear") and not artifact_or(view.colors(blocker).get("B", False)):
            yield breach("fear", "702.36b")
        if has(attacker, "intimidate") and not artifact_or(overlap(*map(view.colors, (blocker, attacker)))):
            yield breach("intimidate", "702.13b")
        if has(attacker, "skulk") and decide(lt(view.stat(attacker, "power"), view.stat(blocker, "power"))):
            yield breach("skulk", "702.118b")
        if decide(protected_from(Scope(view, attacker), attacker, blocker)):
            yield breach("protection", "702.16f")
        for name in ("landwalk", *_WALKS):
            if has(attacker, name) and not self._despite(attacker, name) and self._walks(attacker, name):
                yield breach(name, "702.14c")

    def _walks(self, attacker: GameObject, name: str) -> bool:
        scope = Scope(self.view, attacker)
        lands = (
            conj(has, some(altered(scope, held=held).objects(all_of(kind, *_DEFENDERS_LAND)).values()))
            for held, has in keywords(scope, attacker, name).items()
            if (kind := held.keyword.quality or _WALKS.get(name))
        )
        return self.course.decide(some(lands))

    def capacity(self, creature: GameObject) -> int | None:
        """CR 509.1a: how many things it may be declared against. None is any number."""
        extra = list(self.on(BlocksMore, creature)) if self.deed == "block" else []
        if any(ability.more is None for ability, _ in extra):
            return None
        return 1 + sum(self.number(scope, ability.more or 0) for ability, scope in extra)

    def quotas(self, thing: GameObject, deed: Deed) -> list[Quota]:
        """CR 702.111b, and the like."""
        found = []
        if deed == "be blocked" and self.has(thing, "menace"):
            anyone = Counting(Scope(self.view, thing), ANYTHING, None)
            found.append(Quota(2, None, anyone, Breach(f"{thing.label} has menace", "702.111b")))
        for ability, scope in self.on(OnlyInNumbers, thing, deed):
            most = None if ability.most is None else self.number(scope, ability.most)
            company = "by that number of creatures" if deed == "be blocked" else "in that company"
            breach = Breach(
                f"{scope.source.name} does not let {thing.label} {deed} {company}", self.restriction_rule
            )
            counts = Counting(scope, ability.others, ability.against)
            found.append(Quota(self.number(scope, ability.least), most, counts, breach))
        return found

    def counts(self, counting: Counting, pair: Pair) -> bool:
        scope, others, against = counting
        return self.is_among(scope, against, pair[1]) and self.course.decide(scope.fits(others, pair[0]))

    @cached_property
    def demands_anything(self) -> bool:
        return bool(everywhere(self.view, MustFight) or everywhere(self.view, Goaded))

    def duties(self, creature: GameObject, others: Sequence[ObjectOrPlayer]) -> list[set[ObjectOrPlayer]]:
        """The requirements on it. Each is obeyed by attacking or blocking any one of a set."""
        found = []
        for ability, scope in self.on(MustFight, creature, self.deed):
            named = {other for other in others if self.is_among(scope, ability.against, other)}
            found += [{other} for other in named] if self.deed == "block" and ability.against else [named]
        goads = self.on(Goaded, creature) if self.deed == "attack" else ()
        for seat in {seat for _, scope in goads for seat in self.course.settled(scope.you)}:  # CR 701.15c, d
            found += [set(others), {o for o in others if isinstance(o, Seat) and o.index != seat}]
        return found

    def calls(self, attacker: ObjectOrPlayer, blockers: Sequence[GameObject]) -> list[Call]:
        """The requirements that it be blocked."""
        if self.deed != "block" or isinstance(attacker, Seat):
            return []
        return [
            Call(
                {each for each in blockers if self.is_among(scope, ability.against, each)},
                ability.least,
                ability.most,
            )
            for ability, scope in self.on(MustFight, attacker, "be blocked")
        ]
