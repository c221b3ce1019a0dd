"""What the words around a sweep point back to: a choice, or what was destroyed."""

from hellkite_encodings.abilities.base import Effect, form, mentions
from hellkite_encodings.abilities.effects import Destroy
from hellkite_encodings.abilities.filters import (
    DestroyedThisWay,
    Not,
    That,
    This,
    Those,
)
from hellkite_encodings.abilities.sweeps import InsteadOfAbove, Pick
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.oracle.pronouns import It, ThisWay, substitute

Effects = tuple[Effect, ...]


@form
class Picked(It):
    """ "Chosen this way", until the choice is found."""


def settled(meaning: Effects, sentence: str, earlier: Effects) -> Effects | None:
    """`meaning` with what a sweep points back to filled in; None if that is not there."""
    if mentions(meaning, DestroyedThisWay) and not mentions((earlier, meaning), Destroy):
        return None
    if earlier and mentions(meaning, InsteadOfAbove) and not mentions(earlier, InsteadOfAbove):
        return None
    if mentions(meaning, Destroy) and mentions((earlier, meaning), Pick):
        if mentions(earlier, Unread) or mentions(meaning, That):
            return None
        meaning = substitute(meaning, Picked(), Those())
        if "other than ~" not in sentence:
            meaning = substitute(meaning, Not(This()), Not(Those()))
    return tuple(substitute(meaning, Picked(), ThisWay("chosen")))
