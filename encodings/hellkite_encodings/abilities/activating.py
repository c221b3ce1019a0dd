"""What forbids or allows activating abilities (CR 602.5)."""

from typing import Literal

from hellkite_encodings.abilities.base import Ability, Filter, Quantity, Restriction, Who, form
from hellkite_encodings.abilities.filters import ANYTHING


@form
class CantActivate(Ability):
    """Those players can't activate the abilities of those sources.

    `only` limits it to loyalty abilities or to those with {T} in their cost; `except_` lists kinds it spares.
    """

    sources: Filter = ANYTHING
    by: Who = "any"
    only: Literal["loyalty", "tap", "mana"] | None = None
    except_: tuple[Literal["mana", "loyalty"], ...] = ()
    topic = "activation"


@form
class AsThoughHaste(Ability):
    """Their abilities may be activated as though they had haste (CR 609.4)."""

    what: Filter
    topic = "activation"


@form
class NeedsTargets(Restriction):
    """CR 601.2c: it cannot be activated without this many legal targets, among those objects and players.

    "Any target" is any player, creature, planeswalker or battle. A spell or ability is `Is("spell")`.
    """

    objects: Filter | None = None
    players: Who | None = None
    amount: Quantity = 1


@form
class MayActivate(Ability):
    """You may activate that kind of ability of those sources `times` a turn or, with None, as an instant."""

    kind: Literal["loyalty", "equip", "boast"]
    sources: Filter = ANYTHING
    times: int | None = None
    topic = "activation"


@form
class Untargetable(Ability):
    """You have hexproof (CR 702.11c), or shroud (CR 702.18a)."""

    by: Who
    quality: Filter = ANYTHING  # Only against spells, and sources of abilities, that fit.
    topic = "targeting"


@form
class OwnTargets(Restriction):
    """Whether it has the targets that it needs is told only by choosing them."""


@form
class AnyPlayer(Restriction):
    """CR 602.2: any player may activate it, or only an opponent of its controller."""

    who: Literal["any", "opponent"] = "any"
