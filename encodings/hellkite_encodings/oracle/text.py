"""Bringing a card's text into the one wording that the grammar knows, and cutting it up."""

import re

from hellkite_encodings.abilities.types import SUBTYPES, SUPERTYPES

_MARKS = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "—", "\xa0": " "})
_SELF = re.compile(
    r"\bCARDNAME\b|\b[Tt]his (?:creature|land|artifact|enchantment|permanent|planeswalker|battle|token|card"
    r"|spell|Aura|Equipment|Vehicle|Saga|Class|Case|Room|Siege|Spacecraft|Planet|Mount|Fortification)\b"
)
_NAMED = re.compile(r"\bnamed ([A-Z][\w'-]*(?: (?:of |the )*[A-Z][\w'-]*)*)")
_OLD_TOKENS = (
    r"((?:an?|two|three|four|five|X) (?:(?!counter|card)[\w/]+ )+tokens?(?: with [a-z ]+?)?)"
    r" (?:onto the battlefield|into play)(?=[.,]| for each)"
)
_OLDER_WORDING = [
    (re.compile(old), new)
    for old, new in {
        r"\b(enters?) the battlefield\b": r"\1",
        r"\bcome(s?) into play\b": r"enter\1",
        rf"\bPut {_OLD_TOKENS}": r"Create \1",
        rf"\bput(s?) {_OLD_TOKENS}": r"create\1 \2",
        r"\bPlay this ability only\b": "Activate only",
        r"(?<=bilities )((?:[\w' ]+ )?can't be) played\b": r"\1 activated",
        r"\bconverted mana cost": "mana value",
        r" to (?:your|their|his or her) mana pool\b": "",
        r"\b[Tt]otem armor\b": "umbra armor",
        r"\bhis or her\b": "their",
        r"\bActivate this ability only\b": "Activate only",
        r"\bonly any time you could cast (an? \w+)": r"only as \1",
        r"\bis put into a graveyard from the battlefield\b": "dies",
        r" --? ": " — ",
    }.items()
]
_COMMON_WORDS = {*SUPERTYPES, "The", "A", "An", "White", "Blue", "Black", "Red", "Green", "Flash", "Storm"}
_COMMON_WORDS.update(*(names for kind, names in SUBTYPES.items() if kind != "Planeswalker"))


def own_names(name: str, type_line: str) -> list[str]:
    """CR 201.5c: a legendary card may go by a shortened name."""
    name = name.translate(_MARKS).strip()
    names = [name, name.removeprefix("A-")]
    if "Legendary" in type_line:
        names += [names[1].split(",")[0], re.split(" the | of ", names[1])[0]]
        if "Creature" in type_line or "Planeswalker" in type_line:
            names += [first for first in names[1].split()[:1] if "'" not in first]
    return [each for each in dict.fromkeys(names) if each and (each == name or each not in _COMMON_WORDS)]


def prepare(paragraph: str, names: list[str]) -> str:
    """No reminder text, today's wording, `~` for the card itself, and other cards' names in «»."""
    text = re.sub(r" ?\([^()]*\)", "", paragraph.translate(_MARKS))
    text = re.sub(r"[ \t]+", " ", re.sub(r"\{\w\}", lambda symbol: symbol[0].upper(), text))
    text = (
        re.sub(rf"\bnamed ({re.escape(names[0])})(?!'s [A-Z]| [A-Z]| of [A-Z])", r"named «\1»", text)
        if names
        else text
    )
    text = _NAMED.sub(r"named «\1»", text)
    for name in names:
        if name in text:
            text = _giver_named(text, name)
            # Before these words, a name is a verb or a type; before a capital, part of another name.
            ordinary = r"(?! (?:target|all|an?|planeswalkers?)\b| [A-Z][a-z]|'s [A-Z])"
            if name in _COMMON_WORDS:
                ordinary = r"(?='s (?:power|toughness)| (?:deals|gets|can't|enters)\b)(?<![a-z] " + name + ")"
            text = re.sub(rf"«[^»]*»|(?<![\w-])({re.escape(name)})(?![\w-]){ordinary}", _tilde, text)
    text = _SELF.sub("~", text)
    for old, new in _OLDER_WORDING:
        text = old.sub(new, text)
    return text.strip()


def _giver_named(text: str, name: str) -> str:
    """CR 201.5a: in an ability that it grants to something else, a card's name is still that card."""
    lead, quote, rest = text.partition('"')
    if "«" in rest or not re.search(r"(?i)\b(?:equipped|enchanted|target|all|each|you control)\b", lead):
        return text
    return lead + re.sub(r'"[^"]*"', lambda found: found[0].replace(name, f"«{name}»"), quote + rest)


def _tilde(found: re.Match[str]) -> str:
    return "~" if found[1] else found[0]


def mask_quotes(text: str) -> str:
    """The text at the same length, with whatever is quoted blanked out."""
    return re.sub(r'"[^"]*"|«[^»]*»', lambda quote: f'"{"_" * (len(quote[0]) - 2)}"', text)


def split(text: str, separator: str) -> list[str]:
    """Cut at each match of the regular expression that is outside quotes."""
    cuts = [edge for found in re.finditer(separator, mask_quotes(text)) for edge in found.span()]
    edges = [0, *cuts, len(text)]
    return [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


def sentences(text: str) -> list[str]:
    """Without their full stops. One may also end at a full stop inside a closing quote."""
    pieces = (
        piece for part in split(text, r"\.(?:\s+|$)|\n") for piece in re.split(r'(?<=\.") (?=[A-Z~])', part)
    )
    return [piece.strip() for piece in pieces if piece.strip()]
