"""Permanents leaving the battlefield without being destroyed. `referents.for_good` weeds out flickers."""

from typing import Literal

from hellkite_encodings.abilities.base import Filter, walk
from hellkite_encodings.abilities.events import Move
from hellkite_encodings.abilities.filters import ANYTHING, ControlledBy, InZone, Is, This, Those, all_of
from hellkite_encodings.oracle.grammar.objects import CARD, described
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import It
from hellkite_encodings.oracle.referents import DEALING

Moved = tuple[Filter, bool]

rule("moved", "<reference>", lambda what: (what, False))
rule("moved", "<every>", lambda what: (what, False))
rule("moved", "<an object>", lambda what: (what, True))
words("moved", {f"one of {DEALING} <plural nouns>": (Those(), True)})


def move(moved: Moved, to: Literal["graveyard", "exile", "hand", "library"]) -> Effects | None:
    what, one = moved
    elsewhere = any(isinstance(node, InZone) or node in (CARD, Is("spell")) for node in walk(what))
    return None if elsewhere else (Move(what, to, one),)


_OWNERS = "(its|their|his|her owner 's | their owners ')"
rule("effect", f"return <moved> to {_OWNERS} hand|hands", lambda moved: move(moved, "hand"))
rule("effect", "exile <moved>", lambda moved: move(moved, "exile"))
rule("effect", f"shuffle <moved> into {_OWNERS} library|libraries", lambda moved: move(moved, "library"))
rule(
    "effect",
    f"put <moved> on (top | the bottom) of {_OWNERS} library|libraries",
    lambda moved: move(moved, "library"),
)


@phrase("effect", "sacrifice <moved>")
def sacrifice(moved: Moved) -> Effects | None:
    """CR 701.21a: a player can sacrifice only what they control."""
    what, one = moved
    return move((what if what in (This(), It()) else all_of(what, ControlledBy("you")), one), "graveyard")


@phrase("effect", "each <sacrificer> sacrifices all <objects> they control [<qualifiers>]")
def all_sacrifice(who: Filter, what: Filter, qualifier: Filter | None) -> Effects | None:
    whole = described(what, qualifier)
    return move((all_of(whole, who), False), "graveyard") if whole else None


words("sacrificer", {"player": ANYTHING, "opponent": ControlledBy("opponent")})
