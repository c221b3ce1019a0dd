"""What a resolving spell or ability does, apart from adding mana."""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias

from hellkite_encodings.abilities.base import Ability, Condition, Effect, Filter, form
from hellkite_encodings.abilities.unread import OneShot, Topic, Unread

Duration: TypeAlias = Literal[
    "end of turn",
    "end of combat",
    "your next turn",
    "your next upkeep",
    "your next end step",
    "the end of your next turn",
    "the game ends",
]


Nameable: TypeAlias = Literal["card", "nonland card", "creature card"]  # What a chosen name must be that of.


@form
class If(Effect):
    """Also "If ..., ... instead", with the replaced instruction as `otherwise`."""

    condition: Condition
    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...] = ()


@form
class Modes(Effect):
    """Its controller picks from `least` to `most` of the modes (CR 700.2).

    "You may" is one mode, of which at least 0 are picked.
    """

    modes: tuple[tuple[Effect, ...], ...]
    least: int = 1
    most: int = 1
    announced: bool = False  # They are picked as it is put on the stack, and not as it resolves.
    again: bool = False  # CR 700.2d: one may be picked more than once.
    worth: tuple[int, ...] = ()  # CR 700.2i: what each counts for toward `most`, if not 1.
    fresh: Literal["this turn", "ever"] | None = None  # Only one that has not been picked before.


@form
class Choose(Effect):
    """A choice made on resolution, which CHOSEN or `Unsaid` then refers to.

    `key` is "color", "type", "name", "parity" or "number". With no `options`, any legal value.
    """

    key: str
    options: tuple[str, ...] = ()
    at_random: bool = False
    of: Nameable = "card"


@form
class AsEntersChoose(Ability):
    """A choice made as it enters (CR 614.12a), which a board gives as `chosen`.

    `key` and `options` are as in `Choose`; a basic land type is key "type" with five options.
    """

    key: str
    options: tuple[str, ...] = ()
    of: Nameable = "card"


@form
class Lasting(Effect):
    """Abilities that stay in force after resolution. A board's `effects` brings them in.

    They last `until` then, or for as long as a condition holds (CR 611.2b). None is not understood.
    """

    abilities: tuple[Ability, ...]
    until: Duration | Condition | None = None


@form
class Destroy(Effect):
    """Destroy every permanent that fits (CR 701.8)."""

    what: Filter
    can_regenerate: bool = True


class Enclosing(OneShot):
    """An instruction with others in it, which are followed along with it or not at all."""

    @property
    def inner(self) -> tuple[Effect, ...]:
        raise NotImplementedError


def instructions(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Every instruction that may be followed. What a token or a lasting effect would do later is not one."""
    for effect in effects:
        yield effect
        if isinstance(effect, If):
            yield from instructions((*effect.then, *effect.otherwise))
        elif isinstance(effect, Modes):
            yield from instructions(step for mode in effect.modes for step in mode)
        elif isinstance(effect, Enclosing):
            yield from instructions(effect.inner)


def does(effects: Iterable[Effect], *forms: type) -> bool:
    return any(isinstance(effect, forms) for effect in instructions(effects))


def bears_on(effects: Iterable[Effect], *topics: Topic) -> bool:
    """Whether a deed or an unread instruction among them could bear on one of the topics."""
    touched = (
        e.touches if isinstance(e, Unread) else e.bears_on if isinstance(e, OneShot) else ()
        for e in instructions(effects)
    )
    return any(not set(topics).isdisjoint(each) for each in touched)
