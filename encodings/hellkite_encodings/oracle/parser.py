"""A memoised parser that finds every reading of a phrase, so that an ambiguous one can be refused."""

import importlib
import pkgutil
import re
from functools import cache, lru_cache
from typing import Any

from hellkite_encodings.oracle import grammar
from hellkite_encodings.oracle.productions import PRODUCTIONS, TERMINALS, Builder, Slot, expand

_TOKEN = re.compile(
    r""" "[^"]*" | «[^»]*» | (?:\{[^{}\s]+\})+ | [+-]?[\dX*]+/[+-]?[\dX*]+ | and/or
    | \w+(?:-\w+|'(?!s\b)\w+)* | 's\b | \S """,
    re.VERBOSE,
)
# Nested lists can have exponentially many readings; no real sentence comes near these limits.
_MOST_TOKENS = 120
_MOST_READINGS = 500
_LONGEST_WORD = 20
_MOST_WORDS = 5000


class _TooTangled(Exception):
    pass


class _Branch:
    """Productions that begin alike share a path, so the next word picks out those worth trying."""

    def __init__(self) -> None:
        self.words: dict[str, _Branch] = {}
        self.parts: dict[str, _Branch] = {}
        self.builders: list[tuple[Builder, int, list[int]]] = []
        self.open_to: dict[str, list[tuple[str, _Branch]]] = {}  # The parts that can begin with a token.

    def parts_for(self, token: str) -> list[tuple[str, "_Branch"]]:
        parts = [(name, after) for name, after in self.parts.items() if _can_begin(name, token)]
        if len(token) <= _LONGEST_WORD and len(self.open_to) < _MOST_WORDS:
            self.open_to[token] = parts
        return parts


@cache
def load_grammar() -> None:
    for module in pkgutil.iter_modules(grammar.__path__, grammar.__name__ + "."):
        importlib.import_module(module.name)


@cache
def _tree(nonterminal: str) -> _Branch:
    root = _Branch()
    for pattern, build in PRODUCTIONS.get(nonterminal, ()):
        for run in expand(pattern):
            branch = root
            for item in run:
                edges, key = (branch.parts, item[0]) if isinstance(item, Slot) else (branch.words, item)
                branch = edges.get(key) or edges.setdefault(key, _Branch())
            arguments = [item.argument for item in run if isinstance(item, Slot)]
            branch.builders.append((build, pattern.count("<"), arguments))
    return root


@lru_cache(maxsize=200_000)
def _can_begin(nonterminal: str, token: str) -> bool:
    if nonterminal in TERMINALS:
        return token.startswith('"') or TERMINALS[nonterminal](token) is not None
    root = _tree(nonterminal)
    return bool(root.builders) or token.lower() in root.words or any(_can_begin(p, token) for p in root.parts)


class _Chart:
    def __init__(self, tokens: list[str]) -> None:
        self.tokens = tokens
        self.words = [*(token.lower() for token in tokens), ""]
        self.known: dict[tuple[str, int], dict[tuple[Any, int], None]] = {}

    def readings(self, nonterminal: str, start: int) -> dict[tuple[Any, int], None]:
        """Each meaning that the nonterminal has from `start`, with where it ends."""
        found = self.known.get((nonterminal, start))
        if found is None:
            found = {}
            if nonterminal not in TERMINALS:
                self._follow(_tree(nonterminal), start, (), found)
            elif self.words[start] and (meaning := TERMINALS[nonterminal](self.tokens[start])) is not None:
                found[meaning, start + 1] = None
            self.known[nonterminal, start] = found
        return found

    def _follow(
        self, branch: _Branch, at: int, parts: tuple[Any, ...], found: dict[tuple[Any, int], None]
    ) -> None:
        for build, arity, positions in branch.builders:
            arguments = [None] * arity
            for position, part in zip(positions, parts, strict=True):
                arguments[position] = part
            if (meaning := build(*arguments)) is not None:
                found[meaning, at] = None
                if len(found) > _MOST_READINGS:
                    raise _TooTangled
        if word := self.words[at]:
            if after := branch.words.get(word):
                self._follow(after, at + 1, parts, found)
            if (open_ := branch.open_to.get(self.tokens[at]) if branch.parts else []) is None:
                open_ = branch.parts_for(self.tokens[at])
            for nonterminal, after in open_:
                for meaning, end in self.readings(nonterminal, at):
                    self._follow(after, end, (*parts, meaning), found)


def tokenize(text: str) -> list[str]:
    """Words and marks. A run of symbols, a size, a quoted ability and a «name» are one token each."""
    return _TOKEN.findall(text)


def readings(nonterminal: str, text: str) -> list[Any]:
    """Every distinct meaning of the whole of `text`."""
    load_grammar()
    tokens = tokenize(text)
    if len(tokens) > _MOST_TOKENS:
        return []
    try:
        return [meaning for meaning, end in _Chart(tokens).readings(nonterminal, 0) if end == len(tokens)]
    except (_TooTangled, RecursionError):
        return []


@lru_cache(maxsize=20_000)
def parse(nonterminal: str, text: str) -> Any:
    """The one meaning of `text`; None if it has none, or several."""
    found = readings(nonterminal, text)
    return found[0] if len(found) == 1 else None
