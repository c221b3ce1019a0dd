"""What the rules looked at on the way to an answer. It decides which unread text could matter."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from hellkite_encodings.abilities.unread import Topic
from hellkite_encodings.logic.terms import Bool, every, some

T = TypeVar("T")
A = TypeVar("A", bound=Hashable)  # An ability as an object has it.
G = TypeVar("G", bound=Hashable)  # A game object.


@dataclass(frozen=True)
class Doubt(Generic[A]):
    """Unread text that the answer rests on, whenever `when` holds."""

    held: A
    when: Bool


@dataclass(frozen=True)
class Caveat:
    """A warning for the reply, whenever `when` holds."""

    message: str
    when: Bool


@dataclass(frozen=True)
class Default(Caveat):
    """What is taken to be so because the board does not say otherwise. The explanation tells of it."""


class Notes(Generic[G, A]):
    """A log of readings. Remembered results keep their own, so that a reading can be taken back."""

    def __init__(self) -> None:
        self._log: list[Hashable] = []
        self.sought: set[tuple[G | None, type, type]] = (
            set()
        )  # On what: a kind of ability, with a form in it.
        self._results: dict[Hashable, tuple[Any, list[Hashable]]] = {}

    def read(self, topic: Topic, thing: G | None = None, name: str | None = None) -> None:
        """The answer rests on this topic, for one thing or for any; `name` is the type or keyword sought."""
        self._log.append((topic, thing, name))

    def seek(self, thing: G | None, kind: type, form: type) -> None:
        """The rules look for such abilities, on that thing or on any."""
        self.sought.add((thing, kind, form))
        if topic := getattr(form, "topic", None):
            self._log.append((topic, thing, None))

    def doubt(self, held: A, when: Bool = True) -> None:
        if when is not False:
            self._log.append(Doubt(held, when))

    def warn(self, message: str, when: Bool = True) -> None:
        if when is not False:
            self._log.append(Caveat(message, when))

    def assume(self, message: str, when: Bool = True) -> None:
        if when is not False:
            self._log.append(Default(message, when))

    def remember(self, key: Hashable, work: Callable[[], T]) -> T:
        self._log.append(key)
        if key not in self._results:
            with self.aside() as log:
                self._results[key] = (work(), log)
        result: T = self._results[key][0]
        return result

    @contextmanager
    def aside(self) -> Iterator[list[Hashable]]:
        """What is read in here does not bear on the answer."""
        outer, self._log = self._log, []
        try:
            yield self._log
        finally:
            self._log = outer

    def take_in(self, log: Iterable[Hashable]) -> None:
        """What was set aside bears on the answer after all."""
        self._log += log

    def every(self, claims: Iterable[Bool]) -> Bool:
        """A conjunction. If one claim is plainly false, what the others read does not matter."""
        return every(self._until(False, claims))

    def some(self, claims: Iterable[Bool]) -> Bool:
        """A disjunction. If one claim is plainly true, what the others read does not matter."""
        return some(self._until(True, claims))

    def _until(self, decisive: bool, claims: Iterable[Bool]) -> Iterator[Bool]:
        start = last = len(self._log)
        for claim in claims:
            if claim is decisive:
                del self._log[start:last]
            last = len(self._log)
            yield claim

    def entries(self) -> list[Hashable]:
        """Everything logged, with what each remembered result read in its turn."""
        found: dict[Hashable, None] = {}
        stack = self._log[::-1]
        while stack:
            entry = stack.pop()
            if entry not in found:
                found[entry] = None
                stack.extend(self._results[entry][1][::-1] if entry in self._results else ())
        return [entry for entry in found if entry not in self._results]


class PlayNotes(Notes[G, A]):
    """For `play`, which takes all unread text to matter: it logs no reading, and passes on every doubt."""

    def __init__(self, outer: Notes[G, A]) -> None:
        super().__init__()
        self._outer, self._told = outer, set[Hashable]()

    def read(self, topic: Topic, thing: G | None = None, name: str | None = None) -> None:
        pass

    def seek(self, thing: G | None, kind: type, form: type) -> None:
        pass

    def doubt(self, held: A, when: Bool = True) -> None:
        self._pass_on(Doubt(held, when))

    def warn(self, message: str, when: Bool = True) -> None:
        self._pass_on(Caveat(message, when))

    def assume(self, message: str, when: Bool = True) -> None:
        self._pass_on(Default(message, when))

    def _pass_on(self, entry: Doubt[A] | Caveat) -> None:
        if entry.when is not False and entry not in self._told:
            self._told.add(entry)
            self._outer.take_in([entry])

    def remember(self, key: Hashable, work: Callable[[], T]) -> T:
        """A result is kept on the first part of its key, and so goes when that does."""
        if not isinstance(key, tuple):
            return work()
        kept: dict[Hashable, T] = key[0].__dict__.setdefault("_remembered", {})
        if (rest := key[1:]) not in kept:
            kept[rest] = work()
        return kept[rest]

    def every(self, claims: Iterable[Bool]) -> Bool:
        return every(claims)

    def some(self, claims: Iterable[Bool]) -> Bool:
        return some(claims)
