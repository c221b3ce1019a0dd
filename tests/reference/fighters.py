"""What a creature is during a combat. The invented lords only add, so the order of layers cannot matter."""

from dataclasses import dataclass

from reference.characteristics import abilities_of, face, in_force
from reference.destruction import Indestructible
from reference.model import Ability, Keyword


@dataclass(frozen=True)
class Lord(Ability):
    """For the other creatures that its controller controls."""

    bonus: int = 0
    word: str = ""


class AsThoughUnblocked(Ability):
    """Its controller may have it assign its combat damage as though it were not blocked."""


def find(game, label):
    """The player or permanent, or None once it has left."""
    if label in game.players:
        return label
    return next((one for one in game.battlefield if one.id == label), None)


def is_a(permanent, word):
    return face(None, permanent).is_a(word)


def _lords(game, it):
    found = in_force(game, Lord) if is_a(it, "Creature") else []
    return [lord for holder, lord in found if holder is not it and holder.controller == it.controller]


def has(game, it, word):
    if word == "indestructible" and abilities_of(game, it, Indestructible):
        return True
    return any(one.word == word for one in abilities_of(game, it, Keyword) + _lords(game, it))


def _bonus(game, it):
    return (
        sum(one.bonus for one in _lords(game, it)) + it.counters.get("+1/+1", 0) - it.counters.get("-1/-1", 0)
    )


def power(game, it):
    return face(game, it).power + _bonus(game, it)


def toughness(game, it):
    return face(game, it).toughness + _bonus(game, it)
