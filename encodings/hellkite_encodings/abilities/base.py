"""The sorts of the ability language. Every form in this package is of one of them."""

from collections.abc import Iterator
from dataclasses import Field, dataclass
from inspect import get_annotations
from typing import TYPE_CHECKING, Any, ClassVar, Literal, TypeAlias, TypeVar, dataclass_transform, get_origin

if TYPE_CHECKING:
    from hellkite_encodings.abilities.unread import Topic


class Node:
    """Any part of the ability language. None is ever changed, and all compare by value.

    Its fields are its `vars`. The methods are written once: making them for each form slows the start.
    """

    __slots__ = ("__dict__", "_forms", "_hash")
    _forms: frozenset[type]
    _hash: int
    # The rules read this topic whenever they look for the form, so that no question can forget it.
    topic: ClassVar["Topic | None"] = None
    if TYPE_CHECKING:
        __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    def __eq__(self, other: object) -> bool:
        return self is other or (type(self) is type(other) and vars(self) == vars(other))

    def __hash__(self) -> int:
        try:
            return self._hash
        except AttributeError:
            self._hash = hash((type(self).__name__, *vars(self).values()))
            return self._hash

    def __repr__(self) -> str:
        return (
            f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"
        )

    def __getstate__(self) -> dict[str, Any]:
        """Without the hash, which differs in another process."""
        return vars(self)


N = TypeVar("N", bound=Node)


@dataclass_transform(eq_default=False)
def form(kind: type[N]) -> type[N]:
    """Gives a form its fields. They are worked out on first use, as most forms are never needed."""
    kind.__doc__ = kind.__doc__ or kind.__name__  # Or `dataclass` would work one out, slowly.

    def first_use(self: N, *values: Any, **named: Any) -> None:
        twin: type = dataclass(eq=False, repr=False)(type(kind.__name__, (kind,), {"__doc__": kind.__doc__}))
        constructor = vars(twin)["__init__"]
        setattr(kind, "__init__", constructor)  # noqa: B010
        constructor(self, *values, **named)

    setattr(kind, "__init__", first_use)  # noqa: B010
    names = (name for base in reversed(kind.__mro__[:-2]) for name in _own_fields(base))
    setattr(kind, "__match_args__", tuple(dict.fromkeys(names)))  # noqa: B010
    setattr(kind, "__dataclass_fields__", _FieldsOnFirstUse(kind))  # noqa: B010
    return kind


_NO_FIELD: tuple[object, ...] = (ClassVar,)


def _own_fields(kind: type) -> list[str]:
    hints = get_annotations(kind) if issubclass(kind, Node) else {}
    return [name for name, hint in hints.items() if get_origin(hint) not in _NO_FIELD]


class _FieldsOnFirstUse:
    """`dataclass` puts the real fields in its place."""

    def __init__(self, kind: type) -> None:
        self._kind = kind

    def __get__(self, node: object, owner: type) -> object:
        fields = vars(dataclass(init=False, eq=False, repr=False)(self._kind))
        return fields["__dataclass_fields__"]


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
    "target opponent",
    "that",  # The player that the event or an enclosing `SomePlayer` is about.
    "damaged",  # Dealt combat damage by the ability's source this turn.
    "owner",  # Of the ability's source.
    "defending",
    "opponent not defending",
    "opponent other than that",
]


@form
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


def forms_in(node: Node) -> frozenset[type]:
    try:
        return node._forms
    except AttributeError:
        node._forms = frozenset(map(type, walk(node)))
        return node._forms


def mentions(part: object, *forms: type) -> bool:
    """Whether a node, or a tuple of nodes, has any of those forms in it."""
    if isinstance(part, tuple):
        return any(mentions(each, *forms) for each in part)
    return isinstance(part, Node) and any(issubclass(each, forms) for each in forms_in(part))
