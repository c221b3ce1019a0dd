"""Which permanents an effect that a board lists has missed (CR 611.2c)."""

from hellkite_encodings.abilities.timing import ThereInTime
from hellkite_encodings.logic.terms import Bool, lt
from hellkite_encodings.rules.evaluate import rare
from hellkite_encodings.rules.evaluate.context import Context
from hellkite_encodings.rules.evaluate.view import CharacteristicsView
from hellkite_encodings.rules.state.objects import GameObject


def may_be_late(thing: GameObject, effect: GameObject) -> bool:
    """An attachment's timestamp may be that of a move, and not of its entering (CR 613.7e)."""
    given = thing.timestamp is not None and effect.timestamp is not None and not thing.status.attached_to
    return given or thing.status.flags.get("entered this turn") is True


@rare.fits.register
def _there_in_time(_: ThereInTime, scope: Context[CharacteristicsView], thing: GameObject) -> Bool:
    if thing.is_new or not may_be_late(thing, scope.source):
        return not thing.is_new
    return lt(scope.game.unsaid.timestamp(thing), scope.game.unsaid.timestamp(scope.source))
