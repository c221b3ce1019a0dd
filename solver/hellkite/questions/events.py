"""An event in words, as a replacement effect finds or leaves it."""

from typing import Any

from hellkite.questions.words import numbered
from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.rules.events.damage import Damage
from hellkite_encodings.rules.events.tokens import Kind
from hellkite_encodings.rules.state.game import Game
from hellkite_encodings.rules.state.objects import ObjectOrPlayer


def event_words(event: Any, model: Model, game: Game, first: ObjectOrPlayer | None) -> str:
    """`first` is whom the event was for at the start."""
    if isinstance(event, Damage):
        name = game.players[event.to.index].name if isinstance(event.to, Seat) else event.to.label
        return f"{model(event.amount)}{f' to {name}' * (event.to != first)}"
    if not isinstance(event, tuple):
        return str(model(event))
    if len(event) == 1 and not isinstance(event[0][0], Kind):
        return str(model(event[0][1]))
    return numbered({getattr(kind, "name", kind): model(number) for kind, number in event}) or "nothing"
