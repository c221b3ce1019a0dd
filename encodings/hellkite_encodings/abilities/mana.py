"""Adding mana, and changing the mana that is added (CR 106)."""

from dataclasses import dataclass

from hellkite_encodings.abilities.base import Ability, Effect, Filter, Node, Quantity, Who
from hellkite_encodings.abilities.filters import ANYTHING

COLORS = "WUBRG"
MANA_TYPES = "WUBRGC"


class Palette(Node):
    """A set of mana types. It may turn out empty, and then no mana is added (CR 106.5)."""


@dataclass(frozen=True)
class Types(Palette):
    letters: str  # In WUBRGC order; "any color" is COLORS.


@dataclass(frozen=True)
class ChosenColor(Palette):
    """The color chosen for the source."""


@dataclass(frozen=True)
class CommanderIdentity(Palette):
    """CR 903.4."""


@dataclass(frozen=True)
class ColorsAmong(Palette):
    objects: Filter


@dataclass(frozen=True)
class CouldProduce(Palette):
    """CR 106.7: "any color" or "any type" that one of those permanents could produce."""

    permanents: Filter
    colors_only: bool


@dataclass(frozen=True)
class Produced(Palette):
    """In a "tapped for mana" trigger: the types that the permanent produced."""


class Mana(Node):
    """Some mana, perhaps with a choice in it."""


@dataclass(frozen=True)
class Symbols(Mana):
    """These very letters, `times` over: "{G} for each Elf"."""

    letters: str
    times: Quantity = 1


@dataclass(frozen=True)
class OneType(Mana):
    """`amount` mana, all of one type picked from the palette."""

    among: Palette
    amount: Quantity = 1


@dataclass(frozen=True)
class Combination(Mana):
    """`amount` mana, each of a type picked from the palette; with `different`, no two alike."""

    among: Palette
    amount: Quantity
    different: bool = False


@dataclass(frozen=True)
class OneOfEach(Mana):
    among: Palette


@dataclass(frozen=True)
class ManaChoice(Mana):
    options: tuple[Mana, ...]


@dataclass(frozen=True)
class AddMana(Effect):
    """The parts are added together, as one event."""

    parts: tuple[Mana, ...]
    to: Who = "you"


@dataclass(frozen=True)
class SpendOnly(Effect):
    """A limit on what the mana just added may pay for. It never changes the mana's type (CR 106.6).

    `spells` and `abilities` describe the spells and the abilities' sources allowed, None allowing none;
    `other` labels, in our own words, a use that those cannot describe.
    """

    spells: Filter | None = None
    abilities: Filter | None = None
    other: str = ""


class ManaChange(Node):
    """What a replacement effect does to the mana."""


@dataclass(frozen=True)
class Multiply(ManaChange):
    factor: int


@dataclass(frozen=True)
class Recolor(ManaChange):
    """Mana of the types in `only` becomes one type picked from the palette. The amount stays."""

    to: Palette
    only: str = MANA_TYPES


@dataclass(frozen=True)
class OneMana(ManaChange):
    """ "Instead of any other type and amount": one mana of a type picked from the palette."""

    of: Palette


@dataclass(frozen=True)
class ManaReplacement(Ability):
    """CR 106.12b: if `what` is tapped by `by` for `at_least` mana that includes one of the `needs` types.

    With `tapped` false it covers any spell or ability that adds mana. One ability that gives each land type
    its own color is one effect (CR 614.5), so `changes` pairs each change with the permanents it is for;
    where several fit, the player picks one.
    """

    changes: tuple[tuple[Filter, ManaChange], ...]
    what: Filter = ANYTHING
    by: Who = "any"
    at_least: int = 1
    needs: str = MANA_TYPES
    tapped: bool = True
