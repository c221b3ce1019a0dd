"""Trigger conditions that few cards have (CR 603.2)."""

from hellkite_encodings.abilities.base import Trigger, mentions, walk
from hellkite_encodings.abilities.combat import DealsDamage, Dies, GainsLife
from hellkite_encodings.abilities.effects import Lasting
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    ControlledBy,
    HasType,
    Is,
    Not,
    OwnedBy,
    Recipients,
    Target,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.kinds import Enters, StepBegins, Triggered
from hellkite_encodings.abilities.quantities import TurnOf
from hellkite_encodings.abilities.selections import PaidWith
from hellkite_encodings.abilities.structure import ForEach
from hellkite_encodings.abilities.triggers import (
    Activates,
    Becomes,
    CastFrom,
    ChangesZone,
    Crews,
    Does,
    LosesLife,
    Nth,
    Performs,
)
from hellkite_encodings.oracle.grammar.acting import acts, done_by
from hellkite_encodings.oracle.grammar.durations import Span
from hellkite_encodings.oracle.grammar.objects import CARD
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.grammar.triggers import next_spell
from hellkite_encodings.oracle.productions import phrase, rule, series, words
from hellkite_encodings.oracle.pronouns import It, They

Triggers = tuple[Trigger, ...]
_LATER = "except the first one they draw in each of their draw steps"

words(
    "player deed",
    {
        f"draws a card {_LATER}": (Performs("later draw", "that"),),
        "pay life": (Performs("pay life", "that"),),
        "exert a creature": (Becomes(all_of(HasType("Creature"), ControlledBy("that")), "exerted"),),
        "fully unlock a room": (Becomes(all_of(HasType("Room"), ControlledBy("that")), "fully unlocked"),),
        "play a card from exile": (
            Does("cast", CastFrom("exile"), "that"),
            ChangesZone(
                all_of(HasType("Land"), ControlledBy("that")), ("exile",), "battlefield", causes=("play",)
            ),
        ),
    },
)
rule(
    "player deed",
    "create or sacrifice <an object>",
    lambda kind: (Does("create", kind, "that"), Does("sacrifice", kind, "that")),
)
series("player deeds", "player deed", "or")
rule(
    "triggers",
    "<actor> <player deed> , <player deeds>",
    lambda who, first, rest: acts(who, first + sum(rest, ()), None),
)
words("cast from", {"their hand": CastFrom("hand"), "anywhere other than their hand": Not(CastFrom("hand"))})
rule("spell rider", "using mana produced by ~", lambda: PaidWith(This()))
words(
    "trigger",
    {
        "the ring tempts you": Performs("tempt"),
        "day becomes night or night becomes day": Performs("day or night", "any"),
        "~ trains": Becomes(This(), "trained"),
        "a|an <type> is championed with ~": Becomes(This(), "champion"),
        "a spell or ability you control counters a spell": ChangesZone(
            Is("spell"), ("stack",), causes=("counter",), by="you"
        ),
    },
)
words(
    "nth",
    {
        word: n
        for n, word in enumerate(("sixth", "seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth"), 6)
    },
)
rule("trigger", "~ crews <an object>", Crews)
rule("trigger", "~ saddles a mount or crews a vehicle", lambda: Crews(ANYTHING))
rule(
    "trigger",
    "an ability of <reference> is activated , if it isn't a mana ability",
    lambda of: Activates("nonmana", "any", of),
)
rule(
    "trigger",
    "<an object> is cast",
    lambda kind: Does("cast", kind, "any") if Is("spell") in walk(kind) else None,
)
words("doing", {"fight|fights": Becomes(It(), "fighter")})
words(
    "doing",
    {"leave|leaves the battlefield without dying": ChangesZone(It(), ("battlefield",), spared="graveyard")},
)
rule(
    "doing",
    "enter|enters under <player's> control without being played",
    lambda who: ChangesZone(all_of(It(), ControlledBy(who)), (), "battlefield", spared="play"),
)
rule(
    "triggers",
    "<trigger> or <trigger>",
    lambda *two: (
        two
        if all(isinstance(each, Dies | Enters) for each in two)
        and two[0].what == This()
        and Not(This()) in walk(two[1])
        else None
    ),
)
_THEIRS = "a spell or ability an opponent controls"
rule(
    "trigger",
    f"{_THEIRS} destroys <an object>",
    lambda what: ChangesZone(what, ("battlefield",), causes=("destroy",), by="opponent"),
)
rule(
    "trigger",
    f"{_THEIRS} causes <an object> to be put into your graveyard from the battlefield",
    lambda what: ChangesZone(all_of(what, OwnedBy("you")), ("battlefield",), "graveyard", by="opponent"),
)
rule(
    "trigger clause",
    "<actor> <nth deed> during their turn",
    lambda who, deed: ((done_by(who, deed),), TurnOf("that")),
)
rule("nth deed", "draws their <nth> card", lambda n: Nth(Does("draw", CARD, "that"), n))
rule("nth deed", "casts their <nth> spell", lambda n: Nth(Does("cast", Is("spell"), "that"), n))
rule(
    "trigger clause",
    "<trigger> for the first time during each of their turns",
    lambda event: ((Nth(event),), TurnOf("that")) if isinstance(event, LosesLife | GainsLife) else None,
)
words(
    "defenders",
    {
        "one of your opponents or a planeswalker they control": Recipients(
            "opponent", all_of(HasType("Planeswalker"), ControlledBy("opponent"))
        )
    },
)


@phrase("sentence", "at the beginning of each combat this turn , <effects>")
def each_combat(effects: Effects) -> Effects | None:
    plain = not mentions(effects, It, Target)
    return (Lasting((Triggered(StepBegins("combat", "any"), effects),), "end of turn"),) if plain else None


rule(
    "passage",
    "when you cast your next <object> this turn , <wording> . you may choose new targets for the copy",
    lambda what, text: next_spell(what, f"{text}. You may choose new targets for the copy"),
)


@phrase(
    "sentence", "<duration> , whenever (either | any) of those <plural nouns> deals combat damage , <effects>"
)
def when_any_of_them(span: Span, _: object, effects: Effects) -> Effects | None:
    trigger = DealsDamage(That(), each_recipient=False)
    return (
        (ForEach(They(), (Lasting((Triggered(trigger, effects),), span.until),)),)
        if not mentions(effects, It, Target)
        else None
    )
