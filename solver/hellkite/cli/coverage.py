"""`hellkite cards coverage`."""

from typing import Annotated

import typer

from hellkite.cli.options import Json
from hellkite.cli.output import say, say_json
from hellkite_encodings.errors import InputError


def coverage(
    family: Annotated[
        str | None, typer.Option("--family", metavar="KEY", help="Only this family, with each unread line.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Measure how much of the imported pool is understood.

    \b
    Example:
      hellkite cards coverage --family sweeper
    """
    from hellkite_encodings.board.spelling import quote, suggest
    from hellkite_encodings.cards import coverage as measuring
    from hellkite_encodings.cards.library import Library
    from hellkite_encodings.cards.store import HOW_TO_IMPORT

    families = [each for each in measuring.FAMILIES if family in (each.key, None)]
    if not families:
        keys = [each.key for each in measuring.FAMILIES]
        raise InputError(
            f"no family is named {quote(family or '')}. {suggest(family or '', keys, 'families')}"
        )
    library = Library.open()
    if not library.has_full_pool:
        raise InputError(f"coverage is measured on the full card pool; {HOW_TO_IMPORT}.")
    pool = measuring.legal(library.unread_cards())
    measures = [measuring.measure(each, pool, library.understood) for each in families]
    phrases = measuring.commonest_phrases(measures)
    if as_json:
        rows = [
            {
                "key": m.family.key,
                "family": m.family.name,
                "cards": m.cards,
                "read": m.read,
                "target": m.family.target,
                "unread": [{"card": card, "text": text} for card, text in m.unread],
            }
            for m in measures
        ]
        say_json({"cards": len(pool), "families": rows, "phrases": dict(phrases)})
        return
    say(f"{len(pool):,} cards are legal in Commander or Vintage.\n\n  read    of   share   aim  family")
    for m in measures:
        name = f"{m.family.name} ({m.family.key})"
        say(f"{m.read:>6} {m.cards:>5} {m.share:>7.1%} {m.family.target:>5.0%}  {name}")
    if family:
        say("".join(f"\n{card}: {text}" for card, text in measures[0].unread))
    else:
        say(
            "\nThe commonest phrases in unread lines:"
            + "".join(f"\n{n:>6}  {phrase}" for phrase, n in phrases)
        )
