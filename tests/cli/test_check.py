"""`hellkite check`."""

import json

import pytest

from hellkite.cases import meets


def case(name, expect, card="Forest"):
    board = f"{{battlefield: {{you: [{card}]}}}}"
    return f"- name: {name}\n  board: {board}\n  ask: {{tap: Forest}}\n  expect: {expect}\n"


def exact(answer):
    return {"status": "exact", "answer": answer}


def depends(*answers):
    return {"status": "depends", "alternatives": [{"when": "", "answer": each} for each in answers]}


@pytest.mark.parametrize(
    ("reply", "expect", "passes"),
    [
        (exact({"a": ["exile", "survives"]}), {"a": ["survives", "exile"]}, True),
        (exact([{"counters": {"oil": 1}}, {}]), [{}, {"counters": {"oil": 1}}], True),
        (exact({"a": ["exile"], "b": ["exile"]}), {"a": ["exile"]}, False),
        (exact([""]), [], False),
        (exact({}), [], False),
        (exact(True), 1, False),
        ({"status": "incomplete", "answer": ["G"]}, ["G"], False),
        (depends(["U"], ["R"]), {"depends": [["R"], ["U"]]}, True),
        (depends(["U"], ["R"]), {"depends": [["R"]]}, False),
        (depends(["U"], ["R"]), ["U", "R"], False),
        (exact(["U"]), {"depends": [["U"]]}, False),
    ],
)
def test_answers_compare_as_sets(reply, expect, passes):
    assert meets(reply, expect) is passes


@pytest.mark.parametrize(
    ("expect", "passes"),
    [({"power": 2}, True), ({"power": 3}, False), ({"powr": None}, False), ({}, False)],
)
def test_characteristics_compare_on_the_keys_named(expect, passes):
    assert meets(exact({"power": 2, "colors": []}), expect, named_keys_only=True) is passes


def test_a_folder_that_passes(run, tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "a.yml").write_text(case("one", "[G]"))
    (tmp_path / "b.yaml").write_text(case("two", "[G]"))
    ran = run("check", tmp_path)
    assert (ran.status, ran.out) == (0, "2 passed, 0 failed\n")


def test_a_failure_shows_both_answers(run, tmp_path):
    (tmp_path / "a.yaml").write_text(case("one", "[G]") + case("two", "[U]"))
    ran = run("check", tmp_path)
    assert ran.status == 1
    assert 'a.yaml, line 5)\n  expected: ["U"]\n  got:      ["G"]' in ran.out
    assert [each["passed"] for each in json.loads(run("check", tmp_path, "--json").out)["cases"]] == [
        True,
        False,
    ]


def test_a_bad_board_names_its_line_and_the_rest_run(run, tmp_path):
    (tmp_path / "a.yaml").write_text(
        case("one", "[G]") + case("two", "[G]", "Forrest") + case("three", "[G]")
    )
    ran = run("check", tmp_path)
    assert ran.status == 2
    assert "a.yaml, line 6: no card" in ran.out
    assert ran.out.endswith("2 passed, 1 failed\n")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "no case files"),
        ("", "expected a list of cases"),
        ("battlefield: {}", "expected a list of cases"),
        (case("one", "[G]").replace("expect", "expected"), 'line 4: unknown field "expected"'),
    ],
)
def test_nothing_to_check_is_not_a_pass(run, tmp_path, text, cause):
    if text is not None:
        (tmp_path / "a.yaml").write_text(text)
    ran = run("check", tmp_path)
    assert ran.status == 2
    assert cause in ran.err
