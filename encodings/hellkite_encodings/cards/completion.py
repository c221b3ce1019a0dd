"""The names that a few typed letters could begin."""

from functools import lru_cache

from hellkite_encodings.cards.library import Library
from hellkite_encodings.cards.names import fold
from hellkite_encodings.cards.starter import starter_set

_MOST = 12


@lru_cache(maxsize=1)
def _names(library: Library) -> dict[str, str]:
    """The starter set's come first, as they are the most played."""
    return dict([*starter_set().names(), *library.imported_names()])


def completions(typed: str) -> list[str]:
    """Names that start so, and then names with a word that does."""
    start, names = fold(typed[:200]), _names(Library.open())
    if not start:
        return []
    leading = [name for folded, name in names.items() if folded.startswith(start)]
    inner = (name for folded, name in names.items() if f" {start}" in folded) if len(leading) < _MOST else ()
    return list(dict.fromkeys([*leading, *inner]))[:_MOST]
