"""Which abilities `play` cannot follow. One of them, on any object that it meets, puts the answer in doubt.

An instruction is doubted only as it is followed, and an activated ability only as it is activated.
"""

from functools import lru_cache

from hellkite_encodings.abilities.base import Ability, Line, mentions, walk
from hellkite_encodings.abilities.continuous import Continuous, Grant
from hellkite_encodings.abilities.filters import This
from hellkite_encodings.abilities.kinds import Activated, Keyword, Spell, Triggered
from hellkite_encodings.abilities.prices import OtherCost
from hellkite_encodings.abilities.quantities import ChoiceIs, Unless, Unsaid, on_the_battlefield
from hellkite_encodings.abilities.selections import Linked
from hellkite_encodings.abilities.triggers import StateHolds, unwrapped
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.matching import WAITING_FOR
from hellkite_encodings.rules.state.objects import AbilityInstance, CopiableValues, hold
from hellkite_encodings.rules.turn import ending

__all__ = ["doubt_libraries", "doubt_what_is_not_followed", "ending", "is_followed", "works_as_held"]

TRIGGERS = frozenset(form for forms in WAITING_FOR.values() for form in forms) | {StateHolds}
_ELSEWHERE = Unless(on_the_battlefield(This()))  # The layers apply only to permanents.
_UNTOLD = ("visited",)  # No event tells of a permanent that becomes so.


def _is_stand_in(key: str) -> bool:
    """For a fact that play changes or settles, which a board's `chosen` gives for one moment only."""
    settled_in_play = (
        "a player pays",
        "other result",
        "parity",
        "revealed",
        "shares a color",
    )
    return key in settled_in_play or key.startswith("mana value")


def is_followed(ability: Ability) -> bool:
    if any(isinstance(part, ChoiceIs | Unsaid) and _is_stand_in(part.key) for part in walk(ability)):
        return False
    match ability:
        case Activated():
            return True
        case Spell(effects):
            return effects[:1] != (Unread(anywhere=True),)
        case Keyword(_, _, quality):
            return not mentions(quality, Unread)
        case Triggered(trigger, _, condition):
            told = (
                type(event := unwrapped(trigger)) in TRIGGERS and getattr(event, "status", "") not in _UNTOLD
            )
            return told and not mentions((trigger, condition), Unread)
        case OtherCost(of=of):
            return of == "spells"
        case Continuous(_, changes):
            granted = (a for change in changes if isinstance(change, Grant) for a in change.abilities)
            return all(is_followed(held.ability) for held in hold("", Line(None, tuple(granted))))
    return not isinstance(ability, Unread)


def works_as_held(held: AbilityInstance) -> bool:
    """It is followed, and so is each "as long as" around it."""
    stand_ins = (p for p in walk(held.conditions) if isinstance(p, ChoiceIs | Unsaid) and _is_stand_in(p.key))
    return is_followed(held.ability) and _ELSEWHERE not in held.conditions and not any(stand_ins)


@lru_cache(maxsize=4096)
def _not_followed(traits: CopiableValues) -> tuple[AbilityInstance, ...]:
    return tuple(held for held in traits.abilities if not works_as_held(held))


def doubt_what_is_not_followed(course: Course) -> None:
    """Of the objects that the course has met. A card in a library is met only when it leaves."""
    for thing in course.met:
        for held in _not_followed(course.game.traits(thing)):
            course.doubt(held)
        for held in thing.traits.abilities if thing.status.attached_to and not thing.is_new else ():
            course.doubt(held, Linked in held.forms)  # A board does not tell what it did as it came.
        for held in thing.traits.abilities if thing.zone == "effect" and not thing.is_new else ():
            if held.until is None and "counter" not in thing.status.flags:
                course.doubt(held)


def doubt_libraries(course: Course) -> None:
    """CR 113.6b: an unread static ability may work from a library."""
    for traits in {card.traits for card in course.game.in_zone("library")}:
        for held in _not_followed(traits):
            course.doubt(held, isinstance(held.ability, Unread) and held.ability.anywhere)
