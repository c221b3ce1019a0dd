"""What can't, must or may attack and block (CR 508.1, 509.1)."""

from dataclasses import replace

from hellkite_encodings.abilities.activating import CantActivate
from hellkite_encodings.abilities.base import Ability, Condition, Filter, Quantity, Who, mentions
from hellkite_encodings.abilities.declaring import (
    BecomeBlocked,
    BlocksMore,
    CantFight,
    Deed,
    FightsDespite,
    Goaded,
    MustFight,
    OnlyInNumbers,
)
from hellkite_encodings.abilities.filters import (
    AnyOf,
    ControlledBy,
    Fighter,
    HasType,
    Is,
    Measures,
    Not,
    Recipients,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.quantities import Both, Compare, Count, StatOf, Unless, X
from hellkite_encodings.abilities.selections import AttacksPlayer
from hellkite_encodings.abilities.structure import ForEach
from hellkite_encodings.oracle.grammar.conditions import exists
from hellkite_encodings.oracle.grammar.durations import Span, lasting
from hellkite_encodings.oracle.grammar.objects import CREATURE
from hellkite_encodings.oracle.mentions import pointer_in
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import Compared, It, They, substitute

Abilities = tuple[Ability, ...]
Bans = tuple[CantFight, ...]
Deeds = tuple[Deed, ...]


def _those(what: Filter) -> Recipients:
    return Recipients(None, what)


def _timed(span: Span | None, *abilities: Ability) -> tuple[Ability | Span, ...]:
    """A predicate with its duration in the middle."""
    return (*abilities, span) if span else abilities


words("combat deeds", {"attack": ("attack",), "block": ("block",), "attack or block": ("attack", "block")})
words("deeds done", {"attack|attacks": ("attack",), "block|blocks": ("block",)})
_YOUR_WALKERS = all_of(HasType("Planeswalker"), ControlledBy("you"))
words(
    "attacked side",
    {
        "you": Recipients("you"),
        "you or (planeswalkers | a planeswalker) you control": Recipients("you", _YOUR_WALKERS),
        "planeswalkers you control": _those(_YOUR_WALKERS),
        "enchanted player": Recipients("enchanted"),
        "a player": Recipients("any"),
        "an opponent | a player other than you": Recipients("opponent"),
    },
)
rule("attacked side", "~", lambda: _those(This()))
rule("foes", "<objects>", lambda what: None if mentions(what, Compared) else what)
rule("foes", "<reference>")
rule("foes", "<objects> or by <objects>", lambda *kinds: AnyOf(kinds))
for _word, _how in (("greater", ">"), ("lesser", "<")):
    rule(
        "foes",
        f"(<plural kinds> | a <kinds>) with {_word} power",
        lambda many, one, how=_how: all_of(many or one, Measures("power", how, StatOf("power", Fighter()))),
    )

rule("combat ban", "can't <combat deeds>", lambda deeds: tuple(CantFight(They(), deed) for deed in deeds))
rule("combat ban", "can't attack <attacked side> [or block <foes>]", lambda whom, foes: _spared(whom, foes))
rule("combat ban", "can't block <foes>", lambda foes: (CantFight(They(), "block", _those(foes)),))
rule("combat ban", "can block only <foes>", lambda foes: (CantFight(They(), "block", _those(Not(foes))),))
words("combat ban", {"can't be blocked": (CantFight(They(), "be blocked"),)})
rule("combat ban", "can't block or be blocked by <foes>", lambda foes: _apart(foes))
rule("predicate", "<combat ban>")
rule(
    "predicate",
    "can't be blocked [<this period>] by <foes>",
    lambda span, foes: _timed(span, CantFight(They(), "be blocked", _those(foes))),
)
rule(
    "predicate",
    "can't be blocked [<this period>] except by <foes>",
    lambda span, foes: _timed(span, CantFight(They(), "be blocked", _those(Not(foes)))),
)


def _spared(whom: Recipients, foes: Filter | None) -> Bans:
    attack = CantFight(They(), "attack", whom)
    return (attack, CantFight(They(), "block", _those(foes))) if foes else (attack,)


def _apart(foes: Filter) -> Bans:
    return (CantFight(They(), "block", _those(foes)), CantFight(They(), "be blocked", _those(foes)))


def _of(what: Filter, bans: Bans) -> Bans:
    """ "It" after the subject is the creature in hand."""
    return tuple(replace(substitute(ban, It(), Fighter()), what=what) for ban in bans)


@phrase("ban terms", "(if <condition> | unless <condition>)")
def ban_terms(holds: Condition | None, fails: Condition) -> Condition:
    return holds or Unless(fails)


@phrase("conditional ban", "<subject> <combat ban> <ban terms>")
def banned_when(what: Filter, bans: Bans, when: Condition) -> Bans:
    return _of(what, tuple(replace(ban, when=when) for ban in bans))


rule(
    "fact",
    "<reference> is|'s attacking alone",  # CR 506.5
    lambda what: Both((exists(all_of(what, Is("attacking"))), Compare(Count(Is("attacking")), "=", 1))),
)
for _words, _who in (("defending", "defending"), ("attacking", "active")):
    rule(
        "fact",
        f"you control more <objects> than {_words} player",
        lambda kind, who=_who: Compare(
            Count(all_of(kind, ControlledBy("you"))), ">", Count(all_of(kind, ControlledBy(who)))
        ),
    )
words(
    "per creature",
    {"for each of those creatures": 1, "for each creature they control that 's attacking <attacked side>": 1},
)
words("per creature", {"for each blocking creature they control": 1})


@phrase(
    "static",
    "<subject> <combat ban> unless (its|their controller pays | you pay) <symbols> "
    "[<per creature> | <tallies>]",
)
def for_a_toll(what: Filter, bans: Bans, toll: str, _: object, times: Quantity | None) -> Bans | None:
    if mentions(times, AttacksPlayer):
        return None  # That is once for each creature, as every toll is.
    if any(ban.deed == "be blocked" for ban in bans) or ("{X}" in toll and (times or toll != "{X}")):
        return None
    toll, times = ("{1}", X()) if toll == "{X}" else (toll, times or 1)
    return _of(what, tuple(replace(ban, toll=toll, times=times) for ban in bans))


rule(
    "static",
    "your opponents can't <combat deeds> with <objects>",
    lambda deeds, kind: tuple(CantFight(all_of(kind, ControlledBy("opponent")), deed) for deed in deeds),
)

rule(
    "predicate", "can't <combat deeds> alone", lambda deeds: tuple(OnlyInNumbers(They(), d, 1) for d in deeds)
)
words("predicate", {"can only attack alone": (OnlyInNumbers(They(), "attack", most=0),)})
rule(
    "predicate",
    "can't be blocked [<this period>] except by <number> or more creatures",
    lambda span, least: _timed(span, OnlyInNumbers(They(), "be blocked", least)),
)
rule(
    "predicate",
    "can't be blocked by more than <number> creature|creatures [each combat]",
    lambda most: (OnlyInNumbers(They(), "be blocked", most=most),),
)
words(
    "predicate",
    {
        "can't be blocked unless all creatures defending player controls block it": (
            OnlyInNumbers(They(), "be blocked", Count(all_of(CREATURE, ControlledBy("defending")))),
        )
    },
)
rule("company", "at least <number> other creatures", lambda least: (least, CREATURE))
rule("company", "(<an object> | <foes>) also", lambda one, foes: (1, one or foes))


@phrase("predicate", "can't <combat deeds> unless <company> <deeds done>")
def in_company(deeds: Deeds, company: tuple[int, Filter], theirs: Deeds) -> Abilities | None:
    least, others = company
    return (OnlyInNumbers(They(), deeds[0], least, None, others),) if deeds == theirs else None


@phrase("static", "no more than <number> creature|creatures can <deeds done> [<attacked side>] each combat")
def at_most(most: int, deeds: Deeds, whom: Recipients | None) -> Abilities | None:
    fits = most > 0 and (whom is None or deeds == ("attack",))
    return (OnlyInNumbers(CREATURE, deeds[0], most=most - 1, against=whom),) if fits else None


words("each time", {"each combat|turn": ()})
rule("each time", "[each combat] <this period>", lambda span: (span,))
words("duties", {"attack|attacks or block|blocks": ("attack", "block")})
rule("duties", "<deeds done>")
rule(
    "predicate",
    "<duties> <each time> if able",
    lambda deeds, span: (*(MustFight(They(), deed) for deed in deeds), *span),
)
rule(
    "predicate",
    "attack|attacks <attacked side> [<each time>] if able",
    lambda whom, span: (MustFight(They(), "attack", whom), *(span or ())),
)
rule(
    "predicate",
    "block|blocks <reference> <each time> if able",
    lambda foe, span: (MustFight(They(), "block", _those(foe)), *span),
)
rule(
    "predicate",
    "must be blocked [by <an object>] [<each time>] if able",
    lambda by, span: (MustFight(They(), "be blocked", by and _those(by)), *(span or ())),
)


rule("so many blockers", "exactly <number> creature|creatures", lambda n: (n, n) if n else None)
rule("so many blockers", "<number> or more creatures", lambda n: (n, None) if n else None)
rule(
    "predicate",
    "must be blocked by <so many blockers> [<each time>] if able",
    lambda bounds, span: (MustFight(They(), "be blocked", None, *bounds), *(span or ())),
)


def lure(blockers: Filter, attacker: Filter) -> Abilities:
    return (MustFight(blockers, "block", _those(attacker)),)


rule("static", "all <objects> able to block <subject> do so", lure)
rule(
    "effect",
    "all <objects> able to block <subject> <this period> do so",
    lambda blockers, attacker, span: lasting(lure(blockers, attacker), span),
)
words("predicate", {"is|are goaded": (Goaded(They()),)})


@phrase("effect", "goad <subject>")
def goad(what: Filter) -> object:
    """CR 701.15a."""
    return each_in_turn(what, (Goaded(They()),), Span("your next turn"))


def each_in_turn(what: Filter, abilities: Abilities, span: Span) -> object:
    """It is done to those that fit now, and not to whatever fits later."""
    if pointer_in(what) or isinstance(what, It):
        return lasting(substitute(abilities, They(), what), span)
    return (ForEach(what, lasting(substitute(abilities, They(), That()), span) or ()),)


@phrase("effect", "detain <subject>")
def detain(what: Filter) -> object:
    """CR 701.35a."""
    bans = (CantFight(They(), "attack"), CantFight(They(), "block"), CantActivate(They()))
    return each_in_turn(what, bans, Span("your next turn"))


rule(
    "predicate",
    "can attack [<this period>] as though it|they didn't have defender",
    lambda span: _timed(span, FightsDespite(They(), "defender")),
)
rule(
    "predicate",
    "can attack [<this period>] as though it|they had haste",
    lambda span: _timed(span, FightsDespite(They(), "summoning sickness")),
)
rule(
    "predicate",
    "can be blocked as though it|they didn't have <plain keyword>",
    lambda name: (FightsDespite(They(), name),) if name.endswith("walk") and name != "landwalk" else None,
)
words("more blocks", {"an additional creature": (1,), "any number of creatures": (None,)})
rule("more blocks", "(an additional <number> | up to <number> additional) creatures", lambda a, b: (a or b,))
rule("predicate", "can block <more blocks> [each combat]", lambda more: (BlocksMore(They(), *more),))


@phrase("effect", "<doer> can't <combat deeds> with more than <number> creature|creatures <this period>")
def no_more_than(who: Who, deeds: Deeds, most: int, span: Span) -> object:
    theirs = all_of(CREATURE, ControlledBy(who))
    return (
        lasting(tuple(OnlyInNumbers(theirs, deed, most=most - 1) for deed in deeds), span) if most else None
    )


rule("effect", "<named> become|becomes blocked", lambda what: (BecomeBlocked(what),))
