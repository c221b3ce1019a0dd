"""Replacing and preventing damage (CR 614.2, 615)."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from hellkite_encodings.abilities.base import Ability, Condition, Filter, Quantity, mentions
from hellkite_encodings.abilities.effects import If, Lasting
from hellkite_encodings.abilities.events import EVERYONE, DamageReplacement, Unpreventable
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    Attached,
    Blocks,
    Not,
    Recipients,
    Selected,
    Target,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.kinds import While
from hellkite_encodings.abilities.quantities import Arithmetic, Compare, Count, ThatMuch, X
from hellkite_encodings.abilities.standing import Protected
from hellkite_encodings.abilities.structure import ForPlayers, PickSource, Whose
from hellkite_encodings.abilities.targets import TARGET_PLAYERS
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.abilities.zones import Draw
from hellkite_encodings.oracle.grammar.durations import Span, lasting
from hellkite_encodings.oracle.grammar.objects import OTHER
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.mentions import parts_of
from hellkite_encodings.oracle.parser import parse
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import It, substitute
from hellkite_encodings.oracle.referents import read_after_damage

Abilities = tuple[Ability, ...]
# Fields of a `DamageReplacement`, and "lasts" and "while", gathered from wherever the sentence has them.
Terms = tuple[tuple[str, Any], ...]


class Said(NamedTuple):
    abilities: Abilities
    lasts: Span | None


def terms(**fields: object) -> Terms:
    return tuple((name, value) for name, value in fields.items() if value is not None)


def joined(*parts: Terms | None) -> Terms | None:
    whole = tuple(term for part in parts for term in part or ())
    return tuple(sorted(whole, key=lambda term: term[0])) if len(dict(whole)) == len(whole) else None


def _less(amount: Quantity) -> Quantity:
    return Arithmetic("-", ThatMuch(), amount)


rule("chosen source", "a|an <object> of your choice", lambda kind: all_of(Selected(), kind))
rule("chosen source", "a|an <kinds> of your choice <qualifiers>", lambda *kinds: all_of(Selected(), *kinds))
rule("victims", "<hurt permanents> and|or|and/or you", lambda what: Recipients("you", what))
rule("dealer", "<chosen source>")
rule("harm term", "by <chosen source>", lambda source: terms(sources=source))
rule(
    "that would deal",
    "<harm> [that] <chosen source> would deal [<harm terms>]",
    lambda harm, source, rest: joined(terms(sources=source), harm, rest),
)
rule("harm term", "to <victims>", lambda to: terms(to=to))
rule("harm term", "by (<subject> | <an object>)", lambda many, one: terms(sources=many or one))
rule(
    "harm term",
    "by <objects> it 's blocking",
    lambda what: terms(sources=all_of(what, Blocks(It(), "blocked by"))),
)
rule("harm term", "to and dealt by <subject>", lambda what: terms(both=what))
rule("harm term", "while <condition>", lambda holds: (("while", holds),))
rule("harm term", "<this period>", lambda span: terms(lasts=span))
rule("harm terms", "<harm term> [<harm terms>]", joined)

rule("harm", "<damage>", lambda kind: terms(combat=kind[0]))
rule(
    "harm",
    "<bound> <damage>",
    lambda bound, kind: terms(combat=kind[0], when=Compare(ThatMuch(), *bound)),
)
rule(
    "harm",
    "an amount of <damage> <comparison> <quantity>",
    lambda kind, how, than: terms(combat=kind[0], when=Compare(ThatMuch(), how, than)),
)
rule(
    "would deal",
    "<dealer> would deal <harm> [<harm terms>]",
    lambda sources, *rest: joined(terms(sources=sources), *rest),
)
rule("would deal", "<harm> would be dealt [<harm terms>]", joined)
rule(
    "would deal",
    "<victims> would be dealt <harm> [<harm terms>]",
    lambda to, *rest: joined(terms(to=to), *rest),
)
rule("that would deal", "<harm> that would be dealt [<harm terms>]", joined)
rule(
    "that would deal",
    "<harm> [that] (<subject> | <an object>) would deal [<harm terms>]",
    lambda harm, many, one, rest: joined(terms(sources=many or one), harm, rest),
)

words("multiple", {"double|twice": 2, "triple": 3})
words("the damage", {"that damage | that much damage": True})
rule("new damage", "<multiple> <the damage>", lambda factor, _: Arithmetic("*", factor, ThatMuch()))
rule("new damage", "half <the damage> <rounding> [,]", lambda _, how: Arithmetic(how, ThatMuch(), 2))
rule(
    "new damage",
    "that much damage plus [an amount of damage equal to] <quantity>",
    lambda more: Arithmetic("+", ThatMuch(), more),
)
rule("new damage", "that much damage minus <quantity>", _less)
rule("new damage", "<number> damage")
rule("new damage", "damage equal to <quantity>")
words("same source", {"it|he|she|~ | that <noun>": True})
words("same victim", {"that (<kinds> | player | <noun> or player | player or <noun>) | you|it|them|~": True})
words("same victim", {"equipped|enchanted creature": True})
rule(
    "outcome",
    "<same source> deals <new damage> [to <same victim>] instead",
    lambda _, amount, _same: terms(becomes=amount),
)
rule(
    "outcome",
    "instead <same source> deals <new damage> [to <same victim>]",
    lambda _, amount, _same: terms(becomes=amount),
)
words("outcome", {"double that damage [instead]": terms(becomes=Arithmetic("*", 2, ThatMuch()))})
words("prevented", {"that damage | all of that damage": 0})
rule("prevented", "<count> of that damage", _less)
rule("prevented", "all but <count> of that damage", lambda kept: Arithmetic("min", ThatMuch(), kept))
rule("prevented", "half that damage <rounding>", lambda how: _less(Arithmetic(how, ThatMuch(), 2)))
rule("prevented", "<count> damage that <noun> would deal to <same victim>", lambda less, *_: _less(less))
rule("outcome", "prevent <prevented>", lambda left: terms(becomes=left, prevents=True))
rule("outcome", "you may prevent <prevented>", lambda left: terms(becomes=left, prevents=True, optional=True))
rule(
    "outcome",
    "prevent <prevented> (and | ,) <wording>",
    lambda left, text: None if text.startswith("where") else terms(becomes=left, prevents=True, also=text),
)


@phrase("diverted", "<victims>")
def diverted(to: Recipients) -> Terms | None:
    one = (
        to.players in ("you", *TARGET_PLAYERS)
        if to.permanents is None
        else isinstance(to.permanents, Target) or (not to.players and to.permanents in (This(), Attached()))
    )
    return terms(becomes=ThatMuch(), redirect=to) if one else None


words(
    "diverted", {"its controller": terms(becomes=ThatMuch(), redirect=Recipients("that"), controller_of=It())}
)
rule("outcome", "that damage is dealt to <diverted> instead")
rule("outcome", "<same source> deals that damage to <diverted> instead", lambda _, to: to)
rule(
    "outcome",
    "you may have that damage dealt to <diverted> instead",
    lambda to: joined(to, terms(optional=True)),
)


@phrase("outcome", "instead <wording>", "<wording> instead")
def something_else(text: str) -> Terms | None:
    return None if re.search(r"\b(?:damage|may|prevent|if|unless|instead)\b", text) else terms(also=text)


rule("damage terms", "if <would deal> , <outcome>", joined)
rule(
    "damage terms", "the next time <would deal> , <outcome>", lambda *parts: joined(terms(once=True), *parts)
)
rule("damage terms", "prevent all <that would deal>", lambda harm: joined(harm, terms(prevents=True)))
rule("damage terms", "all <that would deal> is dealt to <diverted> instead", joined)
rule(
    "damage terms",
    "double all <that would deal>",
    lambda harm: joined(harm, terms(becomes=Arithmetic("*", 2, ThatMuch()))),
)
rule(
    "damage terms",
    "prevent the next <count> <that would deal>",
    lambda size, harm: joined(harm, terms(prevents=True, shield=size)),
)


rule(
    "damage terms",
    "the next <count> <that would deal> is dealt to <diverted> instead",
    lambda size, harm, to: joined(
        harm, tuple(term for term in to if term[0] != "becomes"), terms(shield=size)
    ),
)


def _further(text: str, sources: Filter, to: Recipients) -> Effects:
    """What else the replacement does, in which the damage that it took away is "that much"."""
    if kind := re.fullmatch(r"If damage from (an? .+ source) is prevented this way, (.+)", text):
        source, then = parse("an object", kind[1]), _further(kind[2], sources, to)
        single = source is not None and Selected() in parts_of(sources)
        return (If(Compare(Count(all_of(That(), source)), ">=", 1), then),) if single else (Unread(),)
    for old, new in (
        (r"^If damage is prevented this way, ", ""),
        (r"^For (each 1 damage prevented this way), (.+)", r"\2 for \1"),
        (r"\ban? (.*?(?:counter|token))\b(.*) for each 1 damage prevented this way", r"that many \1s\2"),
        (r"life equal to the (?:amount of )?damage prevented this way", "that much life"),
    ):
        text = re.sub(old, new, text)
    return read_after_damage(text, sources, to, sources == ANYTHING or to.permanents == This())


words(
    "effect",
    {
        "the source 's controller draws cards equal to the damage prevented this way": (
            ForPlayers(Whose(That()), (Draw(ThatMuch(), "that"),)),
        )
    },
)


def said(found: Terms | None) -> Said | None:
    if found is None:
        return None
    fields = dict(found)
    lasts, holds, both = fields.pop("lasts", None), fields.pop("while", None), fields.pop("both", None)
    sources, to = fields.get("sources", ANYTHING), fields.get("to", EVERYONE)
    if to == Recipients(None, This()) and mentions(sources, Blocks):
        sources = fields["sources"] = substitute(sources, It(), This())
    if "also" in fields:
        text = fields["also"]
        fields["also"] = _further(text, sources, to)
        # CR 615.12: "that many" is the damage that would be dealt, whether or not it can be prevented.
        if "prevents" in fields and "becomes" in fields and "prevented this way" not in text:
            fields["counts_all"] = fields["becomes"] == 0 and mentions(fields["also"], ThatMuch)
    if "controller_of" in fields:
        if to.permanents is None and sources != ANYTHING:
            fields["controller_of"] = That()
        elif sources == ANYTHING and to in (Recipients(None, This()), Recipients(None, Attached())):
            fields["controller_of"] = to.permanents
        else:
            return None
    if to == Recipients(None, It()) and sources == This():
        return None
    if to == Recipients(None, Attached()):
        # "Another creature" is then other than the one that is dealt the damage.
        fields["sources"] = substitute(sources, OTHER, Not(Attached()))
    abilities: Abilities = (DamageReplacement(**fields),)
    if both:
        if fields.keys() & {"sources", "to", "shield"}:
            return None
        whole = DamageReplacement(**fields)
        abilities = (replace(whole, to=Recipients(None, both)), replace(whole, sources=both))
    if isinstance(holds, Condition):
        if sources == ANYTHING and isinstance(to.permanents, This | Attached):
            holds = substitute(holds, It(), to.permanents)
        abilities = (While(holds, abilities),)
    # Here `That` would be taken for the source of the damage.
    return None if mentions((sources, to, both, holds), That) else Said(abilities, lasts)


rule("damage rule", "<damage terms>", said)


@phrase("damage rule", "[all] <harm> can't be prevented [<harm terms>]")
@phrase("damage rule", "<that would deal> can't be prevented [<harm terms>]")
def unpreventable(*parts: Terms | None) -> Said | None:
    fields = dict(joined(*parts) or ())
    lasts = fields.pop("lasts", None)
    if fields.keys() - {"sources", "to", "combat"} or mentions(tuple(fields.values()), That):
        return None
    return Said((Unpreventable(**fields),), lasts)


def standing(meaning: Said | None) -> Abilities | None:
    return (
        meaning.abilities
        if meaning and not meaning.lasts and not mentions(meaning.abilities, Selected)
        else None
    )


def for_a_time(meaning: Said | None) -> Effects | None:
    """CR 609.7b: a source that was chosen must still fit when it would deal the damage."""
    if not meaning or not meaning.lasts:
        return None
    sources = (node.sources for node in meaning.abilities if isinstance(node, DamageReplacement))
    kinds = [parts_of(each) for each in sources if Selected() in parts_of(each)]
    picks = tuple(PickSource(all_of(*(part for part in kind if part != Selected()))) for kind in kinds[:1])
    return (*picks, Lasting(meaning.abilities, meaning.lasts.until))


rule("static", "<damage rule>", standing)
rule("effect", "<damage rule>", for_a_time)


@phrase("with sequel", "<damage terms> . <wording>")
def with_sequel(found: Terms, text: str) -> Said | None:
    """CR 615.5: the rest of a prevention effect happens along with it."""
    belongs = "prevented this way" in text or ("lasts" not in dict(found) and re.match("Remove|Put", text))
    whole = said(joined(found, terms(also=text))) if belongs and "prevents" in dict(found) else None
    return None if whole and mentions(whole.abilities, X) else whole


rule("static passage", "<with sequel>", standing)
rule("passage", "<with sequel>", for_a_time)


@phrase("shielded", "protection <protections>")
def player_protection(kinds: tuple[Filter, ...]) -> Abilities:
    """CR 702.16b, 702.16c, 702.16e."""
    shields = (DamageReplacement(0, kind, Recipients("you"), prevents=True) for kind in kinds)
    return (*shields, *map(Protected, kinds))


rule("static", "you have <shielded>")
rule("effect", "you gain <shielded> <duration>", lasting)
