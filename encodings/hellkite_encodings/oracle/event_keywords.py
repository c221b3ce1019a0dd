"""The abilities behind the keywords that put counters or create tokens (CR 702)."""

from hellkite_encodings.abilities.base import Ability, Condition, Effect, Quantity
from hellkite_encodings.abilities.casting import paid_key
from hellkite_encodings.abilities.combat import DealsDamage, Dies
from hellkite_encodings.abilities.continuous import Continuous, Grant, SetSize
from hellkite_encodings.abilities.declaring import CantFight
from hellkite_encodings.abilities.designations import Designate
from hellkite_encodings.abilities.effects import If, Lasting, Modes
from hellkite_encodings.abilities.entering import NoteOnEntering
from hellkite_encodings.abilities.events import CreateTokens, EntersWith, Move, PutCounters, Token
from hellkite_encodings.abilities.filters import (
    ControlledBy,
    HasCounter,
    HasType,
    InZone,
    Moved,
    Not,
    OwnedBy,
    Recipients,
    Selected,
    Shares,
    Target,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.kinds import Enters, Keyword, Triggered
from hellkite_encodings.abilities.one_shots import Attach, TakeCounters
from hellkite_encodings.abilities.quantities import (
    Arithmetic,
    Both,
    ChoiceIs,
    Compare,
    Count,
    CountersOn,
    ThisTurn,
    Unless,
    Unsaid,
    WasCast,
    X,
    on_the_battlefield,
)
from hellkite_encodings.abilities.standing import AsEnters, EnterWith
from hellkite_encodings.abilities.structure import Attempt, PickPlayer
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.abilities.zones import Draw, Reveal, Select

Abilities = tuple[Ability, ...]

_PLUS = "+1/+1"
_CREATURE = HasType("Creature")
_ITSELF = Recipients(None, This())
_HITS_PLAYER = DealsDamage(This(), Recipients("any"))
_BLOOD = ThisTurn("damage dealt to opponents")
_SERVO = Token("Servo", ("Artifact", "Creature", "Servo"), (), 1, 1)
_SPIRIT = Token("Spirit", ("Creature", "Spirit"), ("W", "B"), 1, 1, (Keyword("flying"),))
_GRAFTED = (TakeCounters(This(), _PLUS), PutCounters(Recipients(None, That()), _PLUS))
_HASTY = Lasting((Continuous(That(), (Grant((Keyword("haste"),)),)),), "the game ends")
_IS_CREATURE = Compare(Count(all_of(This(), _CREATURE)), ">=", 1)
_MEAL = all_of(_CREATURE, ControlledBy("you"))
_KIN = all_of(InZone("hand"), OwnedBy("you"), Shares("creature type", This()))
_SQUAD = Unsaid(paid_key("squad"))
_BACKED = all_of(Target(_CREATURE), Not(This()))
_LENDING = Lasting((Continuous(_BACKED, (Grant(()),)),), "end of turn")  # The reader fills in what is gained.
_UNKNOWN_COUNTERS = Unread(("enters",), This())


def _with(kind: str, amount: Quantity, condition: Condition | None = None) -> Ability:
    return EntersWith(This(), (kind,), amount, condition=condition)


def _on_entering(*effects: Effect, condition: Condition | None = None, targeted: bool = False) -> Ability:
    return Triggered(Enters(This()), effects, condition, targeted)


def _bearer(subtypes: str, colors: str, size: int) -> Abilities:
    token = Token(subtypes, ("Creature", *subtypes.split()), tuple(colors), size, size)
    return (_on_entering(CreateTokens(((token, 1),)), Attach(This(), Moved())),)


def _paid(name: str) -> Condition:
    return Both((WasCast(), ChoiceIs(name, "yes")))


_PLAIN: dict[str, Abilities] = {
    "living weapon": _bearer("Phyrexian Germ", "B", 0),  # CR 702.92a
    "for mirrodin!": _bearer("Rebel", "R", 2),  # CR 702.163a
    "job select": _bearer("Hero", "", 1),  # CR 702.182a
    "ravenous": (  # CR 702.156a
        _with(_PLUS, X()),
        _on_entering(Draw(), condition=Compare(X(), ">=", 5)),
    ),
    "riot": (EntersWith(This(), (_PLUS,), optional=True, otherwise=(_HASTY,)),),  # CR 702.136a
    "unleash": (
        EntersWith(This(), (_PLUS,), optional=True),
        CantFight(all_of(This(), HasCounter(_PLUS)), "block"),
    ),  # CR 702.98a
    "offspring": (  # CR 702.175a
        _on_entering(
            CreateTokens(((Token(copy_of=This(), exceptions=(SetSize(1, 1),)), 1),)),
            condition=_paid("offspring"),
        ),
    ),
    "squad": (
        _on_entering(
            CreateTokens(((Token(copy_of=This()), _SQUAD),)),
            condition=Both((WasCast(), Compare(_SQUAD, ">=", 1))),
        ),
    ),  # CR 702.157a
    "sunburst": (  # CR 702.44a
        _with(_PLUS, Unsaid("colors spent", 0, 5), Both((WasCast(), _IS_CREATURE))),
        _with("charge", Unsaid("colors spent", 0, 5), Both((WasCast(), Unless(_IS_CREATURE)))),
    ),
}
# For a number that cannot be read.
_UNNUMBERED: dict[str, Abilities] = {
    **dict.fromkeys(
        ("graft", "fading", "vanishing", "bloodthirst", "impending", "amplify", "devour", "tribute"),
        (_UNKNOWN_COUNTERS,),
    ),
    "modular": (_UNKNOWN_COUNTERS, Triggered(Dies(This()), (Unread(("counters",)),))),
    "fabricate": (_on_entering(Unread(("counters", "tokens"))),),
    "backup": (_on_entering(Unread(("counters", "abilities"))),),
    "afterlife": (Triggered(Dies(This()), (Unread(("tokens",)),)),),
    **dict.fromkeys(("renown", "poisonous"), (Triggered(_HITS_PLAYER, (Unread(("counters",)),)),)),
}


def stands_for(name: str, detail: str) -> Abilities:
    """Nothing, for a keyword that has no part in these events."""
    if name not in _UNNUMBERED:
        return _PLAIN.get(name, ())
    if (name, detail) == ("bloodthirst", "X"):
        return (_with(_PLUS, _BLOOD),)  # CR 702.54b
    figure = detail.partition("—")[0]
    return _numbered(int(figure))[name] if figure.isdecimal() else _UNNUMBERED[name]


def _numbered(n: int) -> dict[str, Abilities]:
    heir = Recipients(None, Target(all_of(HasType("Artifact"), _CREATURE)))
    bequest = Modes(((PutCounters(heir, _PLUS, CountersOn(This(), _PLUS), "modular"),),), least=0)
    backed = PutCounters(Recipients(None, Target(_CREATURE)), _PLUS, n)
    fed = EnterWith(counters=((_PLUS, Arithmetic("*", n, Count(Selected()))),))
    tribute = (EnterWith(counters=((_PLUS, n),)), NoteOnEntering("tribute paid"))
    grown = PutCounters(_ITSELF, _PLUS, n)
    return {
        "modular": (_with(_PLUS, n), Triggered(Dies(This()), (bequest,), targeted=True)),  # CR 702.43a
        "graft": (  # CR 702.58a
            _with(_PLUS, n),
            Triggered(
                Enters(all_of(Not(This()), _CREATURE)),
                (Modes(((If(Both(tuple(map(on_the_battlefield, (This(), That())))), _GRAFTED),),), least=0),),
                Compare(CountersOn(This(), _PLUS), ">=", 1),
            ),
        ),
        "devour": (AsEnters((Select(_MEAL, 0, None), Move(Selected(), "graveyard"), fed)),),  # CR 702.82a
        "amplify": (AsEnters((Select(_KIN, 0, None), Reveal(Selected()), fed)),),  # CR 702.38a
        "tribute": (AsEnters((PickPlayer("opponent"), Attempt(tribute, who="that"))),),  # CR 702.104a
        "fading": (_with("fade", n),),  # CR 702.32a
        "vanishing": (_with("time", n),),  # CR 702.63a
        "bloodthirst": (_with(_PLUS, n, Compare(_BLOOD, ">=", 1)),),  # CR 702.54a
        "impending": (_with("time", n, _paid("impending")),),  # CR 702.176a
        "fabricate": (_on_entering(Modes(((grown,), (CreateTokens(((_SERVO, n),)),)))),),  # CR 702.123a
        "backup": (_on_entering(backed, _LENDING, targeted=True),),  # CR 702.165a
        "afterlife": (Triggered(Dies(This()), (CreateTokens(((_SPIRIT, n),)),)),),  # CR 702.135a
        "renown": (  # CR 702.112a
            Triggered(_HITS_PLAYER, (grown, Designate("renowned")), Unless(ChoiceIs("renowned", "yes"))),
        ),
        "poisonous": (
            Triggered(_HITS_PLAYER, (PutCounters(Recipients("that"), "poison", n),)),
        ),  # CR 702.70a
    }
