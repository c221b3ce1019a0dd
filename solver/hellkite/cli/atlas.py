"""`hellkite explore --atlas`."""

import sys
from pathlib import Path

from hellkite.atlas.build import build
from hellkite.cli.output import say, say_json

_LINE = 40


def _show(stage: str, done: int, parts: int) -> None:
    if sys.stderr.isatty():
        print(f"\rAtlas: {stage}, {done} of {parts} parts".ljust(_LINE), end="", file=sys.stderr, flush=True)


def run(out: Path, jobs: int | None, as_json: bool, pool: list[str] | None) -> int:
    """Builds the atlas in `out`. The exit status is 4 if some set of behaviors could not be decided."""
    try:
        atlas = build(out, jobs, pool, _show)
    finally:
        if sys.stderr.isatty():
            print(f"\r{' ' * _LINE}\r", end="", file=sys.stderr, flush=True)
    files = [str(path) for path in atlas.write(out)]
    if as_json:
        say_json({**atlas.to_dict(), "files": files})
    else:
        say("\n".join([str(atlas), *(f"Wrote {file}" for file in files)]))
    return 4 if any(chart.undecided for chart in atlas.charts) else 0
