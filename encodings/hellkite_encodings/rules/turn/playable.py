"""Whether the step function can carry out all of a card's text."""

from collections.abc import Iterator

from hellkite_encodings.abilities.base import Ability, Effect, Line, Node, walk
from hellkite_encodings.abilities.continuous import Copies
from hellkite_encodings.abilities.effects import Choose, Lasting
from hellkite_encodings.abilities.filters import Happened
from hellkite_encodings.abilities.kinds import Keyword, Triggered, While
from hellkite_encodings.abilities.one_shots import BecomeCopy
from hellkite_encodings.abilities.quantities import Unsaid
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.cards.card import Card
from hellkite_encodings.rules.evaluate.filters import NOT_KEPT
from hellkite_encodings.rules.resolution.instructions import has_meaning
from hellkite_encodings.rules.state.objects import hold
from hellkite_encodings.rules.turn import step  # It brings the meanings that are kept in `turn`.
from hellkite_encodings.rules.turn.casting import UNBUILT_WAYS
from hellkite_encodings.rules.turn.followed import is_followed, works_as_held

__all__ = ["is_playable", "step", "unplayable_lines"]


def _is_left_out(node: Node, line: Line) -> bool:
    match node:
        case Unread() | Lasting(until=None) | BecomeCopy(until=None) | Triggered(unsure=True):
            return True
        case Choose("number", ()):
            return not any(isinstance(each, Unsaid) and each.most is not None for each in walk(line))
        case Happened(what):
            return what in NOT_KEPT
        case Keyword(name) if name in UNBUILT_WAYS:
            return True
        case Copies(of=None):
            return node in line.abilities
        case Effect():
            return not has_meaning(node)
    return isinstance(node, Ability) and not isinstance(node, While) and not is_followed(node)


def unplayable_lines(card: Card) -> Iterator[Line]:
    """Of every face. Each has a part that is not read, or that is read and has no meaning in play."""
    for line in (line for face in card.faces for line in face.lines):
        if any(_is_left_out(node, line) for node in walk(line)) or not all(
            map(works_as_held, hold(card.name, line))
        ):
            yield line


def is_playable(card: Card) -> bool:
    return not any(unplayable_lines(card))
