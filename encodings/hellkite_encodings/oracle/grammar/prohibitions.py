"""What players can't be made to do, or can't do, and other rules that static abilities change (CR 101.2)."""

from hellkite_encodings.abilities.activating import CantActivate, Untargetable
from hellkite_encodings.abilities.base import Ability, Effect, Filter, mentions
from hellkite_encodings.abilities.casting import CantCast
from hellkite_encodings.abilities.continuous import Continuous, Grant
from hellkite_encodings.abilities.designations import Daylight
from hellkite_encodings.abilities.effects import If, Lasting
from hellkite_encodings.abilities.filters import HasKeyword, HasType, all_of
from hellkite_encodings.abilities.history import SPELLS_CAST
from hellkite_encodings.abilities.kinds import Keyword, While
from hellkite_encodings.abilities.prices import CostChange
from hellkite_encodings.abilities.quantities import IN_COMMAND_ZONE, Both
from hellkite_encodings.abilities.standing import CantBeMadeTo, CantSearch, Forbidden
from hellkite_encodings.oracle.grammar.conditions import exists
from hellkite_encodings.oracle.grammar.durations import THIS_TURN, Span, lasting
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.keywords import PLAIN, keyword
from hellkite_encodings.oracle.productions import phrase, rule, series, words
from hellkite_encodings.oracle.pronouns import It, They

Abilities = tuple[Ability, ...]
_THEIRS = "spells and abilities your opponents control can't cause"

words(
    "forced",
    {
        "sacrifice permanents": ("sacrifice",),
        "discard cards or sacrifice permanents": ("discard", "sacrifice"),
    },
)
rule("static", f"{_THEIRS} you to <forced>", lambda deeds: tuple(map(CantBeMadeTo, deeds)))
words("static", {f"{_THEIRS} their controller to search their library": (CantSearch("opponent", own=True),)})
rule("static", "<ruled> can't search libraries", lambda who: (CantSearch(who),))
rule("effect", "<ruled> can't search libraries this turn", lambda who: lasting((CantSearch(who),), THIS_TURN))
rule(
    "static",
    "if <gainer> would search a library , that player searches the top <number> cards of that "
    "library instead",
    lambda who, depth: (CantSearch(who, depth=depth),) if depth else None,
)
words("predicate", {f"can't {deed}": (Forbidden(They(), deed),) for deed in ("transform", "phase out")})
words(
    "static", {"if it 's neither day nor night , it becomes day as ~ enters": (Daylight(None, SPELLS_CAST),)}
)


@phrase("static paragraph", "as long as ~ is in the command zone or on the battlefield , <static>")
def eminence(abilities: Abilities) -> Abilities | None:
    """CR 113.6b."""
    return (
        (*abilities, While(IN_COMMAND_ZONE, abilities))
        if all(isinstance(each, CostChange) for each in abilities)
        else None
    )


rule(
    "static paragraph",
    "as long as <condition> , <static> during <period>",
    lambda holds, abilities, period: (
        None if mentions((holds, abilities), It) else (While(Both((holds, period)), abilities),)
    ),
)
rule(
    "static",
    "<barred> can't cast spells or activate (planeswalkers ' loyalty abilities)",
    lambda who: (CantCast(who=who), CantActivate(HasType("Planeswalker"), who, "loyalty")),
)


@phrase("guarded player", "hexproof [from <protected> [and from <protected>]]")
def player_hexproof(*kinds: Filter | None) -> Abilities:
    """CR 702.11c, 702.11d."""
    return tuple(Untargetable("opponent", kind) for kind in kinds if kind) or (Untargetable("opponent"),)


rule("guarded player", "<shielded>")
rule("effect", "you gain <guarded player> <duration>", lasting)
rule("lasting", "you gain <guarded player>")
rule("lasting", "<life lock> and you gain <guarded player>", lambda first, second: first + second)


@phrase("effect", "you and <objects> gain hexproof from <protected> [and from <protected>] <duration>")
def guarded_together(what: Filter, first: Filter, second: Filter | None, span: Span) -> Effects | None:
    granted = Grant(tuple(Keyword("hexproof from", quality=kind) for kind in (first, second) if kind))
    return lasting((Continuous(what, (granted,)), *player_hexproof(first, second)), span)


@phrase(
    "passage",
    "<objects> gain <keyword name> until end of turn if <an object> has <keyword name> . the same is true "
    "for <shared keywords>",
)
def shared_keywords(
    what: Filter, first: str, holder: Filter, same: str, rest: tuple[str, ...]
) -> Effects | None:
    def shared(name: str) -> Effect:
        gain = Lasting((Continuous(what, (Grant(keyword(name)),)),), "end of turn")
        return If(exists(all_of(holder, HasKeyword(name))), (gain,))

    return tuple(map(shared, (first, *rest))) if first == same and set(rest) <= set(PLAIN) else None


series("shared keywords", "keyword name", "and")
