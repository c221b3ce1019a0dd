"""Asking from the command line."""

import json
import os
import shlex
import subprocess
import sys

import jsonschema
import pytest

import hellkite
from hellkite import schemas
from hellkite.cli.questions import COMMANDS
from hellkite.cli.quick import quick_board

BOARD = """
battlefield:
  you: [Forest, {card: Steel Hellkite, id: hellkite, damaged: [bob]}]
  bob: [Sol Ring, Exotic Orchard]
"""


@pytest.fixture
def board(tmp_path):
    file = tmp_path / "board.yaml"
    file.write_text(BOARD)
    return file


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("could-produce BOARD 'Exotic Orchard'", ["G"]),
        ("tap - bob/Sol\\ Ring", ["CC"]),
        ("mana-value BOARD hellkite", 6),
        ("destroys BOARD hellkite --x 1", {"bob/Sol Ring": ["graveyard"]}),
        ("tap Forest --with 'Mana Reflection' --with Forest", ["GG"]),
        ("could-produce 'Exotic Orchard' --opponent Island", ["U"]),
        ("destroys 'Steel Hellkite' --x 1 --opponent 'Sol Ring'", {"opponent/Sol Ring": ["graveyard"]}),
    ],
)
def test_an_answer_as_json(run, board, line, answer):
    arguments = [board if word == "BOARD" else word for word in shlex.split(line)]
    ran = run(*arguments, "--json", stdin=BOARD.encode("utf-16"))
    reply = json.loads(ran.out)
    assert (ran.status, reply["status"], reply.get("answer")) == (0, "exact", answer)
    jsonschema.validate(reply, schemas.schema("reply"))


def test_the_answer_comes_first_for_people(run, board):
    assert "6" in run("mana-value", board, "hellkite").out.splitlines()[0]


def test_smtlib_is_written_but_never_over_the_board(run, board, tmp_path):
    assert run("could-produce", board, "Forest", "--smtlib", tmp_path / "q.smt2").status == 0
    assert "|answer G|" in (tmp_path / "q.smt2").read_text()
    assert run("could-produce", board, "Forest", "--smtlib", board).status == 2
    assert board.read_text() == BOARD


@pytest.mark.parametrize("order", [("BOARD", "damage"), ("damage", "BOARD")])
def test_replace_takes_its_event_on_either_side_of_the_board(run, board, monkeypatch, order):
    asked = []
    monkeypatch.setattr(
        hellkite, "ask", lambda _, ask, **__: asked.append(ask) or hellkite.Reply.from_error("")
    )
    words = [board if word == "BOARD" else word for word in order]
    run("replace", *words, "--source", "hellkite", "--to", "bob", "--amount", 2, "--combat")
    assert asked == [{"replace": "damage", "source": "hellkite", "to": "bob", "amount": 2, "combat": True}]


def test_the_quick_form_leaves_a_spell_off_the_battlefield():
    board, ask = quick_board({"destroys": "Wrath of God"}, [], ["{card: Forest, tapped: true}"], [], [])
    assert board.to_dict()["battlefield"] == {"you": [], "opponent": [{"card": "Forest", "tapped": True}]}
    assert ask == {"destroys": "Wrath of God"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("tap Forrest", "Forest"),
        ("tap missing.yaml Forest", "Cannot read missing.yaml"),
        ("tap Sol Ring", 'quote it: "Sol Ring"'),
        ("tap BOARD", "what to ask about"),
        ("tap BOARD helkite", 'Did you mean "hellkite"'),
        ("tap BOARD Forest --with Island", "stand in for a board file"),
        ("tap Forest --timeout 0", "above 0"),
        ("tap Forest --nonsense", "--nonsense"),
        ("destroys BOARD hellkite --x -1", "at least 0"),
        ("replace BOARD damage --amount 1", '"source" is missing'),
    ],
)
def test_bad_input(run, board, line, cause):
    arguments = [board if word == "BOARD" else word for word in line.split()]
    plain, as_json = run(*arguments), run(*arguments, "--json")
    assert (plain.status, plain.out, as_json.status, as_json.err) == (2, "", 2, "")
    assert cause in plain.err
    assert cause in json.loads(as_json.out)["error"]["message"]


def test_names_never_act_on_the_terminal(run):
    error = run("tap", "-", "[bold]\x1b[2J", stdin=b"battlefield: {you: []}").err
    assert "[bold]\\x1b[2J" in error


@pytest.mark.parametrize(("fault", "status"), [(KeyError("oops"), 70), (KeyboardInterrupt(), 130)])
def test_no_traceback(run, monkeypatch, fault, status):
    def fail(*_, **__):
        raise fault

    monkeypatch.delenv("HELLKITE_DEBUG", raising=False)
    monkeypatch.setattr(hellkite, "ask", fail)
    ran = run("tap", "Forest")
    assert ran.status == status
    assert "Traceback" not in ran.err


@pytest.mark.skipif(os.name != "posix", reason="a closed pipe is another error elsewhere")
def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "hellkite", "schema", "board"]
    ran = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (141, b"")


@pytest.mark.parametrize("name", [command.__name__.replace("_", "-") for command in COMMANDS])
def test_help_has_an_example(run, name):
    ran = run(name, "--help")
    assert ran.status == 0
    assert f"  hellkite {name} board.yaml" in ran.out


def test_version(run):
    assert run("--version").out.startswith("hellkite 0.")
