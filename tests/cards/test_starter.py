import re

import pytest

from hellkite_encodings.cards import starter_build
from hellkite_encodings.cards.library import Library
from hellkite_encodings.cards.starter import Starter, starter_set
from hellkite_encodings.cards.tokens import PREDEFINED


def test_the_shipped_set_loads_and_holds_no_text():
    faces = [face for card in starter_set().cards() for face in card.faces]
    assert len(faces) > 300
    assert {face.text for face in faces} | {line.text for face in faces for line in face.lines} == {None}
    assert Library.open().find("snow-covered forest").face.type_line.startswith("Basic")


@pytest.mark.parametrize("with_store", [False, True])
def test_predefined_tokens_need_no_token_cards(imported, with_store):
    library = imported({"name": "Gizmo", "type_line": "Artifact"}) if with_store else Library.open()
    for token in PREDEFINED:
        found = library.token(token.faces[0].name.lower())
        assert (found.card.is_token, found.face.type_line) == (True, token.faces[0].type_line)
        assert found.face.lines or found.face.power
    assert library.token("Young Hero Role").face.name == "Young Hero"


def test_every_predefined_token_of_the_rules_is_known(shared):
    rules = (shared / "rules" / "comprehensive-rules.txt").read_text(encoding="utf-8")
    names = re.findall(r"^111\.10[a-z] An? (.+?) token", rules, re.MULTILINE)
    assert len({Library.open().token(name).card for name in names}) == len(PREDEFINED)


def test_regeneration_picks_what_is_played_or_named(tmp_path, bulk_file, monkeypatch):
    monkeypatch.setattr(starter_build, "MOST_PLAYED", 1)
    monkeypatch.setattr(starter_build, "PREDEFINED", ())
    monkeypatch.setattr(starter_build, "EXTRA_FILE", tmp_path / "extra.txt")
    (tmp_path / "cases").mkdir()
    files = {
        "pyproject.toml": "",
        "extra.txt": "Wished",
        "cases/a.yaml": "you: [3 Cased]",
        "README.md": "`Told`",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    gizmo = {
        "type_line": "Artifact",
        "oracle_text": "Frobnicate twice.",
        "legalities": {"commander": "legal"},
    }
    names = ["Played", "Cased", "Told", "Wished", "You", "Forgotten"]
    records = [gizmo | {"name": name, "edhrec_rank": rank} for rank, name in enumerate(names, 1)]
    records.append(gizmo | {"name": "Mirror", "oracle_text": "{T}: Add what a Gizmo could produce."})
    target = tmp_path / "starter.jsonl"
    starter_build.write_starter(bulk_file(*records), tmp_path, target)
    cards = list(Starter(target).cards())
    assert [card.name for card in cards] == ["Cased", "Mirror", "Played", "Told", "Wished"]
    assert all(card.faces[0].lines for card in cards)
    assert "robnicate twice" not in target.read_text()
