"""Picking out the objects that an instruction acts on."""

from dataclasses import replace
from typing import Any, NamedTuple

from hellkite_encodings.abilities.base import Filter, Quantity, mentions
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    CHOSEN,
    AnyOf,
    DestroyedThisWay,
    HasType,
    InZone,
    Is,
    Measures,
    OwnedBy,
    Seen,
    Selected,
    Successor,
    Target,
    This,
    Those,
    all_of,
)
from hellkite_encodings.abilities.quantities import Arithmetic, Count, StatOf
from hellkite_encodings.abilities.zones import Look, Put, Select, Shuffle, is_elsewhere
from hellkite_encodings.oracle.grammar.objects import CARD, OTHER, described
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.mentions import parts_of
from hellkite_encodings.oracle.productions import phrase, rule, series, words
from hellkite_encodings.oracle.pronouns import ACTOR, SAID, It, Rest, TheSaid, They, ThisWay
from hellkite_encodings.oracle.referents import DEALING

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
rule("a group", f"{SAID} <done to it> <plural nouns>", lambda how, _: TheSaid(how))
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
_COMMANDERS = all_of(InZone("command"), Is("in the command zone"), OwnedBy("you"))
words(
    "some of", {"(your commander | a commander you own) from the command zone": picked((1, 1), _COMMANDERS)}
)


@phrase("some of", "a|an <kinds> at random from <place>")
def at_random(kind: Filter, place: Filter) -> Taken | None:
    what = described(kind, place)
    return picked((1, 1), what, True) if what else None


@phrase("some of", "a|an <kinds> or a|an <kinds> from <place>")
def either_card(first: Filter, second: Filter, place: Filter) -> Taken | None:
    what = described(AnyOf((first, second)), place)
    return picked((1, 1), what) if what else None


@phrase("some of", "half the <objects> [<choosing>] <rounding>")
def half_of(what: Filter, at_random: bool | None, how: Any) -> Taken:
    return picked((Arithmetic(how, Count(what), 2),) * 2, what, at_random)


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
words(
    "named",
    {
        "the rest of (those | the revealed | the-said revealed) cards": Rest(),
        "(all | the) other cards revealed this way": Rest(),
        "all cards revealed this way that weren't put onto the battlefield": Rest(),
        "each of them | each of those cards": They(),
        "~ from the command zone": all_of(This(), Is("in the command zone")),
    },
)
rule(
    "named",
    "<reference> from (your | a | its owner 's) graveyard",
    lambda what: what if isinstance(what, It) else None,
)
rule("named", "<a group>")
rule("named", "<every>")
series("named list", "named", "and")
rule("taken", "<named>", Taken)
rule("taken", "<some of>")


@phrase("taken", "<named list>")
def together(each: tuple[Filter, ...]) -> Taken | None:
    """A description looks in one zone, and a pronoun could be in any."""
    pointing = all(isinstance(what, Target | This) for what in each)
    each = _in_the_last_zone(each)
    return (
        Taken(AnyOf(each)) if pointing or not (mentions(each, It) or any(map(is_elsewhere, each))) else None
    )


def _in_the_last_zone(each: tuple[Filter, ...]) -> tuple[Filter, ...]:
    """ "Target land card and target creature card from your graveyard": both are there."""
    last = parts_of(getattr(each[-1], "kind", ANYTHING))
    place = all_of(*(part for part in last if isinstance(part, InZone | OwnedBy)))
    return tuple(
        replace(one, kind=described(one.kind, place) or one.kind)
        if isinstance(one, Target) and mentions(place, InZone) and not is_elsewhere(one)
        else one
        for one in each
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
rule(
    "top cards",
    "cards from the top of <holder's> library until you|they reveal|exile <count> <objects>",
    lambda whose, n, what: None if n == 1 else Look(n, whose, what),
)
rule(
    "top cards",
    "the top half of their library <rounding>",
    lambda how: Look(Arithmetic(how, Count(all_of(InZone("library"), OwnedBy("that"))), 2), "that"),
)
rule("taken", "<top cards>", lambda look: Taken(Seen(), (look,)))
rule("whole zone", "<holder's> <zone>", lambda whose, zone: all_of(zone, OwnedBy(whose)))
words("whole zone", {"all graveyards": InZone("graveyard")})
words("whole zone", {"all opponents ' graveyards": all_of(InZone("graveyard"), OwnedBy("opponent"))})
rule("taken", "<whole zone>", Taken)
rule("taken", "[all] the cards from|in <whole zone>", Taken)
rule("qualifier", "in|from their <zone>", lambda zone: all_of(zone, OwnedBy("that")))
words("qualifier", {"from (among (them | those cards) | it)": They()})
rule("qualifier", "from among the <done to it> cards", ThisWay)
rule("qualifier", "from among the cards <done to it> this way", ThisWay)
rule("qualifier", "from among cards <done to it> this way", ThisWay)
rule(
    "qualifier",
    "from among the <plural kinds> <done to it> this way",
    lambda kind, how: (
        all_of(ThisWay(how), *(p for p in parts_of(kind) if p != CARD)) if kind != CARD else None
    ),
)
words("qualifier", {"from among (those | the-said) exiled cards": ThisWay("exiled")})
words("qualifier", {"put onto the battlefield this way": ThisWay("brought")})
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


words(
    "effects", {"shuffle your library , then exile the top card": (Shuffle(), Look(), Put(Seen(), "exile"))}
)
