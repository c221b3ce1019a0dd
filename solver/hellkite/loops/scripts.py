"""A line of moves, as the actions of a `play` script."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any

from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.loops.moves import Made, ways_to_make
from hellkite_encodings.rules.loops.search import RESOLVE
from hellkite_encodings.rules.turn import loops

Actions = list[dict[str, Any]]

_MOST_TRIED = 60


def actions_of(line: Sequence[Made], player: str, mana_pins: Callable[[Made], Sequence[str]]) -> Actions:
    """What resolves is left out where it empties the stack, as the next action waits for that anyway."""
    actions: Actions = []
    step, resolved = None, 0
    line = [made for made in line if not made.pays]  # `play` pays by itself.
    for place, made in enumerate(line):
        move, game = made.move, made.before.game
        pins = [*made.pins, *mana_pins(made)]
        if move.verb in ("begin", "pass"):
            step = made.after.game.clock.step if move.verb == "pass" else None
            if step == "upkeep" or (step and made.after.game.stack):
                actions.append({"resolve": 0, "step": step, "respond": True})
                step = None
        elif move.verb == "resolve":
            resolved += 1
            goes_on = place + 1 < len(line) and line[place + 1].move.verb == "resolve"
            if not actions or (resolved == 1 and not _empties(line[place:])):
                actions.append({"resolve": 0})
            if "resolve" in actions[-1] and "step" not in actions[-1]:
                actions[-1]["resolve"] += 1
            resolved *= goes_on
        elif move.verb == "attack":
            actions += ({"attack": name} for name in move.attackers)
            step = None
        else:
            stated = {"ability": move.ability, "x": move.x, "step": step, "respond": bool(game.stack) or None}
            actions.append({move.verb: move.name, **{key: v for key, v in stated.items() if v is not None}})
            step = None
        if pins and actions:
            actions[-1]["prefer"] = [*actions[-1].get("prefer", ()), *pins]
    if step:
        actions.append({"resolve": 0, "step": step})
    return [{**action, "by": player} for action in actions]


def _empties(line: Sequence[Made]) -> bool:
    for made in line:
        if made.move.verb != "resolve":
            break
        if not made.after.game.stack:
            return True
    return False


def way_out(view: LayeredState, seat: int) -> list[str] | None:
    """The answers with which the stack empties, and so a loop that runs on it stops. None if not found."""
    level: list[tuple[LayeredState, list[str]]] = [(view, [])]
    seen = set()
    for game, pins in islice(_growing(level), _MOST_TRIED):
        if not game.game.stack:
            return list(dict.fromkeys(reversed(pins)))[::-1]
        for made in islice(ways_to_make(game, seat, RESOLVE), _MOST_TRIED):
            if (key := loops.key(made.after)) not in seen:
                seen.add(key)
                level.append((made.after, [*pins, *made.pins]))
    return None


def _growing(waiting: list[tuple[LayeredState, list[str]]]) -> Iterator[tuple[LayeredState, list[str]]]:
    """Those with the least on the stack first."""
    while waiting:
        yield waiting.pop(min(range(len(waiting)), key=lambda n: sum(map(len, waiting[n][0].game.stack))))
