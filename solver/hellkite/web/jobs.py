"""What each route does: JSON in, a call of the API, JSON out. These run in worker processes."""

import json
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import hellkite
from hellkite.messages import internal_error
from hellkite.requests import read_request, reply_to_request, required
from hellkite_encodings.board.document import Document, decode
from hellkite_encodings.errors import InputError, LimitError

Data = dict[str, Any]


def _text(request: Data, field: str) -> str:
    if not isinstance(text := required(request, field), str):
        raise InputError(f'"{field}" must be text.')
    return text


def _board(request: Data) -> hellkite.Board:
    if "text" in request:
        return hellkite.Board.parse(_text(request, "text"))
    if "file" in request:  # Its bytes, each as one character, so that any encoding is read.
        return hellkite.Board.parse(_text(request, "file").encode("latin-1", "replace"))
    return hellkite.Board.from_dict(required(request, "board"))


def board(request: Data) -> Any:
    from hellkite.overview import overview

    return overview(_board(request))


def names(request: Data) -> Any:
    from hellkite_encodings.cards.completion import completions

    return completions(_text(request, "text"))


def listed(request: Data) -> Any:
    from hellkite.decks.telling import problems
    from hellkite_encodings.decks.reader import read_decklist

    decklist = read_decklist(_text(request, "text").encode(errors="replace"), "the list")
    entries = [
        {"token" if each.card.is_token else "card": each.card.name, "count": each.count}
        for each in decklist.entries
        if each.card and each.count
    ]
    return {"entries": entries, "problems": list(problems(decklist))}


def pictures(request: Data) -> Any:
    both = (hellkite.graph(_board(request), ask) for ask in (required(request, "ask"), None))
    return [{"caption": each.caption, "svg": each.svg()} for each in both if not each.is_empty]


def settle(request: Data) -> Any:
    from hellkite.settling import settled

    return settled(_board(request), required(request, "ask"), request.get("answer"))


def puzzles(request: Data) -> Any:
    return Document.parse((files("hellkite.web") / "puzzles.yaml").read_bytes()).data


def theorems(request: Data) -> Any:
    from hellkite.proofs.verify import built_in

    return [{"key": each.key, "name": each.name} for each in built_in()]


def verify(request: Data) -> Any:
    if "text" in request:
        found = hellkite.verify(Document.parse(_text(request, "text"), "the claims"))
    else:
        found = hellkite.verify(only=_text(request, "only"))
    return [each.to_dict() for each in found]


def explore(request: Data) -> Any:
    search = Document.parse(_text(request, "text"), "the search")
    return hellkite.explore(search, all=request.get("all") is True).to_dict()


def deck(request: Data) -> Any:
    with TemporaryDirectory() as folder:
        paths = {
            field: Path(folder, field)
            for field in ("deck", "against")
            if field == "deck" or request.get(field)
        }
        for field, path in paths.items():
            path.write_text(_text(request, field), encoding="utf-8", errors="replace")
        try:
            return hellkite.deck(paths["deck"], against=paths.get("against")).to_dict()
        except InputError as error:
            raise InputError(str(error).replace(str(Path(folder, "_"))[:-1], "")) from None


JOBS: dict[str, Callable[[Data], Any]] = {
    "ask": reply_to_request,
    "list": listed,
    **{
        job.__name__: job
        for job in (board, names, pictures, settle, puzzles, theorems, verify, explore, deck)
    },
}


def refusal(message: str) -> str:
    return json.dumps(hellkite.Reply.from_error(message).to_dict())


def run(job: str, body: bytes) -> tuple[int, str]:
    """The HTTP status, and the JSON to send."""
    try:
        return 200, json.dumps(JOBS[job](read_request(decode(body, "the request"))))
    except (InputError, LimitError) as error:
        return 400, refusal(str(error))
    except Exception as error:
        return 500, refusal(internal_error(error))
