"""Activating an ability (CR 602.2)."""

from hellkite_encodings.abilities.activating import AnyPlayer
from hellkite_encodings.abilities.base import mentions
from hellkite_encodings.abilities.filters import That, Those
from hellkite_encodings.abilities.kinds import Activated
from hellkite_encodings.abilities.quantities import ThatMuch
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.board.script import Action
from hellkite_encodings.logic.branching import DeadEnd
from hellkite_encodings.logic.guarded import known
from hellkite_encodings.logic.terms import neg
from hellkite_encodings.oracle.beginnings import beginning_with
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.events.happenings import Announced
from hellkite_encodings.rules.mana.producing import resolve_mana_ability
from hellkite_encodings.rules.resolution.activation import Numbered, activated_abilities, obstacles
from hellkite_encodings.rules.resolution.announcing import announce
from hellkite_encodings.rules.resolution.stack import scope_on_stack
from hellkite_encodings.rules.state.ability_kinds import is_mana_ability
from hellkite_encodings.rules.state.objects import GameObject, altered
from hellkite_encodings.rules.state.stack import StackObject, without
from hellkite_encodings.rules.turn.mana_abilities import count_activation
from hellkite_encodings.rules.turn.naming import fits, given
from hellkite_encodings.rules.turn.timing import check_split_second
from hellkite_encodings.rules.turn.total_cost import announce_x, pay_total


def activate(course: Course, action: Action, free: bool) -> None:
    """CR 602.2a, 602.2b. A mana ability resolves at once (CR 605.3b)."""
    numbered = _ability(course, action)
    found, ability, thing = numbered.found, numbered.found.ability, numbered.found.source
    at_once = is_mana_ability(ability)
    if not at_once:
        check_split_second(course)
    scope = altered(found.scope, controller={action.by: True})
    scope = altered(
        scope, x=(x := announce_x(course, scope, ability.costs, action.x, free)), that_much=x or 0
    )
    parts, legal = announce(course, scope, [(found.held, ability.effects)], given(course, action))
    if ability.targeted and any(mentions(part.effects, Unread) for part in parts):
        course.doubt(found.held)
    course.require(legal, "it has too few legal targets", "601.2c")
    unpaid = StackObject(thing, scope.bound, parts)
    course.change_game(stack=(*course.game.stack, (unpaid,)))
    count_activation(course, numbered)
    paid, _ = pay_total(course, scope, ability.costs, free, ability)
    item = altered(unpaid, bound=(paid if mentions(ability.effects, That, Those, ThatMuch) else scope).bound)
    course.change_game(stack=without(course.game.stack, unpaid, *[item] * (not at_once)))
    course.happen([Announced(item, "activated")])
    if at_once:
        resolve_mana_ability(
            course, scope_on_stack(course, item), [e for part in parts for e in part.effects]
        )


def _ability(course: Course, action: Action) -> Numbered:
    """One that the action fits, and that nothing hinders. Failing that, the nearest one says why."""
    assert action.card
    game, why = course.game, DeadEnd("that player has no such permanent or card", "602.2")
    able: dict[GameObject, list[Numbered]] = {}
    for thing in (*game.cards, *game.permanents):
        if not fits(course.view, action.card, thing):
            continue
        meant = _meant(course, thing, action.ability)
        if not course.decide(course.view.controller(thing).get(action.by, False)):
            for each in meant:  # It may say that any player may activate it.
                course.doubt(each.found.held, mentions(each.found.ability.restrictions, Unread))
            meant = [
                _for_player(each, action.by)
                for each in meant
                if mentions(each.found.ability.restrictions, AnyPlayer)
            ]
            if not meant:
                continue
        else:
            meant = [each for each in meant if AnyPlayer("opponent") not in each.found.ability.restrictions]
        for held in course.view.abilities(thing) if not meant else ():
            course.doubt(held, isinstance(held.ability, Activated) and mentions(held.ability.costs, Unread))
        why = why if meant else DeadEnd("it has no such ability", "602.2")
        for each in meant:
            first = next((o for o in obstacles(each, playing=True) if not course.decide(neg(o.when))), None)
            if first is None:
                able.setdefault(thing, []).append(each)
            elif first.rule != "113.6" or why.rule == "602.2":
                why = DeadEnd(first.reason, first.rule)
    if not able:
        raise why
    choice = Choice(action.by, "the source", "602.2")
    (thing,) = course.pick_some(choice, known(able), 1, 1, course.name, course.like)
    choice = Choice(action.by, f"the ability of {thing.name}", "602.2")
    return course.choose(choice, able[thing], lambda each: f"ability {course.value(each.number)}")


def _meant(course: Course, thing: GameObject, which: int | str | None) -> list[Numbered]:
    abilities = [each for each in activated_abilities(course.view, thing) if course.decide(each.found.has)]
    if isinstance(which, str):
        lines = [(each.found.held.text, each.found.ability) for each in abilities]
        return [abilities[index] for index in beginning_with(which, thing.name, lines)]
    return abilities if which is None else abilities[which - 1 : which]


def _for_player(numbered: Numbered, seat: int) -> Numbered:
    """CR 602.2: whoever activates it is its "you"."""
    scope = altered(numbered.found.scope, controller={seat: True})
    return altered(numbered, found=altered(numbered.found, scope=scope))
