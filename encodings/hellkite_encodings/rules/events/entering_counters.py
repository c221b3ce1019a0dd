"""The counters that a permanent is to enter with (CR 614.1c)."""

from hellkite_encodings.abilities.base import mentions, walk
from hellkite_encodings.abilities.events import CounterReplacement, EntersWith
from hellkite_encodings.abilities.kinds import Keyword
from hellkite_encodings.abilities.quantities import WasCast, X
from hellkite_encodings.abilities.triggers import CountersPut
from hellkite_encodings.logic.guarded import known
from hellkite_encodings.logic.terms import Int, add, conj, ite, maximum, neg, some, sub
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice, seat_of
from hellkite_encodings.rules.events.new_objects import PAID_WITH_LIFE
from hellkite_encodings.rules.events.on_entering import covering
from hellkite_encodings.rules.layers.in_force import everywhere
from hellkite_encodings.rules.state.objects import GameObject, altered


def intrinsic_counters(course: Course, thing: GameObject) -> list[tuple[str, str, Int, str]]:
    """CR 306.5b, 310.4b, 714.3a."""
    view, traits = course.view, course.game.traits(thing)
    loyalty = traits.starting_counters.get("loyalty", 0)
    if thing.card and thing.card.face.loyalty == "X" and thing.x is not None:
        loyalty = thing.x
    if (phyrexian := course.game.status(thing).chosen.values.get(PAID_WITH_LIFE, "?")) != "0":  # CR 702.150a
        for held in (held for held in traits.abilities if held.ability == Keyword("compleated")):
            changers = some(found.guard for found in everywhere(view, CounterReplacement))
            course.doubt(held, changers if phyrexian.isdecimal() else Scope(view, thing).holds(WasCast()))
            loyalty = sub(loyalty, 2 * int(phyrexian) if phyrexian.isdecimal() else 0)
    saga, lore = view.has_type(thing, "Saga"), _first_chapter(course, thing)
    defense = traits.starting_counters.get("defense", 0)
    return [
        ("its printed loyalty", "loyalty", ite(view.has_type(thing, "Planeswalker"), loyalty, 0), "306.5b"),
        ("its printed defense", "defense", ite(view.has_type(thing, "Battle"), defense, 0), "310.4b"),
        ("being a Saga", "lore", ite(saga, lore, 0), "714.3a"),
    ]


def _first_chapter(course: Course, thing: GameObject) -> Int:
    """CR 702.155b."""
    abilities = [held.ability for held in course.game.traits(thing).abilities]
    if Keyword("read ahead") not in abilities:
        return 1
    last = max(
        (part.reaching or 1 for part in walk(tuple(abilities)) if isinstance(part, CountersPut)), default=1
    )
    choice = Choice(seat_of(thing.controller), f"the chapters of {thing.name} that are skipped", "702.155b")
    return add(1, course.amount(choice, last - 1))


def given_counters(course: Course, thing: GameObject) -> list[tuple[str, str, Int, str]]:
    """CR 614.1c: the counters that effects say that it enters with."""
    seat, added = seat_of(thing.controller), []
    for found, covers in covering(course, thing, EntersWith):
        ability, scope, name = found.ability, found.scope, found.source.name
        if ability.between:
            least, most = map(scope.number, ability.between)
            extra = course.amount(Choice(seat, f"the number for {name}", "614.1c"), sub(most, least))
            scope = altered(scope, that_much=add(least, extra))
        wanted = not ability.optional or course.yes(Choice(seat, f"counters from {name}", "614.1c"))
        if ability.otherwise and course.inquiry.follow:
            course.owed.append((scope, ability.otherwise, conj(covers, neg(wanted))))
        gets = conj(covers, wanted, scope.holds(ability.condition))
        number = ite(course.settle(gets), maximum(0, scope.number(ability.amount)), 0)
        rule = "107.3m" if mentions((ability.amount, ability.between), X) else "614.1c"
        kinds = course.pick(Choice(seat, "the kind of counter", "614.1c"), known(ability.kinds))
        added += [(name, kind, ite(picked, number, 0), rule) for kind, picked in kinds.items()]
    return added
