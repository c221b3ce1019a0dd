"""Counting the events that something in the game may later ask about."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence

from hellkite_encodings.abilities.base import Node, mentions
from hellkite_encodings.abilities.filters import This
from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.terms import Int, add, count, ite, some, sub, total
from hellkite_encodings.rules.evaluate.past import Key, Watch, asked_by, damage_shown
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events import happenings as h
from hellkite_encodings.rules.events.matching import WAITING_FOR, looks_back, matches, occurrences
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.state.clock import STEP_ORDER
from hellkite_encodings.rules.state.game import Game
from hellkite_encodings.rules.state.objects import CopiableValues, GameObject, ObjectOrPlayer

Tallies = Mapping[Hashable, Int]

NOTHING_ELSE = "nothing is taken to have happened earlier this turn but what the board says or shows"
_NOBODY = GameObject("something", "something", CopiableValues(), {}, {}, "nowhere")


def with_history(view: LayeredState, more_text: Iterable[Node] = ()) -> LayeredState:
    """The game, set to count all that its cards could ask about, starting from what the board shows."""
    game = view.game
    things = (*game.sources, *game.cards, *game.in_zone("library"))
    cards = {id(thing.card.card): thing.card.card for thing in things if thing.card}
    traits = dict.fromkeys(game.traits(thing) for thing in (*game.sources, *game.cards))
    held = [each for values in traits for each in values.abilities if each.option is None]
    texts = (
        *(part for each in held for part in (each.ability, *each.conditions)),
        *(line for card in cards.values() for face in card.faces for line in face.lines),
        *more_text,
    )
    watched = dict.fromkeys(watch for text in texts for watch in asked_by(text))
    watched |= dict.fromkeys(w._replace(when="this turn") for w in watched if w.when == "last turn")
    if not watched:
        return view
    view = view.with_game(watched=tuple(watched))
    shown = recorded(view, view, list(_shown(game))) if game.clock.step != "untap" else {}
    keys = (key for key in shown if isinstance(key, Key) and key.watch.when == "this turn")
    marked = {key._replace(watch=key.watch._replace(when="shown")): shown[key] for key in keys}
    return view.with_game(this_turn={**game.this_turn, **shown, **marked})


def _is_of_combat(key: Hashable) -> bool:
    return isinstance(key, Key) and key.watch.when == "this combat"


def _shown(game: Game) -> Iterator[h.Event]:
    """The events that must have happened, for the board to be as it is."""
    for thing in game.permanents:
        status = game.status(thing)
        if "entered this turn" in status.flags:
            yield h.ZoneChange(None, thing, "battlefield", status.flags["entered this turn"])
        yield from (h.Attacks(thing, attacked) for attacked, sure in status.attacking.items() if sure is True)
        yield from (h.Blocks(thing, attacker) for attacker, sure in status.blocking.items() if sure is True)
        if status.damage != 0:
            yield h.Dealt(_NOBODY, thing, status.damage, False)
        for seat, hit in status.damaged.items():
            amount = ite(hit, damage_shown(game, thing, seat), 0)
            yield from (h.Dealt(thing, Seat(seat), amount), h.LifeLost(Seat(seat), amount))
    if STEP_ORDER.index(game.clock.step) >= STEP_ORDER.index("second main"):
        yield h.StepBegan("second main")
    if STEP_ORDER.index(game.clock.step) >= STEP_ORDER.index("beginning of combat"):
        yield h.StepBegan("beginning of combat")


def recorded(view: LayeredState, before: LayeredState, events: Sequence[h.Event]) -> Tallies:
    """The turn's tallies with these events added. It is the same mapping if nothing asks about them."""
    game = view.game
    tallies = game.this_turn
    if events and events[0] == h.StepBegan("beginning of combat"):
        tallies = {key: number for key, number in tallies.items() if not _is_of_combat(key)}
    forms = {form for event in events for form in WAITING_FOR.get(type(event), ())}
    changes: dict[Hashable, Int] = {}
    for watch in game.watched:
        assert isinstance(watch, Watch)
        if type(watch.event) not in forms or watch.when == "last turn":
            continue
        seen = before if looks_back(watch.event) else view
        for seat in range(len(game.players)):
            common = _counts(Scope(seen, _NOBODY, controller={seat: True}), watch, events)
            changes |= {Key(watch, seat, subject, None): number for subject, number in common.items()}
            for thing in _involved(events) if mentions(watch.event, This) else ():
                own = _counts(Scope(seen, thing, controller={seat: True}), watch, events)
                for subject in {**common, **own}:
                    changes[Key(watch, seat, subject, thing)] = sub(
                        own.get(subject, 0), common.get(subject, 0)
                    )
    changes = {key: add(tallies.get(key, 0), number) for key, number in changes.items() if number != 0}
    return {**tallies, **changes} if changes else tallies


def _counts(
    scope: Scope[LayeredState], watch: Watch, events: Sequence[h.Event]
) -> dict[ObjectOrPlayer | None, Int]:
    counts: dict[ObjectOrPlayer | None, Int] = {}
    for together in occurrences(matches(scope, watch.event, events)):
        subject = together[0].subject if watch.apart else None
        amount = total(ite(each.when, each.amount, 0) for each in together)
        number = amount if watch.amount else count([some(each.when for each in together)])
        counts[subject] = add(counts.get(subject, 0), number)
    return counts


def _involved(events: Sequence[h.Event]) -> Iterable[GameObject]:
    items = [event.item for event in events if isinstance(event, h.Announced)]
    parts = (
        *(part for event in events for part in event),
        *(t for i in items for t in (i.source, *i.targets)),
    )
    return dict.fromkeys(part for part in parts if isinstance(part, GameObject) and part is not _NOBODY)


def for_next_turn(game: Game) -> Tallies:
    """What the next turn starts with: the counts that are asked about as last turn's."""
    keys = (key for key in game.this_turn if isinstance(key, Key) and key.watch.when == "this turn")
    later = {key: key._replace(watch=key.watch._replace(when="last turn")) for key in keys}
    return {new: game.this_turn[old] for old, new in later.items() if new.watch in game.watched}
