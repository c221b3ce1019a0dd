"""Fills in templates, and says by name any form or field that no template speaks of.

In a template, `{field}` is the field in words, and `{field:style}` hands it to a style. `<field?A|B>` is A if
the field differs from its default (or, having none, is set), and otherwise B, which may be left out.
"""

import dataclasses
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

from hellkite_encodings.abilities.base import Filter, Node

Style: TypeAlias = "Callable[[Phrasebook, Any], str]"

_BRANCH = re.compile(r"<(\w+)\?([^<>|]*)(?:\|([^<>]*))?>")
_SLOT = re.compile(r"\{([a-z_]+)(?::([^}]+))?\}")


@dataclasses.dataclass(frozen=True)
class Phrasebook:
    templates: Mapping[type[Node], str]
    styles: Mapping[str, Style]
    idiom: "Callable[[Phrasebook, Node], str | None]"  # Shorter words for a common shape, if there are any.

    def say(self, part: object, style: str | None = None) -> str:
        if style:
            return self.styles[style](self, part)
        if isinstance(part, Filter):
            return self.say(part, "a")
        if isinstance(part, Node):
            return self.idiom(self, part) or self.fill(part)
        if isinstance(part, tuple):
            return listed(map(self.say, part), "and") or "nothing"
        if part is None or isinstance(part, bool):
            return {None: "none", True: "yes", False: "no"}[part]
        return str(part)

    def fill(self, node: Node) -> str:
        """The node's own template, followed by the fields that it leaves out."""
        text = self.templates.get(type(node)) or re.sub(r"\B([A-Z])", r" \1", type(node).__name__).lower()
        fields = {field.name: field for field in dataclasses.fields(node)}
        spoken = set()

        def stated(name: str) -> bool:
            value, default = getattr(node, name), fields[name].default
            if default is dataclasses.MISSING:
                return value is not None and value is not False and value not in ((), "")
            return bool(value != default)

        def branch(found: re.Match[str]) -> str:
            spoken.add(found[1])
            return found[2] if stated(found[1]) else found[3] or ""

        def slot(found: re.Match[str]) -> str:
            spoken.add(found[1])
            return self.say(getattr(node, found[1]), found[2])

        while _BRANCH.search(text):
            text = _BRANCH.sub(branch, text)
        text = _SLOT.sub(slot, text)
        rest = [
            f"{name.replace('_', ' ').strip()}: {self.say(getattr(node, name))}"
            for name, field in fields.items()
            if name not in spoken and getattr(node, name) != field.default
        ]
        return f"{text} ({'; '.join(rest)})" if rest else text


def listed(words: Iterable[str], joint: str) -> str:
    *others, last = list(words) or [""]
    return f"{', '.join(others)} {joint} {last}" if others else last


def lookup(words: Mapping[Any, str]) -> Style:
    """A style that swaps some values for words, and says any other as it is."""
    return lambda book, value: words[value] if value in words else book.say(value)
