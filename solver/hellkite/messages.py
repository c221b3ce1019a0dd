"""Words that are safe to show. Names and card text come from files, and must never act on a terminal."""

import os
import re

_ACTIVE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def inert(text: str) -> str:
    """The text with its control and direction characters spelled out."""
    return _ACTIVE.sub(lambda found: ascii(found[0])[1:-1], text)


def internal_error(error: Exception) -> str:
    """The message for a fault of our own. With HELLKITE_DEBUG set, the traceback instead."""
    if os.environ.get("HELLKITE_DEBUG"):
        raise error
    return (
        f"internal error ({type(error).__name__}: {error}). This is a bug in Hellkite;"
        " please report it, with the traceback that HELLKITE_DEBUG=1 shows."
    )
