"""Holds off the garbage collector during work whose objects mostly stay alive."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

_OBJECTS_PER_COLLECTION = 1_000_000
_holding = Lock()


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """Only the outermost use, in whichever thread, changes the threshold and puts it back."""
    if not _holding.acquire(blocking=False):
        yield
        return
    thresholds = gc.get_threshold()
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
        _holding.release()
