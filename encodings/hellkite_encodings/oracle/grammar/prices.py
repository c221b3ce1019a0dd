"""Cost increases and reductions (CR 601.2f)."""

import re
from dataclasses import replace

from hellkite_encodings.abilities.base import Ability, Filter, Quantity, Who, mentions, walk
from hellkite_encodings.abilities.casting import FurtherTargets
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    AllOf,
    AnyOf,
    ControlledBy,
    InZone,
    Is,
    Not,
    OwnedBy,
    Target,
    This,
    all_of,
)
from hellkite_encodings.abilities.history import SUCH_SPELLS, Tally
from hellkite_encodings.abilities.kinds import Keyword, While
from hellkite_encodings.abilities.prices import CostChange, CostFloor, SpellsHave
from hellkite_encodings.abilities.quantities import Arithmetic, Compare, Count, ThisTurn, TurnOf, X
from hellkite_encodings.abilities.selections import OneIf
from hellkite_encodings.abilities.standing import CantBeCountered
from hellkite_encodings.abilities.triggers import CastFrom, Does
from hellkite_encodings.oracle.grammar.durations import THIS_TURN, lasting
from hellkite_encodings.oracle.grammar.objects import described
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import It

Spells = tuple[Filter, Who]
Changes = tuple[Ability, ...]

_SPELL = Is("spell")
_FROM_HAND = all_of(CastFrom("hand"), OwnedBy("you"))
_FROM_GRAVEYARD = all_of(CastFrom("graveyard"), OwnedBy("you"))

words("more or less", {"more": "more", "less": "less"})
words(
    "caster",
    {"you cast": "you", "(your opponents cast | an opponent casts)": "opponent", "a player casts": "any"},
)
words(
    "cast from",
    {
        "from your graveyard": _FROM_GRAVEYARD,
        "from (a graveyard | graveyards)": CastFrom("graveyard"),
        "from your graveyard or from exile": AnyOf((_FROM_GRAVEYARD, CastFrom("exile"))),
        "from (a graveyard | graveyards) or from exile": AnyOf((CastFrom("graveyard"), CastFrom("exile"))),
        "from exile": CastFrom("exile"),
        "from your hand": _FROM_HAND,
        "from your hand or the top of your library": AnyOf(
            (_FROM_HAND, all_of(CastFrom("library"), OwnedBy("you")))
        ),
        "from anywhere other than your hand": Not(_FROM_HAND),
        "from anywhere other than their hands": Not(CastFrom("hand")),
    },
)


@phrase("priced spells", "<objects> [<caster> [(<qualifiers> | <cast from>)]]")
@phrase("priced spell", "each <object> [<caster> [(<qualifiers> | <cast from>)]]")
def spells(kind: Filter, who: Who | None, qualifier: Filter | None, zone: Filter | None) -> Spells | None:
    whole = described(kind, qualifier or zone)
    parts = whole.parts if isinstance(whole, AllOf) else (whole,)
    on_the_stack = _SPELL in walk(kind) and not any(isinstance(part, InZone) for part in parts)
    return (whole, who or "any") if whole and on_the_stack else None


@phrase("difference", "<symbols> <more or less>")
def difference(symbols: str, how: str) -> CostChange | None:
    if symbols == "{X}":
        return CostChange(ANYTHING, "{1}", how == "more", X())
    return (
        CostChange(ANYTHING, symbols, how == "more")
        if re.fullmatch(r"(\{(\d+|[WUBRGC])\})+", symbols)
        else None
    )


@phrase("to cast", "<difference> to cast [for each <each>]")
@phrase("to activate", "<difference> to activate [for each <each>]")
def for_each(change: CostChange, times: Quantity | None) -> CostChange | None:
    if times is None:
        return change
    return replace(change, times=times) if change.times == 1 else None


words(
    "event count",
    {
        "other spell that player has cast this turn": ThisTurn("other spells cast"),
        "other spell you've cast this turn": ThisTurn("spells you cast"),
        "card your opponents have drawn this turn": ThisTurn("cards your opponents drew"),
        "1 life your opponents have lost this turn": ThisTurn("life your opponents lost"),
    },
)


@phrase("spell price", "<priced spells> cost <to cast>", "<priced spell> costs <to cast>")
def spell_price(which: Spells, change: CostChange) -> CostChange:
    return replace(change, what=which[0], by=which[1])


@phrase("static", "the <nth> <object> you cast each turn costs <to cast>")
def first_each_turn(nth: int, kind: Filter, change: CostChange) -> Changes | None:
    due = Compare(Arithmetic("+", ThisTurn(SUCH_SPELLS), Tally(Does("cast", kind))), "=", nth - 1)
    return (While(due, (replace(change, what=kind, by="you"),)),) if _SPELL in walk(kind) else None


rule("to cast", "an additional <number> life to cast", lambda life: CostChange(ANYTHING, "", True, life=life))
rule(
    "to activate",
    "an additional <number> life to activate",
    lambda life: CostChange(ANYTHING, "", True, life=life),
)
rule(
    "static",
    "~ costs <to cast> if it targets <spell aim>",
    lambda change, aim: (replace(change, what=all_of(This(), aim)),),
)
rule(
    "static",
    "if <condition> , ~ costs <to cast>",
    lambda holds, change: (
        None if mentions(holds, It, Target) else (While(holds, (replace(change, what=This()),)),)
    ),
)
words("each", {"target beyond the first": FurtherTargets()})
rule(
    "instruction",
    "this ability costs <to activate> if <condition>",
    lambda change, holds: (
        None
        if mentions((change, holds), X, It)
        else (
            replace(change, what=This(), of="abilities", times=Arithmetic("*", change.times, OneIf(holds))),
        )
    ),
)
rule(
    "static",
    "<costed keyword> abilities you activate cost <to activate>",
    lambda name, change: (
        (replace(change, by="you", of="abilities", keyword=name),) if name != "equip" else None
    ),
)


@phrase("static", "each spell costs <to cast> except during its controller 's turn")
def out_of_turn(change: CostChange) -> Changes:
    return (replace(change, by="nonactive"),)


rule("static", "<spell price>", lambda change: (change,))
rule("static", "~ costs <to cast>", lambda change: (replace(change, what=This()),))
rule(
    "static",
    "~ costs <to cast> if <condition>",
    lambda change, condition: (
        None if mentions(condition, It, Target) else (While(condition, (replace(change, what=This()),)),)
    ),
)
rule(
    "static",
    "~ costs <to cast> during your turn",
    lambda c: (While(TurnOf("you"), (replace(c, what=This()),)),),
)
rule(
    "static passage",
    "<spell price> . this effect reduces only the amount of colored mana you pay",
    lambda change: (replace(change, colored_only=True),),
)
rule(
    "effect",
    "<priced spells> this turn cost <to cast>",
    lambda *parts: lasting((spell_price(*parts),), THIS_TURN),
)
rule("effect", "<spell price> <duration>", lambda change, span: lasting((change,), span))
rule(
    "static",
    "each spell that would cost less than <number> mana to cast costs <number> mana to cast",
    lambda least, again: (CostFloor(least),) if least == again else None,
)


def _affinity(what: Filter, kind: Filter, by: Who = "any") -> CostChange:
    """CR 702.41a."""
    return CostChange(what, "{1}", times=Count(all_of(kind, ControlledBy("you"))), by=by)


rule(
    "keyword",
    "affinity for <objects>",
    lambda kind: (Keyword("affinity", quality=kind), _affinity(This(), kind)),
)
rule(
    "static",
    "<priced spells> have affinity for <objects>",
    lambda which, kind: (_affinity(which[0], kind, which[1]),) if which[1] == "you" else None,
)


@phrase("ability price", "activated abilities [of <subject>] cost <to activate>")
def ability_price(sources: Filter | None, change: CostChange) -> CostChange:
    return replace(change, what=sources or ANYTHING, of="abilities")


rule("ability price", "<possessive> activated abilities cost <to activate>", ability_price)
rule(
    "ability price",
    "activated abilities [of <subject>] cost <to activate> unless they're mana abilities",
    lambda *parts: replace(ability_price(*parts), of="nonmana abilities"),
)
rule(
    "ability price",
    "abilities you activate that aren't mana abilities cost <to activate>",
    lambda change: replace(change, by="you", of="nonmana abilities"),
)
rule(
    "ability price",
    "equip abilities you activate cost <to activate>",
    lambda c: replace(c, by="you", of="equip abilities"),
)
rule(
    "ability price",
    "equip costs you pay cost <difference>",
    lambda c: replace(c, by="you", of="equip abilities"),
)
rule("static", "<ability price>", lambda change: (change,))
rule(
    "static passage",
    "<ability price> . this effect can't reduce the mana in that "
    "(cost | ability 's activation cost) to less than one mana",
    lambda change: (replace(change, leaves_one=True),),
)
rule(
    "instruction",
    "this ability costs <to activate>",
    lambda change: None if mentions(change, X) else (replace(change, what=This(), of="abilities"),),
)

words("helping keyword", {name: name for name in ("convoke", "delve", "improvise")})
rule(
    "static",
    "<priced spells> have <helping keyword>",
    lambda which, name: (SpellsHave(which[0], name),) if which[1] == "you" else None,
)
rule(
    "static",
    "<spell price> and can't be countered",
    lambda change: (change, CantBeCountered(all_of(change.what, ControlledBy(change.by)))),
)


@phrase("static", "<priced spells> during your turn cost <to cast>")
def in_your_turn(which: Spells, change: CostChange) -> Changes:
    return (While(TurnOf("you"), (spell_price(which, change),)),)
