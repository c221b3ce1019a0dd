"""Instructions that move objects from zone to zone (CR 400.6, 400.7)."""

from collections.abc import Sequence
from typing import TypeAlias

from hellkite_encodings.abilities.base import walk
from hellkite_encodings.abilities.continuous import Continuous
from hellkite_encodings.abilities.events import EntersTapped, EntersWith, Move
from hellkite_encodings.abilities.filters import InZone, Moved, OwnedBy, That, This
from hellkite_encodings.abilities.standing import CantBeMadeTo
from hellkite_encodings.abilities.zones import Discard, Put, UntilSourceLeaves
from hellkite_encodings.logic.guarded import Guarded, gather, overlap
from hellkite_encodings.logic.terms import Bool, conj, neg, some
from hellkite_encodings.rules.events import zones
from hellkite_encodings.rules.events.counters import put_counters
from hellkite_encodings.rules.events.entering import Arrival, arrival, enter
from hellkite_encodings.rules.layers.in_force import everywhere
from hellkite_encodings.rules.resolution.faces import back_face, face_down, hosts_for, link, ready_to_enter
from hellkite_encodings.rules.resolution.instructions import Resolution, meaning
from hellkite_encodings.rules.resolution.lasting import leave_behind
from hellkite_encodings.rules.state.objects import GameObject, Players, altered

Moving: TypeAlias = Move | Put | Discard


@meaning.register(Move)
@meaning.register(Put)
@meaning.register(Discard)
def _move(effect: Moving, run: Resolution) -> None:
    move_together(effect, [run])


def movable(effect: Moving, run: Resolution) -> Guarded[GameObject]:
    """CR 701.21a, 701.9a: only one's own permanent is sacrificed, and only a card in a hand discarded."""
    scope, things = run.scope, run.objects(effect.what)
    if isinstance(effect, Discard):
        return _unshielded(
            run, {card: guard for card, guard in things.items() if card.zone == "hand"}, "discard"
        )
    if isinstance(effect, Put) or effect.to != "graveyard":
        return things
    things = _unshielded(run, run.permanents(effect.what), "sacrifice")
    for thing in things if effect.what != This() else ():
        scope.view.notes.read("sacrificing", thing)
    if effect.what in (This(), That()):
        return gather((t, conj(g, overlap(scope.view.controller(t), scope.you))) for t, g in things.items())
    return things


def is_shielded(run: Resolution, seats: Players, deed: str) -> Bool:
    """CR 101.2: this spell or ability can't cause that player to do so."""
    scope = run.scope
    bans = (ban for ban in everywhere(scope.view, CantBeMadeTo) if ban.ability.deed == deed)
    return some(
        conj(ban.guard, overlap(ban.scope.you, seats), neg(overlap(scope.you, seats))) for ban in bans
    )


def _unshielded(run: Resolution, things: Guarded[GameObject], deed: str) -> Guarded[GameObject]:
    view = run.scope.view
    if not view.holders(CantBeMadeTo):
        return things
    return gather((t, conj(g, neg(is_shielded(run, view.controller(t), deed)))) for t, g in things.items())


def move_together(effect: Moving, runs: Sequence[Resolution]) -> None:
    """CR 608.2e: what each of several players moves goes at the same time."""
    course, taken = runs[0].course, {}
    for run in runs:
        things = movable(effect, run)
        if isinstance(effect, Move) and effect.one:
            things = course.pick_some(run.choice("the permanent"), things, 1, 1, course.name, course.like)
        if isinstance(effect, Put) and effect.until_source_leaves and not _source_is_there(run):
            things = {}  # CR 610.3a, 610.3b
        taken[run] = course.settled(things)
    if isinstance(effect, Put) and effect.to == "battlefield":
        with course.together():
            arrived = enter(course, [each for run in runs for each in _arrivals(effect, run, taken[run])])
            link(runs[0], arrived)
            if effect.changed:  # CR 611.2e
                runs[0].bind(moved=arrived)
                leave_behind(runs[0], (Continuous(Moved(), effect.changed),), "the game ends")
    else:
        arrived = _send(effect, runs[0], gather(pair for each in taken.values() for pair in each.items()))
    for run, things in taken.items():
        theirs = {course.game.status(thing).became for thing in things}
        run.bind(moved={new: guard for new, guard in arrived.items() if len(runs) == 1 or new in theirs})
        if not isinstance(effect, Discard):
            _afterwards(effect, run, things)


def _source_is_there(run: Resolution) -> bool:
    source = run.scope.source
    return source.zone == "battlefield" and run.course.decide(run.scope.view.present(source))


def _send(effect: Moving, run: Resolution, things: Guarded[GameObject]) -> Guarded[GameObject]:
    course = run.course
    if isinstance(effect, Discard):
        return zones.move(course, things, "graveyard", "701.9a", "discard")
    place: zones.Place = "top" if effect.place == "shuffled" else effect.place
    if effect.to == "library":
        zones.rearrange(course, [card for card in things if card.zone == "library"], place)
    going = {thing: guard for thing, guard in things.items() if thing.zone != effect.to}
    sacrifice = isinstance(effect, Move) and effect.to == "graveyard"
    rule = "608.2d" if isinstance(effect, Move) and effect.one else "608.2c"
    return zones.move(course, going, effect.to, rule, "sacrifice" * sacrifice, place)


def _arrivals(effect: Put, run: Resolution, cards: Guarded[GameObject]) -> list[Arrival]:
    """CR 110.2a, 400.4a, 712.14a."""
    course, found = run.course, []
    if effect.changed and any(course.view.holders(form) for form in (EntersWith, EntersTapped)):
        run.doubt()  # They would have to see it as it will be.
    for card, guard in cards.items():
        face = back_face(card) if "transformed" in effect.state else 0
        controller = run.players(effect.under) if effect.under else card.owner
        if card.zone == "battlefield" or face is None or not controller:
            continue
        new = arrival(course, card, controller, face).new
        if "face-down" in effect.state:
            face_down(new, manifested=True)
        elif not {"Instant", "Sorcery"}.isdisjoint(new.traits.types):
            continue
        ready_to_enter(
            run, new, effect.state, {kind: run.number(n) for kind, n in effect.counters}, effect.like
        )
        new.status = altered(new.status, attached_to=hosts_for(run, effect.host))
        if new.status.attached_to or not effect.host or "Aura" not in new.traits.types:  # CR 303.4i
            found.append(Arrival(new, card, guard))
    return found


def _afterwards(effect: Move | Put, run: Resolution, things: Guarded[GameObject]) -> None:
    course, scope = run.course, run.scope
    if effect.place == "shuffled" and course.settles:  # CR 701.24c, 701.24d: even if nothing went there.
        owners = {seat for thing in (*things, *scope.objects(effect.what)) for seat in thing.owner}
        whose = (part.who for part in walk(effect.what) if isinstance(part, OwnedBy))
        for seat in sorted(owners.union(*(run.players(who) for who in whose))):
            zones.shuffle(course, seat)
    if effect.to != "exile":
        return
    exiled = [card for card in scope.moved if card.zone == "exile"]
    source = next(iter(scope.objects(This())), scope.source)
    texts = tuple(held.ability for held in scope.view.abilities(source))
    if exiled and InZone("exiled") in walk(texts):  # CR 607.2a
        course.change(source, exiled=(*course.game.status(source).exiled, *exiled))
    if not isinstance(effect, Put):
        return
    for card in exiled if "face-down" in effect.state else ():
        course.set_flag(card, "face-down")  # CR 406.3
    for card in exiled if effect.counters else ():
        put_counters(course, card, {kind: run.number(n) for kind, n in effect.counters}, scope.you)
    origins = {thing.zone for thing in things}
    if effect.until_source_leaves and exiled:
        if origins not in ({"battlefield"}, {"hand"}, {"graveyard"}):
            run.doubt()
        back = Put(
            Moved(), "hand" if "hand" in origins else "graveyard" if "graveyard" in origins else "battlefield"
        )
        leave_behind(run, (UntilSourceLeaves(This(), back),), "the game ends")
