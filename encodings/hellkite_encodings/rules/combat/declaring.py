"""Declaring attackers and blockers (CR 508.1, 509.1)."""

from collections.abc import Sequence
from functools import partial

from hellkite_encodings.abilities.declaring import AsAttacks
from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.branching import Branch, branches
from hellkite_encodings.logic.guarded import known
from hellkite_encodings.logic.terms import Bool, conj, disj
from hellkite_encodings.rules.combat.assignment import fighting
from hellkite_encodings.rules.combat.declarations import Declaration, Declarations, Wanted
from hellkite_encodings.rules.combat.limits import Limits
from hellkite_encodings.rules.evaluate.players import defending
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.events.happenings import Attacks, Blocks
from hellkite_encodings.rules.events.tapping import tap
from hellkite_encodings.rules.layers.in_force import abilities_of
from hellkite_encodings.rules.resolution.instructions import Resolution
from hellkite_encodings.rules.state.objects import GameObject, ObjectOrPlayer, altered


def _creatures(course: Course, seat: int) -> list[GameObject]:
    """CR 508.1a, 509.1a: that player's creatures, but for those that are also battles."""
    view = course.view
    theirs = {
        t: conj(view.present(t), view.has_type(t, "Creature"), view.controller(t).get(seat, False))
        for t in view.game.permanents
    }
    return [t for t in course.settled(theirs) if not course.decide(view.has_type(t, "Battle"))]


def _attackable(course: Course) -> list[ObjectOrPlayer]:
    """CR 508.1b."""
    view, others = course.view, [seat for seat in course.game.seats if seat != course.game.active]
    kinds = {
        t: conj(view.present(t), disj(view.has_type(t, "Planeswalker"), view.has_type(t, "Battle")))
        for t in view.game.permanents
    }
    things = (
        t for t in course.settled(kinds) if set(course.settled(defending(view, {t: True}))) <= set(others)
    )
    return [*map(Seat, others), *things]


def _words(course: Course, declared: Declaration) -> str:
    return ", ".join(f"{creature.label} at {course.name(other)}" for creature, other in declared) or "none"


def _toll(limits: Limits, declared: Declaration) -> str:
    """A creature that blocks several pays once."""
    return "".join({pair[0]: toll for pair in declared if (toll := limits.toll(pair))}.values())


def _commit(course: Course, limits: Limits, seat: int, free: bool, declared: Declaration) -> None:
    """CR 508.1f, 508.1h-j, 509.1d-f: attackers are tapped before any mana ability can be activated."""
    if limits.deed == "attack":
        tap(course, known(attacker for attacker, _ in declared if not limits.has(attacker, "vigilance")))
    if not free and (toll := _toll(limits, declared)):
        assert course.inquiry.pay_mana
        course.inquiry.pay_mana(course, Scope(course.view, declared[0][0], controller={seat: True}), toll)


def _affords(limits: Limits, seat: int, free: bool, declared: Declaration) -> bool:
    course = limits.course
    if free or not _toll(limits, declared):
        return True

    def attempt(branch: Branch) -> Bool:
        trial = Course(course.view, course.inquiry, branch, course.guard)
        _commit(trial, limits, seat, free, declared)
        return trial.guard

    return any(guard is course.guard or course.decide(guard) for guard in branches(attempt))


def _declared(
    limits: Limits, seat: int, entries: Sequence[Wanted], others: Sequence[ObjectOrPlayer]
) -> Declaration:
    """What that player declares, and pays for. Nothing is read where nothing is wanted or demanded."""
    course = limits.course
    if not entries and not (others and limits.demands_anything):
        return ()
    may = limits.deed == "block" or seat == course.game.active
    free = any(entry.free for entry in entries)
    ways = Declarations(
        limits, _creatures(course, seat) if may else [], others, partial(_affords, limits, seat, free)
    )
    choice = Choice(seat, f"the {limits.deed}s", "508.1a" if limits.deed == "attack" else "509.1a")
    declared = course.choose(choice, ways.legal(entries), partial(_words, course))
    _commit(course, limits, seat, free, declared)
    return declared


def declare_attackers(course: Course, entries: Sequence[Wanted]) -> None:
    """CR 508.1."""
    limits, declared = Limits(course, "attack"), Declaration()
    with course.together():
        for seat in course.game.seats if entries or limits.demands_anything else ():
            declared += _declared(limits, seat, [e for e in entries if e.seat == seat], _attackable(course))
        declared = tuple(pair for pair in declared if course.view.present(pair[0]) is not False)  # CR 508.1k
        status = course.game.status
        course.change_all({t: altered(status(t), attacking={at: True}, in_combat=True) for t, at in declared})
        for attacker, attacked in declared:
            course.note(True, f"{attacker.label} attacks {course.name(attacked)}", "508.1")
        for attacker, _ in declared:  # CR 508.1g
            for found in abilities_of(course.view, attacker, AsAttacks):
                if course.decide(found.guard):
                    Resolution(course, found.scope).follow(found.ability.effects)
        course.happen([Attacks(*pair) for pair in declared])


def declare_blockers(course: Course, entries: Sequence[Wanted]) -> None:
    """CR 509.1, 802.4: each defending player in turn."""
    view, status, limits = course.view, course.game.status, Limits(course, "block")
    attackers = [
        t for t in course.game.permanents if status(t).attacking and course.decide(fighting(view, t))
    ]
    blocks = []
    for seat in course.game.seats if entries or limits.demands_anything else ():
        theirs = [
            t for t in attackers if course.decide(defending(view, status(t).attacking).get(seat, False))
        ]
        for blocker, attacker in _declared(limits, seat, [e for e in entries if e.seat == seat], theirs):
            assert isinstance(attacker, GameObject)
            if course.view.present(blocker) is False:  # CR 509.1g
                continue
            blocking = {**course.game.status(blocker).blocking, attacker: True}
            course.change(blocker, blocking=blocking, in_combat=True)
            course.note(True, f"{blocker.label} blocks {attacker.label}", "509.1")
            blocks.append(Blocks(blocker, attacker))
    blocked = {each.attacker for each in blocks}
    status = course.game.status
    course.change_all(
        {t: altered(status(t), flags={**status(t).flags, "blocked": True}) for t in attackers if t in blocked}
    )
    course.happen([*blocks, *(Blocks(None, thing) for thing in attackers if thing not in blocked)])
