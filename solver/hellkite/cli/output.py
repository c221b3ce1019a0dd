"""Printing. Names and card text come from files, so they must never act on the terminal."""

import json
import os
import re
import sys
from typing import Any

_ACTIVE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def inert(text: str) -> str:
    """The text with its control and direction characters spelled out."""
    return _ACTIVE.sub(lambda found: ascii(found[0])[1:-1], text)


def say(text: str, *, error: bool = False) -> None:
    stream = sys.stderr if error else sys.stdout
    encoding = stream.encoding or "utf-8"
    print(inert(text).encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)


def say_json(data: Any, *, indent: int | None = None) -> None:
    """ASCII only, so that it survives any console and any pipe."""
    print(json.dumps(data, indent=indent), flush=True)


def internal_error(error: Exception) -> str:
    """The message for a fault of our own. With HELLKITE_DEBUG set, the traceback instead."""
    if os.environ.get("HELLKITE_DEBUG"):
        raise error
    return (
        f"internal error ({type(error).__name__}: {error}). This is a bug in Hellkite;"
        " please report it, with the traceback that HELLKITE_DEBUG=1 shows."
    )
