"""Continuous effects with a choice in them, made as the spell or ability resolves (CR 608.2d)."""

from hellkite_encodings.abilities.base import Ability, Filter
from hellkite_encodings.abilities.continuous import Grant, LoseKeywords, ModifySize
from hellkite_encodings.abilities.effects import Choose, Lasting, Modes
from hellkite_encodings.abilities.filters import CHOSEN, HasColor, HasType, all_of
from hellkite_encodings.abilities.kinds import Keyword
from hellkite_encodings.abilities.types import CARD_TYPES
from hellkite_encodings.oracle.grammar.becoming import Parts
from hellkite_encodings.oracle.grammar.continuous import continuous
from hellkite_encodings.oracle.grammar.damage import player_protection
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


@phrase("effect", "<changed> gain|gains protection from the color of your choice <duration>")
def protection_of_choice(what: Filter, span: Span) -> Effects | None:
    changed = lasting(continuous(what, (Grant((Keyword("protection", quality=HasColor(CHOSEN)),)),)), span)
    return changed and (Choose("color"), *changed)


@phrase(
    "effect", "<changed> gain|gains protection from <protected> or from the color of your choice <duration>"
)
def protection_or_color(what: Filter, kind: Filter, span: Span) -> Effects | None:
    fixed = lasting(continuous(what, (Grant((Keyword("protection", quality=kind),)),)), span)
    chosen = protection_of_choice(what, span)
    return (Modes((fixed, chosen)),) if fixed and chosen else None


@phrase("effect", "<changed> gain|gains protection from the card type of your choice <duration>")
def protection_from_type(what: Filter, span: Span) -> Effects | None:
    changed = lasting(continuous(what, (Grant((Keyword("protection", quality=HasType(CHOSEN)),)),)), span)
    return changed and (Choose("type", CARD_TYPES), *changed)


@phrase("effect", "<changed> <predicate> and <options> <duration>")
def also_one_of(what: Filter, parts: Parts, options: Parts, span: Span) -> Effects | None:
    ways = [lasting(continuous(what, (*parts, option)), span) for option in options]
    return (Modes(tuple(way for way in ways if way)),) if all(ways) else None


@phrase("effect", "<plural kinds> of the creature type of your choice <predicates> <duration>")
def tribe_of_choice(kind: Filter, parts: Parts, span: Span) -> Effects | None:
    changed = lasting(continuous(all_of(kind, HasType(CHOSEN)), parts), span)
    return changed and (Choose("type"), *changed)


@phrase("effect", "you gain protection from the color of your choice <duration>")
def your_protection(span: Span) -> Effects | None:
    changed = lasting(player_protection((HasColor(CHOSEN),)), span)
    return changed and (Choose("color"), *changed)


words("protected", {"that color": HasColor(CHOSEN)})
