"""Effects that replace draws for a time (CR 121.6)."""

from dataclasses import replace

from hellkite_encodings.abilities.base import Effect, Who
from hellkite_encodings.abilities.standing import DrawReplacement
from hellkite_encodings.oracle.grammar.durations import THIS_TURN, Span, lasting
from hellkite_encodings.oracle.productions import phrase
from hellkite_encodings.oracle.replacements import read_replacement


def _instead(drawer: str, text: str) -> DrawReplacement | None:
    found = read_replacement(f"If {drawer} would draw a card, {text}")
    return found[0] if found and isinstance(found[0], DrawReplacement) else None


@phrase("sentence", "the next time you would draw a card this turn , <wording>")
def next_draw(text: str) -> tuple[Effect, ...] | None:
    found = _instead("you", text)
    return lasting((replace(found, once=True),), THIS_TURN) if found else None


@phrase("sentence", "<duration> , if <targeted player> would draw a card , <wording>")
def their_draws(span: Span, who: Who, text: str) -> tuple[Effect, ...] | None:
    found = _instead("a player", text)
    return lasting((replace(found, who=who),), span) if found else None
