"""A rules checker for Magic: The Gathering.

The names in `__all__` are the public API. Each is loaded on first use, so that the command starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hellkite.api import (
        ask,
        can_activate,
        characteristics,
        combat_damage,
        could_produce,
        destroys,
        enters,
        loop,
        mana_value,
        pay,
        play,
        replace_counters,
        replace_damage,
        replace_life,
        replace_tokens,
        tap,
        triggers,
    )
    from hellkite.board import Board
    from hellkite.decks.analysis import deck
    from hellkite.decks.report import DeckReport
    from hellkite.pictures.drawing import graph
    from hellkite.pictures.picture import Picture
    from hellkite.proofs.verdict import Verdict
    from hellkite.proofs.verify import verify
    from hellkite.reply import Alternative, LineOfPlay, Reply, UnreadText
    from hellkite.search.explore import Exploration, explore
    from hellkite_encodings.errors import InputError

__all__ = [
    "Alternative",
    "Board",
    "DeckReport",
    "Exploration",
    "InputError",
    "LineOfPlay",
    "Picture",
    "Reply",
    "UnreadText",
    "Verdict",
    "ask",
    "can_activate",
    "characteristics",
    "combat_damage",
    "could_produce",
    "deck",
    "destroys",
    "enters",
    "explore",
    "graph",
    "loop",
    "mana_value",
    "pay",
    "play",
    "replace_counters",
    "replace_damage",
    "replace_life",
    "replace_tokens",
    "tap",
    "triggers",
    "verify",
]

_HOMES = {
    "Alternative": "hellkite.reply",
    "Board": "hellkite.board",
    "DeckReport": "hellkite.decks.report",
    "deck": "hellkite.decks.analysis",
    "InputError": "hellkite_encodings.errors",
    "Exploration": "hellkite.search.explore",
    "explore": "hellkite.search.explore",
    "Verdict": "hellkite.proofs.verdict",
    "verify": "hellkite.proofs.verify",
    "graph": "hellkite.pictures.drawing",
    "Picture": "hellkite.pictures.picture",
    "LineOfPlay": "hellkite.reply",
    "Reply": "hellkite.reply",
    "UnreadText": "hellkite.reply",
}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'hellkite' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(_HOMES.get(name, "hellkite.api")), name)
    return value


def __dir__() -> list[str]:
    return list(__all__)
