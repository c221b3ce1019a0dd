"""Effects that change which tokens are created (CR 614.1a)."""

from dataclasses import replace

from hellkite_encodings.abilities.base import Ability, Filter, Who
from hellkite_encodings.abilities.events import Token, TokenReplacement
from hellkite_encodings.abilities.filters import ANYTHING, AnyOf, HasType
from hellkite_encodings.abilities.kinds import While
from hellkite_encodings.abilities.quantities import TurnOf
from hellkite_encodings.oracle.productions import phrase, rule, series

Abilities = tuple[Ability, ...]
Made = tuple[Filter, Who]

rule("tokens made", "one or more [<kinds>] tokens", lambda kind: kind or ANYTHING)
rule("single token", "a|an [<kinds>] token", lambda kind: kind or ANYTHING)
rule("under", "under <player's> control")
rule("creation", "<tokens made> would be created [<under>]", lambda what, who: (what, who or "any"))
rule("creation", "an effect would create <tokens made> [<under>]", lambda what, who: (what, who or "any"))
rule("creation", "<gainer> would create <tokens made>", lambda who, what: (what, who))

rule("new tokens", "<new number> of those tokens", lambda becomes: TokenReplacement(becomes=becomes))
rule("new tokens", "that many <token>", lambda token: TokenReplacement(each_into=(token,)))
rule("extra tokens", "<count> [additional] <token>", lambda amount, token: (token, amount))
rule("new tokens", "those tokens plus <extra tokens>", lambda extra: TokenReplacement(plus=(extra,)))
rule("created instead", "<new tokens> are created instead")
rule("created instead", "[it|you|they] create|creates <new tokens> instead")
rule("created instead", "instead create <new tokens>")
rule("created instead", "you may instead create <new tokens>", lambda new: replace(new, optional=True))


@phrase("static", "if <creation> , <created instead>")
def token_replacement(made: Made, new: TokenReplacement) -> Abilities:
    return (replace(new, what=made[0], under=made[1]),)


@phrase("static", "the first time <creation> each turn , <created instead>")
def first_time(made: Made, new: TokenReplacement) -> Abilities:
    return token_replacement(made, replace(new, first_each_turn=True))


@phrase("static", "if you would create <single token> , create a|an <token> instead")
def one_for_one(what: Filter, token: Token) -> Abilities:
    return (TokenReplacement(what, each_into=(token,)),)


series("predefined options", "predefined", "or")


@phrase("static", "if you would create a|an <predefined options> token , instead create one of each")
def one_of_each(tokens: tuple[Token, ...]) -> Abilities:
    return (TokenReplacement(AnyOf(tuple(HasType(token.name) for token in tokens)), each_into=tokens),)


@phrase("created instead", "you may instead create that many <token> or that many <token>")
def either_token(*tokens: Token) -> TokenReplacement:
    return TokenReplacement(optional=True, one_of=tokens)


@phrase(
    "created instead",
    "you may instead choose <an object> and create that many tokens that are copies of that <noun>",
)
def copies_of_any(original: Filter, _: object) -> TokenReplacement:
    return TokenReplacement(optional=True, one_of=(Token(copy_of=original),))


@phrase("static", "the first time <creation> during each of your turns , <created instead>")
def first_time_on_your_turn(made: Made, new: TokenReplacement) -> Abilities:
    return (While(TurnOf("you"), first_time(made, new)),)
