"""Static abilities that change whether a permanent is destroyed, or where it goes."""

from typing import Literal

from hellkite_encodings.abilities.base import Ability, Effect, Filter, Quantity, form


@form
class ZoneReplacement(Ability):
    """If a permanent that fits would go to a graveyard from the battlefield, it goes `to` there instead.

    "A card" is `Not(Is("token"))`, and "an opponent's graveyard" is `OwnedBy("opponent")`. With `leaves`, it
    covers a move to any zone. `also` is whatever else the replacement does. With `anywhere`, it covers cards
    from other zones too. `place` is where in a library, and `counters` are put on the new object.
    """

    what: Filter
    to: Literal["exile", "hand", "library", "command"]
    leaves: bool = False
    optional: bool = False
    also: tuple[Effect, ...] = ()
    anywhere: bool = False
    place: Literal["top", "bottom", "shuffled"] = "top"
    counters: tuple[tuple[str, Quantity], ...] = ()
    topic = "destruction"


@form
class Regenerates(Ability):
    """Each time it would be destroyed, regenerate it (CR 701.19b). In `Lasting`, a shield (CR 701.19a)."""

    what: Filter
    topic = "destruction"


@form
class CantRegenerate(Ability):
    """CR 701.19c."""

    what: Filter
    topic = "destruction"
