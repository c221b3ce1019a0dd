"""Sentences that are understood and bear on no question."""

from hellkite_encodings.abilities.effects import Aside
from hellkite_encodings.oracle.productions import rule, words

_ONE_SHOT = {
    "<plural kinds> you cast this turn can't be countered": "limit on countering",
    "the next spell you|they cast this turn has cascade": "cascade",
    "you may cast <an object> exiled with ~ , "
    "and mana of any type can be spent to cast that spell": "may cast from exile",
}
words("aside", {pattern: Aside(label) for pattern, label in _ONE_SHOT.items()})
rule("effect", "<aside>", lambda aside: (aside,))
words(
    "passage",
    {
        "exile the top <number> cards of your library . choose one . you may play that card this turn": (
            Aside("may play from exile"),
        ),
        "search your graveyard and library for any number of <objects> , exile them , then shuffle . "
        "you may cast them this turn": (Aside("may cast from exile"),),
    },
)
