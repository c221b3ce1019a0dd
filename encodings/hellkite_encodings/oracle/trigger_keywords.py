"""The triggered abilities behind keywords (CR 702)."""

from collections.abc import Callable
from dataclasses import replace

from hellkite_encodings.abilities.base import Condition, Cost, Effect, Filter, Quantity, Trigger
from hellkite_encodings.abilities.continuous import Continuous, ModifySize
from hellkite_encodings.abilities.effects import If, Lasting
from hellkite_encodings.abilities.events import ChangeLife, Move, PutCounters
from hellkite_encodings.abilities.filters import (
    Blocks,
    ControlledBy,
    HasKeyword,
    HasType,
    Is,
    Measures,
    Not,
    Recipients,
    Target,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.history import Tally
from hellkite_encodings.abilities.kinds import Enters, StepBegins, Triggered
from hellkite_encodings.abilities.one_shots import TakeCounters
from hellkite_encodings.abilities.quantities import (
    Arithmetic,
    Compare,
    Count,
    CountersOn,
    Either,
    PlayerStat,
    SomePlayer,
    StatOf,
    Unless,
)
from hellkite_encodings.abilities.triggers import Attacks, CountersRemoved, Does, MeetsInCombat
from hellkite_encodings.abilities.unread import Unread

_IT = This()
_CREATURE = HasType("Creature")
_YOURS = all_of(_CREATURE, ControlledBy("you"))
_ATTACKERS = all_of(Is("attacking"), _CREATURE)
_ATTACKS = Attacks(_IT)
_BLOCKED = MeetsInCombat(_IT, "becomes blocked")
_UPKEEP = StepBegins("upkeep", "you")
_GROW = PutCounters(Recipients(None, _IT), "+1/+1")
_SACRIFICE = Move(_IT, "graveyard")
_POWER = StatOf("power", _IT)


def _when(trigger: Trigger, *effects: Effect, if_: Condition | None = None) -> Triggered:
    return Triggered(trigger, effects, if_)


def _while(trigger: Trigger, holds: Condition, *effects: Effect) -> Triggered:
    return Triggered(trigger, effects, holds, rechecked=False)


def _gets(what: Filter, power: Quantity, toughness: Quantity) -> Effect:
    return Lasting((Continuous(what, (ModifySize(power, toughness),)),), "end of turn")


def _has(kind: str) -> Condition:
    return Compare(CountersOn(_IT, kind), ">=", 1)


def _rampage(n: int) -> Triggered:
    bonus = Arithmetic("*", n, Arithmetic("max", 0, Arithmetic("-", Count(Blocks(_IT)), 1)))
    return _when(_BLOCKED, _gets(_IT, bonus, bonus))


_ATTACKED_OPPONENTS = Tally(Attacks(ControlledBy("you"), Recipients("opponent")), "players", "this combat")
_PUPIL = Target(all_of(_ATTACKERS, Measures("power", "<", _POWER)))
_RICHER = SomePlayer("any", Compare(PlayerStat("life", "that"), ">", PlayerStat("life", "defending")))
_LARGER = Either(
    (
        Compare(StatOf("power", That()), ">", _POWER),
        Compare(StatOf("toughness", That()), ">", StatOf("toughness", _IT)),
    )
)
_PLAIN: dict[str, Triggered] = {
    "flanking": _when(  # CR 702.25a
        replace(_BLOCKED, other=Not(HasKeyword("flanking"))), _gets(That(), -1, -1)
    ),
    "exalted": _when(Attacks(_YOURS, alone=True), _gets(That(), 1, 1)),  # CR 702.83a
    "battle cry": _when(_ATTACKS, _gets(all_of(Not(_IT), _ATTACKERS), 1, 0)),  # CR 702.91a
    "evolve": _when(Enters(_YOURS), _GROW, if_=_LARGER),  # CR 702.100a
    "dethrone": _while(Attacks(_IT, Recipients("any")), Unless(_RICHER), _GROW),  # CR 702.105a
    "prowess": _when(Does("cast", Not(_CREATURE)), _gets(_IT, 1, 1)),  # CR 702.108a
    "melee": _when(_ATTACKS, _gets(_IT, _ATTACKED_OPPONENTS, _ATTACKED_OPPONENTS)),  # CR 702.121a
    "mentor": Triggered(  # CR 702.134a
        _ATTACKS, (PutCounters(Recipients(None, _PUPIL), "+1/+1"),), targeted=True
    ),
    "training": _while(  # CR 702.149a
        _ATTACKS, Compare(Count(all_of(_ATTACKERS, Measures("power", ">", _POWER))), ">=", 1), _GROW
    ),
}
_NUMBERED: dict[str, Callable[[int], Triggered]] = {
    "rampage": _rampage,  # CR 702.23a
    "bushido": lambda n: _when(MeetsInCombat(_IT, "either"), _gets(_IT, n, n)),  # CR 702.45a
    "frenzy": lambda n: _when(MeetsInCombat(_IT, "is unblocked"), _gets(_IT, n, 0)),  # CR 702.68a
    "afflict": lambda n: _when(_BLOCKED, ChangeLife("lose", n, "defending")),  # CR 702.130a
}
_COUNTDOWNS: dict[str, tuple[Triggered, ...]] = {
    "fading": (_when(_UPKEEP, If(_has("fade"), (TakeCounters(_IT, "fade"),), (_SACRIFICE,))),),  # CR 702.32a
    "vanishing": (  # CR 702.63a
        _when(_UPKEEP, TakeCounters(_IT, "time"), if_=_has("time")),
        _when(CountersRemoved(_IT, "time", last=True), _SACRIFICE),
    ),
}


def triggers_of(name: str, detail: str, costs: tuple[Cost, ...] | None) -> tuple[Triggered, ...]:
    """Nothing, for a keyword that stands for none. `costs` is a cost that is given in words."""
    if name in _PLAIN:
        return (_PLAIN[name],)
    if name in _NUMBERED:
        if detail.isdecimal():
            return (_NUMBERED[name](int(detail)),)
        return (replace(_NUMBERED[name](1), effects=(Unread(("power", "life")),)),)
    return _COUNTDOWNS.get(name, ())
