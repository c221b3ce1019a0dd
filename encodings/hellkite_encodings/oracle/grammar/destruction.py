"""Destroying, regenerating, and going somewhere other than the graveyard."""

from dataclasses import dataclass, replace
from typing import Literal

from hellkite_encodings.abilities.base import Ability, Filter, walk
from hellkite_encodings.abilities.destruction import CantRegenerate, Regenerates, ZoneReplacement
from hellkite_encodings.abilities.effects import Destroy, If, Lasting
from hellkite_encodings.abilities.filters import ANYTHING, AnyOf, Is, OwnedBy, Struck, all_of
from hellkite_encodings.oracle.grammar.deeds import by
from hellkite_encodings.oracle.grammar.objects import CARD
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import substitute
from hellkite_encodings.oracle.riders import Rider

Zone = Literal["exile", "hand", "library", "command"]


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
words("dying", {"would die": (ANYTHING, False), "would leave the battlefield": (ANYTHING, True)})
rule(
    "dying",
    "would be put into <graveyard> [from anywhere | from the battlefield]",
    lambda whose: (whose, False),
)
rule("the same", "it|him|her|~ | that <noun>", lambda _: True)
words(
    "elsewhere",
    {
        "exile <the same> [with <count> <counter> on it]": "exile",
        "return <the same> to its owner 's hand": "hand",
        "put <the same> into its owner 's hand": "hand",
        "put <the same> on (top | the bottom) of its owner 's library": "library",
        "[reveal <the same> and] shuffle <the same> into its owner 's library": "library",
    },
)
rule("diversion", "instead <elsewhere> [and <effects>]", lambda to, also: (to, also or (), False))
rule("diversion", "<elsewhere> [and <effects>] instead", lambda to, also: (to, also or (), False))
rule("diversion", "<elsewhere> instead of putting it anywhere else", lambda to: (to, (), False))
rule("diversion", "you may <elsewhere> instead", lambda to: (to, (), True))


@phrase("static", "if <one> <dying> , <diversion>")
def zone_replacement(
    what: Filter, dying: tuple[Filter, bool], diversion: tuple[Zone, Effects, bool]
) -> tuple[Ability, ...]:
    (whose, leaves), (to, also, optional) = dying, diversion
    kind = ANYTHING if what == AnyOf((CARD, Is("token"))) else what
    return (ZoneReplacement(all_of(kind, whose), to, leaves, optional, also),)


@phrase("sentence", "if <one> <dying> this turn , <diversion>")
def for_this_turn(what: Filter, dying: tuple[Filter, bool], diversion: tuple[Zone, Effects, bool]) -> Effects:
    return (Lasting(zone_replacement(what, dying, diversion), "end of turn"),)


@phrase("sentence", "if a <kinds> dealt damage this way would die this turn , exile it instead")
def struck_are_exiled(kind: Filter) -> Effects:
    return (Lasting((ZoneReplacement(all_of(Struck(), kind), "exile"),), "end of turn"),)


@phrase("sentence", "(a <kinds> | <plural kinds>) dealt damage this way can't be regenerated this turn")
def struck_cannot_regenerate(one: Filter | None, many: Filter) -> Effects:
    return (Lasting((CantRegenerate(all_of(Struck(), one or many)),), "end of turn"),)
