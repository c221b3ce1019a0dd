"""The targets that a list of instructions calls for (CR 115.1, 601.2c)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import cast

from hellkite_encodings.abilities.base import Ability, Effect, Filter, Node, Quantity, Who, walk
from hellkite_encodings.abilities.effects import Lasting, Modes
from hellkite_encodings.abilities.filters import Recipients, Target
from hellkite_encodings.abilities.kinds import Activated, Triggered, While
from hellkite_encodings.abilities.structure import Later

TARGET_PLAYERS: dict[object, Who] = {"target": "any", "target opponent": "opponent"}


@dataclass(frozen=True)
class Aim:
    """One instance of the word "target". The instructions call it `word`."""

    word: Target | Who
    objects: Filter | None = None
    players: Who | None = None
    least: Quantity = 1
    most: Quantity | None = 1
    other: bool = False  # It must differ from the earlier targets.


def aims(effects: Sequence[Effect]) -> list[Aim]:
    """In the order of the text. Those of an announced mode, or of a later trigger, are not included."""
    found: dict[Target | Who, Aim] = {}
    for aim in _aims(tuple(effects), False):
        if aim.word not in found or (aim.players and aim.objects):
            found[aim.word] = aim
    shared = any(aim.objects and aim.players for aim in found.values())
    ordered = sorted((aim for aim in found.values() if aim.objects), key=_place)
    if not shared and (player := found.get("target")):  # It has the first place that no other has.
        ordered.insert(next((n for n, aim in enumerate(ordered) if _place(aim) > n), len(ordered)), player)
    return ordered


def _place(aim: Aim) -> int:
    return aim.word.nth if isinstance(aim.word, Target) else 0


def target_player(part: object) -> Who | None:
    """The word by which a node, or a tuple of nodes, speaks of a target player."""
    words = (value for node in walk(part) for value in vars(node).values() if isinstance(value, str))
    return next((cast("Who", word) for word in words if word in TARGET_PLAYERS), None)


def has_one_target(effects: Sequence[Effect]) -> bool:
    """Whether one object or player can stand for all that they target, in any mode."""
    found = {node for node in walk(tuple(effects)) if isinstance(node, Target)}
    return len(aims(effects)) <= 1 and all(each.most == 1 and not each.nth for each in found)


def _aims(part: object, in_effect: bool) -> Iterator[Aim]:
    """`in_effect` is true for the abilities that a `Lasting` leaves, which may speak of its targets."""
    if isinstance(part, tuple):
        yield from (aim for each in part for aim in _aims(each, in_effect))
    elif isinstance(part, str) and part in TARGET_PLAYERS:
        yield Aim("target", None, TARGET_PLAYERS[part])
    elif isinstance(part, Target):
        yield from _aims(part.kind, False)
        yield Aim(part, part.kind, None, part.least, part.most, part.other)
    elif (
        isinstance(part, Recipients)
        and part.players in TARGET_PLAYERS
        and isinstance(part.permanents, Target)
    ):
        one = part.permanents
        yield Aim(one, one.kind, TARGET_PLAYERS[part.players], one.least, one.most, one.other)
    elif (isinstance(part, Triggered) and in_effect) or (isinstance(part, Later) and not part.trigger):
        yield from _aims(part.trigger, False)
    elif isinstance(part, Activated | Triggered) or (isinstance(part, Modes) and part.announced):
        return
    elif isinstance(part, Node) and (in_effect or not isinstance(part, Ability)):
        yield from _aims(tuple(vars(part).values()), isinstance(part, Lasting | While))
