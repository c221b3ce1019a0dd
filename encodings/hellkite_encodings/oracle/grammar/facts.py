"""Conditions and numbers about attachments, combat and life totals."""

from hellkite_encodings.abilities.filters import AttachedTo, all_of
from hellkite_encodings.abilities.quantities import (
    Arithmetic,
    Blocking,
    Compare,
    Count,
    Distinct,
    Either,
    PlayerStat,
    SomePlayer,
    ThisTurn,
    Unsaid,
)
from hellkite_encodings.oracle.grammar.quantities import times
from hellkite_encodings.oracle.productions import rule, words
from hellkite_encodings.oracle.pronouns import It

_LIFE = PlayerStat("life")
_STARTING_LIFE = Unsaid("starting life", 1)
_LIFE_LOST = ThisTurn("life you lost")

rule(
    "fact",
    "<reference> is|'s blocking or blocked by <an object>",
    lambda one, other: Either((Blocking(one, other), Blocking(other, one))),
)
rule(
    "fact",
    "<some> is|are attached to <reference>",
    lambda some, host: Compare(Count(all_of(some[0], AttachedTo(host))), *some[1]),
)
rule(
    "fact",
    "<reference> is enchanted by <some>",
    lambda host, some: Compare(Count(all_of(some[0], AttachedTo(host))), *some[1]),
)
rule(
    "fact",
    "(you have at least <number> life more | your life total is at least <number> greater) "
    "than your starting life total",
    lambda a, b: Compare(_LIFE, ">=", Arithmetic("+", _STARTING_LIFE, b if a is None else a)),
)
rule(
    "fact",
    "your life total is <comparison> half your starting life total",
    lambda how: Compare(times(2, _LIFE), how, _STARTING_LIFE),
)
rule(
    "fact",
    "an opponent 's life total is <comparison> half their starting life total",
    lambda how: SomePlayer("opponent", Compare(times(2, PlayerStat("life", "that")), how, _STARTING_LIFE)),
)
words("fact", {"you've lost life this turn": Compare(_LIFE_LOST, ">=", 1)})
words(
    "amount",
    {"your starting life total": _STARTING_LIFE, "the amount of life you've lost this turn": _LIFE_LOST},
)
words("each", {"of its colors": Distinct("color", It())})
