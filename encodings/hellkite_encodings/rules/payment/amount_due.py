"""The total cost in a game that is played, where each choice in it gets a branch (CR 601.2b, 601.2f)."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple, TypeVar

from hellkite_encodings.abilities.mana import COLORS
from hellkite_encodings.logic.guarded import Guarded, gather
from hellkite_encodings.logic.terms import Bool, Int, conj
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events import zones
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.events.life import lose_life
from hellkite_encodings.rules.events.tapping import tap
from hellkite_encodings.rules.payment.ledger import Ledger
from hellkite_encodings.rules.payment.mana_sources import HELPERS, is_helped_by
from hellkite_encodings.rules.payment.price import GENERIC, ON_X, Purpose, bill, with_life
from hellkite_encodings.rules.resolution.costs import life_bans, may_pay_with
from hellkite_encodings.rules.state.objects import GameObject

K = TypeVar("K", bound=Hashable)


class Due(NamedTuple):
    needs: Mapping[str, int]
    life: int


class _Announcing(Ledger):
    """What a plan leaves to the solver, the player here announces."""

    def __init__(self, course: Course, seat: int) -> None:
        super().__init__()
        self._course, self._seat = course, seat

    def number(self, name: str, most: Int | None = None, least: float = 0) -> Int:
        return self._course.amount(Choice(self._seat, name, "601.2b"), most or 0)

    def require(self, *claims: Bool) -> None:
        self._course.require(conj(*claims))

    def share(self, name: str, options: Guarded[K], whole: Int) -> dict[K, Int]:
        *halves, last = options
        left, shares = self._course.value(whole), dict[K, Int]()
        for half in halves:
            shares[half] = self._course.value(self.number(f"{name} {half}", left))
            left -= self._course.value(shares[half])
        return {**shares, last: left}


def amount_due(course: Course, seat: int, purpose: Purpose, x: int) -> Due:
    ledger, name = _Announcing(course, seat), f"the cost of {purpose.source.name}"
    cost = with_life(course.view, seat, bill(course.view, seat, purpose, name, 1, x, ledger), name, ledger)
    needs = {need: number for need, amount in cost.needs.items() if (number := course.value(amount))}
    for change in cost.changes:
        way = "more" if change.how.more else "less"
        course.note(True, f"{change.name} makes it cost {change.how.symbols} {way}", "601.2f")
    return Due(needs, course.value(cost.life))


def pay_life(course: Course, seat: int, source: GameObject, life: int) -> None:
    """CR 119.4."""
    if life:
        course.require(
            course.value(course.game.players[seat].life) >= life, "there is too little life", "119.4"
        )
        for name in course.settled(life_bans(course.view, {seat: True}, source)):
            course.require(False, f"{name} forbids paying life", "101.2")
        lose_life(course, seat, life)


def helpers_on_offer(course: Course, spell: GameObject) -> dict[str, Guarded[GameObject]]:
    """What convoke, improvise and delve could take."""
    scope = Scope(course.view, spell)
    return {
        keyword: course.settled(
            gather(
                (t, conj(fits, may_pay_with(scope, cost, t))) for t, fits in scope.objects(cost.what).items()
            )
        )
        for keyword, (_, cost) in HELPERS.items()
        if course.decide(is_helped_by(scope, keyword))
    }


def with_helpers(
    course: Course, seat: int, spell: GameObject, due: Due, most: int
) -> tuple[Due, list[GameObject]]:
    """CR 702.51a, 702.66a, 702.126a: the objects that stand in for mana, and what is then left to pay.

    No more than `most` mana can be had.
    """
    needs, taken = dict(due.needs), list[GameObject]()
    offers = helpers_on_offer(course, spell)
    for keyword in list(offers):
        options = {thing: True for thing in offers.pop(keyword) if thing not in taken}
        room = sum(n for need, n in needs.items() if keyword == "convoke" or need == GENERIC)
        least = min(room, max(0, sum(needs.values()) - most - sum(map(len, offers.values()))))
        choice = Choice(seat, f"what is used for {keyword}", HELPERS[keyword][0])
        picked = course.pick_some(choice, options, least, room, course.name, course.like)
        left = [needs]
        for thing in picked:
            colors = course.settled(course.view.colors(thing)) if keyword == "convoke" else {}
            pays = [GENERIC, *(prefix + c for c in COLORS if c in colors for prefix in ("", ON_X))]
            less = ({**each, need: each[need] - 1} for each in left for need in pays if each.get(need))
            left = list({tuple(each.items()): each for each in less}.values())
        needs = course.choose(Choice(seat, f"what {keyword} leaves to pay", choice.rule), left, spelled_out)
        taken += picked
    return Due({need: n for need, n in needs.items() if n}, due.life), taken


def use_helpers(course: Course, helpers: list[GameObject]) -> None:
    if permanents := {thing: True for thing in helpers if thing.zone == "battlefield"}:
        tap(course, permanents)
    zones.move(course, {card: True for card in helpers if card.zone != "battlefield"}, "exile", "702.66a")


def spelled_out(needs: Mapping[str, int]) -> str:
    generic = sum(n for need, n in needs.items() if need == GENERIC or need.startswith(ON_X))
    others = "".join(f"{{{need}}}" * n for need, n in needs.items() if need != GENERIC and need[0] != ON_X)
    return f"{{{generic}}}" * bool(generic or not others) + others
