"""Printing."""

import json
import sys
from typing import Any

from hellkite.messages import inert


def say(text: str, *, error: bool = False) -> None:
    stream = sys.stderr if error else sys.stdout
    encoding = stream.encoding or "utf-8"
    print(inert(text).encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)


def say_json(data: Any, *, indent: int | None = None) -> None:
    """ASCII only, so that it survives any console and any pipe."""
    print(json.dumps(data, indent=indent), flush=True)
