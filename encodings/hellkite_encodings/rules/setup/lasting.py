"""Spells and abilities that resolved earlier and still last (CR 611.2)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Ability, Condition, Effect, Line, mentions
from hellkite_encodings.abilities.continuous import Continuous
from hellkite_encodings.abilities.effects import AsEntersChoose, Choose, If, Lasting, Modes
from hellkite_encodings.abilities.events import CreateTokens
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    Moved,
    Outer,
    PassedOver,
    Seen,
    Selected,
    Struck,
    Target,
    That,
    This,
    Those,
)
from hellkite_encodings.abilities.game import Emblem
from hellkite_encodings.abilities.one_shots import BecomeCopy, ExchangeControl, GiveControl
from hellkite_encodings.abilities.quantities import ChoiceIs, Compare, During, Either, TurnOf, Unless, X
from hellkite_encodings.abilities.structure import Attempt
from hellkite_encodings.abilities.targets import aims, target_player
from hellkite_encodings.abilities.unread import OneShot, Unread, touches
from hellkite_encodings.errors import InputError
from hellkite_encodings.rules.state.objects import AbilityInstance, hold

# Topics that an instruction can bear on only while it resolves.
_FLEETING = frozenset(("removal", "mana", "losing"))


def _effects(held: AbilityInstance) -> tuple[Effect, ...]:
    ability = held.ability
    return ability.effects if isinstance(ability, k.Activated | k.Triggered | k.Spell) else ()


def _aimed(ability: Ability) -> Ability:
    """The object that a trigger was about, or that was picked or made, stands as the effect's target."""
    if isinstance(ability, Continuous) and ability.affects in (That(), Moved(), Selected()):
        return replace(ability, affects=Target(ANYTHING))
    return ability


def _left_by(
    held: AbilityInstance, effects: Sequence[Effect], conditions: tuple[Condition, ...]
) -> Iterator[AbilityInstance]:
    """What the instructions leave in force. Which branch was taken is in the past, so it is a choice."""
    # A board gives an effect one list of targets, so changes to two different ones cannot be told apart.
    tangled = len(aims([effect for effect in effects if isinstance(effect, Lasting)])) > 1
    for effect in effects:
        match effect:
            case Lasting() if tangled:
                yield AbilityInstance(Unread(), held.card, held.text, conditions)
            case Lasting(abilities) if mentions(
                tuple(map(_aimed, abilities)), Moved, Selected, PassedOver, Outer, Seen, Struck, Those
            ):
                known = tuple(each.topic for each in abilities if each.topic)
                unread = Unread(known) if len(known) == len(abilities) else Unread()
                yield AbilityInstance(unread, held.card, held.text, conditions)
            case Emblem(abilities, "you") if not mentions(abilities, This):
                left = hold(held.card, Line(held.text, abilities), conditions)
                yield from (replace(each, until="the game ends") for each in left)
            case Attempt(tried, then, (), "you"):
                yield from _left_by(held, tried + then, conditions)
            case GiveControl() | ExchangeControl() | Emblem():
                yield AbilityInstance(Unread(effect.bears_on), held.card, held.text, conditions)
            case OneShot() if not isinstance(effect, CreateTokens) and mentions(effect, Lasting, BecomeCopy):
                yield AbilityInstance(Unread(effect.bears_on), held.card, held.text, conditions)
            case Lasting(abilities, until):
                left = hold(held.card, Line(held.text, tuple(map(_aimed, abilities))), conditions)
                yield from (replace(each, until=until) for each in left)
            case Unread(topics) if not _FLEETING.issuperset(topics):
                yield AbilityInstance(effect, held.card, held.text, conditions)
            case Choose(key, options):
                yield AbilityInstance(AsEntersChoose(key, options), held.card, held.text)
            case If(condition, then, otherwise):
                of_x = (
                    isinstance(condition, Compare)
                    and condition.left == X()
                    and isinstance(condition.right, int)
                )
                if all(
                    len(each) == 1 and isinstance(each[0], Modes) and each[0].announced
                    for each in (then, otherwise)
                ):
                    yield from _left_by(
                        held, then, conditions
                    )  # The larger choice of modes takes in the other.
                    continue
                met = condition if of_x or mentions(condition, ChoiceIs) else ChoiceIs("condition met", "yes")
                yield from _left_by(held, then, (*conditions, met))
                yield from _left_by(held, otherwise, (*conditions, Unless(met)))
            case Modes(modes):
                lasting = [(n, mode) for n, mode in enumerate(modes, 1) if any(_left_by(held, mode, ()))]
                numbers = tuple(str(n) for n, _ in lasting)
                for n, mode in lasting:
                    picked = (
                        ChoiceIs("mode", str(n), numbers)
                        if effect.most == 1
                        else ChoiceIs(f"mode {n}", "yes")
                    )
                    yield from _left_by(held, mode, (*conditions, *[picked] * (len(lasting) > 1)))


def has_target(abilities: Sequence[AbilityInstance]) -> bool:
    """Whether they speak of a target object or player."""
    parts = tuple(held.ability for held in abilities)
    return mentions(parts, Target) or target_player(parts) is not None


def left_in_force(
    printed: Sequence[AbilityInstance], number: int | None, targeted: bool
) -> list[AbilityInstance]:
    """What a card's entry in `effects` stands for. If several abilities could be meant, which is unsaid."""
    activated = [held for held in printed if isinstance(held.ability, k.Activated)]
    if number is not None:
        if number > len(activated):
            raise InputError(
                f"there is no ability {number}: the card has {len(activated)} activated abilities"
            )
        return list(_left_by(activated[number - 1], _effects(activated[number - 1]), ()))
    spell = [held for held in printed if isinstance(held.ability, k.Spell)]
    if spell:
        return [left for held in spell for left in _left_by(held, _effects(held), ())]
    options = [(held, left) for held in printed if (left := list(_left_by(held, _effects(held), ())))]
    aimed = [(held, left) for held, left in options if has_target(left) == targeted or Unread in held.forms]
    options = aimed or options
    read = [(held, left) for held, left in options if Lasting in held.forms]
    options = read + [(held, left) for held, left in options if Lasting not in held.forms and not read]
    if len(options) < 2 or not read:
        return [each for _, left in options for each in left]
    names = tuple(
        str(activated.index(h) + 1) if h in activated else f"trigger {n + 1}"
        for n, (h, _) in enumerate(options)
    )
    return [
        replace(each, conditions=(ChoiceIs("ability", name, names), *each.conditions))
        for name, (_, left) in zip(names, options, strict=True)
        for each in left
    ]


def left_by_upkeep(held: AbilityInstance) -> list[AbilityInstance]:
    """What an upkeep trigger will have left in force by now, whether or not the board lists it."""
    ability = held.ability
    if not isinstance(ability, k.Triggered) or not isinstance(trigger := ability.trigger, k.StepBegins):
        return []
    lasts = Lasting in held.forms or touches(ability.effects, "mana-replacement", "mana-trigger")
    if trigger.step != "upkeep" or not lasts:
        return []
    resolved = Either((Unless(During("upkeep")), ChoiceIs("resolved", "yes")))
    effects = tuple(each for each in ability.effects if not _is_on_the_board(each))
    effects = (If(ability.condition, effects),) if ability.condition else effects
    return list(_left_by(held, effects, (TurnOf(trigger.whose), Unless(During("untap")), resolved)))


def _is_on_the_board(effect: Effect) -> bool:
    """A board says who controls a permanent, so a change for good needs no effect."""
    return isinstance(effect, GiveControl) and effect.until == "the game ends"
