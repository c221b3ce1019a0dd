"""Lists with a card on each line: Arena, MTGO, Moxfield, Archidekt, Deckstats, Forge, XMage and the like."""

import re
from collections.abc import Callable, Iterator

from hellkite_encodings.decks.model import Listed, Section, Unreadable
from hellkite_encodings.decks.sections import is_group, section_named, section_tagged

LONGEST_LINE = 2000

_PREFIX = re.compile(r"(SB|MB|CMDR|Sideboard|Maybeboard|Commander|Companion) ?:\s*(?=\S)", re.IGNORECASE)
_BULLET = re.compile(r"[-*•]\s+")
_COUNT_FIRST = re.compile(
    r"[xX×]?(?P<count>\d{1,9})(?: ?[xX×]\s+|\s+|[xX×](?=[A-Z]))(?P<name>\S.*)", re.ASCII
)
_COUNT_LAST = re.compile(r"(?P<name>.*\S)(?:\s+[xX×] ?|\t+)(?P<count>\d{1,9})")
_SETTING = re.compile(
    r"(name|deck ?name|author|creator|format|description|layout (main|sideboard)) ?[:=]", re.IGNORECASE
)
_ABOUT = ("about", "[metadata]", "[quest]", "[shop]", "[duel]")  # Arena's and Forge's, which list no cards.
_CATEGORIES = re.compile(
    r"\s\[([^\[\]]*)\]|`([^`]*)`|[#!] ?!(commander|companion)\b|\*(CMDR)\*", re.IGNORECASE
)


def read_text(text: str, is_card: Callable[[str], bool]) -> Iterator[Listed | Unreadable]:
    lines = [line.strip() for line in text.split("\n")]
    filled = [line for line in lines if line and not line.startswith(("//", "#"))]
    mostly_counted = 2 * sum(_counted(_unmarked(line)[1]) is not None for line in filled) >= len(filled)
    section: Section = "main"
    about, listed = "", 0  # `listed`: the cards so far in this section.
    for number, line in enumerate(lines, 1):
        if not line:
            if section in ("commander", "companion") and listed:  # Moxfield has no heading after these.
                section = "main"
            continue
        if line.casefold() in _ABOUT:
            about = line.casefold()
        elif _SETTING.match(line) or line.startswith("```") or not line.strip("-=_*~ "):
            continue
        elif len(line) > LONGEST_LINE:
            yield Unreadable(number, line, f"longer than {LONGEST_LINE:,} characters")
        elif named := section_named(line):
            section, about, listed = named, "", 0
        elif line.startswith(("//", "#")) or _is_heading(line, mostly_counted, is_card):
            if section in ("commander", "companion") and listed:
                section = "main"
        elif about and (line.startswith("Name ") if about == "about" else "=" in line):
            continue
        else:
            marked, rest = _unmarked(line)
            counted = _counted(rest)
            if counted and (counted[0] < 1000 or not is_card(rest)):  # A name may begin with a year.
                count, name = counted
            elif is_card(rest) or (not mostly_counted and rest[0].isalpha()):
                count, name = 1, rest
            else:
                yield Unreadable(number, line, "neither a count and a name, nor a known card or heading")
                continue
            listed += 1
            yield Listed(number, count, name, marked or _tagged(name) or section)


def _is_heading(line: str, mostly_counted: bool, is_card: Callable[[str], bool]) -> bool:
    if is_group(line):
        return mostly_counted or not is_card(line)
    shaped = re.fullmatch(r"\[[^\[\]]*\]|[^\d:][^:]*(:|\(\d+\):?)", line)
    return bool(shaped) and not is_card(line.rstrip(":"))


def _unmarked(line: str) -> tuple[Section | None, str]:
    """The line without a bullet or an "SB:", and the section that this names."""
    line = line[bullet.end() :] if (bullet := _BULLET.match(line)) else line
    if prefix := _PREFIX.match(line):
        return section_named(prefix[1]) or "maybeboard", line[prefix.end() :]
    return None, line


def _counted(line: str) -> tuple[int, str] | None:
    for pattern in (_COUNT_FIRST, _COUNT_LAST) if len(line) <= LONGEST_LINE else ():
        if found := pattern.fullmatch(line):
            return int(found["count"]), found["name"]
    return None


def _tagged(name: str) -> Section | None:
    tags = (tag for found in _CATEGORIES.findall(name) for tag in found if tag)
    return next(filter(None, map(section_tagged, tags)), None)
