"""Oracle wording for the tokens and effects that play has made, so that a board can list them.

Each wording is read back, and is used only if it means just what it stands for.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from hellkite.questions.words import COLOR_NAMES
from hellkite_encodings.abilities import continuous as c
from hellkite_encodings.abilities.base import Ability, Line
from hellkite_encodings.abilities.effects import Lasting
from hellkite_encodings.abilities.kinds import Keyword, Spell
from hellkite_encodings.abilities.types import CARD_TYPES, SUPERTYPES, is_subtype
from hellkite_encodings.cards.card import Card, Face
from hellkite_encodings.cards.library import understand

_DURATIONS = ("end of turn", "end of combat", "your next turn", "the end of your next turn")


@lru_cache(maxsize=1024)
def _read(text: str, name: str, type_line: str) -> tuple[Ability, ...]:
    lines = understand(Card(name, (Face(name, type_line, text=text),))).faces[0].lines
    return tuple(ability for line in lines for ability in line.abilities)


def type_line(types: Iterable[str], most_subtypes: int | None = None) -> str:
    names = list(types)
    main = [name for name in (*SUPERTYPES, *CARD_TYPES) if name in names]
    main.sort(key=lambda name: (name in CARD_TYPES, name == "Creature"))
    subtypes = list(filter(is_subtype, names))
    if most_subtypes and len(subtypes) > most_subtypes:
        subtypes = [f"{len(subtypes)} subtypes"]
    return " ".join([*main, *["—"] * bool(subtypes), *subtypes])


def phrases_in(lines: Iterable[Line]) -> list[str]:
    """What those lines say that could be an ability of something else."""
    texts = [line.text for line in lines if line.text]
    quoted = [re.sub(",$", ".", each) for text in texts for each in re.findall(r'["“]([^"“”]+)["”]', text)]
    protections = [each for text in texts for each in re.findall(r"(?:protection|hexproof) from \w+", text)]
    return list(dict.fromkeys([*quoted, *protections, *texts]))


def lines_for(
    abilities: Sequence[Ability], phrases: Sequence[str], name: str = "Token", types: str = "Creature"
) -> tuple[list[str], bool]:
    """A line for each ability that has one, and whether all have."""
    left, lines = list(abilities), []
    keywords = [each for each in abilities if isinstance(each, Keyword)]
    colors = (
        f"{each.name} from {color}" for each in keywords if each.quality for color in COLOR_NAMES.values()
    )
    for text in (*(f"{each.name} {each.detail}".strip() for each in keywords), *colors, *phrases):
        if not left:
            break
        text = text[0].upper() + text[1:]
        read = _read(text, name, types)
        if read and all(read.count(each) <= left.count(each) for each in read):
            lines.append(text)
            for each in read:
                left.remove(each)
    return lines, not left


def _predicate(change: c.Change, phrases: Sequence[str]) -> str | None:
    match change:
        case c.ModifySize(int(power), int(toughness)):
            return f"gets {power:+}/{toughness:+}"
        case c.SetSize(int(power), int(toughness)):
            return f"has base power and toughness {power}/{toughness}"
        case c.Grant(abilities):
            lines = lines_for(abilities, phrases)[0]
            return "gains " + " and ".join(
                f'"{each}"' if each.endswith(".") else each.lower() for each in lines
            )
        case c.LoseAbilities():
            return "loses all abilities"
        case c.LoseKeywords(names):
            return f"loses {' and '.join(names)}"
        case c.SetColors(colors):
            return f"becomes {' and '.join(COLOR_NAMES.get(each, each) for each in colors) or 'colorless'}"
        case c.AddTypes(names) | c.SetTypes(names):
            words = sorted(names, key=lambda name: (not is_subtype(name), name == "Creature"))
            kind = " ".join(name if is_subtype(name) else name.lower() for name in words)
            also = " in addition to its other types" * isinstance(change, c.AddTypes)
            return f"becomes {'an' if kind[0] in 'aeiouAEIOU' else 'a'} {kind}{also}"
    return None


def sentence_for(change: c.Change, until: object, phrases: Sequence[str]) -> str | None:
    """A spell's sentence that makes this change to its target."""
    if isinstance(change, c.GainControl):
        text = "Gain control of target permanent"
    elif isinstance(change, c.SwitchSize):
        text = "Switch target permanent's power and toughness"
    elif predicate := _predicate(change, phrases):
        text = f"Target permanent {predicate}"
    else:
        return None
    text += f" until {until}." if until in _DURATIONS else "" if text.endswith('"') else "."
    match _read(text, "Effect", "Instant"):
        case (Spell((Lasting((c.Continuous(_, (read,)),), ends),)),) if ends == until and _same(read, change):
            return text
    return None


def _same(first: c.Change, second: c.Change) -> bool:
    def unordered(change: c.Change) -> list[object]:
        return [frozenset(part) if isinstance(part, tuple) else part for part in vars(change).values()]

    return type(first) is type(second) and unordered(first) == unordered(second)
