"""Entering as, or becoming, a copy (CR 707)."""

from hellkite_encodings.abilities.base import Ability
from hellkite_encodings.abilities.continuous import (
    AddTypes,
    Change,
    Copies,
    Grant,
    RemoveTypes,
    Rename,
    SetColors,
    SetSize,
)
from hellkite_encodings.abilities.effects import Lasting
from hellkite_encodings.oracle.productions import phrase, rule, words

Changes = tuple[Change, ...]

words("it is", {"it|he|she 's | [it|he|she] is": True})
rule("added types", "[a|an] <type list>")
rule("added types", "[a|an] <supertype> [<type list>]", lambda first, rest: (first, *(rest or ())))


@phrase(
    "exception",
    "<it is> [a|an <size>] <added types> in addition to its|his|her other [creature] types [with "
    "<abilities>]",
)
def also_is(
    _: bool, size: tuple[int, int] | None, names: tuple[str, ...], abilities: tuple[Ability, ...] | None
) -> Changes:
    return (AddTypes(names), *([SetSize(*size)] if size else []), *([Grant(abilities)] if abilities else []))


rule("exception", "<it is> [a] <size>", lambda _, size: (SetSize(*size),))
rule("exception", "<it is> <color>", lambda _, color: (SetColors((color,)),))
rule("exception", "(<it is> not | [it] isn't) <supertype>", lambda _, name: (RemoveTypes((name,)),))
rule("exception", "[it|he|she] has <abilities>", lambda abilities: (Grant(abilities),))
rule("exception", "its|his|her name is <name>", lambda name: (Rename(name),))
rule("exceptions", "<exception> [(, | [,] and) <exceptions>]", lambda first, rest: first + (rest or ()))
rule("except", ", except <exceptions>", Copies)
rule("except", ", except [<exceptions> [,] and] it has this ability", lambda rest: Copies(rest or (), True))
rule("original", "<one>")
rule("original", "any <object>")
rule(
    "static",
    "(you may have ~ enter | ~ enters) [tapped] as a copy of <original> [<except>]",
    lambda _, copies: (copies or Copies(),),
)
rule(
    "effect",
    "(~ becomes | have ~ become) a copy of <original> [<duration>] [<except>]",
    lambda _original, _duration, copies: (Lasting((copies or Copies(),)),),
)
