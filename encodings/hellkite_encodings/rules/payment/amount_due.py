"""The total cost in a game that is played, where each choice in it gets a branch (CR 601.2b, 601.2f)."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple, TypeVar

from hellkite_encodings.abilities.kinds import MillCards, Spend
from hellkite_encodings.logic.guarded import Guarded, gather, known
from hellkite_encodings.logic.terms import Bool, Int, conj
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events import zones
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.events.life import pay_with_life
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


class Help(NamedTuple):
    """The permanents that are tapped in place of mana, and the number of cards that are exiled."""

    tapped: tuple[GameObject, ...] = ()
    delved: int = 0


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
        pay_with_life(course, seat, life)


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


def with_helpers(course: Course, seat: int, spell: GameObject, due: Due, most: int) -> tuple[Due, Help]:
    """CR 702.51a, 702.66a, 702.126a: what stands in for mana, and what is then left to pay.

    No more than `most` mana can be had.
    """
    needs, tapped, delved = dict(due.needs), list[GameObject](), 0
    offers = helpers_on_offer(course, spell)
    sizes = {keyword: len(things) for keyword, things in offers.items()}
    if "delve" in sizes and (course.view.holders(Spend) or course.view.holders(MillCards)):
        sizes["delve"] = needs.get(GENERIC, 0)  # A mana ability may yet put cards in the graveyard.
    for keyword, things in offers.items():
        size, room = sizes.pop(keyword), sum(n for need, n in needs.items() if _helps(keyword, need))
        least = min(room, max(0, sum(needs.values()) - most - sum(sizes.values())))
        choice = Choice(seat, f"what is used for {keyword}", HELPERS[keyword][0])
        if keyword == "delve":
            numbers = range(min(least, size), min(room, size) + 1)
            delved = course.choose(choice._replace(what="the number of cards for delve"), numbers)
            needs[GENERIC] = needs.get(GENERIC, 0) - delved
            continue
        options = {thing: True for thing in things if thing not in tapped}
        picked = course.pick_some(choice, options, least, room, course.name, course.like)
        left = [needs]
        for thing in picked:
            colors = course.settled(course.view.colors(thing)) if keyword == "convoke" else {}
            pays = [need for need in needs if need in colors or need == GENERIC or need.startswith(ON_X)]
            less = ({**each, need: each[need] - 1} for each in left for need in pays if each[need])
            left = list({tuple(each.items()): each for each in less}.values())
        rest = [tuple(each.items()) for each in left]
        choice = choice._replace(what=f"what {keyword} leaves to pay")
        needs = dict(course.choose(choice, rest, lambda each: spelled_out(dict(each))))
        tapped += picked
    return Due({need: n for need, n in needs.items() if n}, due.life), Help(tuple(tapped), delved)


def _helps(keyword: str, need: str) -> bool:
    return need == GENERIC or keyword == "convoke" or (keyword == "improvise" and need.startswith(ON_X))


def use_help(course: Course, seat: int, spell: GameObject, help: Help) -> None:
    if help.tapped:
        tap(course, known(help.tapped))
    if help.delved:
        cards = helpers_on_offer(course, spell)["delve"]
        course.require(len(cards) >= help.delved, "there are too few cards in the graveyard", "702.66a")
        choice = Choice(seat, "what is used for delve", "702.66a")
        picked = course.pick_some(choice, cards, help.delved, help.delved, course.name, course.like)
        zones.move(course, picked, "exile", "702.66a")


def spelled_out(needs: Mapping[str, int]) -> str:
    generic = sum(n for need, n in needs.items() if need == GENERIC or need.startswith(ON_X))
    others = "".join(f"{{{need}}}" * n for need, n in needs.items() if need != GENERIC and need[0] != ON_X)
    return f"{{{generic}}}" * bool(generic or not others) + others
