"""A player's speed, rad counters and Ring, with the abilities that the rules give them."""

from hellkite_encodings.abilities import designations as d
from hellkite_encodings.abilities.base import Ability, Line
from hellkite_encodings.abilities.combat import DealsDamage
from hellkite_encodings.abilities.continuous import AddTypes, Continuous
from hellkite_encodings.abilities.declaring import CantFight
from hellkite_encodings.abilities.events import ChangeLife, Move
from hellkite_encodings.abilities.filters import (
    ControlledBy,
    Fighter,
    HasType,
    InZone,
    Is,
    Measures,
    Moved,
    Not,
    OwnedBy,
    Recipients,
    Selected,
    That,
    all_of,
)
from hellkite_encodings.abilities.kinds import StepBegins, Triggered
from hellkite_encodings.abilities.quantities import Both, Compare, Count, PlayerStat, StatOf, TurnOf, Unsaid
from hellkite_encodings.abilities.structure import ForPlayers, Later, Whose
from hellkite_encodings.abilities.triggers import Attacks, LosesLife, MeetsInCombat, StateHolds
from hellkite_encodings.abilities.zones import Discard, Draw, Mill, Select
from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.guarded import known
from hellkite_encodings.logic.terms import lt
from hellkite_encodings.rules.evaluate.past import SPEED
from hellkite_encodings.rules.events.counters import remove_counters
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.happenings import Performed
from hellkite_encodings.rules.events.life import lose_life
from hellkite_encodings.rules.layers.in_force import everywhere
from hellkite_encodings.rules.resolution.instructions import Resolution, meaning
from hellkite_encodings.rules.resolution.state_based import notice_control
from hellkite_encodings.rules.state.objects import Bindings, CopiableValues, GameObject, Status, altered, hold
from hellkite_encodings.rules.state.stack import StackObject

_SPEEDS_UP = Triggered(  # CR 702.179d
    LosesLife("opponent"),
    (d.SpeedUp(),),
    Both((TurnOf("you"), Compare(Unsaid(SPEED), "<", 4))),
    once_each_turn=1,
)
_RADIATES = Triggered(StateHolds(Both(())), (d.Radiate(),))
_BEARER = all_of(Is("ring-bearer"), ControlledBy("you"))
_HAND = all_of(InZone("hand"), OwnedBy("you"))
_LETS_GO = ForPlayers(Whose(That()), (Move(all_of(That(), ControlledBy("that")), "graveyard"),))
_RING: tuple[tuple[Ability, ...], ...] = (  # CR 701.54c: what each temptation adds.
    (
        Continuous(_BEARER, (AddTypes(("Legendary",)),)),
        CantFight(
            _BEARER, "be blocked", Recipients(None, Measures("power", ">", StatOf("power", Fighter())))
        ),
    ),
    (Triggered(Attacks(_BEARER), (Draw(), Select(_HAND), Discard(Selected()))),),
    (
        Triggered(
            MeetsInCombat(_BEARER, "becomes blocked", HasType("Creature")),
            (Later(StepBegins("end of combat", "any"), (_LETS_GO,)),),
        ),
    ),
    (Triggered(DealsDamage(_BEARER, Recipients("any")), (ChangeLife("lose", 3, "opponent"),)),),
)


def mark_of(name: str, seat: int, abilities: tuple[Ability, ...]) -> GameObject:
    """Abilities that a player has from the rules, as a lasting effect of theirs."""
    held = known(altered(each, until="the game ends") for each in hold(name, Line(None, abilities)))
    theirs = {seat: True}
    return GameObject(
        name, name, CopiableValues(abilities=held), theirs, theirs, "effect", Status(flags={name: True})
    )


def start_engines(course: Course, seat: int, speed: int = 1) -> None:
    if (SPEED, seat) not in course.game.totals:
        course.tally((SPEED, seat), speed, lasting=True)
        course.note(True, f"{course.game.players[seat].does('have')} speed {speed}", "702.179a")
        course.add_effect(mark_of(SPEED, seat, (_SPEEDS_UP,)))


def keep_up_speed(course: Course) -> None:
    """CR 702.179a."""
    for found in everywhere(course.view, d.StartsEngines):
        for seat in course.settled(found.scope.you) if course.decide(found.guard) else ():
            if (SPEED, seat) not in course.game.totals and not found.source.is_new:
                course.view.notes.assume(
                    f"The speed of {course.name(Seat(seat))} is taken to be 1, as the board gives none."
                )
            start_engines(course, seat)


@meaning.register
def _speed_up(effect: d.SpeedUp, run: Resolution) -> None:
    for seat in run.players("you"):
        run.course.tally((SPEED, seat), lasting=True)


def trigger_radiation(course: Course) -> None:
    """CR 728.1."""
    seat = course.game.active
    if course.decide(lt(0, course.game.players[seat].counters.get("rad", 0))):
        source = mark_of("the rad counters", seat, (_RADIATES,))
        bound = Bindings(held=next(iter(source.traits.abilities)), controller={seat: True})
        course.change_game(waiting=(*course.game.waiting, StackObject(source, bound)))


@meaning.register
def _radiate(effect: d.Radiate, run: Resolution) -> None:
    """CR 728.1."""
    run.follow([Mill(PlayerStat("rad"))])
    number = run.number(Count(all_of(Moved(), Not(HasType("Land")))))
    for seat in run.players("you"):
        for _ in range(run.course.value(number)):
            lose_life(run.course, seat, 1)
            remove_counters(run.course, Seat(seat), {"rad": 1})


@meaning.register
def _tempt(effect: d.Tempt, run: Resolution) -> None:
    """CR 701.54a, 701.54c, 701.54d. A board has no way to say that it has happened before."""
    course = run.course
    notice_control(course)  # Only a later change of control takes the Ring away.
    for seat in run.players("you"):
        times = course.value(course.game.totals.get(("tempted", seat), 0))
        if times < len(_RING):
            course.tally(("tempted", seat), lasting=True)
            course.add_effect(mark_of("The Ring", seat, _RING[times]))
        course.view.notes.assume("The Ring is taken not to have tempted anyone earlier.")
        creatures = run.permanents(all_of(HasType("Creature"), ControlledBy("you")))
        for bearer in course.pick_some(
            run.choice("the Ring-bearer", "701.54a"), creatures, 1, 1, course.name, course.like
        ):
            for old in run.permanents(_BEARER):
                course.set_flag(old, "ring-bearer", False)
            course.set_flag(bearer, "ring-bearer")
        course.happen([Performed(seat, "tempt")])
