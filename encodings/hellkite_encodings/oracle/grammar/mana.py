"""Adding mana (CR 106)."""

import re
from dataclasses import dataclass
from itertools import combinations

from hellkite_encodings.abilities.base import Condition, Effect, Filter, Quantity, Who
from hellkite_encodings.abilities.effects import Choose, If, Modes
from hellkite_encodings.abilities.filters import (
    AllOf,
    AnyOf,
    InZone,
    OwnedBy,
    This,
    all_of,
)
from hellkite_encodings.abilities.mana import (
    COLORS,
    MANA_TYPES,
    AbleToProduce,
    AddMana,
    ChosenColor,
    ColorsAmong,
    Combination,
    CommanderIdentity,
    CouldProduce,
    Mana,
    ManaChoice,
    Noted,
    OneOfEach,
    OneType,
    Palette,
    Produced,
    Symbols,
    Types,
)
from hellkite_encodings.abilities.one_shots import TakeCounters, Tap
from hellkite_encodings.abilities.quantities import (
    Arithmetic,
    ChoiceIs,
    Count,
    CountersOn,
    ThatMuch,
    Unsaid,
)
from hellkite_encodings.oracle.grammar.objects import CARD
from hellkite_encodings.oracle.grammar.quantities import times
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.productions import phrase, rule, series, terminal, words
from hellkite_encodings.oracle.riders import Rider

ANY_COLOR = Types(COLORS)


@terminal("letters")
def letters(word: str) -> str | None:
    return word[1::3] if re.fullmatch(r"(\{[WUBRGC]\})+", word) else None


@phrase("listed types", "<letter list>")
def listed_types(options: tuple[str, ...]) -> Palette | None:
    single = all(len(option) == 1 for option in options)
    return Types("".join(letter for letter in MANA_TYPES if letter in options)) if single else None


series("letter list", "letters", "or|and/or|and")
words(
    "palette",
    {
        "any [one] color | a color of your choice": ANY_COLOR,
        "any [one] type": Types(MANA_TYPES),
        "the chosen color": ChosenColor(),
        "any color in your commander 's color identity": CommanderIdentity(),
        "any type that <nouns> produced": Produced(),
        "any of the exiled (card 's | cards ') colors": ColorsAmong(InZone("exiled")),
    },
)
rule("palette", "any color among <objects>", ColorsAmong)
rule("palette", "any of <possessive> colors", ColorsAmong)
rule("palette", "any color [that] <one> could produce", lambda source: CouldProduce(source, True))
rule("palette", "any type [that] <one> could produce", lambda source: CouldProduce(source, False))

rule("some mana", "<letters>", Symbols)
rule("some mana", "<count> [additional] <letters>", lambda count, each: Symbols(each, count))
rule("some mana", "<count> [additional] mana of <palette>", lambda count, among: OneType(among, count))
rule("some mana", "<count> mana in any combination of colors", lambda count: Combination(ANY_COLOR, count))
rule("some mana", "<count> mana in any combination of <listed types>", lambda n, among: Combination(among, n))
rule("some mana", "<count> mana of different colors", lambda count: Combination(ANY_COLOR, count, True))
rule("some mana", "one mana of each color among <objects>", lambda among: OneOfEach(ColorsAmong(among)))
words("some mana", {"one mana of each color": OneOfEach(ANY_COLOR)})
rule("counted mana", "an amount of <letters> equal to <quantity>", Symbols)
rule("counted mana", "[an amount of] mana of <palette> equal to <quantity>", OneType)
series("mana options", "some mana", "or")


@phrase("counted mana", "<some mana> for each <each>")
def for_each(mana: Mana, count: Quantity) -> Mana | None:
    """Where there is a choice, it is made afresh each time."""
    match mana:
        case Symbols(each, amount):
            return Symbols(each, times(amount, count))
        case OneType(ChosenColor() as among, amount):
            return OneType(among, times(amount, count))
        case OneType(among, 1):
            return Combination(among, count)
    return None


rule("counted mana", "<listed types> for each <each>", Combination)
rule("mana", "[an additional] <some mana>", lambda mana: (mana,))
rule("mana", "[an additional] <counted mana>", lambda mana: (mana,))
rule("mana", "[an additional] <mana options>", lambda options: (ManaChoice(options),))
rule("mana", "<some mana> and <some mana>", lambda *parts: parts)


@phrase("effect", "[<player>] add|adds <mana>")
def add(who: Who | None, parts: tuple[Mana, ...]) -> Effects:
    return (AddMana(parts, who or "you"),)


@phrase("effect", "<player> may add <mana>")
def may_add(who: Who, parts: tuple[Mana, ...]) -> Effects:
    return (Modes((add(who, parts),), least=0),)


@phrase("effect", "for each color among <objects> , add one mana of that color")
def one_of_each(among: Filter) -> Effects:
    return add("you", (OneOfEach(ColorsAmong(among)),))


words("color choice", {"choose a color": ANY_COLOR})
rule("color choice", "choose a color of <an object>", ColorsAmong)
rule(
    "that color",
    "<count> mana of that color [for each <each>]",
    lambda n, each: times(n, each) if each else n,
)
rule("that color", "an amount of mana of that color equal to <quantity>")
rule("passage", "<color choice> . add <that color>", lambda among, n: add("you", (OneType(among, n),)))


@dataclass(frozen=True)
class MoreOfThatType(Rider):
    condition: Condition
    amount: Quantity

    def amend(self, earlier: Effects) -> Effects | None:
        match earlier:
            case (AddMana((OneType(among, _),), who),):
                return (If(self.condition, add(who, (OneType(among, self.amount),)), earlier),)
        return None


rule("rider", "if <condition> , add <count> mana of that type|color instead", MoreOfThatType)


def _colors(how_many: int) -> tuple[str, ...]:
    return tuple(map("".join, combinations(COLORS, how_many)))


words(
    "palette",
    {
        "any [one] color they choose": ANY_COLOR,
        "either of the circled colors": Noted("circled", _colors(2)),
        "any color chosen as you drafted cards named <name>": Noted("drafted", _colors(3)),
        "~ 's last noted type": Noted("noted", (*MANA_TYPES, "none")),
    },
)
rule("some mana", "twice that much <letters>", lambda each: Symbols(each, times(2, ThatMuch())))
rule("mana run", "<letters> , and <letters>", lambda first, last: first + last)
rule("mana run", "<letters> , <mana run>", lambda first, rest: first + rest)
rule("mana", "<letters> , <mana run>", lambda first, rest: (Symbols(first + rest),))
rule(
    "effect",
    "for each color among the exiled cards used to craft ~ , add one mana of that color",
    lambda: one_of_each(InZone("exiled")),
)


@phrase("effect", "a player of your choice adds <mana>")
@phrase("passage", "choose a player . that player adds <mana>")
def chosen_player_adds(parts: tuple[Mana, ...]) -> Effects:
    return (Choose("player"), *add("chosen", parts))


@phrase("passage", "<color choice> . add <that color> unless any player pays <symbols>")
def unless_paid(among: Palette, amount: Quantity, _: str) -> Effects:
    return (If(ChoiceIs("a player pays", "no"), add("you", (OneType(among, amount),))),)


@phrase(
    "passage",
    "[<tapping it> and] remove all <counter> from ~|it . add <some mana> for each <counter> removed this way",
)
def for_counters_removed(tap: Effect | None, kind: str, mana: Mana, counted: str) -> Effects | None:
    """The mana is put first, while the counters are there to count."""
    made = for_each(mana, CountersOn(This(), kind))
    if not made or kind != counted:
        return None
    return (*add("you", (made,)), *((tap,) if tap else ()), TakeCounters(This(), kind, None))


words("tapping it", {"tap ~|it": Tap(This())})
rule("shown", "<objects> in|from your hand")


@phrase("passage", "reveal any number of <shown> . add <some mana> for each card revealed this way")
def for_cards_revealed(kind: Filter, mana: Mana) -> Effects | None:
    parts = (part for part in (kind.parts if isinstance(kind, AllOf) else (kind,)) if part != CARD)
    held = Count(all_of(*parts, InZone("hand"), OwnedBy("you")))
    made = for_each(mana, Arithmetic("min", Unsaid("number"), held))
    return (Choose("number"), *add("you", (made,))) if made else None


rule("producing", "could produce <letters>", lambda one: AbleToProduce(Types(one)) if len(one) == 1 else None)
rule(
    "producing",
    "could produce any type of mana [that] <reference> could produce",
    lambda other: AbleToProduce(CouldProduce(other, False)),
)
rule("last qualifier", "that <producing>")
rule("last qualifier", "that is|are <adjective> or <producing>", lambda *either: AnyOf(either))


words(
    "fact",
    {"that creature shares a color with the mana that land produced": ChoiceIs("shares a color", "yes")},
)
