"""Walking terms, and putting values in for their unknowns."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from typing import Any, TypeVar, cast, overload

from hellkite_encodings.logic import terms
from hellkite_encodings.logic.terms import Bool, Int, IntTerm, Term

K = TypeVar("K")
T = TypeVar("T", Bool, Int)

_CONSTRUCTORS: Mapping[str, Callable[..., Any]] = {
    "and": terms.conj,
    "or": terms.disj,
    "not": terms.neg,
    "iff": terms.iff,
    "ite": terms.ite,
    "+": terms.add,
    "*": terms.mul,
    "div": terms.div,
    "<=": terms.le,
    "=": terms.eq,
    "min": terms.minimum,
    "max": terms.maximum,
    "named": lambda body, _name: body,
}


def subterms(roots: Iterable[object], skip: Container[Term] = ()) -> list[Term]:
    """Every term under the roots, once, each after its arguments."""
    done: dict[Term, None] = {}
    stack = [(root, False) for root in roots if isinstance(root, Term)][::-1]
    while stack:
        term, ready = stack.pop()
        if ready:
            done[term] = None
        elif term not in done and term not in skip:
            stack.append((term, True))
            stack.extend((arg, False) for arg in term.args if isinstance(arg, Term))
    return list(done)


def rebuild(term: Term, values: Mapping[Term, Any]) -> Any:
    """The term with its direct arguments replaced from `values`, folded."""
    return _CONSTRUCTORS[term.op](*(values.get(a, a) if isinstance(a, Term) else a for a in term.args))


def put_all(roots: Sequence[Any], values: Mapping[Term, Any]) -> list[Any]:
    """The terms, with these values put in for some of their unknowns."""
    new = dict(values)
    for term in subterms(roots, skip=values):
        if any(isinstance(arg, Term) and arg in new for arg in term.args):
            new[term] = rebuild(term, new)
    return [new.get(root, root) if isinstance(root, Term) else root for root in roots]


def put(root: T, values: Mapping[Term, Any]) -> T:
    return cast(T, put_all([root], values)[0]) if isinstance(root, Term) else root


class Model:
    """A value for every unknown. One that the solver was not asked about is false, or nearest to 0."""

    def __init__(self, values: Mapping[Term, bool | int] | None = None) -> None:
        self._values: dict[Term, Any] = dict(values or {})
        self.given = {term: value for term, value in self._values.items() if term.op == "var"}

    @overload
    def __call__(self, term: Bool) -> bool: ...
    @overload
    def __call__(self, term: Int | Term) -> int: ...
    def __call__(self, term: Bool | Int | Term) -> bool | int:
        if not isinstance(term, Term):
            return term
        for part in subterms([term], skip=self._values):
            if part.op != "var":
                self._values[part] = rebuild(part, self._values)
            else:
                self._values[part] = isinstance(part, IntTerm) and int(min(max(part.low, 0), part.high))
        value: bool | int = self._values[term]
        return value

    def members(self, guarded: Mapping[K, Bool]) -> list[K]:
        return [member for member, guard in guarded.items() if self(guard)]


def unnamed(root: T) -> T:
    """The term with each name replaced by what it stands for, and folded."""
    if not isinstance(root, Term):
        return root
    new: dict[Term, Any] = {}
    for term in subterms([root]):
        new[term] = term if term.op == "var" else rebuild(term, new)
    return cast(T, new[root])
