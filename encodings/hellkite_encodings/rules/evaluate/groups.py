"""How large a group of permanents is."""

from functools import reduce
from itertools import combinations

from hellkite_encodings.abilities.filters import AnyOf, ControlledBy, HasType, all_of
from hellkite_encodings.abilities.groups import LargestGroup
from hellkite_encodings.logic.terms import Bool, Int, add, conj, count, maximum, minimum
from hellkite_encodings.rules.evaluate.context import Context
from hellkite_encodings.rules.evaluate.statuses import shared_values
from hellkite_encodings.rules.evaluate.view import CharacteristicsView

_ROLES = tuple(map(HasType, ("Cleric", "Rogue", "Warrior", "Wizard")))


def largest_group(scope: Context[CharacteristicsView], group: LargestGroup) -> Int:
    members: dict[str, list[Bool]] = {}
    for thing, fits in scope.objects(group.among).items():
        for value, has in shared_values(scope.view, thing, group.what).items():
            members.setdefault(value, []).append(conj(fits, has))
    largest: Int = 0
    return reduce(maximum, map(count, dict.fromkeys(map(tuple, members.values()))), largest)


def party(scope: Context[CharacteristicsView]) -> Int:
    """CR 700.8b: each fills one role. The best way is held back only by the roles with too few (Hall)."""
    size: Int = len(_ROLES)
    for roles in (each for n in range(len(_ROLES)) for each in combinations(_ROLES, n + 1)):
        able = scope.objects(all_of(HasType("Creature"), ControlledBy("you"), AnyOf(roles)))
        size = minimum(size, add(len(_ROLES) - len(roles), count(able.values())))
    return size
