"""A spell or ability that destroys, followed from its costs to its last instruction."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Effect
from hellkite_encodings.abilities.effects import Destroy, Lasting, bears_on, does
from hellkite_encodings.abilities.events import Move
from hellkite_encodings.abilities.filters import This, Those
from hellkite_encodings.abilities.quantities import X
from hellkite_encodings.abilities.sweeps import Pick
from hellkite_encodings.abilities.unread import touches
from hellkite_encodings.logic.guarded import Guarded, gather
from hellkite_encodings.logic.terms import Bool, Int, conj, neg, some
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.destruction import SURVIVES
from hellkite_encodings.rules.events.sweep import Sweep, aftermath
from hellkite_encodings.rules.layers.in_force import abilities_of
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution import setting
from hellkite_encodings.rules.resolution.activation import Numbered, picked_abilities
from hellkite_encodings.rules.resolution.costs import payments
from hellkite_encodings.rules.resolution.ways import Way, leave_behind, note_unread, ways
from hellkite_encodings.rules.state.clauses import by_rule
from hellkite_encodings.rules.state.objects import AbilityInstance, GameObject
from hellkite_encodings.rules.unread.relevance import LAYER_TOPICS


@dataclass(frozen=True, eq=False)
class SweepLine:
    """One set of modes, targets and payments, and of the choices in every sweep but the last."""

    guard: Bool
    scope: Scope[LayeredState]
    picks: tuple[str, ...] = ()
    sweeps: tuple[tuple[Destroy | Move, Scope[LayeredState], Sweep], ...] = ()
    gone: Mapping[GameObject, Guarded[str]] = field(default_factory=dict)  # Before the last sweep.

    def zones(self, thing: GameObject) -> Guarded[str]:
        earlier = self.gone.get(thing, {})
        last = self.sweeps[-1][2].zones(thing) if self.sweeps else {SURVIVES: True}
        still_here = neg(some(earlier.values()))
        return gather([*earlier.items(), *((zone, conj(still_here, guard)) for zone, guard in last.items())])


def _removes(effects: Sequence[Effect]) -> bool:
    return does(effects, Destroy) or bears_on(effects, "removal")


def _follow(done: SweepLine, steps: Sequence[Effect], held: AbilityInstance) -> Iterator[SweepLine]:
    """CR 608.2c: each instruction acts on the game that the one before it left."""
    if not any(isinstance(step, Destroy | Move) for step in steps):
        yield done
        return
    step, rest, scope = steps[0], steps[1:], done.scope
    if isinstance(step, Pick):
        for way in setting.pickings(scope, step):
            picked = replace(done, guard=conj(done.guard, way.guard), scope=way.scope)
            yield from _follow(replace(picked, picks=(*done.picks, *way.picks)), rest, held)
        return
    if not isinstance(step, Destroy | Move):
        scope = leave_behind(scope, step, held) if isinstance(step, Lasting) else scope
        yield from _follow(replace(done, scope=scope), rest, held)
        return
    hit = gather(
        (t, conj(by_rule("608.2c", fits), scope.view.present(t)))
        for t, fits in scope.objects(step.what).items()
    )
    for thing in hit if isinstance(step, Move) and step.to == "graveyard" else ():
        scope.view.notes.read("sacrificing", thing)
    if isinstance(step, Move) and step.one and len(hit) > 1:  # CR 608.2d
        for thing, guard in hit.items():
            picked = replace(done, guard=conj(done.guard, guard), scope=replace(scope, those={thing: True}))
            yield from _follow(
                replace(picked, picks=(*done.picks, thing.label)), [Move(Those(), step.to), *rest], held
            )
        return
    sweep = (
        Sweep(scope.view, hit, to=step.to)
        if isinstance(step, Move)
        else Sweep(scope.view, hit, step.can_regenerate)
    )
    done = replace(done, sweeps=(*done.sweeps, (step, scope, sweep)))
    if not any(isinstance(later, Destroy | Move) for later in rest):
        yield done
        return
    for guard, fates in sweep.playouts():
        gone = dict(done.gone)
        for thing, met in fates.items():
            left = ((fate.zone, when) for fate, when in met.items() if fate.zone != SURVIVES)
            gone[thing] = gather([*gone.get(thing, {}).items(), *left])
        after = replace(scope, view=aftermath(scope.view, fates))
        yield from _follow(replace(done, guard=conj(done.guard, guard), scope=after, gone=gone), rest, held)


class Destroying:
    """Every way in which a spell, or a permanent's ability, can resolve."""

    def __init__(self, view: LayeredState, source: GameObject, number: int | None, x: Int) -> None:
        self.view, self.source = view, source
        self.abilities: list[tuple[Numbered, Bool]] = []
        self.resolutions: list[SweepLine] = []
        scope = Scope(view, source, x=x, that_much=x, cast=source.zone == "stack" or None)
        if source.zone == "stack":
            self._spell(scope)
        else:
            self._activated(scope, number)
            if number is None and not self.abilities:
                self._triggered(scope)
        idle = neg(some(resolution.guard for resolution in self.resolutions))
        if idle is not False:
            self.resolutions.append(SweepLine(idle, scope))

    def zones(self, thing: GameObject) -> Guarded[str]:
        return gather(
            (z, conj(r.guard, guard)) for r in self.resolutions for z, guard in r.zones(thing).items()
        )

    def _spell(self, scope: Scope[LayeredState]) -> None:
        self.view.notes.read("removal", self.source)
        paragraphs = list(abilities_of(self.view, self.source, k.Spell))
        effects = setting.whole_spell(scope, [found.ability for found in paragraphs])
        for held in self.source.traits.abilities:
            if not isinstance(held.ability, k.Activated | k.Triggered) and touches(held.ability, "removal"):
                self.view.notes.doubt(held)
        if paragraphs:
            doubtful = (found for found in paragraphs if touches(found.ability, *LAYER_TOPICS, "removal"))
            self._resolve(Way(True, scope), effects, next(doubtful, paragraphs[0]).held)

    def _activated(self, scope: Scope[LayeredState], number: int | None) -> None:
        self.view.notes.read("activated", self.source)
        for numbered, picked in picked_abilities(self.view, self.source, number):
            found = numbered.found
            if _removes(found.ability.effects):
                self.abilities.append((numbered, conj(picked, found.has)))
                for way in self._paid(scope, found.ability):
                    able = replace(way, guard=conj(picked, found.works, way.guard))
                    self._resolve(able, found.ability.effects, found.held)

    def _triggered(self, scope: Scope[LayeredState]) -> None:
        for found in abilities_of(self.view, self.source, k.Triggered):
            if _removes(found.ability.effects):  # CR 603.4
                way = Way(conj(found.works, scope.holds(found.ability.condition)), scope)
                for each in setting.occasions(way, found.ability, found.held):
                    self._resolve(each, found.ability.effects, found.held)

    @staticmethod
    def _paid(scope: Scope[LayeredState], ability: k.Activated) -> list[Way]:
        """An amount that a cost sets is X. A cost that cannot be paid now is passed over."""
        costs = [
            replace(c, amount=X()) if isinstance(c, k.RemoveCounters | k.Pay) and c.amount is None else c
            for c in ability.costs
        ]
        own = [cost for cost in costs if not isinstance(cost, k.Spend) or cost.what == This()]
        return payments(scope, costs) or payments(scope, own) or [Way(True, scope)]

    def _resolve(self, start: Way, effects: tuple[Effect, ...], held: AbilityInstance) -> None:
        earlier = [*LAYER_TOPICS, "counters", "destruction"]
        for way in ways(start.scope, setting.undelayed(start, effects), Destroy, Move, Lasting):
            way = replace(way, guard=conj(start.guard, way.guard), picks=(*start.picks, *way.picks))
            way = setting.without_idle_steps(way)
            note_unread(way, held, (Destroy, Move, Pick), ["removal"], earlier)
            if does(way.steps, Pick):  # A new token could be picked in place of something else.
                note_unread(way, held, (Pick,), [], ["tokens"])
            for aimed in setting.aimings(way, held):
                begun = SweepLine(conj(way.guard, aimed.guard), aimed.scope, (*way.picks, *aimed.picks))
                self.resolutions += _follow(begun, way.steps, held)
