"""Mana abilities with costs of every kind, and effects that change what a spell costs."""

from reference.cards.phrases import ARTIFACT, NUMBERS, listed, symbols
from reference.paying import PAYER, Source
from reference.prices import Change, ChangesCost

# No card or cost here names red or green, so neither is ever a better choice than one of these.
PALETTE = "WUB"


def adds(*choices):
    return f"Add {listed([symbols(mana) for mana in choices], 'or')}.", lambda *_: choices


def adds_any_color():
    return "Add one mana of any color.", lambda *_: PALETTE


def adds_for_each(mana, kind):
    yours = kind.yours()
    return f"Add {symbols(mana)} for each {yours.words}.", lambda *seen: [mana * len(yours.among(*seen))]


def source(noun, effect, **parts):
    """`effect` comes from one of the functions above; `parts` are fields of `Source`."""
    words, options = effect
    it = Source("", options, **parts)
    costs = [symbols(it.mana), symbols(it.symbol)]
    if it.life:
        costs.append(f"Pay {it.life} life")
    if it.counter:
        costs.append(f"Remove a charge counter from this {noun}")
    if it.taps:
        many = f"{NUMBERS[it.tap_count]} untapped {it.taps.words}s"
        costs.append(f"Tap {many if it.tap_count > 1 else f'an untapped {it.taps.words}'} you control")
    if it.sacrifices or it.sacrifices_itself:
        costs.append(f"Sacrifice {it.sacrifices.one if it.sacrifices else f'this {noun}'}")
    sentences = [words]
    if it.damage:
        sentences.append(f"This {noun} deals {it.damage} damage to you.")
    if it.only:
        use = "activate abilities" if it.only == "ability" else f"cast {it.only.lower()} spells"
        sentences.append(f"Spend this mana only to {use}.")
    if it.once:
        sentences.append("Activate only once each turn.")
    if it.needs:
        sentences.append(f"Activate only if you control {it.needs.one}.")
    return Source(f"{', '.join(filter(None, costs)) or '{0}'}: {' '.join(sentences)}", options, **parts)


def tax(amount):
    return ChangesCost(f"Spells cost {{{amount}}} more to cast.", lambda *_: Change(more=amount))


def noncreature_tax():
    def change(game, this, tapped, spell):
        return None if spell.is_a("Creature") else Change(more=1)

    return ChangesCost("Noncreature spells cost {1} more to cast.", change)


def _discount(word, words, result):
    def change(game, this, tapped, spell):
        return result if this.controller == PAYER and spell.is_a(word) else None

    return ChangesCost(f"{word} spells you cast cost {words}", change)


def discount(word, amount):
    return _discount(word, f"{{{amount}}} less to cast.", Change(less=amount))


def colored_discount(word, colors):
    words = f"{symbols(colors)} less to cast. This effect reduces only the amount of colored mana you pay."
    return _discount(word, words, Change(less_colored=colors))


def spilling_discount(word, color):
    return _discount(word, f"{symbols(color)} less to cast.", Change(less_colored=color, spills=True))


def floor(noun):
    text = (
        f"As long as this {noun} is untapped, "
        "each spell that would cost less than three mana to cast costs three mana to cast."
    )
    return ChangesCost(text, lambda game, this, tapped, spell: None if tapped else Change(floor=3))


def affinity():
    """CR 702.41a"""

    def change(game, this, tapped, spell):
        return Change(less=sum(one.controller == PAYER for one in ARTIFACT.among(game, this)))

    return ChangesCost("Affinity for artifacts", change)
