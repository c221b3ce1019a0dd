"""What a card contributes to a base event, as text that is the same in every process."""

from collections.abc import Collection
from dataclasses import fields, is_dataclass

from hellkite.atlas.events import Base
from hellkite.atlas.placement import orders_of
from hellkite.questions.question import Question
from hellkite_encodings.logic.terms import Term
from hellkite_encodings.rules.state.objects import GameObject


def behavior_of(base: Base, question: Question) -> str:
    """Empty if no replacement effect bears on the event. Cards with equal texts are interchangeable."""
    effects = (effect for orders in orders_of(base, question) for effect in orders.effects)
    parts = ((effect.behavior or effect.name, effect.guard, effect.precedence) for effect in effects)
    return "; ".join(sorted(_spelled(part, base.labels) for part in parts))


def _spelled(value: object, labels: Collection[str]) -> str:
    """`labels` are the base event's own permanents. Any other is the card itself, whatever its name."""
    if isinstance(value, GameObject):
        return value.label if value.label in labels else "itself"
    if isinstance(value, Term):
        return f"{value.op}{_spelled(value.args, labels)}"
    if is_dataclass(value):
        compared = tuple(getattr(value, each.name) for each in fields(value) if each.compare)
        return f"{type(value).__name__}{_spelled(compared, labels)}"
    if isinstance(value, tuple):
        return f"({' '.join(_spelled(each, labels) for each in value)})"
    if isinstance(value, frozenset):
        return f"{{{' '.join(sorted(_spelled(each, labels) for each in value))}}}"
    return repr(value)
