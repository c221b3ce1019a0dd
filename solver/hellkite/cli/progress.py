"""A line on standard error that shows how far the work has got, if that is a terminal."""

import sys

_WIDTH = 50


class ProgressLine:
    def __init__(self, title: str) -> None:
        self._title = title

    def show(self, stage: str, done: int, whole: int) -> None:
        self._write(f"{self._title}: {stage}, {done / max(1, whole):.0%}".ljust(_WIDTH))

    def clear(self) -> None:
        self._write(f"{' ' * _WIDTH}\r")

    def _write(self, text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{text}", end="", file=sys.stderr, flush=True)

    def __enter__(self) -> "ProgressLine":
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()
