"""Trigger conditions (CR 603)."""

from hellkite_encodings.abilities.base import Ability, Condition, Effect, Filter, Trigger, Who, mentions, walk
from hellkite_encodings.abilities.combat import DealsDamage
from hellkite_encodings.abilities.effects import Lasting
from hellkite_encodings.abilities.events import EVERYONE
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    CHOSEN,
    Attached,
    ControlledBy,
    Is,
    Recipients,
    Target,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.kinds import Enters, StepBegins, TappedForMana, Triggered
from hellkite_encodings.abilities.quantities import ChoiceIs, Compare, ThisTurn, TurnOf, Unsaid, WasCast
from hellkite_encodings.abilities.structure import Later
from hellkite_encodings.abilities.triggers import Attacks, Becomes, CountersRemoved, Does, Nth, StateHolds
from hellkite_encodings.oracle.changes import effects_in
from hellkite_encodings.oracle.discourse import Discourse
from hellkite_encodings.oracle.grammar.conditions import exists
from hellkite_encodings.oracle.grammar.durations import Span
from hellkite_encodings.oracle.mentions import Unclear
from hellkite_encodings.oracle.placing import departed
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import It, substitute
from hellkite_encodings.oracle.referents import gone_after, read_after_damage
from hellkite_encodings.oracle.triggered import is_targeted, waiting_for

words("for mana", {"for mana": "", "for mana of the chosen color": CHOSEN})
rule("for mana", "for <letters>", lambda letters: letters if len(letters) == 1 else None)
rule(
    "trigger",
    "<player> tap|taps <one> <for mana>",
    lambda by, what, mana: TappedForMana(what, by, mana or None),
)
rule("trigger", "<one> is tapped <for mana>", lambda what, mana: TappedForMana(what, "any", mana or None))
words("nth", {word: n for n, word in enumerate(("first", "second", "third", "fourth", "fifth"), 1)})
rule("timed step", "<step>", lambda step: None if step == "main" else step)
words(
    "timed step",
    {
        "first|precombat main phase|phases": "main",
        "postcombat main phase|phases": "postcombat main",
        "combat [step|phase]": "combat",
        "declare attackers step": "declare attackers",
        "upkeeps": "upkeep",
    },
)
rule("step owner", "<player's>")
words("step owner", {"each|the": "any", "each of your": "you", "each other player 's": "opponent"})
rule("trigger", "the beginning of <step owner> <timed step>", lambda who, step: StepBegins(step, who))
rule(
    "trigger",
    "the beginning of <step owner> second main phase",
    lambda who: Nth(StepBegins("postcombat main", who)),  # CR 505.1b
)
rule("trigger", "the beginning of combat on <player's> turn", lambda who: StepBegins("combat", who))
rule("trigger", "end of combat [on <player's> turn]", lambda who: StepBegins("end of combat", who or "any"))
words(
    "triggers",
    {
        "the beginning of each of your main phases": (
            StepBegins("main", "you"),
            StepBegins("postcombat main", "you"),
        )
    },
)
rule(
    "trigger clause",
    "the beginning of the <timed step> of enchanted|equipped <noun> 's controller",
    lambda step, _: ((StepBegins(step, "any"),), exists(all_of(Attached(), ControlledBy("active")))),
)
rule(
    "trigger clause",
    "you cast your <nth> <object> during <period>",
    lambda n, kind, period: ((Nth(Does("cast", kind), n),), period) if isinstance(period, TurnOf) else None,
)
rule(
    "trigger clause",
    "~ attacks while saddled",
    lambda: ((Attacks(This()),), ChoiceIs("saddled", "yes")),
)


rule(
    "trigger clause",
    "~ becomes level <number>",
    lambda level: ((Becomes(This(), "level"),), Compare(Unsaid("level", 1, 3), "=", level)),
)
rule(
    "trigger clause",
    "<trigger> while it 's exiled",
    lambda event: ((event,), None) if isinstance(event, CountersRemoved) and event.what == This() else None,
)


@phrase("trigger", "<fact>")
def state(holds: Condition) -> Trigger | None:
    """CR 603.8. Only what the game shows now is a state."""
    past = mentions(holds, ThisTurn, ChoiceIs, WasCast, Unsaid, It, That) or Is("entered this turn") in walk(
        holds
    )
    return None if past else StateHolds(holds)


@phrase("trigger clause", "<trigger> for the <nth> time (each turn | during each of <player's> turns)")
def nth_time(trigger: Trigger, n: int, whose: Who | None) -> tuple[tuple[Trigger], Condition | None] | None:
    countable = not isinstance(trigger, Nth | StateHolds | StepBegins | TappedForMana | DealsDamage)
    return ((Nth(trigger, n),), TurnOf(whose) if whose else None) if countable else None


rule("triggers", "<trigger>", lambda trigger: (trigger,))

words(
    "hurt",
    {
        "one or more permanents and/or players": EVERYONE,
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
rule("doing", "deals <enough> [<aimed>]", lambda *rest: deals((It(), True), *rest))
rule("doing", "is dealt <enough>", lambda enough: is_dealt(Recipients(None, It()), enough, None))


@phrase("several triggers", "<triggers> [,] and|or when|whenever|at <triggers>")
def both(first: tuple[Trigger, ...], second: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
    return first + (substitute(second, It(), This()) if first == (Enters(This()),) else second)


rule("trigger clause", "<several triggers>", lambda triggers: (triggers, None))


@phrase("delayed trigger", "whenever <trigger> , <effects>")
def delayed_trigger(trigger: Trigger, effects: tuple[Effect, ...]) -> Ability | None:
    """CR 603.7b: one with a duration triggers each time."""
    if isinstance(trigger, DealsDamage):
        return None
    try:
        return Triggered(trigger, departed(Discourse(That()).steps(effects), gone_after(trigger)))
    except Unclear:
        return None


@phrase("delayed trigger", "whenever <trigger> , <wording>")
def delayed_by_damage(trigger: Trigger, text: str) -> Ability | None:
    if not isinstance(trigger, DealsDamage) or mentions(trigger, It):
        return None
    effects = read_after_damage(text, trigger.sources, trigger.to, not trigger.each_source)
    return Triggered(trigger, effects, targeted=is_targeted(text))


@phrase("sentence", "whenever <triggers> <this period> , <wording>")
def for_this_turn(triggers: tuple[Trigger, ...], span: Span, text: str) -> tuple[Effect, ...] | None:
    if mentions(triggers, It, StateHolds, TappedForMana):
        return None
    abilities = tuple(waiting_for(trigger, text) for trigger in triggers)
    plain = all(each.zone == "battlefield" for each in abilities)
    return (Lasting(abilities, span.until),) if plain else None


@phrase("sentence", "when you next cast <spell in hand> this turn , <wording>")
def next_spell(what: Filter, text: str) -> tuple[Effect, ...] | None:
    """CR 603.7b."""
    ability = waiting_for(Does("cast", what), text)
    plain = not (ability.condition or ability.unsure or ability.targeted or mentions(what, It))
    return (Later(ability.trigger, ability.effects, this_turn=True),) if plain else None


_AIMED_ANEW = "you may choose new targets for the copy|copies"
rule(
    "passage",
    f"when you next cast <spell in hand> this turn , <wording> . {_AIMED_ANEW}",
    lambda what, text: next_spell(what, f"{text}. You may choose new targets for the copy"),
)
rule(
    "passage",
    f"whenever <triggers> <this period> , <wording> . {_AIMED_ANEW}",
    lambda triggers, span, text: for_this_turn(
        triggers, span, f"{text}. You may choose new targets for the copy"
    ),
)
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
    delayed = for_this_turn((trigger,), span, text) if trigger and not text.startswith("if ") else None
    return (*first[1], *delayed) if delayed else None


rule("trigger clause", "<triggers> during <period>", lambda triggers, period: (triggers, period))
rule("trigger clause", "<triggers> [while <condition>]", lambda triggers, condition: (triggers, condition))


@phrase("trigger", "<an object> 's ability causes you to add one or more mana of the chosen color")
def causes_adding(what: Filter) -> Trigger:
    return TappedForMana(what, "you", CHOSEN, any_ability=True)


rule("several triggers", "<triggers> , or <triggers> , or <triggers>", lambda *each: sum(each, ()))
