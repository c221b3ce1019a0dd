"""Marks on permanents, the monarch, and pairs of creatures."""

from collections.abc import Mapping

from hellkite_encodings.abilities import designations as d
from hellkite_encodings.abilities.combat import DealsDamage
from hellkite_encodings.abilities.filters import ControlledBy, HasType, Not, Recipients, That, This, all_of
from hellkite_encodings.abilities.kinds import StepBegins, Triggered
from hellkite_encodings.abilities.structure import ForPlayers, Whose
from hellkite_encodings.abilities.zones import Draw
from hellkite_encodings.board.document import field_name
from hellkite_encodings.logic.terms import conj, every
from hellkite_encodings.rules.evaluate.pairs import Couple, couples, listed_partner
from hellkite_encodings.rules.evaluate.past import BLESSING, MONARCH, SPEED
from hellkite_encodings.rules.events import zones
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.dealing import has
from hellkite_encodings.rules.events.happenings import Turned
from hellkite_encodings.rules.resolution.daytime import keep_up_daytime
from hellkite_encodings.rules.resolution.instructions import Resolution, meaning
from hellkite_encodings.rules.resolution.player_marks import keep_up_speed, mark_of, start_engines
from hellkite_encodings.rules.state.objects import Status, altered

_YOUR_CREATURES = all_of(HasType("Creature"), ControlledBy("you"))
_CROWN = (  # CR 725.2
    Triggered(StepBegins("end", "you"), (Draw(),)),
    Triggered(
        DealsDamage(HasType("Creature"), Recipients("you")),
        (ForPlayers(Whose(That()), (d.BecomeMonarch("that"),)),),
    ),
)


@meaning.register
def _designate(effect: d.Designate, run: Resolution) -> None:
    """CR 701.37b, 702.112b: only a permanent can have a designation."""
    course = run.course
    for thing in (thing for thing, here in run.permanents(This()).items() if course.decide(here)):
        chosen = course.game.status(thing).chosen
        course.change(
            thing,
            chosen=altered(chosen, values={**chosen.values, effect.key: effect.value}, never_made=False),
        )
        course.happen([Turned(thing, effect.key)])


@meaning.register
def _become_monarch(effect: d.BecomeMonarch, run: Resolution) -> None:
    for seat in run.players(effect.who):
        _crown(run.course, seat)


def _crown(course: Course, seat: int) -> None:
    """CR 725.3. Its abilities are kept as a lasting effect of that player's."""
    for effect in course.game.effects:
        if MONARCH in effect.status.flags:
            course.end_effect(effect)
    course.note(True, f"{course.game.players[seat].does('become')} the monarch", "725.3")
    crown = mark_of("the monarch", seat, _CROWN)
    crown.status = Status(flags={MONARCH: True})
    course.add_effect(crown)


@meaning.register
def _exploit(effect: d.Exploit, run: Resolution) -> None:
    course, before = run.course, run.course.view
    choice = run.choice("the creature to exploit", "702.110a")
    victims = course.pick_some(choice, run.permanents(_YOUR_CREATURES), 0, 1, course.name, course.like)
    with course.together():
        course.happen([Turned(run.scope.source, "exploiter", guard) for guard in victims.values()], before)
        zones.move(course, course.settled(victims), "graveyard", "702.110a", "sacrifice")


@meaning.register
def _pair(effect: d.Pair, run: Resolution) -> None:
    """CR 702.95c."""
    course, free = run.course, all_of(_YOUR_CREATURES, d.Unpaired())
    if not course.game.is_played:
        run.doubt()
        return
    for thing in run.permanents(all_of(This(), free)):
        others = run.permanents(all_of(effect.other, Not(This()), free))
        for other in course.pick_some(
            run.choice("the partner", "702.95a"), others, 0, 1, course.name, course.like
        ):
            course.note(True, f"{thing.label} is paired with {other.label}", "702.95b")
            course.tally(Couple(thing, other, next(iter(run.scope.you))), lasting=True)


def take_up_designations(course: Course) -> None:
    """The monarch and the pairs that the board gives. Each pair that it leaves open has a branch."""
    game, view = course.game, course.view
    for thing in game.permanents:
        said = game.status(thing).chosen.values
        if said.get(MONARCH, "no").lower() in ("yes", "true"):
            _crown(course, next(iter(thing.controller)))
        seat = next(iter(thing.controller))
        if _says(said, BLESSING) in ("yes", "true"):
            course.change_game(totals={**course.game.totals, (BLESSING, seat): 1})
        if (speed := _says(said, SPEED)).isdecimal() and int(speed):
            start_engines(course, seat, int(speed))
        if "paired" in said or (
            d.Pair in game.traits(thing).forms and course.decide(has(view, thing, "soulbond"))
        ):
            taken = {each for couple in couples(course.game) for each in couple[:2]}
            for other in course.settled(listed_partner(game, thing)) if thing not in taken else ():
                seat = next(iter(course.settled(view.controller(thing))))
                course.tally(Couple(thing, other, seat), int(other not in taken), lasting=True)


def _says(said: Mapping[str, str], key: str) -> str:
    return said.get(key, said.get(field_name(key), "no")).lower()


def keep_up_designations(course: Course) -> None:
    """CR 702.95e, 725.4: pairs come apart, and a monarch who has left is succeeded."""
    keep_up_speed(course)
    keep_up_daytime(course)
    view, game = course.view, course.game
    for couple in couples(game):
        fit = (
            conj(view.present(t), view.has_type(t, "Creature"), view.controller(t).get(couple.seat, False))
            for t in (couple.one, couple.other)
        )
        if not course.decide(every(fit)):
            course.change_game(totals={key: n for key, n in course.game.totals.items() if key != couple})
    for effect in game.effects:
        if MONARCH in effect.status.flags and effect.controller.keys().isdisjoint(game.seats):
            _crown(course, game.seats[0])


@meaning.register
def _announce(effect: d.Announce, run: Resolution) -> None:
    run.course.happen([Turned(run.scope.source, effect.status)])


@meaning.register
def _ascend(effect: d.Ascend, run: Resolution) -> None:
    run.course.ascend(run.scope)
