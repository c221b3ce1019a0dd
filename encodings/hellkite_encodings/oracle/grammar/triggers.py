"""Trigger conditions (CR 603)."""

from hellkite_encodings.abilities.base import Ability, Effect, Filter, Trigger, mentions
from hellkite_encodings.abilities.combat import DealsDamage, Dies, GainsLife
from hellkite_encodings.abilities.effects import Lasting
from hellkite_encodings.abilities.events import EVERYONE
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    CHOSEN,
    ControlledBy,
    Recipients,
    Target,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.kinds import Enters, StepBegins, TappedForMana, Triggered
from hellkite_encodings.abilities.sweeps import Occurs
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.oracle.changes import effects_in
from hellkite_encodings.oracle.grammar.durations import Span
from hellkite_encodings.oracle.paragraphs import is_targeted
from hellkite_encodings.oracle.productions import phrase, rule, series, words
from hellkite_encodings.oracle.pronouns import It, substitute
from hellkite_encodings.oracle.referents import for_good, gone_after, read_after_damage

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

words(
    "hurt",
    {
        "one or more players": Recipients("any"),
        "one or more (of your opponents | opponents)": Recipients("opponent"),
    },
)
rule("hurt", "one or more <objects>", lambda what: Recipients(None, what))
rule("aimed", "to <victims>", lambda to: (to, True))
rule("aimed", "to <hurt>", lambda to: (to, False))
rule("enough", "<damage>", lambda kind: (kind[0], 1))
rule("enough", "<number> or more <damage>", lambda least, kind: (kind[0], least))
rule("dealers", "<dealer>", lambda what: (what, True))
rule("dealers", "one or more <objects>", lambda what: (what, False))

Some = tuple[Filter, bool]
Aim = tuple[Recipients, bool]
Enough = tuple[bool | None, int]


@phrase("trigger", "<dealers> deal|deals <enough> [<aimed>]")
def deals(dealers: Some, enough: Enough, aim: Aim | None) -> Trigger | None:
    (sources, each_source), (combat, least), (to, each_recipient) = dealers, enough, aim or (EVERYONE, False)
    if mentions((sources, to), That):
        return None
    return DealsDamage(sources, to, combat, each_source, each_recipient, least)


@phrase("trigger", "<victims> is|are dealt <enough> [by <dealers>]")
def is_dealt(to: Recipients, enough: Enough, dealers: Some | None) -> Trigger | None:
    return deals(dealers or (ANYTHING, False), enough, (to, True))


rule("trigger", "you're dealt <enough> [by <dealers>]", lambda *rest: is_dealt(Recipients("you"), *rest))
rule("trigger", "<enough> is dealt <aimed>", lambda enough, aim: deals((ANYTHING, False), enough, aim))
rule("trigger", "<hurt> are dealt <enough>", lambda to, enough: deals((ANYTHING, False), enough, (to, False)))
rule("trigger", "<hurt player> gain|gains life", GainsLife)
words("going", {"die|dies": (False,), "leave|leaves the battlefield": (True,)})


@phrase("trigger", "<dealers> <going>")
def dies(some: Some, going: tuple[bool]) -> Trigger | None:
    return None if mentions(some[0], That) else Dies(some[0], going[0], some[1])


# What one subject may do, as a trigger that still lacks it. No question is about attacking or tapping.
words("doing", {"enters": Enters(It())})
words("doing", {"attacks": Occurs("attacks")})
words("doing", {"blocks | becomes tapped|blocked | is turned face up": Unread()})
rule("doing", "<going>", lambda going: dies((It(), True), going))
rule("doing", "deals <enough> [<aimed>]", lambda *rest: deals((It(), True), *rest))
rule("doing", "is dealt <enough>", lambda enough: is_dealt(Recipients(None, It()), enough, None))
series("doings", "doing", "or")


@phrase("triggers", "<dealer> <doings>")
def either(what: Filter, doings: tuple[Trigger, ...]) -> tuple[Trigger, ...] | None:
    return (
        None
        if set(doings) <= {Unread(), Occurs("attacks")}
        else tuple(dict.fromkeys(substitute(doings, It(), what)))
    )


@phrase("triggers", "<trigger> and when|whenever|at <trigger>")
def both(first: Trigger, second: Trigger) -> tuple[Trigger, ...]:
    return (first, substitute(second, It(), This()) if first == Enters(This()) else second)


@phrase("delayed trigger", "whenever <trigger> , <effects>")
def delayed_trigger(trigger: Trigger, effects: tuple[Effect, ...]) -> Ability | None:
    """CR 603.7b: one with a duration triggers each time."""
    if isinstance(trigger, DealsDamage):
        return None
    return Triggered(trigger, for_good(substitute(effects, It(), That()), "", gone_after(trigger)))


@phrase("delayed trigger", "whenever <trigger> , <wording>")
def delayed_by_damage(trigger: Trigger, text: str) -> Ability | None:
    if not isinstance(trigger, DealsDamage) or mentions(trigger, It):
        return None
    effects = read_after_damage(text, trigger.sources, trigger.to, not trigger.each_source)
    return Triggered(trigger, effects, targeted=is_targeted(text))


@phrase("sentence", "whenever <trigger> <this period> , <wording>")
def for_this_turn(trigger: Trigger, span: Span, text: str) -> tuple[Effect, ...] | None:
    ability = delayed_by_damage(trigger, text)
    return (Lasting((ability,), span.until),) if ability else None


rule("singled out", "choose target <object>", lambda kind: (Target(kind), ()))


@phrase("singled out", "<effects>")
def singled_out(effects: tuple[Effect, ...]) -> tuple[Filter, tuple[Effect, ...]] | None:
    """Instructions that change one target, and bring in nothing else that "it" could be."""
    changed = {each.affects for each in effects_in(effects)}
    one = changed.pop() if len(changed) == 1 else None
    return (
        (one, effects) if isinstance(one, Target) and all(isinstance(e, Lasting) for e in effects) else None
    )


@phrase(
    "passage",
    "<singled out> . whenever (it | that creature) deals <enough> [<aimed>] <this period> , <wording>",
)
def when_it_deals(
    first: tuple[Filter, tuple[Effect, ...]], enough: Enough, aim: Aim | None, span: Span, text: str
) -> tuple[Effect, ...] | None:
    trigger = deals((first[0], True), enough, aim)
    delayed = for_this_turn(trigger, span, text) if trigger and not text.startswith("if ") else None
    return (*first[1], *delayed) if delayed else None


@phrase("effect", "you get an emblem with <quoted>")
def emblem(abilities: tuple[Ability, ...]) -> tuple[Effect, ...] | None:
    """CR 114.2. A lasting effect stands for it, so it must not speak of itself."""
    on_damage = all(isinstance(a, Triggered) and isinstance(a.trigger, DealsDamage) for a in abilities)
    return (Lasting(abilities, "the game ends"),) if on_damage and not mentions(abilities, This) else None


rule("trigger clause", "<triggers> during <period>", lambda triggers, period: (triggers, period))
rule("trigger clause", "<triggers> [while <condition>]", lambda triggers, condition: (triggers, condition))


@phrase("trigger", "<an object> 's ability causes you to add one or more mana of the chosen color")
def causes_adding(what: Filter) -> Trigger:
    return TappedForMana(what, "you", CHOSEN, any_ability=True)
