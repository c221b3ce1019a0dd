"""Instructions that hang on how the one before them turned out."""

from hellkite_encodings.abilities.base import Comparison, Quantity
from hellkite_encodings.abilities.effects import If, Modes
from hellkite_encodings.abilities.events import PutCounters
from hellkite_encodings.abilities.filters import Recipients, This
from hellkite_encodings.abilities.mana import AddMana, Symbols
from hellkite_encodings.abilities.one_shots import TakeCounters
from hellkite_encodings.abilities.quantities import Compare, CountersOn
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.productions import phrase


@phrase(
    "passage",
    "remove all <counter> from ~ . if no counters were removed this way , <effects> . otherwise , <effects>",
)
def by_counters_removed(kind: str, none: Effects, some: Effects) -> Effects:
    return (If(Compare(CountersOn(This(), kind), "=", 0), none, (TakeCounters(This(), kind, None), *some)),)


@phrase(
    "passage",
    "that player may put a <counter> on ~ . if they do , they add <letters> for each counter on it",
)
def for_counters_after(kind: str, each: str) -> Effects:
    made = AddMana((Symbols(each, CountersOn(This())),), "that")
    return (Modes(((PutCounters(Recipients(None, This()), kind), made),), least=0),)


@phrase(
    "passage",
    "put a <counter> on ~ . then if it has <at least> <counter> on it , remove all of them and <effect>",
)
def when_full(put: str, bound: tuple[Comparison, Quantity], kind: str, then: Effects) -> Effects:
    full = Compare(CountersOn(This(), kind), *bound)
    emptied = TakeCounters(This(), kind, None)
    return (PutCounters(Recipients(None, This()), put), If(full, (emptied, *then)))
