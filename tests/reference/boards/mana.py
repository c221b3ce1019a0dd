"""Boards for `tap` and `could-produce`. Each function gives a game and the permanent to ask about."""

from reference.boards.table import Table
from reference.cards import mana_changers as changers
from reference.cards import mana_sources as sources
from reference.cards.phrases import ARTIFACT, CREATURE, LAND, PERMANENT, subtype
from reference.characteristics import face
from reference.model import COLORS, LAND_TYPES, MANA_TYPES, Ability

NOUNS = {"Land": "land", "Land — Gate": "land", "Artifact": "artifact", "Creature — Elf": "creature"}


def source_board(seed):
    """One source of any kind, among permanents for it to look at."""
    table = Table(seed)
    for seat, player in table.game.players.items():
        player.life = table.choice([1, 2, 20])
        player.commanders = [table.card("Legendary Creature — Elf")] if table.chance(0.5) else []
        for _ in range(table.randint(0, 3)):
            table.one_of(lambda seat=seat: _land(table, seat), lambda seat=seat: _bystander(table, seat))
    asked = _source(table, table.seat())
    for _ in range(table.choice([0, 0, 1, 2])):
        table.choice([_replacement, _trigger])(table, asked)
    return table.game, asked


def replacement_board(seed):
    """A plain source under several replacement effects."""
    table = Table(seed)
    asked = _land(table, table.seat())
    for _ in range(table.randint(2, 5)):
        _replacement(table, asked)
    return table.game, asked


def trigger_board(seed):
    """A plain source with triggered mana abilities, and replacements that may reach them."""
    table = Table(seed)
    asked = _land(table, table.seat())
    for _ in range(table.randint(1, 3)):
        _trigger(table, asked)
    for _ in range(table.randint(0, 2)):
        _replacement(table, asked)
    if table.chance(0.4):
        _recolor_everything(table, table.seat())
    return table.game, asked


def loop_board(seed):
    """Lands that look at each other, with few real sources or none."""
    table = Table(seed)
    mirrors = [
        table.put(table.card(table.choice(["Land", "Land", "Land — Gate"]), _mirror(table)), seat)
        for seat in table.seats
        for _ in range(table.randint(1, 2))
    ]
    for _ in range(table.choice([0, 1, 1, 2])):
        table.choice([_land, _land, _source])(table, table.seat())
    for _ in range(table.choice([0, 1, 2, 3])):
        _replacement(table, table.choice(mirrors))
    return table.game, table.choice(mirrors)


def _mana(table):
    return "".join(sorted(table.choices(MANA_TYPES, k=table.choice([1, 1, 2])), key=MANA_TYPES.index))


def _land(table, seat):
    first, second = table.sample(list(LAND_TYPES), 2)
    card = table.one_of(
        lambda: table.card(f"Basic Land — {first}"),
        lambda: table.card(f"Land — {first} {second}"),
        lambda: table.card("Land", sources.fixed(_mana(table))),
        lambda: table.card("Land — Gate", sources.fixed(*table.sample(MANA_TYPES, 2))),
    )
    return table.put(card, seat)


def _bystander(table, seat):
    card = table.card(table.choice(["Creature — Elf", "Artifact", "Artifact Creature — Golem"]))
    state = {flag: table.chance(0.15) for flag in ("tapped", "face_down", "phased_out")}
    return table.put(card, seat, **state)


def _mirror(table):
    kinds = [LAND.theirs()] * 5 + [LAND.yours()] * 2 + [subtype("Gate").yours(), LAND.also("Basic").yours()]
    return sources.mirror(table.choice(kinds), table.choice(["color", "type"]))


def _kind(table):
    land_type = subtype(table.choice(list(LAND_TYPES)))
    return table.choice(
        [CREATURE, ARTIFACT, land_type, subtype("Elf"), CREATURE.colored(table.choice(COLORS))]
    )


def _source(table, seat):
    type_line = table.choice(list(NOUNS))
    noun = NOUNS[type_line]
    state = {"tapped": table.chance(0.05), "summoning_sick": table.chance(0.15)}
    state["counters"] = table.choice([{}, {}, {"charge": 1}, {"charge": 2}])
    shape = table.choice(["chosen", "imprint", "entering", "counters", *["costed"] * 8])
    if shape == "chosen":
        abilities = [Ability(f"As this {noun} enters, choose a color."), sources.chosen_color()]
        state["chosen"] = table.choice(["", "", *COLORS])
    elif shape == "imprint":
        imprint = Ability(f"When this {noun} enters, you may exile a nonland card from your hand.")
        abilities = [imprint, sources.exiled_colors()]
        state["exiled"] = [table.card("Creature — Elf")] if table.chance(0.7) else []
    elif shape == "entering":
        abilities = [sources.on_entering(sources.fixed(_mana(table)), noun)]
    elif shape == "counters":
        abilities = [sources.per_counter(table.choice(MANA_TYPES), "charge", noun)]
    else:
        abilities = [_costed(table, _addition(table), noun)]
    if table.chance(0.25):
        abilities.append(sources.fixed("C"))
    return table.put(table.card(type_line, *abilities), seat, **state)


def _addition(table):
    return table.one_of(
        lambda: sources.fixed(_mana(table)),
        lambda: sources.any_color(table.randint(1, 3)),
        lambda: sources.any_combination(2),
        lambda: _mirror(table),
        lambda: sources.counted(table.choice(MANA_TYPES), _kind(table).yours()),
        lambda: sources.conditional(table.choice(MANA_TYPES), _kind(table), _mana(table)),
        lambda: sources.color_of(table.choice([PERMANENT, CREATURE]).yours()),
        sources.devotion,
        sources.commander_colors,
    )


def _costed(table, ability, noun):
    variants = [
        *[ability] * 4,
        sources.for_mana(ability, 2),
        sources.for_life(ability, 2),
        sources.for_counter(ability, "charge", noun),
        sources.for_tapping_a_creature(ability),
        sources.only_with(ability, _kind(table)),
        sources.without_tapping(ability, noun),
        sources.with_target(ability),
    ]
    if noun != "creature":
        variants.append(sources.for_sacrificing(ability, CREATURE))
    # A land may wear an Aura, and the rules do not say whether that sees a sacrificed land tapped.
    if noun != "land":
        variants.append(sources.for_sacrificing_itself(ability, noun))
    return table.choice(variants)


def _watched(table):
    narrow = [LAND.also("Basic"), LAND.non("Basic"), PERMANENT.non("Land"), _kind(table)]
    return table.choice([LAND] * 5 + [PERMANENT] * 3 + narrow)


def _near(table, asked):
    """Mostly the asked permanent's controller, so that "you" abilities often bear on it."""
    return asked.controller if table.chance(0.7) else table.seat()


def _change(table):
    return table.one_of(
        lambda: changers.times(table.choice([2, 2, 3])),
        lambda: changers.times(2),
        lambda: changers.exactly(table.choice(MANA_TYPES)),
        lambda: changers.all_of_type(table.choice(MANA_TYPES)),
        lambda: changers.swapped(*table.sample(MANA_TYPES, 2)),
    )


def _recolor_everything(table, seat):
    ability = changers.until_end_of_turn(changers.your_colored_mana_becomes(table.choice(COLORS)))
    table.put_effect(table.card("Sorcery", ability), seat)


def _replacement(table, asked):
    seat, kind = _near(table, asked), _watched(table)
    shape = table.choice(["table", "chosen", "recolor", "target", "amount", "choice", *["plain"] * 5])
    if shape == "table":
        land_types = table.sample(list(LAND_TYPES), table.randint(3, 5))
        ability = changers.by_land_type({word: table.choice(COLORS) for word in land_types})
        table.put(table.card("Artifact", ability), seat)
    elif shape == "chosen":
        choosing = "At the beginning of your upkeep, choose a color. "
        ability = changers.until_end_of_turn(changers.lands_make_chosen_color(), choosing)
        table.put_effect(table.card("Enchantment", ability), seat, chosen=table.choice(COLORS))
    elif shape == "recolor":
        _recolor_everything(table, seat)
    elif shape == "target" and face(table.game, asked).is_a("Land"):
        ability = changers.until_end_of_turn(
            changers.replacement(changers.target_is_tapped(), _change(table))
        )
        table.put_effect(table.card("Instant", ability), seat, target=asked)
    elif shape == "amount":
        tapping = changers.tapped_for_at_least(kind, table.choice([2, 2, 3]))
        _hold(table, seat, changers.replacement(tapping, changers.exactly(table.choice(MANA_TYPES))))
    elif shape == "choice":
        change = table.one_of(changers.all_of_your_choice, changers.one_of_your_choice)
        _hold(table, seat, changers.replacement(changers.you_tap(kind), change))
    else:
        tappings = [changers.is_tapped(one) for one in (kind, kind.yours(), kind.theirs())]
        tapping = table.choice([*tappings, changers.you_tap(kind), changers.player_taps(kind)])
        _hold(table, seat, changers.replacement(tapping, _change(table)))


def _hold(table, seat, ability):
    """Puts the ability in force, on a permanent or as a lasting effect."""
    if table.chance(0.3):
        spell = table.card("Instant", changers.until_end_of_turn(ability))
        activated = table.card("Enchantment", changers.until_end_of_turn(ability, "{1}: "))
        table.put_effect(table.choice([spell, activated]), seat)
    else:
        card = table.card(table.choice(["Enchantment", "Artifact", "Creature — Elemental"]), ability)
        table.put(card, seat, phased_out=table.chance(0.05))


def _trigger(table, asked):
    seat, kind, color = _near(table, asked), _watched(table), table.choice(COLORS)
    tapping = table.choice([changers.you_tap, changers.player_taps, changers.is_tapped])(kind)
    shape = table.choice(["aura", "chosen aura", "chosen", "same", "typed", "plain"])
    if "aura" in shape and face(table.game, asked).is_a("Land"):
        enchanted = changers.enchanted_is_tapped()
        lines = [
            table.choice(
                [changers.additional(enchanted, _mana(table)), changers.additional_any_color(enchanted)]
            )
        ]
        if "chosen" in shape:
            lines = [Ability("As this Aura enters, choose a color."), changers.additional_chosen(enchanted)]
        card = table.card("Enchantment — Aura", Ability("Enchant land"), *lines)
        table.put(card, seat, attached_to=asked, chosen=color if "chosen" in shape else None)
    elif shape == "chosen":
        choosing = Ability("As this artifact enters, choose a color.")
        table.put(table.card("Artifact", choosing, changers.more_of_the_chosen(kind)), seat, chosen=color)
    elif shape == "same":
        noun = "land" if kind.words.split()[-1] == "land" else "permanent"
        _hold(table, seat, changers.more_of_the_same(tapping, noun))
    elif shape == "typed":
        _hold(table, seat, changers.additional(changers.you_tap_for(kind, table.choice(MANA_TYPES)), color))
    else:
        _hold(table, seat, changers.additional(tapping, _mana(table)))
