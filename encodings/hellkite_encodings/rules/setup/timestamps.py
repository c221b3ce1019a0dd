"""The order of timestamps that a board implies (CR 613.7)."""

from collections.abc import Iterator

from hellkite_encodings.logic.guarded import gather
from hellkite_encodings.logic.terms import Bool, conj, implies, lt
from hellkite_encodings.rules.state.game import Game
from hellkite_encodings.rules.state.objects import GameObject

USUAL_ORDER = (
    "An Aura or Equipment is taken to be newer than what it is attached to, and an effect than its target"
)


def usual_order(game: Game) -> list[Bool]:
    """CR 613.7b, 613.7e: of the timestamps that have been read. Those that the board gives overrule it."""
    times = game.unsaid.timestamps
    claims = (
        implies(when, lt(times[old], times[new]))
        for new in times
        for old, when in _older(game, new).items()
        if old in times
    )
    return [claim for claim in claims if not isinstance(claim, bool)]


def _older(game: Game, thing: GameObject) -> dict[GameObject, Bool]:
    """Its host or target, theirs, and so on. None, if the board rules that order out."""
    found: dict[GameObject, Bool] = {}
    level: dict[GameObject, Bool] = {thing: True}
    while level := gather(pair for pair in _beneath(level) if pair[0] not in found):
        found |= level
    given = (old.timestamp for old in found if old.timestamp is not None)
    overruled = thing.timestamp is not None and any(time >= thing.timestamp for time in given)
    return {} if overruled or found.pop(thing, False) is True else found


def _beneath(things: dict[GameObject, Bool]) -> Iterator[tuple[GameObject, Bool]]:
    for thing, when in things.items():
        for host, on in (*thing.status.attached_to.items(), *thing.targets.items()):
            if isinstance(host, GameObject):
                yield host, conj(when, on)
