"""When an object came, against when an effect began."""

from hellkite_encodings.abilities.base import Filter, form


@form
class ThereInTime(Filter):
    """CR 611.2c: it was already there when the effect that says this began."""
