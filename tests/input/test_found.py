"""Inputs that once broke the command, from `benchmarks/fuzz.py` and from boards at the limits."""

import json
import tracemalloc

import pytest

import hellkite


@pytest.mark.parametrize("line", ["[[", "1 [[]]", "1 [[ (DOM)"])
def test_a_decklist_line_with_nothing_in_its_brackets(run, tmp_path, line):
    file = tmp_path / "deck.txt"
    file.write_text(f"4 Forest\n{line}\n")
    result = run("deck", file)
    assert (result.status, "Line 2" in result.out) == (0, True)


def test_a_plan_does_not_spell_out_a_huge_amount():
    well = {
        "name": "Test Well",
        "type_line": "Land",
        "oracle_text": "{T}: Add 50000000 mana of any one color.",
    }
    board = hellkite.Board.from_dict({"battlefield": {"you": ["Test Well"]}, "cards": [well]})
    tracemalloc.start()
    try:
        reply = hellkite.pay(board, "{2}{G}")
        assert (reply.answer, tracemalloc.get_traced_memory()[1] < 40_000_000) == (True, True)
    finally:
        tracemalloc.stop()


def test_an_amount_too_large_for_a_float(run):
    result = run("pay", "{5}", "--with", "Forest", "--with", "1100 Mana Reflection", "--timeout", 3, "--json")
    assert json.loads(result.out)["status"] in ("exact", "unknown")


def test_an_amount_too_long_to_print(run):
    text = "If you would gain life, you gain 999999999 times that much life instead."
    well = {"name": "Test Well", "type_line": "Land", "oracle_text": text}
    board = json.dumps({"battlefield": {"you": ["500 Test Well"]}, "cards": [well]})
    result = run("replace", "life", "-", "--to", "you", "--amount", 1, "--json", stdin=board.encode())
    assert json.loads(result.out)["status"] in ("exact", "unknown")
