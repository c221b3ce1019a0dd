"""Case files: boards and questions, each with the answer that a ruling gives."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import hellkite
from hellkite.api import answered
from hellkite.asks import Ask, Characteristics, Destroys, Loop, Play, read_answer, read_ask
from hellkite.board import Board
from hellkite_encodings.board.document import Document, field_name
from hellkite_encodings.board.fields import Name, Shape, Text, describe, validate
from hellkite_encodings.board.spelling import fold, quote
from hellkite_encodings.errors import InputError

VERDICTS = ("passed", "wrong", "depends", "incomplete", "unknown", "error")
_SUFFIXES = (".yaml", ".yml", ".json")


class CaseShape(Shape):
    """A question about a board, and its answer."""

    kept_empty: ClassVar = ("expect",)

    name: Name
    source: Text | None = None
    note: Text | None = None
    board: dict[str, Any]
    ask: dict[str, Any]
    expect: Any


@dataclass(frozen=True)
class Case:
    name: str
    expect: Any
    document: Document

    @property
    def place(self) -> str:
        return f"{self.document.name}, line {self.document.line}"

    def part(self, field: str) -> Document:
        return self.document.at(next(key for key in self.document.data if field_name(key) == field))


@dataclass(frozen=True)
class Result:
    case: Case
    passed: bool
    reply: Mapping[str, Any]  # As `--json` prints it.

    @property
    def verdict(self) -> str:
        """One of VERDICTS. "wrong" is an answer that the reply stood behind, and that was not expected."""
        status: str = self.reply["status"]
        return "passed" if self.passed else "wrong" if status == "exact" else status

    @property
    def got(self) -> Any:
        """The reply, written as an `expect` would be."""
        if self.reply["status"] == "depends":
            return {"depends": [each["answer"] for each in self.reply["alternatives"]]}
        return self.reply.get("answer")


def case_files(paths: Iterable[str | Path]) -> list[Path]:
    """Each file named, and the YAML and JSON files under each folder."""
    files: list[Path] = []
    for path in map(Path, paths):
        found = [path]
        if path.is_dir():
            found = sorted(each for each in path.rglob("*") if _is_case_file(each.relative_to(path)))
        if not found:
            raise InputError(f"{path} holds no case files (.yaml, .yml or .json).")
        files += found
    return list(dict.fromkeys(files))


def _is_case_file(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES and not any(part.startswith(".") for part in path.parts)


def load_cases(path: str | Path) -> list[Case]:
    """The cases in a file. Their boards are not read until they run."""
    document = Document.load(path)
    if not isinstance(document.data, list) or not document.data:
        found = "an empty one" if document.data == [] else describe(document.data)
        raise document.error((), f"expected a list of cases, each {{name, board, ask, expect}}, not {found}.")
    parts = [document.at(index) for index in range(len(document.data))]
    shapes = [validate(CaseShape, part) for part in parts]
    return [Case(shape.name, shape.expect, part) for shape, part in zip(shapes, parts, strict=True)]


def run_case(case: Case, timeout: float | None = None) -> Result:
    """Ask the case's question. Bad input in it gives an `error` reply, which fails."""
    try:
        board, ask = Board(case.part("board")), case.part("ask")
        question = read_ask(ask)
        try:
            reply = answered(board, ask, timeout).to_dict()
        except InputError as error:
            if str(error).startswith(ask.name):
                raise
            blamed = [key for key, value in ask.data.items() if _is_named(value, str(error))]
            raise ask.error(tuple(blamed[:1]), str(error)) from None
        expect = _expected(board, question, case.part("expect"))
    except InputError as error:
        return Result(case, False, hellkite.Reply.from_error(str(error)).to_dict())
    return Result(case, meets(reply, expect, named_keys_only=isinstance(question, Characteristics)), reply)


def _is_named(value: object, message: str) -> bool:
    cause = message.partition("Did you mean")[0]
    return quote(value) in cause or f"'{value}'" in cause


def _expected(board: Board, ask: Ask, written: Document) -> Any:
    keys = list(written.data) if isinstance(written.data, Mapping) else []
    if isinstance(ask, Play | Loop) and [field_name(key) for key in keys] == ["includes"]:
        return {"includes": _answer(board, ask, written.at(keys[0]))}
    if [field_name(key) for key in keys] != ["depends"]:
        return _answer(board, ask, written)
    answers = written.at(keys[0])
    if not isinstance(answers.data, list):
        raise answers.error((), f'"depends" takes a list of answers, not {describe(answers.data)}.')
    return {"depends": [_answer(board, ask, answers.at(index)) for index in range(len(answers.data))]}


def _answer(board: Board, ask: Ask, written: Document) -> Any:
    """Any reference to a permanent will do for its label."""
    answer, resolved = read_answer(ask, written), board._resolved
    if isinstance(ask, Play) and ask.watch is None:
        return [_as_an_outcome(Board(written.at(index))) for index in range(len(answer))]
    if not isinstance(ask, Destroys):
        return answer
    fates = {}
    for reference, possible in answer.items():
        try:
            # Combat can make tokens, which are not on the board.
            index = resolved.references.find(reference) if ask.after else resolved.permanent(reference)
        except InputError as error:
            raise written.error((reference,), str(error)) from None
        label = reference if index is None else resolved.layout.permanents[index].label
        if label in fates:
            raise written.error((reference,), f"{quote(label)} is listed twice. Merge the two.")
        fates[label] = possible
    return fates


def _as_an_outcome(board: Board) -> dict[str, Any]:
    """The board as `play` would write it, so that its order and spelling do not matter."""
    from hellkite.questions.play_board import as_an_outcome

    return as_an_outcome(board._resolved)


def meets(reply: Mapping[str, Any], expect: Any, *, named_keys_only: bool = False) -> bool:
    """Whether the reply has the expected status, and the expected answers as sets."""
    if isinstance(expect, Mapping) and expect.keys() == {"includes"}:
        answers = [each["answer"] for each in reply.get("alternatives") or [reply] if "answer" in each]
        wanted = set(map(_as_sets, expect["includes"]))
        return reply["status"] in ("exact", "depends") and any(
            wanted <= set(map(_as_sets, each)) for each in answers
        )
    if isinstance(expect, Mapping) and expect.keys() == {"depends"} and isinstance(expect["depends"], list):
        if reply["status"] != "depends":
            return False
        expected, got = expect["depends"], [each["answer"] for each in reply["alternatives"]]
    elif reply["status"] == "exact":
        expected, got = [expect], [reply["answer"]]
    elif reply["status"] == "depends" and named_keys_only:  # It may vary only in keys that are not named.
        expected, got = [expect], [each["answer"] for each in reply["alternatives"]]
    else:
        return False
    if named_keys_only:
        keys = {key for each in expected if isinstance(each, Mapping) for key in each}
        got = [{key: each[key] for key in keys & each.keys()} if keys else each for each in got]
    return _as_sets(expected) == _as_sets(got)


def _as_sets(value: Any) -> Hashable:
    """A form in which order, repeats and spelling are lost, 2 equals "2", and true does not equal 1."""
    if isinstance(value, Mapping):
        # The one list whose order counts is the library of an outcome's board.
        items = ((key, str(item) if key == "library" else item) for key, item in value.items())
        return "mapping", frozenset((fold(str(key)), _as_sets(item)) for key, item in items)
    if isinstance(value, list | tuple):
        return "list", frozenset(map(_as_sets, value))
    return value if value is None or isinstance(value, bool) else fold(str(value))
