"""Trigger conditions (CR 603)."""

from hellkite_encodings.abilities.base import Ability, Effect, Filter, Trigger
from hellkite_encodings.abilities.filters import CHOSEN, ControlledBy, That, all_of
from hellkite_encodings.abilities.kinds import Enters, StepBegins, TappedForMana, Triggered
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import It, substitute

words("for mana", {"for mana": "", "for mana of the chosen color": CHOSEN})
rule("for mana", "for <letters>", lambda letters: letters if len(letters) == 1 else None)
rule(
    "trigger",
    "<player> tap|taps <one> <for mana>",
    lambda by, what, mana: TappedForMana(what, by, mana or None),
)
rule("trigger", "<one> is tapped <for mana>", lambda what, mana: TappedForMana(what, "any", mana or None))
rule("trigger", "<one> enters", Enters)
rule(
    "trigger",
    "<one> enters under <player's> control",
    lambda what, who: Enters(all_of(what, ControlledBy(who))),
)
rule("trigger", "the beginning of <player's> <step>", lambda who, step: StepBegins(step, who))
rule("trigger", "the beginning of each|the <step>", lambda step: StepBegins(step, "any"))
rule("trigger", "the beginning of combat on <player's> turn", lambda who: StepBegins("combat", who))
words(
    "trigger",
    {
        "the beginning of each combat": StepBegins("combat", "any"),
        "the beginning of your first|precombat main phase": StepBegins("main", "you"),
        "the beginning of each player 's first|precombat main phase": StepBegins("main", "any"),
    },
)
rule("triggers", "<trigger>", lambda trigger: (trigger,))
rule("triggers", "<one> enters or attacks", lambda what: (Enters(what), Unread()))
rule("triggers", "<one> enters or dies", lambda what: (Enters(what), Unread(("destruction",), what)))


@phrase("delayed trigger", "whenever <trigger> , <effects>")
def delayed_trigger(trigger: Trigger, effects: tuple[Effect, ...]) -> Ability:
    """CR 603.7b: one with a duration triggers each time."""
    return Triggered(trigger, substitute(effects, It(), That()))


rule("trigger clause", "<triggers> [while <condition>]", lambda triggers, condition: (triggers, condition))


@phrase("trigger", "<an object> 's ability causes you to add one or more mana of the chosen color")
def causes_adding(what: Filter) -> Trigger:
    """The only such abilities that a question follows are those that tap it for mana."""
    return TappedForMana(what, "you", CHOSEN)
