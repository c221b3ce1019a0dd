"""Sentences that are understood and bear on no question."""

from hellkite_encodings.abilities.effects import Aside
from hellkite_encodings.oracle.productions import rule, words

_ONE_SHOT = {
    "<reference> doesn't untap during (its controller 's | your) next untap step": "stay tapped",
    "you may play an additional land this turn": "extra land",
    "roll a d20": "roll a die",
    "<plural kinds> you cast this turn can't be countered": "limit on countering",
    "the next spell you|they cast this turn has cascade": "cascade",
    "you may cast ~ for as long as it remains exiled": "may cast from exile",
    "you may cast <an object> exiled with ~ , "
    "and mana of any type can be spent to cast that spell": "may cast from exile",
}
_STANDING = {
    "<subject> can't be countered": "limit on play",
    "<subject> doesn't|don't untap during (its controller 's | your) untap step": "stays tapped",
    "you have no maximum hand size": "hand size",
    "you may play an additional land on each of your turns": "extra land",
    "~ can be your commander": "may be a commander",
}
words("aside", {pattern: Aside(label) for pattern, label in _ONE_SHOT.items()})
words("static", {pattern: (Aside(label),) for pattern, label in _STANDING.items()})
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
