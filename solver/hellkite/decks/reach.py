"""A quick test that spares most questions: could this card's text be about that permanent at all?"""

from hellkite.decks.table import Piece
from hellkite_encodings.abilities import filters as f
from hellkite_encodings.abilities.activating import CantActivate
from hellkite_encodings.abilities.base import Filter, walk
from hellkite_encodings.abilities.continuous import Continuous
from hellkite_encodings.abilities.mana import ManaReplacement
from hellkite_encodings.abilities.types import CARD_TYPES


def may_reach(piece: Piece, other: Piece) -> bool:
    """False only if each of its effects is for another card type or player than the other's printed ones."""
    for node in walk(piece.abilities):
        match node:
            case Continuous(affects=what) | CantActivate(sources=what) | ManaReplacement(what=what):
                if _may_fit(what, piece, other):
                    return True
    return False


def _may_fit(what: Filter, piece: Piece, other: Piece) -> bool:
    match what:
        case f.AllOf(parts):
            return all(_may_fit(part, piece, other) for part in parts)
        case f.AnyOf(parts):
            return any(_may_fit(part, piece, other) for part in parts)
        case f.Target(kind):
            return _may_fit(kind, piece, other)
        case f.HasType(name) if name in CARD_TYPES:
            return name in other.types or other.changes_types
        case f.ControlledBy("you" | "opponent" as who):
            return (who == "you") == (piece.player == other.player)
        case f.This():
            return piece.name == other.name
    return True
