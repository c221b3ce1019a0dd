"""What "it" and "that creature" mean after damage, and whether a permanent leaves for good."""

import re

from hellkite_encodings.abilities.base import Effect, Filter, Trigger, mentions, walk
from hellkite_encodings.abilities.combat import Dies
from hellkite_encodings.abilities.events import Move
from hellkite_encodings.abilities.filters import ANYTHING, Attached, Damaged, Recipients, That, This
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.oracle.instructions import read_effects
from hellkite_encodings.oracle.pronouns import substitute
from hellkite_encodings.oracle.text import mask_quotes

Effects = tuple[Effect, ...]

# No card has these words. They stand for "that" and "those" once the meaning is settled, or in doubt.
DAMAGED, DEALING, DOUBTFUL = "the-damaged", "the-dealing", "the-doubtful"
TAPPED = "the-tapped"
_TAP_AND_PUT = re.compile(
    r"(\b[Tt]ap (?:enchanted|equipped|target) [\w' -]+? and put [\w+/ -]+? counters? on )it(?=\.)"
)
_RIVAL = re.compile(r"(?i)\b(?:target|creates?|chooses?|battlefield|an? (?:creature|permanent)|another)\b")
_COMES_BACK = re.compile(r"(?i)\bexile\b.*\b(?:to|onto) the battlefield|\bexile [^.]*\buntil\b", re.DOTALL)
_NO_PERMANENT = re.compile(
    r"(?is)\b(?:cards?|tokens?|spells?|copy)\b.*\b(?:exile|return|sacrifice|put|shuffle) (?:it|that)\b"
    r"|\bthat card\b"
)


def reworded(text: str, pattern: str, word: str) -> str:
    """Outside quotes. Once something else has been spoken of, the meaning is in doubt."""
    bare = mask_quotes(text)
    for found in reversed(list(re.finditer(pattern, bare))):
        meant = DOUBTFUL if _RIVAL.search(bare[: found.start()]) else word
        text = text[: found.start()] + meant + text[found.end() :]
    return text


def after_tapping(text: str) -> str:
    """In "tap enchanted creature and put a counter on it", "it" is what was tapped."""
    return _TAP_AND_PUT.sub(rf"\1{TAPPED}", text)


def after_damage(text: str, sources: Filter, to: Recipients, several: bool) -> tuple[str, Filter | None]:
    """The text with its pointing words settled, and what "it" is. `several` is "one or more" sources."""
    named = to.permanents is None or isinstance(to.permanents, This | Attached)
    passive = sources == ANYTHING and to.permanents is not None
    that = r"\b[Tt]hat(?= (?:creature|permanent|planeswalker|battle|artifact|[A-Z]\w+)\b)"
    if passive or not named:
        text = reworded(text, that, DAMAGED)
    elif several:
        text = reworded(text, that, DOUBTFUL)
    if several:
        text = reworded(text, r"(?<=\bof )those\b", DEALING)
    # The player "that" is the one who is dealt the damage, which a controller need not be.
    text = reworded(text, r"\b[Ii]ts(?= controller (?!draws|discards|mills))", DOUBTFUL)
    if passive and (several or to.permanents == This()):
        return text, None if not several else This() if to.permanents == This() else Damaged()
    if several or not named or (to.permanents and sources != This() and to.permanents != This()):
        return text, None
    return text, This() if sources == This() else That()


def gone_after(trigger: Trigger) -> tuple[Filter, ...]:
    """The words for what may have left the battlefield by the time that the ability resolves."""
    if not isinstance(trigger, Dies):
        return (That(),) if isinstance(trigger, Unread) else ()
    return (That(), trigger.what) if isinstance(trigger.what, This | Attached) else (That(),)


def for_good(effects: Effects, text: str, gone: tuple[Filter, ...] = ()) -> Effects:
    """`effects`, keeping only each `Move` that takes a permanent away for good.

    `gone` has what is not on the battlefield to begin with: a spell, or what has just died.
    """
    if not mentions(effects, Move):
        return effects
    bare = mask_quotes(text)
    doubtful = _COMES_BACK.search(bare) or _NO_PERMANENT.search(bare)
    for node in tuple(walk(effects)):
        if isinstance(node, Move) and (doubtful or any(part in gone for part in walk(node.what))):
            effects = substitute(effects, node, Unread(("removal",)))
    return effects


def read_after_damage(text: str, sources: Filter, to: Recipients, several: bool) -> Effects:
    return for_good(read_effects(*after_damage(text, sources, to, several)), text)
