"""Dealing the damage that was assigned, all at once, and its results (CR 510.2, 120.3, 120.4)."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.guarded import Guarded, gather, select
from hellkite_encodings.logic.terms import Bool, Int, add, conj, disj, eq, implies, ite, lt, some, sub, total
from hellkite_encodings.rules.combat.assignment import Assigned, has
from hellkite_encodings.rules.evaluate.keywords import keywords
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.damage import PREVENTED, USED, Dealing, Found, Mark, shield_left
from hellkite_encodings.rules.events.life import floored
from hellkite_encodings.rules.events.triggers import Dealt
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution.instructions import Resolver
from hellkite_encodings.rules.state.objects import GameObject, ObjectOrPlayer

NO_EARLIER_DAMAGE = "Commanders are taken to have dealt no combat damage before this combat (CR 704.6c)."


def _assigns(source: str, to: str, amount: Int, model: Model) -> str:
    return f"{source} assigns {model(amount)} to {to}"


class Blow:
    """One step's damage. `dealt` has what is really dealt, after replacement and prevention effects."""

    def __init__(self, course: Course, assigned: Assigned) -> None:
        self._course, self.view = course, course.view
        self._shares: dict[Found, list[Int]] = {}
        self._alone = len(assigned) == 1
        self._marks: list[tuple[GameObject, Mark, Bool]] = []
        dealt: dict[tuple[GameObject, ObjectOrPlayer], list[Int]] = {}
        for (source, to), amount in assigned.items():
            orders = Dealing(self.view, source, to, True, self._allot).orders(amount)
            words = partial(_assigns, source.label, course.name(to), amount)
            picked = course.replaced(orders, lt(0, amount), words, "510.1")
            for recipient in dict.fromkeys(event.to for event in picked):
                amounts = gather(
                    (event.amount if event.to == recipient else 0, g) for event, g in picked.items()
                )
                dealt.setdefault((source, recipient), []).append(select(amounts))
            marks = gather((mark, guard) for event, guard in picked.items() for mark in event.marks)
            self._marks += ((source, mark, guard) for mark, guard in marks.items())
        self.dealt = [Dealt(source, to, total(amounts)) for (source, to), amounts in dealt.items()]
        for found, shares in self._shares.items():
            leaks = some(conj(guard, mark.leaked) for _, mark, guard in self._marks if mark.effect is found)
            left = shield_left(found)
            course.choices.require(
                conj(eq(total(shares), left), implies(leaks, eq(self._taken(found), left)))
            )

    def _allot(self, found: Found) -> Int:
        """CR 615.7: a player chooses which damage a shield prevents, but it prevents all that it can."""
        if self._alone:
            return shield_left(found)
        share = self._course.choices.amount(f"what {found.source.name} prevents", shield_left(found))
        self._shares.setdefault(found, []).append(share)
        return share

    def _taken(self, found: Found) -> Int:
        return total(ite(guard, mark.taken, 0) for _, mark, guard in self._marks if mark.effect is found)

    def results(self, resolver: Resolver) -> Guarded[GameObject]:
        """Applies them, and returns the creatures that were dealt damage by a source with deathtouch."""
        course, view = self._course, self.view
        for source, to, amount in self.dealt:
            if isinstance(to, Seat):
                self._to_player(source, to, amount)
            else:
                self._to_permanent(source, to, amount)
        for source in dict.fromkeys(each.source for each in self.dealt):  # CR 120.3f
            life = ite(
                has(view, source, "lifelink"), total(e.amount for e in self.dealt if e.source is source), 0
            )
            for seat, controls in view.controller(source).items():
                course.gain_life(seat, ite(controls, life, 0))
        self._wear_down(resolver)
        for seat in dict.fromkeys(each.to.index for each in self.dealt if isinstance(each.to, Seat)):
            course.change_player(seat, life=floored(view, seat, course.view.game.players[seat].life))
        touched = (
            (to, conj(lt(0, n), has(view, s, "deathtouch")))
            for s, to, n in self.dealt
            if isinstance(to, GameObject)
        )
        return gather(touched)

    def _to_player(self, source: GameObject, to: Seat, amount: Int) -> None:
        """CR 120.3a, 120.3b, 120.3g."""
        course, view = self._course, self.view
        infect, toxic = has(view, source, "infect"), keywords(Scope(view, source), source, "toxic").items()
        value = total(ite(g, int(h.keyword.detail), 0) for h, g in toxic if h.keyword.detail.isdecimal())
        course.lose_life(to.index, ite(infect, 0, amount))
        if (commands := source.flag("commander")) is not False:
            so_far = course.commander_damage.get((source, to.index), 0)
            course.commander_damage[source, to.index] = add(so_far, ite(commands, amount, 0))
            view.notes.warn(NO_EARLIER_DAMAGE, conj(commands, lt(0, amount)))
        poison = add(ite(infect, amount, 0), ite(lt(0, amount), value, 0))
        course.put_counters(to, {"poison": poison}, view.controller(source), by_effect=False)
        damaged = course.view.game.status(source).damaged
        course.change(
            source, damaged={**damaged, to.index: disj(damaged.get(to.index, False), lt(0, amount))}
        )

    def _to_permanent(self, source: GameObject, to: GameObject, amount: Int) -> None:
        """CR 120.3c, 120.3d, 120.3e, 120.3h."""
        course, view = self._course, self.view
        withers = disj(has(view, source, "infect"), has(view, source, "wither"))
        hurt = ite(view.has_type(to, "Creature"), amount, 0)
        course.change(to, damage=add(course.view.game.status(to).damage, ite(withers, 0, hurt)))
        course.put_counters(to, {"-1/-1": ite(withers, hurt, 0)}, view.controller(source), by_effect=False)
        worn = {"loyalty": view.has_type(to, "Planeswalker"), "defense": view.has_type(to, "Battle")}
        course.shift_counters(to, {kind: ite(guard, sub(0, amount), 0) for kind, guard in worn.items()})

    def _wear_down(self, resolver: Resolver) -> None:
        """CR 122.1c, 615.5, 615.7, 615.8: what the effects that were applied use up, or go on to do."""
        course = self._course
        for to, used in gather(
            (mark.to, guard) for _, mark, guard in self._marks if mark.effect is None
        ).items():
            course.shift_counters(to, {"shield": ite(used, -1, 0)})
        for found, used in gather((m.effect, guard) for _, m, guard in self._marks if m.effect).items():
            spent = {PREVENTED: self._taken(found)} if found.ability.shield is not None else {}
            course.shift_counters(found.source, {**spent, USED: ite(conj(found.ability.once, used), 1, 0)})
            hits = [(source, mark, guard) for source, mark, guard in self._marks if mark.effect is found]
            for to in dict.fromkeys(mark.to for _, mark, _ in hits) if found.ability.also else ():
                here = [(source, mark, guard) for source, mark, guard in hits if mark.to == to]
                scope = _about(found, to, here)
                resolver.follow(scope, found.ability.also, found.held, some(guard for _, _, guard in here))


def _about(
    found: Found, to: ObjectOrPlayer, hits: Sequence[tuple[GameObject, Mark, Bool]]
) -> Scope[LayeredState]:
    scope, counts_all = found.scope, found.ability.counts_all
    return replace(
        scope,
        that=hits[0][0],
        those=gather((source, guard) for source, _, guard in hits),
        damaged={} if isinstance(to, Seat) else {to: True},
        that_player={to.index: True} if isinstance(to, Seat) else scope.view.controller(to),
        that_much=total(ite(guard, mark.met if counts_all else mark.taken, 0) for _, mark, guard in hits),
    )
