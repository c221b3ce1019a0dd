"""Destroying permanents. A world is one way that it can all end: the (id, zone) of each that leaves."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import product

from reference.characteristics import abilities_of, in_force
from reference.model import Ability
from reference.replacement import every_order


@dataclass(frozen=True)
class Destroys(Ability):
    hits: Callable  # (game, source, permanent, x) -> bool
    allows_regeneration: bool = True
    sacrifices_source: bool = False


class Indestructible(Ability):
    """CR 702.12b"""


class Regenerates(Ability):
    """CR 701.19b"""


class UmbraArmor(Ability):
    """CR 702.89a"""


@dataclass(frozen=True)
class Redirects(Ability):
    """Sends a permanent to `zone` instead of a graveyard."""

    covers: Callable  # (game, source, permanent) -> bool
    zone: str


def ways_out(game, permanent, may_regenerate):
    """Each effect that may replace its destruction, as the permanents that it destroys instead."""
    ways = []
    if may_regenerate and (permanent.regeneration or abilities_of(game, permanent, Regenerates)):
        ways.append([])  # CR 701.19a-c
    if permanent.counters.get("shield"):
        ways.append([])  # CR 122.1c
    ways += [[aura] for aura, _ in in_force(game, UmbraArmor) if aura.attached_to is permanent]
    return ways


def destroyed_sets(game, waiting, no_regeneration, seen=frozenset()):
    """Each set of permanents that may really be destroyed. In one event, each is destroyed only once."""
    if not waiting:
        return {frozenset()}
    permanent, *rest = waiting
    go_on = partial(destroyed_sets, game, no_regeneration=no_regeneration, seen=seen | {permanent})
    if permanent in seen or abilities_of(game, permanent, Indestructible):
        return go_on(rest)
    if ways := ways_out(game, permanent, permanent not in no_regeneration):
        return {destroyed for instead in ways for destroyed in go_on(rest + instead)}
    return {destroyed | {permanent} for destroyed in go_on(rest)}


def destinations(game, permanent):
    """CR 701.8a, 616.1g: where a permanent that is still destroyed may go."""
    zones = [one.zone for source, one in in_force(game, Redirects) if one.covers(game, source, permanent)]
    if permanent.counters.get("finality"):
        zones.append("exile")  # CR 122.1h
    ends = every_order("graveyard", [partial(_instead_of_graveyard, zone) for zone in zones])
    if permanent.commander and ends & {"hand", "library"}:
        ends.add("command")  # CR 903.9b; from a graveyard or exile it is a state-based action.
    return ends


def _instead_of_graveyard(zone, heading_for):
    return [zone] if heading_for == "graveyard" else []


def worlds(game, source, ability, x=0):
    """Every way that the ability can resolve."""
    if ability.sacrifices_source:
        game = game.without(source)
    hit = [permanent for permanent in game.battlefield if ability.hits(game, source, permanent, x)]
    found = set()
    for destroyed in destroyed_sets(game, hit, [] if ability.allows_regeneration else hit):
        moves = [[(one.id, zone) for zone in destinations(game, one)] for one in destroyed]
        found |= {frozenset(world) for world in product(*moves)}
    return found


def fates(all_worlds):
    """The possible fates of each permanent that may leave."""
    leaving = {label for world in all_worlds for label, _ in world}
    return {label: {dict(world).get(label, "survives") for world in all_worlds} for label in leaving}
