"""Continuous effects (CR 611): a subject, and the predicates that are said of it."""

from typing import Any

from hellkite_encodings.abilities.activating import CantActivate, Untargetable
from hellkite_encodings.abilities.base import Ability, Filter, Quantity
from hellkite_encodings.abilities.continuous import (
    Change,
    Continuous,
    GainControl,
    Grant,
    LoseAbilities,
    LoseKeywords,
    ModifySize,
    RemoveTypes,
    SetColors,
    SetSize,
    SetTypes,
    SwitchSize,
)
from hellkite_encodings.abilities.effects import Choose
from hellkite_encodings.abilities.filters import (
    CHOSEN,
    AllOf,
    AnyOf,
    Attached,
    ControlledBy,
    HasType,
    InZone,
    Is,
    Measures,
    Not,
    Target,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.kinds import Keyword, While
from hellkite_encodings.abilities.quantities import Arithmetic, Compare, Count, CountersOn, StatOf
from hellkite_encodings.oracle.changes import own_nodes, says
from hellkite_encodings.oracle.grammar.becoming import (
    OnlyTheseTypes,
    Parts,
    merged,
    sets_card_types,
    settled,
)
from hellkite_encodings.oracle.grammar.damage import player_protection
from hellkite_encodings.oracle.grammar.durations import Span, lasting
from hellkite_encodings.oracle.grammar.objects import CARD, OTHER
from hellkite_encodings.oracle.grammar.quantities import times
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import It, They, Worded, substitute

Abilities = tuple[Ability, ...]


def _scaled(size: tuple[Quantity, Quantity], count: Quantity | None) -> ModifySize:
    return ModifySize(*(part if count is None or part == 0 else times(part, count) for part in size))


rule("tallies", "for each <each>")
rule("tallies", "for each <each> and [for] each <each>", lambda *counts: Arithmetic("+", *counts))
rule("predicate", "get|gets [an additional] <size change> [<tallies>]", lambda *size: (_scaled(*size),))
rule("tallies", "for each <counter> on them", lambda kind: CountersOn(It(), kind))


@phrase("predicate", "get|gets <size change> <tallies> and <size change> <tallies>")
def twice_scaled(
    first: tuple[Quantity, Quantity], one: Quantity, second: tuple[Quantity, Quantity], other: Quantity
) -> Parts:
    a, b = _scaled(first, one), _scaled(second, other)
    return (ModifySize(Arithmetic("+", a.power, b.power), Arithmetic("+", a.toughness, b.toughness)),)


rule("predicate", "has|have|gain|gains <features>")
rule("lost keywords", "<keyword name> [(, | [,] and) <lost keywords>]", lambda a, rest: (a, *(rest or ())))
rule("predicate", "lose|loses <lost keywords>", lambda names: (LoseKeywords(names),))
rule("predicate", "can't have [or gain] <keyword name>", lambda name: (LoseKeywords((name,), True),))
rule("predicate", "can't have [or gain] <keyword names>", lambda names: (LoseKeywords(names, True),))
rule("losses", "<lost> [(, | [,] and) <losses>]", lambda first, rest: first + (rest or ()))
rule("predicate", "lose|loses all other <losses>", lambda parts: parts or None)
words("lost", {"abilities": (LoseAbilities(),)})
words(
    "predicate",
    {
        "lose|loses all abilities": (LoseAbilities(),),
        "lose|loses all abilities except mana abilities": (LoseAbilities(True),),
        "lose|loses all land types and abilities": (RemoveTypes(("every land type",)), LoseAbilities()),
    },
)
rule("later predicate", "[it|they|he|she] <predicate>")
words(
    "later predicate",
    {
        "its|their activated abilities can't be activated": (CantActivate(They()),),
        "its|their activated abilities can't be activated unless they're mana abilities": (
            CantActivate(They(), except_=("mana",)),
        ),
    },
)
rule("later predicates", "(, | [,] and) <later predicate> [<later predicates>]", lambda a, b: a + (b or ()))
rule("predicates", "[each|also] <predicate> [<later predicates>]", lambda first, rest: first + (rest or ()))

rule("changed", "<subject>")
rule("changed", "<reference> and other <objects>", lambda one, rest: _with_others(one, rest))
words("changed", {"~ and enchanted|equipped <noun>": AnyOf((This(), Attached()))})


@phrase("changed", "<plural kinds> you control and other <plural kinds> you control")
def two_tribes(first: Filter, second: Filter) -> Filter:
    return all_of(AnyOf((first, all_of(OTHER, second))), ControlledBy("you"))


words("changed", {"they": They()})
rule("changed", "<a group>")


def _with_others(one: Filter, rest: Filter) -> Filter | None:
    return AnyOf((one, rest)) if one == Attached() and not says(rest, It) else None


def _in_one_zone(what: Filter) -> bool:
    """A filter looks in one zone, which only its outermost parts can name."""
    what = what.kind if isinstance(what, Target) else what
    parts = what.parts if isinstance(what, AllOf) else (what,)
    inner = own_nodes(tuple(part for part in parts if isinstance(part, AnyOf)))
    return not any(isinstance(node, InZone) or node in (Is("spell"), CARD) for node in inner)


def _inner_span(parts: Parts) -> tuple[Parts, Span | None]:
    """Takes out a duration that stands inside a predicate: "attacks this turn if able"."""
    spans = {part for part in parts if isinstance(part, Span)}
    rest = tuple(part for part in parts if not isinstance(part, Span))
    return rest, Span(None) if len(spans) > 1 else next(iter(spans), None)


def _choices(parts: Parts) -> tuple[Choose, ...]:
    """Those that are made as it resolves: "the color of your choice"."""
    return tuple(part for part in parts if isinstance(part, Choose))


def _lasting(what: Filter, parts: Parts, span: Span | None) -> Effects | None:
    choices = _choices(parts)
    effect = lasting(continuous(what, tuple(part for part in parts if part not in choices)), span)
    return effect and (*choices, *effect) if len({each.key for each in choices}) == len(choices) else None


def continuous(what: Filter, parts: Parts) -> Abilities | None:
    """CR 613.6: all that one sentence changes is one effect."""
    if (OnlyTheseTypes() in parts and not sets_card_types(parts)) or _inner_span(parts)[1] or _choices(parts):
        return None
    parts = merged(settled(parts))
    barred = {
        name for part in parts if isinstance(part, LoseKeywords) and part.for_good for name in part.names
    }
    changes = tuple(
        part
        for part in parts
        if isinstance(part, Change)
        and not (isinstance(part, LoseKeywords) and not part.for_good and barred >= set(part.names))
    )
    others: Abilities = substitute(tuple(part for part in parts if isinstance(part, Ability)), They(), what)
    if isinstance(what, AllOf) and says(tuple(p for p in what.parts if isinstance(p, Measures)), This):
        others = substitute(others, It(), This())  # "With power less than ~'s power can't block it".
    if not changes:
        return others or None
    if not _in_one_zone(what) or (says(changes, That) and what != That()):
        return None
    if says(changes, It):
        if says(changes, This) and what != This() and OTHER not in own_nodes(changes):
            return None
        changes = substitute(changes, It(), what if isinstance(what, This | Attached) else That())
    if OTHER in own_nodes(changes) and what != This():
        # "Other" is then other than what is changed, or than the source, and only the sense tells which.
        if what != Attached():
            return None
        changes = tuple(_other_than_host(change) for change in changes)
    return (Continuous(what, changes), *others)


def _other_than_host(change: Change) -> Any:
    if not isinstance(change, ModifySize | SetSize):
        return change
    host_counts = HasType("Creature") in own_nodes(change)
    return substitute(change, This(), Attached()) if host_counts else change


@phrase("static", "<every> get|gets <size change> for each <object>")
def for_each_other(what: Filter, size: tuple[int, int], counted: Filter) -> Abilities | None:
    """Said of each of many objects, "other" is other than the one that is changed."""
    if {OTHER, Not(That())}.isdisjoint(own_nodes(counted)) or says(what, This) or not _in_one_zone(what):
        return None
    counted = substitute(substitute(counted, OTHER, Not(That())), It(), That())
    return (Continuous(what, (_scaled(size, Count(counted)),)),)


rule("change", "<changed> <predicates>", continuous)
rule("change", "they're <new self>", lambda parts: continuous(They(), parts))
rule("change", "you control <reference>", lambda what: continuous(what, (GainControl(),)))


@phrase("change", "you and <objects> have protection <protections>")
def protected_with_you(what: Filter, kinds: tuple[Filter, ...]) -> Abilities | None:
    granted = Grant(tuple(Keyword("protection", quality=kind) for kind in kinds))
    return (own := continuous(what, (granted,))) and (*own, *player_protection(kinds))


@phrase("static paragraph", "as long as you control exactly one <kinds> , that <noun> <predicates>")
def the_only_one(kind: Filter, _: Filter, parts: Parts) -> Abilities | None:
    what = all_of(kind, ControlledBy("you"))
    return (effect := continuous(what, parts)) and (While(Compare(Count(what), "=", 1), effect),)


@phrase("change", "you and <objects> have|gain hexproof")
def with_you(what: Filter) -> Abilities | None:
    return continuous(what, (Grant((Keyword("hexproof"),)), Untargetable("opponent")))


rule("change", "you , <objects> , and <objects> have hexproof", lambda *groups: with_you(AnyOf(groups)))
rule("effect", "you and <objects> gain hexproof <duration>", lambda what, span: lasting(with_you(what), span))
rule("size of", "<possessive> [base]")


@phrase("change", "<size of> power and toughness (are each | [each] become) equal to <quantity>")
def sized(what: Filter, size: Quantity) -> Abilities | None:
    return continuous(what, (SetSize(size, size),))


rule("toughness too", "and its toughness is equal to <quantity>", lambda size: (size, None))
rule("toughness too", "and its toughness is equal to that number plus <number>", lambda more: (None, more))


@phrase("change", "<size of> power is|becomes equal to <quantity> [<toughness too>]")
def powered(
    what: Filter, power: Quantity, rest: tuple[Quantity | None, int | None] | None
) -> Abilities | None:
    toughness, more = rest or (None, None)
    return continuous(what, (SetSize(power, Arithmetic("+", power, more) if more else toughness),))


rule(
    "change",
    "<size of> toughness is|becomes equal to <quantity>",
    lambda what, size: continuous(what, (SetSize(None, size),)),
)
rule("static", "<change>")
rule("static", "<change> [,] and <change>", lambda first, second: _apart(first, second))


def _apart(first: Abilities, second: Abilities) -> Abilities | None:
    """With a pronoun for its subject, the second is only a further predicate of the first."""
    return (
        None
        if any(isinstance(vars(each).get("affects", vars(each).get("what")), It) for each in second)
        else first + second
    )


@phrase("effect", "[have] <changed> <predicates> [<duration> [<later predicates> [<duration>]]]")
def lasts(
    what: Filter, parts: Parts, span: Span | None, more: Parts | None, again: Span | None
) -> Effects | None:
    (parts, inner), (more, later) = _inner_span(parts), _inner_span(more or ())
    if inner and (inner != (span or inner) or (not span and says(parts, Change))):
        span = Span(None)
    span, again = span or inner, again or later
    if more and span and again and again != span and not _choices(parts + more):
        first, second = _lasting(what, parts, span), _lasting(what, more, again)
        return first and second and first + second
    return _lasting(what, parts + more, Span(None) if more and again != span else span)


@phrase("sentence", "<duration> , <changed> <predicates>")
def lasts_as_chosen(span: Span, what: Filter, parts: Parts) -> Effects | None:
    return _lasting(what, parts, span) if _choices(parts) else None


words(
    "chosen trait",
    {"that type": ("type", SetTypes((CHOSEN,))), "that color": ("color", SetColors((CHOSEN,)))},
)


@phrase("passage", "choose <choice> . <changed> become|becomes <chosen trait> <duration>")
def becomes_as_chosen(
    choice: tuple[str, tuple[str, ...]], what: Filter, trait: tuple[str, Change], span: Span
) -> Effects | None:
    return _lasting(what, (Choose(*choice), trait[1]), span) if choice[0] == trait[0] else None


@phrase("effect", "<changed> get|gets <size change> <duration> <tallies>")
def lasts_for_each(what: Filter, size: tuple[int, int], span: Span, count: Quantity) -> Effects | None:
    return lasting(continuous(what, (_scaled(size, count),)), span)


@phrase("effect", "[you] gain control of <changed> [<duration>]")
def gain_control(what: Filter, span: Span | None) -> Effects | None:
    return lasting(continuous(what, (GainControl(),)), span)


@phrase(
    "effect", "switch (<possessive> power and toughness | the power and toughness of <changed>) <duration>"
)
def switch(one: Filter | None, other: Filter, span: Span) -> Effects | None:
    return lasting(continuous(one or other, (SwitchSize(),)), span)


@phrase("effect", "change <size of> power and toughness to <possessive> power and toughness [<duration>]")
def takes_size(what: Filter, of: Filter, span: Span | None) -> Effects | None:
    return lasting(continuous(what, (SetSize(StatOf("power", of), StatOf("toughness", of)),)), span)


words("doubled", {"power": (True, False), "toughness": (False, True), "power and toughness": (True, True)})


@phrase("effect", "double (<possessive> <doubled> | the <doubled> of <changed>) <duration>")
def double(
    one: Filter | None,
    its: tuple[bool, bool] | None,
    theirs: tuple[bool, bool] | None,
    what: Filter,
    span: Span,
) -> Effects | None:
    """CR 701.10b."""
    (power, toughness), subject = its or theirs or (False, False), one or what
    own = This() if subject == This() else That()
    change = ModifySize(StatOf("power", own) if power else 0, StatOf("toughness", own) if toughness else 0)
    return lasting((Continuous(subject, (change,)),), span)


@phrase("sentence", "it get|gets <size change> <duration> for each <object>")
def for_each_besides(size: tuple[int, int], span: Span, counted: Filter) -> Effects | None:
    """ "Other" is other than the one that is changed."""
    if OTHER not in own_nodes(counted):
        return None
    counted = substitute(substitute(counted, OTHER, Not(That())), It(), That())
    return (Worded(It(), lasting((Continuous(That(), (_scaled(size, Count(counted)),)),), span) or ()),)
