"""Gaining and losing life (CR 119), and what replaces or forbids a gain."""

from hellkite_encodings.abilities.base import Ability, Condition, Quantity, Who
from hellkite_encodings.abilities.events import (
    ChangeLife,
    LifeFloor,
    LifeReplacement,
    LossMultiplied,
    NoLifeGain,
)
from hellkite_encodings.abilities.game import ExchangeLife
from hellkite_encodings.abilities.kinds import While
from hellkite_encodings.abilities.prices import CantPay
from hellkite_encodings.abilities.quantities import (
    Arithmetic,
    DealtThisWay,
    LostThisWay,
    PlayerStat,
    ThatMuch,
)
from hellkite_encodings.oracle.grammar.deeds import deed
from hellkite_encodings.oracle.grammar.durations import THIS_TURN, lasting
from hellkite_encodings.oracle.grammar.quantities import times
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import ACTOR

# Who follows an instruction. "An opponent" would be a choice, and "its controller" need not be "that" player.
words(
    "doer",
    {
        "each opponent": "opponent",
        "each player": "any",
        "each other player": "opponent",  # The reader refuses it where the text has another player in hand.
        "that player": "that",
        "defending player": "defending",
        "enchanted player": "enchanted",
        "the chosen player": "chosen",
    },
)
rule("doer", "<targeted player>")
rule("life amount", "<quantity> life")
rule("life amount", "<count> life <tallies>", times)
rule("life amount", "life equal to <quantity>")
rule("life amount", "<halved> your|their life", lambda how: Arithmetic(how, PlayerStat("life", ACTOR), 2))
rule(
    "life amount",
    "<number> life plus <count> life <tallies>",
    lambda base, each, n: Arithmetic("+", base, times(each, n)),
)
words("amount", {"the [total] [amount of] life lost this way": LostThisWay()})
rule(
    "life amount",
    "half your|their life <rounding>",
    lambda how: Arithmetic(how, PlayerStat("life", ACTOR), 2),
)
deed("gain", "<life amount>")(lambda amount: (ChangeLife("gain", amount, ACTOR),))
deed("lose", "<life amount>")(lambda amount: (ChangeLife("lose", amount, ACTOR),))

rule("gainer", "<player>", lambda who: None if who == "that" else who)
words("gainer", {"players": "any", "opponents": "opponent"})
rule("new life", "twice that much life", lambda: times(2, ThatMuch()))
rule("new life", "<number> times that much life", lambda factor: times(factor, ThatMuch()))
rule("new life", "that much life plus <number>", lambda more: Arithmetic("+", ThatMuch(), more))
rule("new gain", "(you | they | that player) gain|gains <new life>")
words(
    "new gain",
    {
        "(you | they | that player) (gain|gains no | lose|loses that much) life": 0,
        "[you] draw that many cards": 0,
    },
)


@phrase("static", "if <gainer> would gain life [while <condition>] , <new gain> instead")
def life_replacement(who: Who, holds: Condition | None, becomes: Quantity) -> tuple[Ability, ...]:
    replacement = LifeReplacement(becomes, who)
    return (While(holds, (replacement,)) if holds else replacement,)


rule("static", "<gainer> can't gain life", lambda who: (NoLifeGain(who),))
rule("effect", "<gainer> can't gain life <duration>", lambda who, span: lasting((NoLifeGain(who),), span))
rule(
    "sentence",
    "if <gainer> would gain life this turn , <new gain> instead",
    lambda who, becomes: lasting((LifeReplacement(becomes, who),), THIS_TURN),
)


@phrase(
    "life floor",
    "damage that would reduce your life total to less than <number> reduces it to <number> instead",
)
def life_floor(below: int, to: int) -> tuple[Ability, ...] | None:
    return (LifeFloor(to),) if below == to else None


rule("static", "<life floor>")
rule("static", "if <condition> , <life floor>", lambda holds, floor: (While(holds, floor),))


@phrase(
    "static", "if <gainer> would lose life [during <period>] , you|they lose twice that much life instead"
)
def loss_doubled(who: Who, period: Condition | None) -> tuple[Ability, ...]:
    return (While(period, (LossMultiplied(2, who),)) if period else LossMultiplied(2, who),)


words("amount", {"the [amount of] damage dealt this way": DealtThisWay()})
rule("effect", "[you] exchange life totals with <targeted player>", lambda who: (ExchangeLife(who),))


def _no_loss(who: Who) -> tuple[Ability, ...]:
    """CR 119.8."""
    return (LossMultiplied(0, who), CantPay(who=who, life=True, ever=True))


words("life lock", {"your life total can't change": (NoLifeGain("you"), *_no_loss("you"))})
rule("life lock", "<gainer> can't lose life", _no_loss)
rule("change", "<life lock>")
rule("effect", "<life lock> <duration>", lasting)
