"""Assigning combat damage, triggering more or less often, and not losing the game."""

from hellkite_encodings.abilities.base import Ability, Filter, Trigger
from hellkite_encodings.abilities.combat import (
    Assigns,
    CantLose,
    DealsDamage,
    Dies,
    NoTriggers,
    TriggersAgain,
)
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    AnyOf,
    AttachedTo,
    ControlledBy,
    Measures,
    Not,
    Recipients,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.kinds import Enters, While
from hellkite_encodings.abilities.quantities import StatOf
from hellkite_encodings.abilities.standing import CantWin, HandSize
from hellkite_encodings.abilities.triggers import Attacks, Becomes, Does
from hellkite_encodings.oracle.grammar.durations import THIS_TURN, lasting
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import It, They, substitute

Abilities = tuple[Ability, ...]

_UNBLOCKED = "its|their combat damage [this turn] as though (it | they | he | she) weren't|wasn't blocked"
_TOUGHNESS = "assign|assigns combat damage equal to its|their toughness rather than its|their power"

words("predicate", {_TOUGHNESS: (Assigns(They(), "by toughness"),)})
words(
    "qualifier",
    {"with toughness greater than its|their power": Measures("toughness", ">", StatOf("power", That()))},
)
rule(
    "effect",
    "<reference> assigns no combat damage <this period>",
    lambda what, span: lasting((Assigns(what, "none"),), span),
)


@phrase(
    "static",
    f"you may have <subject> assign {_UNBLOCKED.replace('[this turn] ', '')}",
    f"for each <object> , you may have that creature assign {_UNBLOCKED}",
    f"<reference> 's controller may have it assign {_UNBLOCKED}",
)
def may_as_though_unblocked(what: Filter) -> Abilities:
    return (Assigns(what, "may as though unblocked"),)


rule(
    "sentence",
    f"you may have <subject> assign {_UNBLOCKED.replace('[this turn]', 'this turn')}",
    lambda what: lasting(may_as_though_unblocked(what), THIS_TURN),
)
rule(
    "static",
    "you may assign <possessive> combat damage divided as you choose among defending player and/or any "
    "number of creatures they control",
    lambda what: (Assigns(what, "may freely"),),
)

words(
    "causing",
    {
        "entering [the battlefield]": (Enters(It()),),
        "dying": (Dies(It()),),
        "entering or dying": (Enters(It()), Dies(It())),
        "entering or leaving the battlefield": (Enters(It()), Dies(It(), leaves=True)),
        "leaving the battlefield": (Dies(It(), leaves=True),),
        "attacking": (Attacks(It()),),
    },
)
rule(
    "causes", "(<one> | <objects>) <causing>", lambda one, many, events: substitute(events, It(), one or many)
)
rule("causes", "<one> dealing <damage> to <victims>", lambda by, kind, to: (DealsDamage(by, to, kind[0]),))
rule(
    "causes",
    "<one> being dealt <damage>",
    lambda what, kind: (DealsDamage(ANYTHING, Recipients(None, what), kind[0], each_source=False),),
)
rule("causes", "you casting or copying <an object>", lambda what: (Does("cast", what), Does("copy", what)))
rule("causes", "turning <an object> face up", lambda what: (Becomes(what, "face up"),))
rule("whose ability", "(a triggered | an) ability of <bearer>")
rule("bearer", "<dealer>")
rule("bearer", "~ or an emblem you own", This)
rule(
    "bearer",
    "~ or <an object> attached to it",
    lambda kind: AnyOf((This(), all_of(kind, AttachedTo(This())))),
)
rule(
    "bearer",
    "a|an <kinds> or another <kinds> you control",
    lambda one, other: all_of(AnyOf((one, all_of(Not(This()), other))), ControlledBy("you")),
)
_AGAIN = "(it | that ability) triggers an additional time"


@phrase("static", f"if <causes> causes <whose ability> to trigger , {_AGAIN}")
def again_for(events: tuple[Trigger, ...], whose: Filter) -> Abilities:
    return tuple(TriggersAgain(whose, cause) for cause in events)


rule(
    "static",
    f"if <whose ability> triggers [while <condition>] , {_AGAIN}",
    lambda whose, holds: (While(holds, (TriggersAgain(whose),)) if holds else TriggersAgain(whose),),
)
rule(
    "static",
    "<causes> don't cause abilities [of <objects>] to trigger",
    lambda events, whose: tuple(NoTriggers(cause, whose or ANYTHING) for cause in events) or None,
)

for _nonterminal, _when in (("static", ""), ("no loss this turn", "this turn")):
    _LOSE, _WIN = f"can't lose the game {_when}", f"can't win the game {_when}"
    words(
        _nonterminal,
        {
            f"you {_LOSE}": (CantLose(),),
            f"you {_LOSE} and your opponents {_WIN}": (CantLose(), CantWin("opponent")),
            f"your opponents {_LOSE}": (CantLose("opponent"),),
            f"you {_WIN} and your opponents {_LOSE}": (CantLose("opponent"), CantWin("you")),
            f"players {_LOSE}": (CantLose("any"),),
            f"players can't lose the game or win the game {_when}": (CantLose("any"), CantWin("any")),
        },
    )
rule("effect", "<no loss this turn>", lambda abilities: lasting(abilities, THIS_TURN))
_UNDYING = "don't lose the game for having 0 or less life"
words(
    "static",
    {
        f"you {_UNDYING}": (CantLose("you", True),),
        f"you have no maximum hand size and {_UNDYING}": (HandSize(None), CantLose("you", True)),
    },
)
