"""Times our parser against Lark's Earley parser, on the same productions and the same real sentences.

    python benchmarks/parser.py oracle-cards.jsonl.gz [--lines 300] [--seed 0]

Lark only recognises, and builds no nodes, so it also accepts what a builder would reject.
"""

import argparse
import gzip
import json
import random
import time
from collections.abc import Iterator
from pathlib import Path

from lark import Lark, Token, UnexpectedInput
from lark.lexer import Lexer

from hellkite_encodings.oracle.parser import load_grammar, readings, tokenize
from hellkite_encodings.oracle.productions import PRODUCTIONS, TERMINALS, Slot, expand
from hellkite_encodings.oracle.text import own_names, prepare, sentences, split

STARTS = ("keyword line", "static paragraph", "sentence", "cost")


def real_lines(path: Path) -> list[str]:
    """The distinct paragraphs of a Scryfall bulk file, prepared."""
    raw = path.read_bytes()
    text = (gzip.decompress(raw) if raw.startswith(b"\x1f\x8b") else raw).decode()
    cards = json.loads(text) if text.startswith("[") else map(json.loads, filter(None, text.split("\n")))
    lines = {
        prepare(line, own_names(face["name"], face.get("type_line", "")))
        for card in cards
        for face in card.get("card_faces", [card])
        for line in face.get("oracle_text", "").splitlines()
    }
    return sorted(lines - {""})


def lark_grammar(terminals: dict[str, str]) -> str:
    """The productions in Lark's notation, over a terminal for each token that the sample has."""
    rules: dict[str, set[str]] = {}
    numbers: dict[str, int] = {}

    def name(nonterminal: str) -> str:
        return f"n{numbers.setdefault(nonterminal, len(numbers))}"

    def symbol(item: str | Slot) -> str:
        if isinstance(item, Slot):
            return name(item.nonterminal)
        if (word := name(f"word {item}")) not in rules:
            rules[word] = {terminal for token, terminal in terminals.items() if token.lower() == item}
        return word

    for nonterminal, productions in PRODUCTIONS.items():
        runs = (run for pattern, _ in productions for run in expand(pattern))
        rules[name(nonterminal)] = {" ".join(map(symbol, run)) for run in runs}
    for nonterminal, read in TERMINALS.items():
        rules[name(nonterminal)] = {each for token, each in terminals.items() if read(token) is not None}
    rules["start"] = set(map(name, STARTS))
    written = (f"{rule}: {' | '.join(sorted(runs)) or 'UNSEEN'}" for rule, runs in rules.items())
    return "\n".join((*written, f"%declare UNSEEN {' '.join(terminals.values())}"))


def lark_parser(phrases: list[str]) -> tuple[Lark, float]:
    """The parser, and the seconds that Lark took to load the grammar."""
    tokens = sorted({token for phrase in phrases for token in tokenize(phrase)})
    terminals = {token: f"T{number}" for number, token in enumerate(tokens)}

    class Words(Lexer):
        def __init__(self, _configuration: object) -> None:
            pass

        def lex(self, text: str) -> Iterator[Token]:  # type: ignore[override]
            return (Token(terminals[token], token) for token in tokenize(text))

    grammar = lark_grammar(terminals)
    began = time.process_time()
    return Lark(grammar, parser="earley", lexer=Words, ambiguity="forest"), time.process_time() - began


def recognises(parser: Lark, phrase: str) -> bool:
    try:
        parser.parse(phrase)
    except UnexpectedInput:
        return False
    return True


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("bulk_file", type=Path)
    options.add_argument("--lines", type=int, default=300)
    options.add_argument("--seed", type=int, default=0)
    given = options.parse_args()
    pool = real_lines(given.bulk_file)
    sample = random.Random(given.seed).sample(pool, min(given.lines, len(pool)))
    phrases = [phrase for line in sample for part in split(line, ": ") for phrase in sentences(part)]

    def report(parser: str, loading: float, began: float, accepted: int) -> None:
        each = (time.process_time() - began) / len(sample)
        print(
            f"{parser}: loads in {loading * 1000:.0f} ms, {each * 1000:.2f} ms a line, "
            f"{each * len(pool):.0f} s for all {len(pool)} lines, "
            f"accepts {accepted} of {len(phrases)} phrases"
        )

    began = time.process_time()
    load_grammar()
    loaded = time.process_time()
    accepted = sum(any([readings(start, phrase) for start in STARTS]) for phrase in phrases)  # noqa: C419
    report("ours", loaded - began, loaded, accepted)

    lark, loading = lark_parser(phrases)
    began = time.process_time()
    report("Lark", loading, began, sum(recognises(lark, phrase) for phrase in phrases))


if __name__ == "__main__":
    main()
