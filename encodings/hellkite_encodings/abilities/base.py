"""The sorts of the ability language. Every form in this package is of one of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias


@dataclass(frozen=True)
class Node:
    """Any part of the ability language. All are immutable and compare by value."""


class Ability(Node):
    """One ability of an object (CR 113)."""


class Filter(Node):
    """Says which objects a phrase describes."""


class Amount(Node):
    """A number that is worked out from the game."""


class Condition(Node):
    """Something that is true or false of the game."""


class Cost(Node):
    """One part of an activation cost."""


class Restriction(Node):
    """An instruction on when an ability may be activated (CR 602.1b)."""


class Trigger(Node):
    """The event that a triggered ability waits for (CR 603.1)."""


class Effect(Node):
    """One instruction followed as a spell or ability resolves."""


Quantity: TypeAlias = int | Amount
Comparison: TypeAlias = Literal["<", "<=", "=", ">=", ">"]
Who: TypeAlias = Literal[
    "you",
    "opponent",
    "any",
    "active",
    "nonactive",
    "chosen",
    "enchanted",
    "target",
    "that",  # The player that the event or an enclosing `SomePlayer` is about.
    "damaged",  # Dealt combat damage by the ability's source this turn.
    "owner",  # Of the ability's source.
    "defending",
]


@dataclass(frozen=True)
class Line(Node):
    """One paragraph of a card, and the abilities read from it. The starter set keeps no `text`."""

    text: str | None
    abilities: tuple[Ability, ...]


def walk(part: object) -> Iterator[Node]:
    """Every node in `part`, which is a node or a tuple of them, outermost first."""
    if isinstance(part, Node):
        yield part
        for value in vars(part).values():
            yield from walk(value)
    elif isinstance(part, tuple):
        for value in part:
            yield from walk(value)


def mentions(part: object, *forms: type) -> bool:
    """Whether a node, or a tuple of nodes, has any of those forms in it."""
    return any(isinstance(node, forms) for node in walk(part))
