"""Drawing, discarding, looking and searching (CR 701)."""

from dataclasses import replace
from typing import Any

from hellkite_encodings.abilities.base import Filter, Quantity, Who, mentions
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    AnyOf,
    InZone,
    Moved,
    OwnedBy,
    Seen,
    Selected,
    all_of,
)
from hellkite_encodings.abilities.game import Clash
from hellkite_encodings.abilities.groups import LargestGroup
from hellkite_encodings.abilities.quantities import Arithmetic, ChoiceIs, Count, ThatMuch
from hellkite_encodings.abilities.selections import DrawnThisWay, Searched
from hellkite_encodings.abilities.structure import Attempt, ForPlayers, Whose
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
from hellkite_encodings.oracle.grammar.deeds import by, deed
from hellkite_encodings.oracle.grammar.objects import CARD
from hellkite_encodings.oracle.grammar.picking import Range, Taken
from hellkite_encodings.oracle.grammar.quantities import times
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.mentions import parts_of
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import ACTOR, It

_HAND = all_of(InZone("hand"), OwnedBy(ACTOR))

rule("cards", "<portion> [additional] card|cards [<tallies>]", lambda n, each: times(n, each) if each else n)
rule("cards", "[a number of] cards equal to <quantity>")
rule("cards", "that many cards <adjustment>", lambda more: Arithmetic("+", ThatMuch(), more))
rule("adjustment", "plus <number>")
rule("adjustment", "minus <number>", lambda fewer: -fewer)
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
    if (
        parts
        and isinstance(either := parts[0], AnyOf)
        and all(kinds := [_as_card(each) for each in either.parts])
    ):
        return all_of(AnyOf(tuple(filter(None, kinds))), *parts[1:])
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
rule("sought", "a|an <object> or <an object>", _either)
words("sought", {"any card": ((1, 1), CARD)})
rule("sought", "up to one <object>", lambda what: ((0, 1), what))
rule("sought", "<several> <objects>", lambda count, what: (count, what))


@deed("search", "<holder's> library for <sought>")
def search(whose: Who, sought: tuple[Range, Filter]) -> Effects | None:
    """CR 701.23b, d: only a search for cards of no stated quality must find them."""
    (least, most), kind = sought[0], _as_card(sought[1])
    if kind is None or least is None or whose in ("any", "opponent"):
        return None
    return (Search(kind, least if kind == ANYTHING else 0, most, whose, ACTOR),)


words("searched", {"library and/or graveyard | graveyard and/or library": (("graveyard",), True)})
words(
    "searched",
    {"graveyard , hand , and/or library | library , graveyard , and/or hand": (("graveyard", "hand"), True)},
)
words(
    "searched",
    {
        "graveyard , hand , and library": (("graveyard", "hand"), False),
        "library and graveyard": (("graveyard",), False),
    },
)
rule("sought", "all <objects>", lambda what: ((None, None), what))


@deed("search", "(<holder's> | <whose> 's) <searched> for <sought>")
def search_zones(
    who: Who | None, whose: Whose, zones: tuple[Any, bool], sought: tuple[Range, Filter]
) -> Effects | None:
    """CR 701.23b: what fits in a graveyard is in plain sight."""
    (least, most), kind = sought[0], _as_card(sought[1])
    if kind in (None, ANYTHING) or who in ("any", "opponent") or (least not in (0, None) and not zones[1]):
        return None
    found = Search(kind or ANYTHING, 0, most, who or "that", ACTOR, False, *zones, least is None)
    return (found,) if who else (ForPlayers(whose, (replace(found, by="you"),)),)


words("fact", {"you search|searched your library this way": Searched()})


@deed("search", "your library for a|an <object> <conjunction> <an object>")
def search_for_two(first: Filter, _: tuple[bool], second: Filter) -> Effects | None:
    one, two = _as_card(first), _as_card(second)
    plain = one and two and ANYTHING not in (one, two)
    return (Search(one, by=ACTOR), Search(two, by=ACTOR, more=True)) if one and two and plain else None


@deed("draw", "up to <number> cards")
def draw_up_to(most: int) -> Effects | None:
    """The number is chosen before any is drawn."""
    effects: Effects = ()
    for number in range(1, min(most, 9) + 1):
        effects = (Attempt((Draw(number, ACTOR),), otherwise=effects, who=ACTOR),)
    return effects if most < 9 else None


@phrase(
    "sentence",
    "each player discards their hand , then draws cards equal to the greatest number of cards a player "
    "discarded this way",
)
def wheel() -> Effects:
    return (*by("any", (Discard(_HAND),)), Draw(LargestGroup("owner", Moved()), "any"))


words("each", {"card drawn this way": DrawnThisWay()})
words("tally", {"cards drawn this way": DrawnThisWay()})
words("effect", {"clash with an opponent": (Clash(),)})
words("fact", {"you win": ChoiceIs("clash won", "yes")})
