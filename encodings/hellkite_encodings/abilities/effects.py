"""What a resolving spell or ability does, apart from adding mana."""

from dataclasses import dataclass

from hellkite_encodings.abilities.base import Ability, Condition, Effect, Filter


@dataclass(frozen=True)
class If(Effect):
    """Also "If ..., ... instead", with the replaced instruction as `otherwise`."""

    condition: Condition
    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class Modes(Effect):
    """Its controller picks from `least` to `most` of the modes (CR 700.2).

    "You may" is one mode, of which at least 0 are picked.
    """

    modes: tuple[tuple[Effect, ...], ...]
    least: int = 1
    most: int = 1


@dataclass(frozen=True)
class Choose(Effect):
    """A choice made on resolution, which CHOSEN or `Unsaid` then refers to.

    `key` is "color", "type", "name", "parity" or "number". With no `options`, any legal value.
    """

    key: str
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class AsEntersChoose(Ability):
    """A choice made as it enters (CR 614.12a), which a board gives as `chosen`.

    `key` and `options` are as in `Choose`; a basic land type is key "type" with five options.
    """

    key: str
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Lasting(Effect):
    """Abilities that stay in force after resolution. A board's `effects` brings them in."""

    abilities: tuple[Ability, ...]


@dataclass(frozen=True)
class Destroy(Effect):
    """Destroy every permanent that fits (CR 701.8)."""

    what: Filter
    can_regenerate: bool = True


@dataclass(frozen=True)
class Aside(Effect, Ability):
    """Understood, and of no bearing on any question: drawing a card, scrying, entering tapped.

    `what` is a short label in our own words.
    """

    what: str
