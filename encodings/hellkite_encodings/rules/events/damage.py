"""Damage, as replacement and prevention effects change it (CR 120.4b, 614.7a, 615)."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import reduce
from typing import NamedTuple, TypeVar

from hellkite_encodings.abilities.base import Ability
from hellkite_encodings.abilities.events import DamageReplacement, Unpreventable
from hellkite_encodings.abilities.filters import Recipients
from hellkite_encodings.abilities.standing import ExcessToController
from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.guarded import Guarded, gather
from hellkite_encodings.logic.terms import Bool, Int, conj, eq, ite, lt, maximum, minimum, neg, some, sub
from hellkite_encodings.rules.evaluate.keywords import has_keyword
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.amounts import Formula, all_of_them, cases, formula, receives
from hellkite_encodings.rules.events.targets import protected_from
from hellkite_encodings.rules.layers.in_force import InForce, abilities_of, everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.replacement.orders import Orders, Replacement
from hellkite_encodings.rules.state.objects import GameObject, ObjectOrPlayer

PREVENTED, USED = "damage prevented", "times used"  # Kept as counters on a lasting effect.
Found = InForce[DamageReplacement]
A = TypeVar("A", bound=Ability)


class Mark(NamedTuple):
    """An effect that was applied, and that is worn down by it or has more to do."""

    effect: Found | None  # None: the recipient's shield counter.
    to: ObjectOrPlayer
    taken: Int
    leaked: Bool  # Damage that it could have prevented got past it.
    met: Int  # The damage that it was applied to.


class Damage(NamedTuple):
    to: ObjectOrPlayer
    amount: Int
    marks: frozenset[Mark] = frozenset()


def shield_left(found: Found) -> Int:
    """CR 615.7."""
    used = found.scope.game.status(found.source).counters.get(PREVENTED, 0)
    return sub(found.scope.number(found.ability.shield or 0), used)


@dataclass(frozen=True)
class _Change:
    """What one effect does. Equal changes are interchangeable."""

    covers: tuple[tuple[ObjectOrPlayer, Bool], ...]
    formula: Formula
    unpreventable: tuple[tuple[ObjectOrPlayer, Bool], ...] = ()  # Empty unless it is a prevention effect.
    shield: Int | None = None
    redirect: tuple[tuple[ObjectOrPlayer, Bool], ...] = ()
    optional: bool = False
    marks: tuple[Found | None, ...] = ()

    def applies(self, event: Damage) -> Bool:
        return conj(dict(self.covers).get(event.to, False), self.formula.applies(event.amount))

    def results(self, event: Damage) -> Guarded[Damage]:
        """CR 615.12: a prevention effect is applied to damage that can't be prevented, and takes none."""
        stands = dict(self.unpreventable).get(event.to, False)
        new = (
            self.formula(event.amount) if self.shield is None else maximum(0, sub(event.amount, self.shield))
        )
        amount = event.amount if self.redirect else ite(stands, event.amount, new)
        taken, leaked = sub(event.amount, amount), conj(neg(stands), lt(0, amount))
        marks = event.marks | {Mark(effect, event.to, taken, leaked, event.amount) for effect in self.marks}
        results = [(Damage(to, amount, marks), guard) for to, guard in self.redirect or [(event.to, True)]]
        return gather([*results, (event, self.optional)])


class Dealing:
    """Damage from one source to one recipient.

    `allot` shares out a "next N damage" shield among simultaneous events; with it, events keep their marks.
    """

    def __init__(
        self,
        view: LayeredState,
        source: GameObject,
        to: ObjectOrPlayer,
        combat: bool,
        allot: Callable[[Found], Int] | None = None,
        applied: Collection[Found] = (),
    ) -> None:
        self.view, self.source, self._combat, self._allot = view, source, combat, allot
        self._found = [
            (f, g)
            for f in self._in_force(DamageReplacement)
            if f not in applied and (g := self._from_source(f)) is not False
        ]
        self.recipients: list[ObjectOrPlayer] = [to]
        for recipient in self.recipients:
            for found, _ in self._found:
                whole = found.ability.redirect and found.ability.shield is None
                if whole and self._receives(found, found.ability.to, recipient) is not False:
                    self.recipients += [t for t in self.redirect(found) if t not in self.recipients]
        for thing in (source, *(each for each in self.recipients if isinstance(each, GameObject))):
            view.notes.read("damage", thing)

    def orders(self, amount: Int) -> Orders[Damage]:
        effects = [
            effect for effect in (*self._printed(), *self._of_permanents()) if effect.guard is not False
        ]
        amount = sub(amount, excess(self.view, self.source, self.recipients[0], amount))
        events = cases(amount) if effects else {amount: True}
        return Orders(
            {Damage(self.recipients[0], n): guard for n, guard in events.items()}, effects, "damage"
        )

    def unpreventable(self, to: ObjectOrPlayer) -> Guarded[str]:
        """The cards that say that this damage can't be prevented."""
        self.view.notes.read("prevention", self.source)
        return gather(
            (
                found.source.name,
                conj(self._from_source(found), receives(found.scope, found.ability.to, to), found.guard),
            )
            for found in self._in_force(Unpreventable)
        )

    def covering(self) -> list[Found]:
        """The effects that could apply to it."""
        return [
            f
            for f, _ in self._found
            if any(self._receives(f, f.ability.to, to) is not False for to in self.recipients)
        ]

    def _in_force(self, kind: type[A]) -> list[InForce[A]]:
        own = abilities_of(self.view, self.source, kind) if self.source.zone == "stack" else ()
        return [*everywhere(self.view, kind), *own]

    def _from_source(self, found: InForce[DamageReplacement | Unpreventable]) -> Bool:
        ability = found.ability
        return ability.combat in (self._combat, None) and found.scope.fits(ability.sources, self.source)

    def _receives(self, found: Found, recipients: Recipients, to: ObjectOrPlayer) -> Bool:
        return receives(found.scope.about(self.source), recipients, to)

    def redirect(self, found: Found) -> Guarded[ObjectOrPlayer]:
        """CR 614.9: only to a player, or to a creature, planeswalker or battle that is still there."""
        if found.ability.redirect is None:
            return {}
        scope = found.scope.about(self.source)
        if whose := found.ability.controller_of:
            controllers = gather(
                (seat, conj(guard, controls))
                for thing, guard in scope.objects(whose).items()
                for seat, controls in self.view.controller(thing).items()
            )
            scope = replace(scope, that_player=controllers)
        others = all_of_them(scope, found.ability.redirect).items()
        return gather((to, conj(guard, can_be_dealt_damage(self.view, to))) for to, guard in others)

    def _stands(self) -> tuple[tuple[ObjectOrPlayer, Bool], ...]:
        return tuple((to, some(self.unpreventable(to).values())) for to in self.recipients)

    def _printed(self) -> Iterator[Replacement[Damage]]:
        for found, guard in self._found:
            ability = found.ability
            covers = gather((to, self._receives(found, ability.to, to)) for to in self.recipients)
            if not covers:
                continue
            redirect, shielding = self.redirect(found), ability.shield is not None
            change = _Change(
                covers=tuple(covers.items()),
                formula=formula(found.scope.about(self.source), ability.becomes, ability.when),
                unpreventable=self._stands()
                if ability.prevents or (shielding and not ability.redirect)
                else (),
                shield=(self._allot or shield_left)(found) if shielding else None,
                redirect=()
                if shielding
                else tuple(redirect.items()),  # The part that it takes is a new event.
                optional=ability.optional,
                marks=(found,) if self._allot and (shielding or ability.once or ability.also) else (),
            )
            unspent: Bool = (
                eq(self.view.game.status(found.source).counters.get(USED, 0), 0) if ability.once else True
            )
            works = conj(guard, unspent, ability.redirect is None or some(redirect.values()))
            rule = (
                "615.7" if shielding else "615.1" if ability.prevents else "614.9" if redirect else "614.1a"
            )
            yield Replacement.of(found, rule, works, change.applies, change.results, change)

    def _of_permanents(self) -> Iterator[Replacement[Damage]]:
        for to in (each for each in self.recipients if isinstance(each, GameObject)):
            protected = protected_from(Scope(self.view, to), to, self.source)
            shielded = lt(0, self.view.game.status(to).counters.get("shield", 0))
            for name, rule, guard in (
                ("protection", "702.16e", protected),
                ("a shield counter", "122.1c", shielded),
            ):
                if guard is not False:
                    marks = (None,) if self._allot and rule == "122.1c" else ()
                    change = _Change(((to, True),), Formula(0), self._stands(), marks=marks)
                    yield Replacement(name, rule, guard, change.applies, change.results, change)


def can_be_dealt_damage(view: LayeredState, to: ObjectOrPlayer) -> Bool:
    """CR 120.1a."""
    if isinstance(to, Seat):
        return view.game.players[to.index].playing
    return conj(
        view.present(to), some(view.has_type(to, kind) for kind in ("Creature", "Planeswalker", "Battle"))
    )


def excess(view: LayeredState, source: GameObject, to: ObjectOrPlayer, amount: Int) -> Int:
    """CR 120.4a: how much of it is dealt to the permanent's controller instead."""
    spills = some(found.guard for found in everywhere(view, ExcessToController))
    return 0 if spills is False else ite(spills, beyond_lethal(view, source, to, amount), 0)


def beyond_lethal(view: LayeredState, source: GameObject, to: ObjectOrPlayer, amount: Int) -> Int:
    """CR 120.10."""
    if isinstance(to, Seat):
        return 0
    status = view.game.status(to)
    lethal = maximum(0, sub(view.stat(to, "toughness"), status.damage))
    deadly = has_keyword(Scope(view, source), source, "deathtouch")
    enough = {
        "Creature": ite(deadly, minimum(1, lethal), lethal),
        "Planeswalker": status.counters.get("loyalty", 0),
        "Battle": status.counters.get("defense", 0),
    }
    beyond = (ite(view.has_type(to, kind), sub(amount, n), 0) for kind, n in enough.items())
    return reduce(maximum, [0, *beyond])
