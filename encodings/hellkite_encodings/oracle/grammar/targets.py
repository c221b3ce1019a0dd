"""The word "target", and how many it asks for (CR 115.1, 601.2c)."""

import re

from hellkite_encodings.abilities.base import Filter, Quantity
from hellkite_encodings.abilities.filters import AnyOf, HasType, Not, Recipients, Target, This, all_of
from hellkite_encodings.oracle.productions import phrase, rule, terminal, words

Range = tuple[Quantity, Quantity | None]

DAMAGEABLE = AnyOf(tuple(map(HasType, ("Creature", "Planeswalker", "Battle"))))  # CR 115.4


@terminal("target")
def place(word: str) -> int | None:
    """`targets.numbered` writes the second instance of the word as "target-1"."""
    found = re.fullmatch(r"[Tt]argets?(?:-(\d{1,3}))?", word)
    return int(found[1] or 0) if found else None


words("other", {"other": True})
words("several", {"one or two": (1, 2), "one , two , or three": (1, 3), "any number of": (0, None)})
words("several", {"one or more": (1, None)})
rule("several", "<count>", lambda count: None if count == 1 else (count, count))
rule("several", "up to <count>", lambda count: None if count == 1 else (0, count))
words("single", {"up to one": (0, 1)})


@phrase("one target", "[<single> [<other>]] <target> <object>")
@phrase("many targets", "<several> [<other>] <target> <objects>")
def target(count: Range | None, other: bool | None, nth: int, kind: Filter) -> Target:
    """ "Other" is other than the earlier targets or, with none, than the source."""
    kind = all_of(Not(This()), kind) if other and not nth else kind
    return Target(kind, *(count or (1, 1)), nth, bool(other and nth))


rule("one target", "(another | a second|third) <target> <object>", lambda *rest: target(None, True, *rest))
rule("reference", "<one target>")
rule("reference", "[each of] <many targets>")
words("targeted player", {"<target> player": "target", "<target> opponent": "target opponent"})
rule("player", "<targeted player>")


words("player word", {"player": "target", "opponent": "target opponent"})
rule(
    "player or permanent",
    "any [<other>] <target>",
    lambda other, nth: Recipients("target", target(None, other, nth, DAMAGEABLE)),
)
rule(
    "player or permanent",
    "[each of] (<single> | <several>) [<other>] <target>",
    lambda one, many, other, nth: Recipients("target", target(one or many, other, nth, DAMAGEABLE)),
)
rule(
    "player or permanent",
    "[<single>] <target> <player word> or <kinds>",
    lambda count, nth, who, kind: Recipients(who, target(count, None, nth, kind)),
)
rule(
    "player or permanent",
    "<target> <kinds> or <player word>",
    lambda nth, kind, who: Recipients(who, Target(kind, nth=nth)),
)
