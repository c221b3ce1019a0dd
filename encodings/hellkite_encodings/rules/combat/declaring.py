"""Declaring attackers and blockers (CR 508.1, 509.1)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.branching import DeadEnd
from hellkite_encodings.logic.guarded import known
from hellkite_encodings.logic.terms import conj, disj, neg
from hellkite_encodings.rules.combat.assignment import fighting
from hellkite_encodings.rules.evaluate.players import defending
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.dealing import has
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.events.happenings import Attacks, Blocks
from hellkite_encodings.rules.events.tapping import tap
from hellkite_encodings.rules.state.objects import GameObject, ObjectOrPlayer, altered

Fits = Callable[[ObjectOrPlayer], bool]


@dataclass(frozen=True)
class Wanted:
    """One entry of a script: a creature that fits attacks, or blocks, something that fits `against`."""

    words: str
    seat: int
    creature: Fits
    against: Fits
    if_able: bool = False


def _ready(course: Course, seat: int) -> list[GameObject]:
    """CR 508.1a, 509.1a: that player's untapped creatures."""
    view = course.view
    ready = {
        t: conj(
            view.present(t),
            view.has_type(t, "Creature"),
            view.controller(t).get(seat, False),
            neg(view.game.status(t).tapped),
        )
        for t in view.game.permanents
    }
    return list(course.settled(ready))


def _attackable(course: Course) -> list[ObjectOrPlayer]:
    """CR 508.1b."""
    view, (_, *others) = course.view, course.game.seats
    kinds = {
        t: disj(view.has_type(t, "Planeswalker"), view.has_type(t, "Battle")) for t in view.game.permanents
    }
    things = (
        t for t in course.settled(kinds) if set(course.settled(defending(view, {t: True}))) <= set(others)
    )
    return [*map(Seat, others), *things]


def _one(
    course: Course, wanted: Wanted, things: Sequence[ObjectOrPlayer], what: str, rule: str
) -> ObjectOrPlayer | None:
    if not things and not wanted.if_able:
        raise DeadEnd(f"{wanted.words}: there is no legal {what}", rule)
    picked = course.pick_some(
        Choice(wanted.seat, f"the {what}", rule), known(things), 1, 1, course.name, course.like
    )
    return next(iter(picked), None)


def declare_attackers(course: Course, entries: Sequence[Wanted]) -> None:
    """CR 508.1."""
    game, attacks = course.game, []
    for wanted in entries:
        view = course.view
        able = [
            thing
            for thing in (_ready(course, wanted.seat) if wanted.seat == game.active else ())
            if wanted.creature(thing) and not view.game.status(thing).attacking
            if not course.decide(conj(game.flag(thing, "summoning sick"), neg(has(view, thing, "haste"))))
        ]
        attacker = _one(course, wanted, able, "attacker", "508.1a")
        attacked = _one(
            course, wanted, list(filter(wanted.against, _attackable(course))), "defender", "508.1b"
        )
        if isinstance(attacker, GameObject) and attacked:
            course.change(attacker, attacking={attacked: True}, in_combat=True)
            course.note(True, f"{attacker.label} attacks {course.name(attacked)}", "508.1")
            attacks.append(Attacks(attacker, attacked))
    with course.together():
        tap(course, {each.attacker: neg(has(course.view, each.attacker, "vigilance")) for each in attacks})
        course.happen(attacks)


def declare_blockers(course: Course, entries: Sequence[Wanted]) -> None:
    """CR 509.1."""
    status = course.game.status
    attackers = [
        t for t in course.game.permanents if status(t).attacking and course.decide(fighting(course.view, t))
    ]
    blocks = []
    for wanted in entries:
        view = course.view
        free = [
            t for t in _ready(course, wanted.seat) if wanted.creature(t) and not view.game.status(t).blocking
        ]
        theirs = [
            t for t in attackers if wanted.against(t) and wanted.seat in defending(view, status(t).attacking)
        ]
        blocker, attacker = (
            _one(course, wanted, free, "blocker", "509.1a"),
            _one(course, wanted, theirs, "attacker", "509.1a"),
        )
        if isinstance(blocker, GameObject) and isinstance(attacker, GameObject):
            course.change(blocker, blocking={attacker: True}, in_combat=True)
            course.note(True, f"{blocker.label} blocks {attacker.label}", "509.1")
            blocks.append(Blocks(blocker, attacker))
    blocked = {each.attacker for each in blocks}
    status = course.game.status
    course.change_all(
        {t: altered(status(t), flags={**status(t).flags, "blocked": True}) for t in attackers if t in blocked}
    )
    course.happen([*blocks, *(Blocks(None, thing) for thing in attackers if thing not in blocked)])
