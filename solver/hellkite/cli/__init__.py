"""The `hellkite` command."""

import gc
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

_INTERRUPTED = 130  # The shell's statuses for SIGINT and SIGPIPE.
_PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    if arguments is None:  # The process is ours. Looking for cycles less often saves a tenth of its time.
        gc.set_threshold(200_000, 5, 10)
    try:
        from hellkite.cli.app import run

        status = run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = _INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain of the closed pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = _PIPE_CLOSED
    if arguments is None:
        gc.freeze()  # Or Python would go through every object once more as it exits.
    sys.exit(status)
