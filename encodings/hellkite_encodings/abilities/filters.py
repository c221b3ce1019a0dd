"""Which objects a phrase describes: "nonland permanent an opponent controls"."""

from typing import Literal, TypeAlias

from hellkite_encodings.abilities.base import Comparison, Filter, Node, Quantity, Who, form

Stat: TypeAlias = Literal["mana value", "power", "toughness"]
CHOSEN = "chosen"  # In place of a type, color or name: the one chosen for the ability's source.


@form
class AllOf(Filter):
    """With no parts, any permanent (or, as a source of damage, any source)."""

    parts: tuple[Filter, ...] = ()


@form
class AnyOf(Filter):
    parts: tuple[Filter, ...]


@form
class Not(Filter):
    part: Filter


@form
class InZone(Filter):
    """As a direct part of the outermost `AllOf`, looks there instead of on the battlefield.

    "exiled" is the cards exiled with the ability's source; "command" is the players' commanders.
    A card outside the battlefield counts as controlled by its owner.
    """

    zone: Literal["graveyard", "hand", "exiled", "command", "exile", "library", "stack"]


@form
class This(Filter):
    """The ability's source (CR 201.5)."""


@form
class Attached(Filter):
    """What the source enchants, equips or fortifies."""


@form
class AttachedTo(Filter):
    host: Filter


@form
class Target(Filter):
    """A target of the spell or ability, which must fit `kind`: from `least` to `most` of them, or any number.

    `nth` is how many instances of the word "target" come before it in its paragraph or mode, where equal ones
    are one target. With `other`, it must differ from all that were chosen for those (CR 115.3).
    """

    kind: Filter
    least: Quantity = 1
    most: Quantity | None = 1
    nth: int = 0
    other: bool = False


@form
class That(Filter):
    """The object in hand: the one the event is about, the one being changed, or the one paid as a cost."""


@form
class Outer(That):
    """Within a `Measures` or a change, where `That` is something else: what it is around them."""


@form
class Grantor(Filter):
    """CR 201.5a: the object that gave the ability, where that calls it by name."""


@form
class PassedOver(Filter):
    """What the latest instruction to choose could have picked out, and did not."""


@form
class Those(Filter):
    """The objects that together made a "one or more" ability trigger."""


@form
class Moved(Filter):
    """The new objects that the latest instruction to move or create any has left (CR 400.7j)."""


@form
class Selected(Filter):
    """What the latest instruction to choose or search has picked out."""


@form
class Seen(Filter):
    """The cards that were last looked at on top of a library."""


@form
class Struck(Filter):
    """The permanents that the instructions so far have dealt damage to."""


@form
class Successor(Filter):
    """The new object that each of these became by changing zones, or else itself (CR 400.7e)."""

    of: Filter


@form
class Damaged(Filter):
    """The permanent on the receiving end of the event in hand: damaged, targeted, or met in combat."""


@form
class Fighter(Filter):
    """The creature that a restriction on attacking or blocking is being checked for."""


@form
class HasType(Filter):
    """A supertype, card type or subtype, singular and capitalised as on a type line; or CHOSEN."""

    name: str


@form
class HasColor(Filter):
    """One of W, U, B, R, G; or CHOSEN."""

    color: str


@form
class HasKeyword(Filter):
    name: str


@form
class HasCounter(Filter):
    kind: str | None = None  # None: of any kind.


@form
class Named(Filter):
    """A name; or CHOSEN."""

    name: str


@form
class Shares(Filter):
    """Has this in common with an object that fits `other`."""

    what: Literal["name", "controller", "color", "creature type", "card type", "permanent type"]
    other: Filter


@form
class Is(Filter):
    status: Literal[
        "tapped",
        "token",
        "spell",
        "activated ability",  # With `InZone("stack")`, like the next.
        "triggered ability",
        "with a single target",  # CR 115.9a
        "permanent",  # A permanent, or a card of a permanent type.
        "commander",
        "face-down",
        "attacking",
        "blocking",
        "blocked",
        "enchanted",
        "equipped",
        "modified",
        "colorless",
        "monocolored",
        "multicolored",
        "entered this turn",
        "dead",  # It has gone from the battlefield to a graveyard.
        "in the command zone",
        "ring-bearer",
        "summoning sick",
        "damaged",  # Has damage marked on it.
    ]


@form
class ControlledBy(Filter):
    who: Who


@form
class OwnedBy(Filter):
    who: Who


@form
class Measures(Filter):
    """ "With mana value X or less". Within `than`, `That` is the object being measured."""

    stat: Stat
    comparison: Comparison
    than: Quantity


@form
class HasParity(Filter):
    """Its mana value is odd or even."""

    parity: Literal["odd", "even", "chosen"]


@form
class Blocks(Filter):
    """In the board's combat, it is blocking an object that fits, or is blocked by one, or either."""

    other: Filter
    how: Literal["blocking", "blocked by", "either"] = "blocking"


@form
class Happened(Filter):
    """Something in a permanent's past that a board need not say. Its `chosen: {what: yes}` says it."""

    what: str


@form
class Enchants(Filter):
    """It is attached to one of those players."""

    who: Who


@form
class DestroyedThisWay(Filter):
    """What an earlier instruction destroyed."""


@form
class Recipients(Node):
    """Who or what damage or counters go to. None stands for no player, or for no permanent."""

    players: Who | None = None
    permanents: Filter | None = None


ANYTHING = AllOf()


def all_of(*parts: Filter) -> Filter:
    """The flattest filter that demands every part."""
    flat = [inner for part in parts for inner in (part.parts if isinstance(part, AllOf) else (part,))]
    unique = tuple(dict.fromkeys(flat))
    return unique[0] if len(unique) == 1 else AllOf(unique)
