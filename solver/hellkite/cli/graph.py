"""`hellkite graph`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from hellkite.cli.options import Timeout
from hellkite.cli.output import say
from hellkite_encodings.errors import InputError


def graph(
    board: Annotated[Path, typer.Argument(metavar="BOARD", help="A board file.")],
    ask: Annotated[
        str | None, typer.Option("--ask", metavar="ASK", help="A question, whose order graph is drawn.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option("--out", "-o", metavar="FILE", help="Default: standard output.")
    ] = None,
    form: Annotated[
        str | None, typer.Option("--format", metavar="svg|dot", help="Default: as FILE ends, or else svg.")
    ] = None,
    timeout: Timeout = None,
) -> None:
    """Draw the orders of effects, or what depends on what.

    With --ask it draws that question's order graph, and otherwise the board's dependency graph.

    \b
    Examples:
      hellkite graph board.yaml --ask "{tap: Forest}" -o orders.svg
      hellkite graph board.yaml --format dot
    """
    import hellkite
    from hellkite_encodings.board.document import Document

    form = (form or ("dot" if out and out.suffix.lower() in (".dot", ".gv") else "svg")).lower()
    if form not in ("svg", "dot"):
        raise InputError(f"--format is svg or dot, not {form!r}.")
    loaded = hellkite.Board.load(board)
    if out and out.exists() and out.samefile(board):
        raise InputError(f"--out would overwrite the board {board}. Name another file.")
    picture = hellkite.graph(
        loaded, None if ask is None else Document.parse(ask, "--ask").data, timeout=timeout
    )
    text = (picture.svg() if form == "svg" else picture.dot()).encode()
    out.write_bytes(text) if out else sys.stdout.buffer.write(text)
    say(picture.caption, error=True)
    raise typer.Exit(4 if picture.caption.startswith("Unknown") else 0)
