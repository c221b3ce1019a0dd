"""Following the instructions of a triggered ability, within a course of play (CR 608.2)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from hellkite_encodings.abilities import events as e
from hellkite_encodings.abilities.base import Amount, Condition, Effect, walk
from hellkite_encodings.abilities.effects import Aside, Destroy, If, Lasting, Modes, bears_on, does
from hellkite_encodings.abilities.filters import Target, That, This
from hellkite_encodings.abilities.mana import AddMana, SpendOnly
from hellkite_encodings.abilities.one_shots import TakeCounters, Tap, Untap
from hellkite_encodings.abilities.quantities import Arithmetic, ChoiceIs, ThatMuch, WasCast, X
from hellkite_encodings.abilities.targets import TARGET_PLAYERS, has_one_target, target_player
from hellkite_encodings.abilities.unread import Topic, Unread, touches
from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.guarded import Guarded, gather, known, overlap
from hellkite_encodings.logic.terms import (
    Bool,
    Int,
    bounds,
    conj,
    count,
    disj,
    eq,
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
from hellkite_encodings.rules.events.amounts import all_of_them
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.sweep import Sweep
from hellkite_encodings.rules.events.targets import legal_targets
from hellkite_encodings.rules.events.tokens import Kind, batch, described
from hellkite_encodings.rules.events.triggers import Entered, Firing
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution.ways import leave_behind
from hellkite_encodings.rules.state import objects
from hellkite_encodings.rules.state.objects import AbilityInstance, GameObject, Players, Status

MOST_TOKENS = 60  # Of one kind, as permanents that later instructions can see.


def reads_board(effects: Sequence[Effect]) -> bool:
    """Whether what they do could change with what has happened before them."""
    fixed = (X, ThatMuch, Arithmetic, ChoiceIs, WasCast)
    return any(
        isinstance(part, Amount | Condition) and not isinstance(part, fixed) for part in walk(tuple(effects))
    )


@dataclass(frozen=True)
class Resolver:
    """`topics` are those on which unread text would matter. Tokens become permanents only if `watched`."""

    course: Course
    topics: tuple[Topic, ...]
    watched: bool = True

    def matters(self, effects: tuple[Effect, ...]) -> bool:
        return does(effects, Destroy, Lasting) or bears_on(effects, *self.topics)

    def resolve_all(self, firings: Sequence[Firing]) -> None:
        """They are taken in one order, so it is a doubt if another order could give something else."""
        bearing = [firing for firing in firings if self.matters(firing.found.ability.effects)]
        for firing in bearing:
            others = (
                f
                for f in bearing
                if (f.found.source, f.found.ability) != (firing.found.source, firing.found.ability)
            )
            if reads_board(firing.found.ability.effects):
                clash = conj(lt(0, firing.times), some(lt(0, other.times) for other in others))
                self.course.view.notes.doubt(firing.found.held, clash)
        for firing in bearing:
            ability = firing.found.ability
            for time in range(int(bounds(firing.times)[1])):
                scope = replace(firing.scope, view=self.course.view)
                holds = conj(lt(time, firing.times), scope.holds(ability.condition))  # CR 603.4
                self.follow(scope, ability.effects, firing.found.held, holds)

    def follow(
        self, scope: Scope[LayeredState], effects: Sequence[Effect], held: AbilityInstance, when: Bool
    ) -> None:
        for effect in effects if when is not False else ():
            scope = replace(scope, view=self.course.view)
            if scope.targets is None and not isinstance(effect, If | Modes):
                if not has_one_target(effects) and self.matters((effect,)):
                    scope.view.notes.doubt(held, when)
                scope = self._aimed(scope, effect)
            self._step(scope, effect, held, when)

    def _aimed(self, scope: Scope[LayeredState], effect: Effect) -> Scope[LayeredState]:
        """CR 603.3d: its controller picks a legal target."""
        parts = list(walk(effect))
        options: dict[objects.ObjectOrPlayer, Bool] = {}
        for kind in dict.fromkeys(part.kind for part in parts if isinstance(part, Target)):
            options.update(legal_targets(scope, kind).items())
        if word := target_player(effect):
            people, who = scope.game.players, TARGET_PLAYERS[word]
            options.update({Seat(n): conj(fits, people[n].playing) for n, fits in scope.players(who).items()})
        picked = self.course.choices.pick(f"the target of {scope.source.label}", options)
        if any(isinstance(part, Target) and part.least == 0 for part in parts):
            any_at_all = self.course.choices.yes(f"a target for {scope.source.label}")
            picked = gather((each, conj(guard, any_at_all)) for each, guard in picked.items())
        return replace(scope, targets=picked) if options else scope

    def _step(self, scope: Scope[LayeredState], effect: Effect, held: AbilityInstance, when: Bool) -> None:
        course = self.course
        match effect:
            case If(condition, then, otherwise):
                if self.matters((*then, *otherwise)):
                    holds = scope.holds(condition)
                    self.follow(scope, then, held, conj(when, holds))
                    self.follow(scope, otherwise, held, conj(when, neg(holds)))
            case Modes(modes, least, most):
                picks = [course.choices.yes(f"mode {n} of {held.card}") for n, _ in enumerate(modes, 1)]
                course.choices.require(conj(le(min(least, len(modes)), count(picks)), le(count(picks), most)))
                for picked, mode in zip(picks, modes, strict=True):
                    self.follow(scope, mode, held, conj(when, picked))
            case e.Distribute():
                self._distribute(scope, effect, when)
            case Tap(what, None) | Untap(what, None):
                for thing, turns in self._hit(scope.objects(what), when).items():
                    was = course.view.game.status(thing).tapped
                    now = disj(was, turns) if isinstance(effect, Tap) else conj(was, neg(turns))
                    course.change(thing, tapped=now)
            case TakeCounters(what, kind, taken):
                for thing, loses in self._hit(scope.objects(what), when).items():
                    has = course.counters_on(thing).get(kind, 0)
                    number = has if taken is None else maximum(0, scope.number(taken))
                    course.shift_counters(thing, {kind: ite(loses, sub(0, number), 0)})
                    course.stirred = disj(course.stirred, loses)
            case e.PutCounters(to, kind, amount, keyword):
                number = maximum(0, scope.number(amount))
                for recipient, gets in all_of_them(scope, to).items():
                    counters = {kind: ite(conj(when, gets), number, 0)}
                    course.put_counters(recipient, counters, scope.you, keyword=keyword)
            case e.CreateTokens():
                self._create(scope, effect, held, when)
            case e.ChangeLife(how, amount, who) if "life" in self.topics:
                for seat, gets in scope.players(who).items():
                    number = ite(conj(when, gets), maximum(0, scope.number(amount)), 0)
                    (course.gain_life if how == "gain" else course.lose_life)(seat, number)
            case e.Move(what, to, one):
                for thing in scope.objects(what) if to == "graveyard" and what != This() else ():
                    scope.view.notes.read("sacrificing", thing)
                hit = self._hit(scope.objects(what), when)
                if to == "graveyard" and what in (This(), That()):  # CR 701.21a: only your own.
                    hit = gather(
                        (t, conj(g, overlap(scope.view.controller(t), scope.you))) for t, g in hit.items()
                    )
                hit = course.choices.pick(f"what {held.card} moves", hit) if one else hit
                course.sweep((Sweep(course.view, hit, to=to), "608.2d" if one else "608.2c"))
            case Destroy(what, can_regenerate):
                course.sweep(
                    (Sweep(course.view, self._hit(scope.objects(what), when), can_regenerate), "701.8a")
                )
            case Lasting():
                course.view = leave_behind(scope, effect, held, when).view
            case Aside() | AddMana() | SpendOnly() | e.ChangeLife():
                pass
            case Tap() | Untap() if "tapping" not in self.topics:
                pass
            case Unread() if not touches(effect, *self.topics):
                pass
            case _:
                course.view.notes.doubt(held, when)

    def _distribute(self, scope: Scope[LayeredState], effect: e.Distribute, when: Bool) -> None:
        """CR 601.2d, 603.3d: all of them are given out, unless no permanent is picked."""
        choices, number = self.course.choices, maximum(0, scope.number(effect.amount))
        among = effect.to.permanents or This()
        able = self._hit(legal_targets(scope, among) if effect.targeted else scope.objects(among), when)
        shares = {
            thing: ite(guard, choices.amount(f"the share of {thing.label}", number), 0)
            for thing, guard in able.items()
        }
        given = total(shares.values())
        choices.require(disj(eq(given, number), eq(given, 0)))
        for thing, share in shares.items():
            self.course.put_counters(thing, {effect.kind: share}, scope.you)

    def _hit(self, things: Guarded[GameObject], when: Bool) -> Guarded[GameObject]:
        here = ((t, conj(when, fits, self.course.view.present(t))) for t, fits in things.items())
        return gather((thing, guard) for thing, guard in here if thing.zone == "battlefield")

    def _create(
        self, scope: Scope[LayeredState], effect: e.CreateTokens, held: AbilityInstance, when: Bool
    ) -> None:
        for seat, creates in scope.players(effect.by).items():
            tokens = batch(
                (kind, ite(conj(when, creates, guard), maximum(0, scope.number(amount)), 0))
                for token, amount in effect.tokens
                for kind, guard in described(scope, token).items()
            )
            for kind, number in self.course.create_tokens({seat: True}, tokens).items():
                if self.watched:
                    self.course.view.notes.doubt(held, lt(MOST_TOKENS, number))
                    self._arrive(kind, number, known([seat]))

    def _arrive(self, kind: Kind, number: Int, controller: Players) -> None:
        things = [
            kind.thing(controller, "battlefield") for _ in range(int(min(bounds(number)[1], MOST_TOKENS)))
        ]
        for index, thing in enumerate(things):
            thing.status, thing.timestamp = Status(present=lt(index, number)), math.inf
            thing.flags = known(["token", "entered this turn", "summoning sick"])
        view = self.course.view
        self.course.view = view.with_game(permanents=(*view.game.permanents, *things))
        self.course.pending.append(
            (self.course.view, [Entered(thing, thing.status.present) for thing in things])
        )
