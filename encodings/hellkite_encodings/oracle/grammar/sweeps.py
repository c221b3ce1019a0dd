"""The choices, conditions and triggers that lead up to a sweep."""

from hellkite_encodings.abilities.base import Comparison, Condition, Filter, Quantity, mentions
from hellkite_encodings.abilities.effects import Choose, Destroy, Modes, does
from hellkite_encodings.abilities.events import CreateTokens, Token
from hellkite_encodings.abilities.filters import (
    CHOSEN,
    ControlledBy,
    HasColor,
    HasType,
    InZone,
    Measures,
    Not,
    Recipients,
    Stat,
    Target,
    That,
    Those,
    all_of,
)
from hellkite_encodings.abilities.quantities import (
    Arithmetic,
    Both,
    ChoiceIs,
    Compare,
    Count,
    CountersOn,
    Distinct,
    PlayerStat,
    Unsaid,
)
from hellkite_encodings.abilities.structure import Name
from hellkite_encodings.abilities.sweeps import InsteadOfAbove, Pick
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.productions import phrase, rule, terminal, words
from hellkite_encodings.oracle.sweeps import Picked

_ANY_NUMBER = 1000

rule("sweep", "destroy <every>", lambda what: (Destroy(what),))
rule("effect", "destroy <every> or <every>", lambda *each: (Modes(tuple((Destroy(what),) for what in each)),))
for _words, _key, _kind in (("creature type", "type", HasType(CHOSEN)), ("color", "color", HasColor(CHOSEN))):
    rule(
        "effect",
        f"destroy <every> of the {_words} of your choice",
        lambda what, key=_key, kind=_kind: (Choose(key), Destroy(all_of(what, kind))),
    )
for _words, _key in (
    ("with mana value equal to that number", "number"),
    ("with that spell 's mana value", "mana value of the spell"),
):
    rule(
        "effect",
        f"destroy all <plural kinds> {_words}",
        lambda what, key=_key: (Destroy(all_of(what, Measures("mana value", "=", Unsaid(key)))),),
    )
rule(
    "effect",
    "destroy each <kinds> with <stat> <comparison> the number of <counter> on it",
    lambda what, stat, how, kind: (Destroy(all_of(what, Measures(stat, how, CountersOn(That(), kind)))),),
)
rule(
    "effect",
    "destroy each <kinds> with the same mana value as the sacrificed <noun>",
    lambda what, _: (Destroy(all_of(what, Measures("mana value", "=", Unsaid("mana value sacrificed")))),),
)


@phrase("sentence", "if <condition> , (instead <effects> | <effects> instead)")
def instead_of_above(holds: Condition, first: Effects | None, second: Effects | None) -> Effects | None:
    effects = first or second or ()
    return (InsteadOfAbove(holds, effects),) if does(effects, Destroy) else None


# Chance and other players' decisions are choices too: each outcome is one that can happen.
words("effect", {"flip a coin": (Choose("flip", ("flip won", "flip lost")),)})
words("fact", {"you win the flip": ChoiceIs("flip", "flip won", ("flip won", "flip lost"))})
words("fact", {"you lose the flip": ChoiceIs("flip", "flip lost", ("flip won", "flip lost"))})


@terminal("ballot")
def ballot(word: str) -> str | None:
    return word if word.isalpha() and word.islower() else None


@phrase(
    "passage",
    "starting with you , each player votes for <ballot> or <ballot> . if <ballot> gets more votes , "
    "<effects> . if <ballot> gets more votes or the vote is tied , <effects>",
)
def vote(one: str, two: str, first: str, then: Effects, second: str, otherwise: Effects) -> Effects | None:
    """CR 701.38: either side can win."""
    sweeps = does((*then, *otherwise), Destroy)
    return (Modes((then, otherwise)),) if sweeps and {one, two} == {first, second} else None


@phrase(
    "passage",
    "roll two d6 and choose one result . destroy each <kinds> with <stat> <comparison> that result . "
    "then create a number of <token> equal to the other result",
)
def two_dice(what: Filter, stat: Stat, how: Comparison, token: Token) -> Effects:
    return (
        Choose("number", tuple("123456")),
        Destroy(all_of(what, Measures(stat, how, Unsaid("number", 1, 6)))),
        CreateTokens(((token, Unsaid("other result", 1, 6)),)),
    )


words("qualifier", {"chosen this way": Picked(), "(not | that weren't) chosen this way": Not(Picked())})
rule("picks", "<an object>", lambda kind: (kind, 1))
rule("picks", "<number> <objects>", lambda count, kind: (kind, count))
rule("picking", "choose <picks> [at random]", lambda picks: (Pick("you", *picks),))
rule("picking", "[starting with you ,] each player chooses <picks>", lambda picks: (Pick("any", *picks),))
rule(
    "picking",
    "starting with you , each player may choose <picks>",
    lambda p: (Pick("any", p[0], p[1], True),),
)
rule("picking", "for each player , choose <picks>", lambda picks: (Pick("any", *picks),))
rule(
    "picking",
    "each player secretly chooses <object they have> and a <kinds> they don't control . "
    "then those choices are revealed",
    lambda own, kind: (Pick("any", own), Pick("any", all_of(kind, Not(ControlledBy("that"))))),
)
rule("object they have", "a <kinds> they control", lambda kind: all_of(kind, ControlledBy("that")))


@phrase("passage", "<picking> . [then] <sweep>")
@phrase("sentence", "<picking> , then <sweep>")
def picked_then_swept(picks: Effects, sweep: Effects) -> Effects | None:
    return None if mentions(picks, InZone, Target) else (*picks, *sweep)


@phrase(
    "passage",
    "separate all <objects> into two piles . destroy all <plural kinds> in the pile of that player 's choice",
)
def piles(among: Filter, what: Filter) -> Effects:
    """CR 700.3: a pile may hold any number of them, or none."""
    return (Pick("you", among, _ANY_NUMBER, True), Destroy(all_of(what, Picked())))


rule("passage", "flip a coin for each <object> . destroy each <kinds> whose coin comes up tails", piles)
rule(
    "effect",
    "choose <reference>",
    lambda what: (Name(Recipients(None, what)),) if isinstance(what, Target) else None,
)
rule(
    "effect",
    "choose <one target> and <one target>",
    lambda *two: tuple(Name(Recipients(None, one)) for one in two),
)
rule("effect", "choose <targeted player>", lambda who: (Name(Recipients(who)),))


@phrase("effect", "destroy any number of target <objects> with different controllers")
def one_of_each_player(kind: Filter) -> Effects:
    """Up to one for each player. The spell's controller picks them, which gives the same sets."""
    return (Pick("any", all_of(kind, ControlledBy("that")), up_to=True, targeted=True), Destroy(Those()))


@phrase("picking", "for each different power among <objects> , choose a <kinds> with that power")
def one_of_each_power(among: Filter, kind: Filter) -> Effects | None:
    powers = Distinct("power", among)
    each_once = Both((Compare(Count(Those()), "=", powers), Compare(Distinct("power", Those()), "=", powers)))
    return (Pick("you", kind, _ANY_NUMBER, True, so_that=each_once),) if among == kind else None


@phrase(
    "picking",
    "choose <an object> , then each other player chooses a <kinds> they don't control "
    "that hasn't been chosen this way",
)
def you_then_the_others(yours: Filter, theirs: Filter) -> Effects:
    return (Pick("you", yours), Pick("opponent", all_of(theirs, Not(ControlledBy("that")), Not(Picked()))))


@phrase(
    "passage",
    "you get <count> <energy> , then you may pay any amount of <energy> . "
    "destroy each <kinds> with mana value less than or equal to the amount of <energy> paid this way",
)
def energy_paid(got: Quantity, _got: int, _paid: int, what: Filter, _again: int) -> Effects:
    """CR 118.3: no more can be paid than the player has."""
    paid = Arithmetic("min", Unsaid("number"), Arithmetic("+", PlayerStat("energy"), got))
    return (
        Choose("number"),
        Destroy(all_of(what, Measures("mana value", "<=", paid))),
        Unread(("counters",)),
    )
