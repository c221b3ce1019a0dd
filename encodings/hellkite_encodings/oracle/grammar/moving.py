"""Picking objects out, and moving them from zone to zone."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from hellkite_encodings.abilities.base import Condition, Filter, Quantity, mentions
from hellkite_encodings.abilities.continuous import Change, Continuous
from hellkite_encodings.abilities.effects import Modes
from hellkite_encodings.abilities.events import Move
from hellkite_encodings.abilities.filters import (
    CHOSEN,
    AnyOf,
    ControlledBy,
    DestroyedThisWay,
    HasType,
    InZone,
    Is,
    Measures,
    Moved,
    Not,
    OwnedBy,
    Seen,
    Selected,
    Successor,
    Target,
    This,
    Those,
    all_of,
)
from hellkite_encodings.abilities.quantities import Compare, Count, StatOf
from hellkite_encodings.abilities.structure import PickPlayer
from hellkite_encodings.abilities.zones import Look, Put, Select, is_elsewhere
from hellkite_encodings.oracle.grammar.becoming import Parts
from hellkite_encodings.oracle.grammar.continuous import continuous
from hellkite_encodings.oracle.grammar.deeds import deed
from hellkite_encodings.oracle.grammar.objects import CARD, OTHER, described
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.mentions import parts_of
from hellkite_encodings.oracle.productions import phrase, rule, series, words
from hellkite_encodings.oracle.pronouns import ACTOR, SAID, It, Rest, They, ThisWay
from hellkite_encodings.oracle.referents import DEALING
from hellkite_encodings.oracle.riders import Rider

Range = tuple[Quantity, Quantity | None]
Terms = tuple[tuple[str, Any], ...]  # Fields of a `Put`.


class Taken(NamedTuple):
    """What an instruction acts on, and what must first be done to tell which objects those are."""

    what: Filter
    first: Effects = ()

    def only(self, *demands: Filter) -> "Taken":
        """Those of them that also fit that, which narrows any choice."""
        match self.first:
            case (Select() as pick,):
                return Taken(self.what, (replace(pick, what=all_of(pick.what, *demands)),))
        return Taken(all_of(self.what, *demands), self.first)


def picked(count: Range, what: Filter, at_random: bool | None = None) -> Taken:
    return Taken(Selected(), (Select(what, *count, ACTOR, bool(at_random)),))


words("choosing", {"of their|your choice": False, "[chosen] at random": True})
words("a group", {"them | those <plural nouns>": They()})
rule("a group", f"{SAID} <done to it> <plural nouns>", lambda how, _: ThisWay(how))
rule(
    "a group",
    "the <objects>",
    lambda what: what if mentions(what, ThisWay) or InZone("exiled") in parts_of(what) else None,
)
words("a group", {f"{DEALING} <plural nouns>": Those()})
words("how many", {"one": (1, 1), "up to one": (0, 1)})
rule("how many", "<several>")
rule("some of", "<an object> [<choosing>]", lambda what, how: picked((1, 1), what, how))
rule("some of", "up to one <object>", lambda what: picked((0, 1), what))
rule("some of", "<several> <objects> [<choosing>]", picked)
rule("some of", "<how many> of <a group> [<choosing>]", picked)
rule(
    "some of",
    "a|an <kinds> or a|an <kinds>",
    lambda *two: None if mentions(two, Is) else picked((1, 1), AnyOf(two)),
)
rule(
    "some of",
    "another <kinds> or a|an <kinds>",
    lambda one, two: picked((1, 1), AnyOf((all_of(OTHER, one), two))),
)
words("some of", {"one": picked((1, 1), They())})


@phrase("some of", "a|an <kinds> <conjunction> a|an <kinds> <qualifiers>")
def one_of_each(first: Filter, optional: tuple[bool], second: Filter, where: Filter) -> Taken | None:
    kinds = [described(kind, where) for kind in (first, second) if CARD in parts_of(kind)]
    if len(kinds) != 2 or not kinds[0] or not kinds[1]:
        return None
    least = 0 if optional[0] else 1
    return Taken(
        Selected(), (Select(kinds[0], least, 1, ACTOR), Select(kinds[1], least, 1, ACTOR, more=True))
    )


words("conjunction", {"and": (False,), "and/or": (True,)})
rule("named", "<reference>")
rule("named", "~ from your <zone>", lambda zone: all_of(This(), zone))
words("named", {"~ from exile": all_of(This(), InZone("exile")), "her": It(), "the (rest | other)": Rest()})
rule("named", "<a group>")
rule("named", "<every>")
series("named list", "named", "and")
rule("taken", "<named>", Taken)
rule("taken", "<some of>")


@phrase("taken", "<named list>")
def together(each: tuple[Filter, ...]) -> Taken | None:
    """A description looks in one zone, and a pronoun could be in any."""
    pointing = all(isinstance(what, Target | This) for what in each)
    return (
        Taken(AnyOf(each)) if pointing or not (mentions(each, It) or any(map(is_elsewhere, each))) else None
    )


rule("holder's", "<doer> 's")
words("holder's", {"your": "you", "their": "that"})
rule("top cards", "the top card of <holder's> library", lambda whose: Look(1, whose))
rule("top cards", "the top <count> cards of <holder's> library", Look)
rule("top cards", "<count> cards from the top of <holder's> library", Look)
rule(
    "top cards",
    "cards from the top of <holder's> library until you|they reveal|exile <an object>",
    lambda whose, what: Look(1, whose, what),
)
rule("taken", "<top cards>", lambda look: Taken(Seen(), (look,)))
rule("whole zone", "<holder's> <zone>", lambda whose, zone: all_of(zone, OwnedBy(whose)))
words("whole zone", {"all graveyards": InZone("graveyard")})
words("whole zone", {"all opponents ' graveyards": all_of(InZone("graveyard"), OwnedBy("opponent"))})
rule("taken", "<whole zone>", Taken)
rule("taken", "the cards from|in <whole zone>", Taken)
rule("qualifier", "in|from their <zone>", lambda zone: all_of(zone, OwnedBy("that")))
words("qualifier", {"from (among (them | those cards) | it)": They()})
rule("qualifier", "from among the <done to it> cards", ThisWay)
rule("qualifier", "from among the cards <done to it> this way", ThisWay)
rule("qualifier", "<done to it> this way", lambda how: None if how == "chosen" else ThisWay(how))
_BURIED = all_of(InZone("graveyard"), Successor(DestroyedThisWay()))
words("qualifier", {"put into a graveyard this way": _BURIED})
words("qualifier", {"put into your graveyard this way": all_of(_BURIED, OwnedBy("you"))})
words("qualifier", {"of that type": HasType(CHOSEN)})
rule(
    "last qualifier",
    "with the <aggregate> <stat> among <objects>",
    lambda how, stat, among: None if how == "total" else Measures(stat, "=", StatOf(stat, among, how)),
)


def moved(taken: Taken, terms: Terms) -> Effects:
    """A plain way off the battlefield is a `Move`. The reader mends that if "it" is a card."""
    put = Put(taken.what, **dict(terms))
    source = next((step.what for step in taken.first if isinstance(step, Select)), taken.what)
    if (
        put.to in ("exile", "hand", "library")
        and put == Put(put.what, put.to, put.place)
        and not is_elsewhere(source)
    ):
        return (*taken.first, Move(put.what, put.to, place=put.place))
    return (*taken.first, put)


# A card only ever goes to its owner's hand, library or graveyard (CR 400.3).
words("owner's", {"its|their|his|her owner 's | their owners ' | your | their | that player 's": True})
words("shelf", {"<owner's> library|libraries | that library": True})
words(
    "destination",
    {
        "to|into <owner's> hand|hands": (("to", "hand"),),
        "to|into <owner's> graveyard|graveyards": (("to", "graveyard"),),
        "[back] on top [of <shelf>] [in (any | a random) order] | back in any order": (("to", "library"),),
        "on the bottom [of <shelf>] [in (any | a random) order]": (("to", "library"), ("place", "bottom")),
    },
)
words(
    "arrival term",
    {
        "tapped": ("state", ("tapped",)),
        "tapped and attacking": ("state", ("tapped", "attacking")),
        "transformed": ("state", ("transformed",)),
        "tapped and transformed": ("state", ("tapped", "transformed")),
        "under your control": ("under", "you"),
        "under (their | that player 's) control": ("under", "that"),
        "under (its|their|his|her owner 's | their owners ') control": ("under", None),
    },
)
words("depth", {"second": 2, "third": 3, "fourth": 4, "fifth": 5, "seventh": 7})
rule(
    "destination", "into <shelf> <depth> from the top", lambda _, depth: (("to", "library"), ("place", depth))
)
rule("arrival term", "with <batches> on it|them|him|her", lambda batches: ("counters", batches))
rule("arrival terms", "<arrival term> [<arrival terms>]", lambda first, rest: (first, *(rest or ())))


@phrase("destination", "to|onto the battlefield [<arrival terms>]")
def battlefield(terms: Terms | None) -> Terms | None:
    """CR 110.2a: it enters under the control of the player who puts it there, unless another is named."""
    given = dict(terms or ())
    return (
        tuple(({"to": "battlefield", "under": ACTOR} | given).items())
        if len(given) == len(terms or ())
        else None
    )


rule("moves", "<taken> <destination> [(, | [,] and) <moves>]", lambda *first_and_rest: _then(*first_and_rest))


def _then(taken: Taken, terms: Terms, rest: Effects | None) -> Effects:
    return moved(taken, terms) + (rest or ())


for _verb in ("put", "return"):
    deed(_verb, "<moves>")(lambda effects: effects)
deed("return", "<destination> <taken>")(lambda terms, taken: moved(taken, terms))
deed("shuffle", "<taken> into <shelf>")(
    lambda taken, _: moved(taken, (("to", "library"), ("place", "shuffled")))
)


@deed("shuffle", "your|their hand and graveyard into your|their library")
def shuffle_all_back() -> Effects:
    zones = (all_of(zone, OwnedBy(ACTOR)) for zone in (InZone("hand"), InZone("graveyard")))
    return tuple(Put(cards, "library", "shuffled") for cards in zones)


deed("exile", "<taken>")(lambda taken: moved(taken, (("to", "exile"),)))
deed("exile", "<taken> until ~ leaves the battlefield")(
    lambda taken: moved(taken, (("to", "exile"), ("until_source_leaves", True)))
)
deed("exile", "<taken> with <batches> on it")(
    lambda taken, batches: moved(taken, (("to", "exile"), ("counters", batches)))
)
deed("manifest", "<taken>")(
    lambda taken: moved(taken, (("to", "battlefield"), ("under", ACTOR), ("state", ("face-down",))))
)


@deed("sacrifice", "<taken>")
def sacrifice(taken: Taken) -> Effects | None:
    """CR 701.21a: a player can sacrifice only what they control."""
    if is_elsewhere(taken.what) or mentions(taken.first, Look, InZone):
        return None
    own = taken.only(ControlledBy(ACTOR))
    return (*own.first, Move(own.what, "graveyard"))


@deed("sacrifice", "all <objects> they control <qualifiers>")
def sacrifice_all(what: Filter, qualifier: Filter) -> Effects | None:
    whole = described(what, qualifier)
    return sacrifice(Taken(whole)) if whole else None


@deed("choose", "<some of>")
def choose(taken: Taken) -> Effects:
    return taken.first


@phrase("fact", "<an object> is|was <done to it> this way")
def was_done(what: Filter, how: str) -> Condition:
    return Compare(Count(all_of(what, ThisWay(how))), ">=", 1)


@dataclass(frozen=True)
class ComesAs(Rider):
    """CR 611.2e."""

    changed: tuple[Change, ...]

    def amend(self, earlier: Effects) -> Effects | None:
        match earlier:
            case (*before, Put(to="battlefield", changed=()) as last):
                return (*before, replace(last, changed=self.changed))
        return None


@phrase("rider", f"(it 's | {SAID} creature is) <new self>")
def comes_as(parts: Parts) -> ComesAs | None:
    match continuous(Moved(), parts):
        case (Continuous(_, changes),):
            return ComesAs(changes)
    return None


@phrase(
    "passage",
    "an opponent separates (those cards | them) into two piles . "
    "put one pile into your hand and the other into your graveyard",
)
def two_piles() -> Effects:
    """CR 700.3: a pile may be empty."""
    piles = (Selected(), all_of(Seen(), Not(Selected())))
    either = tuple((Put(mine, "hand"), Put(other, "graveyard")) for mine, other in (piles, piles[::-1]))
    return (PickPlayer("opponent"), Select(all_of(Seen(), They()), 0, None, "that"), Modes(either))
