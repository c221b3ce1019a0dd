"""Instructions about the stack, the turns, and who wins."""

from typing import Literal

from hellkite_encodings.abilities.base import Ability, Filter, Quantity, Who, form
from hellkite_encodings.abilities.continuous import Change
from hellkite_encodings.abilities.unread import EVERYTHING, OneShot


@form
class CounterSpell(OneShot):
    """CR 701.6a. A spell that is countered this way goes `to` there."""

    what: Filter
    to: Literal["graveyard", "exile", "hand", "library"] = "graveyard"
    place: Literal["top", "bottom"] = "top"


@form
class CopySpell(OneShot):
    """CR 707.10: that player gets so many copies, and with `new_targets` may aim each anew."""

    what: Filter
    amount: Quantity = 1
    who: Who = "you"
    new_targets: bool = False
    exceptions: tuple[Change, ...] = ()
    bears_on = ("tokens",)


@form
class EndGame(OneShot):
    """Each of those players wins, or loses, the game (CR 104.2b, 104.3e)."""

    how: Literal["win", "lose"]
    who: Who = "you"
    bears_on = ("losing",)


@form
class SetLife(OneShot):
    """CR 119.5: they gain or lose what it takes to have that much."""

    amount: Quantity
    who: Who = "you"
    bears_on = ("life", "losing")


@form
class ExtraTurns(OneShot):
    """CR 500.7."""

    amount: Quantity = 1
    who: Who = "you"


@form
class ExtraCombat(OneShot):
    """CR 500.8: after this phase, and with `then_main` followed by a main phase.

    With `after_main`, there is none unless this is a main phase.
    """

    then_main: bool = False
    after_main: bool = False


@form
class EndTurn(OneShot):
    """CR 724.1."""

    bears_on = ("combat", "damage", "triggers", "aftermath")


@form
class Emblem(OneShot):
    """CR 114.2: each of those players gets one."""

    abilities: tuple[Ability, ...]
    who: Who = "you"
    bears_on = tuple(topic for topic in EVERYTHING if topic not in ("mana", "removal"))


@form
class Retarget(OneShot):
    """CR 115.7: a spell's one target must change if it can or, with `optional`, any of its targets may.

    With `to`, one of its targets becomes that, if that would be legal.
    """

    what: Filter
    optional: bool = False
    to: Filter | None = None


@form
class ExchangeLife(OneShot):
    """CR 701.12c: of its controller and that player."""

    other: Who
    bears_on = ("life", "losing")


@form
class Roll(OneShot):
    """CR 706.1: the result is then `ThatMuch`."""

    sides: int


@form
class ExtraSteps(OneShot):
    """CR 500.8, 500.10: a beginning phase with just these steps is added after this phase.

    With `after_step`, they are added after this step. It is only in the turn of one of those players.
    """

    steps: tuple[Literal["untap", "upkeep", "draw"], ...]
    who: Who = "any"
    after_step: bool = False


@form
class Clash(OneShot):
    """CR 701.30: with an opponent. `ChoiceIs("clash won", "yes")` then tells who won."""
