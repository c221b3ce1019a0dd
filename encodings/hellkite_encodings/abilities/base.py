"""What every ability is, and what becomes of text that is not understood."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Node:
    """Any part of the ability language. All are immutable and compare by value."""


@dataclass(frozen=True)
class Ability(Node):
    """One ability of an object (CR 113)."""


@dataclass(frozen=True)
class Line(Node):
    """One paragraph of a card, and the abilities read from it. The starter set keeps no `text`."""

    text: str | None
    abilities: tuple[Ability, ...]
