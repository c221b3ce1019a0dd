"""Which objects and players the names in a script fit."""

from collections.abc import Sequence
from functools import partial

from hellkite_encodings.abilities.casting import MayPlay
from hellkite_encodings.board.model import Seat
from hellkite_encodings.board.script import Action, Reference
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.zones import top
from hellkite_encodings.rules.layers.in_force import everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution.announcing import Given
from hellkite_encodings.rules.state.objects import UNKNOWN_CARD, GameObject, ObjectOrPlayer


def fits(view: LayeredState, reference: Reference, target: ObjectOrPlayer) -> bool:
    """A permanent goes by the names that it has now, and a card elsewhere by any of its faces."""
    if isinstance(target, Seat):
        return target.index == reference.player
    if reference.permanent is not None and target.identity == reference.permanent:
        return True
    if reference.name is None or reference.permanent is not None:
        return False
    holder = view.aspect("control", target) if target.zone in ("battlefield", "stack") else target.owner
    if reference.of is not None and reference.of not in holder:
        return False
    names = set(view.aspect("names", target)) or {target.name} & {UNKNOWN_CARD}
    if card := target.card and target.card.card:
        faces = {face.name for face in card.faces}
        if target.zone != "battlefield":
            names |= faces
        if names & faces:
            names.add(card.name)
    return reference.name.casefold() in {name.casefold() for name in names}


def given(course: Course, action: Action) -> Given:
    """The modes and targets that an action states."""
    targets = [(each.words, partial(fits, course.view, each)) for each in action.targets]
    modes = None if action.modes is None else tuple(mode - 1 for mode in action.modes)
    return Given(modes, list(targets), action.no_more_targets)


def named_cards(course: Course, action: Action) -> list[GameObject]:
    """Those that it could mean, off the battlefield. Of a library, only a top card that may be played."""
    assert action.card
    view, game = course.view, course.game
    tops = (top(course, seat, 1) for seat in game.seats if _looks_at_top(view, seat))
    cards = (*game.cards, *(card for each in tops for card in each))
    return [card for card in cards if fits(view, action.card, card) and course.decide(view.present(card))]


def _looks_at_top(view: LayeredState, seat: int) -> bool:
    return any(found.ability.top and seat in found.scope.you for found in everywhere(view, MayPlay))


def names_face(action: Action, card: GameObject, faces: Sequence[str]) -> bool:
    """A face's name means that face, and a whole name any."""
    name = action.card and action.card.name
    if not name or card.card is None:
        return True
    return name.casefold() in {each.casefold() for each in (card.card.card.name, *faces)}
