"""Facts about the turn that a board does not record."""

from hellkite_encodings.abilities.quantities import (
    Both,
    ChoiceIs,
    Compare,
    ThatMuch,
    ThisTurn,
    Unsaid,
    WasCast,
)
from hellkite_encodings.oracle.productions import rule, words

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
words("each", {"1 life you|they lost|gained": ThatMuch()})
