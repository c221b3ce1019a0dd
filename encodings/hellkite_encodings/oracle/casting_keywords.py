"""The ways to cast, the optional costs and the special actions behind keywords (CR 702)."""

from dataclasses import replace

from hellkite_encodings.abilities.base import Ability, Condition, Cost, Filter, Quantity
from hellkite_encodings.abilities.casting import (
    FREE,
    CastNow,
    ExtraCost,
    SpecialAction,
    WayToCast,
    paid_key,
)
from hellkite_encodings.abilities.combat import DealsDamage
from hellkite_encodings.abilities.effects import Modes
from hellkite_encodings.abilities.filters import (
    AnyOf,
    ControlledBy,
    HasType,
    InZone,
    Is,
    Measures,
    OwnedBy,
    Recipients,
    Shares,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.game import CopySpell
from hellkite_encodings.abilities.history import Tally
from hellkite_encodings.abilities.kinds import ManaCost, Spend, StepBegins, Triggered
from hellkite_encodings.abilities.one_shots import TakeCounters
from hellkite_encodings.abilities.quantities import ChoiceIs, Compare, CountersOn, ThisTurn, Unsaid, X
from hellkite_encodings.abilities.triggers import CountersRemoved, Does

Costs = tuple[Cost, ...]

_YOURS = ControlledBy("you")
_CREATURE = all_of(HasType("Creature"), _YOURS)
_HAND = all_of(InZone("hand"), OwnedBy("you"))


def _hit_with(sources: Filter) -> Condition:
    return Compare(Tally(DealsDamage(all_of(sources, _YOURS), Recipients("any"))), ">=", 1)


# Each takes the keyword's cost in place of the mana cost.
_INSTEAD = {
    way.name: way
    for way in (
        *map(WayToCast, ("awaken", "bestow", "blitz", "cleave", "dash", "evoke", "impending", "overload")),
        WayToCast("more than meets the eye"),  # CR 702.162a
        WayToCast("emerge", also=(Spend("sacrifice", all_of(That(), _CREATURE)),)),  # CR 702.119a
        WayToCast("web-slinging", also=(Spend("return", all_of(_CREATURE, Is("tapped"))),)),  # CR 702.188a
        WayToCast("surge", condition=Compare(ThisTurn("spells you cast"), ">=", 1)),  # CR 702.117a
        WayToCast("spectacle", condition=Compare(ThisTurn("life your opponents lost"), ">=", 1)),
        WayToCast("prowl", condition=_hit_with(Shares("creature type", This()))),  # CR 702.76a
        WayToCast(  # CR 702.173a
            "freerunning",
            condition=_hit_with(all_of(_CREATURE, AnyOf((HasType("Assassin"), Is("commander"))))),
        ),
        WayToCast(
            "harmonize", zone="graveyard", also=(Spend("tap", all_of(That(), _CREATURE)),)
        ),  # CR 702.180a
        WayToCast("warp", zone="hand"),  # CR 702.185a
        *(WayToCast(name, zone="graveyard") for name in ("disturb", "escape", "flashback", "mayhem")),
        WayToCast("foretell", zone="exile"),  # CR 702.143a
        WayToCast("madness", zone="trigger"),  # CR 702.35a
        WayToCast("miracle", zone="trigger", condition=Compare(ThisTurn("cards you drew"), "=", 1)),
    )
}
_BARGAINED = all_of(AnyOf((HasType("Artifact"), HasType("Enchantment"), Is("token"))), _YOURS)
_CONSPIRATORS = Spend("tap", all_of(_CREATURE, Shares("color", This())), 2)


def _copied(name: str, times: Quantity = 1) -> Triggered:
    paid = ChoiceIs(paid_key(name), "yes") if times == 1 else Compare(times, ">=", 1)
    return Triggered(Does("cast", This()), (CopySpell(This(), times, new_targets=True),), paid, zone="stack")


_PLAIN: dict[str, tuple[Ability, ...]] = {
    "mayhem": (WayToCast("mayhem", zone="graveyard"),),  # CR 702.187c
    "aftermath": (WayToCast("aftermath", zone="graveyard"),),  # CR 702.127a
    "retrace": (
        WayToCast("retrace", None, "graveyard", (Spend("discard", all_of(HasType("Land"), _HAND)),)),
    ),
    "jump-start": (WayToCast("jump-start", None, "graveyard", (Spend("discard", _HAND),)),),  # CR 702.133a
    "bargain": (ExtraCost("bargain", (Spend("sacrifice", _BARGAINED),)),),  # CR 702.166a
    "conspire": (ExtraCost("conspire", (_CONSPIRATORS,)), _copied("conspire")),  # CR 702.78a
}
_SUSPENDED = (  # CR 702.62a
    WayToCast("suspend", FREE, "trigger"),
    Triggered(
        StepBegins("upkeep", "you"),
        (TakeCounters(This(), "time"),),
        Compare(CountersOn(This(), "time"), ">=", 1),
        zone="exile",
    ),
    Triggered(
        CountersRemoved(This(), "time", last=True),
        (Modes(((CastNow(This(), way="suspend"),),), least=0),),
        zone="exile",
    ),
)


def for_casting(name: str, detail: str, costs: Costs | None) -> tuple[Ability, ...]:
    """Nothing, for a keyword that has no part in it. `costs` is a cost that is given in words."""
    figure, dash, price = detail.partition("—") if costs is None else ("", "", "")
    number = int(figure) if figure.isdecimal() else 0
    if name == "casualty" and number:  # CR 702.153a
        victim = Spend("sacrifice", all_of(_CREATURE, Measures("power", ">=", number)))
        return (ExtraCost(name, (victim,)), _copied(name))
    if name == "offering":  # CR 702.48a
        return (WayToCast(name, also=(Spend("sacrifice", all_of(That(), HasType(detail), _YOURS)),)),)
    if name == "kicker" and costs is None and detail:  # CR 702.33b
        return tuple(ExtraCost(name, (ManaCost(each),)) for each in detail.split(" and/or "))
    symbols = price if dash else figure
    if costs is None and not symbols.startswith("{"):
        return _PLAIN.get(name, ())
    return _priced(name, costs or (ManaCost(symbols),), X() if figure == "X" else number)


def _priced(name: str, costs: Costs, number: Quantity) -> tuple[Ability, ...]:
    match name:
        case "kicker" | "buyback" | "entwine" | "escalate" | "offspring":
            return (ExtraCost(name, costs),)
        case "multikicker" | "squad":
            return (ExtraCost(name, costs, True),)
        case "replicate":  # CR 702.56a
            return (ExtraCost(name, costs, True), _copied(name, Unsaid(paid_key(name))))
        case "morph" | "megamorph" | "disguise":  # CR 702.37, 702.168
            return (WayToCast(name, (ManaCost("{3}"),)), SpecialAction("face up", costs, int("mega" in name)))
        case "suspend":
            return (SpecialAction("suspend", costs, number), *_SUSPENDED)
        case "plot":  # CR 702.170a
            return (SpecialAction("plot", costs),)
    if name not in _INSTEAD or not isinstance(number, int):
        return ()
    way = replace(_INSTEAD[name], costs=costs, number=number)
    return (way, SpecialAction("foretell", (ManaCost("{2}"),))) if name == "foretell" else (way,)
