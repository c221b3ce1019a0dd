"""What mana may be spent on (CR 106.6), and what comes of spending it."""

from dataclasses import dataclass, replace

from hellkite_encodings.abilities.base import Filter, Who, mentions, walk
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    CHOSEN,
    AllOf,
    AnyOf,
    HasColor,
    HasKeyword,
    InZone,
    Is,
    Not,
    OwnedBy,
    This,
    all_of,
)
from hellkite_encodings.abilities.mana import (
    COLORS,
    MANA_TYPES,
    Casting,
    ChosenColor,
    KeepsMana,
    KeptUntil,
    Manner,
    SpendAs,
    SpendOnly,
    WhenSpent,
)
from hellkite_encodings.abilities.selections import HasPrinted
from hellkite_encodings.abilities.standing import CantBeCountered
from hellkite_encodings.oracle.grammar.objects import Kind, any_kind, described
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.riders import Rider

_SPELL = Is("spell")
_FIRM = (CantBeCountered(This()),)


def _either(*kinds: Filter | None) -> Filter | None:
    flat = [part for kind in kinds if kind for part in (kind.parts if isinstance(kind, AnyOf) else (kind,))]
    return AnyOf(tuple(flat)) if len(flat) > 1 else next(iter(flat), None)


def _as_card(spell: Filter) -> Filter:
    """A use already says that it is a spell, so only the spell's qualities are kept."""
    if isinstance(spell, AnyOf):
        return _either(*map(_as_card, spell.parts)) or spell
    parts = spell.parts if isinstance(spell, AllOf) else (spell,)
    return all_of(*(part for part in parts if part != _SPELL))


@phrase("spell kind", "<an object>", "<objects>")
def spell_kind(kind: Filter) -> Filter | None:
    return _as_card(kind) if _SPELL in walk(kind) and not mentions(kind, InZone, HasPrinted) else None


@phrase("uses", "<use> [,] or|and [to] <uses>", "<use> , <uses>")
@phrase("castables", "<castable> or <castables>")
def either_use(first: SpendOnly, rest: SpendOnly) -> SpendOnly | None:
    if first.abilities and rest.abilities and first.any_zone != rest.any_zone:
        return None
    return SpendOnly(
        _either(first.spells, rest.spells),
        _either(first.abilities, rest.abilities),
        first.other + rest.other,
        first.castings + rest.castings,
        first.any_zone or rest.any_zone,
    )


@phrase("castable", "<spell kind> <manner>")
def cast_so(spell: Filter, manner: Manner) -> SpendOnly:
    return SpendOnly(castings=(Casting(spell, manner),))


words(
    "manner",
    {
        "with {x} in its|their mana cost|costs": "with X",
        "without {x} in its|their mana cost|costs": "without X",
        "with no abilities": "with no abilities",
        "with exactly three colors": "with exactly three colors",
        "from your graveyard": "from your graveyard",
        "from a graveyard": "from a graveyard",
        "from exile": "from exile",
        "from anywhere other than your hand": "not from your hand",
    },
)
rule("castable", "<spell kind>", SpendOnly)
rule(
    "castable",
    "(a spell that has | spells that have) <keyword name>",
    lambda name: SpendOnly(HasKeyword(name)),
)
words(
    "castable",
    {
        "your commander": SpendOnly(all_of(Is("commander"), OwnedBy("you"))),
        "kicked spells | a kicked spell": cast_so(ANYTHING, "kicked"),
        "the last card exiled with ~": cast_so(ANYTHING, "last exiled with the source"),
    },
)
rule("castables", "<castable>")
rule("use", "cast <castables>")

rule("source kinds", "(a|an <kind> | <plural kind>)", lambda one, many: (one or many,))
rule("source kinds", "(a|an <kind list> | <plural kind list>)", lambda one, many: one or many)


@phrase("use", "activate (abilities | an ability) of <source kinds> [<qualifiers>]")
def abilities_of(kinds: tuple[Kind, ...], qualifier: Filter | None) -> SpendOnly | None:
    """CR 109.2: "a creature" is a permanent, but "a creature source" may be anywhere."""
    kind = any_kind(kinds) if len(kinds) > 1 else kinds[0].whole()
    source = kind and described(kind, qualifier)
    return SpendOnly(abilities=source, any_zone=kinds[-1].nouns[-1] == ANYTHING) if source else None


_ANY_ABILITY = SpendOnly(abilities=ANYTHING, any_zone=True)
words(
    "use",
    {
        "activate (abilities | an ability)": _ANY_ABILITY,
        "activate (equip abilities | an equip ability)": SpendOnly(other=("equip",)),
        "pay cumulative upkeep costs": SpendOnly(other=("cumulative upkeep",)),
        "pay a disturb cost": SpendOnly(other=("disturb",)),
        "pay a morph cost": SpendOnly(other=("morph",)),
        "pay a cost that contains {c}": SpendOnly(other=("costs with C",)),
        "pay a mana cost to turn a manifested creature face up": SpendOnly(
            other=("turning a manifested creature face up",)
        ),
        "turn (permanents | a permanent) face up": SpendOnly(other=("turning face up",)),
        "turn (creatures | a creature) face up": SpendOnly(other=("turning a creature face up",)),
        "unlock (doors | a door)": SpendOnly(other=("unlocking",)),
        "foretell (cards | a card from your hand)": SpendOnly(other=("foretelling",)),
        "gain a class level": SpendOnly(other=("gaining a Class level",)),
    },
)
rule("uses", "<use>")
rule("sentence", "spend this mana only to <uses>", lambda use: (use,))
rule(
    "sentence",
    "spend this mana only to <uses> , and that spell can't be countered",
    lambda use: (use, WhenSpent(ANYTHING, _FIRM)) if not use.abilities else None,
)

_NO_SPELLS = replace(_ANY_ABILITY, other=("any other cost",))
_CANT = "(this|that mana can't be spent | you can't spend this mana) to"


@phrase("sentence", f"{_CANT} cast <spell kind>")
def not_for(spell: Filter) -> Effects:
    rest = spell.part if isinstance(spell, Not) else Not(spell)
    return (replace(_NO_SPELLS, spells=None if spell == ANYTHING else rest),)


words(
    "sentence",
    {
        "spend this mana only on costs that contain|include {x}": (SpendOnly(other=("costs with X",)),),
        f"{_CANT} pay generic mana costs": (SpendOnly(other=("anything but generic mana",)),),
        f"{_CANT} cast spells from your hand": (
            replace(_NO_SPELLS, castings=(Casting(ANYTHING, "not from your hand"),)),
        ),
        "until end of turn , you|they don't lose this mana as steps and phases end": (
            KeptUntil("end of turn"),
        ),
        "until end of combat , you don't lose this mana as steps [and phases] end": (
            KeptUntil("end of combat"),
        ),
    },
)


@dataclass(frozen=True)
class OfThatColor(Rider):
    spell: Filter

    def amend(self, earlier: Effects) -> Effects | None:
        limit = SpendOnly(all_of(self.spell, HasColor(CHOSEN)))
        return (*earlier, limit) if mentions(earlier, ChosenColor) else None


rule("rider", "spend this mana only to cast <spell kind> of that color", OfThatColor)

words("spendable", {"mana": MANA_TYPES, "colorless mana": "C"})
rule("spendable", "<color> mana")
words("spent as", {"mana of any color": COLORS, "mana of any type": MANA_TYPES})
words("spender", {"you": "you", "players": "any"})


@phrase("static", "<spender> may spend <spendable> as though it were <spent as>")
def spend_as(who: Who, types: str, as_any: str) -> tuple[SpendAs]:
    return (SpendAs(types, as_any, who),)


@phrase("static", "<spender> may spend <spendable> as though it were <spent as> to cast <spell kind>")
def spend_as_on(who: Who, types: str, as_any: str, spells: Filter) -> tuple[SpendAs]:
    return (SpendAs(types, as_any, who, spells),)


rule(
    "static",
    "<spender> can|may spend mana of any type to cast <spell kind>",
    lambda who, spells: spend_as_on(who, MANA_TYPES, MANA_TYPES, spells),
)


rule(
    "static",
    "<spender> may spend <spendable> as though it were <spent as> to (activate abilities of <subject> | "
    "pay the activation costs of <possessive> abilities)",
    lambda who, types, as_any, many, one: (SpendAs(types, as_any, who, abilities=many or one),),
)
rule(
    "static",
    "<spender> don't lose unspent [<color>] mana as steps and phases end",
    lambda who, color: (KeepsMana(color or MANA_TYPES, who),),
)
