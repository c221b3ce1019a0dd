"""What each object is. This class gives the values after layer 1; each later layer wraps one of them."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any, Literal, TypeAlias

from hellkite_encodings.abilities.kinds import Activated, TapSymbol
from hellkite_encodings.abilities.mana import AddMana, Symbols
from hellkite_encodings.abilities.types import BASIC_LAND_TYPES
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.guarded import Guarded, gather, select
from hellkite_encodings.logic.terms import Bool, Int, conj
from hellkite_encodings.rules.state.game import Game
from hellkite_encodings.rules.state.objects import (
    UNKNOWN_CARD,
    AbilityInstance,
    GameObject,
    ObjectOrPlayer,
    Players,
    Status,
)

Aspect: TypeAlias = Literal["control", "names", "types", "text", "colors", "abilities", "power", "toughness"]

_KEPT = {True: True}

LAND_ABILITIES = {
    land_type: AbilityInstance(Activated((TapSymbol(),), (AddMana((Symbols(color),)),)), land_type, None)
    for land_type, color in BASIC_LAND_TYPES.items()
}


def with_land_abilities(
    abilities: Guarded[AbilityInstance], types: Guarded[Any]
) -> dict[AbilityInstance, Bool]:
    """CR 305.6: a land has the mana ability of each of its basic land types."""
    land = types.get("Land", False)
    if land is False:
        return gather(abilities.items())
    intrinsic = ((held, conj(land, types[name])) for name, held in LAND_ABILITIES.items() if name in types)
    return gather((*abilities.items(), *intrinsic))


def _known(thing: GameObject) -> None:
    if thing.name == UNKNOWN_CARD:
        raise LimitError("it hangs on a card that the board does not name; give that player's library")


class CharacteristicsView:
    """The accessors note what they read; `aspect` is the bare value."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.notes = game.notes

    def aspect(self, aspect: Aspect, thing: GameObject) -> Guarded[Any]:
        traits = self.game.traits(thing)
        match aspect:
            case "control":
                return thing.controller
            case "names":
                return traits.names
            case "text":  # Whether it keeps its printed abilities (CR 305.7).
                return _KEPT
            case "types":
                return traits.types
            case "colors":
                return traits.colors
            case "abilities":
                kept = self.aspect("text", thing).get(True, False)
                printed = (
                    traits.abilities
                    if kept is True
                    else {h: conj(kept, g) for h, g in traits.abilities.items()}
                )
                return with_land_abilities(printed, self.aspect("types", thing))
        return {traits.power if aspect == "power" else traits.toughness: True}

    def controller(self, thing: GameObject) -> Players:
        self.notes.read("control", thing)
        return self.aspect("control", thing)

    def has_type(self, thing: GameObject, name: str) -> Bool:
        _known(thing)
        self.notes.read("types", thing, name)
        return self.aspect("types", thing).get(name, False)

    def types(self, thing: GameObject) -> Guarded[str]:
        _known(thing)
        self.notes.read("types", thing)
        return self.aspect("types", thing)

    def colors(self, thing: GameObject) -> Guarded[str]:
        _known(thing)
        self.notes.read("colors", thing)
        return self.aspect("colors", thing)

    def names(self, thing: GameObject) -> Guarded[str]:
        _known(thing)
        self.notes.read("copy", thing, "name")
        return self.aspect("names", thing)

    def abilities(self, thing: GameObject) -> Guarded[AbilityInstance]:
        self.notes.read("abilities", thing)
        return self.aspect("abilities", thing)

    def stat(self, thing: GameObject, stat: Literal["mana value", "power", "toughness"]) -> Int:
        _known(thing)
        if stat == "mana value":
            self.notes.read("copy", thing, "mana value")
            return self.game.traits(thing).mana_value
        self.notes.read("power", thing)
        return select(self.aspect(stat, thing))

    def present(self, thing: GameObject) -> Bool:
        return self.game.status(thing).present

    @cached_property
    def attached(self) -> Mapping[ObjectOrPlayer, Guarded[GameObject]]:
        """What is attached to each permanent and player."""
        return self._linked(lambda status: status.attached_to.items())

    @cached_property
    def blockers(self) -> Mapping[ObjectOrPlayer, Guarded[GameObject]]:
        """What was declared to block each attacker."""
        return self._linked(lambda status: status.blocking.items())

    def _linked(
        self, links: Callable[[Status], Iterable[tuple[ObjectOrPlayer, Bool]]]
    ) -> Mapping[ObjectOrPlayer, Guarded[GameObject]]:
        linked: dict[ObjectOrPlayer, dict[GameObject, Bool]] = {}
        for thing in self.game.permanents:
            for other, guard in links(self.game.status(thing)):
                linked.setdefault(other, {})[thing] = guard
        return linked

    def may_have(self, thing: GameObject, form: type) -> bool:
        """Whether a form could occur in its abilities at all: a quick test that reads nothing."""
        return form in self.game.traits(thing).forms
