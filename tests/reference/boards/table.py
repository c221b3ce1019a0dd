"""A game being dealt at random, and the parts that every kind of board uses."""

from itertools import product
from random import Random

from reference.model import COLORS, Ability, Card, Effect, Face, Game, Permanent, Player

SEATS = ("you", "bob", "carol", "dave")
NAMES = [start + end for start in ("Vor", "Quel", "Zim", "Brul") for end in ("ath", "esk", "ium", "ond")]
SYMBOLS = (*COLORS, "C", "S", "W/U", "B/G", "2/R", "2/W", "U/P", "G/W/P", "C/B")
COPIES = Ability("You may have this creature enter as a copy of any permanent on the battlefield.")


class Table(Random):
    def __init__(self, seed):
        super().__init__(seed)
        self.game = Game({seat: Player() for seat in SEATS[: self.choice([2, 2, 3, 4])]})
        self.seats = list(self.game.players)
        self._names = (f"{first} {second}" for second, first in product(NAMES, repeat=2))

    def chance(self, probability):
        return self.random() < probability

    def one_of(self, *makers):
        """Calls one of the functions, so that the others use up no names and place nothing."""
        return self.choice(makers)()

    def seat(self):
        return self.choice(self.seats)

    def name(self):
        return next(self._names)

    def cost(self, symbols=SYMBOLS):
        parts = ["X"] * self.choice([0, 0, 0, 0, 1, 2]) + self.choice([[], [], ["1"], ["2"]])
        parts += self.choices(symbols, k=self.choice([0, 1, 1, 2]))
        return "".join(f"{{{part}}}" for part in parts or ["0"])

    def face(self, type_line, *abilities, cost=None, name=None):
        if cost is None:
            cost = "" if "Land" in type_line or "Token" in type_line else self.cost()
        return Face(name or self.name(), type_line, cost, abilities)

    def card(self, type_line, *abilities, **facts):
        return Card(self.face(type_line, *abilities, **facts))

    def put(self, card, controller=None, **state):
        permanent = Permanent(f"p{len(self.game.permanents) + 1}", card, controller or self.seat(), **state)
        self.game.permanents.append(permanent)
        return permanent

    def put_copy(self, original, controller=None):
        if self.chance(0.5):
            return self.put(None, controller, token=True, copy_of=original)
        return self.put(self.card("Creature — Shapeshifter", COPIES), controller, copy_of=original)

    def put_effect(self, card, controller=None, **state):
        self.game.effects.append(Effect(card, controller or self.seat(), **state))
