"""Which objects and players the names in a script fit."""

from functools import partial

from hellkite_encodings.board.model import Seat
from hellkite_encodings.board.script import Action, Reference
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution.announcing import Given
from hellkite_encodings.rules.state.objects import UNKNOWN_CARD, ObjectOrPlayer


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
