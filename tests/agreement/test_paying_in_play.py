"""Under `play`, a cost is paid just when some sequence of mana abilities pays it."""

import pytest
import yaml

from agreement.harness import seeds
from hellkite import Board, ask
from reference.boards.paying import cost_problem, x_problem
from reference.export import to_board
from reference.paying import PAYER

WATCH = {"life": {"life": "bob"}}


def is_paid(problem, board):
    """None if the reply is that it does not know."""
    question, bill = problem.question, problem.search.bill
    x = {"x": question["x"]} if "x" in question else {}
    if bill.spell:
        board["players"][PAYER]["hand"] = [question["pay"]]
        action = {"cast": question["pay"], **x}
    elif bill.tapping:
        action = {"activate": question["pay"], "ability": 2, **x}
    else:
        cost = question["pay"].replace("{X}", f"{{{question.get('x')}}}")
        action = {"effect": f"You may pay {cost}. If you do, each opponent loses 1 life."}
    reply = ask(Board.from_dict(board), {"play": [action], "watch": WATCH}, timeout=10)
    if reply.status == "unknown" and problem.search.has_loop():
        return None
    assert reply.status == "exact", reply
    return bool(reply.answer) if "effect" not in action else len(reply.answer) > 1


def assert_agrees(problem):
    board = to_board(problem.game)
    board["players"][PAYER]["pool"] = problem.pool
    expected = problem.search.can_pay(problem.symbols, problem.question.get("x", 0))
    assert is_paid(problem, board) in (expected, None), yaml.safe_dump([board, problem.question], width=200)


@pytest.mark.parametrize("seed", seeds(40))
def test_a_cost_agrees(seed):
    assert_agrees(cost_problem(seed))


@pytest.mark.parametrize("seed", seeds(10))
def test_a_given_x_agrees(seed):
    assert_agrees(x_problem(seed))
