"""Reading a spell's or an ability's instructions, and its modes."""

import re
from dataclasses import replace
from typing import Literal

from hellkite_encodings.abilities.base import Effect, Filter, Quantity, mentions
from hellkite_encodings.abilities.effects import If, Modes
from hellkite_encodings.abilities.filters import That
from hellkite_encodings.abilities.game import Roll
from hellkite_encodings.abilities.quantities import (
    Both,
    Compare,
    ThatMuch,
)
from hellkite_encodings.abilities.structure import Later
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.oracle.parser import parse
from hellkite_encodings.oracle.pronouns import It
from hellkite_encodings.oracle.riders import IfDone
from hellkite_encodings.oracle.story import read_sentences
from hellkite_encodings.oracle.targets import unnumbered

Effects = tuple[Effect, ...]

BULLET = r"(?:• ?|\+ (?:\{\w+\})+ — |(?:\{P\})+ — )"
_CLEAVED = r" ?\[[^\]]*\]"
_HEADER = re.compile(
    r"[Cc]hoose (?P<count>[a-z {}P]+?)(?P<fresh> that hasn't been chosen(?: this turn)?)?"
    r"(?: ?—|\.(?P<again> You may choose the same mode more than once\.)?"
    r"(?: If (?P<if>[^.]+), (?P<may>you may )?choose (?P<more>[a-z ]+) instead\.)?)"
)
_HOW_MANY = {
    "one": (1, 1),
    "two": (2, 2),
    "three": (3, 3),
    "four": (4, 4),
    "both": (2, 2),
    "up to three": (0, 3),
    "up to four": (0, 4),
    "up to five": (0, 5),
    "one or both": (1, 2),
    "up to one": (0, 1),
    "up to two": (0, 2),
    "one or more": (1, None),
    "any number": (0, None),
}


def read_effects(text: str, it: Filter | None = None, x: Quantity | None = None) -> Effects:
    """`it` is what that word means at the start, and `x` what X stands for if it is not announced."""
    text = unnumbered(text)
    if re.search(_CLEAVED, text) and "\n" not in text:  # CR 702.148a. The cost that is paid picks the mode.
        short, long = re.sub(_CLEAVED, "", text).strip(), re.sub(r"[\[\]]", "", text)
        return (
            Modes((read_effects(long, it, x), read_effects(short, it, x) if short else ()), announced=True),
        )
    head, *bullets = text.split("\n")
    if not bullets:
        return read_sentences(text, it, x)
    if table := _table(head, bullets, it, x):
        return table
    if not all(re.match(BULLET, bullet) for bullet in bullets):
        return (Unread(),)
    # A mode may have a flavor word, and a cost of its own.
    texts = [re.sub(rf"^{BULLET}(?:[^.—]{{1,40}} — )*", "", bullet) for bullet in bullets]
    modes = tuple(read_sentences(mode, it, x) for mode in texts)
    worth = tuple(bullet.partition(" — ")[0].count("{P}") for bullet in bullets)
    if reflexive := re.fullmatch(r"(.*)\. When you do, (choose [^.]*)", head):  # CR 603.12
        first, later = read_sentences(reflexive[1], it, x), _modal(reflexive[2], modes, worth)
        plain = (
            later and not mentions(modes, That, ThatMuch) and not re.search(r"\b[Ii]ts?\b", "".join(texts))
        )
        return (IfDone((Later(None, later),), True).amend(first) if plain and later else None) or (Unread(),)
    return _modal(head, modes, worth) or (Unread(),)


def _modal(head: str, modes: tuple[Effects, ...], worth: tuple[int, ...]) -> Effects | None:
    """CR 700.2: what the words before the bullets say of how many are chosen."""
    found = _HEADER.fullmatch(head)
    if not found or any(worth) != ("{P}" in head):
        return None

    def choice(words: str) -> Modes | None:
        words = words.removesuffix(" {P} worth of modes")
        if words not in _HOW_MANY:
            return None
        least, most = _HOW_MANY[words]
        fresh: Literal["this turn", "ever"] | None = None
        if found["fresh"]:
            fresh = "this turn" if "turn" in found["fresh"] else "ever"
        return Modes(
            modes, least, most or len(modes), True, bool(found["again"]), worth if any(worth) else (), fresh
        )

    usual = choice(found["count"])
    if not usual or not found["if"]:
        return (usual,) if usual else None
    holds, more = parse("condition", found["if"].removesuffix(" as you cast ~")), choice(found["more"])
    if more and found["may"]:
        more = replace(more, least=min(usual.least, more.least))
    return (If(holds, (more,), (usual,)),) if more and holds and not mentions(holds, It) else None


def _table(head: str, rows: list[str], it: Filter | None, x: Quantity | None) -> Effects | None:
    """CR 706.3a: a die's results, each with what it does."""
    found = [re.fullmatch(r"(\d{1,3})(?:[—-](\d{1,3}))? \| (.*)", row) for row in rows]
    roll = read_sentences(head, it, x)
    if not all(found) or not isinstance(roll[-1], Roll) or "arget" in head + "".join(rows):
        return None
    outcomes: Effects = ()
    for row in filter(None, reversed(found)):
        # What the first line has spoken of is not carried into a row.
        effects = read_sentences(row[3], it if len(roll) == 1 else None, x)
        within = (Compare(ThatMuch(), ">=", int(row[1])), Compare(ThatMuch(), "<=", int(row[2] or row[1])))
        outcomes = (If(Both(within), effects, outcomes),)
    return (
        None
        if len(roll) > 1 and re.search(r"\b(?:[Tt]h(?:at|ose|e[my])|X)\b", "".join(rows))
        else roll + outcomes
    )
