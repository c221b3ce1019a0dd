"""Instructions that pick out objects, or that draw, mill, look at or search for cards."""

from collections.abc import Sequence
from math import prod

from hellkite_encodings.abilities.base import Filter, mentions
from hellkite_encodings.abilities.filters import PassedOver
from hellkite_encodings.abilities.game import Clash
from hellkite_encodings.abilities.selections import DrawnThisWay, Joint
from hellkite_encodings.abilities.standing import CantSearch, DrawReplacement, Multiplies
from hellkite_encodings.abilities.structure import Name
from hellkite_encodings.abilities.zones import Draw, Look, Mill, Reveal, Scry, Search, Select, Shuffle
from hellkite_encodings.board.model import Seat
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.guarded import Guarded, gather, known
from hellkite_encodings.logic.limits import check_time
from hellkite_encodings.logic.terms import conj, neg
from hellkite_encodings.rules.evaluate.selections import SEARCHED, fit_together
from hellkite_encodings.rules.events import zones
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.events.draws import draw
from hellkite_encodings.rules.events.happenings import Performed
from hellkite_encodings.rules.layers.in_force import everywhere, on_player
from hellkite_encodings.rules.resolution.instructions import Resolution, meaning
from hellkite_encodings.rules.state.objects import GameObject, card_key, is_endless


@meaning.register(Reveal)
@meaning.register(Name)
def _show(effect: Reveal | Name, run: Resolution) -> None:
    """CR 701.20b: nothing moves. What a player knows limits none of their choices, so it is not kept."""


@meaning.register
def _select(effect: Select, run: Resolution) -> None:
    """CR 608.2d."""
    course, earlier = run.course, run.scope.selected if effect.more else {}
    options = {
        thing: guard
        for thing, guard in run.objects(effect.what).items()
        if effect.again or thing not in earlier
    }
    most = None if effect.most is None else run.number(effect.most)
    run.bind(selected={})
    for seat in run.players(effect.by):
        choice = Choice(None if effect.at_random else seat, *run.choice("what is chosen")[1:])
        like = card_key if all(card.zone == "library" for card in options) else course.like
        picked = course.pick_some(choice, options, run.number(effect.least), most, course.name, like)
        _take(run, effect.what, earlier, picked)
        if run.scope.held and PassedOver in run.scope.held.forms:
            run.bind(passed=gather((t, conj(g, neg(picked.get(t, False)))) for t, g in options.items()))


def _take(run: Resolution, what: Filter, earlier: Guarded[GameObject], picked: Guarded[GameObject]) -> None:
    if mentions(what, Joint):
        things = [thing for thing, guard in picked.items() if run.course.decide(guard)]
        run.course.require(fit_together(run.scope, what, things))
    run.bind(selected={**earlier, **picked})


@meaning.register
def _look(effect: Look, run: Resolution) -> None:
    course, number = run.course, run.course.value(run.number(effect.amount))
    seen: list[GameObject] = []
    found: list[GameObject] = []
    for seat in run.players(effect.whose):
        cards = (
            zones.top(course, seat, number) if effect.until is None else _dig(run, seat, effect.until, number)
        )
        seen += cards
        found += (
            card for card in cards if effect.until and course.decide(run.scope.fits(effect.until, card))
        )
    run.bind(seen=known(seen), selected=known(found) if effect.until else run.scope.selected)


def _dig(run: Resolution, seat: int, wanted: Filter, number: int) -> list[GameObject]:
    cards: list[GameObject] = []
    while number and len(more := zones.top(run.course, seat, len(cards) + 1)) > len(cards):
        cards = more
        check_time()
        number -= run.course.decide(run.scope.fits(wanted, cards[-1]))
    return cards


@meaning.register
def _search(effect: Search, run: Resolution) -> None:
    """CR 701.23a."""
    course, scope, earlier = run.course, run.scope, run.scope.selected if effect.more else {}
    most = None if effect.most is None else run.number(effect.most)
    run.bind(selected={})
    for seat, owner in zip(run.players(effect.by), run.players(effect.whose), strict=False):
        bans = [ban.ability for ban in on_player(course.view, CantSearch, seat) if course.decide(ban.guard)]
        barred = any(not ban.depth and (not ban.own or (seat == owner and seat in scope.you)) for ban in bans)
        choice = run.choice("searching the library", "701.23a", seat)
        looks = not barred and (not effect.optional or course.decide(course.yes(choice)))
        cards = _searched(course, owner, [ban.depth for ban in bans if ban.depth]) if looks else []
        cards += (card for card in course.game.cards if card.zone in effect.also and owner in card.owner)
        options = gather((card, scope.fits(effect.what, card)) for card in cards if card not in earlier)
        in_sight = {card: guard for card, guard in options.items() if card.zone == "graveyard"}  # CR 701.23b
        forced = in_sight if effect.every else {}
        least = 1 if effect.optional and not looks and in_sight else run.number(effect.least)
        rest = {card: guard for card, guard in options.items() if card not in forced}
        choice = run.choice("what is found", "701.23a", seat)
        picked = course.pick_some(choice, rest, least, most, course.name, lambda c: (c.zone, card_key(c)))
        _take(run, effect.what, earlier, {**forced, **picked})
        if looks:
            run.bind(choices={**run.scope.choices, SEARCHED: "yes"})
            course.happen([Performed(seat, "search")] * (seat == owner))


def _searched(course: Course, owner: int, depths: Sequence[int]) -> list[GameObject]:
    """CR 701.23f: an effect may leave only the top cards to search."""
    cards = zones.top(course, owner, min(depths)) if depths else course.game.players[owner].library.cards
    if any(map(is_endless, cards)):
        raise LimitError("it hangs on a library that the board does not list")
    return cards


@meaning.register
def _shuffle(effect: Shuffle, run: Resolution) -> None:
    for seat in run.players(effect.whose):
        zones.shuffle(run.course, seat)


@meaning.register
def _draw(effect: Draw, run: Resolution) -> None:
    """CR 121.2c: the active player draws first."""
    number = run.course.value(run.number(effect.amount))
    drawn = [card for seat in run.players(effect.who) for card in draw(run.course, seat, number)]
    if run.scope.held and DrawnThisWay in run.scope.held.forms:
        for found in everywhere(run.course.view, DrawReplacement):  # What it draws in place may count too.
            run.course.doubt(found.held, found.guard)
        run.bind(noted=len(drawn))


@meaning.register
def _mill(effect: Mill, run: Resolution) -> None:
    """CR 701.17a."""
    course, number = run.course, run.course.value(run.number(effect.amount))
    numbers = {seat: number * multiplied(course, seat, "mill") for seat in run.players(effect.who)}
    cards = [card for seat, many in numbers.items() for card in zones.top(course, seat, many)]
    run.bind(moved=zones.move(course, known(cards), "graveyard", "701.17a", "mill"))


@meaning.register
def _scry(effect: Scry, run: Resolution) -> None:
    """CR 701.22a, 701.25a."""
    course, number = run.course, run.course.value(run.number(effect.amount))
    for seat in run.players(effect.who):
        cards = zones.top(course, seat, number)
        where, rule = ("to the graveyard", "701.25a") if effect.surveil else ("to the bottom", "701.22a")
        choice = run.choice(f"what goes {where}", rule, seat)
        going = course.pick_some(choice, known(cards), 0, None, course.name, card_key)
        zones.rearrange(course, [card for card in cards if card not in going], "top")
        if effect.surveil:
            zones.move(course, going, "graveyard", rule)
        else:
            zones.rearrange(course, list(going), "bottom")
        course.happen([Performed(seat, "surveil" if effect.surveil else "scry")] * (number > 0))  # CR 701.22b


def multiplied(course: Course, seat: int, deed: str) -> int:
    """CR 614.1a: these effects only multiply, so their order does not matter."""
    found = (each for each in on_player(course.view, Multiplies, seat) if each.ability.deed == deed)
    return prod(each.ability.factor for each in found if course.decide(each.guard))


@meaning.register
def _clash(effect: Clash, run: Resolution) -> None:
    """CR 701.30."""
    course, you = run.course, list(run.players("you"))
    other = course.pick(
        run.choice("the opponent", "701.30b"), run.players("opponent"), lambda n: course.name(Seat(n))
    )
    tops = {seat: zones.top(course, seat, 1) for seat in course.game.seats if seat in (*you, *other)}
    values = {
        seat: course.value(course.view.stat(c, "mana value")) for seat, each in tops.items() for c in each
    }
    for seat, cards in tops.items():
        if cards and course.decide(course.yes(run.choice("putting it on the bottom", "701.30a", seat))):
            zones.rearrange(course, cards, "bottom")
    won = any(
        seat in you and all(n > m for s, m in values.items() if s != seat) for seat, n in values.items()
    )
    run.bind(choices={**run.scope.choices, "clash won": "yes" if won else "no"}, that_player=other)
