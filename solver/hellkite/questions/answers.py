"""Reading an answer as a user writes it, in a search or a claim."""

from collections.abc import Mapping
from typing import Any

from hellkite_encodings.abilities.mana import MANA_TYPES
from hellkite_encodings.board.fields import describe
from hellkite_encodings.errors import InputError


def refuse(found: Any, example: str) -> InputError:
    return InputError(f"expected an answer such as {example}, not {describe(found)}.")


def items(answer: Any, example: str) -> list[Any]:
    if not isinstance(answer, list | tuple):
        raise refuse(answer, example)
    return list(answer)


def fields(answer: Any, example: str) -> dict[str, Any]:
    if not isinstance(answer, Mapping):
        raise refuse(answer, example)
    return {str(key): value for key, value in answer.items()}


def number(answer: Any, example: str) -> int:
    if isinstance(answer, bool) or not str(answer).removeprefix("-").isdecimal():
        raise refuse(answer, example)
    return int(answer)


def pool(answer: Any, example: str) -> tuple[int, ...]:
    letters = answer.upper().replace("{", "").replace("}", "") if isinstance(answer, str) else "?"
    if set(letters) - set(MANA_TYPES):
        raise refuse(answer, example)
    return tuple(map(letters.count, MANA_TYPES))
