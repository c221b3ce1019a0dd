"""Single clauses of the rules, marked so that a conflict can be blamed on them."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from hellkite_encodings.logic.terms import Bool, Term, implies, unknown_bool

GISTS = {
    "202.3b": "a back face has the mana value of its front, but a copy of it does not",
    "608.2c": "a resolving ability does what its text says",
    "702.12b": "what is indestructible is not destroyed",
    "702.89a": "umbra armor destroys the Aura in place of what it enchants",
    "707.2": "a copy has the mana cost of what it copies",
    "708.2a": "a face-down permanent has no mana cost",
}


@dataclass
class Clauses:
    """Where each clause decided something, an unknown stands instead; `definitions` says what it was."""

    definitions: dict[str, list[Bool]] = field(default_factory=dict)
    background: list[Bool] = field(default_factory=list)  # A clause never applies where it does not hold.
    unknowns: set[Term] = field(default_factory=set)


_open: ContextVar[Clauses | None] = ContextVar("clauses", default=None)


def by_rule(rule: str, holds: Bool) -> Bool:
    """Just `holds`, unless the clauses are being taken as statements."""
    clauses = _open.get()
    if clauses is None or holds is False:
        return holds
    unknown = unknown_bool(f"use {len(clauses.unknowns)} of {rule}")
    clauses.unknowns.add(unknown)
    clauses.definitions.setdefault(f"CR {rule}: {GISTS[rule]}", []).append(implies(holds, unknown))
    clauses.background.append(implies(unknown, holds))
    return unknown


@contextmanager
def as_statements() -> Iterator[Clauses]:
    clauses = Clauses()
    token = _open.set(clauses)
    try:
        yield clauses
    finally:
        _open.reset(token)
