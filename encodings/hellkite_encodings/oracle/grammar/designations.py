"""Becoming monstrous, or the monarch."""

from hellkite_encodings.abilities.base import Effect, Quantity
from hellkite_encodings.abilities.designations import BecomeMonarch, Designate
from hellkite_encodings.abilities.effects import If
from hellkite_encodings.abilities.events import PutCounters
from hellkite_encodings.abilities.filters import Recipients, This
from hellkite_encodings.abilities.quantities import ChoiceIs, Unless
from hellkite_encodings.oracle.productions import phrase, words

words("effect", {"you become the monarch": (BecomeMonarch(),)})


@phrase("effect", "monstrosity <count>")
def monstrosity(amount: Quantity) -> tuple[Effect, ...]:
    """CR 701.37a."""
    grows = (PutCounters(Recipients(None, This()), "+1/+1", amount), Designate("monstrous"))
    return (If(Unless(ChoiceIs("monstrous", "yes")), grows),)
