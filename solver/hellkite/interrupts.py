"""Stopping a running check, on Ctrl-C or when its time is up.

Z3's own `timeout` option is not used: it holds for the whole process, and can leave a context cancelled.
"""

import os
import signal
import socket
import threading
import time
from functools import cache
from typing import Protocol

_TICK = 0.02  # Seconds.


class Interruptible(Protocol):
    def run(self, commands: str) -> str: ...
    def interrupt(self) -> None: ...


class _Watcher:
    """Stops a check on Ctrl-C. Python acts on a signal only when Z3 returns, but tells a socket at once."""

    def __init__(self) -> None:
        self._heard, self._told = socket.socketpair()
        self._told.setblocking(False)
        self._busy: Interruptible | None = None
        threading.Thread(target=self._listen, daemon=True).start()

    def run(self, context: Interruptible, commands: str) -> str:
        earlier = signal.set_wakeup_fd(self._told.fileno())
        try:
            if earlier != -1:  # An event loop is listening, and must not miss a signal.
                signal.set_wakeup_fd(earlier)
            self._busy = context
            return context.run(commands)
        finally:
            self._busy = None
            signal.set_wakeup_fd(earlier)

    def _listen(self) -> None:
        while signals := self._heard.recv(64):
            context = self._busy if signal.SIGINT in signals else None
            while context and context is self._busy:  # Z3 forgets an interrupt that precedes the search.
                context.interrupt()
                time.sleep(_TICK)


@cache
def _watcher(process: int) -> _Watcher:
    """One for each process, since a fork leaves its thread behind."""
    return _Watcher()


class _Timer:
    """One thread looks at the clock for the checks of all the others."""

    def __init__(self) -> None:
        self.deadlines: dict[Interruptible, float] = {}
        self.is_needed = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        while self.is_needed.wait():
            self.is_needed.clear()
            time.sleep(_TICK)
            for context, deadline in list(self.deadlines.items()):
                self.is_needed.set()
                if deadline <= time.monotonic():
                    context.interrupt()


@cache
def _timer(process: int) -> _Timer:
    return _Timer()


def interruptibly(context: Interruptible, commands: str, seconds: float) -> str:
    timer = _timer(os.getpid())
    timer.deadlines[context] = time.monotonic() + seconds
    if not timer.is_needed.is_set():
        timer.is_needed.set()
    try:
        if threading.current_thread() is not threading.main_thread():  # Only that one hears signals.
            return context.run(commands)
        return _watcher(os.getpid()).run(context, commands)
    finally:
        del timer.deadlines[context]
