"""Invented cards for the reader's tests."""

from hellkite.board import Board

CARDS = """
cards:
  - {name: Glade, type_line: Land}
  - {name: Mimic Ape, type_line: Creature — Ape, power: 0, toughness: 0}
  - {name: Séance Owl, type_line: Creature — Bird, power: 1, toughness: 1}
  - {name: "Orla, Keeper of Gates", type_line: Legendary Creature — Elf, power: 2, toughness: 2}
  - {name: "Ward of Ages: Red", type_line: Enchantment}
  - {name: Witch's Lamp, type_line: Artifact}
  - {name: 12 Angry Gnomes, type_line: Creature — Gnome, power: 1, toughness: 1}
  - {name: Angry Gnomes, type_line: Creature — Gnome, power: 1, toughness: 1}
  - name: Day Pup // Night Wolf
    layout: transform
    card_faces: [{name: Day Pup, type_line: Creature}, {name: Night Wolf, type_line: Creature}]
  - name: Attic // Cellar
    layout: split
    card_faces:
      - {name: Attic, type_line: Enchantment — Room, mana_cost: {1}}
      - {name: Cellar, type_line: Enchantment — Room, mana_cost: "{2}{B}"}
"""


def board(text):
    return Board.parse(text + CARDS)


def layout(text):
    return board(text)._resolved.layout


def mine(entries):
    """The permanents of a board on which these entries are all that the first player has."""
    return layout(f"battlefield: {{you: [{entries}], bob: []}}").permanents


def labels(entries):
    return [each.label for each in mine(entries)]
