"""What each instruction gives the words after it to point at."""

from collections.abc import Iterator
from dataclasses import replace

from hellkite_encodings.abilities import one_shots, zones
from hellkite_encodings.abilities.base import Condition, Effect, Filter, mentions
from hellkite_encodings.abilities.casting import CastNow
from hellkite_encodings.abilities.continuous import Continuous, GainControl
from hellkite_encodings.abilities.effects import Destroy, Lasting
from hellkite_encodings.abilities.events import (
    CreateTokens,
    Move,
)
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    Attached,
    ControlledBy,
    HasType,
    Is,
    Moved,
    PassedOver,
    Recipients,
    Seen,
    Selected,
    Target,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.game import CounterSpell, Roll
from hellkite_encodings.abilities.kinds import Triggered
from hellkite_encodings.abilities.quantities import Count, ThatMuch
from hellkite_encodings.abilities.structure import (
    Name,
    PickSource,
    Whose,
)
from hellkite_encodings.abilities.targets import target_player
from hellkite_encodings.oracle.changes import effects_in, own_nodes, says
from hellkite_encodings.oracle.mentions import (
    Mention,
    Mentions,
    pointer_in,
    zone_of,
)

_DONE = {"exile": "exiled", "graveyard": "buried", "hand": "returned"}


def meet_targets(said: Mentions, part: object) -> None:
    targets = sorted((node for node in own_nodes(part) if isinstance(node, Target)), key=lambda t: t.nth)
    for target in targets:
        if not said.find(target):
            said.meet(target)
    said.player = target_player(tuple(own_nodes(part))) or said.player


def meet_subject(said: Mentions, condition: Condition) -> None:
    meet_targets(said, condition)
    subjects = {getattr(node, "of", None) for node in own_nodes(condition)}
    for word in {pointer_in(each) for each in subjects if isinstance(each, Filter)} & {
        This(),
        Attached(),
    }:
        said.meet(word or This(), "asked")


def learn(said: Mentions, effect: Effect) -> None:
    """What an instruction gives later words to point at."""
    meet_targets(said, effect)
    objects = [] if isinstance(effect, zones.Select | zones.Search) else list(acted_on(effect))
    said.rivals = len({each for each in objects if pointer_in(each) and each != This()}) > 1
    match effect:
        case zones.Select(more=True) | zones.Search(more=True):
            said.known[-1] = replace(said.known[-1], kind=ANYTHING, one=False, many=True)
        case zones.Select(what, _, most) | zones.Search(what, _, most):
            group = said.meet(what, "group") if said.find(what) else None
            zone = "library" if isinstance(effect, zones.Search) else group.zone if group else zone_of(what)
            marks = frozenset({"chosen"} if zone == "battlefield" else {"chosen", "card"})
            said.forget(PassedOver())
            if isinstance(effect, zones.Select) and (what == Selected() or not pointer_in(what)):
                rest = Mention(PassedOver(), PassedOver(), what, zone, False, True, frozenset({"rest"}))
                said.known.insert(0, rest)
            said.bring(Mention(Selected(), Selected(), what, zone, most == 1, most != 1, marks))
            said.number = Count(Selected()) if most != 1 else None
        case zones.Look(amount, whose, until):
            one = amount == 1 and not until and whose not in ("any", "opponent")
            marks = frozenset({"revealed", "card", "group"})
            said.bring(Mention(Seen(), Seen(), zone="library", one=one, many=not one, how=marks))
            if until:
                marks -= {"group"}
                said.bring(Mention(Selected(), Selected(), until, "library", amount == 1, amount != 1, marks))
        case zones.Mill(amount):
            marks = frozenset({"milled", "card"})
            said.bring(Mention(None, Moved(), zone="graveyard", one=amount == 1, many=amount != 1, how=marks))
        case zones.Draw(amount):  # No word is kept for what is drawn.
            said.known.append(Mention(None, None, zone="hand", one=amount == 1, many=amount != 1))
        case zones.Discard(what):
            said.move(what, "graveyard", "discarded")
            said.number = said.number if what == Selected() else Count(Moved())
        case CastNow():  # No word is kept for the spell. The rest are all that have not been cast.
            said.known = [
                replace(each, how=each.how | {"split"}) if each.many else replace(each, now=None)
                for each in said.known
            ]
            said.known.append(Mention(None, None, Is("spell"), "stack"))
        case one_shots.MoveCounters():
            for each in objects:
                said.meet(each)
            said.number = ThatMuch()
        case zones.Shuffle():
            said.forget(Seen())
        case PickSource():
            said.forget(Selected())
        case Roll():
            said.number = ThatMuch()
        case Name(Recipients(None, what)) if what:
            said.meet(what, "chosen")
        case zones.Reveal(what):
            said.meet(what, "revealed")
        case Move(what, to) | zones.Put(what, to):
            sacrificed = isinstance(effect, Move) and to == "graveyard"
            said.move(what, to, "sacrificed" if sacrificed else _DONE.get(to, ""))
            if to == "battlefield":
                said.known[-1] = replace(said.known[-1], how=said.known[-1].how | {"brought", "returned"})
            if (
                said.known[-1].many
                and said.number is None
                and isinstance(effect, zones.Put)
                and not effect.leaves
            ):
                said.number = Count(Moved())
            if to in ("hand", "library") and isinstance(what, Target) and zone_of(what) == "battlefield":
                said.player = Whose(what, owner=True)
        case CounterSpell(what, "exile"):
            said.move(what, "exile", "exiled")
        case Destroy(what) | CounterSpell(what):
            said.move(what, "graveyard", "destroyed")
            said.known[-1] = replace(said.known[-1], now=None)  # It may not have gone, or gone elsewhere.
        case CreateTokens(tokens):
            kind = all_of(*(HasType(name) for token, _ in tokens for name in token.types))
            one = [amount for _, amount in tokens] == [1]
            said.bring(Mention(Moved(), Moved(), kind, one=one, many=True, how=frozenset({"created"})))
        case _:
            for each in objects:
                dealt = isinstance(effect, one_shots.DealDamage | one_shots.DivideDamage)
                said.meet(
                    each,
                    "" if not dealt else "dealt" if each == getattr(effect, "source", None) else "struck",
                )
    if says(effect, one_shots.GiveControl, GainControl):
        said.known = [_regrouped(each) for each in said.known]


def acted_on(effect: Effect) -> Iterator[Filter]:
    """What it acts on, in the order of the text."""
    if isinstance(effect, Lasting):
        changed = dict.fromkeys(each.affects for each in effects_in(effect))
        others = (each for each in effect.abilities if not isinstance(each, Continuous | Triggered))
        yield from changed
        yield from (node for node in own_nodes(tuple(others)) if isinstance(node, Target | This | Attached))
        return
    values = [getattr(effect, "source", None), *(v for name, v in vars(effect).items() if name != "source")]
    for value in values:
        what = value.permanents if isinstance(value, Recipients) else value
        if isinstance(what, Filter):
            yield what


def _regrouped(group: Mention) -> Mention:
    """A description by controller may fit others, once control has changed."""
    unsteady = group.now and not pointer_in(group.now) and mentions(group.now, ControlledBy)
    return replace(group, was=None, now=None) if unsteady else group


def joined(before: Mentions, forks: list[Mentions], hangs: bool) -> Mentions:
    """After one of several branches. With `hangs`, a word for what only one brings about belongs in it."""
    changed = [fork for fork in forks if not _same(fork.known, before.known)] or forks[:1]
    said = changed[0].copy()
    said.number = forks[0].number if len({fork.number for fork in forks}) == 1 else None
    if not all(_same(fork.known, said.known) for fork in forks):
        stale = any(each.now in (Moved(), Selected()) for each in before.known)
        clash = not all(_same(fork.known, said.known) for fork in changed)
        said.known = [
            each if _is_among(each, before.known) else _unsure(each, hangs and not clash, stale or clash)
            for each in said.known
        ]
    return said


def _is_among(one: Mention, known: list[Mention]) -> bool:
    return any((one.was, one.now, one.zone) == (each.was, each.now, each.zone) for each in known)


def _same(some: list[Mention], others: list[Mention]) -> bool:
    return len(some) == len(others) and all(_is_among(each, others) for each in some)


def _unsure(new: Mention, hangs: bool, stale: bool) -> Mention:
    """What may or may not have come about. If nothing was made or exiled, its word means nothing."""
    if new.was in (This(), That(), Attached()) and new.was == new.now:
        return new
    if new.now == new.was and isinstance(new.was, Target) and not hangs:
        return new
    if "rest" in new.how or (new.now in (Seen(), Moved()) and "split" in new.how):
        return new if "split" in new.how else replace(new, was=None, now=None)
    lost = stale or (new.was not in (Moved(), Selected(), Seen()) and new.zone != "exile")
    return replace(new, now=None if lost else new.now, conditional=hangs)
