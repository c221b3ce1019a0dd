"""Abilities that add mana. Each starts as "{T}: ...", and the last few functions vary that."""

from dataclasses import replace
from itertools import combinations_with_replacement

from reference.cards.phrases import CREATURE, NUMBERS, listed, symbols
from reference.characteristics import face
from reference.mana import AddsMana
from reference.model import COLORS, MANA_TYPES


def _adds(words, options):
    return AddsMana(f"{{T}}: {words}", options)


def fixed(*choices):
    return _adds(f"Add {listed([symbols(mana) for mana in choices], 'or')}.", lambda *_: list(choices))


def any_color(amount=1):
    words = "one mana of any color" if amount == 1 else f"{NUMBERS[amount]} mana of any one color"
    return _adds(f"Add {words}.", lambda *_: [color * amount for color in COLORS])


def any_combination(amount):
    choices = ["".join(colors) for colors in combinations_with_replacement(COLORS, amount)]
    return _adds(f"Add {NUMBERS[amount]} mana in any combination of colors.", lambda *_: choices)


def mirror(kind, word):
    """`word` is "color" or "type"; colorless is a type but no color (CR 106.1a, 106.1b)."""
    allowed = COLORS if word == "color" else MANA_TYPES

    def options(game, this, could):
        return [one for one in allowed if any(one in could[seen] for seen in kind.among(game, this))]

    return _adds(f"Add one mana of any {word} that {kind.one} could produce.", options)


def counted(mana, kind):
    return _adds(
        f"Add {symbols(mana)} for each {kind.words}.",
        lambda game, this, _: [mana * len(kind.among(game, this))],
    )


def per_counter(mana, counter, noun):
    return _adds(
        f"Add {symbols(mana)} for each {counter} counter on this {noun}.",
        lambda game, this, _: [mana * this.counters.get(counter, 0)],
    )


def conditional(usual, kind, instead):
    return _adds(
        f"Add {symbols(usual)}. If you control {kind.one}, add {symbols(instead)} instead.",
        lambda game, this, _: [instead if kind.yours().among(game, this) else usual],
    )


def devotion():
    """CR 700.5"""

    def options(game, this, _):
        own = [face(game, one) for one in game.battlefield if one.controller == this.controller]
        return [color * sum(color in symbol for one in own for symbol in one.symbols) for color in COLORS]

    words = "Choose a color. Add an amount of mana of that color equal to your devotion to that color."
    return _adds(words, options)


def color_of(kind):
    def options(game, this, _):
        return sorted({color for one in kind.among(game, this) for color in face(game, one).colors})

    return _adds(f"Choose a color of {kind.one}. Add one mana of that color.", options)


def chosen_color():
    return _adds("Add one mana of the chosen color.", lambda game, this, _: [this.chosen])


def exiled_colors():
    return _adds(
        "Add one mana of any of the exiled card's colors.",
        lambda game, this, _: [color for card in this.exiled for color in card.front.colors],
    )


def commander_colors():
    """CR 903.4, 903.4f. The commanders of the reference have no text to widen their identity."""

    def options(game, this, _):
        return [color for card in game.players[this.controller].commanders for color in card.front.colors]

    return _adds("Add one mana of any color in your commander's color identity.", options)


def _costing(ability, cost, **changes):
    return replace(ability, text=ability.text.replace("{T}", cost, 1), **changes)


def for_mana(ability, amount):
    return _costing(ability, f"{{{amount}}}, {{T}}")


def for_life(ability, amount):
    """CR 119.4"""

    def pay(game, this):
        return [game] if game.players[this.controller].life >= amount else []

    return _costing(ability, f"{{T}}, Pay {amount} life", pay=pay)


def for_counter(ability, counter, noun):
    """Only for an ability that does not itself count the counters."""
    cost = f"{{T}}, Remove a {counter} counter from this {noun}"
    return _costing(ability, cost, pay=lambda game, this: [game] if this.counters.get(counter) else [])


def for_tapping_a_creature(ability):
    def pay(game, this):
        others = [one for one in CREATURE.yours().among(game, this) if one is not this and not one.tapped]
        return [game] if others else []

    return _costing(ability, "{T}, Tap an untapped creature you control", pay=pay)


def for_sacrificing(ability, kind):
    def pay(game, this):
        return [game.without(one) for one in kind.yours().among(game, this)]

    return _costing(ability, f"{{T}}, Sacrifice {kind.one}", pay=pay)


def for_sacrificing_itself(ability, noun):
    return _costing(ability, f"{{T}}, Sacrifice this {noun}", pay=lambda game, this: [game.without(this)])


def only_with(ability, kind):
    return replace(
        ability,
        text=f"{ability.text} Activate only if you control {kind.one}.",
        pay=lambda game, this: [game] if kind.yours().among(game, this) else [],
    )


def without_tapping(ability, noun):
    """Still a mana ability, but not a way to tap for mana (CR 106.12)."""
    return _costing(ability, f"Sacrifice this {noun}", taps_for_mana=False)


def on_entering(ability, noun):
    """A trigger that is no mana ability (CR 605.1b)."""
    text = ability.text.replace("{T}: Add", f"When this {noun} enters, add", 1)
    return replace(ability, text=text, taps_for_mana=False)


def with_target(ability):
    """A target keeps it from being a mana ability (CR 605.1a)."""
    return replace(ability, text=f"{ability.text} Target player gains 1 life.", taps_for_mana=False)
