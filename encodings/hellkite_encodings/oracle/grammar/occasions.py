"""Triggers that no question plays out, and facts about the turn that a board does not record."""

from hellkite_encodings.abilities.base import Filter, Trigger, walk
from hellkite_encodings.abilities.filters import Is
from hellkite_encodings.abilities.kinds import StepBegins
from hellkite_encodings.abilities.quantities import Both, ChoiceIs, Compare, ThisTurn, Unsaid, WasCast
from hellkite_encodings.abilities.sweeps import Occurs
from hellkite_encodings.oracle.grammar.objects import CARD
from hellkite_encodings.oracle.productions import phrase, rule, words

_CAST = Occurs("a spell is cast")

words("nth", {word: n for n, word in enumerate(("first", "second", "third", "fourth"), 1)})
words(
    "trigger",
    {
        "you cast ~": Occurs("is cast"),
        "you cast or cycle ~": Occurs("is cast or cycled"),
        "you cast your <nth> spell each turn": _CAST,
        "you cast a|an <kinds> with mana value <number> , <number> , or <number>": _CAST,
        "you draw your <nth> card each turn": Occurs("a card is drawn"),
        "~ is turned face up": Occurs("is turned face up"),
        "~ transforms into ~": Occurs("transforms"),
        "one or more <objects> attack": Occurs("creatures attack"),
        "the beginning of each of your [postcombat] main phases": StepBegins("main", "you"),
        "the beginning of each postcombat main phase": StepBegins("main", "any"),
    },
)


@phrase("trigger", "you cast or copy <an object>")
def casts_or_copies(spell: Filter) -> Trigger | None:
    return Occurs("a spell is cast or copied") if Is("spell") in walk(spell) else None


@phrase("trigger", "(you discard | an opponent discards) (<an object> | one or more <objects>)")
def discards(one: Filter | None, many: Filter | None) -> Trigger | None:
    return Occurs("a card is discarded") if CARD in walk((one, many)) else None


_LIFE_LOST = ThisTurn("life your opponents lost")
rule(
    "fact",
    "(this is the <nth> time this ability has resolved this turn | it 's the <nth> time)",
    lambda one, other: Compare(Unsaid("resolution this turn", 1), "=", one or other),
)
rule(
    "fact",
    "this ability has been activated <bound> times this turn",
    lambda bound: Compare(Unsaid("activation this turn", 1), *bound),
)
rule(
    "fact",
    "<bound> mana was spent to cast that spell",
    lambda bound: Compare(Unsaid("mana spent on the spell"), *bound),
)
rule("fact", "<letters> was spent to cast ~|it", lambda mana: ChoiceIs(f"{mana} spent", "yes"))
words(
    "fact",
    {
        "a permanent left the battlefield under your control this turn": ChoiceIs("revolt", "yes"),
        "~|it was bargained": Both((WasCast(), ChoiceIs("bargained", "yes"))),
        "an opponent lost life this turn": Compare(_LIFE_LOST, ">=", 1),
        "you haven't added mana with this ability this turn": Compare(
            ThisTurn("times it added mana"), "=", 0
        ),
    },
)
words(
    "each",
    {
        "1 life your opponents have lost this turn": _LIFE_LOST,
        "of your opponents who lost life this turn": ThisTurn("opponents who lost life"),
    },
)
rule(
    "fact",
    "the top card of your library is a|an <type> card",
    lambda kind: ChoiceIs(f"{kind.lower()} on top", "yes"),
)
