"""Which objects, and which states of a game, it makes no difference to tell apart."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache

from hellkite_encodings.abilities import continuous as c
from hellkite_encodings.abilities.base import walk
from hellkite_encodings.abilities.effects import AsEntersChoose
from hellkite_encodings.abilities.filters import Happened
from hellkite_encodings.abilities.quantities import ChoiceIs, Paired, Unsaid
from hellkite_encodings.rules.state.game import Game
from hellkite_encodings.rules.state.objects import (
    NAMED,
    AbilityInstance,
    Bindings,
    CopiableValues,
    GameObject,
    Mana,
    Status,
)
from hellkite_encodings.rules.state.stack import Part, StackObject

_ONLY_ADDS = (c.ModifySize, c.Grant, c.AddTypes, c.AddColors)
_MAY_BE_UNSAID = frozenset((AsEntersChoose, ChoiceIs, Paired, Unsaid))
_RECORDS = (Bindings, Mana, Part, StackObject)
_HOLDERS = (GameObject, dict, tuple, *_RECORDS)


@lru_cache(maxsize=4096)
def minds_its_timestamp(traits: CopiableValues) -> bool:
    """CR 613.7, 704.5k. Effects that only add give the same in any order among themselves."""
    changes = (n for held in traits.abilities for n in walk(held.ability) if isinstance(n, c.Change))
    return "World" in traits.types or not all(isinstance(change, _ONLY_ADDS) for change in changes)


def _own(game: Game, thing: GameObject) -> Hashable:
    """It is kept on the object while its status stays, in a set of one, which keeps its hash."""
    status = game.status(thing)
    kept: tuple[GameObject, Status, Hashable] | None = vars(thing).get("_own")
    if kept is None or kept[0] is not thing or kept[1] is not status:
        kept = vars(thing)["_own"] = (thing, status, frozenset([_described(game, thing)]))
    return kept[2]


def _described(game: Game, thing: GameObject) -> Hashable:
    """All about it but its links to others. What a board leaves unsaid differs from one to the next."""
    status, traits = game.status(thing), game.traits(thing)
    unsaid = status.timestamp is None and thing.zone in ("battlefield", "effect")
    unsaid = unsaid and bool(
        minds_its_timestamp(traits) or not _MAY_BE_UNSAID.isdisjoint(traits.forms) or game.holders(Happened)
    )
    sets = (status.counters, status.flags, status.damaged, status.activated, status.chosen.values)
    return (
        thing.zone,
        traits.key,
        thing.card and thing.card.card.name,
        thing.label
        if unsaid
        else thing.identity
        if NAMED in status.flags or "commander" in status.flags
        else None,
        (*thing.controller, *thing.owner, *thing.protector, thing.x, status.last_controller),
        (status.present, status.tapped, status.damage, status.regeneration, status.in_combat),
        tuple(frozenset(each.items()) if each else None for each in sets),
    )


def _links(game: Game, thing: GameObject) -> tuple[object, ...]:
    status = game.status(thing)
    links = (
        status.attached_to,
        status.attacking,
        status.blocking,
        status.exiled,
        thing.targets,
        thing.origin,
    )
    return (*links, thing.bound) if thing.bound or any(links) else ()


def _objects_in(part: object) -> Iterator[GameObject]:
    if isinstance(part, GameObject):
        yield part
    elif isinstance(part, dict):
        yield from _objects_in((*part, *part.values()))
    elif isinstance(part, tuple):
        for each in part:
            if isinstance(each, _HOLDERS) and each:
                yield from _objects_in(each)
    elif isinstance(part, _RECORDS):
        yield from _objects_in(tuple(vars(part).values()))


def _everything(game: Game) -> list[GameObject]:
    return [*game.permanents, *game.effects, *game.cards, *game.in_zone("stack")]


def _pointed_at(game: Game) -> Counter[GameObject]:
    links = tuple(_links(game, thing) for thing in _everything(game))
    pools = tuple(player.pool for player in game.players)
    return Counter(_objects_in((links, pools, game.stack, game.waiting, game.this_turn, game.totals)))


def likeness(game: Game) -> Callable[[GameObject], Hashable]:
    """Two objects with the same value could change places, and the game would be the same."""
    pointed_at = _pointed_at(game)
    ages = _ages(game)

    def like(thing: GameObject) -> Hashable:
        if thing in pointed_at:
            return thing
        links = (tuple(each.items()) if isinstance(each, dict) else each for each in _links(game, thing))
        return (_own(game, thing), ages.get(thing), *links)

    return like


def _ages(game: Game) -> dict[GameObject, int]:
    """For each new timestamp that could matter, how many of those that always do are no later."""
    timed = {t: time for t in game.holders(c.Continuous) if (time := game.status(t).timestamp) is not None}
    marks = [time for thing, time in timed.items() if minds_its_timestamp(game.traits(thing))]
    return {thing: sum(mark <= time for mark in marks) for thing, time in timed.items()} if marks else {}


def state_key(game: Game, last_known: Callable[[GameObject], Hashable]) -> Hashable:
    """Two games with the same key can go on in just the same ways. It ignores the order of every list."""
    ages, pointed_at = _ages(game), _pointed_at(game)
    own = {thing: (_own(game, thing), ages.get(thing)) for thing in _everything(game)}

    def rank(thing: GameObject) -> tuple[int, int, int]:
        linked = sum(hash(own.get(other)) for other in _objects_in(_links(game, thing)))
        return hash(own[thing]), linked, pointed_at[thing]

    numbers = {thing: number for number, thing in enumerate(sorted(own, key=rank))}

    def frozen(part: object) -> Hashable:
        if not isinstance(part, _HOLDERS) and not isinstance(part, AbilityInstance):
            return part
        if not part:
            return None
        if isinstance(part, GameObject):
            if part in numbers:
                return ("object", numbers[part])
            status = game.status(part)
            links = (*(numbers.get(each) for each in _objects_in(_links(game, part))), *status.attacking)
            became = status.became and numbers.get(status.became)
            return (_own(game, part), last_known(part), links, became)
        if isinstance(part, dict):
            return frozenset((frozen(key), frozen(value)) for key, value in part.items())
        if isinstance(part, tuple):
            return tuple(map(frozen, part))
        if isinstance(part, AbilityInstance):
            return (part.ability, part.conditions, frozen(part.grantor))
        return frozen(tuple(vars(part).values())) if isinstance(part, _RECORDS) else part

    def unordered(pile: tuple[StackObject, ...]) -> Hashable:
        return frozenset(Counter(map(frozen, pile)).items())

    players = tuple(
        (p.life, p.lands_played, p.playing, p.library.key, frozen((p.counters, p.pool))) for p in game.players
    )
    return (
        tuple((own[thing], frozen(_links(game, thing))) for thing in numbers),
        (players, game.active, game.clock, game.drawn),
        (tuple(map(unordered, game.stack)), unordered(game.waiting)),
        frozen((game.this_turn, game.totals)),
    )
