"""`deck`: reads decklists, and looks for each kind of interaction."""

from collections.abc import Iterator
from pathlib import Path

from hellkite.api import DEFAULT_TIMEOUT
from hellkite.decks.conflicts import conflicts
from hellkite.decks.events import events_of
from hellkite.decks.interaction import Interaction
from hellkite.decks.layering import Subjects
from hellkite.decks.mirrors import mirrors
from hellkite.decks.orders import orders
from hellkite.decks.report import DeckReport
from hellkite.decks.table import Table
from hellkite.decks.timestamps import timestamps
from hellkite.memory import seldom_collecting
from hellkite_encodings.decks.reader import load_decklist
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.limits import seconds_allowed


@seldom_collecting()
def deck(file: str | Path, *, against: str | Path | None = None, timeout: float | None = None) -> DeckReport:
    """What hides in the decklist in a file. `against` is an opponent's.

    After `timeout` seconds the report holds what was found so far, and says so.
    """
    seconds = seconds_allowed(timeout, DEFAULT_TIMEOUT)
    decks = [load_decklist(file), *([] if against is None else [load_decklist(against)])]
    warnings = list(dict.fromkeys(warning for each in decks for warning in each.warnings))
    found: list[Interaction] = []
    try:
        for each in _interactions(Table(decks, seconds)):
            found.append(each)
    except LimitError as limit:
        return DeckReport(
            decks, found, [*warnings, f"The search stopped, so there may be more: {limit}."], True
        )
    return DeckReport(decks, found, warnings)


def _interactions(table: Table) -> Iterator[Interaction]:
    events, subjects = list(events_of(table)), Subjects(table)
    yield from orders(table, events)
    yield from timestamps(table, subjects)
    yield from conflicts(table, events, subjects)
    yield from mirrors(table)
