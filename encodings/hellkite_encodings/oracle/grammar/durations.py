"""How long an effect lasts (CR 611.2)."""

from dataclasses import dataclass

from hellkite_encodings.abilities.base import Ability, Condition, Effect, Filter
from hellkite_encodings.abilities.effects import Duration, Lasting
from hellkite_encodings.abilities.filters import ANYTHING, ControlledBy, HasCounter, Is, This, all_of
from hellkite_encodings.abilities.quantities import Compare, Count
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import Aforesaid, It


@dataclass(frozen=True)
class Span:
    """A duration as the text states it. `until` is None if the rules cannot tell when it ends."""

    until: Duration | Condition | None


THIS_TURN = Span("end of turn")


def lasting(abilities: tuple[Ability, ...] | None, span: Span | None) -> tuple[Effect, ...] | None:
    """CR 611.2a: with no duration stated, it lasts until the game ends."""
    return (Lasting(abilities, span.until if span else "the game ends"),) if abilities else None


words("this period", {"this turn": THIS_TURN, "this combat": Span("end of combat")})
words(
    "duration",
    {
        "until end of turn": THIS_TURN,
        "until end of combat": Span("end of combat"),
        "until your next turn": Span("your next turn"),
        "until the end of your next turn": Span("the end of your next turn"),
        "until [the beginning of] your next upkeep": Span("your next upkeep"),
        "until your next end step": Span("your next end step"),
        "for the rest of the game": Span("the game ends"),
        "until ~ is cast from exile": Span(None),
    },
)
rule("duration", "<this period>")
for _words, _states in {
    "you control ~": (ControlledBy("you"),),
    "~ remains tapped": (Is("tapped"),),
    "~ remains on the battlefield": (),
    "you control ~ and ~ remains tapped": (ControlledBy("you"), Is("tapped")),
}.items():
    _holds = Compare(Count(all_of(This(), Is("permanent"), *_states)), ">=", 1)
    words("duration", {f"for as long as {_words}": Span(_holds)})


rule("marked with", "has a|an <counter> on it", HasCounter)
words(
    "marked with",
    {"remains tapped": Is("tapped"), "remains on the battlefield": ANYTHING, "is enchanted": Is("enchanted")},
)


@phrase("duration", "for as long as <reference> <marked with>")
def while_it_stays(what: Filter, state: Filter) -> Span | None:
    """CR 611.2b, 400.7: of one object that the text has in hand."""
    if type(what) not in (It, Aforesaid) and (what != This() or not isinstance(state, HasCounter)):
        return None
    return Span(Compare(Count(all_of(what, Is("permanent"), state)), ">=", 1))
