"""The triggered abilities behind keywords (CR 702)."""

from collections.abc import Callable
from dataclasses import replace

from hellkite_encodings.abilities.base import Condition, Cost, Effect, Filter, Quantity, Trigger, Who
from hellkite_encodings.abilities.casting import FREE, CastNow
from hellkite_encodings.abilities.combat import DealsDamage, Dies
from hellkite_encodings.abilities.continuous import Continuous, ModifySize
from hellkite_encodings.abilities.designations import (
    ECHO_SETTLED,
    Announce,
    Designate,
    Exploit,
    Pair,
    Unpaired,
)
from hellkite_encodings.abilities.effects import If, Lasting, Modes
from hellkite_encodings.abilities.events import ChangeLife, CreateTokens, Move, PutCounters, Token
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    Blocks,
    ControlledBy,
    HasKeyword,
    HasType,
    InZone,
    Is,
    Measures,
    Moved,
    Not,
    OwnedBy,
    Recipients,
    Seen,
    Selected,
    Successor,
    Target,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.game import CopySpell, CounterSpell
from hellkite_encodings.abilities.history import ManaSpent, Tally
from hellkite_encodings.abilities.kinds import Enters, ManaCost, Pay, Spend, StepBegins, Triggered
from hellkite_encodings.abilities.one_shots import TakeCounters
from hellkite_encodings.abilities.quantities import (
    Arithmetic,
    Both,
    ChoiceIs,
    Compare,
    Count,
    CountersOn,
    Either,
    LostThisWay,
    PlayerStat,
    SomePlayer,
    StatOf,
    Unless,
    X,
    on_the_battlefield,
)
from hellkite_encodings.abilities.structure import Attempt, Later, PayCost
from hellkite_encodings.abilities.triggers import Attacks, CountersRemoved, Does, MeetsInCombat, Targeted
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.abilities.zones import Discard, Look, Put, Select
from hellkite_encodings.oracle.pronouns import with_player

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


def _comes_back(kind: str) -> Triggered:
    return _when(Dies(_IT), Put(Successor(_IT), "battlefield", counters=((kind, 1),)), if_=Unless(_has(kind)))


def _copied(times: Quantity, x: Quantity | None = None) -> Triggered:
    return Triggered(Does("cast", _IT), (CopySpell(_IT, times, new_targets=True),), zone="stack", x=x)


def _soulshift(n: int) -> Triggered:
    spirit = all_of(HasType("Spirit"), Measures("mana value", "<=", n), InZone("graveyard"), OwnedBy("you"))
    return Triggered(Dies(_IT), (Modes(((Put(Target(spirit), "hand"),),), least=0),), targeted=True)


def _mobilize(n: int) -> Triggered:
    warrior = Token("Warrior", ("Creature", "Warrior"), ("R",), 1, 1)
    later = Later(StepBegins("end", "any"), (Move(all_of(Moved(), ControlledBy("you")), "graveyard"),))
    return _when(_ATTACKS, CreateTokens(((warrior, n),), state=("tapped", "attacking")), later)


def _unless_paid(
    costs: tuple[Cost, ...],
    otherwise: Effect,
    who: Who = "you",
    times: Quantity = 1,
    then: tuple[Effect, ...] = (),
) -> Effect:
    """CR 118.12a. A cost of several parts, or of another kind, is not understood."""
    paying: tuple[Effect, ...]
    match costs:
        case (ManaCost(symbols),) if "X" not in symbols:
            paying = (PayCost(costs[0], who, times),)
        case (Pay(_, amount),) if amount is not None:
            paying = (PayCost(costs[0], who, times),)
        case (Spend("sacrifice" | "discard" as action, what, int(amount)) as cost,) if not cost.at_random:
            number = amount if times == 1 else Arithmetic("*", amount, times)
            picked = Select(with_player(what, "you", who), number, number, who)
            paying = (picked, Discard(Selected()) if action == "discard" else Move(Selected(), "graveyard"))
        case _:
            return Unread(("removal", "life", "losing", "counters", "tokens"))
    return Attempt(paying, then, (otherwise,), who)


def _ward(costs: tuple[Cost, ...]) -> Triggered:
    return _when(
        Targeted(Recipients(None, _IT), "opponent"), _unless_paid(costs, CounterSpell(That()), "that")
    )


def _echo(costs: tuple[Cost, ...]) -> Triggered:
    new = Unless(ChoiceIs(ECHO_SETTLED, "yes"))
    return _while(_UPKEEP, new, Designate(ECHO_SETTLED), _unless_paid(costs, _SACRIFICE))


def _cumulative_upkeep(costs: tuple[Cost, ...]) -> Triggered:
    older, due = (
        PutCounters(Recipients(None, _IT), "age"),
        _unless_paid(costs, _SACRIFICE, times=CountersOn(_IT, "age")),
    )
    return _when(_UPKEEP, older, due, if_=on_the_battlefield(_IT))


def _recover(costs: tuple[Cost, ...]) -> Triggered:
    back = _unless_paid(costs, Put(_IT, "exile"), then=(Put(_IT, "hand"),))
    return Triggered(Dies(all_of(_CREATURE, OwnedBy("you"))), (back,), zone="graveyard")


def champion(kind: Filter) -> tuple[Triggered, ...]:
    """CR 702.72a."""
    exiling = (Select(all_of(Not(_IT), kind, ControlledBy("you"))), Move(Selected(), "exile"))
    return (
        Triggered(
            Enters(_IT), (Attempt(exiling, (Announce("champion"),), (_SACRIFICE,)),), keyword="champion"
        ),
        Triggered(Dies(_IT, leaves=True), (Put(InZone("exiled"), "battlefield"),), keyword="champion"),
    )


def _is_free(what: Filter) -> Condition:
    return Compare(Count(all_of(what, _YOURS, Unpaired())), ">=", 1)


_CHEAPER = Measures("mana value", "<", StatOf("mana value", _IT))
_CASCADE = (
    Look(until=all_of(Not(HasType("Land")), _CHEAPER)),
    Put(Seen(), "exile"),
    Modes(((CastNow(all_of(Successor(Selected()), InZone("exile")), _CHEAPER, FREE),),), least=0),
    Put(all_of(Moved(), InZone("exile")), "library", "bottom"),
)
_IS_A_CREATURE = Compare(Count(all_of(_IT, _CREATURE)), ">=", 1)
_OUTSPENT = Compare(ManaSpent(That()), ">", Arithmetic("min", _POWER, StatOf("toughness", _IT)))
_DRAIN = (ChangeLife("lose", 1, "opponent"), ChangeLife("gain", LostThisWay()))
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
    "storm": _copied(X(), Tally(Does("cast", by="any"))),  # CR 702.40a
    "gravestorm": _copied(Tally(Dies(ANYTHING))),  # CR 702.69a
    "cascade": Triggered(Does("cast", _IT), _CASCADE, zone="stack"),  # CR 702.85a
    "increment": _when(Does("cast"), _GROW, if_=Both((_IS_A_CREATURE, _OUTSPENT))),  # CR 702.191a
    "persist": _comes_back("-1/-1"),  # CR 702.79a
    "undying": _comes_back("+1/+1"),  # CR 702.93a
    "extort": _when(Does("cast"), Attempt((PayCost(ManaCost("{W/B}")),), _DRAIN)),  # CR 702.101a
    "exploit": _when(Enters(_IT), Exploit()),  # CR 702.110a
    "ingest": _when(
        DealsDamage(_IT, Recipients("any")), Look(whose="that"), Put(Seen(), "exile")
    ),  # CR 702.115a
    "decayed": _when(_ATTACKS, Later(StepBegins("end of combat", "any"), (_SACRIFICE,))),  # CR 702.147a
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
        _ATTACKS,
        Compare(Count(all_of(_ATTACKERS, Measures("power", ">", _POWER))), ">=", 1),
        _GROW,
        Announce("trained"),
    ),
}
_NUMBERED: dict[str, Callable[[int], Triggered]] = {
    "rampage": _rampage,  # CR 702.23a
    "bushido": lambda n: _when(MeetsInCombat(_IT, "either"), _gets(_IT, n, n)),  # CR 702.45a
    "frenzy": lambda n: _when(MeetsInCombat(_IT, "is unblocked"), _gets(_IT, n, 0)),  # CR 702.68a
    "soulshift": _soulshift,  # CR 702.46a
    "annihilator": lambda n: _when(  # CR 702.86a
        _ATTACKS, Select(ControlledBy("defending"), n, n, "defending"), Move(Selected(), "graveyard")
    ),
    "mobilize": _mobilize,  # CR 702.181a
    "afflict": lambda n: _when(_BLOCKED, ChangeLife("lose", n, "defending")),  # CR 702.130a
}
_COSTED: dict[str, Callable[[tuple[Cost, ...]], Triggered]] = {
    "ward": _ward,  # CR 702.21a
    "cumulative upkeep": _cumulative_upkeep,  # CR 702.24a
    "echo": _echo,  # CR 702.30a
    "recover": _recover,  # CR 702.59a
}
_SEVERAL: dict[str, tuple[Triggered, ...]] = {
    "soulbond": (  # CR 702.95a
        _when(Enters(_IT), Pair(ANYTHING), if_=Both((_is_free(_IT), _is_free(Not(_IT))))),
        _when(Enters(all_of(Not(_IT), _YOURS)), Pair(That()), if_=Both((_is_free(_IT), _is_free(That())))),
    ),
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
        return (replace(_NUMBERED[name](1), effects=(Unread(("power", "life", "removal", "tokens")),)),)
    if name in _COSTED:
        return (_COSTED[name](costs or ((ManaCost(detail),) if detail.startswith("{") else ())),)
    return _SEVERAL.get(name, ())
