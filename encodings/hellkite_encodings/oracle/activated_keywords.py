"""The activated abilities behind keywords (CR 702)."""

from dataclasses import replace

from hellkite_encodings.abilities.activating import NeedsTargets
from hellkite_encodings.abilities.base import Cost, Effect, Filter, Quantity
from hellkite_encodings.abilities.continuous import (
    AddTypes,
    Change,
    Continuous,
    Grant,
    LoseManaCost,
    SetColors,
    SetSize,
)
from hellkite_encodings.abilities.declaring import MustFight
from hellkite_encodings.abilities.designations import Designate
from hellkite_encodings.abilities.destruction import ZoneReplacement
from hellkite_encodings.abilities.effects import Lasting
from hellkite_encodings.abilities.events import CreateTokens, Move, PutCounters, Token
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    AttachedTo,
    ControlledBy,
    HasType,
    InZone,
    Is,
    Measures,
    Moved,
    Not,
    Recipients,
    Selected,
    Target,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.groups import TapPower
from hellkite_encodings.abilities.kinds import (
    Activated,
    Keyword,
    ManaCost,
    OnlyAs,
    OnlyIf,
    Spend,
    StepBegins,
    TapSymbol,
)
from hellkite_encodings.abilities.one_shots import Attach
from hellkite_encodings.abilities.quantities import ChoiceIs, Compare, Count, StatOf, X
from hellkite_encodings.abilities.structure import ForPlayers, Later
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.abilities.zones import Draw, Put, Reveal, Search, Shuffle

ANIMATED = Continuous(This(), (AddTypes(("Artifact", "Creature")),))
IS_ATTACHED = Compare(Count(all_of(This(), AttachedTo(ANYTHING))), ">=", 1)

_CREATURE = HasType("Creature")
_HELPERS = all_of(Not(This()), _CREATURE, Not(Is("tapped")), ControlledBy("you"))
_SORCERY = (OnlyAs("sorcery"),)
_IN_HAND = all_of(This(), InZone("hand"))
_EXILED = (Spend("exile", all_of(This(), InZone("graveyard"))),)
_SAME_VALUE = Measures("mana value", "=", StatOf("mana value", This()))
_UNBLOCKED = all_of(_CREATURE, Is("attacking"), Not(Is("blocked")), ControlledBy("you"))


def _put(kind: str, amount: Quantity = 1, on: Filter | None = None) -> tuple[Effect, ...]:
    return (PutCounters(Recipients(None, on or This()), kind, amount),)


def _fetch(what: Filter) -> tuple[Effect, ...]:
    return (Search(what), Reveal(Selected()), Put(Selected(), "hand"), Shuffle())


def _mummy(*changes: Change) -> Activated:
    token = Token(copy_of=This(), exceptions=(*changes, LoseManaCost(), AddTypes(("Zombie",))))
    return Activated(_EXILED, (CreateTokens(((token, 1),)),), _SORCERY, zone="graveyard")


_UNEARTHED = (
    Put(This(), "battlefield"),
    Lasting((Continuous(Moved(), (Grant((Keyword("haste"),)),)),), "the game ends"),
    Later(StepBegins("end", "any"), (Move(Moved(), "exile"),)),
    Lasting((ZoneReplacement(Moved(), "exile", leaves=True),), "the game ends"),
)
_SET_ON = Lasting((MustFight(Moved(), "attack", Recipients("that")),), "end of turn")
_ENCORE = (
    ForPlayers("opponent", (CreateTokens(((Token(copy_of=This()), 1),)), _SET_ON)),
    _UNEARTHED[1],
    Later(StepBegins("end", "any"), (Move(all_of(Moved(), ControlledBy("you")), "graveyard"),)),
)
_NINJUTSU = Activated(  # CR 702.49a, 702.49c
    (Spend("return", _UNBLOCKED),),
    (Put(This(), "battlefield", under="you", state=("tapped", "attacking"), like=That()),),
    (OnlyIf(ChoiceIs("before blockers", "no")),),
    zone="hand",
)
# Each has the costs that come after the keyword's own.
_COSTED: dict[str, Activated] = {
    "cycling": Activated((Spend("cycle", _IN_HAND),), (Draw(),), zone="hand"),  # CR 702.29a
    "ninjutsu": _NINJUTSU,
    "transmute": Activated((Spend("discard", _IN_HAND),), _fetch(_SAME_VALUE), _SORCERY, zone="hand"),
    "transfigure": Activated(  # CR 702.71a
        (Spend("sacrifice", This()),),
        (Search(all_of(_CREATURE, _SAME_VALUE)), Put(Selected(), "battlefield", under="you"), Shuffle()),
        _SORCERY,
    ),
    "unearth": Activated((), _UNEARTHED, _SORCERY, zone="graveyard"),  # CR 702.84a
    "level up": Activated((), _put("level"), _SORCERY),  # CR 702.87a
    "scavenge": Activated(  # CR 702.97a
        _EXILED, _put("+1/+1", StatOf("power", This()), Target(_CREATURE)), _SORCERY, True, "graveyard"
    ),
    "outlast": Activated((TapSymbol(),), _put("+1/+1"), _SORCERY),  # CR 702.107a
    "embalm": _mummy(SetColors(("W",))),  # CR 702.128a
    "eternalize": _mummy(SetColors(("B",)), SetSize(4, 4)),  # CR 702.129a
    "encore": Activated(_EXILED, _ENCORE, _SORCERY, zone="graveyard"),  # CR 702.141a
    "aura swap": Activated((), (Unread(("removal",), This()),)),
    "craft": Activated((), (Unread(("removal", "copy"), This()),), _SORCERY),
}


def activated_by(name: str, detail: str, costs: tuple[Cost, ...] | None, quality: Filter) -> list[Activated]:
    """Nothing, for a keyword that stands for none. `costs` is a cost that is given in words."""
    figure, _, price = detail.rpartition("—") if costs is None else ("", "", "")
    costs = costs or ((ManaCost(price),) if price.startswith("{") else (Unread(),))
    match name:
        case "equip" | "fortify" | "reconfigure":
            return _attaching(name, costs, quality)
        case "crew" | "saddle":  # CR 702.122a, 702.171a
            costs = (TapPower(_HELPERS, int(detail)),) if detail.isdecimal() else costs
            crewed = Activated(costs, (Lasting((ANIMATED,), "end of turn"),))
            return [crewed if name == "crew" else Activated(costs, (Designate("saddled"),), _SORCERY)]
        case "commander ninjutsu":  # CR 702.49d
            (from_hand,) = activated_by("ninjutsu", detail, costs, quality)
            return [from_hand, replace(from_hand, zone="command")]
        case "station":  # CR 702.184a
            return [Activated((Spend("tap", _HELPERS),), _put("charge", StatOf("power", That())), _SORCERY)]
        case "reinforce" if figure:  # CR 702.77a
            effects = _put("+1/+1", int(figure) if figure.isdecimal() else X(), Target(_CREATURE))
            return [Activated((*costs, Spend("discard", _IN_HAND)), effects, (), True, "hand")]
    ability = _COSTED.get(name)
    if name.endswith("cycling") and ability is None:  # CR 702.29e
        kind = all_of(quality, HasType(name.removesuffix("cycling").capitalize()))
        ability = replace(_COSTED["cycling"], effects=_fetch(kind))
    return [replace(ability, costs=(*costs, *ability.costs))] if ability else []


def _attaching(name: str, costs: tuple[Cost, ...], quality: Filter) -> list[Activated]:
    """CR 702.6a, 702.6e, 702.67a, 702.151a."""
    kind = HasType("Land") if name == "fortify" else _CREATURE
    kind = HasType("Planeswalker") if quality == HasType("Planeswalker") else kind
    hosts = all_of(Not(This()) if name == "reconfigure" else ANYTHING, quality, kind, ControlledBy("you"))
    attach = Activated(
        costs, (Attach(This(), Target(hosts)),), (*_SORCERY, NeedsTargets(hosts)), targeted=True
    )
    unattach = Activated(costs, (Attach(This(), None),), (*_SORCERY, OnlyIf(IS_ATTACHED)))
    return [attach, unattach] if name == "reconfigure" else [attach]
