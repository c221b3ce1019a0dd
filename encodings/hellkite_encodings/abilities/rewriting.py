"""Putting one part of an ability in place of another."""

from typing import Any

from hellkite_encodings.abilities.base import Node


def swap(part: Any, old: Node, new: Node) -> Any:
    """`part`, a node or a tuple of them, with `new` wherever it has `old`."""
    if isinstance(part, tuple):
        return tuple(swap(each, old, new) for each in part)
    if part == old:
        return new
    if not isinstance(part, Node):
        return part
    return type(part)(**{name: swap(value, old, new) for name, value in vars(part).items()})
