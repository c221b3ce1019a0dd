"""Replacement effects worded as instructions: "As ~ enters, ...", "If you would draw a card, ..."."""

import re

from hellkite_encodings.abilities.base import Ability, Condition, Effect, Who, mentions
from hellkite_encodings.abilities.declaring import AsAttacks, ExertIt
from hellkite_encodings.abilities.effects import Choose, If, Lasting
from hellkite_encodings.abilities.filters import InZone, OwnedBy, This, all_of
from hellkite_encodings.abilities.history import Tally
from hellkite_encodings.abilities.quantities import Compare, Count
from hellkite_encodings.abilities.standing import AsEnters, AsTurnsUp, DrawReplacement
from hellkite_encodings.abilities.structure import Attempt, Later
from hellkite_encodings.abilities.triggers import Becomes
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.oracle.instructions import read_effects
from hellkite_encodings.oracle.parser import parse

_DRAWERS: dict[str, Who] = {"you": "you", "an opponent": "opponent", "a player": "any"}
_WOULD_DRAW = re.compile(
    rf"If ({'|'.join(_DRAWERS)}) would draw a card"
    r"( except the first one (?:you|they) draw in each of (?:your|their) draw steps)?"
    r"(?: while ([^,]+))?, (.+)"
)
_NO_LIBRARY = Compare(Count(all_of(InZone("library"), OwnedBy("you"))), "=", 0)


def read_replacement(text: str) -> tuple[Ability, ...] | None:
    """None unless all of it is understood."""
    if choice := re.fullmatch(r"(As ~ enters, choose [^.]+)\. Then (.+)", text):
        first, rest = parse("static", choice[1]), read_replacement(f"As ~ enters, {choice[2]}")
        return first + rest if first and rest else None
    found = None if re.search(r"\btarget\b|\n", text) else _as_enters(text) or _would_draw(text)
    return (found,) if found and not mentions(found, Unread, Later) else None


def _as_enters(text: str) -> Ability | None:
    """What would last, as a choice or an effect does, is not kept by these instructions."""
    if text.startswith("As ~ is turned face up, "):
        effects = read_effects(text.partition(", ")[2], This())
        return None if mentions(effects, Choose, Lasting) else AsTurnsUp(effects)
    if not text.startswith("As ~ enters, "):
        return None
    body = re.sub(r"(?:\b[Ii]t|~) enters (?=tapped|with)", "the newcomer enters ", text.partition(", ")[2])
    effects = read_effects(body)
    return None if mentions(effects, Choose, Lasting, This) else AsEnters(effects)


def _would_draw(text: str) -> Ability | None:
    if not (said := _WOULD_DRAW.fullmatch(text)):
        return None
    who, but_first, during, body = said.groups()
    when: Condition | None = None
    if during:
        when = _NO_LIBRARY if during == "your library has no cards in it" else parse("condition", during)
    first, stop, rest = body.removesuffix(".").partition(". ")
    first, insteads = re.subn(r"^instead |(?<=^you may )instead | instead$", "", first)
    first, optional = re.subn(r"^you may ", "", first)
    first = re.sub(r"^(?:(?:that player|you|they) )?skips? that draw(?: and |$)", "", first)
    if insteads != 1 or (during and when is None) or (optional and who != "you") or "instead" in rest:
        return None
    wording = first + stop + rest
    wording = wording if who == "you" else re.sub(r"^they (\w+)", r"that player \1s", wording)
    instead = read_effects(wording) if wording else ()
    return DrawReplacement(_DRAWERS[who], instead, when, bool(optional), bool(but_first))


def read_as_attacks(text: str) -> tuple[Ability, ...] | None:
    """CR 701.43d, 607.2h."""
    said = re.fullmatch(
        r"(If ~ hasn't been exerted this turn, you may exert it|You may exert ~) as (?:it|he|she) "
        r"attacks\.(?: When you do, (.+))?",
        text,
    )
    if not said:
        return None
    later = (Later(None, read_effects(said[2], This())),) if said[2] else ()
    effects: tuple[Effect, ...] = (Attempt((ExertIt(),), later),)
    unused = Compare(Tally(Becomes(This(), "exerted")), "=", 0)
    return (AsAttacks((If(unused, effects),) if said[1].startswith("If") else effects),)
