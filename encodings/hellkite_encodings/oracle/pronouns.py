"""Words whose meaning comes from earlier in the ability: "it", and X."""

import re
from typing import Any, cast

from hellkite_encodings.abilities.base import Effect, Filter, Node, Who, form
from hellkite_encodings.abilities.events import DamageReplacement
from hellkite_encodings.abilities.kinds import Activated, Triggered
from hellkite_encodings.abilities.quantities import Devotion, SomePlayer, Unsaid
from hellkite_encodings.abilities.structure import ForPlayers
from hellkite_encodings.abilities.sweeps import Pick
from hellkite_encodings.oracle.text import mask_quotes


@form
class It(Filter):
    """Stands in until the antecedent is known. A phrase that is left with one is not understood."""


@form
class They(It):
    """ "They", or "those creatures"."""


@form
class Aforesaid(It):
    """ "That creature", or with `how` "the sacrificed creature". `kind` is what the noun says of it."""

    kind: Filter
    how: str = ""


@form
class ThisWay(It):
    """As a part of a description: "exiled this way"."""

    how: str


@form
class TheSaid(ThisWay):
    """ "The exiled cards", which may be those of a linked ability (CR 607.2a)."""


@form
class Compared(It):
    """What "lesser" and "greater" compare with."""


@form
class Rest(It):
    """ "The rest" of a group that some have been picked from."""


@form
class Ahead(Effect):
    """No instruction. It has those that the text names before the next one, which follows them in turn."""

    effects: tuple[Effect, ...]


@form
class Worded(Effect):
    """A keyword action of `subject`, which is `That` in `effects`. No pronoun can point into them."""

    subject: Filter
    effects: tuple[Effect, ...]


BINDERS = (SomePlayer, Devotion, DamageReplacement, Pick, ForPlayers)  # Each has a "that" of its own.
SAID = "the-said"  # No card has this word. It stands for a "that" which may point at an earlier instruction.
_PICKING_OUT = re.compile(
    r"\b[Tt]hat(?= (?:card|creature|token|permanent|spell|land|artifact|enchantment|planeswalker|[A-Z]\w+)\b)"
    r"|\b[Tt]he(?= (?:(?:sacrificed|discarded|exiled|revealed|milled) \w|chosen (?:card|creature|permanent)"
    r"s?\b(?! type)|(?:token|card|creature|land)(?:'s)? "
    r"(?:gains|into|onto|on|to|at|power|toughness|mana|is an?|controller|if|this)\b))"
)
ACTOR = cast("Who", "actor")  # Whoever follows an instruction, until its subject is known.


def substitute(part: Any, old: Node, new: object) -> Any:
    """`part` with `new` wherever it has `old`. An ability quoted within it has its own "it" and X."""
    if isinstance(part, tuple):
        return tuple(substitute(each, old, new) for each in part)
    if part == old:
        return new
    if not isinstance(part, Node) or isinstance(part, Activated | Triggered):
        return part
    return type(part)(**{name: substitute(value, old, new) for name, value in vars(part).items()})


def with_player(part: Any, old: Who, new: Who) -> Any:
    """`part` with one word for a player in place of another, except where the word has its own meaning."""
    if isinstance(part, tuple):
        return tuple(with_player(each, old, new) for each in part)
    if not isinstance(part, Node):
        return new if part == old else part
    if isinstance(part, Activated | Triggered) or (old == "that" and isinstance(part, BINDERS)):
        return part
    return type(part)(**{name: with_player(value, old, new) for name, value in vars(part).items()})


def says_player(part: Any, who: Who) -> bool:
    return bool(with_player(part, who, "any" if who == "you" else "you") != part)


def marked(sentence: str) -> str:
    """With `SAID` for each word that picks out an earlier object by a noun, which is then kept."""
    for found in reversed(list(_PICKING_OUT.finditer(mask_quotes(sentence)))):
        sentence = sentence[: found.start()] + SAID + sentence[found.end() :]
    return sentence


HELD_X = Unsaid("the X that was just set")  # It is X too, but no definition takes its place.
