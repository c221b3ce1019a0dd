"""One thing found in a deck, with a board that shows it."""

from dataclasses import dataclass, field
from typing import Any, Literal

Kind = Literal["triggers", "order", "timestamps", "conflict", "could-produce"]


@dataclass(frozen=True)
class Interaction:
    """Asking `ask` on `board` gives exactly `answer`. `lines` say what that shows."""

    kind: Kind
    cards: list[str]
    board: dict[str, Any]
    ask: dict[str, Any]
    answer: Any
    lines: list[str]
    details: dict[str, Any] = field(default_factory=dict)  # What only this kind has.

    def to_dict(self) -> dict[str, Any]:
        shared = {key: value for key, value in vars(self).items() if key != "details"}
        return {**shared, **self.details}
