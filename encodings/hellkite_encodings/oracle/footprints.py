"""How far the unread parts of a line can reach: the zones that it can work from, and what a review found."""

import hashlib
import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import cast

from hellkite_encodings.abilities.base import Ability, Filter, mentions
from hellkite_encodings.abilities.filters import Attached, This
from hellkite_encodings.abilities.kinds import Spell, Triggered
from hellkite_encodings.abilities.rewriting import swap
from hellkite_encodings.abilities.unread import EVERYTHING, Topic, Unread

Abilities = tuple[Ability, ...]

REVIEWS = Path(__file__).with_name("footprints.txt")
_SCOPES: dict[str, Filter | None] = {"any": None, "anywhere": None, "itself": This(), "attached": Attached()}
_ZONE = re.compile(r"\b(?:graveyard|hand|library|exile|exiled|suspended|stack|zone|battlefield|game)\b")


def key_of(text: str) -> str:
    """`text` is a whole line, as `prepare` leaves it."""
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()


@cache
def reviews() -> dict[str, Unread]:
    found = {}
    for row in REVIEWS.read_text(encoding="utf-8").splitlines():
        if fields := row.partition("#")[0].split():
            key, scope, *words = fields
            names = [word.replace("_", " ") for word in words]
            keywords = tuple(name.removeprefix("+") for name in names if name.startswith("+"))
            topics = {name for name in names if name[0] not in "+-"} | set(["keywords"] * bool(keywords))
            if spared := {name[1:] for name in names if name.startswith("-")}:
                topics = {topic for topic in EVERYTHING if topic not in spared}
            touched = cast("tuple[Topic, ...]", tuple(sorted(topics)))
            found[key] = Unread(touched, _SCOPES[scope], keywords, scope == "anywhere")
    return found


def narrowed(abilities: Abilities, text: str) -> Abilities:
    """With the footprint that was reviewed for this very line, if there is one."""
    review = reviews().get(key_of(text)) if mentions(abilities, Unread) else None
    return swap(abilities, Unread(), review) if review else abilities


def placed(abilities: Abilities, text: str) -> Abilities:
    """CR 113.6: to work in another zone, a line must be a keyword, or speak of its card and of a zone.

    An unread trigger condition that speaks of its card may be one that only another zone can meet.
    """
    if not mentions(abilities, Unread):
        return abilities
    roams = "." not in text or ("~" in text and bool(_ZONE.search(text)))
    found: list[Ability] = []
    for each in abilities:
        if isinstance(each, Triggered) and each.zone == "battlefield" and mentions(each, Unread):
            elsewhere = roams or (isinstance(each.trigger, Unread) and "~" in text.partition(",")[0])
            found += (each, *[replace(each, zone="anywhere", unsure=True)] * (elsewhere and _is_open(each)))
        elif each == Unread() and roams:
            found.append(Unread(anywhere=True))
        elif isinstance(each, Spell) and roams and each.effects[:1] == (Unread(),):
            found.append(Spell((Unread(anywhere=True), *each.effects[1:])))
        else:
            found.append(each)
    return tuple(found)


def _is_open(ability: Triggered) -> bool:
    return ability.keyword is None and Unread() in (ability.trigger, *ability.effects)
