"""The replacement effects that apply to a permanent as it enters (CR 614.12)."""

from collections.abc import Iterator
from typing import TypeVar

from hellkite_encodings.abilities.base import Ability
from hellkite_encodings.abilities.filters import This
from hellkite_encodings.logic.terms import Bool, conj
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.layers.in_force import InForce, abilities_of, everywhere
from hellkite_encodings.rules.state.objects import GameObject, altered

A = TypeVar("A", bound=Ability)


def covering(course: Course, thing: GameObject, form: type[A]) -> Iterator[tuple[InForce[A], Bool]]:
    """Its own that are about itself, and those of what is there already, with `That` as the permanent.

    CR 107.3m: its own take the spell's X, though its X is 0.
    """
    view, x = course.view, 0 if thing.x is None else thing.x
    own = [altered(f, scope=altered(f.scope, x=x)) for f in abilities_of(view, thing, form)]
    found = [(f, f.works) for f in own if vars(f.ability).get("what", This()) == This()]
    for each, works in (*found, *((f, f.guard) for f in everywhere(view, form))):
        scope = each.scope.about(thing)
        covers = course.settle(conj(works, scope.fits(vars(each.ability).get("what", This()), thing)))
        if covers is not False:
            yield altered(each, scope=scope), covers


def applying(course: Course, thing: GameObject, form: type[A]) -> list[InForce[A]]:
    return [found for found, covers in covering(course, thing, form) if course.decide(covers)]
