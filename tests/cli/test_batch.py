"""`hellkite batch`."""

import json
import subprocess
import sys

import pytest

from hellkite_encodings.board import limits

GOOD = json.dumps({"id": 7, "board": {"battlefield": {"you": ["Forest"]}}, "ask": {"tap": "Forest"}})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(run, encoding):
    line = GOOD.replace("7", '"é"')
    ran = run("batch", stdin=f"{line}\r\n\r\n{line}".encode(encoding))
    replies = [json.loads(each) for each in ran.out.splitlines()]
    assert [(each["id"], each["answer"]) for each in replies] == [("é", ["G"])] * 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "not valid JSON"),
        ("[]", "expected an object"),
        ('{"ask": {}}', '"board" is missing'),
        ('{"bord": {}}', 'Did you mean "board"'),
        ('{"ask": 1, "ask": 2}', "repeated"),
        (GOOD.replace('["Forest"]', '["Forrest"]'), "battlefield.you[0]"),
        pytest.param("[" * 200_000, "nested", id="deep"),
        pytest.param("x" * (2 * limits.FILE_BYTES + 9), "limit", id="long"),
    ],
)
def test_a_bad_line_gets_an_error_and_the_rest_go_on(run, line, cause):
    ran = run("batch", stdin=f"{GOOD}\n{line}\n{GOOD}\n".encode())
    replies = [json.loads(each) for each in ran.out.splitlines()]
    assert [each["status"] for each in replies] == ["exact", "error", "exact"]
    assert replies[1]["error"]["message"].startswith("line 2: ")
    assert cause in replies[1]["error"]["message"]


def test_a_reply_comes_before_the_next_line_is_sent():
    command = [sys.executable, "-m", "hellkite", "batch"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        print(GOOD, file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["answer"] == ["G"]
    assert process.returncode == 0


def test_jobs_keep_the_order(run):
    def line(n):
        board = {"battlefield": {"you": ["Forest", *["Mana Reflection"] * (n % 4)]}}
        return "not JSON" if n == 7 else json.dumps({"id": n, "board": board, "ask": {"tap": "Forest"}})

    lines = "\n".join(map(line, range(300))).encode()
    assert run("batch", "--jobs", 2, stdin=lines).out == run("batch", stdin=lines).out
