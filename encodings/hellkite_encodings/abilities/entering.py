"""Effects on whether a permanent enters, under whose control, and as what (CR 614.12, 616.1)."""

from hellkite_encodings.abilities.base import Ability, Effect, Filter, Who, form
from hellkite_encodings.abilities.continuous import Change
from hellkite_encodings.abilities.quantities import Unsaid
from hellkite_encodings.abilities.unread import OneShot


@form
class CantEnter(Ability):
    """CR 614.17: cards that fit, where they are, stay there."""

    what: Filter
    topic = "enters"


@form
class ExiledInstead(Ability):
    """What would enter is exiled instead; with `uncast`, only if it was not cast."""

    what: Filter
    uncast: bool = False
    topic = "enters"


@form
class EntersUnder(Ability):
    """CR 616.1b: it enters under the control of one of those players. The ability's controller picks."""

    what: Filter
    who: Who
    topic = "enters"


@form
class EntersAsCopy(Ability):
    """CR 616.1c: other permanents enter as copies of that one."""

    what: Filter
    of: Filter
    topic = "enters"


@form
class EntersShaped(Ability):
    """CR 707.2: as it enters, its controller picks one set of changes to its copiable values."""

    shapes: tuple[tuple[Change, ...], ...]
    topic = "enters"


@form
class BeforeEntering(Ability):
    """These instructions are followed when it would enter, and may turn it away."""

    effects: tuple[Effect, ...]
    topic = "enters"


@form
class TurnAway(OneShot):
    """Within `BeforeEntering`: it is put into its owner's graveyard, and does not enter."""


@form
class PayAnyLife(OneShot):
    """Within `AsEnters`: its controller pays any amount of life, which is then its `LIFE_PAID`."""

    bears_on = ("life", "losing", "power", "enters")


LIFE_PAID = Unsaid("life paid")


@form
class NoteOnEntering(OneShot):
    """Within `AsEnters`: the source gets "yes" under that key, which `ChoiceIs` reads."""

    key: str
    bears_on = ("counters", "tokens")
