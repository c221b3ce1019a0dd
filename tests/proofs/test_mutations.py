"""Each break in the mutation run still fits the source. benchmarks/mutations.py runs them."""

import runpy
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_each_mutation_changes_one_place_and_compiles():
    script = runpy.run_path(str(ROOT / "benchmarks" / "mutations.py"))
    assert len(script["MUTATIONS"]) >= 25
    for mutation in script["MUTATIONS"]:
        source = (ROOT / script["RULES"] / mutation.path).read_text(encoding="utf-8")
        assert compile(mutation.applied(source), mutation.path, "exec")
