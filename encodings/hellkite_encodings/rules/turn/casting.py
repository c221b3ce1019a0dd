"""Casting spells and playing lands (CR 601, 305)."""

from collections.abc import Sequence

from hellkite_encodings.board.model import Chosen
from hellkite_encodings.board.script import Action
from hellkite_encodings.cards.card import Card, Face, Printed
from hellkite_encodings.logic.branching import DeadEnd
from hellkite_encodings.logic.guarded import known
from hellkite_encodings.logic.terms import disj
from hellkite_encodings.rules.evaluate.keywords import has_keyword
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.events.entering import arrival, enter
from hellkite_encodings.rules.events.happenings import Announced, ZoneChange
from hellkite_encodings.rules.events.new_objects import NOT_CAST, card_in, moved_to
from hellkite_encodings.rules.events.zones import leave
from hellkite_encodings.rules.payment.price import Purpose
from hellkite_encodings.rules.resolution.announcing import announce, paragraphs_of
from hellkite_encodings.rules.state.objects import Bindings, GameObject, altered
from hellkite_encodings.rules.state.stack import StackObject, without
from hellkite_encodings.rules.turn.naming import fits, given
from hellkite_encodings.rules.turn.paying_mana import pay_mana
from hellkite_encodings.rules.turn.timing import has_sorcery_timing


def _card(course: Course, action: Action, zones: Sequence[str], rule: str) -> GameObject:
    assert action.card
    theirs = (card for card in course.game.cards if card.zone in zones and action.by in card.owner)
    cards = known(card for card in theirs if fits(course.view, action.card, card))
    if not cards:
        raise DeadEnd("it is not in a zone from which that player may do so", rule)
    (card,) = course.pick_some(Choice(action.by, "the card", rule), cards, 1, 1, course.name, course.like)
    return card


def play_land(course: Course, action: Action) -> None:
    """CR 305.1, 305.2."""
    card, player = _card(course, action, ("hand",), "305.1"), course.game.players[action.by]
    course.require(course.view.has_type(card, "Land"), "it is not a land", "305.1")
    course.require(
        has_sorcery_timing(course, action.by), "it is not their main phase with an empty stack", "305.1"
    )
    course.require(
        course.value(player.lands_played) < 1, "they have already played a land this turn", "305.2"
    )
    course.change_player(action.by, lands_played=course.value(player.lands_played) + 1)
    enter(course, [arrival(course, card, {action.by: True})], "play")


def cast(course: Course, action: Action, free: bool) -> None:
    """CR 601.2."""
    card, before = _card(course, action, ("hand", "command"), "601.3"), course.view
    spell = moved_to("stack", card, course.game.status(card).flags)
    course.require(not before.has_type(spell, "Land"), "a land is played, not cast", "305.9")
    instant = disj(before.has_type(spell, "Instant"), has_keyword(Scope(before, spell), spell, "flash"))
    timely = has_sorcery_timing(course, action.by) or instant
    course.require(timely, "it is not their main phase with an empty stack", "117.1a")
    spell.controller, spell.x = {action.by: True}, action.x
    spell.status = altered(spell.status, chosen=Chosen({**NOT_CAST, "cast": "yes"}))
    leave(course, [(card, spell)])
    item = _put_on_stack(course, spell, action)
    if not free:
        assert spell.card
        pay_mana(course, action.by, Purpose(spell, None, spell.card.face.mana_cost.upper()), action.x or 0)
    course.happen([ZoneChange(card, spell, "stack", True, "cast"), Announced(item, "cast")], before)


def suppose(course: Course, action: Action) -> None:
    """A script's `effect`: it resolves as a spell of no card, which is not cast."""
    face = Face("the effect", "Instant", lines=action.lines)
    text = card_in("stack", Printed(Card(face.name, (face,))), action.by)
    spell = GameObject(face.name, face.name, text.traits, text.controller, text.owner, "stack", x=action.x)
    spell.status = altered(spell.status, flags={"copy": True})
    course.happen([Announced(_put_on_stack(course, spell, action), "supposed")])


def _put_on_stack(course: Course, spell: GameObject, action: Action) -> StackObject:
    """CR 601.2a-c."""
    item = StackObject(spell, Bindings(controller=spell.controller, x=spell.x or 0, cast=True))
    course.change_game(stack=(*course.game.stack, (item,)))
    course.met.append(spell)
    scope = Scope(course.view, spell, **vars(item.bound))
    parts, legal = announce(course, scope, paragraphs_of(course.view, spell), given(course, action))
    course.require(legal, "it has too few legal targets", "601.2c")
    announced = altered(item, parts=parts)
    course.change_game(stack=without(course.game.stack, item, announced))
    return announced
