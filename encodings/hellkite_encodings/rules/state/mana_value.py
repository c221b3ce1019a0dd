"""Mana value (CR 202.3)."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from hellkite_encodings.abilities.mana import COLORS
from hellkite_encodings.logic.terms import Bool, Int, conj, ite, mul, neg, total
from hellkite_encodings.rules.state.clauses import by_rule


def symbols(cost: str) -> list[list[str]]:
    """Each symbol of a mana cost as its components: "{2}{G/W}" is [["2"], ["G", "W"]]."""
    return [symbol.upper().split("/") for symbol in re.findall(r"\{([^{}]+)\}", cost)]


def value_of(numbers: Mapping[str, Int]) -> Int:
    """CR 202.3: the total amount of mana in a cost with so many of each symbol.

    X counts 0 off the stack (202.3e), a hybrid symbol its largest part (202.3f), a Phyrexian one 1 (202.3g).
    """

    def worth(symbol: str) -> int:
        return max(
            int(part) if part.isdecimal() else 0 if part in ("X", "Y", "Z") else 1
            for part in symbol.split("/")
        )

    return total(mul(worth(symbol), number) for symbol, number in numbers.items())


@lru_cache(maxsize=4096)
def cost_value(cost: str) -> Int:
    return value_of(Counter(map("/".join, symbols(cost))))


def pips(cost: str) -> dict[str, int]:
    """How many symbols of each combination of colors a cost has, for color and devotion (CR 202.2, 700.5)."""
    colored = ("".join(color for color in COLORS if color in symbol) for symbol in symbols(cost))
    return dict(Counter(filter(None, colored)))


@dataclass(frozen=True)
class CostFacts:
    """All that a permanent's mana value rests on."""

    shown: Int  # The mana cost among its copiable values; 0 without one.
    fronts: Int = 0  # The costs of its own front face or, if melded, faces.
    turned: Bool = False  # It is a nonmodal card with its back face up, or is melded.
    copying: Bool = False
    face_down: Bool = False

    def as_copy_of(self, original: "CostFacts", copying: Bool = True) -> "CostFacts":
        """CR 707.2: a copy takes the cost that the original shows, and not which way up it is."""
        taken = ite(original.face_down, 0, original.shown)
        return replace(self, shown=ite(by_rule("707.2", copying), taken, self.shown), copying=copying)


def mana_value(facts: CostFacts) -> Int:
    """CR 202.3a-c, 708.2a: a back face or melded permanent counts its fronts, but a copy of one does not."""
    own_back = by_rule("202.3b", conj(facts.turned, neg(facts.copying)))
    return ite(by_rule("708.2a", facts.face_down), 0, ite(own_back, facts.fronts, facts.shown))
