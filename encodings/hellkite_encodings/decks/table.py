"""CSV, with the columns that deck builders and collection managers give it."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass

from hellkite_encodings.decks.model import Listed, Section, Unreadable
from hellkite_encodings.decks.sections import section_named, section_tagged
from hellkite_encodings.errors import InputError

# The best heading for a column comes first.
_NAMES = ("cardname", "name", "card", "simplename", "englishname", "productname", "cardtitle", "title")
_COUNTS = ("quantity", "count", "qty", "amount", "totalqty", "totalquantity", "quantityx", "copies")
_SECTIONS = ("board", "section", "zone")
_CATEGORIES = ("category", "categories")
_FLAGS: dict[str, Section] = {
    "commander": "commander",
    "iscommander": "commander",
    "sideboard": "sideboard",
    "sideboarded": "sideboard",
    "issideboard": "sideboard",
    "maybeboard": "maybeboard",
}
_COUNT = re.compile(r"[x×]?(\d{1,9})(?:[.,]00?)? ?[x×]?", re.IGNORECASE)
_TOP = 12  # The header is among this many lines.

Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Columns:
    delimiter: str
    name: int
    count: int | None
    header_line: int = 0
    headings: tuple[str, ...] = ()


def columns_of(text: str) -> Columns | None:
    """None if the text is not a table."""
    top = [(n, line[:5000]) for n, line in enumerate(text.split("\n", 200)[:200], 1) if line.strip()][:_TOP]
    tables = {each: [(n, next(csv.reader([line], delimiter=each))) for n, line in top] for each in ",;\t|"}
    for delimiter, rows in tables.items():
        for line, cells in rows:
            headings = _headings(cells)
            name, count = _column(headings, _NAMES), _column(headings, _COUNTS)
            if name is not None and (
                len(cells) > 1 or (line == top[0][0] and not re.search("[,;\t]", top[0][1]))
            ):
                return Columns(delimiter, name, count, line, headings)
    for delimiter in ",;":  # No header. The reader of plain lists takes tabs.
        for count, name in ((0, 1), (1, 0)):
            fits = [
                len(cells) > 1 and _COUNT.fullmatch(cells[count].strip()) for _, cells in tables[delimiter]
            ]
            if 2 * sum(map(bool, fits)) > len(fits):
                return Columns(delimiter, name, count)
    return None


def read_table(text: str, columns: Columns, file: str) -> Iterator[Listed | Unreadable]:
    for line, cells in _rows(text, columns.delimiter, file):
        written = columns.delimiter.join(cells)
        if not any(cells) or written.lower().startswith(("sep=", "#", "//", "```")):
            continue
        if columns.headings and _headings(cells) == columns.headings:
            continue
        if line < columns.header_line:
            yield Unreadable(line, written, "above the header")
            continue
        if len(columns.headings) == columns.name + 1:  # A comma in the last column may lack its quotes.
            cells = [*cells[: columns.name], ", ".join(filter(None, cells[columns.name :]))]
        cell = dict(enumerate(cells))
        name, count = cell.get(columns.name), "1" if columns.count is None else cell.get(columns.count, "")
        if not name or name.casefold().rstrip(":") == "total":
            yield Unreadable(line, written, "no card name")
        elif "\n" in name:
            raise InputError(f"{file}, line {line}: a card's name runs over several lines. Close its quote.")
        elif number := _COUNT.fullmatch(count):
            yield Listed(
                line, int(number[1]), name, _section(dict(zip(columns.headings, cells, strict=False)))
            )
        else:
            yield Unreadable(line, written, f"the count {count!r:.40} is not a whole number")


def _rows(text: str, delimiter: str, file: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{file}, line {line}: not valid CSV ({error}).") from None


def _headings(cells: list[str]) -> tuple[str, ...]:
    return tuple(re.sub(r"[\W_]", "", cell.casefold()) for cell in cells)


def _column(headings: tuple[str, ...], wanted: tuple[str, ...]) -> int | None:
    return next((headings.index(each) for each in wanted if each in headings), None)


def _section(row: dict[str, str]) -> Section:
    found = [
        *(section for key, section in _FLAGS.items() if row.get(key, "").casefold() in ("true", "yes", "1")),
        *(section_named(row[key]) for key in _SECTIONS if key in row),
        *(section_tagged(row[key]) for key in _CATEGORIES if key in row),
    ]
    return next((section for section in found if section), "main")
