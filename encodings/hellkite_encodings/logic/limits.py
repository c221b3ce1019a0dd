"""The time and the work that the question in hand may take."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from hellkite_encodings.errors import InputError, LimitError

MOST_WAYS = 2000  # In which one spell or ability is followed, or one cost is paid.
_deadline: ContextVar[float] = ContextVar("deadline", default=math.inf)


def seconds_allowed(timeout: float | None, default: float) -> float:
    if timeout is not None and not (isinstance(timeout, int | float) and timeout > 0):
        raise InputError(f"the timeout must be a number of seconds above 0, not {timeout!r}.")
    return timeout or default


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
