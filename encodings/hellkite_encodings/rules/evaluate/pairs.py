"""Which creature is paired with which (CR 702.95). A board says it with `chosen: {paired: ...}`."""

from itertools import permutations
from typing import NamedTuple

from hellkite_encodings.errors import InputError
from hellkite_encodings.logic.guarded import Guarded, gather, overlap
from hellkite_encodings.logic.terms import conj
from hellkite_encodings.rules.evaluate.context import Context
from hellkite_encodings.rules.evaluate.view import CharacteristicsView
from hellkite_encodings.rules.state.game import Game
from hellkite_encodings.rules.state.objects import GameObject

_UNPAIRED = "no"


class Couple(NamedTuple):
    """In play, a pair is a key of the game's totals. `seat` is who controls both."""

    one: GameObject
    other: GameObject
    seat: int


def couples(game: Game) -> list[Couple]:
    return [key for key in game.totals if isinstance(key, Couple)]


def _said(game: Game, thing: GameObject) -> GameObject | None:
    """The partner that its own entry names."""
    word = game.status(thing).chosen.values.get("paired", _UNPAIRED)
    if word.lower() in (_UNPAIRED, "false"):
        return None
    named = [
        other
        for other in game.permanents
        if other is not thing and word.lower() in (other.label.lower(), other.label.split("/", 1)[-1].lower())
    ]
    named = [other for other in named if other.controller == thing.controller] or named
    if len(named) != 1:
        raise InputError(
            f"{thing.label}: chosen paired is '{word}', but must name one other permanent, or be no"
        )
    return named[0]


def listed_partner(game: Game, thing: GameObject) -> Guarded[GameObject]:
    """CR 702.95d: a creature has at most one partner."""
    pairs = {frozenset((one, other)) for one in game.permanents if (other := _said(game, one))}
    taken = [each for pair in pairs for each in pair]
    if twice := [each for each in game.permanents if taken.count(each) > 1]:
        raise InputError(f"{twice[0].label} is paired with more than one creature (CR 702.95d)")
    if thing in taken:
        return {other: True for pair in pairs if thing in pair for other in pair - {thing}}
    if "paired" in game.status(thing).chosen.values or thing.is_new:
        return {}
    free = {
        other.label: other
        for other in game.permanents
        if other is not thing and other not in taken and "paired" not in game.status(other).chosen.values
    }
    picks = game.unsaid.choice(
        f"the creature paired with {thing.label}",
        f"chosen: {{paired: ...}} on {thing.label}",
        [_UNPAIRED, *free],
        (thing, "chosen", "paired"),
    )
    return {other: picks[label] for label, other in free.items()}


def partner(scope: Context[CharacteristicsView]) -> Guarded[GameObject]:
    """CR 702.95e: a pair lasts while both are creatures on the battlefield with one controller."""
    view, source, game = scope.view, scope.source, scope.game
    played = {
        b: True for pair in couples(game) for a, b in permutations((pair.one, pair.other)) if a is source
    }
    candidates = played if game.is_played else listed_partner(game, source)
    return gather(
        (
            other,
            conj(
                picked,
                *(conj(view.present(each), view.has_type(each, "Creature")) for each in (source, other)),
                overlap(view.controller(other), scope.you),
            ),
        )
        for other, picked in candidates.items()
    )
