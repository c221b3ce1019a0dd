"""Boards for `mana-value` and `destroys`."""

from dataclasses import dataclass

from reference.boards.table import Table
from reference.cards import sweepers
from reference.cards.phrases import ARTIFACT, CREATURE, ENCHANTMENT, PERMANENT, card_type
from reference.characteristics import face, mana_value
from reference.destruction import Destroys, worlds
from reference.model import COLORS, Ability, Card, Effect, Game, Permanent

TYPE_LINES = (
    *["Creature — Bear"] * 4,
    "Artifact",
    "Enchantment",
    "Artifact Creature — Golem",
    "Artifact Land",
)
NONLAND = PERMANENT.non("Land")


@dataclass
class Sweep:
    game: Game
    source: Permanent | Effect  # An `Effect` stands for a spell.
    ability: Destroys
    x: int

    @property
    def question(self):
        if isinstance(self.source, Permanent):
            asked = {"destroys": self.source.id}
        else:
            asked = {"destroys": self.source.card.front.name, "controller": self.source.controller}
        return asked | ({"x": self.x} if "X" in self.ability.text else {})

    def worlds(self):
        return worlds(self.game, self.source, self.ability, self.x)


def mana_value_board(seed):
    table = Table(seed)
    for _ in range(6):
        _victim(table)
    for original in [one for one in table.game.permanents if one.back_up or one.face_down]:
        table.put_copy(original)
    return table.game


def sweep_board(seed):
    """Permanents of every form and cost, lightly protected, against a sweeper that picks among them."""
    table = Table(seed)
    for _ in range(table.randint(4, 8)):
        _protect(table, _victim(table), 0.1)
    return _selective_sweep(table)


def protection_board(seed):
    """A few heavily protected permanents, against a sweeper that hits most of them."""
    table = Table(seed)
    for _ in range(table.randint(1, 3)):
        victim = _victim(table) if table.chance(0.6) else table.put(table.card("Creature — Bear"))
        _protect(table, victim, 0.2)
        for _ in range(table.choice([0, 0, 1, 2, 2, 2, 3])):
            aura = _umbra(table, victim)
            if table.chance(0.15):
                _umbra(table, aura)
    if table.chance(0.3) and not _has_commander(table):
        _protect(table, _commander(table), 0.2)
    for _ in range(table.choice([0, 1, 1, 2, 3])):
        _protect(table, table.put(table.card("Enchantment", _redirection(table))), 0.1)
    return _selective_sweep(table) if table.chance(0.2) else _broad_sweep(table)


def _victim(table):
    originals = [one for one in table.game.battlefield if not face(table.game, one).is_a("Aura")]
    shape = table.choice(["token", "copy", "copy", "transform", "modal_dfc", "commander", *["plain"] * 3])
    if shape == "copy" and originals:
        permanent = table.put_copy(table.choice(originals))
    elif shape == "token":
        permanent = table.put(
            table.card(table.choice(["Token Creature — Bear", "Token Artifact"])), token=True
        )
    elif shape in ("transform", "modal_dfc"):
        back = table.face(table.choice(TYPE_LINES), cost="" if shape == "transform" else None)
        permanent = table.put(Card(table.face("Creature — Wolf"), back, shape), back_up=table.chance(0.7))
    elif shape == "commander" and not _has_commander(table):
        permanent = _commander(table)
    else:
        permanent = table.put(_plain(table, table.choice(TYPE_LINES), 0.3))
    # CR 712.16: a double-faced permanent cannot be turned face down.
    if not permanent.token and not permanent.card.back:
        permanent.face_down = table.chance(0.12)
    if table.chance(0.15):
        permanent.owner = table.seat()
    return permanent


def _has_commander(table):
    return any(one.commander for one in table.game.permanents)


def _commander(table):
    return table.put(_plain(table, "Legendary Creature — Bear", 0.7), commander=True)


def _plain(table, type_line, chance_of_moving):
    name, abilities = table.name(), []
    if table.chance(0.1):
        abilities.append(sweepers.INDESTRUCTIBLE)
    if "Creature" in type_line and table.chance(0.15):
        abilities.append(sweepers.regenerates("creature"))
    if "Creature" in type_line and table.chance(chance_of_moving):
        abilities.append(
            table.choice([*map(sweepers.instead_of_dying, sweepers.MOVES), sweepers.shuffles_back(name)])
        )
    return table.card(type_line, *abilities, name=name)


def _protect(table, permanent, probability):
    if table.chance(probability):
        permanent.regeneration = table.randint(1, 2)
    for counter in ("shield", "finality"):
        if table.chance(probability * 0.7):
            permanent.counters[counter] = table.randint(1, 2)


def _umbra(table, wearer):
    noun = "creature" if face(table.game, wearer).is_a("Creature") else "permanent"
    abilities = [Ability(f"Enchant {noun}"), sweepers.UMBRA_ARMOR]
    if table.chance(0.08):
        abilities.append(sweepers.INDESTRUCTIBLE)
    seat = wearer.controller if table.chance(0.8) else table.seat()
    aura = table.put(table.card("Enchantment — Aura", *abilities), seat, attached_to=wearer)
    _protect(table, aura, 0.15)
    return aura


def _redirection(table):
    zone = table.choice(list(sweepers.MOVES))
    creatures = [CREATURE, CREATURE.yours(), CREATURE.theirs(), CREATURE.nontoken().theirs()]
    return table.one_of(
        lambda: sweepers.exiles_from_anywhere(
            table.chance(0.5), table.choice(["a", "your", "an opponent's"])
        ),
        lambda: sweepers.instead_of_others_dying(table.choice(creatures), zone),
        lambda: sweepers.instead_of_graveyard(table.choice([PERMANENT, ARTIFACT, ENCHANTMENT.yours()]), zone),
    )


def _spell(table, ability, x=0):
    card = table.card("Sorcery", ability, cost="{X}{B}" if "X" in ability.text else "{3}{W}")
    table.game.spells.append(card)
    return Sweep(table.game, Effect(card, table.seat()), ability, x)


def _broad_sweep(table):
    plural, kind = table.choice(
        [
            *[("creatures", CREATURE)] * 3,
            ("nonland permanents", NONLAND),
            ("permanents", PERMANENT),
            ("artifacts and creatures", card_type("Artifact", "Creature")),
            ("creatures and enchantments", card_type("Creature", "Enchantment")),
            ("creatures you don't control", CREATURE.theirs()),
            ("nontoken creatures", CREATURE.nontoken()),
        ]
    )
    ability = sweepers.destroy_all(plural, kind)
    return _spell(table, sweepers.without_regeneration(ability) if table.chance(0.3) else ability)


def _selective_sweep(table):
    x = mana_value(table.game, table.choice(table.game.permanents))
    several = card_type("Artifact", "Creature", "Enchantment")
    kind = table.choice(
        [NONLAND, NONLAND, CREATURE, several, PERMANENT, PERMANENT.colored(table.choice(COLORS))]
    )
    comparison = table.choice(["", *sweepers.COMPARISONS])
    shape = table.choice(["dragon", "dragon", "deed", "bomb", "spell"])
    if shape == "spell":
        return _spell(table, sweepers.by_mana_value(kind, table.choice(["X", x]), comparison), x)
    if shape == "dragon":
        sweep = sweepers.of_damaged_players(sweepers.by_mana_value(kind, "X", comparison))
        ability = sweepers.activated(sweep, "{X}{R}")
        damaged = [seat for seat in table.seats if table.chance(0.7)]
        source = table.put(table.card("Artifact Creature — Dragon", ability), damaged=damaged)
    elif shape == "deed":
        ability = sweepers.activated(sweepers.by_mana_value(kind, "X", comparison), "{X}{G}", "enchantment")
        source = table.put(table.card("Enchantment", ability))
    else:
        ability = sweepers.activated(sweepers.by_counters(kind, "charge"), "{1}, {T}", "artifact")
        source = table.put(table.card("Artifact", ability), counters={"charge": x} if x else {})
    return Sweep(table.game, source, ability, x)
