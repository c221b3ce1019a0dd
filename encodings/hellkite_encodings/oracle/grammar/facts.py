"""Conditions and numbers about attachments, combat and life totals."""

from hellkite_encodings.abilities.base import Amount, Who
from hellkite_encodings.abilities.filters import AttachedTo, ControlledBy, InZone, Measures, OwnedBy, all_of
from hellkite_encodings.abilities.quantities import (
    Arithmetic,
    Attacking,
    Blocking,
    Both,
    Compare,
    Count,
    Distinct,
    During,
    Either,
    PlayerStat,
    SomePlayer,
    StatOf,
    ThisTurn,
    TurnOf,
    Unless,
    Unsaid,
)
from hellkite_encodings.oracle.grammar.conditions import controls, exists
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


def _held(what: str, who: Who) -> Amount:
    return PlayerStat("life", who) if what == "life" else Count(all_of(InZone("hand"), OwnedBy(who)))


words("having", {"life": "life", "cards in hand": "cards"})
for _pattern, _how in (
    ("an opponent has more <having> than you", ">"),
    ("you have more <having> than an opponent", "<"),
):
    rule(
        "fact",
        _pattern,
        lambda what, how=_how: SomePlayer("opponent", Compare(_held(what, "that"), how, _held(what, "you"))),
    )
rule(
    "fact",
    "you have more <having> than each opponent",
    lambda what: Unless(SomePlayer("opponent", Compare(_held(what, "that"), ">=", _held(what, "you")))),
)
rule(
    "fact",
    "that player has more <having> than you",
    lambda what: Compare(_held(what, "that"), ">", _held(what, "you")),
)
rule(
    "fact",
    "a graveyard has <at least> cards in it",
    lambda bound: SomePlayer("any", Compare(Count(all_of(InZone("graveyard"), OwnedBy("that"))), *bound)),
)
rule("fact", "any player controls <some>", lambda some: controls("any", some))
rule(
    "fact",
    "<reference> has <stat> <bound>",
    lambda what, stat, bound: Compare(StatOf(stat, what), *bound),
)
rule(
    "fact",
    "you control the <kinds> with the greatest <stat> or tied for the greatest <stat>",
    lambda kind, stat, same: (
        exists(all_of(kind, ControlledBy("you"), Measures(stat, ">=", StatOf(stat, kind, "greatest"))))
        if stat == same
        else None
    ),
)
rule("fact", "<an object> is attacking you", lambda what: Attacking(what, "you"))
words("fact", {"it 's your main phase": Both((TurnOf("you"), During("main")))})
