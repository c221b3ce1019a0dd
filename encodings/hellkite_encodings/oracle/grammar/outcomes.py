"""Instructions that hang on how the one before them turned out."""

from hellkite_encodings.abilities.base import Comparison, Condition, Filter, Quantity, mentions
from hellkite_encodings.abilities.effects import Aside, If, Modes
from hellkite_encodings.abilities.events import PutCounters
from hellkite_encodings.abilities.filters import Recipients, That, This
from hellkite_encodings.abilities.mana import AddMana, Symbols
from hellkite_encodings.abilities.one_shots import Flicker, TakeCounters, Transform
from hellkite_encodings.abilities.quantities import ChoiceIs, Compare, CountersOn, ThatMuch
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import It

words(
    "card taken",
    {
        "exile target card from a graveyard": Aside("exile from a graveyard"),
        "return target <kinds> from your graveyard to your hand": Aside("return a card to hand"),
    },
)


@phrase("passage", "<card taken> . if it was|'s a|an <kind> , <effects> [. otherwise , <effects>]")
def by_the_card(taken: Aside, _: object, then: Effects, otherwise: Effects | None) -> Effects | None:
    """A board does not say which card an ability will target."""
    if mentions((then, otherwise or ()), It, That):
        return None
    return (taken, If(ChoiceIs("the card fits", "yes"), then, otherwise or ()))


@phrase(
    "passage",
    "remove all <counter> from ~ . if no counters were removed this way , <effects> . otherwise , <effects>",
)
def by_counters_removed(kind: str, none: Effects, some: Effects) -> Effects:
    return (If(Compare(CountersOn(This(), kind), "=", 0), none, (TakeCounters(This(), kind, None), *some)),)


rule(
    "sentence",
    "if ~ has <at least> <counter> on it , exile it , then return it to the battlefield",
    lambda bound, kind: (If(Compare(CountersOn(This(), kind), *bound), (Flicker(),)),),
)
words("effect", {"convert ~": (Transform(),)})


@phrase("passage", "you may convert ~ . if you do , <effects>")
def if_converted(then: Effects) -> Effects | None:
    return None if mentions(then, ThatMuch) else (Modes(((Transform(), *then),), least=0),)


@phrase(
    "passage",
    "[then] if <condition> , reveal cards from the top of your library until you reveal <an object> . "
    "put that card into your hand and the rest on the bottom of your library in a random order",
)
def dig(holds: Condition, _: Filter) -> Effects:
    return (If(holds, (Aside("search for a card"),)),)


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
