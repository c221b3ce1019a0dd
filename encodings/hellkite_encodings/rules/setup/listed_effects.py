"""The effects that a board lists or implies, with what it leaves unsaid about each (CR 611.2)."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from hellkite_encodings.abilities.base import Node, mentions, walk
from hellkite_encodings.abilities.continuous import Continuous, Copies
from hellkite_encodings.abilities.filters import Target, This, all_of
from hellkite_encodings.abilities.game import Emblem
from hellkite_encodings.abilities.targets import target_player
from hellkite_encodings.abilities.timing import ThereInTime
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.board.model import LastingEffect, Layout, Seat
from hellkite_encodings.errors import InputError
from hellkite_encodings.logic.guarded import Guarded, known
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.evaluate.timing import may_be_late
from hellkite_encodings.rules.evaluate.view import CharacteristicsView
from hellkite_encodings.rules.layers import copy
from hellkite_encodings.rules.setup import lasting
from hellkite_encodings.rules.state import objects
from hellkite_encodings.rules.state.game import Game
from hellkite_encodings.rules.state.objects import AbilityInstance, CopiableValues, GameObject, Status


def referred(
    things: Sequence[GameObject], refs: Iterable[int | Seat | None]
) -> Guarded[objects.ObjectOrPlayer]:
    return known(ref if isinstance(ref, Seat) else things[ref] for ref in refs if ref is not None)


def unsaid_target(game: Game, effect: GameObject) -> Guarded[objects.ObjectOrPlayer]:
    parts = [part for held in effect.traits.abilities for part in walk(held.ability)]
    options: dict[str, objects.ObjectOrPlayer] = {}
    with game.notes.aside():
        for kind in (part.kind for part in parts if isinstance(part, Target)):
            options |= {
                thing.label: thing for thing in Scope(CharacteristicsView(game), effect).objects(kind)
            }
    if target_player(tuple(parts)):
        options |= {person.name: Seat(seat) for seat, person in enumerate(game.players)}
    picks = game.unsaid.choice(
        f"the target of {effect.label}", f"target on {effect.label}", list(options), (effect, "target")
    )
    return {options[label]: guard for label, guard in picks.items()}


def _origin(game: Game, effect: GameObject, abilities: Sequence[AbilityInstance]) -> Guarded[GameObject]:
    """What "this" means in an effect: its target, if its text has none, else a permanent of its name."""
    if not any(This in held.forms for held in abilities):
        return {}
    if effect.targets and not lasting.has_target(abilities):
        return {thing: guard for thing, guard in effect.targets.items() if isinstance(thing, GameObject)}
    named = [thing for thing in game.permanents if effect.name in thing.traits.names]
    options = {
        thing.label: thing for thing in [t for t in named if t.controller == effect.controller] or named
    }
    picks = game.unsaid.choice(
        f"the source of {effect.label}", f"source on {effect.label}", list(options), (effect, "source")
    )
    return {options[label]: guard for label, guard in picks.items()}


def _in_time(emblems: Collection[Node], held: AbilityInstance) -> AbilityInstance:
    """CR 611.2c. An emblem's ability is a static one, and applies to what comes later too (CR 114.4)."""
    ability = held.ability
    if not isinstance(ability, Continuous) or mentions(ability.affects, Target, This) or ability in emblems:
        return held
    return replace(held, ability=replace(ability, affects=all_of(ability.affects, ThereInTime())))


def _listed_effect(game: Game, layout: Layout, entry: LastingEffect, label: str) -> GameObject:
    printed = copy.of_spell(entry.printed)
    try:
        abilities = lasting.left_in_force(printed.abilities, entry.ability, bool(entry.targets))
    except InputError as error:
        raise InputError(f"{label}: {error}") from None
    if all(each.copy_of is None for each in layout.permanents):  # Then nothing says what is copied.
        abilities = [
            replace(h, ability=Unread(("copy",))) if isinstance(h.ability, Copies) else h for h in abilities
        ]
    if not abilities:
        game.notes.warn(f"{entry.printed.face.name} is listed in effects, but leaves no effect that lasts.")
    effect = GameObject(
        label=label,
        name=entry.printed.face.name,
        traits=replace(printed, abilities=tuple(abilities)).traits(),
        controller={entry.controller: True},
        owner={entry.controller: True},
        zone="effect",
        targets=referred(game.permanents, entry.targets),
        status=Status(chosen=entry.chosen),
        card=entry.printed,
        timestamp=entry.timestamp,
        x=entry.x,
    )
    if any(may_be_late(thing, effect) for thing in game.permanents):
        nodes = walk(tuple(held.ability for held in printed.abilities))
        emblems = set(walk(tuple(node for node in nodes if isinstance(node, Emblem))))
        effect.traits = replace(printed, abilities=tuple(_in_time(emblems, h) for h in abilities)).traits()
    said = entry.source
    effect.origin = _origin(game, effect, abilities) if said is None else {game.permanents[said]: True}
    return effect


def effects_on(game: Game, layout: Layout) -> Iterator[GameObject]:
    seen: Counter[str] = Counter()
    for entry in layout.effects:
        name = entry.printed.face.name
        seen[name] += 1
        yield _listed_effect(
            game, layout, entry, f"the effect of {name}" + (f"#{seen[name]}" if seen[name] > 1 else "")
        )
    for thing in game.permanents:
        left = {
            each: has for held, has in thing.traits.abilities.items() for each in lasting.left_by_upkeep(held)
        }
        if left and seen[thing.name]:
            seen[thing.name] -= 1
        elif left and thing.status.present is not False and "entered this turn" not in thing.status.flags:
            label, traits = f"the upkeep effect of {thing.label}", CopiableValues(abilities=left)
            yield GameObject(
                label,
                thing.name,
                traits,
                thing.controller,
                thing.owner,
                "effect",
                status=Status(chosen=thing.status.chosen),
                origin={thing: True},
            )
