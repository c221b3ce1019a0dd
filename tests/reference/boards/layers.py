"""Boards dense in continuous effects that bear on one another."""

from dataclasses import replace
from itertools import count

from reference.boards.table import Table
from reference.cards import continuous as cards
from reference.cards import mana_sources
from reference.layers import KEYWORD_COUNTERS, earliest, outcome
from reference.model import Ability, Card, Keyword, keyword
from reference.timestamps import orders

HOLDERS = ("Enchantment", "Enchantment", "Artifact", "Creature — Elf", "Creature — Saproling", "Land")


def layer_board(seed, said="all"):
    """`said` is how many of the timestamps the board gives: "all", "some" or "none"."""
    is_wanted = (_dependency_matters, _order_matters, lambda game: True)[seed % 3]
    dealt = (_deal(Table(f"{said} {seed} {attempt}"), said) for attempt in count())
    return next(filter(is_wanted, dealt))


def _dependency_matters(game):
    order = orders(game)[0]
    return outcome(game, order) != outcome(game, order, earliest)


def _order_matters(game):
    possible = orders(game)
    other = possible[-1] if len(possible) > 1 else possible[0][::-1]
    return outcome(game, possible[0]) != outcome(game, other)


def activation_board(seed, said="all"):
    """A game with bans and sickness as well, and a permanent with abilities to ask about."""
    table = Table(f"activation {said} {seed}")
    abilities = table.sample([*cards.UTILITIES, mana_sources.fixed("U")], 2)
    abilities += [keyword("haste")] * table.chance(0.2)
    type_line = table.choice(["Creature — Elf", "Artifact Creature — Elf", "Artifact", "Land — Swamp"])
    asked = _put(table, type_line, *abilities)
    asked.tapped, asked.summoning_sick = table.chance(0.2), table.chance(0.6)
    for rule in table.sample(cards.ACTIVATION_RULES, table.randint(1, 2)):
        _put(table, table.choice(HOLDERS), rule)
    _deal(table, said, spared=asked)
    return table.game, asked


def _deal(table, said, spared=None):
    land = table.choice(cards.LANDS)
    _put(table, table.choice([f"Basic Land — {land}", f"Land — {land}"]))
    _put(table, table.choice(["Land — Gate", "Artifact Land", "Artifact"]), mana_sources.fixed("C"))
    creature = _put(
        table, f"Creature — {table.choice(cards.TRIBES)}", keyword(table.choice(KEYWORD_COUNTERS))
    )
    creature.counters = table.choice([{}, {"+1/+1": 2}, {"-1/-1": 1}, {table.choice(KEYWORD_COUNTERS): 1}])
    if table.chance(0.15):
        creature.token = True
        creature.card = Card(replace(creature.card.front, mana_cost=""))
    theme = table.choice([_types, _types, _types, _types, _abilities, _abilities, _control])
    for _ in range(table.randint(3, 4) if said == "none" else table.randint(4, 6)):
        others = [_types, _abilities, _colors, _own, _own, _aura, _aura, _spell, _spell]
        (theme if table.chance(0.7) else table.choice(others))(table)
    game = table.game
    if table.chance(0.2):
        table.choice([one for one in game.permanents if one is not spared]).phased_out = True
        for one in game.permanents:  # CR 702.26g; an Aura is dealt after what it enchants.
            one.phased_out |= bool(one.attached_to and one.attached_to.phased_out)
    stamped = game.permanents + game.effects
    if said != "none":
        for number, one in enumerate(table.sample(stamped, len(stamped)), 1):
            one.timestamp = number
    if said == "some":
        for one in table.sample(stamped[3:], 2):
            one.timestamp = None
    return game


def _put(table, type_line, *abilities, name=None, **state):
    shown = table.face(type_line, *abilities, name=name)
    shown = replace(shown, power=table.randint(1, 3), toughness=table.randint(2, 5))
    if any("chosen type" in one.text for one in abilities):
        state["chosen_type"] = table.choice(cards.TRIBES)
        shown = _choosing(shown, "a creature type")
    if cards.NEEDLE in abilities:
        state["chosen_name"] = table.game.permanents[0].card.front.name
        shown = _choosing(shown, "a card name")
    return table.put(Card(shown), table.choice(table.seats[:2] + table.seats[:1]), **state)


def _choosing(shown, what):
    line = Ability(f"As this {shown.type_line.split()[0].lower()} enters, choose {what}.")
    return replace(shown, abilities=(line, *shown.abilities))


def _host(table, noun):
    everything = table.game.permanents
    return table.choice(
        [one for one in everything if noun == "permanent" or one.card.front.is_a(noun.title())]
    )


def _types(table):
    _put(table, table.choice(HOLDERS), table.choice(cards.type_changers(table)))


def _abilities(table):
    _put(table, table.choice(HOLDERS[1:5]), table.choice(cards.ability_changers(table)))


def _colors(table):
    _put(table, table.choice(HOLDERS), table.choice(cards.color_changers(table)))


def _own(table):
    name, kind = table.name(), table.choice(["plain", "plain", "size", "colors", "god"])
    if kind == "god":
        color = table.choice("WG")
        one = _put(table, "Legendary Enchantment Creature — God", cards.god(name, color), name=name)
        one.card = Card(replace(one.card.front, mana_cost=f"{{{color}}}" * table.randint(2, 3)))
    elif kind == "size":
        size = cards.defined_size(name, table.choice(["Land", "Creature", "Artifact"]))
        one = _put(table, "Creature — Elf", size, name=name)
        one.card = Card(replace(one.card.front, power="*", toughness="*"))
    else:
        ability = cards.all_colors(name) if kind == "colors" else table.choice(cards.own_effects(table))
        _put(table, "Creature — Elf", ability, name=name)


def _enchant(table, noun, ability, host):
    return _put(table, "Enchantment — Aura", Keyword(f"Enchant {noun}", "enchant"), ability, attached_to=host)


def _aura(table):
    noun, ability = table.choice(cards.auras(table))
    _enchant(table, noun, ability, _host(table, noun))


def _control(table):
    """Often on the latest permanent, so that Auras pile on Auras."""
    host = table.game.permanents[-1] if table.chance(0.7) else _host(table, "permanent")
    _enchant(table, "permanent", cards.control_aura(), host).controller = table.seat()


def _spell(table):
    noun, ability = table.choice(cards.spells(table))
    table.put_effect(table.card("Instant", ability), target=_host(table, noun))
