"""Activation costs (CR 602.1a), and restrictions on activating (CR 602.5)."""

from typing import Literal

from hellkite_encodings.abilities.activating import AnyPlayer
from hellkite_encodings.abilities.base import Cost, Filter, Quantity
from hellkite_encodings.abilities.filters import (
    AllOf,
    AnyOf,
    ControlledBy,
    HasColor,
    HasType,
    InZone,
    OwnedBy,
    This,
    all_of,
)
from hellkite_encodings.abilities.kinds import (
    AddCounters,
    DiscardHand,
    Exert,
    Loyalty,
    ManaCost,
    MillCards,
    OnlyAs,
    OnlyIf,
    OnlyTimes,
    Pay,
    RemoveCounters,
    Spend,
    TapSymbol,
    UntapSymbol,
)
from hellkite_encodings.abilities.quantities import Both, During, TurnOf, X
from hellkite_encodings.oracle.grammar.objects import CARD
from hellkite_encodings.oracle.productions import phrase, rule, words

Batch = tuple[Filter, Quantity | None]


def _fixed(count: Quantity) -> Quantity | None:
    return None if count == X() else count


rule("objects spent", "<an object>", lambda kind: (kind, 1))
rule("objects spent", "<reference>", lambda what: (what, 1))
rule("objects spent", "<count> <objects>", lambda count, kind: None if count == 1 else (kind, _fixed(count)))
rule("objects spent", "any number of <objects>", lambda kind: (kind, None))
words("spending", {"tap": "tap", "untap": "untap", "exile": "exile", "reveal": "reveal"})


@phrase("cost", "<spending> <objects spent>")
def spend(action: Literal["tap", "untap", "exile", "reveal"], batch: Batch) -> Cost:
    return Spend(action, *batch)


@phrase("cost", "sacrifice <objects spent>")
def sacrifice(batch: Batch) -> Cost:
    """CR 701.21a: only a permanent's controller can sacrifice it."""
    what, amount = batch
    return Spend("sacrifice", what if what == This() else all_of(what, ControlledBy("you")), amount)


words("at random", {"at random": True})


@phrase("cost", "discard <objects spent> [<at random>]")
def discard(batch: Batch, at_random: bool | None) -> Cost:
    what, amount = batch
    parts = what.parts if isinstance(what, AllOf) else (what,)
    kind = (part for part in parts if part != CARD)
    return Spend("discard", all_of(*kind, InZone("hand"), OwnedBy("you")), amount, bool(at_random))


@phrase("cost", "remove <count> (<counter> | counter|counters) from <one>")
def remove_counters(count: Quantity, kind: str | None, holder: Filter) -> Cost:
    return RemoveCounters(kind, holder, _fixed(count))


rule("cost", "<spending> ~ from your <zone>", lambda action, zone: Spend(action, all_of(This(), zone)))
rule(
    "cost",
    "return <objects spent> to (its|their owner 's | their owners ') hand|hands",
    lambda batch: Spend("return", *batch),
)
rule("cost", "remove any number of <counter> from <one>", lambda kind, of: RemoveCounters(kind, of, None))
rule("cost", "remove one or more <counter> from <one>", lambda kind, of: RemoveCounters(kind, of, None, 1))
rule("cost", "put <count> <counter> on <one>", lambda count, kind, holder: AddCounters(kind, holder, count))
rule("cost", "[pay] <symbols>", ManaCost)
rule("cost", "pay <count> life", lambda count: Pay("life", _fixed(count)))
rule("cost", "pay <energy>", lambda count: Pay("energy", count))
rule("cost", "pay <count> {e}", lambda count: Pay("energy", _fixed(count)))
rule("cost", "mill <count> card|cards", lambda count: MillCards(count) if isinstance(count, int) else None)
rule("cost", "[+] <number>", Loyalty)
rule("cost", "- <number>", lambda change: Loyalty(-change))
words(
    "cost",
    {
        "{t}": TapSymbol(),
        "{q}": UntapSymbol(),
        "- x": Loyalty(None),
        "exert ~": Exert(),
        "discard your hand": DiscardHand(),
    },
)

words(
    "restriction",
    {
        "as a sorcery": OnlyAs("sorcery"),
        "as an instant": OnlyAs("instant"),
        "once each turn": OnlyTimes(),
        "twice each turn": OnlyTimes(2),
        "once": OnlyTimes(1, "game"),
    },
)
rule("restriction", "if <condition>", OnlyIf)
rule("restriction", "during <period>", OnlyIf)
rule("restrictions", "only <restriction> [[,] [and] <restrictions>]", lambda one, rest: (one, *(rest or ())))
rule("instruction", "activate <restrictions>")
words(
    "instruction",
    {
        "any player may activate this ability": (AnyPlayer(),),
        "only your opponents may activate this ability": (AnyPlayer("opponent"),),
    },
)
rule(
    "instruction",
    "any player may activate this ability but <restrictions>",
    lambda terms: (AnyPlayer(), *terms),
)
rule("restriction", "during their <step>", lambda step: OnlyIf(Both((TurnOf("you"), During(step)))))
words("restriction", {"during their turn": OnlyIf(TurnOf("you"))})
rule("instruction", "activate no more than <number> times each turn", lambda most: (OnlyTimes(most),))
words("instruction", {"activate no more than twice each turn": (OnlyTimes(2),)})
rule(
    "objects spent",
    "a|an <color> or <type> <type>",
    lambda color, kind, noun: (all_of(AnyOf((HasColor(color), HasType(kind))), HasType(noun)), 1),
)
