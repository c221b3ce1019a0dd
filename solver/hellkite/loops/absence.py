"""A proof, from the text alone, that some cards make no loop."""

from collections.abc import Iterable

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Ability, Line, mentions, walk
from hellkite_encodings.abilities.casting import CastNow, MayPlay, WayToCast
from hellkite_encodings.abilities.combat import Dies
from hellkite_encodings.abilities.continuous import Borrow, Copies, Grant
from hellkite_encodings.abilities.events import CreateTokens, Move
from hellkite_encodings.abilities.filters import This
from hellkite_encodings.abilities.game import CopySpell, ExtraCombat, ExtraTurns
from hellkite_encodings.abilities.one_shots import BecomeCopy, Transform, TurnFace, Untap
from hellkite_encodings.abilities.standing import DrawReplacement
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.abilities.zones import Draw, Put, Search

# Each could give an object another use, or bring in one whose text is not known here.
_RENEWING = (
    *(Untap, k.UntapSymbol, Put, Move, Draw, Search, CreateTokens, CopySpell, CastNow, MayPlay, WayToCast),
    *(
        Grant,
        Borrow,
        Copies,
        BecomeCopy,
        Transform,
        TurnFace,
        ExtraCombat,
        ExtraTurns,
        DrawReplacement,
        Unread,
    ),
)


def cannot_loop(lines: Iterable[Line]) -> bool:
    """Each ability works at most once for each object in a turn, and nothing renews an object or the turn.

    A plain need does not change that, as it has no ability but to tap for mana.
    """
    nodes = [node for line in lines for node in walk(line) if isinstance(node, Ability)]
    return all(map(_is_used_up, nodes))


def _is_used_up(ability: Ability) -> bool:
    if mentions(ability, *_RENEWING):
        return False
    if isinstance(ability, k.Activated):
        return k.TapSymbol() in ability.costs or k.Spend("sacrifice", This()) in ability.costs
    if isinstance(ability, k.Triggered):
        return isinstance(ability.trigger, k.StepBegins | k.Enters | Dies | k.TappedForMana)
    return True
