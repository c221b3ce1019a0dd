"""What a way to cast a card does to it as it changes zones (CR 702.34, 702.35, 702.94, 702.187)."""

from collections.abc import Sequence

from hellkite_encodings.abilities.base import Effect
from hellkite_encodings.abilities.casting import CastNow, WayToCast
from hellkite_encodings.abilities.effects import Modes
from hellkite_encodings.abilities.filters import This
from hellkite_encodings.abilities.kinds import Triggered
from hellkite_encodings.abilities.quantities import Both
from hellkite_encodings.abilities.triggers import StateHolds
from hellkite_encodings.abilities.zones import Put
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice, seat_of
from hellkite_encodings.rules.events.happenings import ZoneChange
from hellkite_encodings.rules.layers.in_force import abilities_of
from hellkite_encodings.rules.state.objects import AbilityInstance, Bindings, GameObject, altered
from hellkite_encodings.rules.state.stack import StackObject

ALWAYS_EXILED = "exiled as it leaves the stack"  # Flags of a spell.
NEVER_BURIED = "exiled in place of a graveyard"
DISCARDED = "discarded"  # With a card, the key of a tally for this turn.
_DISCARDING = ("discard", "cycle")


def _way(course: Course, card: GameObject, name: str) -> AbilityInstance | None:
    ways = abilities_of(course.view, card, WayToCast) if course.view.may_have(card, WayToCast) else ()
    return next((f.held for f in ways if f.ability.name == name and course.decide(f.works)), None)


def exiled_instead(course: Course, thing: GameObject, to: str, cause: str) -> str | None:
    """The rule by which it goes to exile, and not there."""
    if cause in _DISCARDING and course.settles and _way(course, thing, "madness"):
        return "702.35a"
    flags = course.game.status(thing).flags
    if ALWAYS_EXILED in flags:
        return "702.34a"
    return "614.1a" if NEVER_BURIED in flags and to == "graveyard" else None


def after_moving(course: Course, changes: Sequence[ZoneChange]) -> None:
    for change in changes if course.settles else ():
        card = change.new
        if card is None or change.cause not in (*_DISCARDING, "draw"):
            continue
        if change.cause in _DISCARDING and _way(course, card, "mayhem"):
            course.tally((DISCARDED, card))
        if change.cause in _DISCARDING and card.zone == "exile" and (held := _way(course, card, "madness")):
            _offer(course, card, held, Put(This(), "graveyard"))
        if change.cause == "draw" and (held := _way(course, card, "miracle")):
            assert isinstance(held.ability, WayToCast)
            first = course.decide(Scope(course.view, card, held=held).holds(held.ability.condition))
            if first and course.yes(Choice(seat_of(card.owner), f"revealing {card.name}", "702.94a")):
                _offer(course, card, held)


def _offer(course: Course, card: GameObject, held: AbilityInstance, *otherwise: Effect) -> None:
    """The ability triggers by which its owner may cast it that way."""
    assert isinstance(held.ability, WayToCast)
    may_cast = Modes(((CastNow(This(), way=held.ability.name),),), least=0)
    held = altered(held, ability=Triggered(StateHolds(Both(())), (may_cast, *otherwise)))
    item = StackObject(card, Bindings(held=held, controller=card.owner))
    course.change_game(waiting=(*course.game.waiting, item))
