"""The targets that a list of instructions calls for (CR 115.1, 601.2c)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hellkite_encodings.abilities.base import Ability, Effect, Filter, Node, Quantity, Who
from hellkite_encodings.abilities.effects import Lasting, Modes
from hellkite_encodings.abilities.filters import Recipients, Target
from hellkite_encodings.abilities.kinds import Activated, Triggered

TARGET_PLAYERS: dict[object, Who] = {"target": "any", "target opponent": "opponent"}


@dataclass(frozen=True)
class Aim:
    """One instance of the word "target". The instructions call it `word`."""

    word: Target | Who
    objects: Filter | None = None
    players: Who | None = None
    least: Quantity = 1
    most: Quantity | None = 1


def aims(effects: Sequence[Effect]) -> list[Aim]:
    """In the order of the text. Those of a mode that is announced, or of a later trigger, are not included."""
    found: dict[Target | Who, Aim] = {}
    for aim in _aims(tuple(effects), False):
        if aim.word not in found or (aim.players and aim.objects):
            found[aim.word] = aim
    shared = any(aim.objects and aim.players for aim in found.values())
    return [aim for aim in found.values() if aim.objects or not shared]


def _aims(part: object, in_effect: bool) -> Iterator[Aim]:
    """`in_effect` is true for the abilities that a `Lasting` leaves, which may speak of its targets."""
    if isinstance(part, tuple):
        yield from (aim for each in part for aim in _aims(each, in_effect))
    elif isinstance(part, str) and part in TARGET_PLAYERS:
        yield Aim("target", None, TARGET_PLAYERS[part])
    elif isinstance(part, Target):
        yield from _aims(part.kind, False)
        yield Aim(part, part.kind, None, part.least, part.most)
    elif (
        isinstance(part, Recipients)
        and part.players in TARGET_PLAYERS
        and isinstance(part.permanents, Target)
    ):
        one = part.permanents
        yield Aim(one, one.kind, TARGET_PLAYERS[part.players], one.least, one.most)
    elif isinstance(part, Triggered) and in_effect:
        yield from _aims(part.trigger, False)
    elif isinstance(part, Node) and not isinstance(part, Activated | Triggered):
        if not (isinstance(part, Modes) and part.announced) and (in_effect or not isinstance(part, Ability)):
            yield from _aims(tuple(vars(part).values()), isinstance(part, Lasting))
