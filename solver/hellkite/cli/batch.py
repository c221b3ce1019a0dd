"""`hellkite batch`: a reply for each line of JSON."""

import io
import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import Annotated, Any, BinaryIO

import typer

from hellkite.cli.options import Timeout
from hellkite.messages import internal_error
from hellkite_encodings.board import limits
from hellkite_encodings.board.document import decode, encoding_of
from hellkite_encodings.errors import InputError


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
        _answer_all(_standard_input(), jobs, timeout)
        return
    with open(file, "rb") as stream:
        _answer_all(stream, jobs, timeout)


def _standard_input() -> BinaryIO:
    """A reader of our own: Python aborts if it exits while a thread is waiting in `sys.stdin`."""
    try:
        return open(sys.stdin.fileno(), "rb", closefd=False)
    except io.UnsupportedOperation:
        return sys.stdin.buffer


def _answer_all(stream: BinaryIO, jobs: int, timeout: float | None) -> None:
    requests = ((n, line) for n, line in enumerate(_lines(stream), 1) if line is None or line.strip())
    work = partial(_reply_line, timeout)
    if jobs > 1:
        from hellkite.workers import in_order
    for reply in in_order(work, requests, jobs, _lost_line) if jobs > 1 else map(work, requests):
        print(reply, flush=True)


def _lost_line(request: tuple[int, str | None]) -> str:
    import hellkite
    from hellkite.requests import read_request
    from hellkite.workers import DIED

    echoed = {}
    with suppress(InputError):
        echoed = _echo(read_request(request[1] or ""))
    return json.dumps({**echoed, **hellkite.Reply("unknown", summary=f"Unknown: {DIED}.").to_dict()})


def _echo(request: Mapping[str, Any]) -> dict[str, Any]:
    return {"id": request["id"]} if isinstance(request.get("id"), str | int | float) else {}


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
    from hellkite.requests import read_request, reply_to_request

    echoed: dict[str, Any] = {}
    try:
        if line is None:
            raise InputError(f"longer than the limit of {limits.FILE_BYTES:,} characters.")
        request = read_request(line)
        echoed = _echo(request)
        return {**echoed, **reply_to_request(request, timeout)}
    except InputError as error:
        message = str(error)
    except Exception as error:
        message = internal_error(error)
    return {**echoed, **hellkite.Reply.from_error(f"{name}: {message}").to_dict()}
