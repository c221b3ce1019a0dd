"""The time that the question in hand may take."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from hellkite_encodings.errors import LimitError

_deadline: ContextVar[float] = ContextVar("deadline", default=math.inf)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    token = _deadline.set(time.monotonic() + seconds)
    try:
        yield
    finally:
        _deadline.reset(token)


def check_time() -> float:
    """The seconds that are left. Raises `LimitError` when there are none."""
    left = _deadline.get() - time.monotonic()
    if left <= 0:
        raise LimitError("the time limit was reached; a larger timeout may help")
    return left
