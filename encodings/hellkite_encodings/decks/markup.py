"""XML: MTGO's .dek and Cockatrice's .cod."""

import re
from xml.parsers import expat

from hellkite_encodings.decks.model import Listed, Section, Unreadable
from hellkite_encodings.decks.sections import section_named
from hellkite_encodings.errors import InputError


def read_markup(text: str, file: str) -> list[Listed | Unreadable]:
    parser = expat.ParserCreate()
    found: list[Listed | Unreadable] = []
    zone: Section = "main"
    body = text.lstrip()
    skipped = text[: len(text) - len(body)].count("\n")

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal zone
        line = parser.CurrentLineNumber + skipped
        fields = {key.casefold(): value.strip() for key, value in attributes.items()}
        if tag.casefold() == "zone":
            zone = section_named(fields.get("name", "")) or "main"
        elif tag.casefold() in ("card", "cards") and fields:
            count = fields.get("quantity", fields.get("number", "1"))
            written = " ".join(f'{key}="{value}"' for key, value in attributes.items())
            if not fields.get("name"):
                found.append(Unreadable(line, written, "no card name"))
            elif not re.fullmatch("[0-9]{1,9}", count):
                found.append(Unreadable(line, written, f"the count {count!r:.40} is not a whole number"))
            else:
                aside = fields.get("sideboard", "").casefold() == "true"
                found.append(Listed(line, int(count), fields["name"], "sideboard" if aside else zone))

    def refuse(*_: object) -> None:
        line = parser.CurrentLineNumber + skipped
        raise InputError(f"{file}, line {line}: a decklist may not declare XML entities or a DTD.")

    def doctype(name: str, system: str | None, public: str | None, has_subset: int) -> None:
        if system or has_subset:
            refuse()

    parser.StartElementHandler = start
    parser.StartDoctypeDeclHandler = doctype
    try:
        parser.Parse(body, True)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        raise InputError(f"{file}, line {error.lineno + skipped}: not valid XML ({cause}).") from None
    return found
