"""Moving, removing and doubling counters (CR 122.5, 701.10e)."""

from hellkite_encodings.abilities.base import Comparison, Filter, Quantity, mentions
from hellkite_encodings.abilities.effects import If, Modes
from hellkite_encodings.abilities.filters import Target
from hellkite_encodings.abilities.one_shots import DoubleCounters, MoveCounters, PutAndDouble, TakeCounters
from hellkite_encodings.abilities.quantities import Compare, CountersOn
from hellkite_encodings.abilities.standing import Multiplies
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.mentions import pointer_in
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import It, substitute

Counters = tuple[str | None, Quantity | None, bool]  # Their kind, how many, and whether it may be fewer.

rule("counters moved", "<count> (<counter> | counter|counters)", lambda n, kind: (kind, n, False))
rule("counters moved", "up to <count> (<counter> | counter|counters)", lambda n, kind: (kind, n, True))
rule("counters moved", "any number of (<counter> | counters)", lambda kind: (kind, None, False))
rule("counters moved", "all (<counter> | counters)", lambda kind: (kind, CountersOn(It(), kind), False))


@phrase("effect", "move <counters moved> from <reference> onto|to <subject>")
def move(counters: Counters, giver: Filter, takers: Filter) -> Effects | None:
    """Only "any number" can be shared out among several."""
    kind, amount, up_to = counters
    if getattr(giver, "most", 1) != 1 or (
        amount is not None and not pointer_in(takers) and not isinstance(takers, It)
    ):
        return None
    return (MoveCounters(giver, takers, kind, substitute(amount, It(), giver), up_to),)


@phrase("effect", "remove <counters moved> from (<reference> | among <objects>)")
def remove(counters: Counters, one: Filter | None, many: Filter) -> Effects | None:
    """A fixed number of one kind from one permanent, or all, is a `TakeCounters`."""
    kind, amount, up_to = counters
    if one and (
        mentions(amount, It) or (kind and amount is not None and not up_to) or getattr(one, "most", 1) != 1
    ):
        return None
    return (MoveCounters(one or many, None, kind, amount, up_to),)


@phrase(
    "sentence",
    "then if there are <at least> <counter> on it , [<option>] remove those counters [,] [and] <effects>",
)
def when_enough(
    bound: tuple[Comparison, Quantity], kind: str, optional: bool | None, effects: Effects
) -> Effects:
    steps = (TakeCounters(It(), kind, None), *effects)
    return (If(Compare(CountersOn(It(), kind), *bound), (Modes((steps,), least=0),) if optional else steps),)


words("option", {"you may": True})


@phrase("effect", "double the number of (<counter> | each kind of counter) on <holders>")
def double(kind: str | None, what: Filter) -> Effects:
    return (DoubleCounters(what, kind),)


@phrase(
    "sentence",
    "put <batch> on <one target> , then double the number of <counter> on each <noun> that had a <counter> "
    "put on it this way",
)
def put_then_double(
    batch: tuple[str, Quantity], what: Target, kind: str, _: Filter, same: str
) -> Effects | None:
    return (PutAndDouble(what, *batch),) if batch[0] == kind == same else None


words("static", {"if you would proliferate , proliferate twice instead": (Multiplies("proliferate", 2),)})
rule(
    "static",
    "if <gainer> would mill one or more cards , you|they mill twice that many cards instead",
    lambda who: (Multiplies("mill", 2, who),),
)
