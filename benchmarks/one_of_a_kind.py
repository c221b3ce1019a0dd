"""How many playable cards rest on an entry of the grammar that reads no other card. Needs the full pool.

python benchmarks/one_of_a_kind.py
"""

from collections import Counter
from multiprocessing import Pool

from hellkite_encodings.cards.coverage import legal
from hellkite_encodings.cards.library import Library
from hellkite_encodings.cards.understanding import understand
from hellkite_encodings.oracle import paragraphs, parser
from hellkite_encodings.oracle.productions import PRODUCTIONS
from hellkite_encodings.rules.turn.playable import is_playable

USED = set()  # The entries of the sentences that were read whole, for the card in hand.
MADE_FROM = {}  # By the identity of a meaning: the meaning, and the entries that went into it.


def traced(entry, build):
    def builder(*parts):
        meaning = build(*parts)
        within = (MADE_FROM.get(id(part), (None, ()))[1] for part in parts if part is not None)
        if meaning is not None:
            MADE_FROM[id(meaning)] = meaning, frozenset([entry]).union(*within)
        return meaning

    return builder


def trace_the_grammar():
    parser.load_grammar()
    for name, entries in PRODUCTIONS.items():
        entries[:] = [(pattern, traced((name, pattern), build)) for pattern, build in entries]
    plain = parser.readings

    def readings(nonterminal, text):
        MADE_FROM.clear()
        found = plain(nonterminal, text)
        if len(found) == 1:
            USED.update(MADE_FROM.get(id(found[0]), (None, ()))[1])
        return found

    parser.readings = readings


def entries_of(card):
    """None if it is not playable."""
    for cached in (parser.parse, paragraphs.read_paragraph):
        cached.cache_clear()
    USED.clear()
    playable = is_playable(understand(card))
    return frozenset(USED) if playable else None


def main():
    trace_the_grammar()
    with Pool() as workers:
        found = workers.map(entries_of, legal(Library.open().unread_cards()), 100)
    playable = [each for each in found if each is not None]
    cards = Counter(entry for each in playable for entry in each)
    alone = sum(any(cards[entry] == 1 for entry in each) for each in playable)
    print(f"{alone:,} of {len(playable):,} playable cards ({alone / len(playable):.1%})")


if __name__ == "__main__":
    main()
