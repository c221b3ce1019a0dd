"""What each object is. This class gives the values after layer 1; each later layer wraps one of them."""

from typing import Any, Literal, TypeAlias

from hellkite_encodings.abilities.kinds import Activated, TapSymbol
from hellkite_encodings.abilities.mana import AddMana, Symbols
from hellkite_encodings.abilities.types import BASIC_LAND_TYPES
from hellkite_encodings.logic.guarded import Guarded, gather, select
from hellkite_encodings.logic.terms import Bool, Int, conj
from hellkite_encodings.rules.state.game import Game
from hellkite_encodings.rules.state.objects import AbilityInstance, GameObject, Players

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


class CharacteristicsView:
    """The accessors note what they read; `aspect` is the bare value."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.notes = game.notes

    def aspect(self, aspect: Aspect, thing: GameObject) -> Guarded[Any]:
        traits = thing.traits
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
        self.notes.read("types", thing, name)
        return self.aspect("types", thing).get(name, False)

    def types(self, thing: GameObject) -> Guarded[str]:
        self.notes.read("types", thing)
        return self.aspect("types", thing)

    def colors(self, thing: GameObject) -> Guarded[str]:
        self.notes.read("colors", thing)
        return self.aspect("colors", thing)

    def names(self, thing: GameObject) -> Guarded[str]:
        self.notes.read("copy", thing, "name")
        return self.aspect("names", thing)

    def abilities(self, thing: GameObject) -> Guarded[AbilityInstance]:
        self.notes.read("abilities", thing)
        return self.aspect("abilities", thing)

    def stat(self, thing: GameObject, stat: Literal["mana value", "power", "toughness"]) -> Int:
        if stat == "mana value":
            self.notes.read("copy", thing, "mana value")
            return thing.traits.mana_value
        self.notes.read("power", thing)
        return select(self.aspect(stat, thing))

    def present(self, thing: GameObject) -> Bool:
        return self.game.status(thing).present

    def may_have(self, thing: GameObject, form: type) -> bool:
        """Whether a form could occur in its abilities at all: a quick test that reads nothing."""
        return form in thing.traits.forms
