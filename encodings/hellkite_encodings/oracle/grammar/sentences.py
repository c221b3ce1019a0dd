"""How instructions join into sentences, and static abilities into lasting or conditional ones."""

from dataclasses import dataclass, replace
from typing import cast

from hellkite_encodings.abilities.base import Ability, Condition, Effect, Filter, mentions, walk
from hellkite_encodings.abilities.casting import CastNow, MayPlay
from hellkite_encodings.abilities.continuous import Continuous, Grant, ModifySize
from hellkite_encodings.abilities.declaring import CantFight
from hellkite_encodings.abilities.effects import If, Lasting, Modes
from hellkite_encodings.abilities.filters import Attached, HasType, Is, Recipients, This
from hellkite_encodings.abilities.kinds import While
from hellkite_encodings.abilities.one_shots import DealDamage
from hellkite_encodings.abilities.quantities import ChoiceIs, Unless
from hellkite_encodings.abilities.repeating import Again, BoundX, NoteDone, NotYetDone
from hellkite_encodings.abilities.structure import Attempt
from hellkite_encodings.abilities.targets import aims
from hellkite_encodings.abilities.zones import Look, Reveal, Select
from hellkite_encodings.oracle.changes import effects_in, own_nodes, says
from hellkite_encodings.oracle.grammar.durations import lasting
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import Aforesaid, Ahead, It, They, substitute
from hellkite_encodings.oracle.riders import Rider

Effects = tuple[Effect, ...]


@dataclass(frozen=True)
class Instead(Rider):
    condition: Condition
    effects: Effects
    whole: bool = False  # It is known that there is no other sentence that it could be about.

    def amend(self, earlier: Effects) -> Effects | None:
        replaced = tuple(step for step in earlier if not isinstance(step, Ahead))
        while len(replaced) == 1 and isinstance(replaced[0], If) and replaced[0].otherwise:
            replaced = replaced[0].otherwise
        last = replaced[-1]
        if (
            isinstance(last, Attempt)
            and last.then
            and not last.otherwise
            and _kinds(last.then) == _kinds(self.effects)
        ):
            return (*earlier[:-1], replace(last, then=instead(self.condition, self.effects, last.then)))
        # What a sentence of one instruction does is all that there is to replace.
        alike = _kinds(replaced) == _kinds(self.effects) or (len(_kinds(replaced)) == 1 and self.whole)
        return instead(self.condition, _as_long_as(self.effects, replaced), earlier) if alike else None


def _kinds(effects: Effects) -> list[type]:
    return [type(step) for step in effects if not isinstance(step, Ahead | Select | Look | Reveal)]


def ahead(effects: Effects) -> Effects:
    return (Ahead(effects),) if aims(effects) or says(effects, Attached) else ()


def instead(condition: Condition, effects: Effects, earlier: Effects) -> Effects:
    """CR 614.15."""
    first = (Ahead(earlier),) if says(effects, They) else ahead(earlier)
    return (*first, If(condition, effects, earlier))


@dataclass(frozen=True)
class Otherwise(Rider):
    effects: Effects

    def amend(self, earlier: Effects) -> Effects | None:
        match earlier:
            case (*before, If(condition, then, ())):
                return (*before, If(condition, then, self.effects))
        return None


def with_antecedent(meaning: object, earlier: object) -> object:
    """ "It" is the card, or what it is attached to, if `earlier` speaks of just one of them."""
    known = {node for node in walk(earlier) if isinstance(node, This | Attached)}
    return substitute(meaning, It(), known.pop()) if len(known) == 1 else meaning


def _as_long_as(effects: Effects, others: Effects) -> Effects:
    """An effect that states no duration shares the one that is stated for the others."""
    stated = {step.until for step in others if isinstance(step, Lasting)} - {"the game ends"}
    if not stated:
        return effects
    until = stated.pop() if len(stated) == 1 else None
    return tuple(
        replace(step, until=until if _only_for_a_time(step) else None)
        if isinstance(step, Lasting) and step.until == "the game ends"
        else step
        for step in effects
    )


def _only_for_a_time(step: Lasting) -> bool:
    """A change of control or of types is often for good, even beside one that is not."""
    return all(isinstance(change, ModifySize | Grant) for each in effects_in(step) for change in each.changes)


@phrase("effects", "<effect> [([,] and | ,) <effects>]")
def joined(first: Effects, rest: Effects | None) -> Effects | None:
    excepts = any(getattr(node, "exceptions", ()) for node in own_nodes(first[-1:]))
    if excepts and rest and isinstance(rest[0], Lasting) and rest[0].until == "the game ends":
        return None  # It is one more exception.
    return _as_long_as(first, rest) + rest if rest else first


rule("effects", "<effect> , then <effects>", lambda first, rest: first + rest)
rule("clause", "<effects>")
rule("sentence", "[then] <clause>")
rule("sentence", "[then] if <condition> , <clause>", lambda holds, then: (If(holds, then),))


@phrase("sentence", "[then] <effect> if <condition>")
def provided(then: Effects, holds: Condition) -> Effects | None:
    """CR 601.3e: whether a card would be such a spell is judged as it is cast, and not here."""
    if mentions(then, CastNow, MayPlay) and {It(), Is("spell")} <= set(walk(holds)):
        return None
    return (*ahead(then), If(holds, then))


rule(
    "sentence",
    "[then] <effect> unless <condition>",
    lambda then, holds: (*ahead(then), If(Unless(holds), then)),
)


@phrase("rider", "if <condition> , instead <effects>", "if <condition> , <effects> instead")
def other_instructions(holds: Condition, effects: Effects) -> Instead | None:
    """More damage to the same thing has a rider of its own."""
    match effects:
        case (DealDamage(Recipients(None, to), int(), This() | It()),) if to in _THE_SAME:
            return None
    return Instead(holds, effects)


_THE_SAME = (It(), Aforesaid(HasType("Creature")))
rule("rider", "<effects> instead if <condition>", lambda effects, holds: other_instructions(holds, effects))
rule("rider", "otherwise , <clause>", Otherwise)
rule("clause", "also <effects>")
rule(
    "rider",
    "<effect> if <condition> instead if <condition>",
    lambda then, met, holds: Instead(holds, (If(met, then),)),
)

rule("lasting", "<static>")
rule("lasting", "<delayed trigger>", lambda trigger: (trigger,))
rule("sentence", "<duration> , <lasting>", lambda span, abilities: lasting(abilities, span))


@phrase("static paragraph", "as long as <condition> , <static>", "during <period> , <static>")
def as_long_as(condition: Condition, abilities: tuple[Ability, ...]) -> object:
    own = isinstance(condition, ChoiceIs) and condition.key in ("monstrous", "renowned", "saddled")
    return with_antecedent((While(condition, abilities),), This() if own else condition)


@phrase("static paragraph", "during <period> , as long as <condition> , <static>")
def during_and_while(period: Condition, condition: Condition, abilities: tuple[Ability, ...]) -> object:
    return (While(period, cast("tuple[Ability, ...]", as_long_as(condition, abilities))),)


@phrase("static paragraph", "<static> as long as <condition>", "<static> during <period>")
def so_long_as(abilities: tuple[Ability, ...], condition: Condition) -> object:
    subjects = tuple(effect.affects for effect in effects_in(abilities))
    subjects = subjects or tuple(each.what for each in abilities if isinstance(each, CantFight))
    if not all(isinstance(subject, This | Attached) for subject in subjects):
        about_each = says(condition, It) and not says(subjects, It)
        return None if about_each else (While(condition, abilities),)
    return with_antecedent((While(condition, abilities),), subjects or abilities)


@phrase("static paragraph", "<change> (if <condition> | unless <condition>)")
def on_terms(abilities: tuple[Ability, ...], holds: Condition | None, fails: Condition) -> object:
    """A ban on attacking or blocking keeps its own condition, which may be about each creature."""
    return None if isinstance(abilities[-1], CantFight) else so_long_as(abilities, holds or Unless(fails))


rule("static paragraph", "<conditional ban>")
rule("static paragraph", "<static>")
rule("static text", "<static paragraph>")
rule("static text", "<static passage>")


@phrase("parity case", "until end of turn , <objects> get <size change> and <lasting>")
def parity_case(what: Filter, size: tuple[int, int], rest: tuple[Ability, ...]) -> Effects:
    return (Lasting((Continuous(what, (ModifySize(*size),)), *rest), "end of turn"),)


@phrase(
    "passage",
    "count the number of <objects> . if the number is odd , <parity case> . "
    "if the number is even , <parity case>",
)
def by_parity(_counted: Filter, odd: Effects, even: Effects) -> Effects:
    """The count was made on resolution, so today's board does not tell it."""
    return (If(ChoiceIs("parity", "odd", ("odd", "even")), odd, even),)


@phrase("effects", "<effect> if <condition> [,] and <effect> if <condition>")
def two_cases(first: Effects, one: Condition, second: Effects, other: Condition) -> Effects | None:
    return None if aims(first + second) else (If(one, first), If(other, second))


@dataclass(frozen=True)
class OnlyOnce(Rider):
    """CR 603.2h."""

    def amend(self, earlier: Effects) -> Effects | None:
        match earlier:
            case (Modes((mode,), 0, 1) as option,):
                return (If(NotYetDone(), (replace(option, modes=((NoteDone(), *mode),)),)),)
            case (Attempt(who="you", optional=True) as option,):
                return (If(NotYetDone(), (replace(option, then=(NoteDone(), *option.then)),)),)
        return None


words("rider", {"do this only once each turn": OnlyOnce()})
words("effect", {"repeat this process": (Again(),)})
words("sentence", {"you may repeat this process any number of times": (Modes(((Again(),),), least=0),)})
rule("sentence", "repeat this process <number> more time|times", lambda _: (Again(),))
words("sentence", {"x can't be 0": (BoundX(">=", 1),)})
rule("sentence", "x can't be greater than <quantity>", lambda most: (BoundX("<=", most),))
