"""The untap step (CR 502)."""

from hellkite_encodings.abilities.standing import StaysTapped, UntapLimit, UntapsWithOthers
from hellkite_encodings.logic.guarded import gather, known
from hellkite_encodings.logic.terms import conj, neg
from hellkite_encodings.rules.evaluate.keywords import has_keyword
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.events.happenings import Turned
from hellkite_encodings.rules.events.tapping import untap
from hellkite_encodings.rules.layers.in_force import everywhere, on_player
from hellkite_encodings.rules.resolution.faces import is_forbidden
from hellkite_encodings.rules.resolution.paying import EXERTED, EXERTED_BY
from hellkite_encodings.rules.state.objects import GameObject, altered

_OUT = "phased out"


def _is_actives(course: Course, thing: GameObject) -> bool:
    return course.decide(course.view.controller(thing).get(course.game.active, False))


def untap_step(course: Course) -> None:
    """CR 502.1, 502.3, 701.43a."""
    _phase(course)
    game, status, view = course.game, course.game.status, course.view
    here = [thing for thing in game.permanents if status(thing).present]
    exerted = [t for t in game.permanents if EXERTED in status(t).flags and _is_actives(course, t)]
    theirs = EXERTED_BY.format(game.active)
    exerted += [t for t in game.permanents if theirs in status(t).flags]
    tapped = [t for t in here if t not in exerted and course.decide(status(t).tapped)]
    others = gather(
        (thing, conj(found.guard, neg(found.scope.you.get(game.active, False)), fits))
        for found in everywhere(view, UntapsWithOthers)
        for thing, fits in found.scope.objects(found.ability.what).items()
    )
    untap(course, {**others, **known(_untapped(course, [t for t in tapped if _is_actives(course, t)]))})
    for thing in exerted:
        course.set_flag(thing, theirs, False)
        if _is_actives(course, thing):
            course.set_flag(thing, EXERTED, False)
    for found in everywhere(view, StaysTapped):
        if found.ability.once and course.decide(
            found.scope.players(found.ability.whose).get(game.active, False)
        ):
            course.end_effect(found.source)


def _untapped(course: Course, tapped: list[GameObject]) -> list[GameObject]:
    """Those that the active player untaps: as many as the limits allow, of those that are not left tapped."""
    view, seat = course.view, course.game.active
    for found in everywhere(view, StaysTapped) if tapped else ():
        ability, scope = found.ability, found.scope
        holds = conj(found.guard, scope.players(ability.whose).get(seat, False))
        held = course.settled(
            gather((thing, conj(holds, scope.fits(ability.what, thing))) for thing in tapped)
        )
        if ability.optional:
            held = course.pick_some(
                Choice(seat, "what stays tapped", "502.3"), held, 0, None, course.name, course.like
            )
        tapped = [thing for thing in tapped if thing not in held]
    limits = [
        (found.ability.most, course.settled({t: found.scope.fits(found.ability.what, t) for t in tapped}))
        for found in on_player(view, UntapLimit, seat)
        if course.decide(found.guard)
    ]
    if not (limited := known(thing for most, group in limits if len(group) > most for thing in group)):
        return tapped
    choice, top = Choice(seat, "what untaps", "502.3"), sum(most for most, _ in limits)
    picked = course.pick_some(choice, limited, 0, top, course.name, course.like)
    room = [(most - sum(thing in group for thing in picked), group) for most, group in limits]
    full = [group for left, group in room if left == 0]
    course.require(all(left >= 0 for left, _ in room))
    course.require(all(thing in picked or any(thing in group for group in full) for thing in limited))
    return [thing for thing in tapped if thing in picked or thing not in limited]


def _phase(course: Course) -> None:
    """CR 702.26a, 702.26g: what is attached to a permanent goes, and comes back, with it."""
    game, view, status = course.game, course.view, course.game.status
    out = [thing for thing in game.permanents if _OUT in status(thing).flags]
    back = [
        t for t in out if _is_actives(course, t) and not any(host in out for host in status(t).attached_to)
    ]
    going = [
        thing
        for thing in game.permanents
        if thing not in out and course.decide(has_keyword(Scope(view, thing), thing, "phasing"))
        if _is_actives(course, thing) and not is_forbidden(course, thing, "phase out")
    ]
    for group in (back, going):
        for host in group:
            group += (
                t for t in view.attached.get(host, ()) if t not in group and (t in out) == (group is back)
            )
    flags = {t: {name: holds for name, holds in status(t).flags.items() if name != _OUT} for t in back}
    flags |= {thing: {**status(thing).flags, _OUT: True} for thing in going}
    course.change_all({t: altered(status(t), present=t in back, flags=new) for t, new in flags.items()})
    course.happen([Turned(thing, "phased in" if thing in back else "phased out") for thing in flags], view)
