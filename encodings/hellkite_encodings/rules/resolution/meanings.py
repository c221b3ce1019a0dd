"""Importing this gives every instruction that has a meaning its meaning."""

from hellkite_encodings.rules.resolution import (
    amounts,
    cards,
    designations,
    faces,
    game,
    lasting,
    moving,
    permanents,
    relations,
    standing,
    structure,
)

__all__ = [
    "amounts",
    "cards",
    "designations",
    "faces",
    "game",
    "lasting",
    "moving",
    "permanents",
    "relations",
    "standing",
    "structure",
]
