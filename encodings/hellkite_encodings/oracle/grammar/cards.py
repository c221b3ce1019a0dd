"""Drawing, discarding, looking and searching (CR 701)."""

from dataclasses import replace

from hellkite_encodings.abilities.base import Filter, Quantity, Who, mentions
from hellkite_encodings.abilities.filters import ANYTHING, AnyOf, InZone, OwnedBy, Seen, Selected, all_of
from hellkite_encodings.abilities.quantities import Arithmetic, Count
from hellkite_encodings.abilities.zones import (
    Discard,
    Draw,
    Mill,
    Reveal,
    Scry,
    Search,
    Select,
    Shuffle,
)
from hellkite_encodings.oracle.grammar.deeds import deed
from hellkite_encodings.oracle.grammar.moving import Range, Taken
from hellkite_encodings.oracle.grammar.objects import CARD
from hellkite_encodings.oracle.grammar.quantities import times
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.mentions import parts_of
from hellkite_encodings.oracle.productions import rule
from hellkite_encodings.oracle.pronouns import ACTOR, It

_HAND = all_of(InZone("hand"), OwnedBy(ACTOR))

rule("cards", "<portion> [additional] card|cards [<tallies>]", lambda n, each: times(n, each) if each else n)
rule("cards", "[a number of] cards equal to <quantity>")
rule("cards", "half <count> cards <rounding>", lambda count, how: Arithmetic(how, count, 2))
deed("draw", "<cards>")(lambda amount: (Draw(amount, ACTOR),))
deed("mill", "<cards>")(lambda amount: (Mill(amount, ACTOR),))
deed("mill", "half their library <rounding>")(
    lambda how: (Mill(Arithmetic(how, Count(all_of(InZone("library"), OwnedBy("that"))), 2), ACTOR),)
)
deed("scry", "<count>")(lambda amount: (Scry(amount, ACTOR),))
deed("surveil", "<count>")(lambda amount: (Scry(amount, ACTOR, surveil=True),))
deed("shuffle", "[your|their library]")(lambda: (Shuffle(ACTOR),))


def _as_card(what: Filter) -> Filter | None:
    """Without the noun, for a description that is given its zone."""
    parts = parts_of(what)
    return all_of(*(part for part in parts if part != CARD)) if CARD in parts else None


@deed("discard", "<taken>")
def discard(taken: Taken) -> Effects | None:
    match taken:
        case Taken(_, (Select() as pick,)):
            kind = pick.what if mentions(pick.what, It) else _as_card(pick.what)
            return (replace(pick, what=all_of(kind, _HAND)), Discard(Selected())) if kind else None
        case Taken(what, ()) if InZone("hand") in parts_of(what) or isinstance(what, It):
            return (Discard(what),)
        case Taken(what, ()) if kind := _as_card(what):
            return (Discard(all_of(kind, _HAND)),)
    return None


deed("discard", "all the cards in your|their hand")(lambda: (Discard(_HAND),))


@deed("discard", "a card <tallies>", "cards equal to <quantity>")
def discard_so_many(amount: Quantity) -> Effects:
    return (Select(_HAND, amount, amount, ACTOR), Discard(Selected()))


@deed("reveal", "<taken>")
@deed("look", "at <taken>")
def reveal(taken: Taken) -> Effects:
    return taken.first if taken.what == Seen() else (*taken.first, Reveal(taken.what))


def _either(*kinds: Filter) -> tuple[Range, Filter] | None:
    cards = tuple(filter(None, map(_as_card, kinds)))
    return ((1, 1), all_of(AnyOf(cards), CARD)) if len(cards) == 2 else None


rule("sought", "<an object>", lambda what: ((1, 1), what))
rule("sought", "a|an <kinds> or <an object>", _either)
rule("sought", "up to one <object>", lambda what: ((0, 1), what))
rule("sought", "<several> <objects>", lambda count, what: (count, what))


@deed("search", "<holder's> library for <sought>")
def search(whose: Who, sought: tuple[Range, Filter]) -> Effects | None:
    """CR 701.23b, d: only a search for cards of no stated quality must find them."""
    (least, most), kind = sought[0], _as_card(sought[1])
    if kind is None or whose in ("any", "opponent"):
        return None
    return (Search(kind, least if kind == ANYTHING else 0, most, whose, ACTOR),)


@deed("search", "your library for a|an <kinds> <conjunction> <an object>")
def search_for_two(first: Filter, _: tuple[bool], second: Filter) -> Effects | None:
    one, two = _as_card(first), _as_card(second)
    plain = one and two and ANYTHING not in (one, two)
    return (Search(one, by=ACTOR), Search(two, by=ACTOR, more=True)) if one and two and plain else None
