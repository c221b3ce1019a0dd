"""`hellkite batch`: a reply for each line of JSON."""

import io
import json
import sys
from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any, BinaryIO

import typer

from hellkite.cli.options import Timeout
from hellkite.cli.output import internal_error
from hellkite_encodings.board import limits
from hellkite_encodings.board.document import Document, decode, encoding_of
from hellkite_encodings.board.spelling import quote, suggest
from hellkite_encodings.errors import InputError

_FIELDS = ("board", "ask", "id", "name", "source", "note", "expect")  # So a case will do as a request.


def batch(
    file: Annotated[str, typer.Argument(metavar="[FILE]", help="Default: standard input.")] = "-",
    jobs: Annotated[
        int,
        typer.Option(
            "--jobs", metavar="N", min=1, max=256, help="Use this many processes. The order is kept."
        ),
    ] = 1,
    timeout: Timeout = None,
    as_json: Annotated[bool, typer.Option("--json", hidden=True)] = False,
) -> None:
    """Answer JSON Lines of {board, ask}, one reply a line.

    A bad line gets an error reply, and the rest go on. An "id" comes back in its reply.

    \b
    Example:
      echo '{"board": {"battlefield": {"you": ["Forest"]}}, "ask": {"tap": "Forest"}}' | hellkite batch
    """
    if file == "-":
        _answer_all(sys.stdin.buffer, jobs, timeout)
        return
    with open(file, "rb") as stream:
        _answer_all(stream, jobs, timeout)


def _answer_all(stream: BinaryIO, jobs: int, timeout: float | None) -> None:
    requests = ((n, line) for n, line in enumerate(_lines(stream), 1) if line is None or line.strip())
    work = partial(_reply_line, timeout)
    if jobs > 1:
        from hellkite.workers import in_order
    for reply in in_order(work, requests, jobs) if jobs > 1 else map(work, requests):
        print(reply, flush=True)


def _reply_line(timeout: float | None, request: tuple[int, str | None]) -> str:
    number, line = request
    return json.dumps(reply_to(line, f"line {number}", timeout))


def _lines(stream: BinaryIO) -> Iterator[str | None]:
    """Each line as it arrives, or None for one over the limit, which is never held whole."""
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    encoding = encoding_of(buffered.peek(4)[:4])
    is_wide = encoding != "utf-8-sig"
    # Latin-1 keeps the bytes, so that each line can turn out to be UTF-8 or Windows-1252.
    text = io.TextIOWrapper(buffered, encoding if is_wide else "latin-1", errors="replace")
    try:
        while line := text.readline(limits.FILE_BYTES + 1):
            if len(line) > limits.FILE_BYTES:
                while line and not line.endswith("\n"):
                    line = text.readline(limits.FILE_BYTES)
                yield None
            else:
                yield line if is_wide else _decoded(line)
    finally:
        text.detach()


def _decoded(line: str) -> str:
    try:
        return decode(line.encode("latin-1"), "")
    except InputError:
        return line


def reply_to(line: str | None, name: str, timeout: float | None) -> dict[str, Any]:
    import hellkite
    from hellkite.board import Board

    echoed: dict[str, Any] = {}
    try:
        request = _request(line)
        echoed = {"id": request["id"]} if isinstance(request.get("id"), str | int) else {}
        for field in request.keys() - _FIELDS:
            raise InputError(f"unknown field {quote(field)}. {suggest(field, _FIELDS[:3], 'fields')}")
        for field in ("board", "ask"):
            if field not in request:
                raise InputError(f"the field {quote(field)} is missing. Add it.")
        reply = hellkite.ask(Board(Document(request["board"])), request["ask"], timeout=timeout)
        return {**echoed, **reply.to_dict()}
    except InputError as error:
        message = str(error)
    except Exception as error:
        message = internal_error(error)
    return {**echoed, **hellkite.Reply.from_error(f"{name}: {message}").to_dict()}


def _request(line: str | None) -> dict[str, Any]:
    if line is None:
        raise InputError(f"longer than the limit of {limits.FILE_BYTES:,} characters.")
    try:
        request = json.loads(line, object_pairs_hook=_without_repeats)
    except InputError:
        raise
    except json.JSONDecodeError as error:
        raise InputError(f"not valid JSON ({error.msg}, at column {error.pos + 1}).") from None
    except (RecursionError, ValueError):
        raise InputError("nested too deeply, or a number is too long.") from None
    if not isinstance(request, dict):
        raise InputError('expected an object: {"board": ..., "ask": ...}.')
    return request


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise InputError(f"{quote(key)} is repeated. Merge the two.")
        mapping[key] = value
    return mapping
