"""Counting the gains that a script watches, as they happen."""

from collections.abc import Callable, Iterator, Sequence

from hellkite_encodings.board.model import Seat
from hellkite_encodings.board.script import Script
from hellkite_encodings.logic.terms import Bool, Int, conj, count, ite, maximum, total
from hellkite_encodings.rules.events import happenings as h
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.triggers import Firing
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.state.objects import ObjectOrPlayer

OF_THE_STATE = ("mana", "size")  # These are read off the game, and need no tally.


def tally_of(gain: str, seat: int) -> tuple[str, str, int]:
    return ("gained", gain, seat)


def tallying(script: Script) -> Callable[[Course, Sequence[h.Event], Sequence[Firing]], None] | None:
    """What is to see every event. Only watched gains are counted, as tallies keep states apart."""
    measures = (each for each in (script.watch or {}).values() if each.kind == "gained")
    watched = dict.fromkeys((each.word, each.of or 0) for each in measures if each.word not in OF_THE_STATE)

    def notice(course: Course, events: Sequence[h.Event], _: Sequence[Firing]) -> None:
        for gain, seat in watched:
            amount = total(each for event in events for each in gained(course.view, gain, seat, event))
            course.tally(tally_of(gain, seat), course.value(amount), lasting=True)

    return notice if watched else None


def gained(view: LayeredState, gain: str, seat: int, event: h.Event) -> Iterator[Int]:
    def theirs(target: ObjectOrPlayer) -> Bool:
        return target.index == seat if isinstance(target, Seat) else view.controller(target).get(seat, False)

    match gain, event:
        case ("life", h.LifeGained(to=to, amount=amount)) | ("counters", h.CountersPut(to=to, amount=amount)):
            yield ite(theirs(to), maximum(0, amount), 0)
        case "life-loss", h.LifeLost(to=loser, amount=amount) if loser.index != seat:
            yield amount
        case "damage", h.Dealt(source=source, amount=amount):
            yield ite(theirs(source), amount, 0)
        case "enters" | "tokens", h.ZoneChange(old=old, new=new, to="battlefield", when=when) if new:
            yield count([conj(when, theirs(new), gain == "enters" or old is None)])
        case "deaths", h.ZoneChange(old=old, to="graveyard", when=when) if old and old.zone == "battlefield":
            yield count([conj(when, theirs(old), view.has_type(old, "Creature"))])
        case "draws", h.ZoneChange(old=old, cause="draw", when=when) if old and seat in old.owner:
            yield count([when])
        case "mill", h.ZoneChange(cause="mill", when=when):
            yield count([when])
        case "casts", h.Announced(item=item, how="cast") if item.seat == seat:
            yield 1
        case ("combats", h.StepBegan(step="beginning of combat")) | ("turns", h.StepBegan(step="untap")):
            yield int(view.game.active == seat and (gain == "combats" or view.game.clock.number > 1))
