"""Instructions about the stack, the turns, and who wins."""

from dataclasses import dataclass, replace
from typing import Any

from hellkite_encodings.abilities.base import Ability, Filter, Quantity, walk
from hellkite_encodings.abilities.combat import Dies
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    AnyOf,
    ControlledBy,
    InZone,
    Is,
    Target,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.game import (
    CopySpell,
    CounterSpell,
    Emblem,
    EndGame,
    EndTurn,
    ExtraCombat,
    ExtraTurns,
    Retarget,
    Roll,
    SetLife,
)
from hellkite_encodings.abilities.kinds import StepBegins
from hellkite_encodings.abilities.quantities import ThatMuch
from hellkite_encodings.abilities.structure import Later, PickPlayer
from hellkite_encodings.oracle.grammar.deeds import by, deed
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.mentions import zone_of
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import ACTOR, SAID, Aforesaid, It, substitute
from hellkite_encodings.oracle.riders import Rider

rule(
    "a spell",
    "<reference>",
    lambda what: what if isinstance(what, It | This) or zone_of(what) == "stack" else None,
)
rule("a spell", "<every>", lambda what: what if zone_of(what) == "stack" else None)
_ACTIVATED, _TRIGGERED = Is("activated ability"), Is("triggered ability")
words(
    "on the stack",
    {
        "activated ability": _ACTIVATED,
        "triggered ability": _TRIGGERED,
        "activated or triggered ability": AnyOf((_ACTIVATED, _TRIGGERED)),
        "spell or ability | spell , activated ability , or triggered ability": AnyOf(
            (Is("spell"), _ACTIVATED, _TRIGGERED)
        ),
    },
)
words(
    "whose ability",
    {
        "you control": ControlledBy("you"),
        "you don't control | an opponent controls": ControlledBy("opponent"),
    },
)
rule(
    "a spell",
    "<target> <on the stack> [<whose ability>]",
    lambda nth, kind, whose: Target(all_of(InZone("stack"), kind, whose or ANYTHING), nth=nth),
)
words("a spell", {f"({SAID} spell or | that) ability": That()})
rule("effect", "counter <a spell>", lambda what: (CounterSpell(what),))


@deed("copy", "<a spell> [<repeats>]")
def copy(what: Filter, times: Quantity | None) -> Effects | None:
    """A card that is copied would then be cast, which is another matter (CR 707.12)."""
    card = isinstance(what, Aforesaid) and what.kind != Is("spell")
    return None if card else (CopySpell(what, times or 1, ACTOR),)


@dataclass(frozen=True)
class Restated(Rider):
    """It sets a field of the one instruction of that form."""

    form: type
    field: str
    value: Any

    def amend(self, earlier: Effects) -> Effects | None:
        found = list(dict.fromkeys(node for node in walk(earlier) if isinstance(node, self.form)))
        if len(found) != 1:
            return None
        return tuple(substitute(earlier, found[0], replace(found[0], **{self.field: self.value})))


_NEW_TARGETS = "may choose new targets for (the copy | the copies)"
words("rider", {f"you {_NEW_TARGETS}": Restated(CopySpell, "new_targets", True)})
rule("deed", f"copy <a spell> and [you] {_NEW_TARGETS}", lambda what: (CopySpell(what, 1, ACTOR, True),))
for _words, _zone in (("exile it", "exile"), ("put it into its owner 's hand", "hand")):
    _instead = "instead of [putting it] into (its owner | that player) 's graveyard"
    words(
        "rider",
        {f"if {SAID} spell is countered this way , {_words} {_instead}": Restated(CounterSpell, "to", _zone)},
    )

deed("win", "the game")(lambda: (EndGame("win", ACTOR),))
deed("lose", "the game")(lambda: (EndGame("lose", ACTOR),))
rule(
    "effect",
    "<holder's> life total becomes <quantity>",
    lambda who, amount: by(who, (SetLife(amount, ACTOR),)),
)
deed("take", "<count> extra turn|turns after this one")(lambda amount: (ExtraTurns(amount, ACTOR),))
_COMBAT, _MAIN = "there is|'s an additional combat phase", "followed by an additional main phase"
words(
    "effect",
    {
        f"(after this [combat] phase , {_COMBAT} | {_COMBAT} after this phase)": (ExtraCombat(),),
        f"after this phase , {_COMBAT} {_MAIN}": (ExtraCombat(True),),
        f"after this main phase , {_COMBAT} {_MAIN}": (ExtraCombat(True, True),),
        "end the turn": (EndTurn(),),
    },
)


@deed("get", "an emblem with <abilities>")
def emblem(abilities: tuple[Ability, ...]) -> Effects:
    return (Emblem(abilities, ACTOR),)


words("reference", {"this emblem": This()})


words(
    "delay",
    {
        "at ([this turn 's next] end of combat | the end of combat)": StepBegins("end of combat", "any"),
        "at the beginning of the next end step": StepBegins("end", "any"),
        "at the beginning of your next end step": StepBegins("end", "you"),
        "at the beginning of the next [turn 's] upkeep": StepBegins("upkeep", "any"),
        "at the beginning of your next upkeep": StepBegins("upkeep", "you"),
    },
)
rule("effect", "<effect after all> <delay>", lambda effects, when: (Later(when, effects),))
rule("effect after all", "[you] <deed>", lambda effects: by("you", effects))
rule("effect after all", "<performer> <does>", by)
rule("effect after all", "<destroying>")
rule("effect after all", "an opponent <does>", lambda effects: (PickPlayer("opponent"), *by("that", effects)))
rule("sentence", "[then] <delay> , <clause>", lambda when, effects: (Later(when, effects),))
rule("clause", "<delay> , <effects>", lambda when, effects: (Later(when, effects),))
words("departure", {"die|dies": (False,), "leave|leaves the battlefield": (True,)})
words("this turn", {"this turn": True})


@phrase("sentence", "when <reference> <departure> [<this turn>] , <clause>")
def when_it_goes(
    what: Filter, going: tuple[bool], this_turn: bool | None, effects: Effects
) -> Effects | None:
    """CR 603.7b: it triggers once, which is all that one object can give."""
    several = isinstance(what, Target) and what.most != 1
    return None if several else (Later(Dies(what, going[0]), effects, bool(this_turn)),)


rule(
    "effect",
    "choose new targets for <a spell>",
    lambda what: (Retarget(what, optional=True),) if isinstance(what, Target) else None,
)


@phrase("effect", "change the target of <target> (spell | <on the stack>) with a single target")
def change_target(nth: int, kind: Filter | None) -> Effects:
    what = all_of(InZone("stack"), kind or Is("spell"), Is("with a single target"))
    return (Retarget(Target(what, nth=nth)),)


words("die", {f"d{sides}": sides for sides in (4, 6, 8, 10, 12, 20)} | {"six-sided die": 6})
rule("effect", "roll a <die>", lambda sides: (Roll(sides),))
words("count", {"the result": ThatMuch()})
