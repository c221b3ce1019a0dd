"""Single words: numbers, colors, types, symbols and players."""

import re
from functools import cache

from hellkite_encodings.abilities.base import Quantity
from hellkite_encodings.abilities.quantities import Arithmetic, X
from hellkite_encodings.abilities.types import CARD_TYPES, SUBTYPES
from hellkite_encodings.oracle.productions import phrase, rule, terminal, words

COLOR_WORDS = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G"}
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_VALUES = {word: value for value, word in enumerate(_NUMBERS.split())}
_VALUES |= {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50}
_ENDINGS = {"f$": "ves", "(?<=[^aeiou])y$": "ies", "(?<=[sxh])$": "es", "us$": "i", "ouse$": "ice", "$": "s"}
_IRREGULAR = {"Oxen": "Ox", "Heroes": "Hero", "Children": "Child", "Cyclopes": "Cyclops"}
_UNCHANGING = (
    "Plains Equipment Merfolk Eldrazi Kithkin Myr Treefolk Moonfolk Samurai Fish Elk Sheep Kor Kavu Djinn "
    "Efreet Vedalken Spawn Spacecraft Aurochs Jellyfish Zubera"
)
TYPE_NAMES = frozenset(CARD_TYPES).union(*SUBTYPES.values())


@cache
def plural_types() -> dict[str, str]:
    endings = [(re.compile(old), new) for old, new in _ENDINGS.items()]
    regular = {old.sub(new, name): name for old, new in endings for name in TYPE_NAMES if old.search(name)}
    return regular | _IRREGULAR | {name: name for name in _UNCHANGING.split()}


def _capitalised(word: str) -> str:
    """Only card types are printed in lower case, which tells "mine" from "Mine"."""
    return word.capitalize() if word.startswith(tuple(name[:-1].lower() for name in CARD_TYPES)) else word


@terminal("type word")
def type_word(word: str) -> str | None:
    name = _capitalised(word)
    return name if name in TYPE_NAMES else None


@terminal("types")
def plural_type_word(word: str) -> str | None:
    return plural_types().get(_capitalised(word))


@terminal("number")
def number(word: str) -> int | None:
    return int(word) if word.isdecimal() and len(word) < 10 else _VALUES.get(word.lower())


@terminal("symbols")
def symbols(word: str) -> str | None:
    return word if re.fullmatch(r"(\{(\d{1,9}|[WUBRGCXS]|[WUBRGC2](/[WUBRGP]){1,2})\})+", word) else None


@terminal("energy")
def energy(word: str) -> int | None:
    return word.count("{E}") if not word.replace("{E}", "") else None


@terminal("name")
def name(word: str) -> str | None:
    return word[1:-1] if word.startswith("«") and len(word) > 2 else None


def _signed(figure: str) -> Quantity:
    if "X" not in figure:
        return int(figure)
    return Arithmetic("-", 0, X()) if figure.startswith("-") else X()


@terminal("size")
def size(word: str) -> tuple[Quantity, ...] | None:
    return tuple(map(_signed, word.split("/"))) if re.fullmatch(r"(\d{1,9}|X)/(\d{1,9}|X)", word) else None


@terminal("size change")
def size_change(word: str) -> tuple[Quantity, ...] | None:
    fits = re.fullmatch(r"[+-](\d{1,9}|X)/[+-](\d{1,9}|X)", word)
    return tuple(map(_signed, word.split("/"))) if fits else None


@terminal("counter kind")
def counter_kind(word: str) -> str | None:
    grammatical = {"a", "an", "no", "more", "of", "the", "those", "that", "all", "many", "additional", "each"}
    fits = re.fullmatch(r"[a-z]+|[+-]\d+/[+-]\d+", word) and word not in grammatical and word not in _VALUES
    return word if fits else None


@phrase("type list", "<type> [<type list>]")
def type_list(first: str, rest: tuple[str, ...] | None) -> tuple[str, ...]:
    return (first, *(rest or ()))


rule("type", "<type word>")
words("type", {"urza 's": "Urza's", "time lord": "Time Lord"})
rule("counter", "<counter kind> counter|counters")
words("counter", {"first strike counter|counters": "first strike"})
words("color", COLOR_WORDS)
words("supertype", {word: word.capitalize() for word in ("basic", "legendary", "snow", "world")})
words("stat", {"mana value": "mana value", "power": "power", "toughness": "toughness"})
words(
    "player",
    {
        "you": "you",
        "an opponent | each opponent | your opponents | one of your opponents": "opponent",
        "a|each|any player": "any",
        "the active player": "active",
        "the chosen player": "chosen",
        "enchanted player": "enchanted",
        "that player | its controller": "that",
        "defending player": "defending",
    },
)
words("player's", {"your": "you", "your opponents '": "opponent"})
rule("player's", "<player> 's")
