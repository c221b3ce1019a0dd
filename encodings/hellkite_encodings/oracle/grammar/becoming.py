"""What something is or becomes: "a 2/2 blue Bird artifact creature with flying" (CR 205.1, 105.3)."""

from hellkite_encodings.abilities.base import Ability, Node, Quantity, form
from hellkite_encodings.abilities.continuous import (
    AddColors,
    AddTypes,
    Grant,
    RemoveTypes,
    Rename,
    SetColors,
    SetSize,
    SetTypes,
)
from hellkite_encodings.abilities.effects import Choose
from hellkite_encodings.abilities.filters import CHOSEN
from hellkite_encodings.abilities.mana import COLORS
from hellkite_encodings.abilities.types import BASIC_LAND_TYPES, CARD_TYPES, EVERY_CREATURE_TYPE, GROUPS
from hellkite_encodings.oracle.productions import phrase, rule, series, words

Parts = tuple[Node, ...]
Names = tuple[str, ...]


@form
class OnlyTheseTypes(Node):
    """ "Loses all other card types", which overrides what "artifact creature" would keep."""


def keeping_types(parts: Parts) -> Parts:
    """CR 205.1b: "in addition to its other types" and "still a land" keep every earlier type."""
    return tuple(AddTypes(part.names) if isinstance(part, SetTypes) else part for part in parts)


def keeping_colors(parts: Parts) -> Parts:
    return tuple(AddColors(part.colors) if isinstance(part, SetColors) else part for part in parts)


def settled(parts: Parts) -> Parts:
    """CR 205.1b: an "artifact creature" keeps its types, but for creature types if it is given some."""
    if OnlyTheseTypes() in parts:
        return tuple(part for part in parts if part != OnlyTheseTypes())
    found: Parts = ()
    for part in parts:
        if isinstance(part, SetTypes) and {"Artifact", "Creature"} <= set(part.names):
            tribes = tuple(name for name in part.names if name in GROUPS[EVERY_CREATURE_TYPE])
            found += (AddTypes(tuple(name for name in part.names if name not in tribes)),)
            found += (SetTypes(tribes),) if tribes else ()
        else:
            found += (part,)
    return found


series("color series", "color", "and")
rule("colors", "<color>", lambda color: (color,))
rule("colors", "<color series>")
words("colors", {"colorless": ()})
rule("bare colors", "<colors>")
words("bare colors", {"all colors": tuple(COLORS), "the chosen color": (CHOSEN,)})
words("type group", {f"({group} | all {group.removeprefix('every ')}s)": group for group in GROUPS})
rule("new type", "<type>")
rule("new type", "<types>")
rule("new type", "<supertype>")
rule("new types", "<new type> [<new types>]", lambda first, rest: (first, *(rest or ())))
series("type series", "new type", "and")

rule("base size", "[base] power and [base] toughness <size>", lambda size: (SetSize(*size),))
rule(
    "base size",
    "[base] power and [base] toughness each equal to <quantity>",
    lambda size: (SetSize(size, size),),
)
rule("base size", "base power (<count> | equal to <quantity>)", lambda a, b: (SetSize(_either(a, b), None),))
rule(
    "base size",
    "base toughness (<count> | equal to <quantity>)",
    lambda a, b: (SetSize(None, _either(a, b)),),
)
rule("feature", "<base size>")
rule("feature", "<ability>", lambda abilities: (Grant(abilities),))
words("feature", {"all creature types": (AddTypes((EVERY_CREATURE_TYPE,)),)})
rule("features", "<feature> [(, | [,] and) <features>]", lambda first, rest: first + (rest or ()))
rule("trimming", "with <features>")
rule("trimming", "named <name>", lambda name: (Rename(name),))
rule("trimmings", "<trimming> [<trimming>]", lambda first, second: first + (second or ()))


def _either(one: Quantity | None, other: Quantity | None) -> Quantity | None:
    return other if one is None else one


def merged(parts: Parts) -> Parts:
    """With everything granted in one `Grant`, where the first stood."""
    granted: tuple[Ability, ...] = tuple(
        a for part in parts if isinstance(part, Grant) for a in part.abilities
    )
    return tuple(dict.fromkeys(Grant(granted) if isinstance(part, Grant) else part for part in parts))


@phrase("form", "[a|an] [<supertype> [,]] [<size>] [<colors>] <new types>")
def new_form(
    supertype: str | None, size: tuple[int, int] | None, colors: Names | None, names: Names
) -> Parts:
    return (
        SetTypes((supertype, *names) if supertype else names),
        *(() if colors is None else (SetColors(colors),)),
        *((SetSize(*size),) if size else ()),
    )


rule("form", "<bare colors>", lambda colors: (SetColors(colors),))
rule("form", "[a|an] <type series>", lambda names: (SetTypes(names),))
rule("form", "[a|an] <size>", lambda size: (SetSize(*size),))
rule("form", "<type group>", lambda group: (AddTypes((group,)),))
words("form", {"the chosen [creature | basic land | land] type": (SetTypes((CHOSEN,)),)})
words(
    "addition",
    {
        "in addition to its|their|his|her other [creature|land|card] types": (True, False),
        "in addition to its|their|his|her other colors": (False, True),
        "in addition to its|their other (colors and [creature] types | types and colors)": (
            True,
            True,
        ),
        "(that 's | that is|are) still [a|an] <new types>": (True, False),
    },
)


@phrase("new self", "<form> [<trimmings>] [<addition> [<trimmings>]]")
def new_self(
    parts: Parts, before: Parts | None, keeps: tuple[bool, bool] | None, after: Parts | None
) -> Parts:
    types, colors = keeps or (False, False)
    parts = keeping_types(parts) if types else parts
    return (*(keeping_colors(parts) if colors else parts), *(before or ()), *(after or ()))


@phrase("new self", "<form> and <new types> in addition to its|their other types")
def two_forms(parts: Parts, names: Names) -> Parts | None:
    """ "Saproling creatures and Forest lands"."""
    first, *rest = parts
    return (AddTypes(first.names + names), *rest) if isinstance(first, SetTypes) and len(names) > 1 else None


rule("predicate", "(is|are|'s|becomes|become) <new self>")
rule("predicate", "is|are|'s also <form>", lambda parts: keeping_colors(keeping_types(parts)))
rule("predicate", "is|are|'s named <name>", lambda name: (Rename(name),))


@phrase("predicate", "(isn't|aren't | is|are|'s (not | no longer)) [a|an] <new type>")
def is_not(name: str) -> Parts:
    return (RemoveTypes((name,)),)


words(
    "lost",
    {
        "card types": (OnlyTheseTypes(),),
        "creature types": (),
    },
)
rule("predicate", "gains|gain <type group>", lambda group: (AddTypes((group,)),))
rule("predicate", "loses|lose <type group>", lambda group: (RemoveTypes((group,)),))


def sets_card_types(parts: Parts) -> bool:
    return any(isinstance(part, SetTypes) and not set(part.names).isdisjoint(CARD_TYPES) for part in parts)


words(
    "form",
    {
        "the color of your choice": (Choose("color"), SetColors((CHOSEN,))),
        "the creature type of your choice": (Choose("type"), SetTypes((CHOSEN,))),
        "the basic land type of your choice": (Choose("type", tuple(BASIC_LAND_TYPES)), SetTypes((CHOSEN,))),
    },
)
rule("trimming", "that 's no longer a|an <new type>", lambda name: (RemoveTypes((name,)),))
