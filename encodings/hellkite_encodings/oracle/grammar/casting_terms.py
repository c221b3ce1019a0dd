"""The terms on which a card may be cast: with any mana, to be exiled afterwards, or as a copy (CR 118.14)."""

from dataclasses import dataclass, replace
from typing import Any, cast

from hellkite_encodings.abilities.base import Ability, Cost, Filter, Quantity, mentions, walk
from hellkite_encodings.abilities.casting import CastNow, MayPlay, OnceResolved
from hellkite_encodings.abilities.effects import If, Modes
from hellkite_encodings.abilities.events import EntersTapped, EntersWith, Move
from hellkite_encodings.abilities.filters import InZone, Is, Selected, Target, This
from hellkite_encodings.abilities.kinds import ManaCost
from hellkite_encodings.abilities.mana import COLORS, MANA_TYPES
from hellkite_encodings.abilities.rewriting import swap
from hellkite_encodings.abilities.zones import Put, Select
from hellkite_encodings.oracle.grammar.picking import Taken
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import SAID, It, ThisWay
from hellkite_encodings.oracle.riders import IfDone, Rider

Abilities = tuple[Ability, ...]
Fields = tuple[tuple[str, Any], ...]
_THEM = f"to cast (it | them | that|{SAID} spell | those spells | spells this way)"
_THIS_WAY = "if you (cast (a spell | it | ~) this way | do) ,"

words(
    "mana term",
    {
        f"mana of any type can be spent {_THEM}": (("any_mana", MANA_TYPES),),
        f"you may spend mana as though it were mana of any type {_THEM}": (("any_mana", MANA_TYPES),),
        f"you may spend mana as though it were mana of any color {_THEM}": (("any_mana", COLORS),),
        f"you may spend mana from snow sources as though it were mana of any color {_THEM}": (
            ("any_mana", "S"),
        ),
    },
)
rule("casting term", f"[{_THIS_WAY}] <mana term>")
rule(
    "casting term",
    f"{_THIS_WAY} pay <its value in life> rather than pay|paying its mana cost",
    lambda costs: (("costs", costs),),
)
rule(
    "casting term",
    "a|each spell cast this way costs <symbols> more to cast",
    lambda mana: (("also", (ManaCost(mana),)),),
)


@phrase(
    "casting term",
    f"if (that|{SAID} spell | <an object> cast this way) would be put into a|your graveyard , "
    f"exile it instead",
)
def exiled_after(kind: Filter | None) -> Fields:
    return (("exiles", True if kind in (None, Is("spell")) else kind),)


@phrase("standing term", f"{_THIS_WAY} (it | ~ | that <noun>) enters (tapped | with <brought>)")
def enters_so(_: object, batches: tuple[tuple[str, Quantity], ...] | None) -> Fields:
    entering = tuple(EntersWith(This(), (kind,), n) for kind, n in batches or ()) or (EntersTapped(This()),)
    return (("gains", (OnceResolved(entering),)),)


rule("standing term", "<casting term>")


def restated(part: Any, fields: Fields) -> Any:
    """With those fields set in its one leave to cast. None if it has none, or several."""
    found = {node for node in walk(part) if isinstance(node, MayPlay | CastNow)}
    return swap(part, old := found.pop(), replace(old, **dict(fields))) if len(found) == 1 else None


@dataclass(frozen=True)
class OnCastingTerms(Rider):
    fields: Fields

    def amend(self, earlier: Effects) -> Effects | None:
        amended: Effects | None = restated(earlier, self.fields)
        return amended


rule("rider", "<casting term>", OnCastingTerms)
rule("effects", "<effect> [,] and <mana term>", restated)
rule("static text", "<static leave> , and <mana term>", restated)
rule("static text", "<static leave> . <standing term>", restated)

_FREELY = "[<instead of mana>]"
rule(
    "copied card",
    "<named>",
    lambda what: Taken(what) if isinstance(what, It | Target) or mentions(what, InZone) else None,
)


@phrase("passage", f"you may copy <copied card> . if you do , you may cast the copy {_FREELY}")
@phrase("passage", f"[then] copy <copied card> . you may cast the copy {_FREELY}")
@phrase("effect", f"copy <copied card> [,] and you may cast the copy {_FREELY}")
def cast_copy(card: Taken, costs: tuple[Cost, ...] | None) -> Effects:
    """CR 707.12. A copy that is not cast ceases to exist, so it is made only to be cast."""
    return (Modes(((CastNow(card.what, costs=costs, copies=True),),), least=0),)


@phrase("passage", f"[then] copy <copied card> . you may cast [any number of] the copies {_FREELY}")
def cast_copies(cards: Taken, costs: tuple[Cost, ...] | None) -> Effects:
    return (Modes(((Select(cards.what, 1, None), CastNow(Selected(), costs=costs, copies=True)),), least=0),)


rule(
    "sentence",
    f"for each card exiled this way , copy it , and you may cast the copy {_FREELY}",
    lambda costs: cast_copies(Taken(ThisWay("exiled")), costs),
)


@dataclass(frozen=True)
class IfLeft(Rider):
    """ "If you don't put the card into your hand", after the option to do so."""

    verb: type
    effects: Effects

    def amend(self, earlier: Effects) -> Effects | None:
        match earlier:
            case (*before, If(condition, then, ())) if (inner := self.amend(then)) and not mentions(
                self.effects, Target
            ):
                return (*before, If(condition, inner, self.effects))
            case (*_, Modes((mode,), 0, 1)) if isinstance(mode[-1], self.verb):
                return IfDone(self.effects, False).amend(earlier)
        return None


rule("rider", "if you don't cast it , <clause>", lambda effects: IfLeft(CastNow, effects))
rule(
    "rider",
    f"if you don't put (it | the|{SAID} card) (into your hand | onto the battlefield) , <clause>",
    lambda effects: IfLeft(cast("type", Put | Move), effects),
)
