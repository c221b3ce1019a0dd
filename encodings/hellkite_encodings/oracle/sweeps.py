"""What the words around a sweep point back to: a target, a choice, or what was destroyed."""

import re
from dataclasses import replace

from hellkite_encodings.abilities.base import Effect, Filter, form, mentions, walk
from hellkite_encodings.abilities.effects import Choose, Destroy
from hellkite_encodings.abilities.filters import (
    AttachedTo,
    ControlledBy,
    DestroyedThisWay,
    Not,
    Target,
    That,
    This,
    Those,
)
from hellkite_encodings.abilities.quantities import StatOf
from hellkite_encodings.abilities.sweeps import InsteadOfAbove, Later, Pick
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.oracle.pronouns import It, substitute
from hellkite_encodings.oracle.targets import count_targets, only_target

Effects = tuple[Effect, ...]


@form
class Picked(It):
    """ "Chosen this way", until the choice is found."""


def settled(meaning: Effects, sentence: str, before: str, earlier: Effects) -> Effects | None:
    """`meaning` with what a sweep points back to filled in; None if that is not there."""
    if mentions(meaning, DestroyedThisWay) and not mentions((earlier, meaning), Destroy):
        return None
    if earlier and mentions(meaning, InsteadOfAbove) and not mentions(earlier, InsteadOfAbove):
        return None
    if not mentions(meaning, Destroy):
        return meaning
    if mentions((earlier, meaning), Pick):
        if mentions(earlier, Unread) or mentions(meaning, That):
            return None
        meaning = substitute(meaning, Picked(), Those())
        if "other than ~" not in sentence:
            meaning = substitute(meaning, Not(This()), Not(Those()))
    if count_targets(before + sentence) == 1:
        meaning = _aimed(meaning, sentence, before, earlier)
    return meaning


def _aimed(meaning: Effects, sentence: str, before: str, earlier: Effects) -> Effects:
    whose: Filter = ControlledBy("target")
    if re.search(r"\b[Tt]arget player\b", before) and not mentions(earlier, Unread):
        meaning = _in_sweeps(meaning, ControlledBy("that"), whose)
    if mentions(earlier, Unread, Choose) or not (kind := only_target(before)):
        return meaning
    meaning = _in_sweeps(meaning, AttachedTo(That()), AttachedTo(Target(kind)))
    if re.fullmatch(r"(?:Choose|Regenerate) target [^.]*\. ", before):
        if mentions(meaning, Later):
            meaning = _in_sweeps(_in_sweeps(meaning, It(), Target(kind)), That(), Target(kind))
        for node in tuple(walk(meaning)):
            if isinstance(node, StatOf) and node.of == That():
                meaning = substitute(meaning, node, replace(node, of=Target(kind)))
    return meaning


def _in_sweeps(meaning: Effects, old: Filter, new: Filter) -> Effects:
    for node in tuple(walk(meaning)):
        if isinstance(node, Destroy):
            meaning = substitute(meaning, node, substitute(node, old, new))
    return meaning
