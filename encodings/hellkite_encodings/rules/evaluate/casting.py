"""What was so as a spell was cast (CR 601.2)."""

from hellkite_encodings.abilities.casting import AsCast, CastAsSorcery, FurtherTargets
from hellkite_encodings.abilities.quantities import WasCast
from hellkite_encodings.logic.terms import Bool, Int, count, maximum, sub
from hellkite_encodings.rules.evaluate import rare
from hellkite_encodings.rules.evaluate.context import Context
from hellkite_encodings.rules.evaluate.view import CharacteristicsView
from hellkite_encodings.rules.state.objects import GameObject
from hellkite_encodings.rules.state.stack import all_on

AS_A_SORCERY = "cast as a sorcery"  # A key of a spell's `chosen`, while it is being cast.


def noted_key(fact: AsCast) -> str:
    """Under which the spell's `chosen` keeps it."""
    return f"as cast {fact.condition!r}"


@rare.holds.register
def _as_cast(fact: AsCast, scope: Context[CharacteristicsView]) -> Bool:
    if not scope.game.is_played and scope.held:
        scope.game.notes.doubt(scope.held)
    noted = scope.game.status(scope.source).chosen.values.get(noted_key(fact)) == "yes"
    return noted and scope.holds(WasCast())


@rare.fits.register
def _as_a_sorcery(_: CastAsSorcery, scope: Context[CharacteristicsView], thing: GameObject) -> Bool:
    return scope.game.status(thing).chosen.values.get(AS_A_SORCERY) == "yes"


@rare.value.register
def _further_targets(_: FurtherTargets, scope: Context[CharacteristicsView]) -> Int:
    """A spell that a question only names is taken to have as few as it can."""
    items = (item for item in all_on(scope.game.stack) if item.is_spell and item.source is scope.source)
    return maximum(0, sub(count(guard for item in items for guard in item.targets.values()), 1))
