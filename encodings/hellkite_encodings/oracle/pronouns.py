"""Words whose meaning comes from earlier in the ability: "it", and X."""

from typing import Any

from hellkite_encodings.abilities.base import Filter, Node, form
from hellkite_encodings.abilities.kinds import Activated, Triggered


@form
class It(Filter):
    """Stands in until the antecedent is known. A phrase that is left with one is not understood."""


@form
class They(It):
    """ "They", or "those creatures"."""


def substitute(part: Any, old: Node, new: object) -> Any:
    """`part` with `new` wherever it has `old`. An ability quoted within it has its own "it" and X."""
    if isinstance(part, tuple):
        return tuple(substitute(each, old, new) for each in part)
    if part == old:
        return new
    if not isinstance(part, Node) or isinstance(part, Activated | Triggered):
        return part
    return type(part)(**{name: substitute(value, old, new) for name, value in vars(part).items()})
