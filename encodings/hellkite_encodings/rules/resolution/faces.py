"""Instructions that change which face of a permanent is up, or what it is a copy of (CR 707, 708, 712)."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from hellkite_encodings.abilities.base import Filter, Who
from hellkite_encodings.abilities.one_shots import BecomeCopy, Transform, TurnFace
from hellkite_encodings.abilities.selections import Linked
from hellkite_encodings.abilities.standing import AsTurnsUp, Forbidden
from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.guarded import Guarded, gather, known
from hellkite_encodings.logic.terms import Bool, Int, conj, disj, some
from hellkite_encodings.rules.evaluate.selections import LINKED
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.entering_as_copy import copy_for_a_time
from hellkite_encodings.rules.events.happenings import Turned
from hellkite_encodings.rules.events.new_objects import bound_to, shown
from hellkite_encodings.rules.layers import copy
from hellkite_encodings.rules.layers.in_force import abilities_of, everywhere
from hellkite_encodings.rules.resolution.instructions import Resolution, meaning
from hellkite_encodings.rules.state.clock import COMBAT_STEPS
from hellkite_encodings.rules.state.objects import (
    GameObject,
    ObjectOrPlayer,
    altered,
)

_TWO_FACED = ("transform", "modal_dfc", "battle", "double_faced_token")
_FACE_DOWN = copy.FACE_DOWN.traits()


def back_face(thing: GameObject) -> int | None:
    """CR 712.14a: None if it has none that can be on the battlefield."""
    card = thing.card and thing.card.card
    if not card or card.layout not in _TWO_FACED:
        return None
    return None if any(kind in card.faces[1].type_line for kind in ("Instant", "Sorcery")) else 1


def face_down(thing: GameObject, manifested: bool) -> None:
    """CR 708.3: a new object that is turned over before it enters."""
    thing.traits = _FACE_DOWN
    marks = known(["face-down", *["manifested"] * manifested])
    thing.status = altered(thing.status, flags={**thing.status.flags, **marks})


def ready_to_enter(
    run: Resolution,
    new: GameObject,
    state: Sequence[str],
    counters: Mapping[str, Int],
    like: Filter | None = None,
    against: Who | None = None,
) -> None:
    """CR 508.4: its controller chooses what it attacks. Only the active player's can (CR 506.3b)."""
    course, game = run.course, run.course.game
    new.status = altered(new.status, tapped="tapped" in state, counters=counters)
    if "attacking" not in state or game.active not in new.controller or "Creature" not in new.traits.types:
        return
    if game.clock.step not in COMBAT_STEPS:
        return
    view, foes = course.view, list(run.players(against)) if against else game.seats[1:]
    options: list[tuple[ObjectOrPlayer, Bool]] = [(Seat(seat), True) for seat in foes]
    for thing in game.permanents:
        theirs = some(view.controller(thing).get(seat, False) for seat in foes)
        guarded = not against and any(seat in thing.protector for seat in foes)
        walker = conj(view.has_type(thing, "Planeswalker"), theirs)
        options.append((thing, conj(view.present(thing), disj(walker, guarded))))
    if like:
        same = {each for other in run.scope.objects(like) for each in game.status(other).attacking}
        options = [pair for pair in options if pair[0] in same]
    choice = run.choice(f"what {new.name} attacks", "508.4", game.active)
    attacked = course.pick_some(choice, gather(options), 1, 1, course.name, course.like)
    new.status = altered(new.status, attacking=attacked)


@meaning.register
def _transform(effect: Transform, run: Resolution) -> None:
    """CR 701.27, 613.7g."""
    course, held, turned = run.course, run.scope.held, []
    for thing, guard in run.permanents(effect.what).items():
        if not thing.card or back_face(thing) is None or not course.decide(guard):
            if not thing.card and "//" in thing.name:
                run.doubt()
            continue
        if is_forbidden(course, thing, "transform") or bound_to(course.game.traits(thing)):  # CR 702.145b
            continue
        faces = [face.name for face in thing.card.card.faces]
        up = [index for index, name in enumerate(faces) if name in course.game.traits(thing).names]
        if len(up) != 1:  # It is face down, or a copy.
            run.doubt()
        elif re.search("Instant|Sorcery", thing.card.card.faces[1 - up[0]].type_line):  # CR 701.27d
            continue
        elif not (thing is run.scope.source and held and held.card == faces[1 - up[0]]):  # CR 701.27f
            course.change(thing, face=shown(thing, 1 - up[0]), timestamp=course.timestamp())
            course.met.append(thing)
            turned.append(Turned(thing, "transformed"))
    course.happen(turned)


@meaning.register
def _turn_face(effect: TurnFace, run: Resolution) -> None:
    """CR 708.2a, 708.2b, 708.8, 712.16, 613.7f."""
    course, turned = run.course, []
    for thing, guard in run.objects(effect.what).items():
        down = course.decide(course.game.flag(thing, "face-down"))
        if down != effect.up or not course.decide(guard):
            continue
        if thing.zone != "battlefield" or (effect.up and not thing.card):
            run.doubt()
        elif effect.up and {"Instant", "Sorcery"}.isdisjoint(shown(thing, 0).types):
            course.change(thing, face=shown(thing, 0), timestamp=course.timestamp())
            course.met.append(thing)
        elif not effect.up and not (thing.card and thing.card.card.layout in _TWO_FACED):
            course.change(thing, face=_FACE_DOWN, timestamp=course.timestamp())
        else:
            continue
        course.set_flag(thing, "face-down", not effect.up)
        for found in abilities_of(course.view, thing, AsTurnsUp):  # CR 708.11
            Resolution(course, found.scope).follow(found.ability.effects)
        turned.append(Turned(thing, "face up" if effect.up else "face down"))
    course.happen(turned)


@meaning.register
def _become_copy(effect: BecomeCopy, run: Resolution) -> None:
    """CR 707.2, 707.9."""
    course, scope, held = run.course, run.scope, run.scope.held
    assert held, "only an ability has instructions"
    for original in course.settled(scope.objects(effect.original)):
        values = copy.excepted(course.game.traits(original), effect.copies.exceptions, held)
        if effect.copies.keeps_this:
            values = replace(values, abilities={**values.abilities, held: True})
        for thing in run.permanents(effect.what):
            if (
                not isinstance(effect.until, str)
                or course.game.flag(thing, "face-down")
                or not course.settles
            ):
                run.doubt()
            elif effect.until != "the game ends":
                copy_for_a_time(
                    course, scope, thing, values, altered(held, ability=effect.copies, until=effect.until)
                )
            course.change(thing, face=values)
            course.met.append(thing)


def is_forbidden(course: Course, thing: GameObject, deed: str) -> bool:
    """CR 101.2."""
    bans = (ban for ban in everywhere(course.view, Forbidden) if ban.ability.deed == deed)
    return course.decide(some(conj(ban.guard, ban.scope.fits(ban.ability.what, thing)) for ban in bans))


def hosts_for(run: Resolution, host: Filter | None) -> Guarded[ObjectOrPlayer]:
    """What something is to enter attached to, if that is still there."""
    things = run.permanents(host).items() if host else ()
    return {thing: True for thing, guard in things if run.course.decide(guard)}


def link(run: Resolution, arrived: Guarded[GameObject]) -> None:
    """CR 607.2c: where the source's text may ask what it has brought."""
    source = next(iter(run.scope.source.origin), run.scope.source)
    for thing in arrived if Linked in run.course.game.traits(source).forms else ():
        run.course.tally((LINKED, source, thing), lasting=True)
