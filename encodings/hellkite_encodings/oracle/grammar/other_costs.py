"""Additional and alternative costs (CR 118.8, 118.9)."""

from dataclasses import replace

from hellkite_encodings.abilities.base import Condition, Cost, Filter, Who, mentions
from hellkite_encodings.abilities.casting import (
    FREE,
    OWN_COST,
    AsCast,
    AsThoughFlash,
    ExtraCost,
    SpellsGain,
    paid_key,
)
from hellkite_encodings.abilities.events import ChangeLife
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    AnyOf,
    ControlledBy,
    HasType,
    Is,
    Not,
    Target,
    This,
    all_of,
)
from hellkite_encodings.abilities.kinds import ManaCost, Pay, Perform, Waterbend, While
from hellkite_encodings.abilities.mana import COLORS
from hellkite_encodings.abilities.prices import (
    AlsoCosts,
    CantPay,
    CostChange,
    CrewsAs,
    LifeForMana,
    OnlyForX,
    OnlyManaFrom,
    OtherCost,
    OtherCrewCost,
)
from hellkite_encodings.abilities.quantities import (
    NOT_YET_USED,
    Both,
    ChoiceIs,
    Compare,
    Count,
    During,
    Either,
    TurnOf,
)
from hellkite_encodings.abilities.structure import PickPlayer
from hellkite_encodings.abilities.types import PERMANENT_TYPES
from hellkite_encodings.oracle.grammar.costs import sacrifice
from hellkite_encodings.oracle.grammar.prices import Changes, spells
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import It, substitute

rule("joint cost", "<cost> [and <cost>]", lambda *costs: tuple(filter(None, costs)))
rule(
    "joint cost",
    "sacrifice <objects spent> and <objects spent>",
    lambda *batches: tuple(map(sacrifice, batches)),
)
rule("cost", "pay life equal to <quantity>", lambda amount: Pay("life", amount))
rule(
    "cost",
    "pay <number> <letters>",
    lambda times, mana: ManaCost(f"{{{mana}}}" * times) if len(mana) == 1 and times < 99 else None,
)
rule(
    "cost", "waterbend <symbols>", lambda mana: Waterbend(int(mana[1:-1])) if mana[1:-1].isdecimal() else None
)
rule(
    "cost",
    "have an opponent gain <number> life",
    lambda n: Perform((PickPlayer("opponent"), ChangeLife("gain", n, "that"))),
)


@phrase("static", "as an additional cost to cast ~ , you may <joint cost>")
def optional_cost(costs: tuple[Cost, ...]) -> Changes | None:
    return (
        None
        if mentions(costs, It) or any(getattr(cost, "amount", 1) is None for cost in costs)
        else (ExtraCost("additional", costs),)
    )


_PAID_MORE = ChoiceIs(paid_key("additional"), "yes")
words("fact", {"~ 's additional cost was paid": _PAID_MORE})
rule("fact", "the <symbols> cost was paid", lambda _: ChoiceIs(OWN_COST, "yes"))


@phrase("fact", "you revealed a|an <type> card or controlled a|an <type> as you cast ~")
def beheld(shown: str, held: str) -> Condition | None:
    had = AsCast(Compare(Count(all_of(HasType(held), ControlledBy("you"))), ">=", 1))
    return Either((_PAID_MORE, had)) if shown == held else None


rule(
    "fact",
    "you controlled <an object> as you cast ~",
    lambda kind: AsCast(Compare(Count(all_of(kind, ControlledBy("you"))), ">=", 1)),
)
words("fact", {"you cast ~ during your main phase": AsCast(Both((TurnOf("you"), During("main"))))})


@phrase(
    "static passage",
    "as an additional cost to cast <objects> , you may pay <number> life . those spells cost "
    "<symbols> less to cast "
    "if you paid life this way . this effect reduces only the amount of <color> mana you pay",
)
def life_for_less(kind: Filter, life: int, symbols: str, _: str) -> Changes:
    less = While(
        ChoiceIs(paid_key("life for mana"), "yes"), (CostChange(This(), symbols, colored_only=True),)
    )
    kind = substitute(kind, Is("permanent"), AnyOf(tuple(map(HasType, PERMANENT_TYPES))))
    return (SpellsGain(kind, (ExtraCost("life for mana", (Pay("life", life),)), less)),)


rule(
    "other cost",
    "rather than pay ~ 's mana cost , you may <joint cost>",
    lambda costs: OtherCost(This(), costs),
)
rule(
    "static",
    "you may <joint cost> rather than pay ~ 's crew cost",
    lambda costs: None if mentions(costs, ManaCost) else (OtherCrewCost(costs),),
)
words("ridden", {"crews vehicles": ("Vehicle",), "saddles mounts and crews vehicles": ("Mount", "Vehicle")})
rule(
    "static",
    "<subject> <ridden> as though its power were <number> greater",
    lambda what, of, more: (CrewsAs(what, of, more),),
)
rule(
    "static",
    "<subject> <ridden> using its toughness rather than its power",
    lambda what, of: (CrewsAs(what, of, stat="toughness"),),
)


@phrase("static", "as an additional cost to cast ~ , <joint cost> [or <joint cost>]")
def also_costs(*options: tuple[Cost, ...] | None) -> Changes | None:
    return None if mentions(options, It) else (AlsoCosts(tuple(filter(None, options))),)


rule(
    "other cost",
    "you may <joint cost> rather than pay ~ 's mana cost",
    lambda costs: OtherCost(This(), costs),
)
words("other cost", {"you may cast ~ without paying its mana cost": OtherCost(This(), FREE)})


@phrase("other cost", "you may <joint cost> rather than pay the mana cost for [a|an] <your spells>")
def pay_instead(costs: tuple[Cost, ...], kind: Filter) -> OtherCost:
    return OtherCost(kind, costs)


@phrase("your spells", "(<object> | <objects>) you cast [(<qualifiers> | <cast from>)]")
def your_spells(one: Filter | None, many: Filter | None, *rest: Filter | None) -> Filter | None:
    which = spells(one or many or ANYTHING, "you", *rest)
    return which[0] if which else None


@phrase(
    "other cost",
    "you may cast (<an object> | <objects>) [<cast from>] without paying its|their mana cost|costs",
)
def for_free(one: Filter | None, many: Filter | None, zone: Filter | None) -> OtherCost | None:
    which = spells(one or many or ANYTHING, "you", None, zone)
    return OtherCost(which[0], FREE) if which else None


words("with flash", {"and as though they had flash": True})


@phrase("static", "any player may cast <objects> without paying their mana costs [<with flash>]")
def free_for_all(kind: Filter, flash: bool | None) -> Changes | None:
    offer = for_free(None, kind, None)
    if offer is None:
        return None
    return (replace(offer, who="any"), *[AsThoughFlash(offer.what, "any")] * bool(flash))


rule("static", "<other cost>", lambda other: (other,))
rule("static", "once each turn , <other cost>", lambda other: (While(NOT_YET_USED, (other,)),))
rule(
    "static",
    "once during each of your turns , <other cost>",
    lambda o: (While(Both((NOT_YET_USED, TurnOf("you"))), (o,)),),
)


@phrase("static", "if <condition> , <other cost>")
def offered_if(condition: Condition, other: OtherCost) -> Changes | None:
    return None if mentions(condition, It, Target) else (While(condition, (other,)),)


rule("static", "<other cost> if <condition>", lambda other, condition: offered_if(condition, other))
words(
    "each turn", {"each turn": NOT_YET_USED, "during each of your turns": Both((NOT_YET_USED, TurnOf("you")))}
)
rule(
    "static",
    "you may <joint cost> rather than pay the equip cost of the first equip ability you activate <each turn>",
    lambda costs, when: (While(when, (OtherCost(ANYTHING, costs, "equip abilities"),)),),
)


@phrase("static", "for each <symbols> in a cost , you may pay <number> life rather than pay that mana")
def life_for_mana(symbol: str, life: int) -> Changes | None:
    return (LifeForMana(symbol[1], life),) if len(symbol) == len("{B}") and symbol[1] in COLORS else None


_TO_PLAY = "to cast spells or activate abilities"


@phrase("static", f"<barred> can't pay life [or sacrifice <objects>] {_TO_PLAY}")
def cant_pay_life(who: Who, kind: Filter | None) -> Changes:
    return (CantPay(who, True, kind),)


rule(
    "static", f"<barred> can't sacrifice <objects> {_TO_PLAY}", lambda who, kind: (CantPay(who, False, kind),)
)
rule("static", "<barred> can't pay life", lambda who: (CantPay(who, True, ever=True),))

rule("static", "spend only mana produced by <objects> to cast ~", lambda kind: (OnlyManaFrom(kind),))
words("static", {"you can't spend mana to cast ~": (OnlyManaFrom(Not(ANYTHING)),)})
for _place in ("static", "instruction"):
    rule(_place, "spend only <color> mana on x", lambda color: (OnlyForX(color),))
