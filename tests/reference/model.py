"""Cards, permanents and the game. A kind of ability is a subclass of `Ability`, kept with its rules."""

from dataclasses import dataclass, field, replace

COLORS = "WUBRG"
MANA_TYPES = "WUBRGC"
COLOR_WORDS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green", "C": "colorless"}
LAND_TYPES = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}


@dataclass(frozen=True)
class Ability:
    """A line of text. By itself it does nothing that the reference is asked about."""

    text: str


@dataclass(frozen=True)
class Lasting(Ability):
    """A spell or ability that, once resolved, leaves `effect` behind."""

    effect: Ability


@dataclass(frozen=True)
class Keyword(Ability):
    word: str


def keyword(word):
    return Keyword(word.capitalize(), word)


@dataclass(frozen=True)
class Face:
    name: str
    type_line: str
    mana_cost: str = ""
    abilities: tuple[Ability, ...] = ()
    power: int | str = 2  # Or "*". Power and toughness mean something only on a creature.
    toughness: int | str = 2
    settled: bool = False  # After the layers: `abilities` is all it has, with those of its land types.

    def is_a(self, word):
        """Whether it has this supertype, card type or subtype."""
        return word in self.type_line.split()

    @property
    def symbols(self):
        return self.mana_cost.replace("{", " ").replace("}", " ").split()

    @property
    def colors(self):
        """CR 202.2"""
        return {color for color in COLORS if color in self.mana_cost}


@dataclass(frozen=True)
class Card:
    front: Face
    back: Face | None = None
    layout: str = "normal"  # Or "transform" or "modal_dfc".


@dataclass(eq=False)
class Permanent:
    id: str
    card: Card | None  # None for a token that is only a copy.
    controller: str
    owner: str | None = None  # None: its controller.
    token: bool = False
    back_up: bool = False
    copy_of: "Permanent | None" = None
    face_down: bool = False
    tapped: bool = False
    phased_out: bool = False
    summoning_sick: bool = False
    commander: bool = False
    counters: dict[str, int] = field(default_factory=dict)
    regeneration: int = 0
    attached_to: "Permanent | None" = None
    chosen: str | None = None  # A color, or "" when the choice was never made.
    exiled: list[Card] = field(default_factory=list)
    damaged: list[str] = field(default_factory=list)
    chosen_type: str | None = None
    chosen_name: str | None = None
    timestamp: int | None = None
    damage: int = 0
    attacking: str | None = None  # A player, or the id of a permanent.
    blocking: tuple[str, ...] = ()
    protector: str | None = None


@dataclass(eq=False)
class Effect:
    """What the `Lasting` ability of `card` left behind."""

    card: Card
    controller: str
    target: Permanent | None = None
    chosen: str | None = None
    timestamp: int | None = None
    shielded: str | None = None  # The target of a prevention shield: a player, or the id of a permanent.
    spent: int = 0  # How much that shield has prevented.


@dataclass
class Player:
    life: int = 20
    commanders: list[Card] = field(default_factory=list)
    poison: int = 0


@dataclass
class Game:
    players: dict[str, Player]  # In turn order.
    permanents: list[Permanent] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    spells: list[Card] = field(default_factory=list)  # Cards that only a question names.

    @property
    def battlefield(self):
        """CR 702.26b: a phased-out permanent is treated as though it did not exist."""
        return [permanent for permanent in self.permanents if not permanent.phased_out]

    def without(self, gone):
        return replace(self, permanents=[other for other in self.permanents if other is not gone])
