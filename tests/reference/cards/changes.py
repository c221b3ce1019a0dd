"""The pieces of continuous effects: what they cover, and what they do in each layer."""

from dataclasses import replace

from reference.layers import CARD_TYPES, SUPERTYPES, Part
from reference.model import LAND_TYPES, keyword

TYPE_OF = dict.fromkeys(LAND_TYPES, "Land") | {"Aura": "Enchantment", "Gate": "Land"}  # Others: Creature.


def each(*words, without=None, yours=False, other=False, color=None, having=None):
    def covers(state, you, source, it):
        now = state[it]
        return (
            now.words >= set(words)
            and without not in now.words
            and not (yours and now.controller != you)
            and not (other and it is source)
            and (color is None or color in now.colors)
            and (having is None or having in now.keywords)
        )

    return covers


def itself(state, you, source, it):
    return it is source


def enchanted(state, you, source, it):
    return it is source.attached_to


def target(state, you, source, it):
    return it is source.target


def count(covers):
    return lambda state, you, source, *_: sum(covers(state, you, source, it) for it in state)


def _subtypes(words, card_type):
    return {word for word in words - CARD_TYPES - SUPERTYPES if TYPE_OF.get(word, "Creature") == card_type}


def _typed(now, words):
    """CR 205.1a, 205.3d: a subtype needs its card type."""
    for missing in CARD_TYPES - words:
        words = words - _subtypes(words, missing)
    return replace(now, words=frozenset(words))


def adds_types(*words):
    """CR 205.1b"""
    return Part("4", lambda now, _: _typed(now, now.words | set(words)))


def loses_type(word):
    return Part("4", lambda now, _: _typed(now, now.words - {word}))


def sets_card_type(word):
    """CR 205.1a"""
    return Part("4", lambda now, _: _typed(now, (now.words - CARD_TYPES) | {word}))


def sets_land_type(word):
    """CR 305.7"""

    def change(now, _):
        if "Land" not in now.words:
            return now
        return replace(now, words=(now.words - _subtypes(now.words, "Land")) | {word}, printed=())

    return Part("4", change)


def sets_creature_type(value):
    def change(now, word):
        return _typed(now, (now.words - _subtypes(now.words, "Creature")) | {word})

    return Part("4", change, value)


def sets_colors(colors):
    return Part("5", lambda now, _: replace(now, colors=frozenset(colors)))


def loses(word):
    def kept(abilities):
        return tuple(one for one in abilities if one != keyword(word))

    return Part("6", lambda now, _: replace(now, printed=kept(now.printed), gained=kept(now.gained)))


def sets_size(value, layer="7b"):
    return Part(layer, lambda now, size: replace(now, power=size[0], toughness=size[1]), value)


def base(power, toughness):
    return sets_size(lambda *_: (power, toughness))


def gets(power, toughness, times=lambda *_: 1):
    def change(now, n):
        return replace(now, power=now.power + n * power, toughness=now.toughness + n * toughness)

    return Part("7c", change, times)


CONTROL = Part("2", lambda now, you: replace(now, controller=you), lambda state, you, *_: you)
LOSES_ALL = Part("6", lambda now, _: replace(now, printed=(), gained=()))
SIZE_OF_MANA_VALUE = sets_size(lambda state, you, source, it: (state[it].mana_value,) * 2)
SWITCH = Part("7d", lambda now, _: replace(now, power=now.toughness, toughness=now.power))
