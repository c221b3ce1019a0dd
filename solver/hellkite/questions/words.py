"""Turning values into the words of an explanation."""

import shlex
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import TypeVar

from hellkite_encodings.abilities.mana import MANA_TYPES
from hellkite_encodings.abilities.types import CARD_TYPES, is_subtype
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.rules.mana.pools import Pool
from hellkite_encodings.rules.replacement.orders import Application, Precedence

E = TypeVar("E", bound=Hashable)

MOST_SHOWN = 12
COLOR_NAMES = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}


class Why:
    """The steps behind an answer, and the rules that they cite."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.rules: dict[str, None] = {}

    def say(self, sentence: str, *rules: str) -> None:
        """A sentence that needs saying only once."""
        if (line := self._line(sentence, rules)) not in self.lines:
            self.lines.append(line)

    def heading(self, outcome: str) -> None:
        self.lines.append(f"One way to {outcome}:")

    def step(self, words: str, *rules: str) -> None:
        """One thing that happens, under a heading."""
        self.lines.append(f"  {self._line(words, rules)}")

    def _line(self, sentence: str, rules: Sequence[str]) -> str:
        self.cite(*rules)
        cited = f" (CR {', '.join(dict.fromkeys(rules))})" if rules else ""
        return f"{sentence.removesuffix(':')}{cited}{':' if sentence.endswith(':') else '.'}"

    def cite(self, *rules: str) -> None:
        self.rules.update(dict.fromkeys(rules))

    def order(self, steps: Sequence[Application[E]], show: Callable[[E], str]) -> str:
        """ "Furnace of Rath (3 → 6), then Torbran (6 → 8)"."""
        self.cite(*(step.effect.rule for step in steps))
        self.cite(*(s.effect.precedence.rule for s in steps if s.effect.precedence != Precedence.ANY))
        if len(steps) > 1:
            self.cite("614.5", "616.1f")
        changes = ((step.effect.name, show(step.before), show(step.after)) for step in steps)
        return ", then ".join(f"{name} ({'no change' if a == b else f'{a} → {b}'})" for name, a, b in changes)


def listing(items: Iterable[object], word: str = "and", most: int = MOST_SHOWN, separator: str = ", ") -> str:
    """ "a, b and c". A long list is cut short."""
    names = [str(item) for item in items]
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} more"]
    last = f" {word} " if separator == ", " else f"{separator}{word} "
    return last.join(filter(None, (separator.join(names[:-1]), *names[-1:])))


def numbered(numbers: Mapping[str, int]) -> str:
    return ", ".join(f"{number} {name}" for name, number in numbers.items() if number)


def extremes(total: int, totals: Sequence[int]) -> str:
    """Marks the outcomes that give the most and the least."""
    if min(totals) == max(totals):
        return ""
    return " (the most)" if total == max(totals) else " (the least)" if total == min(totals) else ""


def type_line(types: Sequence[str]) -> str:
    subtypes = [name for name in types if is_subtype(name)]
    main = sorted((name for name in types if not is_subtype(name)), key=lambda name: name in CARD_TYPES)
    shown = subtypes if len(subtypes) <= MOST_SHOWN else [f"{len(subtypes)} subtypes"]
    return " ".join([*main, *["—"] * bool(subtypes), *shown])


def plural(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def whose(player: str) -> str:
    return "your" if player == "you" else f"{player}'s"


def chooses(player: str) -> str:
    return "You choose" if player == "you" else f"{player} chooses"


def letters(pool: Pool, model: Model) -> str:
    return "".join(letter * model(amount) for letter, amount in zip(MANA_TYPES, pool, strict=True))


def symbols(mana: str) -> str:
    return mana_words(Counter(mana))


def mana_words(amounts: Mapping[str, int]) -> str:
    """ "{G}{G}", or "9 {G}" where that is easier to read."""
    types = [letter for letter in MANA_TYPES if amounts.get(letter)]
    if sum(amounts.values()) <= 6 or max(amounts.values()) <= 2:
        return "".join(f"{{{letter}}}" * amounts[letter] for letter in types) or "no mana"
    return " + ".join(f"{amounts[letter]} {{{letter}}}" for letter in types)


def pool_words(model: Model, pool: Pool) -> str:
    return mana_words(dict(zip(MANA_TYPES, map(model, pool), strict=True)))


def play_command(*options: object) -> str:
    """How to ask what follows."""
    return f"To play it out: hellkite play BOARD {shlex.join(map(str, options))}".rstrip()


def numbers_listed(numbers: Sequence[int]) -> str:
    """ "1, 2 or 4", or for a long and even run, "80, 82, ..., 120"."""
    if len(numbers) > MOST_SHOWN and len({b - a for a, b in pairwise(numbers)}) == 1:
        return f"{numbers[0]}, {numbers[1]}, ..., {numbers[-1]}"
    return listing(numbers, "or")
