"""Instructions that bear on mana and on nothing else."""

from hellkite_encodings.abilities.base import Ability, Effect
from hellkite_encodings.abilities.continuous import Continuous, Grant
from hellkite_encodings.abilities.effects import Lasting
from hellkite_encodings.abilities.kinds import Activated
from hellkite_encodings.abilities.mana import AddMana, ManaTerm
from hellkite_encodings.abilities.unread import ONLY_IN_PLAY


def only_about_mana(parts: tuple[Effect | Ability, ...]) -> bool:
    """They add mana, or grant abilities that do, so nothing that is played out hangs on when they happen."""
    return all(map(_about_mana, parts))


def _about_mana(part: Effect | Ability) -> bool:
    if isinstance(part, Lasting):
        return only_about_mana(part.abilities)
    if isinstance(part, Continuous):
        return all(isinstance(each, Grant) and only_about_mana(each.abilities) for each in part.changes)
    if isinstance(part, Activated):
        return only_about_mana(part.effects)
    return part == ONLY_IN_PLAY or isinstance(part, AddMana | ManaTerm)
