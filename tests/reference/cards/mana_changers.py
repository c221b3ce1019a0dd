"""Replacement effects on mana, and triggered mana abilities."""

from collections.abc import Callable
from dataclasses import dataclass

from reference.cards.phrases import NUMBERS, listed, symbols
from reference.characteristics import face
from reference.mana import ReplacesMana, TriggersOnMana
from reference.model import COLOR_WORDS, COLORS, Lasting


@dataclass(frozen=True)
class Tapping:
    """Which tappings an ability watches."""

    words: str
    test: Callable  # (game, source, tapped permanent, mana) -> bool
    who_adds: str = "its controller adds"


def is_tapped(kind):
    return Tapping(f"{kind.one} is tapped for mana", lambda game, this, it, _: kind.test(game, this, it))


def player_taps(kind):
    return Tapping(f"a player taps {kind.one} for mana", is_tapped(kind).test, "that player adds")


def you_tap(kind):
    return Tapping(f"you tap {kind.one} for mana", is_tapped(kind.yours()).test, "add")


def you_tap_for(kind, mana_type):
    return Tapping(
        f"you tap {kind.one} for {symbols(mana_type)}",
        lambda game, this, it, mana: kind.yours().test(game, this, it) and mana_type in mana,
        "add",
    )


def tapped_for_at_least(kind, amount):
    return Tapping(
        f"{kind.one} is tapped for {NUMBERS[amount]} or more mana",
        lambda game, this, it, mana: kind.test(game, this, it) and len(mana) >= amount,
    )


def enchanted_is_tapped():
    return Tapping("enchanted land is tapped for mana", lambda game, this, it, _: this.attached_to is it)


def target_is_tapped():
    return Tapping("target land is tapped for mana", lambda game, this, it, _: this.target is it)


@dataclass(frozen=True)
class Change:
    """What a permanent produces instead."""

    words: str
    results: Callable  # mana -> each thing that it may become


def times(factor):
    word = "twice" if factor == 2 else f"{NUMBERS[factor]} times"
    return Change(f"{word} as much of that mana instead", lambda mana: [mana * factor])


def exactly(fixed):
    return Change(f"{symbols(fixed)} instead of any other type and amount", lambda mana: [fixed])


def all_of_type(mana_type):
    words = "colorless mana" if mana_type == "C" else symbols(mana_type)
    return Change(f"{words} instead of any other type", lambda mana: [mana_type * len(mana)])


def all_of_your_choice():
    words = "mana of a color of your choice instead of any other type"
    return Change(words, lambda mana: [color * len(mana) for color in COLORS])


def one_of_your_choice():
    return Change(
        "one mana of a color of your choice instead of any other type and amount", lambda _: [*COLORS]
    )


def swapped(old, new):
    words = f"{COLOR_WORDS[new]} mana instead of {COLOR_WORDS[old]} mana"
    return Change(words, lambda mana: [mana.replace(old, new)])


def _recolored(mana, color):
    return "".join(letter if letter == "C" else color for letter in mana)


def replacement(tapping, change):
    """It applies, and is used up, whenever its condition is met, even if nothing changes."""

    def apply(game, this, production, mana):
        applies = production.tapped and tapping.test(game, this, production.tapped, mana)
        return change.results(mana) if applies else []

    return ReplacesMana(f"If {tapping.words}, it produces {change.words}.", apply)


def by_land_type(table):
    """`table` maps land types to colors. A land with two of the types gets either."""

    def apply(game, this, production, mana):
        land = production.tapped
        return [color * len(mana) for word, color in table.items() if land and face(game, land).is_a(word)]

    clauses = [f"{word.removesuffix('s')}s produce {symbols(color)}" for word, color in table.items()]
    return ReplacesMana(f"If tapped for mana, {listed(clauses, 'and')} instead of any other type.", apply)


def lands_make_chosen_color():
    def apply(game, this, production, mana):
        land = production.tapped
        return [_recolored(mana, this.chosen)] if land and face(game, land).is_a("Land") else []

    text = "Lands tapped for mana produce mana of the chosen color instead of any other color."
    return ReplacesMana(text, apply)


def your_colored_mana_becomes(color):
    """It needs no tapping, so it reaches triggered abilities too."""

    def apply(game, this, production, mana):
        applies = production.controller == this.controller and set(mana) & set(COLORS)
        return [_recolored(mana, color)] if applies else []

    words = f"instead add that much {COLOR_WORDS[color]} mana"
    return ReplacesMana(f"Spells and abilities you control that would add colored mana {words}.", apply)


def until_end_of_turn(ability, before=""):
    return Lasting(f"{before}Until end of turn, {ability.text[0].lower()}{ability.text[1:]}", ability)


def _trigger(tapping, words, options):
    def extra(game, this, tapped, mana):
        return options(this, mana) if tapping.test(game, this, tapped, mana) else []

    return TriggersOnMana(f"Whenever {tapping.words}, {tapping.who_adds} {words}.", extra)


def additional(tapping, extra):
    return _trigger(tapping, f"an additional {symbols(extra)}", lambda *_: [extra])


def additional_any_color(tapping):
    return _trigger(tapping, "an additional one mana of any color", lambda *_: [*COLORS])


def additional_chosen(tapping):
    return _trigger(tapping, "an additional one mana of the chosen color", lambda this, _: [this.chosen])


def more_of_the_same(tapping, noun):
    return _trigger(tapping, f"one mana of any type that {noun} produced", lambda this, mana: [*set(mana)])


def more_of_the_chosen(kind):
    tapping = Tapping(
        f"{kind.one} is tapped for mana of the chosen color",
        lambda game, this, it, mana: kind.test(game, this, it) and this.chosen in set(mana),
    )
    return _trigger(tapping, "an additional one mana of that color", lambda this, _: [this.chosen])
