"""What a script watches, in a game in which play has stopped."""

from collections.abc import Iterator, Mapping
from functools import reduce

from hellkite_encodings.board.script import Measure
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.terms import (
    Bool,
    Int,
    conj,
    count,
    eq,
    every,
    iff,
    ite,
    maximum,
    neg,
    some,
    sub,
)
from hellkite_encodings.rules.events.dealing import has
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.state.objects import UNKNOWN_CARD, GameObject, is_endless
from hellkite_encodings.rules.turn.gains import tally_of
from hellkite_encodings.rules.turn.naming import fits


def measured(view: LayeredState, measure: Measure, start: LayeredState) -> Bool | Int | str:
    """`start` is the game as the board gives it."""
    game = view.game
    player = game.players[measure.of or 0]
    match measure.kind:
        case "life":
            return player.life
        case "lost":
            return neg(player.playing)
        case "won":
            return conj(player.playing, neg(game.goes_on), not game.drawn)
        case "drawn":
            return game.drawn or neg(some(each.playing for each in game.players))
        case "counters":
            return player.counters.get(measure.word, 0)
        case "pool":
            return "".join(mana.type for mana in player.pool)
        case "gained":
            return _gained(view, measure.word, measure.of or 0, start)
    found = {thing: _counts(view, measure, thing) for thing in game.in_zone(measure.zone)}
    if measure.kind == "count" and any(is_endless(card) and fit is not False for card, fit in found.items()):
        raise LimitError("it counts the cards in a library that the board does not list; give that library")
    return count(found.values()) if measure.kind == "count" else some(found.values())


def _gained(view: LayeredState, gain: str, seat: int, start: LayeredState) -> Int:
    if gain == "mana":
        return max(0, len(view.game.players[seat].pool) - len(start.game.players[seat].pool))
    if gain == "size":
        return maximum(0, sub(largest(view, seat), largest(start, seat)))
    return view.game.totals.get(tally_of(gain, seat), 0)


def largest(view: LayeredState, seat: int) -> Int:
    """The greatest power or toughness among that player's creatures."""
    sizes: list[Int] = [0]
    for thing in view.game.permanents:
        counts = conj(view.present(thing), view.controller(thing).get(seat, False))
        if (counts := conj(counts, view.has_type(thing, "Creature"))) is not False:
            sizes.append(ite(counts, maximum(view.stat(thing, "power"), view.stat(thing, "toughness")), 0))
    return reduce(maximum, sizes)


def caveats(view: LayeredState, measures: Mapping[str, Measure]) -> Iterator[str]:
    """Where a value rests on more than the rules and the board."""
    for label, measure in measures.items():
        if view.game.drawn and measure.kind not in ("lost", "won", "drawn"):
            yield "In a draw by a loop, the other measures are read where the loop was recognized."
        if measure.what and measure.what.name not in (None, UNKNOWN_CARD) and measure.zone != "battlefield":
            unknown = (card for card in view.game.in_zone(measure.zone) if card.name == UNKNOWN_CARD)
            if any(measure.of is None or measure.of in card.owner for card in unknown):
                yield f'For "{label}", no unknown card is taken to be {measure.what.name}.'


def _counts(view: LayeredState, measure: Measure, thing: GameObject) -> Bool:
    status = view.game.status(thing)
    if status.present is False or (measure.what and not fits(view, measure.what, thing)):
        return False
    whose = view.controller(thing) if thing.zone == "battlefield" else thing.owner
    if (theirs := measure.of is None or whose.get(measure.of, False)) is False:
        return False
    size = measure.size
    return conj(
        theirs,
        size is None or thing.zone != "battlefield" or view.has_type(thing, "Creature"),  # CR 208.3
        measure.tapped is None or iff(status.tapped, measure.tapped),
        measure.attacking is None or bool(status.attacking and status.in_combat) == measure.attacking,
        measure.damage is None or eq(status.damage, measure.damage),
        size is None
        or conj(eq(view.stat(thing, "power"), size[0]), eq(view.stat(thing, "toughness"), size[1])),
        every(eq(status.counters.get(kind, 0), number) for kind, number in measure.counters.items()),
        every(view.has_type(thing, name) for name in measure.types),
        every(has(view, thing, name) for name in measure.keywords),
    )
