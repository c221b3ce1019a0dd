"""What follows "if", "unless" or "as long as"."""

from hellkite_encodings.abilities.base import Comparison, Condition, Filter, Quantity, Who, mentions
from hellkite_encodings.abilities.filters import (
    ControlledBy,
    HasKeyword,
    InZone,
    Is,
    OwnedBy,
    all_of,
)
from hellkite_encodings.abilities.quantities import (
    Both,
    ChoiceIs,
    Compare,
    Count,
    CountersOn,
    Distinct,
    During,
    Either,
    PlayerStat,
    SomePlayer,
    StatOf,
    ThisTurn,
    TurnOf,
    Unless,
    WasCast,
)
from hellkite_encodings.abilities.selections import Joint
from hellkite_encodings.oracle.productions import phrase, rule, series, words
from hellkite_encodings.oracle.pronouns import It

Bound = tuple[Comparison, Quantity]
SOME: Bound = (">=", 1)


def exists(kind: Filter) -> Condition:
    return Compare(Count(kind), *SOME)


def _about(who: Who, holds: Condition) -> Condition:
    return SomePlayer(who, holds) if _each(who) != who else holds


def _each(who: Who) -> Who:
    """ "An opponent controls three lands" is about one of them, and not their total."""
    return "that" if who in ("opponent", "any") else who


words("someone", {"you": "you", "an opponent": "opponent", "a player": "any", "that player": "that"})
words("someone", {"defending player": "defending", "enchanted player": "enchanted"})
rule("at least", "<bound>", lambda bound: None if bound == ("=", 1) else bound)
words("at least", {"a|an": SOME, "exactly one": ("=", 1)})
rule("some", "<an object>", lambda kind: (kind, SOME))
rule(
    "some",
    "<bound> <objects>",
    lambda bound, kind: None if bound == ("=", 1) or mentions(kind, Joint) else (kind, bound),
)
rule("some", "(exactly one) <object>", lambda kind: (kind, ("=", 1)))
rule("some", "at least one <object>", lambda kind: (kind, SOME))
rule("some", "no <object>", lambda kind: (kind, ("=", 0)))
series("some of each", "some", "and")
series("some of any", "some", "or")


@phrase("fact", "<someone> control|controls <some>")
def controls(who: Who, some: tuple[Filter, Bound]) -> Condition:
    kind, bound = some
    return _about(who, Compare(Count(all_of(kind, ControlledBy(_each(who)))), *bound))


@phrase("fact", "<someone> has|have <at least> card|cards in (hand | your|their <zone>)")
def holds_cards(who: Who, bound: Bound, zone: Filter | None) -> Condition:
    return _about(who, Compare(Count(all_of(zone or InZone("hand"), OwnedBy(_each(who)))), *bound))


@phrase("fact", "<someone> has|have <at least> (life | <counter>)")
def player_has(who: Who, bound: Bound, counter: str | None) -> Condition:
    return _about(who, Compare(PlayerStat(counter or "life", _each(who)), *bound))


@phrase("fact", "<someone> control|controls more <objects> than you")
def controls_more(who: Who, kind: Filter) -> Condition:
    theirs, yours = (Count(all_of(kind, ControlledBy(player))) for player in (_each(who), "you"))
    return _about(who, Compare(theirs, ">", yours))


rule("fact", "you control <some of each>", lambda each: Both(tuple(controls("you", one) for one in each)))
rule("fact", "you control <some of any>", lambda each: Either(tuple(controls("you", one) for one in each)))
rule("fact", "you control <reference>", lambda what: exists(all_of(what, ControlledBy("you"))))
rule(
    "fact",
    "(another player | an opponent) controls <reference>",
    lambda what: exists(all_of(what, ControlledBy("opponent"))),
)
rule("fact", "you don't control <an object>", lambda kind: Unless(controls("you", (kind, SOME))))
rule(
    "fact",
    "your opponents control <some>",
    lambda some: Compare(Count(all_of(some[0], ControlledBy("opponent"))), *some[1]),
)
rule("fact", "(there is|are | there 's) <some>", lambda some: Compare(Count(some[0]), *some[1]))
rule(
    "fact", "there are <at least> <aspect> among <objects>", lambda bound, *of: Compare(Distinct(*of), *bound)
)
rule(
    "fact",
    "<some> is|are in your <zone>",
    lambda some, zone: Compare(Count(all_of(some[0], zone, OwnedBy("you"))), *some[1]),
)
rule("fact", "<some> is|are on the battlefield", lambda some: Compare(Count(some[0]), *some[1]))
rule(
    "fact",
    "<reference> has <at least> (<counter> | counter|counters) on it|him|her",
    lambda holder, bound, kind: Compare(CountersOn(holder, kind), *bound),
)
rule(
    "fact",
    "there is|are <at least> <counter> on <reference>",
    lambda bound, kind, holder: Compare(CountersOn(holder, kind), *bound),
)
rule("fact", "<objects> have total <stat> <bound>", lambda of, stat, bound: Compare(StatOf(stat, of), *bound))
rule("fact", "<quantity> is <bound>", lambda left, bound: Compare(left, *bound))
rule("fact", "<quantity> is <comparison> <quantity>", Compare)
rule("state", "<adjective>")
rule("state", "<an object>")
rule("state", "<last qualifier>")
rule(
    "fact",
    "<reference> was <state>",
    lambda what, state: exists(all_of(what, state)) if isinstance(what, It) else None,
)
words("state", {"on the battlefield": Is("permanent")})
rule("fact", "<reference> is|'s <state>", lambda what, state: exists(all_of(what, state)))
rule(
    "fact", "<reference> (isn't | is|'s not) <state>", lambda what, state: Unless(exists(all_of(what, state)))
)
rule("fact", "<reference> has <keyword name>", lambda what, name: exists(all_of(what, HasKeyword(name))))
rule("fact", "<reference> entered this turn", lambda what: exists(all_of(what, Is("entered this turn"))))
words("step", {"upkeep [step]": "upkeep", "draw step": "draw", "end step": "end", "main phase": "main"})
words(
    "fact",
    {
        "it 's your turn": TurnOf("you"),
        "it 's not your turn": Unless(TurnOf("you")),
        "it 's an opponent 's turn": TurnOf("opponent"),
        "it 's not that player 's turn": Unless(TurnOf("that")),
        "(you're | you are) the monarch": ChoiceIs("monarch", "yes"),
        "you have the city 's blessing": ChoiceIs("city's blessing", "yes"),
        "you have the initiative": ChoiceIs("initiative", "yes"),
        "you've completed a dungeon": ChoiceIs("completed a dungeon", "yes"),
        "~ is monstrous": ChoiceIs("monstrous", "yes"),
        "~ is renowned": ChoiceIs("renowned", "yes"),
        "~|it was kicked": ChoiceIs("kicked", "yes"),
        "you cast ~|it": WasCast(),
        "you|you've played a land this turn": Compare(PlayerStat("lands played"), *SOME),
        "you|you've gained life this turn": Compare(ThisTurn("life you gained"), *SOME),
        "a creature died this turn": Compare(ThisTurn("creatures that died"), *SOME),
        "you control your commander": exists(all_of(Is("commander"), OwnedBy("you"), ControlledBy("you"))),
    },
)
rule(
    "fact",
    "you|you've gained <bound> life this turn",
    lambda bound: Compare(ThisTurn("life you gained"), *bound),
)
rule("condition", "<fact>")
rule("condition", "<fact> and [if] <fact>", lambda *facts: Both(facts))
rule("condition", "<fact> or [if] <fact>", lambda *facts: Either(facts))

words("period", {"combat": During("combat")})
rule("period", "<player's> turn", TurnOf)
rule("period", "<player's> <step>", lambda who, step: Both((TurnOf(who), During(step))))
rule("period", "any|the <step>", During)
words("fact", {"you cast ~|it from your hand": Both((WasCast(), ChoiceIs("cast from hand", "yes")))})
words("fact", {"a card is exiled with ~": exists(InZone("exiled"))})
