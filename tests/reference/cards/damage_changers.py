"""Invented abilities that replace or prevent damage."""

from reference.characteristics import face
from reference.damage import ChangesDamage, Shield, Unpreventable
from reference.fighters import is_a
from reference.model import COLOR_WORDS, Lasting


def anything(holder, hit):
    return True


def by_yours(holder, hit):
    return hit.source.controller == holder.controller


def at_you(holder, hit):
    return hit.to == holder.controller


def at_your_side(holder, hit):
    return hit.side == holder.controller


def at_their_side(holder, hit):
    return hit.side != holder.controller


def at_it(holder, hit):
    return hit.to is holder


def in_combat(holder, hit):
    return hit.combat


def out_of_combat(holder, hit):
    return not hit.combat


def by_a(word):
    return lambda _, hit: is_a(hit.source, word)


def by_color(color):
    return lambda _, hit: color in face(None, hit.source).colors


def both(*tests):
    return lambda holder, hit: all(test(holder, hit) for test in tests)


ANY = "a permanent or player"
THEIRS = "an opponent or a permanent an opponent controls"
SCOPES = [
    (f"a source would deal damage to {ANY}", anything),
    (f"a source you control would deal damage to {ANY}", by_yours),
    (f"a source would deal damage to {THEIRS}", at_their_side),
    (f"a creature you control would deal damage to {ANY}", both(by_yours, by_a("Creature"))),
    (f"a red source you control would deal damage to {THEIRS}", both(by_yours, by_color("R"), at_their_side)),
    (
        f"a source you control would deal noncombat damage to {THEIRS}",
        both(by_yours, out_of_combat, at_their_side),
    ),
]
GUARDED = [
    ("a source would deal damage to you", at_you),
    ("a source would deal damage to you or a permanent you control", at_your_side),
    ("a creature would deal combat damage to you", both(by_a("Creature"), in_combat, at_you)),
    (
        "a source an opponent controls would deal damage to you or a permanent you control",
        lambda holder, hit: at_your_side(holder, hit) and not by_yours(holder, hit),
    ),
]


def increase(table):
    scope, covers = table.choice(SCOPES)
    more = table.randint(1, 2)
    result, change = table.choice(
        [
            ("double that damage", lambda n: 2 * n),
            ("triple that damage", lambda n: 3 * n),
            (f"that much damage plus {more}", lambda n: n + more),
        ]
    )
    return ChangesDamage(f"If {scope}, it deals {result} instead.", covers, change)


def halving(table):
    text = f"If a source would deal damage to {ANY}, "
    text += "it deals half that damage, rounded down, to that permanent or player instead."
    return ChangesDamage(text, anything, lambda n: n // 2)


def cap(table):
    most = table.randint(2, 4)
    text = f"If a source would deal {most + 1} or more damage to {ANY}, "
    text += f"that source deals {most} damage to that permanent or player instead."
    return ChangesDamage(text, anything, lambda n: most if n > most else None)


def prevention(table):
    scope, covers = table.choice(GUARDED)
    less = table.randint(1, 2)
    result, change = table.choice(
        [
            (f"{less} of that damage", lambda n: n - less),
            (f"{less} of that damage", lambda n: n - less),
            ("half that damage, rounded up", lambda n: n // 2),
            ("all but 1 of that damage", lambda _: 1),
        ]
    )
    return ChangesDamage(f"If {scope}, prevent {result}.", covers, change, prevents=True)


def threshold(table):
    most = table.randint(2, 3)
    text = f"If a source would deal {most} or less damage to this creature, prevent that damage."
    return ChangesDamage(text, at_it, lambda n: 0 if n <= most else None, prevents=True)


def protection(table):
    """CR 702.16e"""
    color = table.choice("RG")
    text = f"Protection from {COLOR_WORDS[color]}"
    return ChangesDamage(text, both(at_it, by_color(color)), lambda _: 0, prevents=True)


def unpreventable(table):
    return table.choice(
        [
            Unpreventable("Damage can't be prevented.", anything),
            Unpreventable("Combat damage can't be prevented.", in_combat),
            Unpreventable(
                "Combat damage that would be dealt by creatures you control can't be prevented.",
                both(in_combat, by_yours, by_a("Creature")),
            ),
        ]
    )


def shield(table):
    size = table.randint(1, 4)
    return Lasting(
        f"Prevent the next {size} damage that would be dealt to any target this turn.", Shield("", size)
    )
