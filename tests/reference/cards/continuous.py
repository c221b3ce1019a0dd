"""Continuous effects, grouped by where they sit. Each function lists wordings with random details."""

from reference.activation import AsThoughHaste, Forbids, Utility
from reference.cards import changes as do
from reference.cards import mana_sources
from reference.cards.changes import count, each, enchanted, itself, target
from reference.characteristics import copiable, face
from reference.layers import KEYWORD_COUNTERS, Continuous, gains
from reference.model import COLOR_WORDS, COLORS, Lasting, keyword

LANDS = ("Swamp", "Mountain", "Forest")
TRIBES = ("Elf", "Saproling")
TOO = "in addition to their other types."
CREATURES, YOUR_CREATURES = each("Creature"), each("Creature", yours=True)


def effect(text, covers, *parts, **more):
    return Continuous(text, covers, parts, **more)


def _your_nontoken_creatures(state, you, source, it):
    return YOUR_CREATURES(state, you, source, it) and not it.token


def type_changers(random):
    land = random.choice(LANDS)
    return [
        effect(f"Nonbasic lands are {land}s.", each("Land", without="Basic"), do.sets_land_type(land)),
        effect(
            f"Each land is a {land} in addition to its other land types.", each("Land"), do.adds_types(land)
        ),
        effect(f"All {land}s are Plains.", each(land), do.sets_land_type("Plains")),
        effect(
            f"Nontoken creatures you control are {land} lands {TOO}",
            _your_nontoken_creatures,
            do.adds_types("Land", land),
        ),
        effect(
            "Each other non-Aura enchantment is a creature in addition to its other types and has "
            "base power and base toughness each equal to its mana value.",
            each("Enchantment", without="Aura", other=True),
            do.adds_types("Creature"),
            do.SIZE_OF_MANA_VALUE,
        ),
        effect(
            "Each noncreature artifact is an artifact creature with power and toughness each equal to its "
            "mana value.",
            each("Artifact", without="Creature"),
            do.adds_types("Creature"),
            do.SIZE_OF_MANA_VALUE,
        ),
        effect(f"All permanents are artifacts {TOO}", each(), do.adds_types("Artifact")),
        effect(f"All permanents are enchantments {TOO}", each(), do.adds_types("Enchantment")),
        effect(
            "All lands are 1/1 creatures that are still lands.",
            each("Land"),
            do.adds_types("Creature"),
            do.base(1, 1),
        ),
        effect(
            f"All {land}s are 2/3 black creatures that are still lands.",
            each(land),
            do.adds_types("Creature"),
            do.sets_colors("B"),
            do.base(2, 3),
        ),
        effect(
            f"All {land}s are 1/1 Saproling creatures {TOO}",
            each(land),
            do.adds_types("Creature", "Saproling"),
            do.base(1, 1),
        ),
        effect(f"All Saprolings are {land} lands {TOO}", each("Saproling"), do.adds_types("Land", land)),
        effect(
            "Creatures you control are the chosen type.",
            YOUR_CREATURES,
            do.sets_creature_type(lambda state, you, source, it: source.chosen_type),
        ),
    ]


def color_changers(random):
    color = random.choice(COLORS)
    word = COLOR_WORDS[color]
    return [
        effect(f"All creatures are {word}.", CREATURES, do.sets_colors(color)),
        effect("All permanents are colorless.", each(), do.sets_colors("")),
        effect(f"{word.capitalize()} creatures get +1/+1.", each("Creature", color=color), do.gets(1, 1)),
    ]


def ability_changers(random):
    first, second = random.sample(KEYWORD_COUNTERS, 2)
    tribe, mana = random.choice(TRIBES), random.choice([mana_sources.any_color(), mana_sources.fixed("CC")])
    return [
        effect(
            "All creatures lose all abilities and have base power and toughness 1/1.",
            CREATURES,
            do.LOSES_ALL,
            do.base(1, 1),
        ),
        effect(f"Creatures you control have {first}.", YOUR_CREATURES, gains(keyword(first))),
        effect("All creatures have haste.", CREATURES, gains(keyword("haste"))),
        effect(f"All creatures lose {first}.", CREATURES, do.loses(first)),
        effect(
            f"Creatures with {first} have {second}.", each("Creature", having=first), gains(keyword(second))
        ),
        effect(
            f"Other {tribe} creatures get +1/+1 and have {first}.",
            each("Creature", tribe, other=True),
            gains(keyword(first)),
            do.gets(1, 1),
        ),
        effect(f'Lands you control have "{mana.text}"', each("Land", yours=True), gains(mana)),
        effect(f'Creatures you control have "{mana.text}"', YOUR_CREATURES, gains(mana)),
        effect(f"Creatures with {first} get +2/+0.", each("Creature", having=first), do.gets(2, 0)),
    ]


def own_effects(random):
    """For a creature."""
    land, (first, second) = random.choice(LANDS), random.sample(KEYWORD_COUNTERS, 2)
    lands = count(each(land, yours=True))
    return [
        effect(
            f"As long as you control a {land}, this creature gets +1/+2 and has {first}.",
            itself,
            gains(keyword(first)),
            do.gets(1, 2),
            condition=lands,
        ),
        effect(
            f"This creature has {first} as long as you control a creature with {second}.",
            itself,
            gains(keyword(first)),
            condition=count(each("Creature", yours=True, having=second)),
        ),
        effect(f"This creature gets +1/+1 for each {land} you control.", itself, do.gets(1, 1, lands)),
    ]


def defined_size(name, card_type):
    number = count(each(card_type, yours=True))
    text = f"{name}'s power and toughness are each equal to the number of {card_type.lower()}s you control."
    return effect(text, itself, do.sets_size(lambda *seen: (number(*seen),) * 2, "7a"), defining=True)


def all_colors(name):
    return effect(f"{name} is all colors.", itself, do.sets_colors(COLORS), defining=True)


def god(name, color):
    """CR 700.5"""

    def is_short(state, you, source):
        own = [copiable(it) for it, now in state.items() if now.controller == you]
        return sum(color in symbol for one in own for symbol in one.symbols) < 3

    text = f"As long as your devotion to {COLOR_WORDS[color]} is less than three, {name} isn't a creature."
    return effect(text, itself, do.loses_type("Creature"), condition=is_short)


def control_aura():
    return effect("You control enchanted permanent.", enchanted, do.CONTROL)


def auras(random):
    """Each with what it enchants."""
    land, word = random.choice(LANDS), random.choice(KEYWORD_COUNTERS)
    return [
        ("permanent", control_aura()),
        (
            "permanent",
            effect(
                f"Enchanted permanent is a colorless {land} land.",
                enchanted,
                do.sets_card_type("Land"),
                do.sets_land_type(land),
                do.sets_colors(""),
            ),
        ),
        ("land", effect(f"Enchanted land is a {land}.", enchanted, do.sets_land_type(land))),
        (
            "creature",
            effect(
                f"Enchanted creature gets +2/+1 and has {word}.",
                enchanted,
                gains(keyword(word)),
                do.gets(2, 1),
            ),
        ),
        ("creature", effect(f"Enchanted creature loses {word}.", enchanted, do.loses(word))),
        (
            "creature",
            effect(
                "Enchanted creature loses all abilities and has base power and toughness 0/4.",
                enchanted,
                do.LOSES_ALL,
                do.base(0, 4),
            ),
        ),
    ]


def spells(random):
    """Each with what it targets."""
    word, color = random.choice(KEYWORD_COUNTERS), random.choice(COLORS)

    def spell(noun, text, *parts):
        return noun, Lasting(f"{text} until end of turn.", effect("", target, *parts))

    return [
        spell(
            "creature", f"Target creature gets +3/+1 and gains {word}", gains(keyword(word)), do.gets(3, 1)
        ),
        spell("creature", f"Target creature loses {word}", do.loses(word)),
        spell("creature", "Switch target creature's power and toughness", do.SWITCH),
        spell("creature", "Target creature has base power and toughness 4/2", do.base(4, 2)),
        spell("creature", f"Target creature becomes {COLOR_WORDS[color]}", do.sets_colors(color)),
        spell("creature", "Gain control of target creature", do.CONTROL),
        spell("land", "Target land becomes an Island", do.sets_land_type("Island")),
        spell(
            "permanent",
            "Target permanent becomes an artifact in addition to its other types",
            do.adds_types("Artifact"),
        ),
    ]


def _artifacts(game, source, it, ability):
    return face(game, it).is_a("Artifact")


def _opposing_creatures(game, source, it, ability):
    return face(game, it).is_a("Creature") and it.controller != source.controller


def _named(game, source, it, ability):
    return face(game, it).name == source.chosen_name and not ability.is_mana_ability


NEEDLE = Forbids(
    "Activated abilities of sources with the chosen name can't be activated unless they're mana abilities.",
    _named,
)
ACTIVATION_RULES = (
    NEEDLE,
    Forbids("Activated abilities of artifacts can't be activated.", _artifacts),
    Forbids(
        "Activated abilities of creatures your opponents control can't be activated.", _opposing_creatures
    ),
    AsThoughHaste("You may activate abilities of creatures you control as though those creatures had haste."),
)
UTILITIES = (
    Utility("{T}: You gain 1 life.", "T"),
    Utility("{1}, {Q}: You gain 2 life.", "Q"),
    Utility("{2}: Draw a card.", ""),
)
