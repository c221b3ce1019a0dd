"""Continuous effects with a choice in them, made as the spell or ability resolves (CR 608.2d)."""

from hellkite_encodings.abilities.base import Ability, Filter
from hellkite_encodings.abilities.continuous import Grant, LoseKeywords, ModifySize, SetColors, SetTypes
from hellkite_encodings.abilities.effects import Choose, Lasting, Modes
from hellkite_encodings.abilities.filters import CHOSEN, HasColor
from hellkite_encodings.abilities.kinds import Keyword
from hellkite_encodings.abilities.types import BASIC_LAND_TYPES
from hellkite_encodings.oracle.grammar.becoming import Parts, keeping_types
from hellkite_encodings.oracle.grammar.continuous import continuous
from hellkite_encodings.oracle.grammar.durations import Span, lasting
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.productions import phrase, rule, series, words

series("keyword options", "keyword", "or")
series("size options", "size change", "or")
rule("options", "gain|gains [your choice of] <keyword options>", lambda each: tuple(map(Grant, each)))
rule("options", "lose|loses <keyword names>", lambda names: tuple(LoseKeywords((name,)) for name in names))
rule("options", "get|gets <size options>", lambda sizes: tuple(ModifySize(*size) for size in sizes))


@phrase("effect", "<changed> <options> <duration>")
def one_of(what: Filter, options: Parts, span: Span) -> Effects | None:
    ways: list[tuple[Ability, ...] | None] = [continuous(what, (option,)) for option in options]
    return (Modes(tuple((Lasting(way, span.until),) for way in ways if way)),) if all(ways) else None


words(
    "free choice",
    {
        "color": (Choose("color"), SetColors((CHOSEN,))),
        "creature type": (Choose("type"), SetTypes((CHOSEN,))),
        "basic land type": (Choose("type", tuple(BASIC_LAND_TYPES)), SetTypes((CHOSEN,))),
    },
)
words("also", {"in addition to its|their other types": True})


@phrase("effect", "<changed> become|becomes the <free choice> of your choice [<also>] [<duration>]")
def of_your_choice(
    what: Filter, picked: tuple[Choose, SetColors | SetTypes], also: bool | None, span: Span | None
) -> Effects | None:
    choice, change = picked
    changed = lasting(continuous(what, keeping_types((change,)) if also else (change,)), span)
    return changed and (choice, *changed)


@phrase("effect", "<changed> gain|gains protection from the color of your choice <duration>")
def protection_of_choice(what: Filter, span: Span) -> Effects | None:
    changed = lasting(continuous(what, (Grant((Keyword("protection", quality=HasColor(CHOSEN)),)),)), span)
    return changed and (Choose("color"), *changed)
