"""How the grammar is written: each production beside the function that builds its node.

In a pattern, `<name>` is a nonterminal, `a|b` is one of two words, `(a b | c)` is one of two runs, and
`[...]` may be left out. The builder gets one argument for each `<name>` in the pattern, None for those that
were not used, and returns None to reject the phrase. What it builds must be hashable. No production may
begin with its own nonterminal, even indirectly.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias, TypeVar

Builder: TypeAlias = Callable[..., Any]
B = TypeVar("B", bound=Builder)


class Slot(NamedTuple):
    nonterminal: str
    argument: int


Run: TypeAlias = tuple[str | Slot, ...]

PRODUCTIONS: defaultdict[str, list[tuple[str, Builder]]] = defaultdict(list)
TERMINALS: dict[str, Callable[[str], Any]] = {}


def rule(nonterminal: str, pattern: str, build: Builder = lambda only: only) -> None:
    """A production whose builder is short, or which only passes on its one part."""
    PRODUCTIONS[nonterminal].append((pattern, build))


def phrase(nonterminal: str, *patterns: str) -> Callable[[B], B]:
    def register(build: B) -> B:
        for pattern in patterns:
            rule(nonterminal, pattern, build)
        return build

    return register


def words(nonterminal: str, meanings: Mapping[str, Hashable]) -> None:
    """Patterns that each have a fixed meaning, whatever their parts are."""
    for pattern, meaning in meanings.items():
        rule(nonterminal, pattern, lambda *_, meaning=meaning: meaning)


def terminal(nonterminal: str) -> Callable[[B], B]:
    """A class of single tokens. The function gets the token in its original case."""

    def register(read: B) -> B:
        TERMINALS[nonterminal] = read
        return read

    return register


def series(nonterminal: str, item: str, conjunction: str) -> None:
    """Two or more items, as a tuple: "A and B", "A, B, and C"."""
    rule(nonterminal, f"<{item}> [,] {conjunction} <{item}>", lambda first, last: (first, last))
    rule(nonterminal, f"<{item}> , <{nonterminal}>", lambda first, rest: (first, *rest))


def expand(pattern: str) -> list[Run]:
    """Every plain run of words and nonterminals that the pattern stands for."""
    pieces = iter(re.findall(r"<[^>]+>|[\[\]()]|[^\s\[\]()]+", pattern))
    return _alternatives(pieces, iter(range(len(pattern))))


def _alternatives(pieces: Iterator[str], arguments: Iterator[int]) -> list[Run]:
    finished: list[Run] = []
    runs: list[Run] = [()]
    for piece in pieces:
        options: list[Run]
        if piece in (")", "]"):
            break
        if piece == "|":
            finished, runs = finished + runs, [()]
            continue
        if piece in ("(", "["):
            options = _alternatives(pieces, arguments) + ([()] if piece == "[" else [])
        elif piece.startswith("<"):
            options = [(Slot(piece[1:-1], next(arguments)),)]
        else:
            options = [(word,) for word in piece.split("|")]
        runs = [run + option for run in runs for option in options]
    return finished + runs
