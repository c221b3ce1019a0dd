"""What spells gain as they are cast, and ways to cast that cards are given (CR 610.5, 601.3)."""

from dataclasses import replace
from typing import Any

from hellkite_encodings.abilities.base import Ability, Cost, Filter, Who, mentions, walk
from hellkite_encodings.abilities.casting import (
    AfterResolving,
    AsCast,
    AsThoughFlash,
    CantCast,
    CardsHave,
    CastAsSorcery,
    CastOnlyIf,
    ExtraCost,
    MayPlay,
    SpellsGain,
    WayToCast,
)
from hellkite_encodings.abilities.effects import If, Lasting
from hellkite_encodings.abilities.events import Move
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    ControlledBy,
    InZone,
    Is,
    Not,
    OwnedBy,
    Target,
    This,
    all_of,
)
from hellkite_encodings.abilities.history import Tally
from hellkite_encodings.abilities.kinds import Keyword, StepBegins, While
from hellkite_encodings.abilities.prices import SpellsHave
from hellkite_encodings.abilities.quantities import Compare, Count
from hellkite_encodings.abilities.standing import CantBeCountered
from hellkite_encodings.abilities.structure import ForPlayers, Later, SetX, Whose
from hellkite_encodings.abilities.triggers import Does
from hellkite_encodings.oracle.grammar.durations import THIS_TURN, lasting
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.mentions import parts_of
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import HELD_X, It

Abilities = tuple[Ability, ...]
_OF_SPELLS = (
    "cascade",
    "casualty",
    "conspire",
    "demonstrate",
    "gravestorm",
    "rebound",
    "ripple",
    "split second",
    "storm",
)


@phrase("spell gift", "<abilities>")
def spell_gift(abilities: Abilities) -> Abilities | None:
    """Only keywords that do their work while the spell is on the stack."""
    names = [each.name for each in abilities if isinstance(each, Keyword)]
    plain = all(isinstance(each, Keyword | ExtraCost) or getattr(each, "keyword", None) for each in abilities)
    return abilities if names and plain and set(names) <= set(_OF_SPELLS) else None


@phrase("static", "<priced spells> have <spell gift>", "<priced spell> has <spell gift>")
def spells_gain(which: tuple[Filter, Who], abilities: Abilities) -> Abilities | None:
    return (SpellsGain(which[0], abilities),) if which[1] == "you" else None


@phrase("static", "the first <object> you cast [<cast from>] each turn has <spell gift>")
def first_gains(kind: Filter, origin: Filter | None, abilities: Abilities) -> Abilities | None:
    what = all_of(kind, origin or ANYTHING)
    none_yet = Compare(Tally(Does("cast", what)), "=", 0)
    return (While(none_yet, (SpellsGain(what, abilities),)),) if Is("spell") in walk(kind) else None


rule("next spell", "has <spell gift>", lambda abilities: SpellsGain(ANYTHING, abilities))
rule("next spell", "has <helping keyword>", lambda name: SpellsHave(ANYTHING, name))
rule("next spell", "costs <to cast>", lambda change: None if change.times != 1 else replace(change, by="you"))
words("next spell", {"can't be countered": SpellsGain(ANYTHING, (CantBeCountered(This()),))})
words("next spell", {"can be cast as though it had flash": AsThoughFlash(ANYTHING)})


@phrase("effect", "the next <object> you cast this turn <next spell>")
def next_spell(kind: Filter, gift: Any) -> Effects | None:
    return lasting((replace(gift, what=kind, once=True),), THIS_TURN) if Is("spell") in walk(kind) else None


@phrase("effect", "<objects> you cast this turn can't be countered")
def firm_this_turn(kind: Filter) -> Effects | None:
    return (
        lasting((SpellsGain(kind, (CantBeCountered(This()),)),), THIS_TURN)
        if Is("spell") in walk(kind)
        else None
    )


_ITS_COST = "(its | that card 's | the card 's | their) mana cost"
rule("buried cards", "<subject>", lambda what: what if InZone("graveyard") in parts_of(what) else None)
rule(
    "static passage",
    f"<buried cards> has|have flashback . the flashback cost is equal to {_ITS_COST}",
    lambda cards: (CardsHave(cards, WayToCast("flashback", zone="graveyard")),),
)


@phrase(
    "static passage", f"<buried cards> has|have escape . the escape cost is equal to {_ITS_COST} plus <cost>"
)
def escapes(cards: Filter, cost: Cost) -> Abilities:
    return (CardsHave(cards, WayToCast("escape", None, "graveyard", (cost,))),)


@phrase("static", "you may cast ~ from your graveyard using its <costed keyword> ability")
def by_its_keyword(name: str) -> Abilities | None:
    return (
        (MayPlay(all_of(This(), InZone("graveyard")), way=name),)
        if name in ("bestow", "blitz", "warp", "dash")
        else None
    )


words(
    "static",
    {
        "you may cast ~ from your graveyard or from exile": tuple(
            MayPlay(all_of(This(), InZone(zone), OwnedBy("you"))) for zone in ("graveyard", "exile")
        )
    },
)
words(
    "static",
    {
        "you may cast ~ from your graveyard , but not from anywhere else": (
            MayPlay(all_of(This(), InZone("graveyard"), OwnedBy("you"))),
            CantCast(This(), zones=("hand", "library", "exile", "command")),
        ),
    },
)
rule("static", "you can't cast ~ unless <condition>", lambda holds: (CastOnlyIf(holds),))
rule(
    "static",
    "<ruled> can cast spells only any time they could cast a sorcery",
    lambda who: (CantCast(Not(CastAsSorcery()), who),),
)
rule(
    "static",
    "if <condition> , <flash leave> as though it had flash",
    lambda holds, may: None if mentions(holds, It, Target) else (While(holds, may),),
)
_HASTILY = AsCast(Compare(Count(all_of(This(), CastAsSorcery())), "=", 0))
_GIVEN_UP = ForPlayers(Whose(This()), (Move(all_of(This(), ControlledBy("that")), "graveyard"),))
words(
    "static passage",
    {
        "you may cast ~ as though it had flash . if you cast it any time a sorcery couldn't have been cast "
        ", the controller of "
        "the permanent it becomes sacrifices it at the beginning of the next cleanup step": (
            AsThoughFlash(This()),
            AfterResolving((If(_HASTILY, (Later(StepBegins("cleanup", "any"), (_GIVEN_UP,)),)),)),
        )
    },
)


@phrase("static", "each player who has cast <an object> this turn can't cast additional <objects>")
def only_one(kind: Filter, same: Filter) -> Abilities | None:
    return (CantCast(kind, when=Compare(Tally(Does("cast", kind)), ">=", 1)),) if kind == same else None


words("effect", {"you can't cast additional spells this turn": lasting((CantCast(who="you"),), THIS_TURN)})


@phrase("effect", "you can cast only one more spell this turn")
def one_more_spell() -> Effects:
    so_far = Tally(Does("cast"))
    return (SetX(so_far), Lasting((CantCast(who="you", when=Compare(so_far, ">", HELD_X)),), "end of turn"))
