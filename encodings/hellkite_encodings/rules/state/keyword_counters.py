"""Keyword counters (CR 122.1b), as effects with timestamps of their own (CR 613.7c)."""

from collections.abc import Iterator

from hellkite_encodings.abilities.continuous import Continuous, Grant
from hellkite_encodings.abilities.filters import This
from hellkite_encodings.abilities.kinds import Keyword
from hellkite_encodings.abilities.quantities import Compare, CountersOn
from hellkite_encodings.rules.state.objects import AbilityInstance, CopiableValues, GameObject

KEYWORD_COUNTERS = (
    *("deathtouch", "decayed", "double strike", "exalted", "first strike", "flying", "haste", "hexproof"),
    *("indestructible", "lifelink", "menace", "reach", "shadow", "trample", "vigilance"),
)


def keyword_counters(thing: GameObject, timestamp: float | None) -> Iterator[GameObject]:
    for kind in (kind for kind in thing.status.counters if kind in KEYWORD_COUNTERS):
        name = f"the {kind} counter on {thing.label}"
        grants = Continuous(This(), (Grant((Keyword(kind),)),))
        held = AbilityInstance(grants, name, None, (Compare(CountersOn(This(), kind), ">=", 1),))
        yield GameObject(
            label=name,
            name=name,
            traits=CopiableValues(abilities={held: True}),
            controller=thing.controller,
            owner=thing.owner,
            zone="effect",
            flags={"counter": True},
            timestamp=timestamp,
            origin={thing: True},
        )
