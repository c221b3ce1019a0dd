"""Words that many abilities share."""

from collections.abc import Callable
from dataclasses import dataclass

from reference.characteristics import face
from reference.model import COLOR_WORDS

NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four"}


def symbols(mana):
    return "".join(f"{{{letter}}}" for letter in mana)


def listed(words, conjunction):
    if len(words) < 3:
        return f" {conjunction} ".join(words)
    return f"{', '.join(words[:-1])}, {conjunction} {words[-1]}"


@dataclass(frozen=True)
class Kind:
    """A description of permanents, such as "nonbasic land you control"."""

    words: str
    test: Callable  # (game, source, permanent) -> bool

    @property
    def one(self):
        return f"{'an' if self.words[0].lower() in 'aeiou' else 'a'} {self.words}"

    def among(self, game, source):
        return [permanent for permanent in game.battlefield if self.test(game, source, permanent)]

    def narrowed(self, pattern, test):
        return Kind(pattern.format(self.words), lambda *seen: self.test(*seen) and test(*seen))

    def yours(self):
        return self.narrowed("{} you control", lambda game, source, it: it.controller == source.controller)

    def theirs(self, pattern="{} an opponent controls"):
        return self.narrowed(pattern, lambda game, source, it: it.controller != source.controller)

    def colored(self, color):
        word = COLOR_WORDS[color]
        return self.narrowed(word + " {}", lambda game, source, it: color in face(game, it).colors)

    def also(self, word):
        return self.narrowed(word.lower() + " {}", lambda game, source, it: face(game, it).is_a(word))

    def non(self, word):
        return self.narrowed(
            f"non{word.lower()} {{}}", lambda game, source, it: not face(game, it).is_a(word)
        )

    def nontoken(self):
        return self.narrowed("nontoken {}", lambda game, source, it: not it.token)


def subtype(word):
    return Kind(word, lambda game, source, it: face(game, it).is_a(word))


def card_type(*words):
    """Any of these types, worded to follow "each"."""
    wording = listed([word.lower() for word in words], "and")
    return Kind(wording, lambda game, source, it: any(face(game, it).is_a(word) for word in words))


PERMANENT = Kind("permanent", lambda game, source, it: True)
LAND = card_type("Land")
CREATURE = card_type("Creature")
ARTIFACT = card_type("Artifact")
ENCHANTMENT = card_type("Enchantment")
