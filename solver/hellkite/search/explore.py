"""`explore`: the boards of real cards on which a question has a wanted answer."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from hellkite.asks import read_answer
from hellkite.memory import seldom_collecting
from hellkite.questions.question import Question
from hellkite.questions.words import plural
from hellkite.search.filling_in import Found
from hellkite.search.request import Request, RequestShape, document_of, part
from hellkite.search.rounds import Goal
from hellkite.search.search import Search
from hellkite.search.template import HOLE
from hellkite_encodings.board.document import Document, field_name
from hellkite_encodings.board.fields import validate
from hellkite_encodings.cards.store import HOW_TO_IMPORT
from hellkite_encodings.errors import InputError, LimitError
from hellkite_encodings.logic.limits import seconds_allowed, time_limit
from hellkite_encodings.logic.terms import Bool

ORDER_MATTERS = "order-matters"
DEFAULT_TIMEOUT = 120.0
_GLANCE = 4.0  # Seconds.


class SearchShape(RequestShape):
    """A board with holes, and what is wanted of it."""

    want: Any


@dataclass(frozen=True)
class Exploration:
    """`exhaustive`: no other board of understood cards exists. `unread` counts the cards left out."""

    boards: list[dict[str, Any]]
    exhaustive: bool
    unread: int
    answers: list[Any]  # On each board.
    asks: list[dict[str, Any]]  # For each board, with any hole in the question filled in.
    summaries: list[str]
    warnings: list[str]
    timed_out: bool = False

    @property
    def exit_code(self) -> int:
        return 4 if self.timed_out else 0

    def to_dict(self) -> dict[str, Any]:
        return dict(vars(self))

    def __str__(self) -> str:
        from hellkite_encodings.board.syntax import dump

        lines = [
            f"# {summary}\n{dump(board)}" for board, summary in zip(self.boards, self.summaries, strict=True)
        ]
        found = plural(len(self.boards), "board") if self.boards else "No board"
        end = f"there is {'no other' if self.boards else 'none'} among understood cards"
        lines.append(f"{found} found; {end if self.exhaustive else 'there may be more'}.")
        return "\n".join([*lines, *(f"Warning: {warning}" for warning in self.warnings)])


def answer_is(request: Request, document: Document, field: str) -> Goal:
    written = part(document, field)
    is_order = isinstance(written.data, str) and field_name(written.data) == field_name(ORDER_MATTERS)
    if is_order and HOLE in (request.ask.get("amount"), request.ask.get("x")):
        raise document.error(("ask",), f"give the amount: it cannot be a hole with {ORDER_MATTERS}.")
    wanted = None if is_order else read_answer(request.shape, written)

    def goal(question: Question, nameless: set[str]) -> Bool:
        try:
            return question.order_matters() if is_order else question.matches(wanted, nameless)
        except InputError as error:
            raise document.error((field,), str(error)) from None

    return goal


def pool_warnings(request: Request, search: Search) -> list[str]:
    warnings = []
    if request.whole_pool and not request.library.has_full_pool:
        warnings.append(f"Only the starter set was searched. For the full card pool, {HOW_TO_IMPORT}.")
    if search.left_out:
        warnings.append(
            f"{plural(len(search.left_out), 'card')} left out, for unread text that could matter."
        )
    elif search.doubted:
        warnings.append("Some boards were left out, for unread text that could matter.")
    return warnings


def _among_favorites(request: Request, goal: Goal, seconds: float) -> Found | None:
    """A smallest board of the most played cards, if one turns up at once. The rest then stay unloaded."""
    if not request.whole_pool or not request.library.has_full_pool:
        return None
    searching = Search(request.among_favorites(), goal, every_one=False)
    with suppress(LimitError), time_limit(seconds):
        first = next(iter(searching), None)
        if first and _size(first) == sum(not spot.optional for spot in request.template.spots):
            return first
    return None


def _size(found: Found) -> int:
    return sum(map(len, found.board["battlefield"].values()))


@seldom_collecting()
def explore(
    search: Any,
    *,
    all: bool = False,
    pool: list[str] | None = None,
    timeout: float | None = None,
    found: Callable[[dict[str, Any]], None] | None = None,
) -> Exploration:
    """Searches for boards. `search` is `{board, pool, ask, want}`, or the path of a file that holds it.

    `pool` takes the place of the search's own. `found` is called with each board as it turns up.
    """
    seconds = seconds_allowed(timeout, DEFAULT_TIMEOUT)
    document = document_of(search, "search")
    shape = validate(SearchShape, document)
    request = Request.read(document, shape, pool)
    goal = answer_is(request, document, "want")
    if not all and (first := _among_favorites(request, goal, min(_GLANCE, seconds / 4))):
        if found:
            found(first.board)
        return Exploration(
            [first.board], False, 0, [first.reply.answer], [first.ask], [first.reply.summary], []
        )
    searching = Search(request, goal, all)
    boards: list[Found] = []
    limit, exhaustive = "", False
    try:
        with time_limit(seconds):
            for each in searching:
                boards.append(each)
                if found:
                    found(each.board)
                if not all:
                    break
            else:
                exhaustive = True
    except LimitError as error:
        limit = f"The search stopped: {error}."
    boards.sort(key=lambda each: (_size(each), sorted(each.cards)))
    starter_only = request.whole_pool and not request.library.has_full_pool
    return Exploration(
        boards=[each.board for each in boards],
        exhaustive=exhaustive and not starter_only,
        unread=len(searching.left_out),
        answers=[each.reply.answer for each in boards],
        asks=[each.ask for each in boards],
        summaries=[each.reply.summary for each in boards],
        warnings=[*pool_warnings(request, searching), *filter(None, [limit])],
        timed_out=bool(limit),
    )
