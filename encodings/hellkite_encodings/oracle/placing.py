"""Which zone the object of an instruction is in, once its pronouns are settled (CR 400.7)."""

from dataclasses import replace

from hellkite_encodings.abilities import one_shots, zones
from hellkite_encodings.abilities.base import Effect, Filter, mentions
from hellkite_encodings.abilities.casting import CastNow, MayPlay
from hellkite_encodings.abilities.events import (
    Move,
)
from hellkite_encodings.abilities.filters import (
    AnyOf,
    ControlledBy,
    Is,
    Not,
    Selected,
    Successor,
    Target,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.zones import Put, spans_zones
from hellkite_encodings.oracle.changes import own_nodes
from hellkite_encodings.oracle.mentions import (
    Mentions,
    Unclear,
    parts_of,
    pointer_in,
    zone_of,
)
from hellkite_encodings.oracle.pronouns import (
    substitute,
)

Effects = tuple[Effect, ...]


def placed(said: Mentions, effect: Effect) -> Effect:
    """Only now is it known which zone a pronoun's object is in."""
    if isinstance(effect, zones.Select) and _is_nowhere(effect.what):
        raise Unclear
    if not isinstance(effect, Move | zones.Put):
        return effect
    found = said.find(effect.what)
    zone = found.zone if found else zone_of(effect.what)
    if not found and _is_nowhere(effect.what):
        raise Unclear
    if isinstance(effect, zones.Put):
        return replace(effect, leaves=zone == "battlefield" and effect.to != "battlefield")
    if effect.to == "graveyard":  # CR 701.21a
        own = effect.what in (This(), That()) or mentions(parts_of(effect.what)[1:], ControlledBy)
        bare = not own and pointer_in(effect.what) == effect.what != Selected()
        return replace(effect, what=all_of(effect.what, ControlledBy("you"))) if bare else effect
    return effect if zone == "battlefield" else zones.Put(effect.what, effect.to, effect.place)


def needs_permanent(effect: Effect) -> bool:
    if isinstance(effect, Move):
        return effect.to == "graveyard"
    if mentions(effect, CastNow, MayPlay):
        return False
    return not isinstance(
        effect, zones.Put | zones.Select | zones.Search | zones.Discard | zones.Reveal | one_shots.TurnFace
    )


def _is_nowhere(what: Filter) -> bool:
    """It speaks of cards without saying where they are."""
    kind = what.kind if isinstance(what, Target) else what
    either = (part for part in parts_of(kind) if isinstance(part, AnyOf) and zones.is_elsewhere(part))
    mixed = any(not spans_zones(part) or any(map(_is_nowhere, part.parts)) for part in either)
    bare = Not(Is("token")) == kind and not isinstance(what, Target)
    return not pointer_in(kind) and not _all_point(kind) and (mixed or bare)


def _all_point(what: Filter) -> bool:
    return isinstance(what, AnyOf) and all(map(pointer_in, what.parts))


def departed(effects: Effects, gone: tuple[Filter, ...]) -> Effects:
    """CR 400.7e: to move what has just changed zones is to move the new object."""
    for node in dict.fromkeys(own_nodes(effects)):
        moves = isinstance(node, Put) or (isinstance(node, Move) and node.to != "graveyard")
        if moves and isinstance(node, Put | Move) and (word := pointer_in(node.what)) in gone and word:
            put = node if isinstance(node, Put) else Put(node.what, node.to, node.place)
            what = all_of(*(Successor(word) if part == word else part for part in parts_of(node.what)))
            effects = substitute(effects, node, replace(put, what=what, leaves=False))
    return effects
