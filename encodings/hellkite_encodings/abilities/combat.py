"""Assigning combat damage, and the abilities that trigger from damage and from what follows it."""

from typing import Literal

from hellkite_encodings.abilities.base import Ability, Filter, Trigger, Who, form
from hellkite_encodings.abilities.events import EVERYONE
from hellkite_encodings.abilities.filters import ANYTHING, Recipients


@form
class Assigns(Ability):
    """How they assign combat damage (CR 510.1). "Freely" is among a defender and their creatures."""

    what: Filter
    how: Literal["may as though unblocked", "as though unblocked", "by toughness", "none", "may freely"]
    topic = "combat"


@form
class DealsDamage(Trigger):
    """It triggers once for each source if `each_source`, and once for each recipient if `each_recipient`.

    "A creature deals combat damage to a player" is both. "One or more creatures ... to a player" and "~ is
    dealt damage" are only the second; "~ deals combat damage" is only the first (CR 603.2c). `combat` is None
    for damage of either kind. In the effect, `That` is the source and `Those` are all the sources; `Damaged`,
    or the player "that", is the recipient; and `ThatMuch` is the damage, which must be `at_least`.
    """

    sources: Filter = ANYTHING
    to: Recipients = EVERYONE
    combat: bool | None = True
    each_source: bool = True
    each_recipient: bool = True
    at_least: int = 1


@form
class Dies(Trigger):
    """CR 700.4; with `leaves`, going anywhere. `That` is the permanent. "One or more" is not `each`."""

    what: Filter
    leaves: bool = False
    each: bool = True


@form
class GainsLife(Trigger):
    """`ThatMuch` is the life."""

    who: Who = "you"


@form
class TriggersAgain(Ability):
    """CR 603.2d: abilities of those permanents trigger an additional time, if it is for that `cause`.

    A cause of None is any.
    """

    whose: Filter
    cause: Trigger | None = None
    topic = "triggers"


@form
class NoTriggers(Ability):
    """That `cause` does not make the abilities of those permanents trigger."""

    cause: Trigger
    whose: Filter = ANYTHING
    topic = "triggers"


@form
class CantLose(Ability):
    """Those players do not lose the game for having no life; nor, unless `life_only`, in any other way."""

    who: Who = "you"
    life_only: bool = False
    topic = "losing"
