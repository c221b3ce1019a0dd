"""What a player may do on the way to paying within a turn, each with real mana, and resolved in full."""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hellkite.paying.helpers import (
    helps,
    helps_once_cast,
    is_a_land,
    may_be_played,
    own_objects,
    rewards_actions,
)
from hellkite.paying.subject import Subject
from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Node, mentions, walk
from hellkite_encodings.abilities.effects import Destroy
from hellkite_encodings.abilities.events import Move as MoveTo
from hellkite_encodings.abilities.filters import ANYTHING, Attached, Target, That, This
from hellkite_encodings.abilities.one_shots import Untap
from hellkite_encodings.abilities.zones import Put, is_elsewhere
from hellkite_encodings.logic.branching import Branch, branches
from hellkite_encodings.logic.limits import check_time
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.loops.moves import Move
from hellkite_encodings.rules.loops.options import MAIN_PHASES
from hellkite_encodings.rules.payment.goals import whole_costs
from hellkite_encodings.rules.resolution.activation import activated_abilities
from hellkite_encodings.rules.state.ability_kinds import is_mana_ability
from hellkite_encodings.rules.state.objects import GameObject
from hellkite_encodings.rules.turn import loops
from hellkite_encodings.rules.turn.alone import Alone
from hellkite_encodings.rules.turn.paying_mana import pay_mana
from hellkite_encodings.rules.turn.priority import before_priority
from hellkite_encodings.rules.turn.total_cost import pay_total

_RESOLVE = Move("resolve")
_MOST_RESOLVED = 60  # After one action.


class Option(NamedTuple):
    """One that `floats` only adds mana, ahead of something that untaps its source or takes that away."""

    move: Move
    floats: bool = False


@dataclass(frozen=True)
class Taken:
    """An action and all that then resolves, with the answers that each of those was given."""

    view: LayeredState
    answers: tuple[tuple[str, ...], ...]


class Mover:
    """`given_up` has the reason for each line that could not be followed."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.given_up: list[str] = []

    def options(self, view: LayeredState) -> list[Option]:
        """Not each is legal."""
        if view.game.clock.step not in MAIN_PHASES and set(MAIN_PHASES) & set(view.game.clock.ahead):
            return [Option(Move("pass")), *(self._actions(view) if view.game.clock.priority else ())]
        return self._actions(view)

    def _actions(self, view: LayeredState) -> list[Option]:
        things = list(own_objects(view, self.seat))
        anything = any(rewards_actions(view, thing) for thing in things)
        found = (option for thing in things for option in self._with(view, thing, anything))
        return list(dict.fromkeys(found))

    def _with(self, view: LayeredState, thing: GameObject, anything: bool) -> Iterator[Option]:
        name = next(iter(view.aspect("names", thing)), thing.name)
        for number, each in enumerate(activated_abilities(view, thing), 1):
            ability = each.found.ability
            is_spent = k.TapSymbol() in ability.costs and view.game.status(thing).tapped is True
            if ability.zone == thing.zone and not is_spent and (anything or helps(ability)):
                is_plain = not (anything and mentions(ability.costs, k.Spend))
                yield Option(Move("activate", name, number), is_mana_ability(ability) and is_plain)
        if thing.card and may_be_played(view, thing):
            if is_a_land(thing):
                yield Option(Move("land", thing.card.card.name))
            if anything or helps_once_cast(thing):
                yield Option(Move("cast", thing.card.card.name))

    def most_floated(self, view: LayeredState) -> float:
        """How many sources one action could untap or take away, so that it is of use to tap them first."""
        most = 0.0
        for thing in own_objects(view, self.seat):
            for ability in (held.ability for held in view.abilities(thing)):
                if thing.zone != "battlefield" or isinstance(ability, k.Activated | k.Triggered):
                    most = max(most, sum(map(_disturbed_by, walk(ability))))
        return most

    def ways(
        self, view: LayeredState, move: Move | Subject, x: int = 0, like: Taken | None = None
    ) -> Iterator[Taken]:
        """A `Subject` is only paid for, with that X. With `like`, just the way that was taken there."""
        level = [Taken(view, ())]
        for depth in range(_MOST_RESOLVED):
            following: dict[Hashable, Taken] = {}
            for so_far in level:
                pins = like.answers[depth] if like else None
                for after, answers in self._step(so_far.view, _RESOLVE if depth else move, x, pins):
                    taken = Taken(after, (*so_far.answers, answers))
                    if after.game.stack:
                        following.setdefault(loops.key(after), taken)
                    else:
                        yield taken
            if not (level := list(following.values())):
                return
        self.given_up.append("keeps putting things on the stack")

    def _step(
        self, view: LayeredState, move: Move | Subject, x: int, pins: Sequence[str] | None
    ) -> Iterator[tuple[LayeredState, tuple[str, ...]]]:
        def run(branch: Branch) -> tuple[LayeredState, tuple[str, ...]]:
            check_time()
            course = Alone(view, self.seat, branch, self.given_up)
            if isinstance(move, Subject):
                _pay_only(course, move, x)
            else:
                move.make(course)
            return course.view, tuple(entry.pin for entry in course.log if entry.choice)

        return (way for way in branches(run) if pins is None or way[1] == tuple(pins))


def _disturbed_by(node: Node) -> float:
    takes = isinstance(node, k.Spend) and node.action in ("sacrifice", "return", "exile")
    if not takes and not isinstance(node, Untap | MoveTo | Put | Destroy):
        return isinstance(node, k.UntapSymbol)
    what = getattr(node, "what", ANYTHING)
    if (
        is_elsewhere(what)
        or (isinstance(node, Put) and node.to == "battlefield")
        or (takes and what == This())
    ):
        return 0
    number = what.most if isinstance(what, Target) else getattr(node, "count", getattr(node, "amount", None))
    return 1 if what in (This(), Attached(), That()) else number if isinstance(number, int) else math.inf


def _pay_only(course: Course, subject: Subject, x: int) -> None:
    """CR 601.2f-h. It is for a bare cost, and for a card whose timing or targets would forbid casting it."""
    seat, purpose = subject.seat, subject.purpose
    if not purpose.is_spell:
        pay_mana(course, seat, purpose, x)
    else:
        course.change_game(cards=subject.view.game.cards)
        offers = (
            (costs, name or "its mana cost")
            for each in (purpose, *subject.other_halves)
            for costs, offered, name in whole_costs(course.view, seat, each, subject.tax)
            if course.decide(offered)
        )
        choice = Choice(seat, f"the cost of {subject.words}", "601.2b")
        costs, _ = course.choose(choice, list(offers), lambda offer: offer[1])
        pay_total(course, Scope(course.view, purpose.source, x=x), costs, False)
    before_priority(course, None)
