"""Things that players believe, and that are false. Each is refuted by a smallest board of real cards."""

from collections.abc import Callable
from functools import partial

from hellkite.proofs.theorem import Statement, World, theorem
from hellkite.proofs.theorems.replacement import ADDERS, AMOUNT, DAMAGE_EFFECTS, bolt, counters
from hellkite.proofs.theorems.worlds import (
    BASICS,
    MANA_EFFECTS,
    hole,
    same_facts,
    single_outcome,
    table,
    with_effects,
    yours,
)
from hellkite.questions.question import Question
from hellkite_encodings.abilities.mana import MANA_TYPES
from hellkite_encodings.logic.terms import Bool, conj, count, every, implies, le, neg, some
from hellkite_encodings.rules.mana.pools import types_in

belief: Callable[..., Callable[[Statement], Statement]] = partial(theorem, expected="refuted")

_LAND = {"card": "?", "id": "land"}


def _with_and_without(world: World, extra: list[str], ask: dict[str, str]) -> tuple[Question, Question]:
    """The same question of a land among unknown effects, with one more permanent of yours and without."""
    less = with_effects(world, [_LAND], MANA_EFFECTS, {"land": BASICS})
    more = with_effects(
        world, [_LAND, {"card": "?", "id": "extra"}], MANA_EFFECTS, {"land": BASICS, "extra": extra}
    )
    return world.ask(less, ask), world.ask(more, ask)


@belief("Order never changes the type of mana", "616.1")
def order_keeps_the_type(world: World) -> Bool:
    rows = world.ask(with_effects(world, [_LAND], MANA_EFFECTS, {"land": BASICS}), {"tap": "land"}).rows
    made = [
        some(conj(guard, types_in(pool).get(t, False)) for pool, guard in rows.items()) for t in MANA_TYPES
    ]
    return le(count(made), 1)


@belief("Another permanent never shrinks what a land could produce", "106.7")
def more_never_shrinks(world: World) -> Bool:
    less, more = _with_and_without(world, MANA_EFFECTS, {"could-produce": "land"})
    return every(implies(has, more.facts.get(letter, False)) for letter, has in less.facts.items())


@belief("A doubler never gives less of a type of mana", "616.1f")
def doubler_never_gives_less(world: World) -> Bool:
    less, more = _with_and_without(world, ["Mana Reflection"], {"tap": "land"})
    return every(
        implies(guard, some(conj(g, *map(le, pool, other)) for other, g in more.rows.items()))
        for pool, guard in less.rows.items()
    )


@belief("Timestamps never matter", "613.7")
def timestamps_never_matter(world: World) -> Bool:
    cards = ["Blood Moon", "Urborg, Tomb of Yawgmoth", "Prismatic Omen", "Chromatic Lantern"]
    world.within(f"2 permanents, from {len(cards)} cards")
    holes = {"land": ["Ancient Tomb", "Forest"], "one": cards, "two": cards}
    boards = (
        table(world, [_LAND, hole("one", timestamp=a), hole("two", timestamp=b)], holes)
        for a, b in ((1, 2), (2, 1))
    )
    one, other = (world.ask(board, {"could-produce": "land"}) for board in boards)
    return same_facts(one, other)


@belief("Zurgo and Ojutai triggers once for a player in a combat", "510.4")
def zurgo_once_a_combat(world: World) -> Bool:
    dragons = ["Scion of Ugin", "Furnace Whelp"]
    labels = [f"a{number}" for number in range(1, world.scope.attackers + 1)]
    world.within(f"up to {len(labels)} attackers, from {len(dragons)} cards")
    attackers = [{"card": "?", "id": label, "optional": True, "attacking": "bob"} for label in labels]
    gear = hole("gear", "attached_to")
    board = table(
        world,
        ["Zurgo and Ojutai", *attackers, gear],
        {**dict.fromkeys(labels, dragons), "gear": ["Fireshrieker"]},
    )
    return le(world.ask(board, {"triggers": "Zurgo and Ojutai"}).terms[0], 1)


@belief("Order never changes how much damage is dealt", "616.1")
def order_keeps_the_damage(world: World) -> Bool:
    return single_outcome(bolt(world, DAMAGE_EFFECTS[:3]))


@belief("With Hardened Scales, a creature always gets more counters than the effect names", "616.1", "614.7")
def scales_always_add(world: World) -> Bool:
    board, question = counters(world, [ADDERS[0], "Vorinclex, Monstrous Raider"])
    world.given(le(1, AMOUNT), some(yours(board, ADDERS[0])))
    return every(implies(guard, neg(le(number, AMOUNT))) for (number,), guard in question.rows.items())


@belief("A land can be tapped for whatever it could produce", "106.7", "602.5")
def could_means_can(world: World) -> Bool:
    board = table(world, [_LAND], {"land": [*BASICS, "Temple of the False God"]})
    could, rows = world.ask(board, {"could-produce": "land"}), world.ask(board, {"tap": "land"}).rows
    return every(
        implies(has, some(conj(g, types_in(pool).get(t, False)) for pool, g in rows.items()))
        for t, has in could.facts.items()
    )


@belief("A blocked creature never damages the player", "702.19b")
def blocked_means_safe(world: World) -> Bool:
    cards = ["Grizzly Bears", "Colossal Dreadmaw", "Serra Angel"]
    sides = {
        "you": [{"card": "?", "id": "attacker", "attacking": "bob"}],
        "bob": [{"card": "?", "id": "blocker", "blocking": "attacker"}],
    }
    world.within(f"1 attacker and 1 blocker, from {len(cards)} cards")
    board = world.board({"battlefield": sides}, {"attacker": cards, "blocker": cards})
    return le(world.ask(board, {"combat-damage": "bob"}).terms[0], 0)
