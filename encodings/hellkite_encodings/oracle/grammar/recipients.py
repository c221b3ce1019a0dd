"""Who deals damage, and who or what is dealt it."""

import re

from hellkite_encodings.abilities.base import Filter, Who
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    AnyOf,
    Attached,
    ControlledBy,
    Damaged,
    HasType,
    Is,
    OwnedBy,
    Recipients,
    Target,
    This,
    all_of,
)
from hellkite_encodings.oracle.productions import phrase, rule, terminal, words
from hellkite_encodings.oracle.pronouns import SAID
from hellkite_encodings.oracle.referents import DAMAGED

words("damage", {"damage": (None,), "combat damage": (True,), "noncombat damage": (False,)})
words("reference", {f"{DAMAGED} <nouns>": Damaged()})

rule("dealer", "<one>")
rule("dealer", "~ or <reference>", lambda host: AnyOf((This(), host)) if host == Attached() else None)
rule(
    "dealer",
    "a|an <kinds> you control or <an object>",
    lambda kind, other: AnyOf((all_of(kind, ControlledBy("you")), other)),
)
words("dealer", {"your commander": all_of(Is("commander"), OwnedBy("you"))})
rule(
    "dealer",
    "a|an <quality> or <type> source [<qualifiers>]",
    lambda quality, name, rest: all_of(AnyOf((quality, HasType(name))), rest or ANYTHING),
)

rule("hurt player", "<player>", lambda who: None if who == "that" else who)
words("hurt player", {"players": "any", "opponents": "opponent"})
rule("hurt permanents", "<subject>")
rule("hurt permanents", "<one>")
rule("victims", "<hurt player>", Recipients)
rule("victims", "<hurt permanents>", lambda what: Recipients(None, what))
rule("victims", "<hurt permanents> or a player", lambda what: Recipients("any", what))
rule("victims", "a|an <kinds> or player", lambda what: Recipients("any", what))
rule("victims", "a|an <kinds> or opponent", lambda what: Recipients("opponent", what))
rule("victims", "a player or <kinds>", lambda what: Recipients("any", what))
rule("victims", "an opponent or battle", lambda: Recipients("opponent", HasType("Battle")))
rule("victims", "<player or permanent>")
rule(
    "victims",
    "a|an <kind> , <kind> , or opponent",
    lambda *kinds: Recipients("opponent", AnyOf(tuple(kind.whole() for kind in kinds))),
)
rule(
    "victims",
    "target player , <kind> , or <kind>",
    lambda *kinds: Recipients("target", Target(AnyOf(tuple(kind.whole() for kind in kinds)))),
)


@phrase("victims", "<hurt player> and|or|and/or <hurt permanents>")
def player_and_permanents(who: Who, what: Filter) -> Recipients:
    theirs = ControlledBy("that")
    parts = getattr(what, "parts", (what,))
    if theirs in parts:
        what = all_of(*(ControlledBy(who) if part == theirs else part for part in parts))
    return Recipients(who, what)


@terminal("any word")
def any_word(word: str) -> str | None:
    return None if word == "." else word


@phrase("wording", "<any word> [<wording>]")
def wording(first: str, rest: str | None) -> str:
    """Text as it stands, for instructions that are read apart and may stay unread."""
    if first == SAID:
        first = "the" if re.match(r"\w+ed |chosen ", rest or "") else "that"
    return first + ("" if rest is None else rest if re.match(r",|'s\b", rest) else f" {rest}")
