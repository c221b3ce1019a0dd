"""Numbers and conditions about each player in turn, about what was paid, and about marks on players."""

from functools import partial, reduce
from typing import cast

from hellkite_encodings.abilities.base import Amount, Comparison, Condition, Filter, Quantity, Who, walk
from hellkite_encodings.abilities.casting import paid_key
from hellkite_encodings.abilities.combat import DealsDamage
from hellkite_encodings.abilities.designations import IsDaytime, Monarch
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    ControlledBy,
    Happened,
    HasKeyword,
    HasType,
    InZone,
    Is,
    Not,
    OwnedBy,
    Recipients,
    Shares,
    Stat,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.groups import LargestGroup
from hellkite_encodings.abilities.history import ManaSpent, Tally
from hellkite_encodings.abilities.kinds import Enters
from hellkite_encodings.abilities.mana import COLORS
from hellkite_encodings.abilities.quantities import (
    Arithmetic,
    Attacking,
    Both,
    ChoiceIs,
    Compare,
    Count,
    CountersOn,
    Distinct,
    During,
    Either,
    InIdentity,
    PlayerStat,
    StatOf,
    ThatMuch,
    ThisTurn,
    TurnOf,
    Unless,
    Unsaid,
    WasCast,
    X,
)
from hellkite_encodings.abilities.selections import (
    AttacksPlayer,
    CommanderCasts,
    ExcessThisWay,
    Linked,
    OneIf,
    OverPlayers,
    SpentFrom,
)
from hellkite_encodings.abilities.triggers import Activates, CastFrom, Does
from hellkite_encodings.oracle.grammar.conditions import exists
from hellkite_encodings.oracle.grammar.objects import described
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import SAID, It, They, with_player

Bound = tuple[Comparison, Quantity]
_LIFE, _YOURS = PlayerStat("life"), ControlledBy("you")
_HAND, _LIBRARY = (Count(all_of(InZone(zone), OwnedBy("you"))) for zone in ("hand", "library"))

words("halved", {"half-up": "/ up", "half-down": "/ down"})
rule("portion", "<halved> x", lambda how: Arithmetic(how, X(), 2))
rule("quantity", "<halved> <amount>", lambda how, amount: Arithmetic(how, amount, 2))
rule("quantity", "<amount> or <amount> , whichever is greater", lambda *two: Arithmetic("max", *two))
words("among players", {"among (players | all players)": "any", "among your opponents": "opponent"})
rule("amount", "the <aggregate> life total <among players>", lambda how, who: OverPlayers(who, _LIFE, how))
rule(
    "amount",
    "the greatest number of <plural kinds> <one player> controls",
    lambda kind, who: OverPlayers(who, Count(all_of(kind, _YOURS)), "greatest"),
)
rule(
    "amount",
    "<player's> life total",
    lambda who: None if who in ("any", "opponent") else PlayerStat("life", who),
)
rule("amount", "<possessive> loyalty", lambda of: CountersOn(of, "loyalty"))
rule("amount", "the total <stat> of <a group>", StatOf)
rule("amount", "their total <stat>", lambda stat: StatOf(stat, They()))
rule("amount", "the amount of mana spent to cast <reference>", ManaSpent)
rule("each", "of <possessive> colors", lambda of: Distinct("color", of))
rule("each", "mana from <an object> spent to cast ~", lambda kind: SpentFrom(This(), kind))
rule("amount", "the number of colors <reference> is|was", lambda of: Distinct("color", of))
words(
    "amount",
    {
        "their life total": PlayerStat("life", "that"),
        "the life (they | that player) lost this turn": OverPlayers("that", ThisTurn("life you lost")),
        "the [total] amount of life your opponents have lost this turn": ThisTurn("life your opponents lost"),
        "the total amount of noncombat damage dealt to your opponents this turn": Tally(
            DealsDamage(ANYTHING, Recipients("opponent"), False), "amount"
        ),
        "the amount of life you gained": ThatMuch(),
        "that damage | the amount of damage those creatures dealt to that player": ThatMuch(),
        "the amount of {e} you have": PlayerStat("energy"),
        f"the amount of excess damage dealt [to that|{SAID} creature] this way": ExcessThisWay(),
        "the number of colors of mana spent to cast ~": Unsaid("colors spent", 0, 5),
        "the number of times ~ was kicked": Unsaid("times kicked"),
        "the number of colors in your (commanders ' | commander 's) color identity": reduce(
            partial(Arithmetic, "+"),
            (OneIf(InIdentity(color)) for color in COLORS[1:]),
            cast("Amount", OneIf(InIdentity("W"))),
        ),
        "your speed": Unsaid("speed", 0, 4),
    },
)
words("count", {"that amount of": ThatMuch()})
words("each", {"time you've cast (your | a) commander from the command zone this game": CommanderCasts()})
words("each", {"time ~ was kicked": Unsaid("times kicked")})
words("aspect", {"permanent type|types": "permanent type", "different mana cost|costs": "mana cost"})
words("aspect", {"different kind|kinds of counter|counters": "kind of counter"})
for _tally in ("each", "tally"):
    words(_tally, {"card|cards in your library": _LIBRARY})
    words(_tally, {"card|cards in (their | that player 's) library": with_player(_LIBRARY, "you", "that")})
    rule(_tally, "<sort of players> who <did so>", lambda who, holds: OverPlayers(who, OneIf(holds)))
words("sort of players", {"player|players": "any", "opponent|opponents": "opponent"})
rule("did so", "drew <bound> cards this turn", lambda bound: Compare(ThisTurn("cards you drew"), *bound))
rule(
    "did so",
    "had <bound> <plural kinds> enter [the battlefield] under their control this turn",
    lambda bound, kind: Compare(Tally(Enters(all_of(kind, _YOURS))), *bound),
)
rule(
    "event count",
    "<kinds> you had enter [the battlefield] under your control this turn",
    lambda kind: Tally(Enters(all_of(kind, _YOURS))),
)


rule("fact", "<one player> has cast <an object> this turn", lambda who, kind: _cast_by(who, kind))
rule("fact", "<one player> cast <an object> this turn", lambda who, kind: _cast_by(who, kind))


def _cast_by(who: Who, kind: Filter) -> Condition | None:
    return Compare(Tally(Does("cast", kind, who)), ">=", 1) if Is("spell") in walk(kind) else None


rule(
    "fact",
    "you have <some> in your <zone>",
    lambda some, zone: (
        (what := described(some[0], all_of(zone, OwnedBy("you")))) and Compare(Count(what), *some[1])
    ),
)
rule("fact", "your library has <at least> cards in it", lambda bound: Compare(_LIBRARY, *bound))
rule(
    "fact",
    "a library has <at least> cards in it",
    lambda bound: Compare(OverPlayers("any", OneIf(Compare(_LIBRARY, *bound))), ">=", 1),
)
rule(
    "fact",
    "<one player> was dealt <number> or more damage this turn",
    lambda who, least: Compare(
        Tally(DealsDamage(ANYTHING, Recipients(who), None), "largest amount"), ">=", least
    ),
)
rule(
    "fact",
    "there are <at least> counters on <reference>",
    lambda bound, holder: Compare(CountersOn(holder), *bound),
)
rule(
    "fact",
    "there are <at least> <counter> among <objects>",
    lambda bound, kind, of: Compare(CountersOn(of, kind), *bound),
)
rule(
    "fact",
    "<possessive> <stat> is <comparison> <possessive>",
    lambda one, stat, how, other: Compare(StatOf(stat, one), how, StatOf(stat, other)),
)
rule(
    "fact",
    "<possessive> <stat> was <bound>",
    lambda of, stat, bound: Compare(StatOf(stat, of), *bound) if isinstance(of, It) else None,
)
rule(
    "fact",
    "<reference> wasn't <state>",
    lambda what, state: Unless(exists(all_of(what, state))) if isinstance(what, It) else None,
)
rule("fact", "<an object> has <keyword name>", lambda what, name: exists(all_of(what, HasKeyword(name))))
rule(
    "fact",
    "<reference> doesn't have <keyword name>",
    lambda what, name: Unless(exists(all_of(what, HasKeyword(name)))),
)
rule(
    "fact",
    "<reference> shares a <trait> with <one>",
    lambda what, trait, other: exists(all_of(what, Shares(trait, other))),
)
rule(
    "fact",
    "<reference> has the same mana value as <reference>",
    lambda *two: Compare(StatOf("mana value", two[0]), "=", StatOf("mana value", two[1])),
)
rule("fact", "<reference> is still on the battlefield", lambda what: exists(all_of(what, Is("permanent"))))
rule(
    "fact",
    "you control <number> or more <plural kinds> with the same name as one another",
    lambda least, kind: Compare(LargestGroup("name", all_of(kind, _YOURS)), ">=", least),
)
rule(
    "fact",
    "<bound> mana from <plural kinds> was spent to cast it",
    lambda bound, kind: Compare(SpentFrom(It(), kind), *bound),
)
rule(
    "fact",
    "mana from <an object> was spent to cast <reference>",
    lambda kind, spell: Compare(SpentFrom(spell, kind), ">=", 1),
)
rule(
    "fact",
    "<bound> of those <plural nouns> are attacking you and/or planeswalkers you control",
    lambda bound, _: Compare(Count(all_of(They(), AttacksPlayer("you", True))), *bound),
)
rule(
    "fact",
    "none of those <plural nouns> attacked you",
    lambda _: Compare(Count(all_of(They(), AttacksPlayer("you"))), "=", 0),
)
rule("fact", "any of those cards remain exiled", lambda: exists(all_of(They(), InZone("exile"))))
rule(
    "fact",
    "you've cast another <object> this turn",
    lambda kind: Compare(
        Arithmetic("-", Tally(Does("cast", kind)), Tally(Does("cast", all_of(This(), kind)))), ">=", 1
    ),
)


@phrase("fact", "that player (has more <having> | controls more <plural kinds>) than each other player")
def has_the_most(having: str | None, kind: Filter) -> Condition:
    amount = Count(all_of(kind, _YOURS)) if kind else _LIFE if having == "life" else _HAND
    theirs = OverPlayers("that", amount)
    return Compare(OverPlayers("any", OneIf(Compare(amount, ">=", theirs))), "=", 1)


@phrase("fact", "its <stat> is greater than each other <kinds> 's <stat>")
def is_the_greatest(stat: Stat, kind: Filter, same: Stat) -> Condition | None:
    others = all_of(kind, Not(It()))
    return (
        Either(
            (
                Compare(Count(others), "=", 0),
                Compare(StatOf(stat, It()), ">", StatOf(stat, others, "greatest")),
            )
        )
        if stat == same
        else None
    )


@phrase("intervening", "it doesn't have the same name as another <object> or <an object>")
def is_unique(first: Filter, second: Filter) -> Condition:
    twins = (all_of(kind, Not(It()), Shares("name", It())) for kind in (first, second))
    return Both(tuple(Compare(Count(each), "=", 0) for each in twins))


_RICHEST = OverPlayers("any", _LIFE, "greatest")
words(
    "fact",
    {
        "you're not the monarch": Unless(ChoiceIs("monarch", "yes")),
        "an opponent is the monarch": Monarch("opponent"),
        "there is no monarch": Unless(Monarch("any")),
        "it 's day": IsDaytime("day"),
        "it 's night": IsDaytime("night"),
        "you have max speed": Compare(Unsaid("speed", 0, 4), "=", 4),
        "tribute wasn't paid": Unless(ChoiceIs("tribute paid", "yes")),
        "the gift wasn't promised": Unless(ChoiceIs(paid_key("gift"), "yes")),
        "it|~ escaped": ChoiceIs("escaped", "yes"),
        "~ was cast from your hand": ChoiceIs("cast from hand", "yes"),
        "~ was cast from anywhere other than your hand": Both(
            (WasCast(), Unless(ChoiceIs("cast from hand", "yes")))
        ),
        "it 's your combat phase": Both((TurnOf("you"), During("combat"))),
        "you didn't lose life this turn": Compare(ThisTurn("life you lost"), "=", 0),
        "you didn't activate a loyalty ability of a planeswalker this turn": Compare(
            Tally(Activates("loyalty", "you", HasType("Planeswalker"))), "=", 0
        ),
        "you haven't cast a spell from your hand this turn": Compare(
            Tally(Does("cast", CastFrom("hand"))), "=", 0
        ),
        "a spell was warped this turn": Compare(
            Tally(Does("cast", Happened(paid_key("warp")), "any")), ">=", 1
        ),
        "you're the defending player": exists(all_of(That(), AttacksPlayer("you", True))),
        "it 's attacking the player with the most life or tied for most life": Both(
            (Attacking(It(), "any"), Compare(PlayerStat("life", "defending"), ">=", _RICHEST))
        ),
        "no opponent has more life than that player": Compare(
            PlayerStat("life", "that"), ">=", OverPlayers("opponent", _LIFE, "greatest")
        ),
        "there are cards exiled with ~": exists(InZone("exiled")),
        "a card is exiled with it": exists(InZone("exiled")),
    },
)
words(
    "entry condition",
    {
        "it wasn't cast or no mana was spent to cast it": Either(
            (Unless(WasCast()), Compare(ManaSpent(This()), "=", 0))
        )
    },
)
words(
    "intervening",
    {"it wasn't put onto the battlefield with this ability": Unless(exists(all_of(It(), Linked())))},
)
rule(
    "as it was", "it didn't have <keyword name>", lambda name: Unless(exists(all_of(It(), HasKeyword(name))))
)
rule(
    "as it was",
    "its <stat> was <comparison> <number>",
    lambda stat, how, than: Compare(StatOf(stat, It()), how, than),
)
