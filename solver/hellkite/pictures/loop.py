"""A loop: what is done first, and then the steps that lead back to each other."""

from collections.abc import Sequence

from hellkite.loops.proving import Written
from hellkite.loops.telling import gains_in_words, given, steps_in_words
from hellkite.pictures.picture import Picture
from hellkite.questions.words import listing
from hellkite.reply import Reply


def cycle_picture(reply: Reply, loops: Sequence[Written]) -> Picture:
    """Of the loop that gains most."""
    if not loops:
        return Picture(reply.summary)
    loop = max(loops, key=lambda each: len(each.proved.gains))
    doubt = " Text that is not understood is left out." * bool(reply.unread)
    picture = Picture(f"A loop for {gains_in_words(loop.proved.gains)}.{doubt}")
    start = picture._box(
        "start", "start", f"Given {listing(given(loop))}" if given(loop) else "From the board"
    )
    setup, cycle = (
        steps_in_words(line, loop) for line in (loop.proved.repeating.setup, loop.proved.repeating.rounds[0])
    )
    first = [picture._box(("first", number), "state", words) for number, words in enumerate(setup)]
    then = [picture._box(("then", number), "effect", words) for number, words in enumerate(cycle)]
    gained = picture._box("gained", "outcome", f"Each round: {gains_in_words(loop.proved.gains)}")
    picture._join(start, *first, *then, gained, *then[:1])
    return picture
