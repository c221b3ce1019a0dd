"""Continuous effects that change what a permanent is (CR 611, 613)."""

from typing import Literal

from hellkite_encodings.abilities.base import Ability, Condition, Filter, Node, Quantity, form


class Change(Node):
    """One thing that a continuous effect does, in one layer. In a quantity, `That` is what it changes."""


@form
class GainControl(Change):
    """The effect's controller controls it (layer 2)."""


@form
class AddTypes(Change):
    """ "In addition to its other types". A name may be CHOSEN, or one of the groups in `types.GROUPS`."""

    names: tuple[str, ...]


@form
class SetTypes(Change):
    """CR 205.1a: card types replace all card types, and subtypes replace the others of their own set.

    Supertypes are added. A basic land type set in this way also takes the land's printed abilities
    (CR 305.7). "Artifact creature", and "it's still a land", keep the old types, and are `AddTypes`.
    """

    names: tuple[str, ...]


@form
class RemoveTypes(Change):
    """A name may be one of the groups in `types.GROUPS`."""

    names: tuple[str, ...]


@form
class AddColors(Change):
    colors: tuple[str, ...]  # Letters, or CHOSEN.


@form
class SetColors(Change):
    colors: tuple[str, ...]  # Letters, or CHOSEN; none for colorless.


@form
class Grant(Change):
    abilities: tuple[Ability, ...]


@form
class GrantIfMissing(Change):
    """A copy's exception: it has the keyword that comes first, unless the original has one of that name."""

    abilities: tuple[Ability, ...]


@form
class Borrow(Change):
    """It has all activated abilities of those objects (layer 6)."""

    lenders: Filter
    except_: Literal["mana", "loyalty"] | None = None


@form
class LoseAbilities(Change):
    """All of them, but for mana abilities if `spare_mana`. What the same effect grants stays."""

    spare_mana: bool = False


@form
class LoseKeywords(Change):
    """With `for_good`, it also "can't have or gain" them."""

    names: tuple[str, ...]
    for_good: bool = False


@form
class SetSize(Change):
    """Base power and toughness (layer 7b, or 7a if the ability defines them). None leaves one alone."""

    power: Quantity | None
    toughness: Quantity | None


@form
class ModifySize(Change):
    power: Quantity
    toughness: Quantity


@form
class SwitchSize(Change):
    """Layer 7d."""


@form
class LoseManaCost(Change):
    """It has none. Only the exception of a copy says so (CR 707.9b)."""


@form
class Rename(Change):
    name: str


@form
class Continuous(Ability):
    """One effect, which may span layers (CR 613.6). `defining` marks a characteristic-defining ability.

    It applies only to the objects of which `provided` holds, each as `That`.
    """

    affects: Filter
    changes: tuple[Change, ...]
    defining: bool = False
    provided: Condition | None = None


@form
class Copies(Ability):
    """It can enter as, or become, a copy of something; a board's `copy_of` says of what.

    `exceptions` is its "except" clause (CR 707.9). `keeps_this` is "and it has this ability", and
    `keeps_others` is "it has ~'s other abilities". As it enters, it copies something that fits `of`,
    which is None where some of the wording is not kept.
    """

    exceptions: tuple[Change, ...] = ()
    keeps_this: bool = False
    keeps_others: bool = False
    of: Filter | None = None
    optional: bool = False
    tapped: bool = False
    counters: tuple[tuple[str, Quantity, Filter], ...] = ()  # It enters with each kind if it then fits that.
    until: Literal["end of turn"] | None = None
