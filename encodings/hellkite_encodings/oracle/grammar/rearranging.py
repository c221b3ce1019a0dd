"""Moves whose words come in another order, or that have a choice of piles or of places in them."""

from dataclasses import replace

from hellkite_encodings.abilities.base import Ability, Filter, Who
from hellkite_encodings.abilities.combat import Dies
from hellkite_encodings.abilities.continuous import AddTypes, Continuous, Grant, LoseKeywords
from hellkite_encodings.abilities.effects import Destroy, Lasting, Modes
from hellkite_encodings.abilities.events import Move
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    AnyOf,
    Attached,
    ControlledBy,
    HasType,
    InZone,
    Is,
    Moved,
    Not,
    OwnedBy,
    Seen,
    Selected,
    Successor,
    Target,
    This,
    all_of,
)
from hellkite_encodings.abilities.kinds import Keyword
from hellkite_encodings.abilities.one_shots import Attach
from hellkite_encodings.abilities.selections import Linked
from hellkite_encodings.abilities.structure import Attempt, ForPlayers, Later, PickPlayer, Whose
from hellkite_encodings.abilities.types import BASIC_LAND_TYPES, PERMANENT_TYPES
from hellkite_encodings.abilities.zones import Look, Put, Select, is_elsewhere
from hellkite_encodings.oracle.grammar.deeds import by, deed
from hellkite_encodings.oracle.grammar.moving import battlefield, moved
from hellkite_encodings.oracle.grammar.objects import Kind, described
from hellkite_encodings.oracle.grammar.picking import Taken, Terms
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.productions import phrase, rule, series, words
from hellkite_encodings.oracle.pronouns import ACTOR, They, Worded, with_player

Abilities = tuple[Ability, ...]

rule("place", "<player's> <zone>", lambda who, zone: all_of(zone, OwnedBy(who)))
rule("place", "their <zone>", lambda zone: all_of(zone, OwnedBy("that")))
words(
    "place",
    {"a graveyard | graveyards | any graveyard": InZone("graveyard"), "among (them | those cards)": They()},
)
_HELD_OR_BURIED = all_of(AnyOf((InZone("hand"), InZone("graveyard"))), OwnedBy("you"))
words("held or buried", {"your (hand or|and/or graveyard | graveyard or|and/or hand)": _HELD_OR_BURIED})
rule("place", "<held or buried>")
rule("qualifier", "from <held or buried>")


def _from(taken: Taken, place: Filter) -> Taken | None:
    """The same objects, in the place that the text names apart from them."""
    match taken:
        case Taken(what, (Select() as pick,)) if (whole := described(pick.what, place)) and not is_elsewhere(
            pick.what
        ):
            return Taken(what, (replace(pick, what=whole),))
        case Taken(Target() as target, ()) if (whole := described(target.kind, place)) and not is_elsewhere(
            target
        ):
            return Taken(replace(target, kind=whole))
    return None


@deed("return", "from <place> <destination> <taken>")
def from_first(place: Filter, terms: Terms, taken: Taken) -> Effects | None:
    return (whole := _from(taken, place)) and moved(whole, terms)


@deed("put", "<taken> onto the battlefield from <place> [<arrival terms>]")
def from_last(taken: Taken, place: Filter, more: Terms | None) -> Effects | None:
    whole, terms = _from(taken, place), battlefield(more)
    return moved(whole, terms) if whole and terms else None


words(
    "effect",
    {
        "put ~ onto the battlefield from the command zone": (
            Put(all_of(This(), Is("in the command zone")), "battlefield", under="you"),
        )
    },
)
_COMMANDER = Select(all_of(InZone("command"), Is("in the command zone"), OwnedBy("you")))
words(
    "effect",
    {"put your commander into your hand from the command zone": (_COMMANDER, Put(Selected(), "hand"))},
)
words(
    "effect",
    {
        "shuffle ~ into your library from your graveyard": (
            Put(all_of(Successor(This()), InZone("graveyard")), "library", "shuffled"),
        )
    },
)


@deed("return", "<every> <destination> except for <plural kinds>")
def all_but(what: Filter, terms: Terms, spared: Filter) -> Effects:
    return moved(Taken(all_of(what, Not(spared))), terms)


@deed("shuffle", "~ and your graveyard into their owner 's library")
def with_graveyard() -> Effects:
    return (
        Put(
            AnyOf((all_of(This(), Is("permanent")), all_of(InZone("graveyard"), OwnedBy("you")))),
            "library",
            "shuffled",
            leaves=True,
        ),
    )


@deed("put", "<reference> on their|your choice of the top or bottom of their|your library")
def top_or_bottom(what: Filter) -> Effects | None:
    if getattr(what, "most", 1) != 1:
        return None
    top, bottom = (moved(Taken(what), (("to", "library"), ("place", place))) for place in ("top", "bottom"))
    return (Attempt(top, otherwise=bottom, who=ACTOR),)


@phrase(
    "passage",
    "an opponent separates (those cards | them) into two piles . put one pile <destination> and the "
    "other <destination>",
)
def two_piles(first: Terms, second: Terms) -> Effects | None:
    """CR 700.3: a pile may be empty."""
    piles = (Selected(), all_of(Seen(), Not(Selected())))
    if ("to", "battlefield") in (*first, *second):
        return None
    either = tuple(
        (Put(one, **dict(first)), Put(other, **dict(second))) for one, other in (piles, piles[::-1])
    )
    return (PickPlayer("opponent"), Select(all_of(Seen(), They()), 0, None, "that"), Modes(either))


@phrase(
    "passage",
    "separate all <plural kinds> <targeted player> controls into two piles . "
    "that player sacrifices all <plural kinds> in the pile of their choice",
)
def sacrificed_pile(kind: Filter, who: Who, same: Filter) -> Effects | None:
    """CR 700.3. Between the two players, any set of them can be the one."""
    theirs = all_of(kind, ControlledBy(who))
    return (Select(theirs, 0, None), Move(Selected(), "graveyard")) if kind == same else None


@phrase(
    "sentence",
    "each player exiles all <plural kinds> from their graveyard , then sacrifices all <plural kinds> "
    "they control , "
    "then puts all cards they exiled this way onto the battlefield",
)
def exchange_with_the_dead(cards: Filter, permanents: Filter) -> Effects | None:
    buried = described(cards, InZone("graveyard"))
    back = Put(all_of(Successor(Selected()), InZone("exile")), "battlefield")
    steps = (
        Select(buried or ANYTHING, _ALL, None),
        Put(Selected(), "exile"),
        Move(permanents, "graveyard"),
        back,
    )
    return (Worded(This(), steps),) if buried else None


_ALL = 10**6  # CR 609.3: with too few, it is all that there are.
words("one of each", {"of each permanent type": tuple(map(HasType, PERMANENT_TYPES))})
words("one of each", {"of each basic land type": tuple(map(HasType, BASIC_LAND_TYPES))})
series("each a kind", "a kind", "and")
rule("a kind", "a|an <kind>", Kind.whole)


def _one_of_each(among: Filter, kinds: tuple[Filter, ...], by: Who) -> Effects:
    """One permanent may be chosen for several of the kinds."""
    return tuple(
        Select(all_of(among, kind), by=by, more=place > 0, again=True) for place, kind in enumerate(kinds)
    )


@phrase(
    "sentence", "each <sort of player> chooses a <kinds> they control <one of each> and sacrifices the rest"
)
def keep_one_of_each(who: Who, kind: Filter, kinds: tuple[Filter, ...]) -> Effects:
    theirs = all_of(kind, ControlledBy("that"))
    steps = (*_one_of_each(theirs, kinds, "that"), Move(all_of(theirs, Not(Selected())), "graveyard"))
    return (Worded(This(), (ForPlayers(who, steps),)),)


@phrase(
    "sentence",
    "each <sort of player> chooses from among the <plural kinds> they control <each a kind> , then "
    "sacrifices the rest",
)
def keep_these(who: Who, kind: Filter, kinds: tuple[Filter, ...]) -> Effects:
    return keep_one_of_each(who, kind, kinds)


@phrase(
    "passage",
    "for each player , you choose from among the permanents that player controls <each a kind> . "
    "then each player sacrifices all other <plural kinds> they control",
)
def keep_your_choice(kinds: tuple[Filter, ...], doomed: Filter) -> Effects:
    theirs = ControlledBy("that")
    steps = (*_one_of_each(theirs, kinds, "you"), Move(all_of(doomed, theirs, Not(Selected())), "graveyard"))
    return (Worded(This(), (ForPlayers("any", steps),)),)


@phrase("effects", "choose a <kinds> <one of each> , then destroy those <plural noun>")
def destroy_one_of_each(kind: Filter, kinds: tuple[Filter, ...], _: Filter) -> Effects:
    return (Worded(This(), (*_one_of_each(kind, kinds, "you"), Destroy(Selected()))),)


@phrase(
    "sentence",
    "each <sort of player> chooses <some of> , then sacrifices all other <plural kinds> they control",
)
def keep_some(who: Who, kept: Taken, doomed: Filter) -> Effects:
    rest = Move(all_of(doomed, ControlledBy("that"), Not(Selected())), "graveyard")
    return (Worded(This(), by(who, (*kept.first, rest))),)


@phrase("sentence", "<whose> shuffles it into their library , then reveals the top card of their library")
def warped(whose: Whose) -> Effects | None:
    steps = (Move(whose.of, "library", place="shuffled"), Look(1, "that"))
    return (ForPlayers(whose, steps),) if whose.owner and isinstance(whose.of, Target) else None


_BROUGHT = Keyword("enchant", quality=all_of(HasType("Creature"), Linked()))
_LETS_GO = Later(
    Dies(This(), leaves=True),
    (ForPlayers(Whose(Moved()), (Move(all_of(Moved(), ControlledBy("that")), "graveyard"),)),),
)
_ITS_END = "and attach ~ to it . when ~ leaves the battlefield , that creature 's controller sacrifices it"


@phrase(
    "passage",
    f"it loses <quoted> and gains <quoted> . return|put enchanted creature card to|onto the battlefield "
    f"<arrival terms> {_ITS_END}",
)
def reanimating_aura(lost: Abilities, gained: Abilities, more: Terms) -> Effects | None:
    """CR 303.4c: it can stay on the creature only because what it may enchant has changed."""
    terms = battlefield(more)
    if gained != (_BROUGHT,) or not terms or getattr(lost[0], "name", "") != "enchant":
        return None
    changed = Lasting((Continuous(This(), (LoseKeywords(("enchant",)), Grant(gained))),), "the game ends")
    return (
        Worded(
            This(),
            (
                changed,
                Put(Attached(), **dict(with_player(terms, ACTOR, "you"))),
                Attach(This(), Moved()),
                _LETS_GO,
            ),
        ),
    )


@phrase(
    "passage",
    f"it becomes an aura with <quoted> . put <one target> onto the battlefield under your control {_ITS_END}",
)
def becoming_aura(gained: Abilities, card: Target) -> Effects | None:
    changed = Lasting((Continuous(This(), (AddTypes(("Aura",)), Grant(gained))),), "the game ends")
    steps = (changed, Put(card, "battlefield", under="you"), Attach(This(), Moved()), _LETS_GO)
    return (Worded(This(), steps),) if gained == (_BROUGHT,) else None
