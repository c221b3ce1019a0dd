"""The words that exports use for the parts of a deck."""

import re

from hellkite_encodings.decks.model import Section

_WORDS: dict[Section, str] = {
    "commander": r"commanders?|cmdr|command ?zone|general|partners?|oathbreaker|signature spells?",
    "companion": r"companions?",
    "sideboard": r"side ?(board|deck)?|sb|attractions|stickers|contraptions|planes|schemes|avatar|dungeon",
    "maybeboard": r"maybe ?(board)?|considering|wish ?list|acquire ?(board)?|scratchpad",
    "tokens": r"tokens?( (&|and) extras)?",
    "main": r"deck ?(list)?|main ?(board|deck)?|library",
}
_PATTERNS = {section: re.compile(words) for section, words in _WORDS.items()}
_GROUP = re.compile(
    r"((other|non-?creature|basic|nonbasic) )?(creature|land|instant|artifact|enchantment|planeswalker"
    r"|battle|spell|card|other|permanent)s?|sorcery|sorceries|instants (&|and) sorceries|total"
    # Usual categories that are also the names of cards.
    r"|blink|burn|clone|sacrifice|mill|draw|ramp|removal|protection|recursion|copy|counterspells|tutors"
)
_TOTAL = re.compile(r"[(\[]\d{1,9}( cards?)?[)\]]|\b\d{1,9}( cards?)?\b")


def _bare(heading: str) -> str:
    return " ".join(_TOTAL.sub(" ", heading.casefold()).split()).strip("/#[]*=~-–—_: ")


def section_named(heading: str) -> Section | None:
    """ "SIDEBOARD:", "[Sideboard]" and "// Sideboard (15)" are all one."""
    bare = _bare(heading)
    return next((section for section, words in _PATTERNS.items() if words.fullmatch(bare)), None)


def is_group(heading: str) -> bool:
    """A heading within a section: "Creatures (24)"."""
    return bool(_GROUP.fullmatch(_bare(heading)))


def section_tagged(categories: str) -> Section | None:
    """Of Archidekt's "Commander{top},Ramp". Its "Tokens" are cards that make them."""
    named = (section_named(each.partition("{")[0]) for each in categories.split(","))
    found = next((each for each in named if each not in (None, "main", "tokens")), None)
    return found or ("maybeboard" if "{nodeck}" in categories.casefold() else None)
