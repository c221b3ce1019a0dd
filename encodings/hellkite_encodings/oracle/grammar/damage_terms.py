"""What is said of the damage of one instruction or spell, and of what damage does (CR 120.4, 615.12)."""

from dataclasses import dataclass

from hellkite_encodings.abilities.base import Ability, Condition, Effect
from hellkite_encodings.abilities.effects import If
from hellkite_encodings.abilities.events import EVERYONE, Unpreventable
from hellkite_encodings.abilities.filters import This
from hellkite_encodings.abilities.kinds import While
from hellkite_encodings.abilities.one_shots import DealDamage
from hellkite_encodings.abilities.standing import (
    CantBeCountered,
    DealDamageWith,
    DealtAsThough,
    ExcessToController,
)
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import SAID
from hellkite_encodings.oracle.riders import Rider

Effects = tuple[Effect, ...]


@dataclass(frozen=True)
class OnTerms(Rider):
    """It is about the damage that the last sentence deals."""

    term: Ability
    condition: Condition | None = None

    def amend(self, earlier: Effects) -> Effects | None:
        if sum(isinstance(step, DealDamage) for step in earlier) != 1 or type(earlier[-1]) is not DealDamage:
            return None
        blow = earlier[-1]
        firm = DealDamageWith(blow.to, blow.amount, blow.source, (self.term,))
        return (*earlier[:-1], If(self.condition, (firm,), (blow,)) if self.condition else firm)


words(
    "damage term",
    {
        "(the|that | ~ 's) damage can't be prevented": Unpreventable(),
        f"excess damage is dealt to that|{SAID} <noun> 's controller instead": ExcessToController(),
    },
)
rule("rider", "[if <condition> ,] <damage term>", lambda holds, term: OnTerms(term, holds))


@phrase("static paragraph", "if <condition> , ~ can't be countered and the damage can't be prevented")
def unstoppable(holds: Condition) -> tuple[Ability, ...]:
    return (While(holds, (CantBeCountered(This()), Unpreventable(This()))),)


words("result keyword", {"infect": "infect", "wither": "wither"})
rule(
    "static",
    "all damage is dealt [to <victims>] as though its source had <result keyword>",
    lambda to, keyword: (DealtAsThough(keyword, to or EVERYONE),),
)
