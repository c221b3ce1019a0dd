"""Which zone an object is not in."""

from hellkite_encodings.abilities.standing import OffBattlefield
from hellkite_encodings.logic.terms import Bool
from hellkite_encodings.rules.evaluate import rare
from hellkite_encodings.rules.evaluate.context import Context
from hellkite_encodings.rules.evaluate.view import CharacteristicsView
from hellkite_encodings.rules.state.objects import GameObject


@rare.fits.register
def _off_battlefield(
    description: OffBattlefield, scope: Context[CharacteristicsView], thing: GameObject
) -> Bool:
    return thing.zone != "battlefield"
