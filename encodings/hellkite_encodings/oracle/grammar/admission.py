"""Whether a permanent enters, under whose control, and what is done or chosen as it does (CR 614.12)."""

from hellkite_encodings.abilities.base import Ability, Condition, Effect, Filter, Node, mentions, walk
from hellkite_encodings.abilities.continuous import AddTypes, Change, Grant, SetColors, SetSize, SetTypes
from hellkite_encodings.abilities.effects import AsEntersChoose, If
from hellkite_encodings.abilities.entering import (
    LIFE_PAID,
    BeforeEntering,
    CantEnter,
    EntersShaped,
    EntersUnder,
    ExiledInstead,
    PayAnyLife,
    TurnAway,
)
from hellkite_encodings.abilities.filters import AnyOf, ControlledBy, InZone, This, all_of
from hellkite_encodings.abilities.one_shots import TakeCounters
from hellkite_encodings.abilities.quantities import Compare, Count, CountersOn, ThatMuch, Unless, X
from hellkite_encodings.abilities.standing import AsEnters, EnterWith
from hellkite_encodings.abilities.structure import Attempt, SetX
from hellkite_encodings.abilities.types import CARD_TYPES
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.abilities.zones import Select
from hellkite_encodings.oracle.grammar.counters import Batches, on_battlefield
from hellkite_encodings.oracle.grammar.durations import THIS_TURN, lasting
from hellkite_encodings.oracle.grammar.objects import CARD
from hellkite_encodings.oracle.instructions import read_effects
from hellkite_encodings.oracle.mentions import parts_of
from hellkite_encodings.oracle.productions import phrase, rule, series, words
from hellkite_encodings.oracle.pronouns import It, says_player, substitute, with_player

Abilities = tuple[Ability, ...]

words(
    "barred zones",
    {
        "graveyards": InZone("graveyard"),
        "graveyards and libraries": AnyOf((InZone("graveyard"), InZone("library"))),
    },
)
rule(
    "static",
    "<plural kinds> in <barred zones> can't enter",
    lambda kind, zones: (CantEnter(all_of(kind, zones)),) if CARD in parts_of(kind) else None,
)

for _nonterminal, _when in (("static", ""), ("entry this turn", "this turn")):
    for _words, _uncast in (("", False), ("and it wasn't cast", True)):
        rule(
            _nonterminal,
            f"if <an object> would enter {_when} {_words} , exile it instead",
            lambda what, uncast=_uncast: (ExiledInstead(what, uncast),) if on_battlefield(what) else None,
        )
    rule(
        _nonterminal,
        (
            f"if <an object> would enter under an opponent 's control {_when} ,"
            " it enters under your control instead"
        ),
        lambda what: (EntersUnder(all_of(what, ControlledBy("opponent")), "you"),),
    )
rule("sentence", "<entry this turn>", lambda abilities: lasting(abilities, THIS_TURN))
words(
    "static", {"~ enters under the control of an opponent of your choice": (EntersUnder(This(), "opponent"),)}
)


def _instructions(text: str) -> tuple[Effect, ...] | None:
    effects = read_effects(text)
    return None if "target" in text or mentions(effects, Unread, This) else effects


@phrase(
    "static passage",
    "if ~ would enter , <wording> instead . if you do , put ~ onto the battlefield . "
    "if you don't , put it into its owner 's graveyard",
)
def at_a_price(text: str) -> Abilities | None:
    price = _instructions(text.removeprefix("you may "))
    optional = text.startswith("you may ")
    if price and not optional and isinstance(several := price[0], Select):  # CR 118.3: not just a part of it.
        able = Compare(Count(several.what), ">=", several.least)
        return (BeforeEntering((If(able, price, (TurnAway(),)),)),)
    return (BeforeEntering((Attempt(price, (), (TurnAway(),), optional=optional),)),) if price else None


@phrase(
    "static passage",
    (
        "as ~ enters , you may <wording> ."
        " ~ enters tapped unless you revealed <an object> this way or <condition>"
    ),
)
def tapped_unless_shown(text: str, _shown: Filter, holds: Condition) -> Abilities | None:
    showing = _instructions(text) if text.startswith("reveal ") else None
    if not showing or not set(parts_of(_shown)) - {CARD} <= set(walk(showing)):
        return None
    return (AsEnters((Attempt(showing, (), (If(Unless(holds), (EnterWith(tapped=True),)),)),)),)


@phrase("static passage", "as ~ enters , choose an opponent . <entry>")
def by_an_opponent(entry: Abilities) -> Abilities | None:
    chosen: Abilities = with_player(substitute(entry, It(), This()), "that", "chosen")
    return (AsEntersChoose("player", ("opponent",)), *chosen) if says_player(entry, "that") else None


@phrase(
    "static passage",
    "as ~ enters , remove all (<counter> | counters) from <every> . ~|it enters with <brought>",
)
def by_removing(kind: str | None, holders: Filter, batches: Batches) -> Abilities | None:
    if mentions(batches, X) or not on_battlefield(holders):
        return None
    counters = EnterWith(counters=substitute(batches, ThatMuch(), X()))
    return (AsEnters((SetX(CountersOn(holders, kind)), TakeCounters(holders, kind, None), counters)),)


words("static", {"as ~ enters , pay any amount of life": (AsEnters((PayAnyLife(),)),)})
words("amount", {"the [amount of] life paid as it|~ entered": LIFE_PAID})


@phrase("shape", "<form> [<trimmings>]")
def shape(parts: tuple[Node, ...], more: tuple[Node, ...] | None) -> tuple[Node, ...] | None:
    """CR 205.1b. Each names the card types that it has already, so it keeps the rest."""
    changes = tuple(AddTypes(p.names) if isinstance(p, SetTypes) else p for p in (*parts, *(more or ())))
    plain = all(isinstance(change, AddTypes | SetSize | SetColors | Grant) for change in changes)
    return changes if plain and mentions(changes, SetSize) and not mentions(changes, X) else None


series("shapes", "shape", "or")


@phrase("static", "as ~ enters , it becomes your choice of <shapes> [<addition>]")
def shaped(shapes: tuple[tuple[Change, ...], ...], keeps: tuple[bool, bool] | None) -> Abilities | None:
    names = {name for each in shapes for part in each if isinstance(part, AddTypes) for name in part.names}
    return (EntersShaped(shapes),) if keeps == (True, False) or names <= set(CARD_TYPES) else None
