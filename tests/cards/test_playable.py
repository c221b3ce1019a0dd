"""The playable share of the pool may not fall, playable cards can be played, and a rival's tests agree."""

import json
import random
import runpy
from pathlib import Path

import yaml

from hellkite.cases import load_cases, run_case
from hellkite_encodings.cards.coverage import MOST_PLAYED
from hellkite_encodings.rules.turn.playable import is_playable

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


def test_the_playable_share_meets_its_floors(read_pool):
    playable = list(map(is_playable, read_pool))
    assert sum(playable[:MOST_PLAYED]) / MOST_PLAYED >= 0.92
    assert sum(playable) / len(playable) >= 0.78


def test_no_playable_card_crashes(read_pool):
    results = runpy.run_path(str(BENCHMARKS / "every_card.py"))["results"]
    found = [each for card in random.Random(0).sample(read_pool, 250) for each in results(card)]
    assert len(found) > 200
    assert [each for each in found if each[0] == "crash"] == []


def test_a_slice_of_a_rivals_tests(shared, whole_pool, tmp_path):
    cases = random.Random(0).sample(json.loads((shared / "xmage" / "plays.json").read_text()), 200)
    (file := tmp_path / "slice.json").write_text(json.dumps(cases))
    verdicts = {case.name: run_case(case, 5).verdict for case in load_cases(file)}
    listed = yaml.safe_load((BENCHMARKS / "xmage_differences.yaml").read_text(encoding="utf-8"))
    assert [name for name, verdict in verdicts.items() if verdict == "wrong" and name not in listed] == []
    assert list(verdicts.values()).count("passed") >= 0.75 * len(verdicts)
