"""Destroying, regenerating, and going somewhere other than the graveyard."""

from dataclasses import dataclass, replace

from hellkite_encodings.abilities.base import Ability, Filter, walk
from hellkite_encodings.abilities.destruction import CantRegenerate, Regenerates, ZoneReplacement
from hellkite_encodings.abilities.effects import Destroy, If, Lasting
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    AnyOf,
    Is,
    OwnedBy,
    Struck,
    Target,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.standing import OffBattlefield
from hellkite_encodings.oracle.grammar.deeds import by
from hellkite_encodings.oracle.grammar.objects import CARD
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import It, substitute
from hellkite_encodings.oracle.riders import Rider


@dataclass(frozen=True)
class NoRegeneration(Rider):
    def amend(self, earlier: Effects) -> Effects | None:
        destroys = [node for node in walk(earlier) if isinstance(node, Destroy)]
        # After two instructions to destroy, it is about the last; after a choice of two, about either.
        meant = destroys[-1:] if isinstance(earlier[-1], Destroy) else destroys
        if any(isinstance(step, If) and step.otherwise for step in earlier):
            return None
        for each in meant:
            earlier = substitute(earlier, each, replace(each, can_regenerate=False))
        return earlier if meant else None


rule("destroying", "destroy <taken>", lambda taken: (*by("you", taken.first), Destroy(taken.what)))
rule("effect", "<destroying>")
words(
    "rider",
    {
        "(they | it | those <plural noun> | [a] (<noun> | <plural noun>) destroyed this way) can't be "
        "regenerated": NoRegeneration()
    },
)
rule("effect", "regenerate <subject>", lambda what: (Lasting((Regenerates(what),), "end of turn"),))
rule(
    "effect",
    "<subject> can't be regenerated this turn",
    lambda what: (Lasting((CantRegenerate(what),), "end of turn"),),
)
rule("static", "<subject> can't be regenerated", lambda what: (CantRegenerate(what),))
rule("static", "if <one> would be destroyed , regenerate it", lambda what: (Regenerates(what),))

words("graveyard", {"a graveyard | its owner 's graveyard": ANYTHING})
rule("graveyard", "<player's> graveyard", OwnedBy)
words("dying", {"would die": (ANYTHING, "dies"), "would leave the battlefield": (ANYTHING, "leaves")})
rule("dying", "would be put into <graveyard> from the battlefield", lambda whose: (whose, "dies"))
rule("dying", "would be put into <graveyard> from anywhere", lambda whose: (whose, "anywhere"))
rule("dying", "would be put into <graveyard>", lambda whose: (whose, "unsaid"))
rule("the same", "it|him|her|~ | that <noun>", lambda _: True)
_SHUFFLED = ZoneReplacement(ANYTHING, "library", place="shuffled")
words(
    "elsewhere",
    {
        "exile <the same>": ZoneReplacement(ANYTHING, "exile"),
        "return <the same> to its owner 's hand": ZoneReplacement(ANYTHING, "hand"),
        "put <the same> into its owner 's hand": ZoneReplacement(ANYTHING, "hand"),
        "put <the same> on top of its owner 's library": ZoneReplacement(ANYTHING, "library"),
        "put <the same> on the bottom of its owner 's library": replace(_SHUFFLED, place="bottom"),
        "[reveal <the same> and] shuffle <the same> into its owner 's library": _SHUFFLED,
    },
)
rule(
    "elsewhere",
    "exile <the same> with <count> <counter> on it",
    lambda _, number, kind: ZoneReplacement(ANYTHING, "exile", counters=((kind, number),)),
)
rule("diversion", "instead <elsewhere> [and <effects>]", lambda to, also: replace(to, also=also or ()))
rule("diversion", "<elsewhere> [and <effects>] instead", lambda to, also: replace(to, also=also or ()))
rule("diversion", "<elsewhere> instead of putting it anywhere else")
rule("diversion", "you may <elsewhere> instead", lambda to: replace(to, optional=True))


@phrase("static", "if <one> <dying> , <diversion>")
def zone_replacement(
    what: Filter, dying: tuple[Filter, str], diversion: ZoneReplacement
) -> tuple[Ability, ...]:
    """CR 109.2: with no zone named, it is of permanents unless it speaks of cards, spells or one object."""
    whose, how = dying
    named = CARD in walk(what) or Is("spell") in walk(what) or isinstance(what, This | That | It | Target)
    anywhere = how == "anywhere" or (how == "unsaid" and named)
    kind = ANYTHING if what == AnyOf((CARD, Is("token"))) else what
    return (replace(diversion, what=all_of(kind, whose), leaves=how == "leaves", anywhere=anywhere),)


@phrase("sentence", "if <one> <dying> this turn , <diversion>")
def for_this_turn(what: Filter, dying: tuple[Filter, str], diversion: ZoneReplacement) -> Effects:
    return (Lasting(zone_replacement(what, dying, diversion), "end of turn"),)


@phrase("sentence", "if a <kinds> dealt damage this way would die this turn , exile it instead")
def struck_are_exiled(kind: Filter) -> Effects:
    return (Lasting((ZoneReplacement(all_of(Struck(), kind), "exile"),), "end of turn"),)


@phrase("sentence", "(a <kinds> | <plural kinds>) dealt damage this way can't be regenerated this turn")
def struck_cannot_regenerate(one: Filter | None, many: Filter) -> Effects:
    return (Lasting((CantRegenerate(all_of(Struck(), one or many)),), "end of turn"),)


@phrase(
    "static",
    (
        "if <an object> would die or <an object> not on the battlefield would be put into <graveyard> ,"
        " <diversion>"
    ),
)
def from_either(
    permanent: Filter, card: Filter, whose: Filter, diversion: ZoneReplacement
) -> tuple[Ability, ...]:
    elsewhere = replace(diversion, what=all_of(card, OffBattlefield(), whose), anywhere=True)
    return (replace(diversion, what=permanent), elsewhere)


@phrase("sentence", "if <reference> would leave the battlefield , <diversion>")
def if_it_leaves(what: Filter, diversion: ZoneReplacement) -> Effects:
    return (Lasting((replace(diversion, what=what, leaves=True),), "the game ends"),)


rule(
    "effect",
    "if <reference> <dying> this turn , <diversion>",
    lambda what, *rest: for_this_turn(what, *rest) if what == It() else None,
)
