"""Nothing that is read is kept as a label that does nothing."""

import re
from pathlib import Path

import pytest

import hellkite_encodings
from hellkite_encodings.abilities import notation
from hellkite_encodings.abilities.base import Ability, Effect, Line, Node, walk
from hellkite_encodings.abilities.effects import Enclosing
from hellkite_encodings.abilities.unread import OneShot
from hellkite_encodings.oracle.keywords import COSTED, NUMBERED, PLAIN, keyword

RULES = "\n".join(
    re.sub(r"(?ms)^from [\w.]+ import (?:\(.*?\)|.*?$)", "", path.read_text(encoding="utf-8"))
    for path in (Path(hellkite_encodings.__file__).parent / "rules").rglob("*.py")
)
FORMS = [each for each in notation._forms().values() if issubclass(each, Ability | Effect)]
# CR 113.6n, 401.5: they change nothing in a game that has begun, and in which every choice is open.
NO_EFFECT_IN_A_GAME = {"BeforeTheGame", "Visible"}
DECK_BUILDING = {"partner", "friends forever", "choose a background", "doctor's companion"}


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.__name__)
def test_the_rules_speak_of_every_form(form):
    excused = form in (Ability, Effect, Enclosing, Line, Node, OneShot) or form.__name__[0] == "_"
    assert excused or form.__name__ in NO_EFFECT_IN_A_GAME or re.search(rf"\b{form.__name__}\b", RULES)


@pytest.mark.parametrize("name", sorted({*PLAIN, *NUMBERED, *COSTED} - DECK_BUILDING))
def test_a_keyword_has_its_meaning_or_is_unread(name):
    detail = "" if name in PLAIN else "2" if name in NUMBERED else "{2}"
    priced = keyword(name, "2—{2}") if name in NUMBERED else ()
    stands_for_more = any(len(list(walk(each))) > 1 for each in (keyword(name, detail), priced))
    assert stands_for_more or re.search(f'"{re.escape(name)}"', RULES) or name.endswith("walk")
