"""Reading a spell's or an ability's instructions, and its modes."""

import re

from hellkite_encodings.abilities.base import Effect, Filter, Quantity
from hellkite_encodings.abilities.effects import If, Modes
from hellkite_encodings.abilities.game import Roll
from hellkite_encodings.abilities.quantities import (
    Both,
    Compare,
    ThatMuch,
)
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.oracle.story import read_sentences
from hellkite_encodings.oracle.targets import unnumbered

Effects = tuple[Effect, ...]

BULLET = r"(?:• ?|\+ (?:\{\w+\})+ — |(?:\{P\})+ — )"
_CLEAVED = r" ?\[[^\]]*\]"
_HOW_MANY = {
    "one": (1, 1),
    "two": (2, 2),
    "three": (3, 3),
    "one or both": (1, 2),
    "up to one": (0, 1),
    "up to two": (0, 2),
    "one or more": (1, None),
    "any number": (0, None),
}


def read_effects(text: str, it: Filter | None = None, x: Quantity | None = None) -> Effects:
    """`it` is what that word means at the start, and `x` what X stands for if it is not announced."""
    text = unnumbered(text)
    if re.search(_CLEAVED, text) and "Destroy" in text:  # CR 702.148a. The cost that is paid picks the mode.
        short, long = re.sub(_CLEAVED, "", text), re.sub(r"[\[\]]", "", text)
        return (Modes((read_effects(long, it, x), read_effects(short, it, x)), announced=True), Unread())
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
    header = re.fullmatch(r"(?:(.*)\. )?[Cc]hoose ([a-z ]+?) ?—", head)
    if header and header[2] in _HOW_MANY:
        least, most = _HOW_MANY[header[2]]
        # CR 700.2: after another instruction, the choice may be one that is made on resolution.
        lead = (*read_sentences(header[1], it, x), Unread()) if header[1] else ()
        return (*lead, Modes(modes, least, most or len(modes), announced=True))
    return (Unread(),)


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
