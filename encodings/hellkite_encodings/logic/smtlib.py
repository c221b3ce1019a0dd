"""Terms as SMT-LIB 2 text. The solver is given this very text, so a script that is saved is what it read."""

import math
import re
from collections.abc import Iterable
from itertools import pairwise

from hellkite_encodings.logic.evaluate import subterms
from hellkite_encodings.logic.terms import Bool, Int, IntTerm, Term

_FEW_VALUES = 24
_UNQUOTABLE = re.compile(r"[|\\\x00-\x1f\x7f-\x9f]")


def quote(name: str) -> str:
    """A symbol for any name. What a quoted symbol cannot hold becomes "?"."""
    return f"|{_UNQUOTABLE.sub('?', name)}|"


def logic_of(claims: Iterable[Bool]) -> str:
    """The narrowest logic that holds the claims, in which solvers are quickest."""
    hard = (t.op == "div" or (t.op == "*" and isinstance(t.args[0], Term)) for t in subterms(claims))
    return "QF_NIA" if any(hard) else "QF_LIA"


class Script:
    """Names terms, and writes each one's declaration once."""

    def __init__(self) -> None:
        self.unknowns: list[Term] = []
        self._symbols: dict[Term, str] = {}
        self._taken: set[str] = set()
        self._at_most: dict[Term, dict[int, str]] = {}

    def symbol(self, value: Bool | Int | Term) -> str:
        """How a known value, or a term that has been declared, is written."""
        if isinstance(value, Term):
            return self._symbols[value]
        if isinstance(value, bool):
            return "true" if value else "false"
        return str(value) if value >= 0 else f"(- {-value})"

    @staticmethod
    def is_inline(term: Term) -> bool:
        """Whether it is written out where it is used, and has no symbol of its own."""
        return term.op in ("not", "=", "<=")

    def declare(self, roots: Iterable[Bool | Int]) -> str:
        """The commands that introduce whatever is new in these terms."""
        return "".join(self._introduce(term) for term in subterms(roots, skip=self._symbols))

    def assertions(self, claims: Iterable[Bool]) -> str:
        return "".join(f"{self.declare([claim])}(assert {self.symbol(claim)})\n" for claim in claims)

    def _introduce(self, term: Term) -> str:
        sort = "Int" if isinstance(term, IntTerm) else "Bool"
        if term.op == "var":
            self.unknowns.append(term)
            symbol = self._name(term, term.args[0])
            if isinstance(term, IntTerm) and 0 < term.high - term.low < _FEW_VALUES:
                return self._ladder(term, symbol)
            return f"(declare-const {symbol} {sort})\n{self._range(term)}"
        if term.op == "named":
            symbol = self._name(term, term.args[1])
            return f"(declare-const {symbol} Bool)\n(assert (= {symbol} {self.symbol(term.args[0])}))\n"
        if term.op in ("=", "<=") and (rungs := self._on_ladder(term)):
            self._symbols[term] = rungs
            return ""
        symbol = self._symbols[term] = f"t{len(self._symbols)}"
        args = [self.symbol(arg) for arg in term.args]
        if term.op in ("min", "max"):
            body = f"ite ({'<=' if term.op == 'min' else '>='} {args[0]} {args[1]}) {args[0]} {args[1]}"
        else:
            body = f"{'=' if term.op == 'iff' else term.op} {' '.join(args)}"
        if self.is_inline(term):
            self._symbols[term] = f"({body})"
            return ""
        # Z3 walks the whole body of each define-fun, which is quadratic in a deep graph.
        return f"(declare-const {symbol} {sort})\n(assert (= {symbol} ({body})))\n"

    def _ladder(self, number: IntTerm, symbol: str) -> str:
        """A number with few values is a Boolean for each "at most n". Most are only compared with known
        numbers, and then the solver needs no arithmetic.
        """
        values = range(int(number.low), int(number.high))
        rungs = self._at_most[number] = {n: f"t{len(self._symbols)}_{i}" for i, n in enumerate(values)}
        declared = "".join(f"(declare-const {rung} Bool)\n" for rung in rungs.values())
        ordered = "".join(f"(assert (=> {a} {b}))\n" for a, b in pairwise(rungs.values()))
        value = "".join(f"(ite {rung} {self.symbol(n)} " for n, rung in rungs.items())
        last = self.symbol(int(number.high))
        return f"{declared}{ordered}(define-fun {symbol} () Int {value}{last}{')' * len(rungs)})\n"

    def _on_ladder(self, comparison: Term) -> str:
        left, right = comparison.args
        number, known = (right, left) if isinstance(left, int) else (left, right)
        if not isinstance(known, int) or number not in self._at_most:
            return ""
        rungs = self._at_most[number]
        at_most, below = rungs.get(known, "true"), rungs.get(known - 1, "false")
        if comparison.op == "=":
            return f"(and {at_most} (not {below}))"
        return at_most if number is left else f"(not {below})"

    def _name(self, term: Term, name: str) -> str:
        # The mark keeps a user's name apart from the built-in symbols and from "answer ...".
        symbol = quote(f"? {name}")
        if symbol in self._taken:
            symbol = quote(f"?{len(self._symbols)} {name}")
        self._taken.add(symbol)
        self._symbols[term] = symbol
        return symbol

    def _range(self, term: Term) -> str:
        if not isinstance(term, IntTerm):
            return ""
        ends = ((">=", term.low), ("<=", term.high))
        return "".join(
            f"(assert ({op} {self.symbol(term)} {self.symbol(int(end))}))\n"
            for op, end in ends
            if math.isfinite(end)
        )
