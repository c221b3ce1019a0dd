"""Instructions that pick out objects, or that draw, mill, look at or search for cards."""

from hellkite_encodings.abilities.base import Filter
from hellkite_encodings.abilities.structure import Name
from hellkite_encodings.abilities.zones import Draw, Look, Mill, Reveal, Scry, Search, Select, Shuffle
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.guarded import gather, known
from hellkite_encodings.logic.limits import check_time
from hellkite_encodings.rules.events import zones
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.events.happenings import Performed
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
    options = {thing: guard for thing, guard in run.objects(effect.what).items() if thing not in earlier}
    most = None if effect.most is None else run.number(effect.most)
    run.bind(selected={})
    for seat in run.players(effect.by):
        choice = Choice(None if effect.at_random else seat, *run.choice("what is chosen")[1:])
        like = card_key if all(card.zone == "library" for card in options) else course.like
        picked = course.pick_some(choice, options, run.number(effect.least), most, course.name, like)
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
        cards = course.game.players[owner].library.cards
        if any(map(is_endless, cards)):
            raise LimitError("it hangs on a library that the board does not list")
        options = gather((card, scope.fits(effect.what, card)) for card in cards if card not in earlier)
        choice = run.choice("what is found", "701.23a", seat)
        picked = course.pick_some(choice, options, run.number(effect.least), most, course.name, card_key)
        run.bind(selected={**earlier, **picked})
        course.happen([Performed(seat, "search")] * (seat == owner))


@meaning.register
def _shuffle(effect: Shuffle, run: Resolution) -> None:
    for seat in run.players(effect.whose):
        zones.shuffle(run.course, seat)


@meaning.register
def _draw(effect: Draw, run: Resolution) -> None:
    """CR 121.2c: the active player draws first."""
    number = run.course.value(run.number(effect.amount))
    for seat in run.players(effect.who):
        zones.draw(run.course, seat, number)


@meaning.register
def _mill(effect: Mill, run: Resolution) -> None:
    """CR 701.17a."""
    course, number = run.course, run.course.value(run.number(effect.amount))
    cards = [card for seat in run.players(effect.who) for card in zones.top(course, seat, number)]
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
