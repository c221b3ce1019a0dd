"""Leave to play cards from other zones or at other times, and facts about how a spell was cast (CR 601.3)."""

from dataclasses import replace
from typing import NamedTuple

from hellkite_encodings.abilities.base import Ability, Cost, Filter, Quantity, Restriction, mentions
from hellkite_encodings.abilities.casting import (
    ASKED_COSTS,
    FREE,
    AsThoughFlash,
    CastNow,
    CastOnlyIf,
    MayPlay,
    WayToCast,
    paid_key,
)
from hellkite_encodings.abilities.continuous import Continuous, Grant
from hellkite_encodings.abilities.effects import Modes
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    AnyOf,
    HasCounter,
    HasType,
    InZone,
    Is,
    Not,
    OwnedBy,
    Selected,
    Target,
    This,
    all_of,
)
from hellkite_encodings.abilities.kinds import Keyword, ManaCost, OnlyIf, Pay, While
from hellkite_encodings.abilities.prices import OtherCost
from hellkite_encodings.abilities.quantities import (
    Both,
    ChoiceIs,
    During,
    StatOf,
    TurnOf,
    Unless,
)
from hellkite_encodings.abilities.selections import CameThisTurn, Joint
from hellkite_encodings.abilities.standing import Visible
from hellkite_encodings.abilities.triggers import CastFrom
from hellkite_encodings.abilities.zones import Select, spans_zones
from hellkite_encodings.oracle.grammar.conditions import exists
from hellkite_encodings.oracle.grammar.deeds import deed
from hellkite_encodings.oracle.grammar.durations import THIS_TURN, Span, lasting
from hellkite_encodings.oracle.grammar.objects import CARD, PERMANENT_SPELL
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.mentions import POINTERS, parts_of
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import ACTOR, SAID, Aforesaid, It, substitute

Abilities = tuple[Ability, ...]

_SPELL, _LAND = Is("spell"), HasType("Land")
_LIBRARY = all_of(InZone("library"), OwnedBy("you"))


class Playable(NamedTuple):
    """With `one`, a single card out of those that fit; with `most`, up to so many."""

    leave: MayPlay
    one: bool = False
    most: Quantity | None = None


words("source zone", {"from the top of your library": _LIBRARY})
rule("source zone", "from your <zone>", lambda zone: all_of(zone, OwnedBy("you")))
rule("source zone", "from <held or buried>")
words("source zone", {"from any graveyard": InZone("graveyard")})
rule("source zone", "from among <objects>", lambda cards: cards if mentions(cards, InZone) else None)


def _playable(what: Filter, zone: Filter | None, one: bool = False) -> Playable | None:
    """CR 601.3e: where the card is, and what the spell will be, are judged apart."""
    parts = parts_of(what)
    where = [
        p
        for p in parts
        if isinstance(p, (InZone, OwnedBy, It, *POINTERS)) or (spans_zones(p) and mentions(p, InZone))
    ]
    where += (part for part in parts if isinstance(part, HasCounter | CameThisTurn))
    if zone and _SPELL not in parts and CARD in parts and zone != _LIBRARY:
        return None  # The zone is read as a part of the description.
    cards = all_of(*where, zone or ANYTHING)
    if not any(isinstance(part, (InZone, It, *POINTERS)) or spans_zones(part) for part in parts_of(cards)):
        return None
    kind = all_of(*(part for part in parts if part not in (*where, _SPELL, CARD)))
    if mentions(kind, Joint):
        return None
    kind = substitute(kind, Is("permanent"), PERMANENT_SPELL)
    return Playable(MayPlay(cards, kind, top=zone == _LIBRARY), one)


def _with_lands(playable: Playable | None, only: bool = False) -> Playable | None:
    if playable is None:
        return None
    only |= _LAND in parts_of(playable.leave.kind)
    kind = all_of(*(part for part in parts_of(playable.leave.kind) if part != _LAND))
    return playable._replace(leave=replace(playable.leave, kind=kind, lands=True, spells=not only))


rule("playable", "<objects> [<source zone>]", _playable)
rule("playable", "any number of <objects> [<source zone>]", _playable)
rule("playable", "<an object> [<source zone>]", lambda what, zone: _playable(what, zone, True))
rule(
    "playable",
    "<named>",
    lambda what: _playable(what, None) if not mentions(what, Is) or isinstance(what, Target | It) else None,
)
rule(
    "playable",
    "up to <count> <objects> [<source zone>]",
    lambda n, what, zone: (found := _playable(what, zone)) and found._replace(most=n),
)
rule(
    "playable",
    "a|an <kinds> <source zone> <last qualifier>",
    lambda kind, zone, rest: _playable(all_of(kind, rest), zone, True),
)
rule("playable", "one of <a group>", lambda what: _playable(what, None, True))
words(
    "playable",
    {
        "your commander from the command zone": Playable(
            MayPlay(all_of(InZone("command"), Is("in the command zone"), OwnedBy("you"))), True
        )
    },
)
words("playable", {"the top card of your library": Playable(MayPlay(_LIBRARY, top=True))})
rule("playing", "cast <playable>")
rule("playing", "play <playable>", _with_lands)


@phrase("playing", "play lands and cast <playable>", "play a land or cast <playable>")
def lands_and_spells(spells: Playable) -> Playable:
    kind = spells.leave.kind
    either = kind if kind == ANYTHING else AnyOf((_LAND, kind))
    return spells._replace(leave=replace(spells.leave, kind=either, lands=True))


@phrase("playing", "play <plural kinds> and cast <playable>")
def some_lands_and_spells(lands: Filter, spells: Playable) -> Playable | None:
    kind = AnyOf((lands, all_of(Not(_LAND), spells.leave.kind)))
    return (
        spells._replace(leave=replace(spells.leave, kind=kind, lands=True))
        if _LAND in parts_of(lands)[1:]
        else None
    )


rule(
    "instead of mana", "by paying <symbols> rather than paying its mana cost", lambda mana: (ManaCost(mana),)
)
words("instead of mana", {"without paying its|their mana cost|costs": FREE})
words("its value in life", {"life equal to its mana value": (Pay("life", StatOf("mana value", This())),)})
rule("instead of mana", "by paying <its value in life> rather than paying its mana cost")


@phrase(
    "other cost", "you may cast <an object> by paying <its value in life> rather than paying its mana cost"
)
def for_life_instead(kind: Filter, costs: tuple[Cost, ...]) -> OtherCost | None:
    return OtherCost(kind, costs) if _SPELL in parts_of(kind) else None


@phrase("leave", "you may <playing> [<instead of mana>]")
def leave(playable: Playable, costs: tuple[Cost, ...] | None) -> Playable:
    return playable._replace(leave=replace(playable.leave, costs=costs))


def _from_hand(may: MayPlay) -> bool:
    """It needs no leave. If it has another cost, that is an `OtherCost`."""
    return InZone("hand") in parts_of(may.cards) and OwnedBy("you") in parts_of(may.cards)


def _standing(playable: Playable, once: bool = False) -> Abilities | None:
    may = playable.leave
    pointing = mentions(may, It, Target) or (This() in parts_of(may.cards) and not mentions(may, InZone))
    return (
        None
        if pointing or playable.most or playable.one != once or _from_hand(may)
        else (replace(may, once=once),)
    )


rule("standing leave", "<leave>", _standing)
rule("static leave", "<standing leave>")
rule("static leave", "once each turn , <leave>", lambda playable: _standing(playable, True))
rule(
    "static leave", "<standing leave> (as long as | if) <condition>", lambda may, holds: (While(holds, may),)
)
rule("static leave", "as long as <condition> , <standing leave>", lambda holds, may: (While(holds, may),))
rule("static leave", "during <period> , <standing leave>", lambda holds, may: (While(holds, may),))
rule("static text", "<static leave>")
rule(
    "static text",
    "<static> , and <static leave>",
    lambda first, may: first + may if mentions(first, Visible) else None,
)


@phrase("static leave", "once during each of your turns , <leave>")
def once_in_your_turn(playable: Playable) -> Abilities | None:
    may = _standing(playable, True)
    return may and (While(TurnOf("you"), may),)


words(
    "leave span",
    {f"for as long as (it remains | they remain | that|{SAID} card remains) exiled": Span("the game ends")},
)
rule("leave span", "<duration>")


def _for_a_time(playable: Playable, span: Span) -> Effects | None:
    if _from_hand(playable.leave) or playable.most or (playable.one and span != THIS_TURN):
        return None
    return lasting((replace(playable.leave, once=playable.one),), span)


rule("effect", "<leave> <leave span>", _for_a_time)
rule("effect", "<leave span> , <leave>", lambda span, playable: _for_a_time(playable, span))
rule(
    "effect",
    "you may <playing> <leave span> <instead of mana>",
    lambda playable, span, costs: _for_a_time(leave(playable, costs), span),
)


rule(
    "effect",
    "you may look at and play <playable> <leave span>",
    lambda playable, span: (may := _with_lands(playable)) and _for_a_time(may, span),
)
rule(
    "effect",
    "you may <playing> <instead of mana> <leave span>",
    lambda may, costs, span: _for_a_time(leave(may, costs), span),
)


@phrase("effect", "<leave span> , its owner may <playing> [<instead of mana>]")
def for_its_owner(span: Span, playable: Playable, costs: tuple[Cost, ...] | None) -> Effects | None:
    return _for_a_time(playable._replace(leave=replace(playable.leave, costs=costs, owners=True)), span)


@phrase("sentence", "<leave span> , you may cast it if it 's <spell kind>")
def if_of_kind(span: Span, kind: Filter) -> Effects | None:
    return _for_a_time(Playable(MayPlay(It(), kind)), span)


@deed("cast", "<playable> [<instead of mana>]")
def casts(playable: Playable, costs: tuple[Cost, ...] | None) -> Effects | None:
    """Of one card. An instruction with no "may" is passed over if it can't be followed."""
    may = playable.leave
    single = type(may.cards) in (It, Aforesaid) or getattr(may.cards, "most", None) == 1
    return (
        (CastNow(may.cards, may.kind, costs, who=ACTOR, if_able=True),)
        if single and not playable.one
        else None
    )


@phrase("effect", "<leave>")
def now(playable: Playable) -> Effects | None:
    """CR 608.2g: with no duration, it is done as the instruction is followed."""
    may = playable.leave
    if may.top or not may.spells:
        return None
    cast = CastNow(may.cards, may.kind, may.costs, lands=may.lands)
    single = type(may.cards) in (It, Aforesaid) or isinstance(may.cards, This)
    if playable.one or not (single or getattr(may.cards, "most", None) == 1):
        pick = Select(may.cards, 1, 1 if playable.one else playable.most)
        return (Modes(((pick, replace(cast, what=Selected())),), least=0),)
    return (Modes(((cast,),), least=0),)


@phrase("sentence", "<leave> if it 's <spell kind>")
def now_if_of_kind(playable: Playable, kind: Filter) -> Effects | None:
    may = playable.leave
    return now(playable._replace(leave=replace(may, kind=kind))) if may.kind == ANYTHING else None


_FLASHBACK = Grant((Keyword("flashback"), WayToCast("flashback", zone="graveyard")))
rule(
    "passage",
    "<subject> gains|gain flashback until end of turn . the flashback cost is equal to "
    "(its | <possessive>) mana cost",
    lambda cards, _: lasting((Continuous(cards, (_FLASHBACK,)),), THIS_TURN),
)

words("flasher", {"you": "you", "any player": "any"})


@phrase("flashed", "<objects>")
def flashed(kind: Filter) -> Filter | None:
    kinds = kind.parts if isinstance(kind, AnyOf) else (kind,)
    return kind if all(_SPELL in parts_of(each) for each in kinds) else None


words("flashed", {"~": This()})
rule("flash leave", "<flasher> may cast <flashed>", lambda who, kind: (AsThoughFlash(kind, who),))
rule("static", "<flash leave> as though it|they had flash")
rule("effect", "<flash leave> this turn as though they had flash", lambda may: lasting(may, THIS_TURN))
rule(
    "static",
    "<flash leave> as though it had flash if <condition>",
    lambda may, holds: None if mentions(holds, It, Target) else (While(holds, may),),
)
rule("period", "combat on <player's> turn", lambda who: Both((During("combat"), TurnOf(who))))


@phrase("static", "cast ~ <restrictions>")
def cast_only(terms: tuple[Restriction, ...]) -> Abilities | None:
    found = tuple(CastOnlyIf(term.condition) for term in terms if isinstance(term, OnlyIf))
    return found if len(found) == len(terms) else None


for _name in ASKED_COSTS:
    words("fact", {f"(its | ~ 's) {_name} cost was paid": ChoiceIs(paid_key(_name), "yes")})
_KICKED = ChoiceIs("kicked", "yes")
rule(
    "fact",
    "~|it was kicked with its <symbols> kicker",
    lambda cost: Both((_KICKED, ChoiceIs(f"kicked with {cost}", "yes"))),
)
words("fact", {"~ wasn't kicked": Unless(_KICKED), "~ was foretold": ChoiceIs(paid_key("foretell"), "yes")})
words("old zone", {"exile": "exile", "a graveyard": "graveyard"})
rule("fact", "~ was cast from <old zone>", lambda zone: exists(all_of(This(), CastFrom(zone))))
