"""Every case passes with the starter set alone, and the acceptance cases with the whole pool too."""

from pathlib import Path

import pytest

from hellkite.cases import case_files, load_cases, run_case

CASES = Path(__file__).parents[2] / "cases"
FILES = case_files([CASES])


def failures(path):
    results = [run_case(case) for case in load_cases(path)]
    return [(each.case.name, each.case.expect, each.reply) for each in results if not each.passed]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_with_the_starter_set(path):
    assert failures(path) == []


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_with_the_whole_pool(path, whole_pool):
    assert failures(path) == []
