"""Whether abilities look at things that need not be followed or kept otherwise."""

from collections.abc import Iterable
from functools import lru_cache

from hellkite_encodings.abilities import triggers as t
from hellkite_encodings.abilities.base import Amount, Node, mentions, walk
from hellkite_encodings.abilities.filters import InZone, Is
from hellkite_encodings.abilities.kinds import Activated
from hellkite_encodings.abilities.quantities import IN_GRAVEYARD, PlayerStat
from hellkite_encodings.rules.state.objects import CopiableValues, GameObject


def _looks(node: Node) -> bool:
    if isinstance(node, t.Does):
        return node.deed in ("draw", "discard", "mill")
    if isinstance(node, PlayerStat):
        return node.stat == "life"
    if isinstance(node, Amount):
        return node != IN_GRAVEYARD.left and mentions(node, InZone)
    return isinstance(node, t.Becomes | t.ChangesZone | t.LosesLife) or node == Is("tapped")


@lru_cache(maxsize=4096)
def _reads(traits: CopiableValues, activated: bool) -> bool:
    def parts(ability: Node) -> object:
        if isinstance(ability, Activated):
            return ability.effects if activated else ()
        return ability

    return any(_looks(node) for held in traits.abilities for node in walk(parts(held.ability)))


def reads_cards_life_or_tapping(things: Iterable[GameObject], source: GameObject | None = None) -> bool:
    """If so, drawing a card, losing life or tapping may change what follows. Only `source` is activated."""
    return any(_reads(thing.traits, False) for thing in things) or bool(
        source and _reads(source.traits, True)
    )


def keeps_exiled_cards(traits: CopiableValues) -> bool:
    """CR 607.2a, 607.2b: one of its abilities speaks of the cards that another has exiled."""
    return InZone in traits.forms and InZone("exiled") in walk(tuple(h.ability for h in traits.abilities))
