"""What comes of spending some mana on a spell (CR 106.6)."""

from typing import cast

from hellkite_encodings.abilities.base import Ability, Filter, Quantity, mentions
from hellkite_encodings.abilities.casting import OnceResolved
from hellkite_encodings.abilities.continuous import Continuous, Grant
from hellkite_encodings.abilities.effects import Duration
from hellkite_encodings.abilities.events import EntersWith
from hellkite_encodings.abilities.filters import InZone, Is, OwnedBy, Shares, Target, That, This, all_of
from hellkite_encodings.abilities.game import CopySpell
from hellkite_encodings.abilities.mana import WhenSpent
from hellkite_encodings.abilities.quantities import X
from hellkite_encodings.abilities.standing import CantBeCountered
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.oracle.grammar.durations import Span
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.instructions import read_effects
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import SAID, It

_THE_SPELL = f"(it | that|{SAID} <noun>)"
_COMMANDER = all_of(Is("commander"), OwnedBy("you"))

rule("spent on", "on|to [cast] <spell kind>")
words("spent on", {"to cast your commander": _COMMANDER})
rule(
    "spent on",
    "to cast <spell kind> that shares a creature type with your commander",
    lambda kind: all_of(kind, Shares("creature type", all_of(InZone("command"), OwnedBy("you")))),
)
rule("spending mana", "(this|that mana is spent | you spend this|that mana) <spent on>")
words("spell bonus", {f"{_THE_SPELL} can't be countered": (CantBeCountered(This()),)})


@phrase("spell bonus", f"{_THE_SPELL} gains <keyword> [<duration>]")
def gains(_: object, abilities: tuple[Ability, ...], span: Span | None) -> tuple[Ability, ...] | None:
    """CR 400.7a. One that works as the permanent enters would come too late."""
    until = span.until if span else "the game ends"
    plain = len(abilities) == 1 and isinstance(until, str)
    return (
        (OnceResolved((Continuous(This(), (Grant(abilities),)),), cast("Duration", until)),)
        if plain
        else None
    )


@phrase("spell bonus", f"{_THE_SPELL} enters with <brought>")
def enters_with(_: object, batches: tuple[tuple[str, Quantity], ...]) -> tuple[Ability, ...] | None:
    counters = tuple(EntersWith(This(), (kind,), amount) for kind, amount in batches)
    return None if mentions(counters, It) else (OnceResolved(counters),)


rule("sentence", "if <spending mana> , <spell bonus>", lambda kind, bonus: (WhenSpent(kind, bonus),))


@phrase("sentence", "when <spending mana> , <wording>")
def triggers(kind: Filter, text: str) -> Effects | None:
    effects = read_effects(text, That())
    return None if mentions(effects, Unread, Target, X) else (WhenSpent(kind, effects=effects),)


rule(
    "passage",
    "when <spending mana> , copy that spell . you may choose new targets for the copy",
    lambda kind: (WhenSpent(kind, effects=(CopySpell(That(), new_targets=True),)),),
)
