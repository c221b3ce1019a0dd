"""Every rule number in the source and the docs is in the Comprehensive Rules."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
CITED = re.compile(r'(?:CR |CR [\d.a-z]+, |["(])([1-9]\d\d\.\d+[a-z]?)\b(?!\.\d)')


def test_cited_rules_exist(shared):
    text = (shared / "rules" / "comprehensive-rules.txt").read_text(encoding="utf-8-sig")
    numbers = set(re.findall(r"^(\d{3}\.\d+[a-z]?)\.? ", text, re.MULTILINE))
    files = [*ROOT.glob("solver/**/*.py"), *ROOT.glob("encodings/**/*.py"), *ROOT.glob("docs/*.md")]
    cited = {(path.name, rule) for path in files for rule in CITED.findall(path.read_text(encoding="utf-8"))}
    assert len(cited) > 100
    assert {(name, rule) for name, rule in cited if rule not in numbers} == set()
