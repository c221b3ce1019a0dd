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
    unplayable: Annotated[
        bool, typer.Option("--unplayable", help="List each line that is not playable, most played first.")
    ] = False,
) -> None:
    """Measure how much of the imported pool is playable. The first run reads every card, for a minute or two.

    \b
    Example:
      hellkite cards coverage --family sweeper
    """
    from hellkite_encodings.board.spelling import quote, suggest
    from hellkite_encodings.cards import coverage as measuring
    from hellkite_encodings.cards.library import Library
    from hellkite_encodings.cards.store import HOW_TO_IMPORT
    from hellkite_encodings.rules.turn.playable import unplayable_lines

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
    gaps = [] if family else [(card.name, [*unplayable_lines(card)]) for card in library.understood(pool)]
    shares = {
        key: {"cards": len(part), "playable": sum(not lines for _, lines in part)}
        for key, part in (("most_played", gaps[: measuring.MOST_PLAYED]), ("pool", gaps))
        if part
    }
    listed = [{"card": name, "text": line.text} for name, lines in gaps for line in lines if unplayable]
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
        more = {"unplayable": listed} if unplayable else {}
        say_json({"cards": len(pool), "playable": shares, "families": rows, "phrases": dict(phrases), **more})
        return
    for key, share in shares.items():
        part, whole, which = share["playable"], share["cards"], "legal" if key == "pool" else "most played"
        say(f"{part / whole:.1%} of the {whole:,} {which} cards are playable ({part:,}).")
    if unplayable:
        say("".join(f"\n{each['card']}: {each['text']}" for each in listed))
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
