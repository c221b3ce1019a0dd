"""Tokens coming onto the battlefield (CR 111.2, 701.7)."""

from collections.abc import Callable, Mapping

from hellkite_encodings.board.model import Seat
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.guarded import Guarded, gather, select
from hellkite_encodings.logic.terms import Int, bounds, conj, count, eq, lt, some
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import CannotMergeError, Entry
from hellkite_encodings.rules.events.entering import Arrival, enter
from hellkite_encodings.rules.events.new_objects import as_permanent
from hellkite_encodings.rules.events.tokens import Kind, Tokens, creating_tokens
from hellkite_encodings.rules.state.objects import GameObject

ONE_EVENT = (
    "Judges differ on whether two kinds of token in one sentence are one event or two; "
    "they are taken as one (CR 608.2c)."
)
TOKENS_CREATED = "tokens created"  # A tally for each player, for "the first time each turn".
MOST_TOKENS = 5000  # On the battlefield.
_MOST_UNSURE = 60  # Of one kind, where their number is not known.


def create_tokens(
    course: Course, seat: int, tokens: Tokens, prepare: Callable[[GameObject], None] = lambda token: None
) -> Guarded[GameObject]:
    """`prepare` gives each token the status that it is to enter with. Returns the tokens."""
    arrivals = []
    for kind, number in _replaced(course, seat, tokens).items():
        if not course.inquiry.places_tokens:
            course.tally(("tokens", kind.name), number, lasting=True)
            continue
        if course.branch is None and not isinstance(number, int) and bounds(number)[1] > _MOST_UNSURE:
            raise CannotMergeError
        number = course.value(number) if course.branch else number
        if bounds(number)[1] + len(course.game.permanents) > MOST_TOKENS:
            raise LimitError(f"there would be more than {MOST_TOKENS:,} permanents")
        for index in range(int(bounds(number)[1])):
            prepare(token := as_permanent(kind.thing({seat: True}, "battlefield"), {seat: True}))
            arrivals.append(Arrival(token, None, lt(index, number)))
    return enter(course, arrivals) if arrivals else {}


def _replaced(course: Course, seat: int, tokens: Tokens) -> Mapping[Kind, Int]:
    if (when := some(lt(0, number) for _, number in tokens)) is False:
        return {}
    key = (TOKENS_CREATED, seat)
    orders = creating_tokens(course.view, {seat: True}, tokens, eq(course.game.this_turn.get(key, 0), 0))
    made: dict[Kind, Int] = {}

    def words(model: Model) -> str:
        return f"tokens are created, {_counted(tuple(made.items()), model)}"

    picked = course.replaced(
        orders, Seat(seat), lambda e: _counted(e, Model()), Entry(when, words, ("701.7a",))
    )
    for kind in dict.fromkeys(kind for event in picked for kind, _ in event):
        made[kind] = select(gather((dict(event).get(kind, 0), guard) for event, guard in picked.items()))
    if len(tokens) > 1 and orders.effects:
        course.view.notes.warn(ONE_EVENT, conj(when, some(effect.guard for effect in orders.effects)))
    if course.game.this_turn.get(key) != 1:
        course.tally(key, count([when]))
    return made


def _counted(tokens: Tokens, model: Model) -> str:
    return ", ".join(f"{model(number)} {kind.name}" for kind, number in tokens if model(number))
