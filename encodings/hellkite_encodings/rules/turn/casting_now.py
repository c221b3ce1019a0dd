"""Casting a spell while another spell or ability resolves (CR 608.2g)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from hellkite_encodings.abilities.casting import CastNow
from hellkite_encodings.abilities.prices import AlsoCosts
from hellkite_encodings.logic.branching import Branch, DeadEnd, branches
from hellkite_encodings.logic.guarded import known
from hellkite_encodings.logic.terms import Bool
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.resolution.instructions import Resolution, meaning
from hellkite_encodings.rules.state.objects import GameObject, Status, altered
from hellkite_encodings.rules.turn.casting import cast_as, doubt_unbuilt, one_of
from hellkite_encodings.rules.turn.lands import as_lands, play_as
from hellkite_encodings.rules.turn.permissions import Way, as_cards, by_leave
from hellkite_encodings.rules.turn.proposals import proposals


@meaning.register
def cast_now(effect: CastNow, run: Resolution) -> None:
    """Whatever the timing rules say. If it can't be done, it is a dead end: another line declines."""
    course = run.course
    if course.inquiry.topics is not None:
        run.doubt()
        return
    if effect.if_able:
        _if_able(replace(effect, if_able=False), run)
        return
    (seat,) = course.settled(run.scope.players(effect.who))
    cards = run.objects(as_cards(run.scope, effect.what))
    left = [card for card in cards if card.zone not in ("battlefield", "stack")]
    if not left:
        raise DeadEnd("there is no card to cast", "608.2g")

    while left:
        (card,) = course.pick_some(
            run.choice("the card cast", seat=seat), known(left), 1, 1, course.name, course.like
        )
        left.remove(card)
        card = _copy_of(card, seat) if effect.copies else card
        allowed = partial(_ways, run, effect, card)
        doubt_unbuilt(course, card, None)
        lands = list(as_lands(course, seat, card, allowed))
        spells = [p for p in proposals(course, seat, card, allowed) if "Land" not in p.spell.traits.types]
        if lands and (not spells or course.yes(run.choice(f"playing {card.name} as a land", seat=seat))):
            play_as(course, course.choose(run.choice("the face", seat=seat), lands, lambda each: each.words))
        elif not spells:
            raise DeadEnd("a land can't be cast", "305.9")
        else:
            course.note(True, f"{course.game.players[seat].name} casts {card.name}", "608.2g")
            cast_as(course, one_of(course, seat, spells, timed=False))


def _ways(run: Resolution, effect: CastNow, card: GameObject, face: GameObject) -> Iterator[Way]:
    for way in by_leave(run.course, effect, run.scope, card, face):
        yield replace(way, flags=(*way.flags, "copy")) if effect.copies else way


def _copy_of(card: GameObject, seat: int) -> GameObject:
    """CR 707.12, 112.2a: it is made in the card's zone, and is that player's."""
    return altered(card, controller={seat: True}, owner={seat: True}, status=Status(), identity=None)


def _if_able(effect: CastNow, run: Resolution) -> None:
    """CR 609.3, 118.8c: nobody has to pay an additional cost to do so, which puts such a card in doubt."""
    course = run.course

    def attempt(branch: Branch) -> Bool:
        trial = Course(course.view, altered(course.inquiry, notice=None), branch, course.guard)
        trial.following = list(course.following)
        cast_now(effect, Resolution(trial, run.scope))
        return trial.guard

    if any(AlsoCosts in card.traits.forms for card in run.objects(as_cards(run.scope, effect.what))):
        run.doubt()
    if any(guard is course.guard or course.decide(guard) for guard in branches(attempt)):
        cast_now(effect, run)
