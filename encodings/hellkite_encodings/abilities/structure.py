"""Instructions that hold others: for some players, at a price, or for later."""

from hellkite_encodings.abilities.base import (
    Condition,
    Cost,
    Effect,
    Filter,
    Node,
    Quantity,
    Trigger,
    Who,
    form,
)
from hellkite_encodings.abilities.effects import Destroy, Enclosing, If, Lasting, Modes
from hellkite_encodings.abilities.filters import Recipients
from hellkite_encodings.abilities.mana import AddMana
from hellkite_encodings.abilities.unread import EVERYTHING, OneShot, Topic, Unread


def topics_within(effects: tuple[Effect, ...]) -> tuple[Topic, ...]:
    """What the instructions bear on, for rules that do not look inside what holds them."""
    found: list[Topic] = []
    for step in effects:
        if isinstance(step, If):
            found += topics_within(step.then + step.otherwise)
        elif isinstance(step, Modes):
            found += topics_within(sum(step.modes, ()))
        elif isinstance(step, OneShot | Unread):
            found += step.bears_on if isinstance(step, OneShot) else step.touches
        else:
            found += _PLAIN.get(type(step), ())
    return tuple(dict.fromkeys(found))


_PLAIN: dict[type, tuple[Topic, ...]] = {
    Destroy: ("destruction", "removal"),
    AddMana: ("mana",),
    Lasting: tuple(topic for topic in EVERYTHING if topic not in ("mana", "removal")),
}


class _Holding(Enclosing):
    @property
    def bears_on(self) -> tuple[Topic, ...]:  # type: ignore[override]
        return topics_within(self.inner)


@form
class Whose(Node):
    """The controller, or the owner, of each object that fits, as it last was (CR 608.2h)."""

    of: Filter
    owner: bool = False


@form
class ForPlayers(_Holding):
    """The instructions are followed with each of those players, of whom `provided` holds, as "that".

    Each is followed for all the players before the next, and what moves does so at once (CR 608.2e, 101.4).
    """

    who: Who | Whose
    effects: tuple[Effect, ...]
    provided: Condition | None = None

    @property
    def inner(self) -> tuple[Effect, ...]:
        return self.effects


@form
class Attempt(_Holding):
    """CR 118.12: `then` follows if that player does all of `effects`, and `otherwise` if not.

    If `who` is several, each has the option, and it is enough that one takes it.
    """

    effects: tuple[Effect, ...]
    then: tuple[Effect, ...] = ()
    otherwise: tuple[Effect, ...] = ()
    who: Who = "you"
    optional: bool = True

    @property
    def inner(self) -> tuple[Effect, ...]:
        return (*self.effects, *self.then, *self.otherwise)


@form
class PayCost(OneShot):
    """That player pays mana, life or energy, `times` over."""

    cost: Cost
    who: Who = "you"
    times: Quantity = 1
    bears_on = ("life", "losing", "tapping")


@form
class Later(OneShot):
    """A delayed ability that triggers once (CR 603.7b). With no `trigger` it does so at once (CR 603.12).

    Only then does it have targets of its own. With `this_turn`, it waits no longer than that.
    """

    trigger: Trigger | None
    effects: tuple[Effect, ...]
    this_turn: bool = False

    @property
    def bears_on(self) -> tuple[Topic, ...]:  # type: ignore[override]
        return topics_within(self.effects)


@form
class Name(OneShot):
    """ "Choose target creature": it only gives the instructions after it a target to speak of."""

    what: Recipients


@form
class SetX(OneShot):
    """ "Where X is ...", for instructions that would change that number as they go (CR 608.2h)."""

    amount: Quantity


@form
class ForEach(_Holding):
    """The instructions are followed with each object that fits as `That`, step by step as in `ForPlayers`."""

    what: Filter
    effects: tuple[Effect, ...]

    @property
    def inner(self) -> tuple[Effect, ...]:
        return self.effects


@form
class PickPlayer(OneShot):
    """Its controller, or chance, picks one of those players, who is then "that" player."""

    among: Who
    at_random: bool = False
    provided: Condition | None = None  # It must hold with that player as "that".


@form
class PickSource(OneShot):
    """CR 609.7a: its controller picks a source of damage that fits, which is then `Selected`."""

    what: Filter
    bears_on = ("damage",)
