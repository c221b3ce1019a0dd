"""Streams a Scryfall or MTGJSON bulk file as cards, each once."""

import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import IO, Any

import ijson
import orjson

from hellkite_encodings.cards.card import Card
from hellkite_encodings.cards.meld import with_meld_costs
from hellkite_encodings.cards.mtgjson import records_from_mtgjson
from hellkite_encodings.cards.scryfall import Record, face_records, read_record
from hellkite_encodings.cards.unpack import ChunkReader, Progress, utf8_chunks
from hellkite_encodings.errors import InputError

MAX_LINE = 1 << 22
_WANTED = "import Scryfall's Oracle Cards file or MTGJSON's AtomicCards, or run `hellkite cards update`"
_NOT_CARDS = {
    "ruling": "rulings",
    "bulk_data": "Scryfall's list of bulk files",
    "error": "an error message from Scryfall",
}


def read_cards(path: Path, progress: Progress | None = None) -> Iterator[Card]:
    """Every card in the file, its printings collapsed into one."""
    seen: set[object] = set()
    melds: list[tuple[Card, Record]] = []
    for card, record in _printings(path, progress):
        identity = str(record["oracle_id"]) if record.get("oracle_id") else hash(card.faces)
        if (card.name, identity) not in seen:
            seen.add((card.name, identity))
            if card.layout == "meld":
                melds.append((card, record))
            else:
                yield card
    if not seen:
        raise InputError(f"{path} holds no cards; {_WANTED}")
    yield from with_meld_costs(melds)


def _printings(path: Path, progress: Progress | None) -> Iterator[tuple[Card, Record]]:
    """Reversible printings come last, since an ordinary printing of the same card says more."""
    reversibles: list[tuple[Card, Record]] = []
    for place, record in _records(path, progress):
        with _at(path, place):
            _require_card(record)
            if record.get("layout") == "reversible_card":
                reversibles += [(read_record(side), side) for side in _sides(record)]
                continue
            card = read_record(record)
        yield card, record
    yield from reversibles


@contextmanager
def _at(path: Path, place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}, {place}: {error}") from None


def _require_card(record: Any) -> None:
    if not isinstance(record, dict):
        raise InputError(f"expected a card, found {record!r:.40}; {_WANTED}")
    kind = str(record.get("object") or "card").strip().lower()
    if kind != "card":
        raise InputError(
            f"this file holds {_NOT_CARDS.get(kind, f'{kind!r:.40} records')}, not cards; {_WANTED}"
        )
    if not (record.get("type_line") or record.get("card_faces")):
        raise InputError(
            f"the record {record.get('name', '')!r:.60} has no type_line, so it is no card; {_WANTED}"
        )


def _sides(record: Record) -> Iterator[Record]:
    """A reversible card is not double-faced: each side is a whole card, most often the same one."""
    cards: dict[str, dict[str, Record]] = {}
    for face in face_records(record):
        cards.setdefault(str(face.get("oracle_id")), {}).setdefault(str(face.get("name")), face)
    for by_name in cards.values():
        faces = list(by_name.values())
        side = {**record, **faces[0], "card_faces": None}
        if side["layout"] == "reversible_card":
            side["layout"] = "normal"
        if len(faces) > 1:
            side |= {"name": None, "card_faces": faces}
            if side["layout"] == "normal":
                is_spell = str(faces[1].get("type_line")).startswith(("Instant", "Sorcery"))
                side["layout"] = "adventure" if is_spell else "transform"
        yield side


def _records(path: Path, progress: Progress | None) -> Iterator[tuple[str, Any]]:
    """Each record of the file, with where it stands."""
    chunks = utf8_chunks(path, progress)
    head = next(chunks)
    stream = io.BufferedReader(ChunkReader(chain([head], chunks)), 1 << 16)
    start = head.lstrip()[:1]
    if start not in (b"[", b"{"):
        raise InputError(f"{path} {'is not JSON' if start else 'is empty'}; {_WANTED}")
    data = None if start == b"[" else _data_event(head)
    place = "the start"
    try:
        if data == "start_map":
            for name, entries in ijson.kvitems(stream, "data", use_float=True):
                place = f"entry {name!r}"
                with _at(path, place):
                    records = list(records_from_mtgjson(name, entries))
                yield from ((place, record) for record in records)
        elif start == b"{" and data is None and _is_whole(head.lstrip().partition(b"\n")[0]):
            yield from _lines(path, stream)
        else:
            prefix = "item" if start == b"[" else "data.item" if data else ""
            items = ijson.items(stream, prefix, use_float=True, multiple_values=True)
            for number, record in enumerate(items, 1):
                place = f"record {number}"
                yield place, record
    except (ijson.JSONError, UnicodeError) as error:
        cause = str(error).partition("\n")[0][:80]
        raise InputError(f"{path} is not valid JSON, or is cut short, after {place}: {cause}") from None


def _data_event(head: bytes) -> str | None:
    """How the first object's `data` opens: MTGJSON's is a map, and a Scryfall list's is an array."""
    with suppress(ijson.JSONError, UnicodeError):
        for prefix, event, _ in ijson.parse(io.BytesIO(head), multiple_values=True):
            if prefix == "data" and event in ("start_map", "start_array"):
                return str(event)
            if prefix == "" and event == "end_map":
                break
    return None


def _is_whole(line: bytes) -> bool:
    try:
        return isinstance(orjson.loads(line), Mapping)
    except orjson.JSONDecodeError:
        return False


def _lines(path: Path, stream: IO[bytes]) -> Iterator[tuple[str, Any]]:
    for number, line in enumerate(iter(lambda: stream.readline(MAX_LINE), b""), 1):
        if len(line) == MAX_LINE:
            raise InputError(f"{path}, line {number}: longer than the limit of {MAX_LINE:,} bytes")
        if not line.isspace():
            try:
                yield f"line {number}", orjson.loads(line)
            except orjson.JSONDecodeError as error:
                raise InputError(
                    f"{path}, line {number}: not valid JSON, or cut short: {error.msg}"
                ) from None
