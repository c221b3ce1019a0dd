"""Casting a spell while another spell or ability resolves (CR 608.2g)."""

from collections.abc import Iterator

from hellkite_encodings.abilities.casting import CastNow, WayToCast
from hellkite_encodings.abilities.filters import ANYTHING
from hellkite_encodings.logic.branching import DeadEnd
from hellkite_encodings.logic.guarded import known
from hellkite_encodings.rules.events.diversions import NEVER_BURIED
from hellkite_encodings.rules.layers.in_force import abilities_of
from hellkite_encodings.rules.resolution.instructions import Resolution, meaning
from hellkite_encodings.rules.state.objects import GameObject
from hellkite_encodings.rules.turn.casting import cast_as, doubt_unbuilt, one_of
from hellkite_encodings.rules.turn.lands import as_lands, play_as
from hellkite_encodings.rules.turn.permissions import Way, as_cards
from hellkite_encodings.rules.turn.proposals import proposals


@meaning.register
def cast_now(effect: CastNow, run: Resolution) -> None:
    """Whatever the timing rules say. If it can't be done, it is a dead end: another line declines."""
    course = run.course
    if course.inquiry.topics is not None:
        run.doubt()
        return
    (seat,) = course.settled(run.scope.you)
    cards = run.objects(as_cards(run.scope, effect.what))
    left = [card for card in cards if card.zone not in ("battlefield", "stack")]
    if not left:
        raise DeadEnd("there is no card to cast", "608.2g")

    def allowed(face: GameObject) -> Iterator[Way]:
        kind = None if effect.kind == ANYTHING else (run.scope, effect.kind)
        way = Way(costs=effect.costs, flags=(NEVER_BURIED,) * effect.exiles, kind=kind, lands=effect.lands)
        named = (
            f.ability for f in abilities_of(course.view, face, WayToCast) if f.ability.name == effect.way
        )
        yield from map(way.plus, named) if effect.way else [way]

    while left:
        (card,) = course.pick_some(run.choice("the card cast"), known(left), 1, 1, course.name, course.like)
        left.remove(card)
        doubt_unbuilt(course, card, None)
        lands = list(as_lands(course, seat, card, allowed))
        spells = [p for p in proposals(course, seat, card, allowed) if "Land" not in p.spell.traits.types]
        if lands and (not spells or course.yes(run.choice(f"playing {card.name} as a land"))):
            play_as(course, course.choose(run.choice("the face"), lands, lambda each: each.words))
        elif not spells:
            raise DeadEnd("a land can't be cast", "305.9")
        else:
            course.note(True, f"{course.game.players[seat].name} casts {card.name}", "608.2g")
            cast_as(course, one_of(course, seat, spells, timed=False))
