"""Spreading work over processes."""

import multiprocessing
import signal
from collections.abc import Callable, Iterable, Iterator
from multiprocessing.pool import AsyncResult
from queue import Queue
from threading import Thread
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_AHEAD = 64  # Items for each worker.


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def in_order(work: Callable[[T], R], items: Iterable[T], workers: int) -> Iterator[R]:
    """Each result as soon as it is due, in the order of the items, which are read only a little ahead.

    Leaving early, or an interrupt, stops the workers at once.
    """
    due: Queue[AsyncResult[R] | BaseException | None] = Queue(_AHEAD * workers)

    def hand_out() -> None:
        try:
            for item in items:
                due.put(pool.apply_async(work, (item,)))
            due.put(None)
        except BaseException as error:
            due.put(error)

    # A forked child would inherit Z3's threads in a broken state.
    with multiprocessing.get_context("spawn").Pool(workers, _leave_interrupts_to_the_parent) as pool:
        Thread(target=hand_out, daemon=True).start()
        while (result := due.get()) is not None:
            if isinstance(result, BaseException):
                raise result
            yield result.get()
