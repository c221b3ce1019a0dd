"""Choices made for an object: said by the board, made during a resolution, or left unsaid."""

import re
from collections.abc import Sequence

from hellkite_encodings.abilities.base import walk
from hellkite_encodings.abilities.designations import UNMARKED
from hellkite_encodings.abilities.effects import AsEntersChoose, Choose, Nameable
from hellkite_encodings.abilities.mana import COLORS
from hellkite_encodings.abilities.types import SUBTYPES
from hellkite_encodings.board.document import field_name
from hellkite_encodings.errors import InputError
from hellkite_encodings.logic.guarded import Guarded
from hellkite_encodings.rules.evaluate.context import Context
from hellkite_encodings.rules.evaluate.view import CharacteristicsView
from hellkite_encodings.rules.state.game import Game
from hellkite_encodings.rules.state.objects import GameObject

ANOTHER = "something else"
_OF_PLAYERS = ("starting life", "completed a dungeon", "city's blessing", "initiative")
_PASSING = re.compile(r"this turn|on top| step|^before |spell|fits|pays|shares a|revealed|sacrificed|result")
_SYNONYMS = {"true": "yes", "false": "no", "0": "no"}


def legal_values(game: Game, key: str, of: Nameable = "card") -> Sequence[str]:
    """What may be chosen. Names that nothing in the game has all behave alike, so one stands for them."""
    match key:
        case "color":
            return COLORS
        case "parity":
            return ("odd", "even")
        case "player":
            return [person.name for person in game.players]
        case "name":
            things = (
                *game.permanents,
                *game.spells,
                *game.cards,
                *game.in_zone("stack"),
                *game.in_zone("library"),
            )
            barred = (  # CR 201.4a
                t
                for t in things
                if (of == "nonland card" and "Land" in t.traits.types)
                or (of == "creature card" and "Creature" not in t.traits.types)
            )
            names = dict.fromkeys(name for t in things for name in t.traits.names)
            unfit = {name for t in barred for name in t.traits.names}
            return [*(name for name in names if name not in unfit), ANOTHER]
    return sorted(SUBTYPES["Creature"])


def offered(scope: Context[CharacteristicsView], key: str) -> Sequence[str]:
    """The options that the source's text gives. On an unknown permanent, the text of the same candidate."""
    option = scope.held.option if scope.held else None
    printed = scope.game.traits(scope.grantor or scope.source).abilities
    abilities = (held for held in printed if held.option == option)
    parts = (part for held in abilities for part in walk(held.ability))
    return next((p.options for p in parts if isinstance(p, AsEntersChoose | Choose) and p.key == key), ())


def _said(game: Game, source: GameObject, key: str) -> str | None:
    """A board's keys are kept in the spelling of its fields: "times kicked" is `times_kicked`."""
    values = game.status(source).chosen.values
    fresh = source.is_new or (key == "saddled" and game.is_played)
    unmarked = UNMARKED.get(key) if fresh and source.zone == "battlefield" else None
    return values.get(key, values.get(field_name(key), unmarked))


def doubt_if_play_decides(scope: Context[CharacteristicsView], key: str) -> None:
    """What play itself settles, but does not keep, is not something that the board could have said."""
    source = scope.grantor or scope.source
    made = source.is_new or source.zone == "stack"
    if scope.game.is_played and key not in _OF_PLAYERS and (made or _PASSING.search(key)):
        for held in [scope.held] if scope.held else scope.game.traits(source).abilities:
            scope.game.notes.doubt(held)


def is_said(scope: Context[CharacteristicsView], key: str) -> bool:
    return _said(scope.game, scope.grantor or scope.source, key) is not None


def chosen(scope: Context[CharacteristicsView], key: str, options: Sequence[str] = ()) -> Guarded[str]:
    """CR 607.2d: the value chosen for the source. Where no choice was made, there is none (CR 607.5a)."""
    source = scope.grantor or scope.source
    if key in scope.choices:
        return {scope.choices[key]: True}
    if scope.game.status(source).chosen.never_made:
        return {}
    said = _said(scope.game, source, key)
    if said is not None and not options:
        return {said: True}
    status = scope.game.status(source)
    yet_to_enter = source.zone not in ("battlefield", "effect") or (
        status.present is False and not status.became
    )
    too_early = scope.game.is_played and yet_to_enter and AsEntersChoose in scope.game.traits(source).forms
    if said is None and too_early and not options:
        return {}  # CR 614.12a: the choice is yet to be made.
    options = options or offered(scope, key) or legal_values(scope.game, key)
    if said is None:
        doubt_if_play_decides(scope, key)
        subject = (
            f"the {key} chosen for {source.label}" if "yes" not in options else f"“{key}” for {source.label}"
        )
        return scope.game.unsaid.choice(
            subject, f"chosen: {{{key}: ...}} on {source.label}", options, (source, "chosen", key)
        )
    word = said if said in options else _SYNONYMS.get(said.lower(), said.lower())
    if not (fitting := [option for option in options if option.lower() == word.lower()]):
        raise InputError(f"{source.label}: chosen {key} is '{said}', but must be one of {', '.join(options)}")
    return {fitting[0]: True}


def chosen_number(scope: Context[CharacteristicsView], key: str) -> int | None:
    """The number chosen for the source, if it is said."""
    said = scope.choices.get(key, _said(scope.game, scope.source, key))
    if said is not None and not said.removeprefix("-").isdecimal():
        raise InputError(f"{scope.source.label}: chosen {key} is '{said}', but must be a whole number")
    return None if said is None else int(said)


def telling_values(game: Game, key: str, of: Nameable) -> Sequence[str]:
    """Those that need to be tried. One stands for all the creature types that nothing names."""
    options = legal_values(game, key, of)
    if key != "type":
        return options
    things = (*game.sources, *game.spells, *game.cards, *game.in_zone("stack"), *game.in_zone("library"))
    values = {game.traits(thing) for thing in things}
    fields = (
        value
        for each in values
        for held in each.abilities
        for n in walk(held.ability)
        for value in vars(n).values()
    )
    words = {
        word
        for value in fields
        for word in (value if isinstance(value, tuple) else (value,))
        if isinstance(word, str)
    }
    words.update(name for each in values for name in each.types)
    return [*(option for option in options if option in words), *[o for o in options if o not in words][:1]]
