"""Noun phrases that describe objects."""

from typing import NamedTuple

from hellkite_encodings.abilities.base import Filter, mentions, walk
from hellkite_encodings.abilities.filters import (
    ANYTHING,
    CHOSEN,
    AllOf,
    AnyOf,
    Attached,
    AttachedTo,
    Blocks,
    ControlledBy,
    DestroyedThisWay,
    Enchants,
    Grantor,
    Happened,
    HasColor,
    HasCounter,
    HasKeyword,
    HasParity,
    HasType,
    InZone,
    Is,
    Measures,
    Named,
    Not,
    OwnedBy,
    Shares,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.selections import Linked
from hellkite_encodings.abilities.types import CARD_TYPES, PERMANENT_TYPES, SUPERTYPES
from hellkite_encodings.abilities.zones import spans_zones
from hellkite_encodings.oracle.grammar.vocabulary import COLOR_WORDS, type_word
from hellkite_encodings.oracle.mentions import parts_of
from hellkite_encodings.oracle.productions import phrase, rule, series, terminal, words
from hellkite_encodings.oracle.pronouns import SAID, Aforesaid, It, They, ThisWay

CARD = Not(Is("token"))
OTHER = Not(This())
CREATURE = HasType("Creature")
HISTORIC = AnyOf((HasType("Artifact"), HasType("Legendary"), HasType("Saga")))
OUTLAW = AnyOf(tuple(map(HasType, ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock"))))
PERMANENT_SPELL = AnyOf(tuple(map(HasType, PERMANENT_TYPES)))
_NOUNS = {
    "permanent": Is("permanent"),
    "card": CARD,
    "spell": Is("spell"),
    "source": ANYTHING,
    "token": Is("token"),
    "commander": Is("commander"),
    "outlaw": OUTLAW,
}


class Kind(NamedTuple):
    """ "Tapped nonblack artifact creature", kept apart until it is known what a list shares."""

    adjectives: tuple[Filter, ...]
    nouns: tuple[Filter, ...]

    def whole(self) -> Filter:
        *modifiers, head = self.nouns
        if head == Is("spell"):  # CR 110.4b
            modifiers = [PERMANENT_SPELL if each == Is("permanent") else each for each in modifiers]
        return all_of(*self.adjectives, *modifiers, ANYTHING if head == Is("permanent") else head)


def _is_card_type(noun: Filter) -> bool:
    return isinstance(noun, HasType) and noun.name in CARD_TYPES


@terminal("negated")
def negated(word: str) -> Filter | None:
    if not word.lower().startswith("non"):
        return None
    rest = word[3:].removeprefix("-")
    if rest in COLOR_WORDS:
        return Not(HasColor(COLOR_WORDS[rest]))
    if rest in ("token", "attacking", "blocking", "commander", "outlaw"):
        return Not(_NOUNS.get(rest) or Is("attacking" if rest == "attacking" else "blocking"))
    name = rest.capitalize() if rest.capitalize() in SUPERTYPES else type_word(rest)
    return Not(HasType(name)) if name else None


for _status in (
    "tapped",
    "attacking",
    "blocking",
    "blocked",
    "face-down",
    "enchanted",
    "equipped",
    "modified",
):
    words("quality", {_status: Is(_status)})
words("quality", {"colorless": Is("colorless"), "monocolored": Is("monocolored"), "historic": HISTORIC})
words("quality", {"multicolored": Is("multicolored"), "untapped": Not(Is("tapped"))})
words("quality", {"unblocked": all_of(Is("attacking"), Not(Is("blocked"))), "face-up": Not(Is("face-down"))})
rule("quality", "<color>", HasColor)
rule("quality", "<supertype>", HasType)
rule("quality", "<negated>")
series("qualities", "quality", "or|and/or")
rule("adjective", "<quality>")
rule("adjective", "<qualities>", AnyOf)
rule("adjectives", "<adjective> [<adjectives>]", lambda first, rest: (first, *(rest or ())))
rule("adjectives", "<negated> , <adjectives>", lambda first, rest: (first, *rest))

words("noun", _NOUNS)
words("plural noun", {f"{word}s": meaning for word, meaning in _NOUNS.items()})
rule("noun", "<type>", HasType)
rule("plural noun", "<types>", HasType)
for _number in ("", "plural "):
    rule(f"{_number}nouns", f"<{_number}noun>", lambda head: (head,))
    rule(f"{_number}nouns", f"<noun> <{_number}nouns>", lambda first, rest: (first, *rest))
    rule(
        f"{_number}kind", f"[<adjectives>] <{_number}nouns>", lambda before, nouns: Kind(before or (), nouns)
    )
    series(f"{_number}kind list", f"{_number}kind", "and|or|and/or")
    rule(f"{_number}kinds", f"<{_number}kind>", Kind.whole)
rule("modifier list", "<kind> [,] and|or|and/or <plural kind>", lambda first, last: (first, last))
rule("modifier list", "<kind> , <modifier list>", lambda first, rest: (first, *rest))


@phrase("plural kinds", "<plural kind list>")
def any_kind(kinds: tuple[Kind, ...]) -> Filter | None:
    """The first adjectives go with every noun of a like list: "legendary creatures and planeswalkers"."""
    first, *rest = kinds
    if not first.adjectives or any(kind.adjectives for kind in rest):
        return AnyOf(tuple(kind.whole() for kind in kinds))
    if len({_is_card_type(kind.nouns[0]) for kind in kinds}) > 1:
        apart = {kind.nouns[-1] for kind in kinds} in ({CARD}, {Is("spell")})  # Each has its own noun.
        return AnyOf(tuple(kind.whole() for kind in kinds)) if apart else None
    return all_of(*first.adjectives, AnyOf(tuple(Kind((), kind.nouns).whole() for kind in kinds)))


@phrase("plural kinds", "<modifier list>")
def shared_noun(kinds: tuple[Kind, ...]) -> Filter | None:
    """ "Instant and sorcery spells", "Elf or Goblin creature"."""
    *others, last = kinds
    *modifiers, head = last.nouns
    if not modifiers or any(head in kind.nouns for kind in others):
        return None
    either = any_kind((*others, Kind(last.adjectives, tuple(modifiers))))
    return either and Kind((either,), (head,)).whole()


@phrase("kinds", "<kind list>")
def singular_kinds(kinds: tuple[Kind, ...]) -> Filter | None:
    head = kinds[-1].nouns[-1]
    if len(kinds[-1].nouns) == 1 or all(len(kind.nouns) > 1 for kind in kinds):
        return any_kind(kinds)
    subtypes = not any(_is_card_type(kind.nouns[0]) or kind.nouns[0] in _NOUNS.values() for kind in kinds)
    return shared_noun(kinds) if subtypes or head in (CARD, Is("spell"), ANYTHING) else None


def described(kind: Filter, qualifier: Filter | None) -> Filter | None:
    if qualifier is None:
        return kind
    demands = qualifier.parts if isinstance(qualifier, AllOf) else (qualifier,)
    parts = kind.parts if isinstance(kind, AllOf) else (kind,)
    for_creatures = mentions(qualifier, HasKeyword) or any(
        isinstance(demand, Measures) and demand.stat != "mana value" for demand in demands
    )
    for part in parts:
        if for_creatures and isinstance(part, AnyOf) and part.parts[-1] == CREATURE:
            # In "artifact or creature with flying", only the creature needs to fly.
            alone = part is kind and len(demands) == 1
            return AnyOf((*part.parts[:-1], all_of(CREATURE, qualifier))) if alone else None
    if any(isinstance(demand, InZone) or spans_zones(demand) for demand in demands):
        if isinstance(kind, AnyOf) and all(
            CARD in parts_of(each) for each in kind.parts
        ):  # "Elf card or land card".
            bare = (all_of(*(part for part in parts_of(each) if part != CARD)) for each in kind.parts)
            return all_of(AnyOf(tuple(bare)), qualifier)
        return all_of(*(part for part in parts if part != CARD), qualifier) if CARD in parts else None
    return all_of(kind, qualifier)


def other(kind: Filter | None) -> Filter | None:
    """Other than the card itself; but "other ... with the same name as it" is other than "it"."""
    if ThisWay("revealed") in walk(kind):
        return None  # Those are "the rest".
    compared = (
        part.other for part in walk(kind) if isinstance(part, Shares) and isinstance(part.other, It | That)
    )
    return kind and all_of(Not(next(compared, This())), kind)


for _phrase, _kinds in (("object", "kinds"), ("objects", "plural kinds")):
    rule(_phrase, f"<{_kinds}> [<qualifiers>]", described)
    rule(_phrase, f"other <{_kinds}> [<qualifiers>]", lambda kind, rest: other(described(kind, rest)))

# A qualifier that ends in a noun phrase comes last, so that what follows belongs to the nearest noun.
rule("qualifiers", "<qualifier> [<qualifiers>]", lambda first, rest: all_of(first, rest or ANYTHING))
rule("qualifiers", "<last qualifier>")
rule("qualifiers", "<measured> from <place>", all_of)
rule("qualifier", "<player> control|controls", ControlledBy)
rule("qualifier", "<player> own|owns", OwnedBy)
words(
    "qualifier",
    {
        "you don't control": Not(ControlledBy("you")),
        "you don't own | but don't own": Not(OwnedBy("you")),
        "they control": ControlledBy("that"),
        "on the battlefield": ANYTHING,
        "of the chosen [creature|land|card] type": HasType(CHOSEN),
        "that isn't|aren't of the chosen type": Not(HasType(CHOSEN)),
        "of the chosen color": HasColor(CHOSEN),
        "with the chosen name": Named(CHOSEN),
        "with (a counter | counters | one or more counters) on it|them": HasCounter(),
        "with no counters on it|them": Not(HasCounter()),
        "that entered this turn": Is("entered this turn"),
        "(that 's | that are) one or more colors": Not(Is("colorless")),
        "whose controller was dealt combat damage by ~ this turn": ControlledBy("damaged"),
        "with [an] odd mana value|values": HasParity("odd"),
        "with [an] even mana value|values": HasParity("even"),
        "with mana value of the chosen quality|parity": HasParity("chosen"),
        "exiled with ~": InZone("exiled"),
        "in|from (a graveyard | all graveyards | graveyards)": InZone("graveyard"),
    },
)
words(
    "qualifier",
    {
        "that was|were dealt damage this turn": Happened("dealt damage"),
        "that dealt damage to you this turn": Happened("damaged the controller of ~"),
        "that didn't attack this turn": Not(Happened("attacked")),
        "that couldn't attack": Happened("could not attack"),
        "that blocked or was blocked this turn": Happened("blocked or was blocked"),
        "(created | put onto the battlefield) with ~": Linked(),
        "tapped this turn to pay for its abilities": Happened("tapped for ~"),
        "attached to you": Enchants("you"),
        "that isn't|aren't all colors": Not(all_of(*map(HasColor, "WUBRG"))),
        "(destroyed | that died) this way": DestroyedThisWay(),
        "you controlled that was|were destroyed this way": all_of(ControlledBy("you"), DestroyedThisWay()),
    },
)
rule("last qualifier", "blocking <reference>", Blocks)
rule("last qualifier", "blocking or blocked by <reference>", lambda other: Blocks(other, "either"))
rule("qualifier", "that blocked or were blocked by <reference> this turn", lambda o: Blocks(o, "either"))
rule("qualifier", "that were blocked by <reference> this turn", lambda other: Blocks(other, "blocked by"))
rule(
    "qualifier",
    "with a name originally printed in the <proper word> expansion",
    lambda expansion: Happened(f"first printed in {expansion}"),
)
rule("last qualifier", "attached to <plural kinds>", AttachedTo)
rule("last qualifier", ", except for <objects>", Not)
words("zone", {"graveyard|graveyards": InZone("graveyard"), "hand|hands": InZone("hand")})
rule("qualifier", "in|from <player's> <zone>", lambda who, zone: all_of(zone, OwnedBy(who)))
rule("qualifier", "with [a|an | one or more] <counter> on it|them", HasCounter)
rule("qualifier", "(without [a|an] | with no) <counter> on it|them", lambda kind: Not(HasCounter(kind)))
rule("qualifier", "with <keyword name>", HasKeyword)
rule("qualifier", "without <keyword name>", lambda name: Not(HasKeyword(name)))
series("keyword names", "keyword name", "or|and/or")
rule("qualifier", "with <keyword names>", lambda names: AnyOf(tuple(map(HasKeyword, names))))
rule("qualifier", "named <name>", Named)
rule("qualifier", "not named <name>", lambda name: Not(Named(name)))
rule("qualifier", "with <stat> <bound>", lambda stat, bound: Measures(stat, *bound))
rule("qualifier", "(that 's | that is|are) <adjective>")
rule("qualifier", "that isn't|aren't <adjective>", Not)
rule("qualifier", "(that 's | that is) a|an <kinds>")
rule("qualifier", "that are <plural kinds>")
rule(
    "qualifier", "(that isn't a|an <kinds> | that aren't <plural kinds>)", lambda one, many: Not(one or many)
)
rule("last qualifier", "(other than | except [for]) <subject>", Not)
rule("last qualifier", "attached to <one>", AttachedTo)
# "Another" would be other than the object described, and not other than the source.
rule(
    "last qualifier",
    "with the same name as <one>",
    lambda other: None if OTHER in walk(other) else Shares("name", other),
)
words("trait", {trait: trait for trait in ("name", "color", "creature type", "card type")})
rule("last qualifier", "that share|shares a <trait> with <one>", Shares)
rule(
    "measured",
    "with <stat> <comparison> <quantity>",
    lambda stat, how, than: (
        None if {It(), They()} & set(walk(than)) or mentions(than, That) else Measures(stat, how, than)
    ),
)
rule("last qualifier", "<measured>")

rule("an object", "a|an <object>")
rule("an object", "another <object>", other)
words(
    "reference",
    {
        "~": This(),
        "it|him|he|she": It(),
        "enchanted|equipped|fortified <noun>": Attached(),
        "(that | the sacrificed|discarded) <nouns>": That(),
        "the exiled card|cards": InZone("exiled"),
    },
)
words(
    "done to it",
    {how: how for how in ("sacrificed", "discarded", "exiled", "revealed", "milled", "chosen", "returned")},
)
rule(
    "reference",
    f"{SAID} [<done to it>] <nouns>",
    lambda how, nouns: Aforesaid(Kind((), nouns).whole(), how or ""),
)
words("possessive", {"its|his|her": It(), "the exiled <type> 's": That()})
rule("reference", "<name>", lambda _: Grantor())
rule("possessive", "<reference> 's")
rule("one", "<reference>")
rule("one", "<an object>")
rule("one", "~ or <an object>", lambda kind: AnyOf((This(), kind)))
rule(
    "one",
    "a|an <kinds> or <an object>",
    lambda *kinds: None if mentions(kinds[1], ControlledBy) else AnyOf(kinds),
)
rule("every", "all <objects>")
rule("every", "each <object>")
series("every list", "every", "and")
rule("subject", "<reference>")
rule("subject", "<objects>")
rule("subject", "<every>")
rule("subject", "<every list>", AnyOf)
rule("subject", "~ and (<objects> | <every>)", lambda many, each: AnyOf((This(), many or each)))


@phrase("subject", "<plural kinds> <qualifier> and <plural kinds> <qualifier>")
def two_groups(first: Filter, its: Filter, second: Filter, theirs: Filter) -> Filter | None:
    one, two = described(first, its), described(second, theirs)
    return AnyOf((one, two)) if one and two else None
