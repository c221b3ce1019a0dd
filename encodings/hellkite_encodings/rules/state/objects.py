"""The things that rules speak of. Any field may be a known value or an unknown."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias, TypeVar, Union

from hellkite_encodings.abilities.base import Ability, Condition, Line, forms_in
from hellkite_encodings.abilities.continuous import Continuous
from hellkite_encodings.abilities.effects import Duration
from hellkite_encodings.abilities.kinds import Keyword, While
from hellkite_encodings.abilities.mana import ManaTerm
from hellkite_encodings.board.model import Chosen, Seat
from hellkite_encodings.cards.card import Printed
from hellkite_encodings.logic.guarded import Guarded
from hellkite_encodings.logic.terms import Bool, Int

Players: TypeAlias = Guarded[int]
ObjectOrPlayer: TypeAlias = Union["GameObject", Seat]
Aimed: TypeAlias = Mapping[Hashable, Guarded[ObjectOrPlayer]]  # By the word for each target.
T = TypeVar("T")
NAMED = "named"  # The flag of a card that a question tells apart from others like it.
COMMANDER_CASTS = "commander casts"  # With the identity of a card, the key of a lasting tally.
UNKNOWN_CARD = "unknown card"  # The name of a card from a library that the board does not list.


@dataclass(frozen=True, eq=False)
class AbilityInstance:
    """An ability as an object has it: where it was printed, and the conditions that it waits on."""

    ability: Ability
    card: str
    text: str | None
    conditions: tuple[Condition, ...] = ()
    option: int | None = None  # On an unknown permanent: which of its candidates has this ability.
    grantor: "GameObject | None" = None  # What granted it. A choice that it speaks of was made for that.
    until: Duration | Condition | None = None  # In a lasting effect: when it ends, if that is understood.

    @property
    def keyword(self) -> Keyword:
        assert isinstance(self.ability, Keyword)
        return self.ability

    @property
    def forms(self) -> frozenset[type]:
        """Every form of the ability language that occurs in it."""
        return forms_in(self.ability)


def hold(card: str, line: Line, conditions: tuple[Condition, ...] = ()) -> Iterator[AbilityInstance]:
    """A line's abilities, taken out of their "as long as" wrappers."""
    for ability in line.abilities:
        if isinstance(ability, While):
            yield from hold(card, Line(line.text, ability.abilities), (*conditions, ability.condition))
        else:
            yield AbilityInstance(ability, card, line.text, conditions)


@dataclass(frozen=True, eq=False)
class CopiableValues:
    """An object's characteristics (CR 109.3) once layer 1 has been applied."""

    names: Guarded[str] = field(default_factory=dict)
    types: Guarded[str] = field(default_factory=dict)  # Supertypes, card types and subtypes alike.
    colors: Guarded[str] = field(default_factory=dict)
    mana_value: Int = 0
    pips: Mapping[str, Int] = field(
        default_factory=dict
    )  # Colored symbols by their colors: {"G": 2, "WU": 1}.
    power: Int = 0
    toughness: Int = 0
    starting_counters: Mapping[str, Int] = field(default_factory=dict)  # Printed loyalty or defense.
    abilities: Guarded[AbilityInstance] = field(default_factory=dict)

    @cached_property
    def forms(self) -> frozenset[type]:
        return frozenset(form for held in self.abilities for form in held.forms)

    @cached_property
    def shapes(self) -> bool:
        """One of its static abilities makes a continuous effect (CR 611.3)."""
        return any(isinstance(held.ability, Continuous) for held in self.abilities)

    @cached_property
    def key(self) -> Hashable:
        """Equal for equal values. It is a set of one, since a set keeps its hash."""
        sets = (self.names, self.types, self.colors, self.pips, self.starting_counters)
        abilities = tuple(
            (h.ability, h.conditions, h.until, h.grantor, has) for h, has in self.abilities.items()
        )
        numbers = (self.mana_value, self.power, self.toughness)
        return frozenset([(*(frozenset(each.items()) for each in sets), numbers, abilities)])


@dataclass(frozen=True)
class Status:
    """All that can change about an object while it stays in its zone."""

    present: Bool = True  # Still in its zone, and phased in (CR 702.26b).
    tapped: Bool = False
    counters: Mapping[str, Int] = field(default_factory=dict)
    damage: Int = 0
    regeneration: Int = 0
    in_combat: Bool = True  # If it attacked or blocked, it has not been removed from combat (CR 506.4).
    damaged: Players = field(default_factory=dict)  # Dealt combat damage by it this turn.
    flags: Guarded[str] = field(default_factory=dict)  # "token", "commander", "summoning sick", ...
    attached_to: Guarded[ObjectOrPlayer] = field(default_factory=dict)
    attacking: Guarded[ObjectOrPlayer] = field(default_factory=dict)
    blocking: Guarded["GameObject"] = field(default_factory=dict)
    exiled: tuple["GameObject", ...] = ()  # The cards exiled with it (CR 607.2a).
    chosen: Chosen = field(default_factory=Chosen)
    activated: Mapping[int, Int] = field(default_factory=dict)  # Times this turn, by ability number.
    face: CopiableValues | None = None  # Its copiable values, if they have changed since it came.
    timestamp: int | None = None  # If it got one during play; all those are later than the board's.
    last_controller: int | None = None  # As last seen, if that was not the one that it came under.
    became: "GameObject | None" = None  # The new object, once it has changed zones (CR 400.7).


@dataclass(frozen=True, eq=False, kw_only=True)
class Bindings:
    """What the words that point at things mean, for one use of an ability."""

    that: "GameObject | None" = None
    outer: "GameObject | None" = None
    those: Guarded["GameObject"] = field(default_factory=dict)
    passed: Guarded["GameObject"] = field(default_factory=dict)
    damaged: Guarded["GameObject"] = field(default_factory=dict)
    moved: Guarded["GameObject"] = field(default_factory=dict)
    selected: Guarded["GameObject"] = field(default_factory=dict)
    seen: Guarded["GameObject"] = field(default_factory=dict)
    destroyed: Guarded["GameObject"] = field(default_factory=dict)
    struck: Guarded["GameObject"] = field(default_factory=dict)
    noted: Int = 0  # The life lost, or the damage dealt, this way.
    that_player: Players = field(default_factory=dict)
    fighter: "GameObject | None" = None
    defender: Players = field(default_factory=dict)  # Of an attack that is yet to be declared.
    that_much: Int = 0
    x: Int | None = None
    cast: Bool | None = None
    choices: Mapping[str, str] = field(default_factory=dict)  # Made during this resolution.
    aimed: Aimed = field(default_factory=dict)
    controller: Players | None = None  # On the stack, it no longer follows that of its source (CR 113.8).
    held: AbilityInstance | None = None  # The ability whose words they are.

    @property
    def bound(self) -> "Bindings":
        """These alone, without the game that they were read in."""
        return Bindings(**{name: getattr(self, name) for name in Bindings.__dataclass_fields__})


@dataclass(eq=False)
class GameObject:
    """A permanent, a card elsewhere, a spell, or an effect that still lasts, as it came to be in its zone."""

    label: str
    name: str  # How explanations call it.
    traits: CopiableValues
    controller: Players  # Before control-changing effects.
    owner: Players
    zone: str = "battlefield"
    status: Status = field(default_factory=Status)
    card: Printed | None = None  # The card that it is, with the face that is up. None for a token.
    identity: Hashable = None  # Stays with the card from zone to zone: its place on the board.
    protector: Players = field(default_factory=dict)
    targets: Guarded[ObjectOrPlayer] = field(default_factory=dict)  # Of an effect: what it applies to.
    printed_abilities: int = 0  # How many activated abilities its own card shows, whatever it has now.
    timestamp: float | None = None  # As the board gives it.
    origin: Guarded["GameObject"] = field(default_factory=dict)  # Of an effect: the permanent it came from.
    x: Int | None = None  # Of an effect, a spell, or the permanent that a spell became.
    bound: Bindings | None = None  # Of an effect that play has left: what its words meant then.

    @property
    def is_new(self) -> bool:
        """It came about during the question."""
        return self.status.timestamp is not None

    def __repr__(self) -> str:
        return f"<{self.label}>"


@dataclass(frozen=True, eq=False)
class Library:
    """CR 401. The cards of a pile are in an order that nobody knows; each other card is a pile of its own."""

    piles: tuple[tuple[GameObject, ...], ...] = ()  # Top first.

    @property
    def cards(self) -> list[GameObject]:
        return [card for pile in self.piles for card in pile]

    @property
    def is_known(self) -> bool:
        return not any(map(is_endless, self.cards))

    @cached_property
    def key(self) -> Hashable:
        def counted(pile: tuple[GameObject, ...]) -> Hashable:
            return frozenset(Counter(map(card_key, pile)).items())

        return frozenset([tuple(card_key(p[0]) if len(p) == 1 else counted(p) for p in self.piles)])


def is_endless(card: GameObject) -> bool:
    """In a library that the board does not list, it stands for any number of unknown cards."""
    return "endless" in card.status.flags


def card_key(card: GameObject) -> Hashable:
    """Equal for cards in one library that it makes no difference to tell apart."""
    return (card.traits.key, card.identity, *card.status.flags) if card.status.flags else card.traits.key


@dataclass(frozen=True)
class Mana:
    """One mana in a pool (CR 106.4). `source` is kept only where something could ask for it."""

    type: str
    source: GameObject | None = None
    limits: tuple[ManaTerm, ...] = ()


@dataclass(frozen=True)
class Player:
    name: str
    life: Int = 20
    identity: Guarded[str] = field(default_factory=dict)  # Of their commanders (CR 903.4).
    lands_played: Int = 0
    counters: Mapping[str, Int] = field(default_factory=dict)
    playing: Bool = True  # They have not lost.
    library: Library = field(default_factory=Library)
    pool: tuple[Mana, ...] = ()  # In WUBRGC order.
    commander_casts: int = 0  # Before the board; `COMMANDER_CASTS` counts those since (CR 903.8).
    drew_from_nothing: Bool = False  # Since state-based actions were last checked (CR 704.5b).

    def does(self, verb: str) -> str:
        """ "you draw", or "bob draws"."""
        return f"{self.name} {verb if self.name == 'you' else 'has' if verb == 'have' else f'{verb}s'}"


def altered(original: T, **fields: object) -> T:
    """`dataclasses.replace`, many times faster, for a class that works nothing out from its fields."""
    copy = object.__new__(type(original))
    vars(copy).update(vars(original), **fields)
    return copy
