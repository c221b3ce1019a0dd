"""Marks on permanents, the monarch, and pairs of creatures."""

from hellkite_encodings.abilities import designations as d
from hellkite_encodings.abilities.base import Line
from hellkite_encodings.abilities.combat import DealsDamage
from hellkite_encodings.abilities.filters import ControlledBy, HasType, Not, Recipients, That, This, all_of
from hellkite_encodings.abilities.kinds import StepBegins, Triggered
from hellkite_encodings.abilities.structure import ForPlayers, Whose
from hellkite_encodings.abilities.zones import Draw
from hellkite_encodings.logic.guarded import known
from hellkite_encodings.logic.terms import conj, every
from hellkite_encodings.rules.evaluate.pairs import Couple, couples, listed_partner
from hellkite_encodings.rules.evaluate.past import MONARCH
from hellkite_encodings.rules.events import zones
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.dealing import has
from hellkite_encodings.rules.events.happenings import Turned
from hellkite_encodings.rules.resolution.instructions import Resolution, meaning
from hellkite_encodings.rules.state.objects import CopiableValues, GameObject, Status, altered, hold

_YOUR_CREATURES = all_of(HasType("Creature"), ControlledBy("you"))
_CROWN = (  # CR 725.2
    Triggered(StepBegins("end", "you"), (Draw(),)),
    Triggered(
        DealsDamage(HasType("Creature"), Recipients("you")),
        (ForPlayers(Whose(That()), (d.BecomeMonarch("that"),)),),
    ),
)
_CROWN_TRAITS = CopiableValues(
    abilities=known(altered(held, until="the game ends") for held in hold("the monarch", Line(None, _CROWN)))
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
    theirs, name = {seat: True}, "the monarch"
    course.note(True, f"{course.game.players[seat].does('become')} the monarch", "725.3")
    course.add_effect(
        GameObject(name, name, _CROWN_TRAITS, theirs, theirs, "effect", Status(flags={MONARCH: True}))
    )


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
        if "paired" in said or (
            d.Pair in game.traits(thing).forms and course.decide(has(view, thing, "soulbond"))
        ):
            taken = {each for couple in couples(course.game) for each in couple[:2]}
            for other in course.settled(listed_partner(game, thing)) if thing not in taken else ():
                seat = next(iter(course.settled(view.controller(thing))))
                course.tally(Couple(thing, other, seat), int(other not in taken), lasting=True)


def keep_up_designations(course: Course) -> None:
    """CR 702.95e, 725.4: pairs come apart, and a monarch who has left is succeeded."""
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
