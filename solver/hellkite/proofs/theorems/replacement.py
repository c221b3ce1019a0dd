"""Replacement effects in every order: CR 614 to 616."""

from hellkite.proofs.theorem import World, theorem
from hellkite.proofs.theorems.worlds import (
    BASICS,
    MANA_EFFECTS,
    MULTIPLIERS,
    single_outcome,
    with_effects,
    yours,
)
from hellkite.questions.question import Question
from hellkite.search.open_board import OpenBoard
from hellkite_encodings.logic.terms import (
    Bool,
    Int,
    add,
    conj,
    count,
    eq,
    every,
    implies,
    ite,
    le,
    mul,
    some,
    unknown_int,
)

DAMAGE_MULTIPLIERS = ["Furnace of Rath", "Fiery Emancipation"]
DAMAGE_EFFECTS = [*DAMAGE_MULTIPLIERS, "Torbran, Thane of Red Fell", "Urza's Armor"]
ADDERS, DOUBLERS = ["Hardened Scales", "Winding Constrictor"], ["Doubling Season", "Branching Evolution"]
TOKEN_EFFECTS = ["Parallel Lives", "Xorn", "Academy Manufactor"]
AMOUNT = unknown_int("amount", 0)


def bolt(world: World, cards: list[str], amount: Int = AMOUNT, *others: str) -> Question:
    world.within("any amount")
    ask = {"replace": "damage", "source": "Lightning Bolt", "to": "bob", "amount": amount}
    return world.ask(with_effects(world, others, cards), ask)  # type: ignore[no-any-return]


def counters(world: World, cards: list[str]) -> tuple[OpenBoard, Question]:
    world.within("any amount")
    board = with_effects(world, ["Grizzly Bears"], cards)
    return board, world.ask(
        board, {"replace": "counters", "to": "Grizzly Bears", "kind": "+1/+1", "amount": AMOUNT}
    )


def _doubled(board: OpenBoard, amount: Int) -> Int:
    for doubles in yours(board, *DOUBLERS):
        amount = ite(doubles, mul(2, amount), amount)
    return amount


@theorem("Replacing mana always ends, with an outcome", "616.1f", "614.5")
def mana_ends(world: World) -> Bool:
    board = with_effects(world, [{"card": "?", "id": "it"}], MANA_EFFECTS, {"it": [*BASICS, "Ancient Tomb"]})
    return some(world.ask(board, {"tap": "it"}).rows.values())


@theorem("Replacing damage always ends, with an outcome", "616.1f", "614.5")
def damage_ends(world: World) -> Bool:
    return some(bolt(world, DAMAGE_EFFECTS).rows.values())


@theorem("Replacing tokens always ends, with an outcome", "616.1f", "614.5")
def tokens_end(world: World) -> Bool:
    world.within("any amount")
    ask = {"replace": "tokens", "token": "Treasure", "amount": AMOUNT}
    return some(world.ask(with_effects(world, [], TOKEN_EFFECTS), ask).rows.values())


@theorem("Multipliers of mana commute", "616.1")
def mana_multipliers_commute(world: World) -> Bool:
    board = with_effects(world, [{"card": "?", "id": "it"}], MULTIPLIERS, {"it": [*BASICS, "Sol Ring"]})
    return single_outcome(world.ask(board, {"tap": "it"}))


@theorem("Multipliers of damage commute", "616.1")
def damage_multipliers_commute(world: World) -> Bool:
    return single_outcome(bolt(world, DAMAGE_MULTIPLIERS))


@theorem("Each effect applies exactly once", "614.5")
def each_applies_once(world: World) -> Bool:
    board, question = counters(world, DOUBLERS)
    return conj(
        some(question.rows.values()),
        *(implies(g, eq(n, _doubled(board, AMOUNT))) for (n,), g in question.rows.items()),
    )


@theorem("Adding before multiplying gives the most", "616.1")
def add_first_for_the_most(world: World) -> Bool:
    board, question = counters(world, [*ADDERS, *DOUBLERS])
    world.given(le(1, AMOUNT))
    most, rows = _doubled(board, add(AMOUNT, count(yours(board, *ADDERS)))), question.rows.items()
    return conj(
        every(implies(g, le(n, most)) for (n,), g in rows), some(conj(g, eq(n, most)) for (n,), g in rows)
    )


@theorem("Multiplying before adding gives the least", "616.1")
def multiply_first_for_the_least(world: World) -> Bool:
    board, question = counters(world, [*ADDERS, *DOUBLERS])
    world.given(le(1, AMOUNT))
    least, rows = add(_doubled(board, AMOUNT), count(yours(board, *ADDERS))), question.rows.items()
    return conj(
        every(implies(g, le(least, n)) for (n,), g in rows), some(conj(g, eq(n, least)) for (n,), g in rows)
    )


@theorem("No effect increases 0 damage", "614.7a")
def zero_stays_zero(world: World) -> Bool:
    world.given(eq(AMOUNT, 0))
    return bolt(world, DAMAGE_EFFECTS).rows_are([(0,)])


@theorem("Prevention takes nothing from damage that can't be prevented", "615.12")
def unpreventable(world: World) -> Bool:
    rows = bolt(world, ["Urza's Armor", "Sphere of Law"], AMOUNT, "Leyline of Punishment").rows
    return conj(some(rows.values()), *(implies(guard, eq(n, AMOUNT)) for (n,), guard in rows.items()))
