"""Adding mana (CR 106), and what it may be spent on."""

import re
from dataclasses import dataclass

from hellkite_encodings.abilities.base import Condition, Effect, Filter, Quantity, Who
from hellkite_encodings.abilities.effects import Aside, If, Modes
from hellkite_encodings.abilities.filters import ANYTHING, AllOf, AnyOf, InZone, Is, Not, OwnedBy, all_of
from hellkite_encodings.abilities.mana import (
    COLORS,
    MANA_TYPES,
    AddMana,
    ChosenColor,
    ColorsAmong,
    Combination,
    CommanderIdentity,
    CouldProduce,
    Mana,
    ManaChoice,
    OneOfEach,
    OneType,
    Palette,
    Produced,
    SpendOnly,
    Symbols,
    Types,
)
from hellkite_encodings.oracle.grammar.quantities import times
from hellkite_encodings.oracle.grammar.sentences import Effects, Rider
from hellkite_encodings.oracle.productions import phrase, rule, series, terminal, words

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


def _as_card(spell: Filter) -> Filter:
    """A use already says that it is a spell, so only the spell's qualities are kept."""
    parts = spell.parts if isinstance(spell, AllOf) else (spell,)
    return all_of(*(part for part in parts if part != Is("spell")))


@phrase("uses", "<use> [,] or|and [to] <uses>", "<use> , <uses>")
def either_use(first: SpendOnly, rest: SpendOnly) -> Effect | None:
    if (first.spells and rest.spells) or (first.abilities and rest.abilities):
        return None
    other = " or ".join(filter(None, (first.other, rest.other)))
    return SpendOnly(first.spells or rest.spells, first.abilities or rest.abilities, other)


rule("things", "<an object>")
series("either thing", "an object", "or")
rule("things", "<either thing>", lambda kinds: AnyOf(tuple(map(_as_card, kinds))))
rule("things", "<objects>")
rule("use", "cast <things>", lambda spell: SpendOnly(spells=_as_card(spell)))
rule("use", "activate (abilities | an ability) [of <things>]", lambda of: SpendOnly(abilities=of or ANYTHING))
words(
    "use",
    {
        "cast your commander": SpendOnly(spells=all_of(Is("commander"), OwnedBy("you"))),
        "cast (kicked spells | a kicked spell)": SpendOnly(other="kicked spells"),
        "pay cumulative upkeep costs": SpendOnly(other="cumulative upkeep"),
        "activate (equip abilities | an equip ability)": SpendOnly(other="equip"),
        "turn permanents|creatures face up": SpendOnly(other="turning face up"),
        "cast (spells | a spell) from (your|a graveyard | exile)": SpendOnly(
            other="spells from another zone"
        ),
    },
)
rule("uses", "<use>")
rule("sentence", "spend this mana only to <uses> [, and that spell can't be countered]", lambda use: (use,))
words(
    "sentence", {"spend this mana only on costs that contain|include {x}": (SpendOnly(other="costs with X"),)}
)
rule(
    "sentence",
    "this|that mana can't be spent to cast <things>",
    lambda spell: (SpendOnly(Not(_as_card(spell)), ANYTHING, "any other cost"),),
)
words(
    "sentence",
    {
        "[until end of turn ,] you don't lose this mana as steps and phases end": (Aside("mana stays"),),
        "if this|that mana is spent (on | to cast) <an object> , (it | that <noun>) "
        "(gains haste [until end of turn] | can't be countered)": (Aside("bonus for the spell paid for"),),
        "when this|that mana is spent to cast (<an object> | a creature spell that shares a creature "
        "type with "
        "your commander) , <aside>": (Aside("bonus for the spell paid for"),),
    },
)
