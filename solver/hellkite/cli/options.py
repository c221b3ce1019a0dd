"""The arguments and options that several subcommands share."""

from pathlib import Path
from typing import Annotated

import typer


def _positive(seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds < float("inf"):
        raise typer.BadParameter("give a number of seconds above 0.")
    return seconds


def card_names(incomplete: str) -> list[str]:
    from hellkite_encodings.cards.completion import completions

    return completions(incomplete)


Subject = Annotated[
    list[str],
    typer.Argument(
        metavar="[BOARD] REF",
        help="A board file (- for standard input) and a reference into it; or just a card's name.",
        show_default=False,
    ),
]
With = Annotated[
    list[str] | None,
    typer.Option(
        "--with",
        metavar="CARD",
        autocompletion=card_names,
        help="With no board file: a permanent of yours. Repeatable.",
    ),
]
Opponent = Annotated[
    list[str] | None,
    typer.Option(
        "--opponent",
        metavar="CARD",
        autocompletion=card_names,
        help="Likewise, a permanent of the player named opponent.",
    ),
]
Effect = Annotated[
    list[str] | None,
    typer.Option(
        "--effect",
        metavar="CARD",
        autocompletion=card_names,
        help="Likewise, a spell or ability of yours that still lasts.",
    ),
]
Ability = Annotated[
    int | None, typer.Option("--ability", metavar="N", help="Which activated ability, counting from 1.")
]
Controller = Annotated[
    str | None,
    typer.Option("--controller", metavar="PLAYER", help="Its controller. Default: the first player."),
]
X = Annotated[int | None, typer.Option("--x", "-x", metavar="N", help="The value of X.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Smtlib = Annotated[
    Path | None, typer.Option("--smtlib", metavar="FILE", help="Write the constraints as SMT-LIB 2.")
]
Timeout = Annotated[
    float | None,
    typer.Option("--timeout", metavar="SECONDS", callback=_positive, help="Reply unknown after this long."),
]
Jobs = Annotated[
    int | None,
    typer.Option("--jobs", metavar="N", min=1, help="Use this many processes. Default: every core."),
]
