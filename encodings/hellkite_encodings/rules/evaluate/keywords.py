"""Which keyword abilities an object has (CR 702)."""

from dataclasses import replace

from hellkite_encodings.abilities.kinds import Keyword
from hellkite_encodings.logic.guarded import Guarded, gather
from hellkite_encodings.logic.terms import Bool, conj, every, some
from hellkite_encodings.rules.evaluate.context import Context
from hellkite_encodings.rules.evaluate.view import CharacteristicsView
from hellkite_encodings.rules.state.objects import AbilityInstance, GameObject


def keywords(
    scope: Context[CharacteristicsView], thing: GameObject, name: str | None = None
) -> Guarded[AbilityInstance]:
    """Its keywords of that name, or all of them."""
    view = scope.view
    view.notes.read("keywords", thing, name)
    found = [
        (
            held,
            conj(
                guard, every(replace(scope, source=thing, controller=None).holds(c) for c in held.conditions)
            ),
        )
        for held, guard in view.aspect("abilities", thing).items()
        if isinstance(held.ability, Keyword) and name in (held.ability.name, None)
    ]
    if found or name is None:
        view.notes.read("abilities", thing)
    return gather(found)


def has_keyword(scope: Context[CharacteristicsView], thing: GameObject, name: str) -> Bool:
    return some(keywords(scope, thing, name).values())
