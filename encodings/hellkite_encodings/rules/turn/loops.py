"""Telling states apart, and proving that a loop whose amounts keep moving never ends (CR 732.4).

Each amount that a round of the loop moves is replaced by an unknown: any number from there on, in that
direction. If the round then goes just one way, and leaves each amount in its range, every round does.
"""

import math
from collections.abc import Hashable, Mapping

from hellkite_encodings.logic.terms import Int, bounds, unknown_int
from hellkite_encodings.rules.evaluate.view import Aspect
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.state.likeness import state_key
from hellkite_encodings.rules.state.objects import GameObject, altered

Slot = tuple[str, Hashable, Hashable]  # What kind of amount, whose, and which.


def key(view: LayeredState) -> Hashable:
    def last_known(thing: GameObject) -> Hashable:
        aspects: tuple[Aspect, ...] = ("control", "types", "colors", "power", "toughness")
        abilities = frozenset(held.ability for held in view.aspect("abilities", thing))
        return (abilities, *(frozenset(view.aspect(aspect, thing).items()) for aspect in aspects))

    with view.notes.aside():
        return state_key(view.game, last_known)


def _amounts(view: LayeredState) -> dict[Slot, Int]:
    game = view.game
    return {
        **{("life", seat, None): player.life for seat, player in enumerate(game.players)},
        **{
            ("player", seat, kind): n for seat, p in enumerate(game.players) for kind, n in p.counters.items()
        },
        **{("permanent", t, kind): n for t in game.permanents for kind, n in game.status(t).counters.items()},
        **{("this_turn", None, which): number for which, number in game.this_turn.items()},
        **{("totals", None, which): number for which, number in game.totals.items()},
    }


def _with_amounts(view: LayeredState, amounts: Mapping[Slot, Int]) -> LayeredState:
    game = view.game
    players = [
        altered(
            p, life=amounts["life", seat, None], counters={k: amounts["player", seat, k] for k in p.counters}
        )
        for seat, p in enumerate(game.players)
    ]
    tallies = {
        name: {k: amounts[name, None, k] for k in getattr(game, name)} for name in ("this_turn", "totals")
    }
    counted = ((thing, status) for thing in game.permanents if (status := game.status(thing)).counters)
    statuses = {
        t: altered(s, counters={k: amounts["permanent", t, k] for k in s.counters}) for t, s in counted
    }
    return view.after(statuses).with_game(players=players, **tallies)


def shape(view: LayeredState) -> Hashable:
    """The key of the state, without its life totals, counters and tallies."""
    amounts = _amounts(view)
    return (frozenset(amounts), key(_with_amounts(view, dict.fromkeys(amounts, 1))))


def widened(earlier: LayeredState, later: LayeredState) -> LayeredState:
    """The later state, standing for all that further rounds could lead to."""
    old, amounts = _amounts(earlier), _amounts(later)
    for number, (slot, new) in enumerate(amounts.items()):
        if isinstance(new, int) and isinstance(was := old[slot], int) and new != was:
            amounts[slot] = unknown_int(
                f"amount {number} of a loop", *((new, math.inf) if new > was else (-math.inf, new))
            )
    return _with_amounts(later, amounts)


def is_within(after: LayeredState, start: LayeredState) -> bool:
    """Whether the state after a round is one of those that `start` stands for."""
    if shape(after) != shape(start):
        return False
    ranges = _amounts(start)
    return all(
        new is ranges[slot]
        or bounds(ranges[slot])[0] <= bounds(new)[0] <= bounds(new)[1] <= bounds(ranges[slot])[1]
        for slot, new in _amounts(after).items()
    )
