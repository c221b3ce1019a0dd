"""Demands on objects that are chosen together, and rarer things that may be said of one."""

from dataclasses import replace
from typing import Any, cast, get_args

from hellkite_encodings.abilities.base import Amount, Filter, Who, mentions, walk
from hellkite_encodings.abilities.effects import Modes
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    CHOSEN,
    AnyOf,
    Blocks,
    ControlledBy,
    Happened,
    HasColor,
    HasType,
    InZone,
    Is,
    Measures,
    Named,
    Not,
    OwnedBy,
    Recipients,
    Shares,
    Stat,
    Target,
    This,
    all_of,
)
from hellkite_encodings.abilities.quantities import StatOf, Unsaid
from hellkite_encodings.abilities.selections import (
    AttacksPlayer,
    CameThisTurn,
    CostsExactly,
    HasPrinted,
    Jointly,
    Totalling,
)
from hellkite_encodings.abilities.structure import Attempt, ForPlayers, Name
from hellkite_encodings.abilities.triggers import Targeting
from hellkite_encodings.abilities.types import BASIC_LAND_TYPES
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.mentions import parts_of
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import (
    ACTOR,
    Aforesaid,
    Compared,
    It,
    says_player,
    substitute,
    with_player,
)

words("joint trait", {"name|names": "name", "mana value|values": "mana value", "power|powers": "power"})
rule("qualifier", "(with | that each have [a]) different <joint trait>", Jointly)
rule(
    "qualifier",
    "that each have a different mana value <bound>",
    lambda bound: all_of(Jointly("mana value"), Measures("mana value", *bound)),
)
words(
    "qualifier",
    {
        "that share a land type": Jointly("land type", True),
        "that share a creature type": Jointly("creature type", True),
        "that share no creature types": Jointly("creature type"),
        "controlled by different players": Jointly("controller"),
        "controlled by the same player | with the same controller": Jointly("controller", True),
        "controlled by the same opponent": all_of(ControlledBy("opponent"), Jointly("controller", True)),
        "from a single graveyard": all_of(InZone("graveyard"), Jointly("owner", True)),
        "in exile": InZone("exile"),
        "in each graveyard | total in all graveyards": InZone("graveyard"),
        "in all players ' hands": InZone("hand"),
        "with a basic land type": AnyOf(tuple(map(HasType, BASIC_LAND_TYPES))),
        "with {x} in its|their mana cost|costs | with a mana cost that contains {x}": HasPrinted(
            "X in its mana cost"
        ),
        "that has|have an adventure": HasPrinted("an Adventure"),
        "with a mana ability": HasPrinted("a mana ability"),
        "that has an activated ability with {t} in its cost": HasPrinted("an ability with {T}"),
        "that attacked this turn": Happened("attacked"),
        "that has|have been dealt damage this turn": Happened("dealt damage"),
        "dealt damage by ~ this turn": Happened("dealt damage by ~"),
        "that dealt combat damage to you this turn": Happened("hit the controller of ~"),
        "that entered the battlefield this turn": Is("entered this turn"),
        "drawn this turn": CameThisTurn(cause="draw"),
        "that was|were milled this turn": CameThisTurn(cause="mill"),
        "that was|were put there this turn | that was|were put there from anywhere this turn": CameThisTurn(),
        "that was|were put there from the battlefield this turn": CameThisTurn("battlefield"),
        "that was|were put there from (libraries | your library) this turn": CameThisTurn("library"),
        "(that 's | that are) attacking you | attacking you": AttacksPlayer("you"),
        "with that name": Named(CHOSEN),
        "of that color": HasColor(CHOSEN),
        "it 's blocking": Blocks(It(), "blocked by"),
        "~ is blocking": Blocks(This(), "blocked by"),
    },
)
rule("qualifier", "with total <stat> <bound>", lambda stat, bound: Totalling(stat, *bound))
rule("qualifier", "each with <stat> <bound>", lambda stat, bound: Measures(stat, *bound))
rule(
    "qualifier",
    "with mana cost <symbols> or <symbols>",
    lambda *costs: AnyOf(tuple(map(CostsExactly, costs))),
)
rule("qualifier", "(that 's | that is|are) not <adjective>", Not)
rule("qualifier", "that 's both <color> and <color>", lambda *colors: all_of(*map(HasColor, colors)))
rule("qualifier", "<player> own|owns from exile", lambda who: all_of(OwnedBy(who), InZone("exile")))
rule(
    "qualifier",
    "with mana value , power , or toughness equal to the chosen number",
    lambda: AnyOf(tuple(_is_chosen(stat) for stat in get_args(Stat))),
)
words("relative", {"lesser": "<", "greater": ">", "equal or lesser": "<=", "equal or greater": ">="})
rule("qualifier", "with <relative> <stat>", lambda how, stat: Measures(stat, how, StatOf(stat, Compared())))
rule("measured", "with the same <stat> as <reference>", lambda stat, other: _like(stat, other))
rule("measured", "with <possessive> <stat>", lambda other, stat: _like(stat, other))
rule(
    "qualifiers",
    "with the same name as <reference> from <place>",
    lambda other, place: all_of(Shares("name", other), place),
)
rule("last qualifier", "with a different name than <reference>", lambda other: Not(Shares("name", other)))
rule(
    "last qualifier",
    "that doesn't|don't share a <trait> with <one>",
    lambda trait, other: Not(Shares(trait, other)),
)
rule("last qualifier", "that target|targets <spell aim>")
words("trait", {"permanent type": "permanent type"})
rule("spell aim", "you or <an object>", lambda what: Targeting(Recipients("you", what)))
rule("spell aim", "enchanted player", lambda: Targeting(Recipients("enchanted")))
rule(
    "an object",
    "a|an [<adjective>] exiled card [<qualifiers>]",
    lambda face, rest: None if face else all_of(InZone("exile"), rest or ANYTHING),
)
words("object", {"face-up exiled card": all_of(InZone("exile"), Not(Is("face-down")))})
words("reference", {"your ring-bearer": all_of(Is("ring-bearer"), ControlledBy("you"))})


def _is_chosen(stat: Stat) -> Filter:
    measure = Measures(stat, "=", Unsaid("number"))
    return measure if stat == "mana value" else all_of(HasType("Creature"), measure)


def _like(stat: Stat, other: Filter) -> Filter | None:
    return Measures(stat, "=", StatOf(stat, other)) if isinstance(other, Aforesaid | This) else None


@phrase("one target", "<target> <kinds> with the <aggregate> <stat>")
@phrase("one target", "<target> <kinds> <qualifier> with the <aggregate> <stat>")
def extreme_target(nth: int, *parts: Any) -> Target | None:
    *kinds, how, stat = parts
    among = all_of(*kinds)
    return (
        None
        if how == "total"
        else Target(all_of(among, Measures(stat, "=", StatOf(stat, among, how))), nth=nth)
    )


@phrase("sentence", "for each <sort of player> , <effects>")
def one_target_each(who: Who, effects: Effects) -> Effects | None:
    """Up to one target for each of those players is any number, no two of which are one player's."""
    targets = {node for node in walk(effects) if isinstance(node, Target)}
    if len(targets) != 1 or ((old := targets.pop()).least, old.most) != (0, 1):
        return None
    for theirs, trait in ((ControlledBy, "controller"), (OwnedBy, "owner")):
        if theirs("that") in parts_of(old.kind):
            kind = all_of(with_player(old.kind, "that", who), Jointly(cast("Any", trait)))
            found: Effects = substitute(effects, old, replace(old, kind=kind, most=None))
            return None if says_player(found, "that") or mentions(found, Modes, Attempt, Amount) else found
    return None


words("players word", {"players": "target", "opponents": "target opponent"})
rule(
    "target players",
    "<several> <target> <players word>",
    lambda count, nth, who: Recipients(who, Target(AnyOf(()), count[0], count[1], nth)),
)
rule(
    "target players",
    "up to one <target> <player word>",
    lambda nth, who: Recipients(who, Target(AnyOf(()), 0, 1, nth)),
)
rule("effect", "choose <target players>", lambda players: (Name(players),))


@phrase("effect", "<target players> (each <deeds> | <does all>)")
def each_target_player(players: Recipients, many: Effects | None, one: Effects) -> Effects:
    return (Name(players), ForPlayers(players.players or "target", with_player(many or one, ACTOR, "that")))
