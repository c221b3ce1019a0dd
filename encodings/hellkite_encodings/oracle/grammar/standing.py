"""Static abilities that reach other zones, borrow abilities, or hold of each object on its own terms."""

from collections.abc import Iterable
from dataclasses import replace

from hellkite_encodings.abilities.base import Ability, Condition, Filter, Who
from hellkite_encodings.abilities.continuous import Borrow, Continuous, Grant
from hellkite_encodings.abilities.events import EntersWith, PutCounters
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    AnyOf,
    Attached,
    AttachedTo,
    ControlledBy,
    HasColor,
    HasKeyword,
    HasType,
    InZone,
    Is,
    Measures,
    Not,
    OwnedBy,
    Recipients,
    Shares,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.kinds import Keyword, While
from hellkite_encodings.abilities.mana import COLORS
from hellkite_encodings.abilities.quantities import (
    IN_GRAVEYARD,
    Attacking,
    InIdentity,
    Paired,
    Unless,
)
from hellkite_encodings.abilities.standing import AsTurnsUp
from hellkite_encodings.oracle.changes import own_nodes, says
from hellkite_encodings.oracle.grammar.becoming import Parts
from hellkite_encodings.oracle.grammar.conditions import SOME, controls, exists
from hellkite_encodings.oracle.grammar.continuous import Abilities, continuous
from hellkite_encodings.oracle.grammar.objects import CREATURE, OTHER, Kind
from hellkite_encodings.oracle.productions import phrase, rule, series, words
from hellkite_encodings.oracle.pronouns import It


def provided(abilities: Abilities | None, condition: Condition) -> Abilities | None:
    """The effect, for just those objects of which the condition holds."""
    match abilities:
        case (Continuous(provided=None) as effect,):
            return (replace(effect, provided=condition),)
    return None


# What the rules of these topics look for, they look for in graveyards too.
_FROM_GRAVEYARDS = (
    "enters",
    "counters",
    "damage",
    "prevention",
    "life",
    "losing",
    "tokens",
    "declaring",
    "destruction",
    "drawing",
    "targeting",
    "combat",
)


@phrase("static paragraph", "as long as ~ is in your graveyard [and <fact>] , <static>")
def from_graveyard(also: Condition | None, abilities: Abilities) -> Abilities | None:
    """CR 113.6b."""
    if not all(isinstance(each, Continuous) or each.topic in _FROM_GRAVEYARDS for each in abilities):
        return None
    return (While(IN_GRAVEYARD, (While(also, abilities),) if also else abilities),)


_ELSEWHERE = (
    InZone("graveyard"),
    InZone("hand"),
    InZone("exile"),
    all_of(InZone("command"), Is("in the command zone")),
    InZone("library"),
)


def _of_each(groups: Iterable[Filter], parts: Parts) -> Abilities | None:
    """A filter looks in one zone, so each zone has an effect of its own."""
    effects = [continuous(what, parts) for what in groups]
    return tuple(a for each in effects for a in each or ()) if all(effects) else None


@phrase("static", "all cards that aren't on the battlefield , spells , and permanents <predicates>")
def in_all_zones(parts: Parts) -> Abilities | None:
    return _of_each((ANYTHING, Is("spell"), *_ELSEWHERE), parts)


@phrase("static", "[<objects> and] <kind> cards you own that aren't on the battlefield <predicates>")
def owned_elsewhere(permanents: Filter | None, kind: Kind, parts: Parts) -> Abilities | None:
    cards = [all_of(kind.whole(), zone, OwnedBy("you")) for zone in _ELSEWHERE]
    return _of_each([permanents, *cards] if permanents else cards, parts)


words("spared", {f"except [for] {kind} abilities": kind for kind in ("mana", "loyalty")})


@phrase("predicate", "has|have all activated abilities of <subject> [<spared>]")
def borrows(lenders: Filter, spared: str | None) -> Parts | None:
    if says(lenders, It, That):
        return None
    return (Borrow(lenders, "mana" if spared == "mana" else "loyalty" if spared else None),)


words("qualifier", {"exiled with it": InZone("exiled")})
rule("last qualifier", "that don't|doesn't have the same name as <one>", lambda one: Not(Shares("name", one)))
rule("last qualifier", "that share|shares at least one <trait> with <one>", Shares)
rule("last qualifier", "(that 's | that are) attached to <one>", AttachedTo)
rule("last qualifier", "attached to <objects>", AttachedTo)


@phrase(
    "static paragraph",
    "as long as ~ is paired with another creature , (both creatures | each of those creatures) <predicates>",
)
def soulbond(parts: Parts) -> Abilities | None:
    return provided(continuous(CREATURE, parts), Paired(That()))


words("attacked", {"you": "you", "[one of] your opponents": "opponent", "enchanted player": "enchanted"})


@phrase("change", "(<plural kinds> | each <kinds> that 's) attacking <attacked> <predicates>")
def attackers_of(many: Filter | None, each: Filter, whom: Who, parts: Parts) -> Abilities | None:
    return provided(continuous(many or each, parts), Attacking(That(), whom))


rule("keyword case", "<keyword> if it 's <state>", lambda *case: case)
series("keyword cases", "keyword case", "and")


@phrase("static", "each <object> has <keyword cases>")
def case_by_case(what: Filter, cases: tuple[tuple[Abilities, Filter], ...]) -> Abilities:
    return tuple(Continuous(all_of(what, state), (Grant(granted),)) for granted, state in cases)


@phrase("static paragraph", "each <object> <predicates> as long as it (<is> | <is not>) <state>")
def each_while(
    what: Filter, parts: Parts, is_: bool | None, _: bool | None, state: Filter
) -> Abilities | None:
    return continuous(all_of(what, state if is_ else Not(state)), parts)


words("is", {"is|'s": True})
words("is not", {"isn't | is|'s not": True})


@phrase(
    "static",
    "<reference> [<predicate> and] has protection from each color that 's not in your "
    "commander 's color identity",
)
def outside_identity(what: Filter, parts: Parts | None) -> Abilities | None:
    """CR 903.4f: with no commander, that part does nothing."""
    rest = continuous(what, (*parts, Grant(()))) if parts else ()
    if rest is None or what not in (This(), Attached()):
        return None
    by_color: tuple[Ability, ...] = tuple(
        While(
            Unless(InIdentity(c)),
            (Continuous(what, (Grant((Keyword("protection", quality=HasColor(c)),)),)),),
        )
        for c in COLORS
    )
    return (*rest, While(exists(all_of(InZone("command"), OwnedBy("you"))), by_color))


rule(
    "static",
    "as ~ enters or is turned face up , put <batches> on it",
    lambda batches: (
        *(EntersWith(This(), (kind,), amount) for kind, amount in batches),
        AsTurnsUp(tuple(PutCounters(Recipients(None, This()), *each) for each in batches)),
    ),
)
rule("a tribe", "a|an <type>", HasType)
series("tribes", "a tribe", "or")
rule("qualifier", "that 's <tribes>", AnyOf)
rule(
    "changed",
    "<plural kind> and other <plural kind>",
    lambda a, b: AnyOf((a.whole(), all_of(OTHER, b.whole()))),
)
rule(
    "keyword term",
    "<keyword> if you control <an object>",
    lambda granted, kind: (granted, controls("you", (kind, SOME))),
)
series("keyword terms", "keyword term", "and")


@phrase("static", "<reference> has <keyword terms>")
def term_by_term(what: Filter, terms: tuple[tuple[Abilities, Condition], ...]) -> Abilities:
    return tuple(While(holds, (Continuous(what, (Grant(granted),)),)) for granted, holds in terms)


@phrase("static", "<objects> and <kind> spells you control <predicates>")
def with_spells(permanents: Filter, kind: Kind, parts: Parts) -> Abilities | None:
    if ControlledBy("you") not in own_nodes(permanents) or Is("spell") in own_nodes(permanents):
        return None
    return _of_each((permanents, all_of(kind.whole(), Is("spell"), ControlledBy("you"))), parts)


@phrase("static passage", "<change> . as long as <condition> , they <predicates>")
def they_also(first: Abilities, holds: Condition, parts: Parts) -> Abilities | None:
    match first:
        case (Continuous(what, provided=None),) if more := continuous(what, parts):
            return (*first, While(holds, more))
    return None


@phrase("static", "<objects> and <kind> cards in your library <predicates>")
def with_library(permanents: Filter, kind: Kind, parts: Parts) -> Abilities | None:
    return _of_each((permanents, all_of(kind.whole(), InZone("library"), OwnedBy("you"))), parts)


@phrase(
    "static passage",
    "<objects> <predicates> . the same is true for [<kind>] spells you control and <kind> cards you own that "
    "aren't on the battlefield",
)
def the_same_elsewhere(
    permanents: Filter, parts: Parts, spells: Kind | None, cards: Kind
) -> Abilities | None:
    cast = all_of(spells.whole() if spells else ANYTHING, Is("spell"), ControlledBy("you"))
    return _of_each(
        (permanents, cast, *(all_of(cards.whole(), zone, OwnedBy("you")) for zone in _ELSEWHERE)), parts
    )


rule("qualifier", "without <keyword names>", lambda names: Not(AnyOf(tuple(map(HasKeyword, names)))))
rule(
    "qualifier",
    "with power or toughness <bound>",
    lambda bound: AnyOf((Measures("power", *bound), Measures("toughness", *bound))),
)
