"""Adding mana, and changing the mana that is added (CR 106)."""

from typing import Literal, TypeAlias

from hellkite_encodings.abilities.base import Ability, Effect, Filter, Node, Quantity, Who, form
from hellkite_encodings.abilities.filters import ANYTHING

COLORS = "WUBRG"
MANA_TYPES = "WUBRGC"


class Palette(Node):
    """A set of mana types. It may turn out empty, and then no mana is added (CR 106.5)."""


@form
class Types(Palette):
    letters: str  # In WUBRGC order; "any color" is COLORS.


@form
class ChosenColor(Palette):
    """The color chosen for the source."""


@form
class CommanderIdentity(Palette):
    """CR 903.4."""


@form
class ColorsAmong(Palette):
    objects: Filter


@form
class CouldProduce(Palette):
    """CR 106.7: "any color" or "any type" that one of those permanents could produce."""

    permanents: Filter
    colors_only: bool


@form
class Produced(Palette):
    """In a "tapped for mana" trigger: the types that the permanent produced."""


@form
class Noted(Palette):
    """Types written down for the source, which its `chosen: {key: ...}` gives as one of `options`."""

    key: str
    options: tuple[str, ...]  # Each is letters, or "none".


class Mana(Node):
    """Some mana, perhaps with a choice in it."""


@form
class Symbols(Mana):
    """These very letters, `times` over: "{G} for each Elf"."""

    letters: str
    times: Quantity = 1


@form
class OneType(Mana):
    """`amount` mana, all of one type picked from the palette."""

    among: Palette
    amount: Quantity = 1


@form
class Combination(Mana):
    """`amount` mana, each of a type picked from the palette; with `different`, no two alike."""

    among: Palette
    amount: Quantity
    different: bool = False


@form
class OneOfEach(Mana):
    among: Palette


@form
class ManaChoice(Mana):
    options: tuple[Mana, ...]


@form
class AddMana(Effect):
    """The parts are added together, as one event."""

    parts: tuple[Mana, ...]
    to: Who = "you"


@form
class AbleToProduce(Filter):
    """CR 106.7: a permanent that could produce one of these types."""

    among: Palette


Manner: TypeAlias = Literal[
    "kicked",
    "with X",  # In its mana cost.
    "without X",
    "with no abilities",
    "with exactly three colors",
    "from your graveyard",
    "from a graveyard",
    "from exile",
    "not from your hand",
    "last exiled with the source",
]
Use: TypeAlias = Literal[
    "costs with X",
    "costs with C",
    "cumulative upkeep",
    "disturb",
    "equip",
    "foretelling",
    "gaining a Class level",
    "morph",
    "turning a manifested creature face up",
    "turning a creature face up",
    "turning face up",
    "unlocking",
    "any other cost",  # One that is neither a spell's nor an activated ability's.
    "anything but generic mana",
]


@form
class Casting(Node):
    """A spell that fits, and of which something is true that a filter cannot say."""

    spell: Filter
    manner: Manner


class ManaTerm(Effect):
    """Something that the mana just added carries with it (CR 106.6)."""


@form
class WhenSpent(ManaTerm):
    """Spent on a spell that fits, that `gains` abilities, and `effects` trigger with it as `That`."""

    spell: Filter
    gains: tuple[Ability, ...] = ()
    effects: tuple[Effect, ...] = ()


@form
class SpendOnly(ManaTerm):
    """A limit on what the mana just added may pay for. It never changes the mana's type (CR 106.6).

    Each field allows something more. `spells` and `abilities` describe the spells and the abilities'
    sources, None allowing none. Such a source must be a permanent (CR 109.2), unless `any_zone`.
    """

    spells: Filter | None = None
    abilities: Filter | None = None
    other: tuple[Use, ...] = ()
    castings: tuple[Casting, ...] = ()
    any_zone: bool = False


@form
class SpendAs(Ability):
    """CR 609.4b: `who` may spend mana of these types as though it were of any type in `as_any`.

    With `spells`, they may do so only to cast those, and with `abilities` only to activate those permanents'.
    """

    types: str
    as_any: str
    who: Who = "you"
    spells: Filter | None = None
    abilities: Filter | None = None
    topic = "spending"


class ManaChange(Node):
    """What a replacement effect does to the mana."""


@form
class Multiply(ManaChange):
    factor: int


@form
class Recolor(ManaChange):
    """Mana of the types in `only` becomes one type picked from the palette. The amount stays."""

    to: Palette
    only: str = MANA_TYPES


@form
class OneMana(ManaChange):
    """ "Instead of any other type and amount": one mana of a type picked from the palette."""

    of: Palette


@form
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
    topic = "mana-replacement"


@form
class KeptUntil(ManaTerm):
    """It is not lost as steps and phases end, until then."""

    until: Literal["end of turn", "end of combat"]


@form
class KeepsMana(Ability):
    """Those players do not lose unspent mana of these types as steps and phases end."""

    types: str = MANA_TYPES
    who: Who = "you"
    topic = "turns"
