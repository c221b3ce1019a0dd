"""Numbers that are worked out from the game."""

from hellkite_encodings.abilities.base import Quantity
from hellkite_encodings.abilities.filters import CHOSEN
from hellkite_encodings.abilities.quantities import (
    Arithmetic,
    Count,
    CountersOn,
    Devotion,
    Distinct,
    PlayerStat,
    StatOf,
    ThatMuch,
    ThisTurn,
    Unsaid,
    X,
)
from hellkite_encodings.oracle.productions import rule, words


def times(factor: Quantity, amount: Quantity) -> Quantity:
    return amount if factor == 1 else Arithmetic("*", factor, amount)


rule("count", "<number>")
words("count", {"a|an": 1, "x": X(), "that many|much": ThatMuch()})
rule("portion", "<count>")
rule("portion", "twice <count>", lambda count: times(2, count))
rule("portion", "<number> times <count>", times)
rule("portion", "x plus <number>", lambda more: Arithmetic("+", X(), more))
rule("bound", "[exactly] <count>", lambda count: ("=", count))
rule("bound", "<count> or more|greater", lambda count: (">=", count))
rule("bound", "at least <count>", lambda count: (">=", count))
rule("bound", "<count> or less|fewer", lambda count: ("<=", count))
rule("bound", "more than <count>", lambda count: (">", count))
rule("bound", "fewer than <count>", lambda count: ("<", count))
words("bound", {"no": ("=", 0)})
words(
    "comparison",
    {
        "equal to": "=",
        "less than": "<",
        "greater than": ">",
        "less than or equal to": "<=",
        "greater than or equal to": ">=",
    },
)

_ASPECTS = ("color", "card type", "basic land type")
words("aspect", {f"({aspect} | {aspect}s)": aspect for aspect in _ASPECTS})
words("aspect", {"mana values": "mana value"})
words("aspect", {f"different ({aspect} | {aspect}s)": aspect for aspect in ("name", "power", "mana value")})
for _tally, _objects in (("each", "object"), ("tally", "objects")):
    rule(_tally, f"<{_objects}>", Count)
    rule(_tally, "(<counter> | counter|counters) on <subject>", lambda kind, holder: CountersOn(holder, kind))
    rule(_tally, "<aspect> among <objects>", Distinct)
    rule(_tally, f"differently named <{_objects}>", lambda among: Distinct("name", among))
    rule(_tally, "<counter> <player> have|has", PlayerStat)
    rule(_tally, "<event count>")
    words(
        _tally,
        {
            "opponent|opponents [you have]": PlayerStat("players", "opponent"),
            "player|players [in the game]": PlayerStat("players", "any"),
            "(<counter> | counter|counters) removed [from ~] this way": ThatMuch(),
        },
    )
words(
    "event count",
    {
        "creature|creatures that died this turn": ThisTurn("creatures that died"),
        "spell|spells you've cast this turn": ThisTurn("spells you cast"),
        "card|cards you've drawn this turn": ThisTurn("cards you drew"),
    },
)

words("aggregate", {"total": "total", "greatest|highest": "greatest", "least|lowest": "least"})
rule("amount", "<count>")
rule("amount", "the [total] number of <tally>")
rule("amount", "<possessive> <stat>", lambda of, stat: StatOf(stat, of))
rule("amount", "the <stat> of <reference>", StatOf)
rule("amount", "the <aggregate> <stat> among|of <objects>", lambda how, stat, of: StatOf(stat, of, how))
rule("amount", "your devotion to <color> [and <color>]", lambda one, two: Devotion(one + (two or "")))
words(
    "amount",
    {
        "your devotion to that color": Devotion("that"),
        "your devotion to the chosen color": Devotion(CHOSEN),
        "your life total": PlayerStat("life"),
        "the chosen number": Unsaid("number"),
        "the amount of life you gained this turn": ThisTurn("life you gained"),
        "the amount of life you've gained this turn": ThisTurn("life you gained"),
    },
)
words("rounding", {"[,] rounded down": "/ down", "[,] rounded up": "/ up"})
rule("quantity", "<amount>")
rule("quantity", "<amount> plus <amount>", lambda left, right: Arithmetic("+", left, right))
rule("quantity", "<amount> minus <amount>", lambda left, right: Arithmetic("-", left, right))
rule("quantity", "twice <amount>", lambda amount: times(2, amount))
rule("quantity", "<number> times <amount>", times)
rule("quantity", "half <amount> <rounding>", lambda amount, how: Arithmetic(how, amount, 2))
