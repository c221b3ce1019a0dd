"""`hellkite cards`: fill the card store, and see how a card was understood."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from hellkite.cli.output import say
from hellkite_encodings.abilities.base import Ability
from hellkite_encodings.cards.card import Card, Face

app = typer.Typer(
    help='Import cards, and see how they are understood.\n\nExample: hellkite cards show "Sol Ring"',
    no_args_is_help=True,
)


_READ_AHEAD = 750


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="A Scryfall bulk file or MTGJSON's AtomicCards.")],
) -> None:
    """Replace the card store with the cards in a file: JSON or JSON Lines, plain, gzip or zip.

    Example: hellkite cards import oracle-cards.jsonl.gz
    """
    _import(file)


@app.command()
def update() -> None:
    """Download every card from Scryfall (about 25 MB) and import them.

    Example: hellkite cards update
    """
    from tempfile import TemporaryDirectory

    from hellkite_encodings.cards.download import download_oracle_cards
    from hellkite_encodings.cards.store import cannot_write, store_path

    home = store_path().parent
    try:
        home.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix="hellkite-") as folder:
            file = Path(folder, "oracle-cards.jsonl.gz")
            with _progress_bar("Downloading") as progress:
                download_oracle_cards(file, progress, lambda news: say(news, error=True))
            _import(file)
    except OSError as error:
        raise cannot_write(Path(error.filename or home), error) from None


@app.command()
def show(
    name: Annotated[list[str], typer.Argument(help="The name of a card, a face or a token.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    as_notation: Annotated[
        bool, typer.Option("--notation", help="Give each ability in the typed notation, not in English.")
    ] = False,
) -> None:
    """Print a card, and how each of its lines was understood.

    Example: hellkite cards show "Steel Hellkite"
    """
    from hellkite_encodings import english
    from hellkite_encodings.abilities import notation
    from hellkite_encodings.cards.library import Library
    from hellkite_encodings.cards.store import HOW_TO_IMPORT

    card = Library.open().find(" ".join(name)).card
    if as_json:
        typer.echo(json.dumps(_as_json(card), indent=2))
        return
    for index, face in enumerate(card.faces):
        if index:
            say("")
        for line in _describe(face, card, notation.show if as_notation else english.describe):
            say(line)
    if any(line.text is None for face in card.faces for line in face.lines):
        say("")
        say(f"This is a paraphrase, as the starter set holds no rules text. To see that, {HOW_TO_IMPORT}.")


@app.command(hidden=True)
def starter(
    file: Annotated[Path, typer.Argument(help="A bulk file of the whole pool.")],
    checkout: Annotated[Path, typer.Option(help="Where the cases, examples and docs are.")] = Path(),
    output: Annotated[Path | None, typer.Option(help="Write here instead of into the package.")] = None,
) -> None:
    """Regenerate the starter set that ships in the package.

    Example: hellkite cards starter oracle-cards.jsonl.gz
    """
    from hellkite_encodings.cards.starter import STARTER_FILE
    from hellkite_encodings.cards.starter_build import write_starter

    target = output or STARTER_FILE
    say(f"Wrote {write_starter(file, checkout, target):,} cards to {target}")


def _read_ahead(progress: Callable[[int, int], None]) -> None:
    """Parses the text of the cards that most boards and decks hold, so that their first use is quick too."""
    from hellkite_encodings.cards.library import Library

    library, step = Library.open(), 250
    cards = [card for card in library.unread_cards() if card.rank and card.rank <= _READ_AHEAD]
    for start in range(0, len(cards), step):
        library.understood(cards[start : start + step])
        progress(start + step, len(cards))


def _import(file: Path) -> None:
    from hellkite_encodings.cards.bulk import read_cards
    from hellkite_encodings.cards.store import store_path, write_store

    with _progress_bar("Importing") as progress:
        count = write_store(read_cards(file, progress), store_path())
    with _progress_bar("Reading the most played") as progress:
        _read_ahead(progress)
    say(f"Imported {count:,} card{'' if count == 1 else 's'} into {store_path()}")


@contextmanager
def _progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total or None)


def _describe(face: Face, card: Card, word: Callable[[Ability], str]) -> Iterator[str]:
    yield f"{face.name}  {face.mana_cost}".rstrip()
    facts = [("Token " if card.is_token else "") + face.type_line]
    if face.power is not None:
        facts.append(f"{face.power}/{face.toughness}")
    if face.loyalty is not None:
        facts.append(f"loyalty {face.loyalty}")
    if face.defense is not None:
        facts.append(f"defense {face.defense}")
    yield ", ".join([*facts, "".join(face.colors) or "colorless"])
    for number, line in enumerate(face.lines, 1):
        paragraph = f"Line {number}" if line.text is None else line.text
        yield from (f"  {text}" for text in paragraph.split("\n"))
        for reading in [word(ability) for ability in line.abilities] or ["no ability"]:
            yield f"    -> {reading}"


def _as_json(card: Card) -> dict[str, Any]:
    from hellkite_encodings import english
    from hellkite_encodings.abilities import notation

    def lines(face: Face) -> list[dict[str, Any]]:
        return [
            {
                "text": line.text,
                "english": [english.describe(ability) for ability in line.abilities],
                "understood_as": [notation.show(ability) for ability in line.abilities],
                "abilities": notation.dump(line.abilities),
            }
            for line in face.lines
        ]

    return vars(card) | {"faces": [vars(face) | {"lines": lines(face)} for face in card.faces]}
