"""What each `copy_of` on a board points to."""

from dataclasses import dataclass

from hellkite_encodings.board import naming
from hellkite_encodings.board.document import Document, Place
from hellkite_encodings.board.references import Named, References
from hellkite_encodings.board.shape import PermanentShape
from hellkite_encodings.board.spelling import fold, listing, quote
from hellkite_encodings.cards.card import Printed
from hellkite_encodings.cards.library import Library
from hellkite_encodings.errors import InputError


@dataclass(frozen=True)
class Entry:
    """One permanent whose card is known, and whose references are not yet resolved."""

    shape: PermanentShape
    place: Place
    controller: int
    printed: Printed | None
    id: str | None

    def named(self, copied_name: str = "") -> Named:
        if self.printed is None:
            return Named(self.controller, copied_name, self.id)
        card = self.printed.card
        others = (card.name, *(face.name for face in card.faces)) if len(card.faces) > 1 else ()
        return Named(self.controller, naming.shown_name(self.printed), self.id, others)


@dataclass(frozen=True)
class Copies:
    document: Document
    library: Library
    entries: list[Entry]
    references: References

    def copied_name(self, index: int, known: dict[int, str]) -> str:
        """The name at the end of a chain of copies. What is wrong with a chain is reported later."""
        chain: dict[int, None] = {}
        while index not in known and index not in chain:
            chain[index] = None
            entry = self.entries[index]
            reference = entry.shape.copy_of
            if reference is None:
                known[index] = entry.named().name
            elif found := [each for each in self.references.matches(reference)[:2] if each != index]:
                index = found[0]
            else:
                printed = self.library.get(self.references.parts(reference)[1])
                known[index] = naming.shown_name(printed) if printed else "copy"
        name = known.get(index, "copy")
        known.update(dict.fromkeys(chain, name))
        return name

    def originals(self) -> list[int | Printed | None]:
        """What each permanent directly copies."""
        found: dict[str | None, int | Printed | None] = {None: None}
        for entry in self.entries:
            if (reference := entry.shape.copy_of) and reference not in found:
                try:
                    found[reference] = self.copied(reference)
                except InputError as error:
                    raise self.document.error((*entry.place, "copy_of"), str(error)) from None
        return [found[entry.shape.copy_of] for entry in self.entries]

    def copied(self, reference: str) -> int | Printed:
        """A permanent, or else a card. A token that only takes its name from this reference is not it."""
        found = self.references.matches(reference)
        if self.references.parts(reference)[0] is not None or (
            found and self.entries[found[0]].id == reference
        ):
            return self.references.permanent(reference)
        real = [self.entries[each] for each in found if self.entries[each].printed]
        if len(real) > 1 and real[0].printed and all(_is_plain(each, real[0].printed) for each in real):
            return real[0].printed
        if real or any(fold(self.entries[each].id or "") == fold(reference) for each in found):
            return self.references.permanent(reference, lambda each: self.entries[each].printed is not None)
        try:
            return naming.one_card(self.library, reference)
        except InputError as error:
            hint = self.references.hint(reference, "permanents")
            raise InputError(
                f"no permanent is called {quote(reference)}. {hint} As a card: {error}"
            ) from None

    def roots(self, copies: list[int | Printed | None]) -> dict[int, Printed | None]:
        """The card that each permanent is, or in the end copies."""
        roots: dict[int, Printed | None] = {}
        for index in range(len(copies)):
            chain: dict[int, None] = {}
            while index not in roots:
                if index in chain:
                    loop = listing(self.references.labels[each] for each in [*chain, index])
                    cause = f'these copy each other in a loop: {loop}. Give one a card\'s name as "copy_of".'
                    raise self.document.error((*self.entries[index].place, "copy_of"), cause)
                chain[index] = None
                if isinstance(copy := copies[index], int):
                    index = copy
                else:
                    roots[index] = copy or self.entries[index].printed
            roots.update(dict.fromkeys(chain, roots[index]))
        return roots


def _is_plain(entry: Entry, printed: Printed) -> bool:
    """Whether copying the permanent is the same as copying this card."""
    shape = entry.shape
    return entry.printed == printed and not (shape.copy_of or shape.face_down or shape.prototype)
