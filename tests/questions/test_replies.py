"""What a reply holds, besides the answer."""

import pytest
import z3

import hellkite
from hellkite import Board


def board(*yours, bob=(), **rest):
    return Board.from_dict({"battlefield": {"you": list(yours), "bob": list(bob)}, **rest})


def custom(text, type_line="Enchantment"):
    return {"cards": [{"name": "Oddity", "type_line": type_line, "oracle_text": text}]}


def test_each_outcome_has_an_order_with_cards_and_rules():
    reply = hellkite.tap(board("Forest", "Mana Reflection", "Contamination"), "Forest")
    assert reply.answer == ["B", "BB"]
    assert str(reply).splitlines()[0] == "you/Forest taps for {B} or {B}{B}."
    assert any(
        "Mana Reflection ({G} → {G}{G}), then Contamination ({G}{G} → {B})" in step for step in reply.why
    )
    assert any(step.startswith("Not {G}") for step in reply.why)
    assert {"106.12b", "616.1", "616.1f"} <= set(reply.rules)


def test_a_loop_is_named():
    reply = hellkite.could_produce(board("Exotic Orchard", bob=["Exotic Orchard"]), "you/Exotic Orchard")
    assert reply.answer == []
    assert any("look at each other" in step for step in reply.why)


def test_what_stays_is_explained():
    hellkite_ = {"card": "Steel Hellkite", "damaged": ["bob"]}
    reply = hellkite.destroys(
        board(hellkite_, bob=["Forest", "Sol Ring", "Mind Stone"]), "Steel Hellkite", x=1
    )
    assert reply.answer == {"bob/Sol Ring": ["graveyard"]}
    for reason in (
        "type Land: bob/Forest",
        "mana value is 2, not 1: bob/Mind Stone",
        "not dealt combat damage",
    ):
        assert any(reason in step for step in reply.why)


def test_unread_text_that_could_matter_is_quoted():
    text = "Lands with blue in their art are Swamps."
    reply = hellkite.tap(board("Forest", "Oddity", **custom(text)), "Forest")
    assert (reply.status, reply.answer, reply.exit_code) == ("incomplete", ["G"], 3)
    assert reply.to_dict()["unread"] == [{"card": "Oddity", "text": text}]


def test_unread_text_that_cannot_matter_is_ignored():
    reply = hellkite.tap(
        board("Forest", "Oddity", **custom("Whenever a creature attacks, juggle it.")), "Forest"
    )
    assert reply.status == "exact"


def test_a_time_out_is_unknown():
    reply = hellkite.tap(board("Forest", "Mana Reflection", "Contamination"), "Forest", timeout=1e-9)
    assert (reply.status, reply.answer, reply.exit_code) == ("unknown", None, 4)


def test_a_reply_is_not_a_truth_value():
    with pytest.raises(TypeError):
        bool(hellkite.tap(board("Forest"), "Forest"))


def belongs(script, name):
    solver = z3.Solver()
    solver.from_string(script.replace("(check-sat)", f"(assert |answer {name}|)"))
    return solver.check() == z3.sat


def test_the_saved_script_holds_the_types(tmp_path):
    asked = board("Forest", "Mana Reflection", "Damping Sphere", "Contamination")
    reply = hellkite.ask(asked, {"could-produce": "Forest"}, smtlib=tmp_path / "q.smt2")
    script = (tmp_path / "q.smt2").read_text()
    assert [letter for letter in "WUBRGC" if belongs(script, letter)] == reply.answer == ["B", "C"]


def test_the_saved_script_holds_the_fates(tmp_path):
    asked = board("Sol Ring", bob=["Llanowar Elves", "Rest in Peace"])
    hellkite.ask(asked, {"destroys": "Wrath of God"}, smtlib=tmp_path / "q.smt2")
    script = (tmp_path / "q.smt2").read_text()
    names = ["bob/Llanowar Elves exile", "bob/Llanowar Elves graveyard", "you/Sol Ring survives"]
    assert [belongs(script, name) for name in names] == [True, False, False]
