"""The one place that asks Z3. It is given SMT-LIB text, the same that `--smtlib` writes."""

import ctypes
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from threading import Thread
from types import TracebackType
from typing import Any, Self, TypeVar

from hellkite.interrupts import interruptibly
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.limits import check_time
from hellkite_encodings.logic.smtlib import Script
from hellkite_encodings.logic.terms import Bool, Int, Term

T = TypeVar("T")

_USES = 2000  # A context keeps every name that it has seen, so it is replaced now and then.
_UNDECIDED = "the solver could not decide it in the time and memory allowed"
_VALUE = re.compile(r"\((?:\|[^|]*\||t\d+)\s+(true|false|\d+|\(- \d+\))\)")


class _Context:
    """Slow to make and not thread-safe, so each is lent to one solver at a time."""

    def __init__(self) -> None:
        import z3

        self._z3: Any = z3
        z3.set_param("ctrl_c", False)  # Z3's own handler would swallow the signal. See interrupts.py.
        self._context = z3.Context()
        self.uses = 0
        self.run("(set-option :produce-models true)")

    def run(self, commands: str) -> str:
        try:
            return str(self._z3.Z3_eval_smtlib2_string(self._context.ref(), commands))
        except ctypes.ArgumentError as error:  # What ctypes makes of an interrupt as it converts an argument.
            if "KeyboardInterrupt" in str(error):
                raise KeyboardInterrupt from None
            check_time()
            raise
        except self._z3.Z3Exception as error:
            self.uses = _USES
            check_time()
            if "canceled" in str(error) or "memory" in str(error):
                raise LimitError(_UNDECIDED) from None
            raise

    def interrupt(self) -> None:
        self.uses = _USES
        with suppress(self._z3.Z3Exception):  # That would be the error of the command that it stopped.
            self._context.interrupt()


_idle: list[_Context] = []
_starting: list[Thread] = []


def start_early() -> None:
    """Z3 starts on another core meanwhile, for a process that will ask just one question."""
    if not _idle and not _starting:
        _starting.append(Thread(target=lambda: _idle.append(_Context())))
        _starting[0].start()


class Solver:
    """Finds values for the unknowns. Where everything has folded, Z3 is not started."""

    def __init__(self, premises: Iterable[Bool] = ()) -> None:
        self._premises = [premise for premise in premises if premise is not True]
        self._told = 0
        self._wanted: list[Bool | Int] = []
        self._script = Script()
        self._context: _Context | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        context, self._context = self._context, None
        if context and kind is None and context.uses < _USES:
            context.run("(pop)")
            _idle.append(context)

    def assume(self, *claims: Bool) -> None:
        self._premises += [claim for claim in claims if claim is not True]

    def declare(self, terms: Iterable[Bool | Int]) -> None:
        """From now on, models give values to the unknowns in these terms."""
        self._wanted += terms

    def possible(self, *claims: Bool) -> bool:
        """Whether the claims can hold with the premises. Raises `LimitError` if Z3 cannot tell in time."""
        return self._check(claims, None) is not None

    def model(self, *claims: Bool, read: Iterable[Bool | Int] = ()) -> Model | None:
        """Values under which the claims hold, with those of the terms in `read` as Z3 found them."""
        values = self._check(
            claims, [_unnegated(term) for term in (*self._wanted, *read) if isinstance(term, Term)]
        )
        return None if values is None else Model(values)

    def _check(self, claims: Sequence[Bool], read: Sequence[Any] | None) -> dict[Term, bool | int] | None:
        if any(claim is False for claim in claims):
            return None
        claims = [claim for claim in claims if claim is not True]
        if not claims and not read and not self._premises:
            return {}
        script, context = self._script, self._borrow()
        shared = script.assertions(self._premises[self._told :]) + script.declare([*claims, *(read or ())])
        self._told = len(self._premises)
        asserted = "".join(f"(assert {script.symbol(claim)})" for claim in claims)
        verdict = interruptibly(context, f"{shared}(push){asserted}(check-sat)", check_time()).strip()
        if verdict not in ("sat", "unsat"):
            context.uses = _USES
            check_time()
            raise LimitError(_UNDECIDED)
        wanted = (
            list(dict.fromkeys((*script.unknowns, *read))) if verdict == "sat" and read is not None else []
        )
        wanted = [term for term in wanted if not script.is_inline(term)]  # Those follow from their parts.
        request = f"(get-value ({' '.join(map(script.symbol, wanted))}))" if wanted else ""
        values = map(_value, _VALUE.findall(context.run(f"{request}(pop)")))
        return dict(zip(wanted, values, strict=True)) if verdict == "sat" else None

    def _borrow(self) -> _Context:
        if self._context is None:
            for thread in _starting:
                thread.join()
            try:
                self._context = _idle.pop()
            except IndexError:
                self._context = _Context()
            self._context.uses += 1
            self._context.run("(push)")
        return self._context


def _unnegated(term: Term) -> Term:
    return term.args[0] if term.op == "not" else term


def _value(text: str) -> bool | int:
    return text == "true" if text.isalpha() else int(text.strip("()").replace(" ", ""))


def smallest(items: Sequence[T], enough: Callable[[list[T]], bool]) -> list[T]:
    """A part of `items` that is still enough and has nothing to spare, by halving. Earlier items are kept."""

    def needed(kept: list[T], rest: Sequence[T], grown: bool) -> list[T]:
        if not rest or (grown and enough(kept)):
            return []
        if len(rest) == 1:
            return list(rest)
        first, second = rest[: len(rest) // 2], rest[len(rest) // 2 :]
        late = needed([*kept, *first], second, True)
        return [*needed([*kept, *late], first, bool(late)), *late]

    return needed([], items, True)
