"""What a question has looked at so far, and a card as seen through that.

A search runs the rules on cut-down cards, widens the interest by what they read, and runs them again. Once
nothing new is read, cards that look alike do behave alike.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, NamedTuple

from hellkite_encodings.abilities import continuous as c
from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Ability, Condition, mentions
from hellkite_encodings.abilities.effects import AsEntersChoose
from hellkite_encodings.abilities.filters import CHOSEN, Attached, This
from hellkite_encodings.abilities.mana import ManaReplacement
from hellkite_encodings.abilities.types import BASIC_LAND_TYPES, CARD_TYPES, is_subtype
from hellkite_encodings.abilities.unread import Unread, touches
from hellkite_encodings.logic.guarded import known
from hellkite_encodings.logic.terms import Bool
from hellkite_encodings.rules.layers.types import displaced, goes_with, spelled_out
from hellkite_encodings.rules.state.ability_kinds import adds_mana
from hellkite_encodings.rules.state.game import Game
from hellkite_encodings.rules.state.objects import AbilityInstance, CopiableValues, GameObject

_ALWAYS = frozenset((*CARD_TYPES, "Aura", "Equipment", "Fortification"))
_ANOTHER = "another card"  # For every name that nothing speaks of.


@dataclass
class Readings:
    """Each topic read of some things, with the names sought (None for any), and the kinds of ability."""

    topics: dict[str, set[str | None]] = field(default_factory=dict)
    kinds: set[tuple[type, type]] = field(default_factory=set)

    def has(self, topic: str, name: str) -> bool:
        names = self.topics.get(topic, ())
        return name in names or None in names

    def size(self) -> int:
        return len(self.kinds) + sum(map(len, self.topics.values()))


class Look(NamedTuple):
    """A card, cut down. Cards with equal looks are one behavior."""

    abilities: tuple[tuple[Ability, tuple[Condition, ...]], ...]
    types: frozenset[str]
    colors: tuple[str, ...]
    names: tuple[str, ...]
    numbers: tuple[tuple[str, object], ...]


class Interest:
    def __init__(self, only_mana: bool, names: Callable[[], set[str] | None]) -> None:
        """`names` gives the names that can be told from the rest; None is all of them."""
        self._only_mana, self._names = only_mana, cache(names)
        self.holes, self.anything = Readings(), Readings()

    def size(self) -> int:
        """It grows whenever something new is read."""
        return self.holes.size() + self.anything.size()

    def widen(self, game: Game, holes: set[GameObject]) -> None:
        """Takes in what the rules read of this game."""
        for topic, thing, name in (entry for entry in game.notes.entries() if isinstance(entry, tuple)):
            for readings in (self.anything, *[self.holes] * (thing is None or thing in holes)):
                readings.topics.setdefault(topic, set()).add(name)
        for thing, kind, form in game.notes.sought:
            for readings in (self.anything, *[self.holes] * (thing is None or thing in holes)):
                readings.kinds.add((kind, form))

    def doubts(self, traits: CopiableValues) -> bool:
        """Whether it has an unread static ability that could touch what is read."""
        unread = (held.ability for held in traits.abilities if isinstance(held.ability, Unread))
        return any(self._kept(ability, self.holes) for ability in unread)

    def abilities(self, traits: CopiableValues) -> Iterator[tuple[AbilityInstance, Ability]]:
        """Those that could matter, each without the changes that could not."""
        for held in traits.abilities:
            if kept := self._kept(held.ability, self.holes):
                yield held, kept

    def look(self, traits: CopiableValues, kept: list[tuple[AbilityInstance, Ability]]) -> Look:
        read = self.holes
        abilities = [(ability, held.conditions) for held, ability in kept]
        if any(Attached in held.forms or isinstance(held.ability, k.Keyword) for held, _ in kept):
            abilities += [
                (h.ability, ()) for h in traits.abilities if getattr(h.ability, "name", "") == "enchant"
            ]
        elif "Aura" in traits.types:  # Without its enchant ability it may be on any permanent, but no player.
            abilities += [(h.ability, ()) for h in traits.abilities if _enchants_player(h.ability)]
        if kept:
            abilities += [(h.ability, ()) for h in traits.abilities if isinstance(h.ability, AsEntersChoose)]
        mana = any(kind is k.Activated for kind, _ in read.kinds)
        types = (
            t
            for t in traits.types
            if t in _ALWAYS or read.has("types", t) or (mana and t in BASIC_LAND_TYPES)
        )
        numbers = {
            "mana_value": read.has("copy", "mana value") and traits.mana_value,
            "pips": read.has("copy", "pips") and tuple(sorted(traits.pips.items())),
            "power": "power" in read.topics and traits.power,
            "toughness": "power" in read.topics and traits.toughness,
            "starting_counters": not self._only_mana and tuple(traits.starting_counters.items()),
        }
        named = read.has("copy", "name")
        told = self._names() if named else None
        return Look(
            tuple(abilities),
            frozenset(types),
            tuple(traits.colors) if "colors" in read.topics else (),
            tuple(name if told is None or name in told else _ANOTHER for name in traits.names if named),
            tuple((name, value) for name, value in numbers.items() if value),
        )

    def _kept(self, ability: Ability, of: Readings) -> Ability | None:
        """`of` is what is read of the permanent that has the ability."""
        if isinstance(ability, c.Continuous):
            reach = of if ability.affects == This() else self.anything
            changes = tuple(kept for change in ability.changes if (kept := self._change(change, reach)))
            return replace(ability, changes=changes) if changes else None
        if isinstance(ability, k.Keyword):
            return ability if of.has("keywords", ability.name) else None
        if isinstance(ability, Unread):
            reach = of if ability.scope == This() else self.anything
            keywords = not ability.keywords or any(reach.has("keywords", name) for name in ability.keywords)
            topics = [topic for topic in ability.touches if keywords or topic != "keywords"]
            copies = "copy" in topics and ability.touches != ("copy", "enters")
            return ability if copies or any(topic in reach.topics for topic in topics) else None
        sought = tuple(form for kind, form in of.kinds if isinstance(ability, kind))
        if self._only_mana and isinstance(ability, k.Triggered):
            upkeep = isinstance(ability.trigger, k.StepBegins)
            if upkeep and mentions(ability, ManaReplacement, k.TappedForMana):
                return ability
            if not touches(ability.trigger, "mana-trigger"):  # No other unread trigger bears on mana.
                sought = tuple(form for form in sought if form is not Unread)
        if not sought or not mentions(ability, *sought):
            return None
        if self._only_mana and isinstance(ability, k.Activated | k.Triggered) and not adds_mana(ability):
            return None
        return ability

    def _change(self, change: c.Change, of: Readings) -> c.Change | None:
        topics = of.topics
        match change:
            case c.Grant(abilities):
                kept = tuple(each for ability in abilities if (each := self._granted(ability, of)))
                return c.Grant(kept) if kept else None
            case c.LoseKeywords(names):
                keep = any(of.has("keywords", name) for name in names)
            case c.AddTypes(names) | c.RemoveTypes(names) | c.SetTypes(names):
                keep = self._retypes(change, spelled_out(names), of)
            case c.AddColors() | c.SetColors():
                keep = "colors" in topics
            case c.SetSize() | c.ModifySize() | c.SwitchSize():
                keep = "power" in topics
            case c.GainControl():
                keep = "control" in topics
            case c.Rename():
                keep = of.has("copy", "name")
            case _:
                keep = "abilities" in topics
        return change if keep else None

    def _granted(self, ability: Ability, of: Readings) -> Ability | None:
        if isinstance(ability, k.While):
            kept = tuple(each for inner in ability.abilities if (each := self._granted(inner, of)))
            return k.While(ability.condition, kept) if kept else None
        return self._kept(ability, of)

    @staticmethod
    def _retypes(change: c.Change, names: list[str], of: Readings) -> bool:
        read = [name for name in of.topics.get("types", ()) if name]
        if None in of.topics.get("types", ()) or any(name in read for name in names):
            return True
        if CHOSEN in names:
            return any(map(is_subtype, read)) or "abilities" in of.topics
        if any(name in BASIC_LAND_TYPES or name == "Land" for name in names):  # CR 305.6, 305.7
            return "abilities" in of.topics
        if isinstance(change, c.SetTypes):
            return any(displaced(old, names) for old in (*read, *["Land"] * ("abilities" in of.topics)))
        return any(is_subtype(old) and goes_with(old, names) for old in read)


def _enchants_player(ability: Ability) -> bool:
    return isinstance(ability, k.Keyword) and ability.name == "enchant" and ability.quality is None


def traits_of(look: Look, shared: dict[object, dict[AbilityInstance, Bool]]) -> CopiableValues:
    """Looks with the same abilities get the same mapping of them, from `shared`."""
    if look.abilities not in shared:
        shared[look.abilities] = known(
            AbilityInstance(a, "an unknown card", None, conditions) for a, conditions in look.abilities
        )
    numbers: dict[str, Any] = {name: dict(v) if isinstance(v, tuple) else v for name, v in look.numbers}
    return CopiableValues(
        known(look.names),
        known(sorted(look.types)),
        known(look.colors),
        abilities=shared[look.abilities],
        **numbers,
    )
