"""Sentences that qualify a continuous effect: "It's still a land", "Otherwise", "The same is true"."""

from dataclasses import dataclass, replace
from typing import Any

from hellkite_encodings.abilities.base import Ability, Condition
from hellkite_encodings.abilities.continuous import (
    AddTypes,
    Change,
    SetTypes,
)
from hellkite_encodings.abilities.effects import If
from hellkite_encodings.abilities.filters import (
    Attached,
    This,
)
from hellkite_encodings.abilities.kinds import While
from hellkite_encodings.abilities.quantities import Unless
from hellkite_encodings.oracle.changes import effects_in, says
from hellkite_encodings.oracle.grammar.becoming import (
    keeping_types,
)
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import It, They, substitute
from hellkite_encodings.oracle.riders import Rider

Abilities = tuple[Ability, ...]


def _still(part: Any) -> Any:
    """CR 205.1b: with its earlier types kept. None if it sets no type."""
    effects = [each for each in effects_in(part) if says(each, SetTypes, AddTypes)]
    if len(effects) != 1:
        return None
    kept = tuple(change for change in keeping_types(effects[0].changes) if isinstance(change, Change))
    return substitute(part, effects[0], replace(effects[0], changes=kept))


@dataclass(frozen=True)
class Still(Rider):
    def amend(self, earlier: Effects) -> Effects | None:
        kept: Effects | None = _still(earlier)
        return None if says(earlier, If) and len(effects_in(earlier)) > 1 else kept


words("still", {"(it 's | he 's | she 's | they're | ~ is) still [a|an] <new types>": Still()})
rule("rider", "<still>")
rule("static passage", "<static paragraph> . <still>", lambda abilities, _: _still(abilities))


@phrase("static passage", "<static paragraph> . otherwise , <static>")
def otherwise(first: Abilities, second: Abilities) -> Abilities | None:
    match first:
        case (While(condition, abilities),):
            return _about_the_same((*first, While(Unless(condition), second)), abilities)
    return None


@phrase("static passage", "<change> . <static paragraph>")
def goes_on(first: Abilities, second: Abilities) -> Abilities | None:
    goes = says(second, It) and not says(second, They)
    return _about_the_same(first + second, first) if goes else None


@phrase("static passage", "<change> . <static paragraph> . <static paragraph>")
def goes_on_twice(first: Abilities, second: Abilities, third: Abilities) -> Abilities | None:
    return goes_on(first, second + third) if says(second, It) else None


@phrase("static passage", "<change> . (as long as | if) <condition> , <change> instead")
def instead(first: Abilities, condition: Condition, second: Abilities) -> Abilities | None:
    alike = [list(map(type, each.changes)) for each in effects_in(first + second)]
    both = (While(Unless(condition), first), While(condition, second))
    return _about_the_same(both, first) if len(alike) == 2 and alike[0] == alike[1] else None


def _about_the_same(abilities: Abilities, earlier: Abilities) -> Abilities:
    subjects = {effect.affects for effect in effects_in(earlier)}
    known = subjects in ({This()}, {Attached()})
    return tuple(substitute(abilities, It(), subjects.pop())) if known else abilities
