"""Holding a command to its time limit."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from hellkite_encodings.errors import LimitError

_TICK = 0.5  # Seconds.


@contextmanager
def punctually() -> Iterator[None]:
    """Holds the rules to the time limit even in a loop that never looks at the clock. It needs SIGALRM."""
    from hellkite_encodings.logic.limits import check_time

    if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return
    was_late = False

    def tick(*_: object) -> None:
        nonlocal was_late
        try:
            check_time()
            was_late = False
        except LimitError:
            if was_late:  # It has had a whole tick in which to stop by itself.
                raise
            was_late = True

    earlier = signal.signal(signal.SIGALRM, tick)
    timer = signal.setitimer(signal.ITIMER_REAL, _TICK, _TICK)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, earlier)
