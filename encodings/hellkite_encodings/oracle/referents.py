"""What "it" and "that creature" mean after damage, or after a permanent has left."""

import re

from hellkite_encodings.abilities.base import Effect, Filter, Trigger, mentions, walk
from hellkite_encodings.abilities.combat import Dies
from hellkite_encodings.abilities.events import EVERYONE
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    Attached,
    Damaged,
    HasType,
    Not,
    Recipients,
    That,
    This,
    Those,
)
from hellkite_encodings.abilities.triggers import ChangesZone, unwrapped
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.oracle.instructions import read_effects
from hellkite_encodings.oracle.text import mask_quotes

Effects = tuple[Effect, ...]

# No card has these words. They stand for "that" and "those" once the meaning is settled, or in doubt.
DAMAGED, DEALING, DOUBTFUL = "the-damaged", "the-dealing", "the-doubtful"
_RIVAL = re.compile(r"(?i)\b(?:target|creates?|chooses?|battlefield|an? (?:creature|permanent)|another)\b")


def reworded(text: str, pattern: str, word: str) -> str:
    """Outside quotes. Once something else has been spoken of, the meaning is in doubt."""
    bare = mask_quotes(text)
    for found in reversed(list(re.finditer(pattern, bare))):
        meant = DOUBTFUL if _RIVAL.search(bare[: found.start()]) else word
        text = text[: found.start()] + meant + text[found.end() :]
    return text


def after_damage(text: str, sources: Filter, to: Recipients, several: bool) -> tuple[str, Filter | None]:
    """The text with its pointing words settled, and what "it" is. `several` is "one or more" sources."""
    named = to.permanents is None or isinstance(to.permanents, This | Attached)
    passive = sources == ANYTHING and to.permanents is not None
    that = r"\b[Tt]hat(?= (?:creature|permanent|planeswalker|battle|artifact|[A-Z]\w+)\b)"
    kinds = {node.name for node in walk(to) if isinstance(node, HasType)}
    if not passive and kinds and kinds <= {"Planeswalker", "Battle"}:
        that = that.replace("creature|", "")  # "That creature" is then the one that deals the damage.
    if passive or not named:
        text = reworded(text, that, DAMAGED)
    elif several:
        text = reworded(text, that, DOUBTFUL)
    if several:
        text = reworded(text, r"(?<=\bof )those\b", DEALING)
    # The player "that" is the one who is dealt the damage, which a controller need not be.
    text = reworded(text, r"\b[Ii]ts(?= controller adds)", DOUBTFUL)
    if passive and (several or to.permanents == This()):
        return text, None if not several else This() if to.permanents == This() else Damaged()
    if passive and re.match("it deals", text):
        return text, Damaged()
    if to == EVERYONE and sources != ANYTHING and not several:  # The text names no recipient.
        return text, This() if sources == This() else That()
    if several or not named or (to.permanents and sources != This() and to.permanents != This()):
        return text, None
    return text, This() if sources == This() else That()


def gone_after(trigger: Trigger) -> tuple[Filter, ...]:
    """The words for what may have left the battlefield by the time that the ability resolves."""
    event = unwrapped(trigger)
    # The event of a card that is moved in any other way is about the new object.
    left = isinstance(event, ChangesZone) and event.origins == ("battlefield",)
    if not left and not isinstance(event, Dies | Unread) and getattr(event, "deed", None) != "sacrifice":
        return ()
    subject = walk(getattr(event, "what", None))
    own = any(isinstance(node, This | Attached) for node in subject) and Not(This()) not in walk(event)
    return (That(), Those(), This(), *[Attached()] * mentions(event, Attached)) if own else (That(), Those())


def read_after_damage(text: str, sources: Filter, to: Recipients, several: bool) -> Effects:
    return read_effects(*after_damage(text, sources, to, several))
