"""Additional and alternative costs (CR 118.8, 118.9)."""

from hellkite_encodings.abilities.base import Condition, Cost, Filter, mentions
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    Target,
    This,
)
from hellkite_encodings.abilities.kinds import ManaCost, While
from hellkite_encodings.abilities.prices import AlsoCosts, OtherCost
from hellkite_encodings.abilities.quantities import Both, Compare, ThisTurn, TurnOf
from hellkite_encodings.oracle.grammar.prices import Changes, spells
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import It

rule("joint cost", "<cost> [and <cost>]", lambda *costs: tuple(filter(None, costs)))


@phrase("static", "as an additional cost to cast ~ , <joint cost> [or <joint cost>]")
def also_costs(*options: tuple[Cost, ...] | None) -> Changes | None:
    return None if mentions(options, It) else (AlsoCosts(tuple(filter(None, options))),)


_FREE = (ManaCost("{0}"),)
_FIRST = Compare(ThisTurn("times it was used"), "=", 0)
rule(
    "other cost",
    "you may <joint cost> rather than pay ~ 's mana cost",
    lambda costs: OtherCost(This(), costs),
)
words("other cost", {"you may cast ~ without paying its mana cost": OtherCost(This(), _FREE)})


@phrase("other cost", "you may <joint cost> rather than pay the mana cost for [a|an] <your spells>")
def pay_instead(costs: tuple[Cost, ...], kind: Filter) -> OtherCost:
    return OtherCost(kind, costs)


@phrase("your spells", "(<object> | <objects>) you cast [(<qualifiers> | <cast from>)]")
def your_spells(one: Filter | None, many: Filter | None, *rest: Filter | None) -> Filter | None:
    which = spells(one or many or ANYTHING, "you", *rest)
    return which[0] if which else None


@phrase(
    "other cost",
    "you may cast (<an object> | <objects>) [<cast from>] without paying its|their mana cost|costs",
)
def for_free(one: Filter | None, many: Filter | None, zone: Filter | None) -> OtherCost | None:
    which = spells(one or many or ANYTHING, "you", None, zone)
    return OtherCost(which[0], _FREE) if which else None


rule("static", "<other cost>", lambda other: (other,))
rule("static", "once each turn , <other cost>", lambda other: (While(_FIRST, (other,)),))
rule(
    "static",
    "once during each of your turns , <other cost>",
    lambda o: (While(Both((_FIRST, TurnOf("you"))), (o,)),),
)


@phrase("static", "if <condition> , <other cost>")
def offered_if(condition: Condition, other: OtherCost) -> Changes | None:
    return None if mentions(condition, It, Target) else (While(condition, (other,)),)


rule("static", "<other cost> if <condition>", lambda other, condition: offered_if(condition, other))
words("each turn", {"each turn": _FIRST, "during each of your turns": Both((_FIRST, TurnOf("you")))})
rule(
    "static",
    "you may <joint cost> rather than pay the equip cost of the first equip ability you activate <each turn>",
    lambda costs, when: (While(when, (OtherCost(ANYTHING, costs, "equip abilities"),)),),
)
