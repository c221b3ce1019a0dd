"""What may stand in a hole, as unknown characteristics that can be written back as a card."""

from collections.abc import Sequence
from typing import Any, Protocol

from hellkite_encodings.cards.card import Printed
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.rules.layers import copy
from hellkite_encodings.rules.state.objects import CopiableValues, GameObject
from hellkite_encodings.rules.state.unknown_cards import hole


class Filling(Protocol):
    traits: CopiableValues

    def adjust(self, thing: GameObject) -> None:
        """Sets whatever else about the permanent follows from what it is."""

    def entry(self, model: Model) -> dict[str, Any]:
        """The fields of a board's entry that say what it is."""

    def cards(self, model: Model) -> list[dict[str, Any]]:
        """The custom cards that the entry needs."""


def card_name(printed: Printed) -> str:
    return printed.face.name if printed.face_index else printed.card.name


class OneOf:
    """One of several cards. `traits` may stand in for theirs, where less than all of them is read."""

    def __init__(
        self, label: str, cards: Sequence[Printed], traits: Sequence[CopiableValues] | None = None
    ) -> None:
        self.options = cards
        found = hole(label, traits or [copy.of_permanent(card).traits() for card in cards])
        self.pick, self.traits = found.pick, found.traits

    def adjust(self, thing: GameObject) -> None:
        """Its characteristics say it all."""

    def entry(self, model: Model) -> dict[str, Any]:
        return {"card": card_name(self.options[model(self.pick)])}

    def cards(self, model: Model) -> list[dict[str, Any]]:
        return []
