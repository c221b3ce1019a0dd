"""Playing a script out from a board."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

from hellkite_encodings.board.script import Reference, Script
from hellkite_encodings.logic.terms import Bool
from hellkite_encodings.rules.events.course import Course, Inquiry
from hellkite_encodings.rules.events.happenings import Event
from hellkite_encodings.rules.events.history import with_history
from hellkite_encodings.rules.events.triggers import Firing
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.mana.producing import add_mana
from hellkite_encodings.rules.resolution.standing import follow
from hellkite_encodings.rules.state.objects import NAMED, GameObject, Status, altered
from hellkite_encodings.rules.turn.paying_mana import most_mana, pay_while_resolving
from hellkite_encodings.rules.turn.search import Search
from hellkite_encodings.rules.turn.step import Progress, step
from hellkite_encodings.rules.unread.read_log import PlayNotes


def play_out(
    view: LayeredState,
    script: Script,
    possible: Callable[[Bool], bool],
    notice: Callable[[Course, Sequence[Event], Sequence[Firing]], None] | None = None,
    named: Collection[GameObject] = (),
    skips_orders: bool = True,
) -> Search[Progress]:
    """`notice` sees every event. `named` are permanents to tell apart, beside those that the script names.

    Doubts and warnings go to the notes of `view`.
    """
    start = opening(view, script, named)
    return Search(start, inquiry_of_play(possible, notice, skips_orders), partial(step, script), Progress())


def opening(view: LayeredState, script: Script, named: Collection[GameObject] = ()) -> LayeredState:
    """The board's game, ready to be played on."""
    game = view.game
    places = {reference.permanent for reference in _references(script)}
    marked = [thing for thing in game.permanents if thing in named or thing.identity in places]
    start = LayeredState(game.altered(notes=PlayNotes(game.notes)))
    start = start.after({thing: _flagged(game.status(thing), NAMED) for thing in marked})
    start = start.after(
        {t: _flagged(start.game.status(t), "blocked") for t in start.blockers if isinstance(t, GameObject)}
    )
    here = [t for t in game.permanents if game.status(t).present is not False or game.flag(t, "phased out")]
    attackers = any(game.status(thing).attacking for thing in game.permanents)
    start = start.with_game(permanents=here, clock=altered(game.clock, attackers=attackers))
    return with_history(start, (line for action in script.actions for line in action.lines))


def inquiry_of_play(
    possible: Callable[[Bool], bool],
    notice: Callable[[Course, Sequence[Event], Sequence[Firing]], None] | None,
    skips_orders: bool = True,
) -> Inquiry:
    return Inquiry(
        follow=follow,
        possible=possible,
        notice=notice,
        add_mana=add_mana,
        pay_mana=pay_while_resolving,
        most_mana=most_mana,
        skips_orders=skips_orders,
    )


def _flagged(status: Status, name: str) -> Status:
    return altered(status, flags={**status.flags, name: True})


def _references(script: Script) -> Iterator[Reference]:
    for action in script.actions:
        yield from filter(None, (action.card, action.at, *action.targets))
    yield from (measure.what for measure in (script.watch or {}).values() if measure.what)
