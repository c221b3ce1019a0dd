"""State-based actions (CR 704.5), as far as damage and resolving abilities can call for them."""

from collections.abc import Hashable, Iterator

from hellkite_encodings.abilities.combat import CantLose
from hellkite_encodings.logic.guarded import Guarded, gather
from hellkite_encodings.logic.limits import check_time
from hellkite_encodings.logic.terms import Bool, conj, disj, le, lt, neg, some
from hellkite_encodings.rules.evaluate.keywords import has_keyword
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.sweep import Sweep
from hellkite_encodings.rules.layers.in_force import everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.state.objects import GameObject


def _lose(course: Course) -> None:
    """CR 704.5a, 704.5c, 704.6c, 800.4a: a player who loses leaves the game, with what they own."""
    view = course.view
    for seat, person in enumerate(view.game.players):
        dead, poisoned = le(person.life, 0), le(10, person.counters.get("poison", 0))
        routed = some(le(21, n) for (_, to), n in course.commander_damage.items() if to == seat)
        if dead is False and poisoned is False and routed is False:
            continue
        view.notes.read("losing")
        saves = [
            (f, conj(f.scope.players(f.ability.who).get(seat, False), f.guard))
            for f in everywhere(view, CantLose)
        ]
        dead = conj(dead, neg(some(guard for _, guard in saves)))
        can_lose = conj(person.playing, neg(some(g for found, g in saves if not found.ability.life_only)))
        loses = conj(can_lose, disj(dead, poisoned, routed))
        course.note(conj(loses, routed), f"a commander has dealt {person.name} 21 or more", "704.6c")
        course.note(loses, f"{person.name} has lost the game", "704.5a", "800.4a")
        course.change_player(seat, playing=conj(person.playing, neg(loses)))
        for thing in view.game.permanents:
            theirs = conj(loses, thing.owner.get(seat, False))
            if theirs is not False:
                course.change(thing, present=conj(course.view.present(thing), neg(theirs)))


def _checks(view: LayeredState, thing: GameObject, touched: Bool) -> Iterator[tuple[str, Hashable, Bool]]:
    """Each rule, what it rests on, and whether it calls for action."""
    status = view.game.status(thing)
    if (creature := view.has_type(thing, "Creature")) is not False:
        toughness = view.stat(thing, "toughness")
        yield "704.5f", (creature, toughness), conj(creature, le(toughness, 0))
        lethal = conj(creature, lt(0, toughness), disj(le(toughness, status.damage), touched))
        if lethal is not False:
            yield (
                "704.5g",
                (creature, toughness, has_keyword(Scope(view, thing), thing, "indestructible")),
                lethal,
            )
    for rule, kind, counter in (("704.5i", "Planeswalker", "loyalty"), ("704.5v", "Battle", "defense")):
        empty = conj(view.has_type(thing, kind), le(status.counters.get(counter, 0), 0))
        yield rule, empty, empty
    if hosts := [(host, on) for host, on in thing.attached_to.items() if isinstance(host, GameObject)]:
        loose = conj(view.has_type(thing, "Aura"), some(conj(on, neg(view.present(h))) for h, on in hosts))
        yield "704.5m", loose, loose


def perform(course: Course, deathtouched: Guarded[GameObject]) -> None:
    """CR 704.3: all at once, and again until there is nothing to do.

    A round that does anything removes a permanent, or is the last, which bounds the rounds.
    """
    _lose(course)
    seen: set[Hashable] = set()
    rounds = 0
    threatened: set[GameObject] = set()
    while rounds <= len(threatened):
        check_time()
        view, due = course.view, []
        for thing in (thing for thing in view.game.permanents if view.present(thing) is not False):
            for rule, basis, acts in _checks(
                view, thing, deathtouched.get(thing, False) if not rounds else False
            ):
                if acts is not False and (thing, rule, basis) not in seen:
                    seen.add((thing, rule, basis))
                    due.append((rule, thing, conj(view.present(thing), acts)))
        if not due:
            return
        rounds += 1
        threatened.update(thing for _, thing, _ in due)
        sweeps = []
        for rule in dict.fromkeys(rule for rule, _, _ in due):
            hit = gather((thing, acts) for each, thing, acts in due if each == rule)
            sweeps.append(
                (Sweep(view, hit, by_effect=False, to=None if rule == "704.5g" else "graveyard"), rule)
            )
        course.sweep(*sweeps)
