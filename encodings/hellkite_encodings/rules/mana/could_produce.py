"""The types of mana that a permanent could produce (CR 106.7)."""

from collections.abc import Hashable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass, replace
from typing import cast

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Effect, forms_in, mentions, walk
from hellkite_encodings.abilities.filters import (
    CHOSEN,
    AllOf,
    ControlledBy,
    HasType,
    Target,
    That,
    This,
    Those,
    all_of,
)
from hellkite_encodings.abilities.mana import COLORS, MANA_TYPES, AddMana, CouldProduce, Palette
from hellkite_encodings.abilities.quantities import ThatMuch, X
from hellkite_encodings.abilities.targets import TARGET_PLAYERS, aims, has_one_target, target_player
from hellkite_encodings.board.model import Seat
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.fixed_point import FixedPoint
from hellkite_encodings.logic.guarded import Guarded, gather, overlap
from hellkite_encodings.logic.terms import Bool, BoolTerm, conj, eq, some, unknown_bool
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.evaluate.view import CharacteristicsView
from hellkite_encodings.rules.events.targets import legal_targets
from hellkite_encodings.rules.layers.in_force import InForce, abilities_of
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.mana.adding import Adding, palette
from hellkite_encodings.rules.mana.pools import EMPTY, Pool, types_in
from hellkite_encodings.rules.mana.replacing import mana_replacements, telling_amount
from hellkite_encodings.rules.replacement.orders import Orders
from hellkite_encodings.rules.state.ability_kinds import adds_mana, is_mana_trigger, taps_for_mana
from hellkite_encodings.rules.state.objects import GameObject

_IMPERSONAL = frozenset((CouldProduce, AllOf, ControlledBy, HasType))
STORAGE = (
    "{} has no counters to remove. Judges differ on what it could produce; "
    "the cost is taken as payable in any amount (CR 106.7)."
)


@dataclass(frozen=True, eq=False)
class Yield:
    """Mana that one ability would make if it resolved now, and what replacement effects may turn it into."""

    found: InForce[k.Activated | k.Triggered]
    guard: Bool
    mana: Pool
    orders: Orders[Pool]


class Mirrors:
    """Permanents that read what others could produce, and so perhaps each other.

    Each set of permanents that an ability reads gets a placeholder for each type. `settle` then takes the
    least fixed point, so that a loop with no real source in it gives nothing.
    """

    def __init__(self, view: LayeredState) -> None:
        self.view = view
        self.reads: dict[GameObject, Guarded[GameObject]] = {}
        self.colors_only: set[GameObject] = set()
        self.settle = FixedPoint({})
        self._yields: dict[GameObject, list[Yield]] = {}
        self._groups: dict[tuple[tuple[GameObject, Bool], ...], dict[str, BoolTerm]] = {}
        self._orders: dict[Hashable, Orders[Pool]] = {}
        self.cap = telling_amount(view)

    def could_produce(self, thing: GameObject) -> Guarded[str]:
        return self._settled(self.one_round(thing))

    def palette(self, scope: Scope[LayeredState], among: CouldProduce) -> Guarded[str]:
        """The types that "could produce" offers to a resolving ability."""
        return self._settled(self._placeholders(scope, among))

    def loop(self, thing: GameObject, model: Model) -> list[GameObject]:
        """The permanents that it looks at and that look back at it, itself among them."""
        if not any(other in self.reads and other is not thing for other in self.reads[thing]):
            return [thing]
        import networkx as nx

        graph: nx.DiGraph[GameObject | int] = nx.DiGraph()  # What several look at stands between, by its id.
        graph.add_edges_from((mirror, id(seen)) for mirror, seen in self.reads.items())
        for key, seen in {id(seen): seen for seen in self.reads.values()}.items():
            graph.add_edges_from((key, other) for other in model.members(seen) if other in self.reads)
        graph.add_node(thing)
        loop = {thing} | (nx.ancestors(graph, thing) & nx.descendants(graph, thing))
        return [other for other in self.reads if other in loop]

    def yields(self, thing: GameObject) -> list[Yield]:
        """Their guards may hold placeholders; put them through `settle`."""
        if thing not in self._yields:
            self.view.notes.read("mana", thing)
            self._yields[thing] = [y for found in self._mana_abilities(thing) for y in self._resolve(found)]
        return self._yields[thing]

    def one_round(self, thing: GameObject) -> Guarded[str]:
        """CR 106.7: any type that any of its abilities would produce, in any order of replacement effects."""
        return gather(
            (letter, conj(made.guard, reached, has))
            for made in self.yields(thing)
            for pool, reached in made.orders.outcomes.items()
            for letter, has in types_in(pool).items()
        )

    def _settled(self, types: Guarded[str]) -> Guarded[str]:
        equations = dict(self.settle.equations)
        while pending := [group for group, names in self._groups.items() if names["W"] not in equations]:
            for group in pending:
                members = [(guard, self.one_round(thing)) for thing, guard in group]
                for letter, name in self._groups[group].items():
                    equations[name] = some(conj(guard, made.get(letter, False)) for guard, made in members)
        if len(equations) > len(self.settle.equations):
            self.settle = FixedPoint(equations)
        return gather((letter, self.settle(types[letter])) for letter in MANA_TYPES if letter in types)

    def _placeholders(self, scope: Scope[LayeredState], among: CouldProduce) -> Guarded[str]:
        """Mirrors that look at the same permanents share the work."""
        impersonal = forms_in(among) <= _IMPERSONAL and all(
            part.who in ("you", "opponent", "any")
            if isinstance(part, ControlledBy)
            else part != HasType(CHOSEN)
            for part in walk(among)
        )
        key = (self, among, tuple(scope.you.items())) if impersonal else object()
        seen, offered = self.view.notes.remember(key, lambda: self._look(scope, among))
        earlier = self.reads.get(scope.source, seen)
        self.reads[scope.source] = seen if earlier is seen else {**earlier, **seen}
        if among.colors_only:
            self.colors_only.add(scope.source)
        return offered

    def _look(
        self, scope: Scope[LayeredState], among: CouldProduce
    ) -> tuple[Guarded[GameObject], Guarded[str]]:
        """A group holds one player's permanents, so the unknowns do not grow with the number of lands."""
        parts = among.permanents.parts if isinstance(among.permanents, AllOf) else (among.permanents,)
        whose = next((part for part in parts if isinstance(part, ControlledBy)), ControlledBy("any"))
        fitting = scope.objects(all_of(*(part for part in parts if part is not whose)))
        offered: list[tuple[str, Bool]] = []
        for seat, counts in scope.players(whose.who).items():
            group = gather(
                (t, conj(fits, self.view.controller(t).get(seat, False))) for t, fits in fitting.items()
            )
            number = len(self._groups)
            fresh = {letter: unknown_bool(f"group {number} could produce {letter}") for letter in MANA_TYPES}
            names = self._groups.setdefault(tuple(group.items()), fresh)
            offered += ((t, conj(counts, names[t])) for t in (COLORS if among.colors_only else MANA_TYPES))
        return scope.objects(among.permanents), gather(offered)

    def _mana_abilities(self, thing: GameObject) -> Iterator[InForce[k.Activated | k.Triggered]]:
        """Any ability that adds mana counts, whether or not it is a mana ability."""
        abilities: list[InForce[k.Activated | k.Triggered]] = [*abilities_of(self.view, thing, k.Activated)]
        abilities += abilities_of(self.view, thing, k.Triggered)
        for found in abilities:
            if adds_mana(found.ability):
                yield found

    def _resolve(self, found: InForce[k.Activated | k.Triggered]) -> Iterator[Yield]:
        ability, thing = found.ability, found.source
        tapped = isinstance(ability, k.Activated) and taps_for_mana(ability)
        works = conj(found.works, isinstance(ability, k.Activated) or found.scope.holds(ability.condition))
        if works is False:
            return
        adding = Adding(self._placeholders, cap=self.cap)
        pools = gather(
            (pool, conj(works, guard, made))
            for guard, scope in self._as_if_paid(found)
            for pool, made in adding.resolved(scope, ability.effects).items()
        )
        pools.pop(EMPTY, None)
        for seat, controls in found.scope.you.items() if pools else ():
            effects = mana_replacements(self.view, thing, {seat: True}, tapped, self.cap)
            alike = tuple((effect.name, effect.behavior, effect.guard) for effect in effects)
            for pool, guard in pools.items():
                if (pool, alike) not in self._orders:
                    self._orders[pool, alike] = Orders({pool: True}, effects, f"mana of {thing.label}")
                yield Yield(found, conj(controls, guard), pool, self._orders[pool, alike])

    def _aimed(
        self, found: InForce[k.Activated | k.Triggered], adding: tuple[Effect, ...]
    ) -> list[tuple[Bool, Scope[LayeredState]]]:
        """One for each legal target of the instructions that add mana."""
        scope, aim = replace(found.scope, that_player=found.scope.you), aims(adding)[0]
        self.view.notes.doubt(found.held, conj(found.works, not has_one_target(adding)))
        targets = legal_targets(scope, aim.objects) if aim.objects else {}
        return [(fits, replace(scope, aimed={aim.word: {thing: True}})) for thing, fits in targets.items()]

    def _as_if_paid(
        self, found: InForce[k.Activated | k.Triggered]
    ) -> Iterator[tuple[Bool, Scope[LayeredState]]]:
        """CR 106.7: whether costs could be paid is ignored, so an amount that a cost sets may be any."""
        ability, scope = found.ability, found.scope
        costs = ability.costs if isinstance(ability, k.Activated) else ()
        scopes: list[tuple[Bool, Scope[LayeredState]]] = [(True, replace(scope, that_player=scope.you))]
        adding = tuple(step for step in ability.effects if AddMana in forms_in(step))
        if (
            isinstance(ability, k.Triggered)
            and not is_mana_trigger(ability)
            and mentions(adding, That, Those)
        ):
            self.view.notes.doubt(found.held, found.works)  # A board does not say what it would trigger for.
        if mentions(adding, Target):
            scopes = self._aimed(found, adding)
        elif who := ability.targeted and target_player(adding):
            seats = scope.players(TARGET_PLAYERS[who]).items()
            scopes = [
                (g, replace(scope, aimed={"target": {Seat(n): True}}, that_player={n: True}))
                for n, g in seats
            ]
        for cost in costs:
            if isinstance(cost, k.Spend) and cost.what != This() and mentions(ability.effects, That):
                scopes = [(fits, scope.about(thing)) for thing, fits in scope.objects(cost.what).items()]
            if isinstance(cost, k.RemoveCounters) and cost.kind and mentions(ability.effects, X, ThatMuch):
                empty = eq(scope.game.status(found.source).counters.get(cost.kind, 0), 0)
                self.view.notes.warn(STORAGE.format(found.source.label), conj(found.has, empty))
        amounts = range(self.cap + 1) if mentions(ability.effects, X, ThatMuch) else [0]
        return ((guard, replace(each, x=n, that_much=n)) for guard, each in scopes for n in amounts)


_ASKING = ContextVar("asking what a permanent could produce", default=False)


def able_to_produce(scope: Scope[CharacteristicsView], among: Palette, thing: GameObject) -> Bool:
    """CR 106.7, as a description of a permanent. It needs the finished game, and may not feed on itself."""
    view = scope.view
    if not isinstance(view, LayeredState) or _ASKING.get():
        raise LimitError(f"what {thing.label} could produce hangs on an effect that asks the same")
    asking = _ASKING.set(True)
    try:
        now, mirrors = cast("Scope[LayeredState]", scope), Mirrors(view)
        wanted = mirrors.palette(now, among) if isinstance(among, CouldProduce) else palette(now, among)
        return overlap(mirrors.could_produce(thing), wanted)
    finally:
        _ASKING.reset(asking)
