"""The keywords that stand for a process of several steps, or for a mark on a player (CR 702)."""

from hellkite_encodings.abilities.base import Ability, Effect, Quantity
from hellkite_encodings.abilities.casting import FREE, CastNow, ExtraCost, paid_key
from hellkite_encodings.abilities.continuous import Continuous, ModifySize
from hellkite_encodings.abilities.declaring import AsAttacks, MustFight
from hellkite_encodings.abilities.designations import Ascend, Ascends, Daylight, StartsEngines
from hellkite_encodings.abilities.effects import If, Lasting, Modes
from hellkite_encodings.abilities.events import CreateTokens, Move, Token
from hellkite_encodings.abilities.filters import (
    AnyOf,
    ControlledBy,
    HasKeyword,
    HasType,
    Is,
    Moved,
    Named,
    Not,
    Recipients,
    Seen,
    Selected,
    Shares,
    Target,
    This,
    all_of,
)
from hellkite_encodings.abilities.game import CopySpell, ExtraTurns
from hellkite_encodings.abilities.history import SPELLS_CAST
from hellkite_encodings.abilities.kinds import Enters, Spell, StepBegins, Triggered
from hellkite_encodings.abilities.mana import AddMana, KeptUntil, Symbols
from hellkite_encodings.abilities.one_shots import Tap, Untap
from hellkite_encodings.abilities.quantities import ChoiceIs, Compare, Count, StatOf
from hellkite_encodings.abilities.structure import Attempt, ForPlayers, Later, PickPlayer
from hellkite_encodings.abilities.triggers import Attacks, Does
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.abilities.zones import Draw, Look, Put, Search, Select, Shuffle
from hellkite_encodings.oracle.predefined import PREDEFINED

Abilities = tuple[Ability, ...]
_CREATURE = HasType("Creature")
_ATTACKS, _ENTERS, _IS_CAST = Attacks(This()), Enters(This()), Does("cast", This())
_UNPICKED = Put(all_of(Seen(), Not(Selected())), "library", "bottom")


def _may(*effects: Effect) -> Effect:
    return Modes((effects,), least=0)


def _creature(name: str, size: int) -> Token:
    return Token(name, ("Creature", name), ("U",), size, size)


_GIFTS: dict[str, Effect] = {  # CR 702.174d to 702.174i
    "a Food": CreateTokens(((PREDEFINED["Food"], 1),), "chosen"),
    "a card": Draw(1, "chosen"),
    "a tapped Fish": CreateTokens(((_creature("Fish", 1), 1),), "chosen", ("tapped",)),
    "an extra turn": ExtraTurns(1, "chosen"),
    "a Treasure": CreateTokens(((PREDEFINED["Treasure"], 1),), "chosen"),
    "an Octopus": CreateTokens(((_creature("Octopus", 8), 1),), "chosen"),
}
_PROVOKED = Target(all_of(_CREATURE, ControlledBy("defending")))
_PROVOKE = _may(
    Lasting((MustFight(_PROVOKED, "block", Recipients(None, This())),), "end of combat"), Untap(_PROVOKED)
)
_RESTED = AnyOf((HasKeyword("haste"), Not(Is("summoning sick"))))
_RECRUIT = Select(all_of(_CREATURE, ControlledBy("you"), Not(Is("tapped")), Not(Is("attacking")), _RESTED))
_ENLISTED = Lasting((Continuous(This(), (ModifySize(StatOf("power", Selected()), 0),)),), "end of turn")
_TWIN = CreateTokens(((Token(copy_of=This()), 1),), state=("tapped", "attacking"), against="that")
_MYRIAD = (
    ForPlayers("opponent not defending", (Attempt((_TWIN,)),)),
    If(
        Compare(Count(Moved()), ">=", 1),
        (Later(StepBegins("end of combat", "any"), (Move(Moved(), "exile"),)),),
    ),
)
_SHARED = Attempt(
    (CopySpell(This(), new_targets=True),), (PickPlayer("opponent"), CopySpell(This(), 1, "that", True))
)
_PLAIN: dict[str, Abilities] = {
    "provoke": (Triggered(_ATTACKS, (_PROVOKE,), targeted=True),),  # CR 702.39a
    "myriad": (Triggered(_ATTACKS, _MYRIAD),),  # CR 702.116a
    "ascend": (Ascends(), Spell((Ascend(),))),  # CR 702.131
    "demonstrate": (Triggered(_IS_CAST, (_SHARED,), zone="stack"),),  # CR 702.144a
    "daybound": (Daylight("day", SPELLS_CAST),),  # CR 702.145b
    "nightbound": (Daylight("night", SPELLS_CAST),),  # CR 702.145e
    "enlist": (
        AsAttacks((Attempt((_RECRUIT, Tap(Selected())), (Later(None, (_ENLISTED,)),)),)),
    ),  # CR 702.154a
    "start your engines!": (StartsEngines(),),  # CR 702.179a
}


def firebending(amount: Quantity) -> Triggered:
    """CR 702.189a."""
    return Triggered(
        _ATTACKS, (AddMana((Symbols("R", amount),)), KeptUntil("end of combat")), keyword="firebending"
    )


def processes_of(name: str, detail: str) -> Abilities:
    """Nothing, for any other keyword."""
    number = int(detail) if detail.isdecimal() else None
    match name:
        case "gift" if detail in _GIFTS:  # CR 702.174a, 702.174b
            promised, gift = ChoiceIs(paid_key(name), "yes"), (_GIFTS[detail],)
            return (ExtraCost(name, ()), Spell((If(promised, gift),)), Triggered(_ENTERS, gift, promised))
        case "hideaway" if number:  # CR 702.75a
            hidden = Put(Selected(), "exile", state=("face-down",))
            return (Triggered(_ENTERS, (Look(number), Select(Seen()), hidden, _UNPICKED)),)
        case "ripple" if number:  # CR 702.60a
            twins = _may(
                Select(all_of(Seen(), Shares("name", This())), 1, None), CastNow(Selected(), costs=FREE)
            )
            return (
                Triggered(
                    _IS_CAST, (_may(Look(number), twins, Put(Seen(), "library", "bottom")),), zone="stack"
                ),
            )
        case "partner with" if "~" not in detail:  # CR 702.124j
            fetch = (
                Search(Named(detail), whose="target", by="target"),
                Put(Selected(), "hand"),
                Shuffle("target"),
            )
            return (Triggered(_ENTERS, (Attempt(fetch, who="target"),), targeted=True),)
        case "firebending" if number:
            return (firebending(number),)
        case "gift" | "hideaway" | "ripple" | "partner with" | "firebending":
            return (Unread(anywhere=True),)
    return _PLAIN.get(name, ())
