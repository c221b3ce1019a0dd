"""What each predefined token is and does (CR 111.10), and the keyword actions that they need."""

from dataclasses import replace

from hellkite_encodings.abilities.activating import NeedsTargets
from hellkite_encodings.abilities.base import Ability, Cost, Effect, Filter, Quantity
from hellkite_encodings.abilities.casting import MayPlay
from hellkite_encodings.abilities.combat import Dies
from hellkite_encodings.abilities.continuous import Change, Continuous, Grant, ModifySize, SetSize
from hellkite_encodings.abilities.effects import If, Lasting
from hellkite_encodings.abilities.events import ChangeLife, PutCounters, Token
from hellkite_encodings.abilities.filters import (
    AllOf,
    Attached,
    ControlledBy,
    HasType,
    InZone,
    Moved,
    Not,
    OwnedBy,
    Recipients,
    Seen,
    Selected,
    Target,
    This,
    all_of,
)
from hellkite_encodings.abilities.kinds import (
    Activated,
    Keyword,
    ManaCost,
    OnlyAs,
    Spend,
    TapSymbol,
    Triggered,
)
from hellkite_encodings.abilities.mana import COLORS, AddMana, OneType, SpendOnly, Symbols, Types
from hellkite_encodings.abilities.one_shots import Transform
from hellkite_encodings.abilities.quantities import Compare, Count, StatOf
from hellkite_encodings.abilities.structure import Attempt, ForPlayers, Whose
from hellkite_encodings.abilities.triggers import Attacks
from hellkite_encodings.abilities.zones import Discard, Draw, Look, Put, Scry, Search, Select, Shuffle
from hellkite_encodings.oracle.trigger_keywords import triggers_of

Effects = tuple[Effect, ...]

_LAND, _CREATURE = HasType("Land"), HasType("Creature")


def grow(what: Filter, amount: Quantity = 1) -> PutCounters:
    return PutCounters(Recipients(None, what), "+1/+1", amount)


def explore(what: Filter) -> Effects:
    """CR 701.44a."""
    is_land = Compare(Count(all_of(Seen(), _LAND)), ">=", 1)
    otherwise = (grow(what), Attempt((Put(Seen(), "graveyard"),), who="that"))
    return (ForPlayers(Whose(what), (Look(1, "that"), If(is_land, (Put(Seen(), "hand"),), otherwise))),)


def connive(what: Filter, amount: Quantity) -> Effects:
    """CR 701.50a, e."""
    hand = all_of(InZone("hand"), OwnedBy("that"))
    loot = (Draw(amount, "that"), Select(hand, amount, amount, "that"), Discard(Selected()))
    return (ForPlayers(Whose(what), (*loot, grow(what, Count(all_of(Selected(), Not(_LAND)))))),)


def _used_up(mana: int, effects: Effects, *more: Cost) -> Activated:
    price = (ManaCost(f"{{{mana}}}"),) if mana else ()
    return Activated((*price, *more, Spend("sacrifice", This())), effects)


def _aimed(kind: Filter, effects: Effects) -> Activated:
    costs = _used_up(1, effects, TapSymbol()).costs
    return Activated(costs, effects, (OnlyAs("sorcery"), NeedsTargets(kind)), targeted=True)


_ANY_COLOR = (AddMana((OneType(Types(COLORS), 1),)),)
_YOUR_CREATURE = all_of(_CREATURE, ControlledBy("you"))
_FETCH = (
    Search(all_of(HasType("Basic"), _LAND)),
    Put(Selected(), "battlefield", under="you", state=("tapped",)),
    Shuffle(),
)
_IMPULSE = (Look(), Put(Seen(), "exile"), Lasting((MayPlay(Moved(), lands=True),), "end of turn"))
_ARTIFACTS: dict[str, Ability] = {
    "Treasure": _used_up(0, _ANY_COLOR, TapSymbol()),
    "Gold": _used_up(0, _ANY_COLOR),
    "Food": _used_up(2, (ChangeLife("gain", 3),), TapSymbol()),
    "Clue": _used_up(2, (Draw(),)),
    "Blood": _used_up(1, (Draw(),), TapSymbol(), Spend("discard", all_of(InZone("hand"), OwnedBy("you")))),
    "Powerstone": Activated(
        (TapSymbol(),),
        (
            AddMana((Symbols("C"),)),
            SpendOnly(
                spells=HasType(name="Artifact"),
                abilities=AllOf(parts=()),
                other=("any other cost",),
                castings=(),
                any_zone=True,
            ),
        ),
    ),
    "Lander": _used_up(2, _FETCH, TapSymbol()),
    "Map": _aimed(_YOUR_CREATURE, explore(Target(_YOUR_CREATURE))),
    "Mutagen": _aimed(_CREATURE, (grow(Target(_CREATURE)),)),
    "Junk": Activated(_used_up(0, (), TapSymbol()).costs, _IMPULSE, (OnlyAs("sorcery"),)),
    "Incubator": Activated((ManaCost("{2}"),), (Transform(),)),
}
PREDEFINED = {
    **{name: Token(name, ("Artifact", name), abilities=(ability,)) for name, ability in _ARTIFACTS.items()},
    "Shard": Token("Shard", ("Enchantment", "Shard"), abilities=(_used_up(2, (Scry(), Draw())),)),
    "Walker": Token("Walker", ("Creature", "Zombie"), ("B",), 2, 2),
}


def _role(name: str, *changes: Change, also: tuple[Ability, ...] = ()) -> Token:
    abilities = (Keyword("enchant", quality=_CREATURE), Continuous(Attached(), changes), *also)
    return Token(name, ("Enchantment", "Aura", "Role"), abilities=abilities)


_PLUS_ONE, _ATTACKS = ModifySize(1, 1), Attacks(This())
_ENCHANTMENTS = Count(all_of(HasType("Enchantment"), ControlledBy("you")))
_WARD = (
    Keyword("ward", "{1}"),
    *(replace(each, keyword="ward") for each in triggers_of("ward", "{1}", None)),
)
ROLES = (  # CR 111.10j to 111.10r
    _role("Cursed", SetSize(1, 1)),
    _role("Monster", _PLUS_ONE, Grant((Keyword("trample"),))),
    _role("Royal", _PLUS_ONE, Grant(_WARD)),
    _role("Sorcerer", _PLUS_ONE, Grant((Triggered(_ATTACKS, (Scry(),)),))),
    _role("Virtuous", ModifySize(_ENCHANTMENTS, _ENCHANTMENTS)),
    _role("Wicked", _PLUS_ONE, also=(Triggered(Dies(This()), (ChangeLife("lose", 1, "opponent"),)),)),
    _role(
        "Young Hero",
        Grant((Triggered(_ATTACKS, (grow(This()),), Compare(StatOf("toughness", This()), "<=", 3)),)),
    ),
)
