"""The rules that answer questions also run on a board with an unknown permanent."""

from hellkite import Board, tap
from hellkite.smt import Solver
from hellkite_encodings.logic.terms import conj, eq, iff, neg
from hellkite_encodings.rules.layers.copy import of_permanent
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.mana.pools import spelled
from hellkite_encodings.rules.mana.tapping import Tapping
from hellkite_encodings.rules.setup.game import game_of
from hellkite_encodings.rules.state.unknown_cards import hole

NAMES = ["Sol Ring", "Contamination", "Nyxbloom Ancient", "Damping Sphere", "Infernal Darkness", "Mana Flare"]


def board_with(name):
    return Board.from_dict({"battlefield": {"you": ["Forest", "Mana Reflection", name]}})


def test_z3_finds_the_card_that_leaves_a_reflected_forest_only_colorless():
    board = board_with("Island")._resolved
    unknown = hole("third", [of_permanent(board.card(name)).traits() for name in NAMES])
    game = game_of(board.layout, {2: unknown.traits})
    pools = Tapping(LayeredState(game), game.permanents[0]).pools
    only_colorless = conj(*(iff(guard, pool == spelled("C")) for pool, guard in pools.items()))
    with Solver(game.premises) as solver:
        pick = solver.model(only_colorless)(unknown.pick)
        assert not solver.possible(only_colorless, neg(eq(unknown.pick, pick)))
    assert NAMES[pick] == "Damping Sphere"
    assert tap(board_with(NAMES[pick]), "Forest").answer == ["C"]
