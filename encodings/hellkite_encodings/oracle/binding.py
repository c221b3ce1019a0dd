"""Refusing a reading in which a word points at nothing: "that creature", "that player", "that much", X."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hellkite_encodings.abilities import filters as f
from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities import triggers as t
from hellkite_encodings.abilities.base import Ability, Cost, Filter, Line, Node, mentions, walk
from hellkite_encodings.abilities.combat import Dies
from hellkite_encodings.abilities.continuous import Change, Continuous
from hellkite_encodings.abilities.game import Clash, Roll
from hellkite_encodings.abilities.mana import WhenSpent
from hellkite_encodings.abilities.one_shots import CopyCounters, MoveCounters, TakeCounters
from hellkite_encodings.abilities.quantities import ThatMuch, X
from hellkite_encodings.abilities.repeating import ChooseX
from hellkite_encodings.abilities.selections import WITH_X
from hellkite_encodings.abilities.structure import Attempt, ForEach, Later, PickPlayer, SetX
from hellkite_encodings.abilities.sweeps import FollowUp
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.oracle.mentions import parts_of
from hellkite_encodings.oracle.pronouns import BINDERS

_PLAYER = "that"
_PLACED = (f.InZone, f.Seen, f.Moved, f.Selected, f.That, f.Those, f.This, f.Successor)


def _used(part: object) -> Iterator[object]:
    """The words that point out of the instructions. Some forms give them a meaning of their own within."""
    if isinstance(part, tuple):
        for each in part:
            yield from _used(each)
    elif part in (_PLAYER, f.That(), ThatMuch(), X()):
        yield part
    elif isinstance(part, Node) and not isinstance(part, k.Activated | k.Triggered):
        own = _given_within(part)
        yield from (word for word in _used(tuple(vars(part).values())) if word not in own)


def _given_within(part: Node) -> tuple[object, ...]:
    if isinstance(part, Later | WhenSpent | FollowUp) and getattr(part, "trigger", True):
        return (_PLAYER, f.That(), ThatMuch())
    if isinstance(part, Ability) and not isinstance(part, Continuous):
        return (_PLAYER, f.That(), ThatMuch())
    if (isinstance(part, Continuous) and part.provided) or isinstance(part, Change | f.Measures | ForEach):
        return (f.That(),)
    several = isinstance(part, Attempt) and part.who in ("any", "opponent")
    return (_PLAYER,) if several or isinstance(part, BINDERS) else ()


def _given_by_steps(effects: object) -> Iterator[object]:
    yield from [_PLAYER] * mentions(effects, PickPlayer, Clash)
    yield from [f.That()] * mentions(effects, CopyCounters)  # "Those counters" are the event's object's.
    yield from [ThatMuch()] * mentions(effects, Roll, MoveCounters)
    yield from [X()] * mentions(effects, SetX, ChooseX)


def _given_by_costs(costs: Sequence[Cost]) -> Iterator[object]:
    """CR 107.3a, 400.7j."""
    open_ = any(None in (getattr(cost, "amount", 1), getattr(cost, "change", 1)) for cost in costs)
    symbols = "".join(cost.symbols for cost in costs if isinstance(cost, k.ManaCost))
    yield from [ThatMuch()] * (open_ or any(map(_counts_removed, costs)))
    yield from [X()] * (open_ or "{X}" in symbols.upper() or mentions(tuple(costs), X))
    yield from [f.That()] * mentions(tuple(costs), k.Spend, k.Perform)


def _counts_removed(cost: Cost) -> bool:
    return isinstance(cost, k.Perform) and any(isinstance(step, TakeCounters) for step in cost.effects)


def _given_by_event(ability: k.Triggered) -> Iterator[object]:
    """CR 107.3m. An event of yours, or of the source alone, has nobody else and nothing else in it."""
    event = t.unwrapped(ability.trigger)
    what = getattr(event, "what", None)
    parts = parts_of(what) if isinstance(what, Filter) else ()
    own, deed = f.This() in parts, getattr(event, "deed", None)
    plain = isinstance(event, k.Enters | Dies) or (isinstance(event, t.ChangesZone) and not event.by)
    yours = "you" in (getattr(event, name, None) for name in ("by", "who", "whose"))
    if not (
        (yours and not isinstance(event, t.CountersPut))
        or (plain and (own or f.ControlledBy("you") in parts))
    ):
        yield _PLAYER
    if not own or getattr(event, "other", None) or not plain:
        yield f.That()
    yield ThatMuch()
    came = own and (isinstance(event, k.Enters) or deed == "cast")
    if came or ability.x is not None or (own and deed == "cycle") or (deed == "cast" and WITH_X in parts):
        yield X()


def _has_no_place(effects: object, text: str) -> bool:
    """A "card" with no zone would be looked for on the battlefield, and a card in a library is no spell."""
    kinds = (node.kind for node in walk(effects) if isinstance(node, f.Target))
    bare = any(f.Not(f.Is("token")) in parts_of(kind) and not mentions(kind, *_PLACED) for kind in kinds)
    groups = (node.parts for node in walk(effects) if isinstance(node, f.AllOf))
    return (bare and "token" not in text) or any({f.Seen(), f.Is("spell")} <= set(each) for each in groups)


def bound(lines: Sequence[Line]) -> tuple[Line, ...]:
    """The lines of one face."""
    statics = tuple(
        a for line in lines for a in line.abilities if not isinstance(a, k.Activated | k.Triggered)
    )
    costs = [node for node in walk(statics) if isinstance(node, Cost)]
    of_spell = {X(), *_given_by_costs(costs)}  # Its mana cost may have an X.

    def checked(ability: Ability, text: str) -> Ability:
        match ability:
            case k.While(_, abilities):
                return replace(ability, abilities=tuple(checked(each, text) for each in abilities))
            case k.Spell():
                given = of_spell
            case k.Activated(keyword=None):
                given = set(_given_by_costs(ability.costs))
            case k.Triggered(keyword=None):
                given = set(_given_by_event(ability))
            case _:
                return ability
        effects = ability.effects
        loose = set(_used(effects)) - given - set(_given_by_steps(effects))
        if mentions(effects, Unread) or not (loose or _has_no_place(effects, text)):
            return ability
        return replace(ability, effects=(Unread(),))

    return tuple(
        Line(line.text, tuple(checked(a, line.text or "") for a in line.abilities)) for line in lines
    )
