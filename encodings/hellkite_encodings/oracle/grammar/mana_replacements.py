"""Effects that change the mana that is produced (CR 106.12b)."""

from hellkite_encodings.abilities.base import Ability, Filter, Who
from hellkite_encodings.abilities.effects import Lasting
from hellkite_encodings.abilities.filters import ANYTHING, AnyOf, Target
from hellkite_encodings.abilities.mana import (
    COLORS,
    MANA_TYPES,
    ManaChange,
    ManaReplacement,
    Multiply,
    OneMana,
    Palette,
    Recolor,
    Types,
)
from hellkite_encodings.oracle.productions import phrase, rule, series, words

Abilities = tuple[Ability, ...]
_IT = "(it | that land|permanent|plains|island|swamp|mountain|forest)"

rule("new mana", "<letters>", lambda letter: Types(letter) if len(letter) == 1 else None)
rule("new mana", "<color> mana", Types)
rule("new mana", "[one] mana of <palette>")
words("new mana", {"colorless mana": Types("C")})
words("old mana", {"any other type": MANA_TYPES, "any other color": COLORS, "colorless mana": "C"})
rule("old mana", "<color> mana")
rule("mana change", "<new mana> instead of <old mana>", Recolor)
rule("mana change", "<new mana> instead of any other type and amount", OneMana)
words("factor", {"twice": 2})
rule("factor", "<number> times")
rule("mana change", "<factor> as much of that mana instead", Multiply)
words("how much mana", {"for mana": 1})
rule("how much mana", "for <number> or more mana")


@phrase("static", f"if <player> tap|taps <one> <how much mana> , {_IT} produces <mana change>")
def tapped_by(by: Who, what: Filter, at_least: int, change: ManaChange) -> Abilities:
    """Its condition is the tapping, so it is used up even on mana that it leaves alone."""
    return (ManaReplacement(((ANYTHING, change),), what, by, at_least),)


@phrase(
    "static",
    "if <one> is tapped <how much mana> , it produces <mana change>",
    "<objects> tapped <how much mana> produce <mana change>",
)
def tapped(what: Filter, at_least: int, change: ManaChange) -> Abilities:
    return tapped_by("any", what, at_least, change)


@phrase("sentence", "if target <object> is tapped <how much mana> , it produces <mana change>")
def tapped_target(kind: Filter, at_least: int, change: ManaChange) -> tuple[Lasting]:
    """CR 611.2a: with no duration stated, it lasts until the end of the game."""
    return (Lasting(tapped(Target(kind), at_least, change), "the game ends"),)


rule("land color", "<plural kinds> produce <new mana>", lambda kind, mana: (kind, mana))
series("land colors", "land color", "and")


@phrase("static", "if tapped for mana , <land colors> instead of any other type")
def by_land_type(colors: tuple[tuple[Filter, Palette], ...]) -> Abilities:
    changes = tuple((kind, Recolor(mana)) for kind, mana in colors)
    return (ManaReplacement(changes, AnyOf(tuple(kind for kind, _ in colors))),)


@phrase(
    "static",
    "spells and abilities <player> control|controls that would add colored mana instead add that much "
    "<new mana>",
)
def any_source(by: Who, mana: Palette) -> Abilities:
    return (ManaReplacement(((ANYTHING, Recolor(mana, COLORS)),), by=by, needs=COLORS, tapped=False),)
