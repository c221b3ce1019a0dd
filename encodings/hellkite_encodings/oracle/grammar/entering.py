"""Entering with counters (CR 614.1c)."""

from dataclasses import replace

from hellkite_encodings.abilities.base import Ability, Condition, Filter, Quantity, walk
from hellkite_encodings.abilities.events import EntersAs, EntersTapped, EntersWith
from hellkite_encodings.abilities.filters import (
    AnyOf,
    ControlledBy,
    HasColor,
    HasType,
    Measures,
    Target,
    That,
    This,
)
from hellkite_encodings.abilities.kinds import Keyword
from hellkite_encodings.abilities.quantities import (
    Arithmetic,
    Both,
    ChoiceIs,
    Compare,
    Count,
    PlayerStat,
    ThatMuch,
    Unless,
    Unsaid,
    WasCast,
)
from hellkite_encodings.abilities.standing import EnterWith
from hellkite_encodings.abilities.types import CARD_TYPES, SUPERTYPES, card_type_of
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.oracle.changes import says
from hellkite_encodings.oracle.grammar.continuous import continuous
from hellkite_encodings.oracle.grammar.counters import Batches, on_battlefield, scaled
from hellkite_encodings.oracle.productions import phrase, rule, series, words
from hellkite_encodings.oracle.pronouns import It, substitute

Abilities = tuple[Ability, ...]
_KICKED = ChoiceIs("kicked", "yes")


def _beside(first: Batches, second: Batches) -> Batches:
    """One ability is one replacement effect, so counters of a kind are added up."""
    totals = dict(first)
    for kind, amount in second:
        totals[kind] = Arithmetic("+", totals[kind], amount) if kind in totals else amount
    return tuple(totals.items())


words("on it", {"on it|them|him|her": True})
words("qualifier", {"you already control": ControlledBy("you")})
rule("brought", "<batches> <on it> [<tallies>]", lambda batches, _, factor: scaled(batches, factor))
rule("brought", "a number of [additional] <counter> <on it> equal to <quantity>", lambda k, _, n: ((k, n),))
rule("brought", "a number of [additional] <counter> equal to <quantity> <on it>", lambda k, n, _: ((k, n),))
rule(
    "brought",
    "<batches> <on it> [<tallies>] and|plus <brought>",
    lambda b, _, n, more: _beside(scaled(b, n), more),
)
# What was paid for the spell, which is nothing if it was not cast.
words(
    "paid for",
    {
        "time it|he|she was kicked": Unsaid("times kicked"),
        "color of mana spent to cast it|him|her|~": Unsaid("colors spent", 0, 5),
        "creature that convoked it": Unsaid("convoked"),
    },
)
rule(
    "entrant",
    "<subject>",
    lambda what: what if on_battlefield(what) and not says(what, That, Target) else None,
)
words("enters", {"enter|enters": False, "enter|enters tapped [and]": True})
rule("entry", "<entrant> enter|enters tapped", lambda what: (EntersTapped(what),))
rule("entry", "<entrant> enter|enters untapped", lambda what: (EntersTapped(what, tapped=False),))


@phrase("entry", "<entrant> <enters> with <brought>")
def enters_with(what: Filter, tapped: bool, batches: Batches) -> Abilities:
    itself = what if what in (This(), It()) else That()
    counters = (EntersWith(what, (kind,), substitute(n, It(), itself)) for kind, n in batches)
    return (*[EntersTapped(what)] * tapped, *counters)


@phrase("entry", "<entrant> <enters> with <batches> <on it> for each <paid for>")
def for_what_was_paid(
    what: Filter, tapped: bool, batches: Batches, _: bool, paid: Quantity
) -> Abilities | None:
    counters = only_if(enters_with(what, False, scaled(batches, paid)), WasCast())
    return (*[EntersTapped(what)] * tapped, *counters) if counters and what == This() else None


rule("one counter", "[a|an] <counter kind>")
words("one counter", {"[a] first strike": "first strike"})
rule("one counter", "[a|an] <counter>")
series("counter options", "one counter", "or")
rule(
    "entry",
    "<entrant> enter|enters with your choice of <counter options> <on it>",
    lambda what, kinds, _: (EntersWith(what, kinds),),
)


def only_if(abilities: Abilities, condition: Condition) -> Abilities | None:
    """CR 702.33d: only a spell is kicked. With others entering, "it" and its casting are not the source's."""
    own = all(
        each.what in (This(), It()) for each in abilities if isinstance(each, EntersWith | EntersTapped)
    )
    if not own and says(condition, It, WasCast, ChoiceIs):
        return None
    condition = substitute(condition, _KICKED, Both((WasCast(), _KICKED)))
    gated = tuple(
        replace(each, condition=Both((each.condition, condition)) if each.condition else condition)
        if isinstance(each, EntersWith | EntersTapped)
        else each
        for each in abilities
    )
    return tuple(substitute(gated, It(), This())) if own else gated


def _cast_and(key: str) -> Condition:
    return Both((WasCast(), ChoiceIs(key, "yes")))


rule("entry condition", "<condition>")
words(
    "entry condition",
    {
        "you didn't cast it from your hand": Unless(_cast_and("cast from hand")),
        "a permanent left the battlefield under your control this turn": ChoiceIs("revolt", "yes"),
        "~|it wasn't cast": Unless(WasCast()),
        "~|it was bargained": _cast_and("bargained"),
    },
)
rule(
    "entry condition",
    "at least <number> <color> mana was spent to cast ~|it",
    lambda least, color: Both((WasCast(), Compare(Unsaid(f"{color} spent"), ">=", least))),
)


@phrase("static", "if <entry condition> , <entry> and with <abilities>")
def with_keywords(holds: Condition, entry: Abilities, gained: Abilities) -> Abilities | None:
    """Whether it has the keywords was settled as it entered, which a board does not tell."""
    names = tuple(each.name for each in gained if isinstance(each, Keyword))
    gated = only_if(entry, holds)
    own = all(each.what == This() for each in gated or () if isinstance(each, EntersWith))
    return (
        (*gated, Unread(("keywords",), This(), names))
        if gated and own and len(names) == len(gained)
        else None
    )


@phrase("static", "<entrant> <enters> with <brought> and as a|an <type> in addition to its|their other types")
def with_subtype(what: Filter, tapped: bool, batches: Batches, name: str) -> Abilities | None:
    if what in (This(), It()) or name in (*CARD_TYPES, *SUPERTYPES) or card_type_of(name) != "Creature":
        return None
    return (*enters_with(what, tapped, batches), EntersAs(what, (name,)))


rule("static", "<entry>")
rule("static", "<entry> if <entry condition>", only_if)
rule("static", "<entry> unless <entry condition>", lambda entry, holds: only_if(entry, Unless(holds)))
rule("static", "if <entry condition> , <entry>", lambda holds, entry: only_if(entry, holds))
# CR 702.138c
rule(
    "static",
    "~ escapes with <brought>",
    lambda n: only_if(enters_with(This(), False, n), _cast_and("escaped")),
)


@phrase(
    "static passage",
    "as ~ enters , roll <count> <die> . it enters with a number of <counter> on it equal to the total of "
    "those results",
)
def by_dice(dice: Quantity, sides: int, kind: str) -> Abilities:
    """CR 706.1a: every total between the least and the most can come up."""
    return (EntersWith(This(), (kind,), ThatMuch(), between=(dice, Arithmetic("*", sides, dice))),)


words("die", {f"d{sides}": sides for sides in (4, 6, 8, 10, 12, 20)})


@phrase(
    "static passage",
    "as ~ enters , exile up to <count> <objects> . it enters with <batch> on it for each <object> exiled "
    "this way",
)
def by_exiling(most: Quantity, cards: Filter, batch: tuple[str, Quantity], each: Filter) -> Abilities | None:
    """Only for cards, whose going changes nothing on the battlefield, and only if each of them counts."""
    asked = {node for node in walk(each) if isinstance(node, HasType | HasColor)}
    if on_battlefield(cards) or not asked <= set(getattr(cards, "parts", ())) or says(each, AnyOf, Measures):
        return None
    ((kind, amount),) = scaled((batch,), ThatMuch())
    return (EntersWith(This(), (kind,), amount, between=(0, Arithmetic("min", most, Count(cards)))),)


# `replacements` puts "the newcomer" for the permanent whose "as ~ enters" is being read.
words("effect", {"the newcomer enters tapped": (EnterWith(tapped=True),)})
rule("effect", "the newcomer enters with <brought>", lambda batches: (EnterWith(counters=batches),))
rule(
    "static",
    "<entrant> enter|enters tapped and <predicate>",
    lambda what, parts: (rest := continuous(what, parts)) and (EntersTapped(what), *rest),
)
rule(
    "fact",
    "you have <bound> opponents",
    lambda bound: Compare(PlayerStat("players", "opponent"), *bound),
)
