"""What text that could not be read could touch. Doubt widens the answer; it never narrows it."""

import re

from hellkite_encodings.abilities.base import Filter, mentions
from hellkite_encodings.abilities.filters import (
    AllOf,
    AnyOf,
    Attached,
    ControlledBy,
    HasType,
    Target,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.unread import EVERYTHING, Topic, Unread
from hellkite_encodings.oracle import clues
from hellkite_encodings.oracle.parser import parse, tokenize
from hellkite_encodings.oracle.pronouns import It
from hellkite_encodings.oracle.text import mask_quotes, sentences

_PRICE_TOPICS = {topic for _, topics in clues.PRICES for topic in topics}
_PREAMBLE = re.compile(r"^(?:as long as|during|until|for as long as) [^,]*, ", re.I)
_PROVISO = re.compile(
    r"(?: as long as |, where X is | for each )(?:(?! and (?:has|have|is|are|gets?|loses?)\b|, and ).)*"
)
_VERB = re.compile(
    r" (?:each |also )?(?:gets?|has|have|gains?|is|are|isn't|aren't|becomes?|loses?|can't|enters?|assigns?)\b"
)
_SECOND_SUBJECT = re.compile(
    r"(?:\band|,|\bthen) (?!(?:and )?its?\b)(?:~|[a-zA-Z]+(?: [\w'-]+){0,6}?)(?<!\band) "
    r"(?:gets?|has|have|gains?|is|are|becomes?|loses?)\b"
)


def widen(unread: Unread, topics: tuple[Topic, ...]) -> Unread:
    """Also touching `topics`, on any permanent."""
    return Unread(_ordered({*unread.touches, *topics}), None, unread.keywords) if topics else unread


def _ordered(topics: set[Topic]) -> tuple[Topic, ...]:
    return tuple(topic for topic in EVERYTHING if topic in topics)


def _found(table: clues.Clues, text: str) -> set[Topic]:
    return {topic for pattern, topics in table if re.search(pattern, text) for topic in topics}


def _changes(text: str) -> tuple[set[Topic], tuple[str, ...]]:
    """What the sentence could make of a permanent, and the keywords that it could give or take."""
    bare = _PROVISO.sub("", _PREAMBLE.sub("", mask_quotes(text)))
    bare = re.sub(r"\b[Ii]f [^,]*(?:,|$)|\bthat(?:'s| is| are| isn't| aren't| has| have)\b", "", bare)
    topics = _found(clues.CHANGES, re.sub(r"protection from (?:(?! and )[^,])*", "", bare))
    given = re.search(r"\b(?:has|have|gains?|loses?|(?:is|are|becomes?|'s) .* with)\b(.*)", bare)
    keywords = tuple(dict.fromkeys(re.findall(clues.KEYWORD, given[1].lower()))) if given else ()
    if keywords:
        topics.add("keywords")
        topics.update(topic for name in keywords for topic in clues.granting(name))
    for quote in re.findall(r'"([^"]*)"', text) if given else ():
        topics |= _granted(quote)
    return topics, keywords


def _granted(ability: str) -> set[Topic]:
    if re.match("When|At ", ability):
        return set(unread_trigger(ability.split(", ")[0]).touches) - {"destruction"}
    if ":" in ability:
        return {"activated", "mana"} if re.search(r"\b[Aa]dds?\b", ability) else {"activated"}
    return {topic for sentence in sentences(ability) for topic in unread_static(sentence).touches}


def _cover(kind: Filter) -> Filter | None:
    """A plain filter that fits at least whatever `kind` does."""
    parts = kind.parts if isinstance(kind, AllOf) else (kind,)
    kept = [part for part in parts if not mentions(part, It, That, Target) and _is_plain(part)]
    return all_of(*kept) if kept else None


def _is_plain(part: Filter) -> bool:
    if isinstance(part, AnyOf | AllOf):
        return all(map(_is_plain, part.parts))
    if isinstance(part, HasType):
        return part.name != "chosen"
    return isinstance(part, This | Attached) or part in (ControlledBy("you"), ControlledBy("opponent"))


def _leading(subject: str, nonterminal: str) -> Filter | None:
    """The longest start of the phrase that can be read, if what is left can only narrow it."""
    tokens = tokenize(subject)[:30]
    for end in range(len(tokens), 0, -1):
        rest = tokens[end:]
        if rest and (rest[0] not in clues.NARROWING or {"and", "or", "and/or", ","} & set(rest)):
            continue
        if kind := parse(nonterminal, " ".join(tokens[:end])):
            return _cover(kind.kind if isinstance(kind, Target) else kind)
    return None


def _scope(text: str, topics: set[Topic]) -> Filter | None:
    bare = mask_quotes(text)
    if re.search(r'"(?!When|At |~ |[^"]*:)[A-Z][^"]*"', text):
        return None  # A static ability that is granted may reach beyond what has it.
    if re.match(r"(?:As ~ enters|You may have ~ enter|(?:If [^,]*, )?(?:~|it) (?:enters|escapes))", bare):
        return This() if topics <= {"enters", "copy"} or bare.startswith("You") else None
    if tapped := re.match(r"If (?:(?:you|a player|an opponent) taps? (.*?)|(.*?) is tapped) for ", bare):
        return _leading(tapped[1] or tapped[2], "one")
    if dying := re.match(r"If (.*?) would (?:die|be destroyed|leave|be put into)", bare):
        return _leading(dying[1], "one") if topics == {"destruction"} else None
    if topics & {"damage", "counters", "tokens", "life", "triggers", "prevention", "losing", "aftermath"}:
        return None
    main = re.sub(r"^it's ", "it is ", _PROVISO.sub("", _PREAMBLE.sub("", bare)))
    if re.fullmatch(r"It's still an? \w+\.?", bare):
        return AnyOf((This(), Attached()))
    if topics <= {"activation", "sacrificing"} and re.match(r"~ \w+ each combat if able, can't", bare):
        return This()
    if own := re.match(r"(~|Enchanted \w+|Equipped \w+)'s ", main):
        return _leading(own[1], "subject")
    if re.fullmatch(r"You control enchanted \w+", main):
        return Attached()
    verb = _VERB.search(main)
    if not verb or _SECOND_SUBJECT.search(main, verb.end()):
        return None
    subject = main[: verb.start()].removeprefix("Activated abilities of ")
    if subject == "it" and (
        earlier := re.match(r"As long as (~|enchanted \w+|equipped \w+) (?!is attached)", bare)
    ):
        subject = earlier[1]
    return _leading(subject, "subject")


def _unread(text: str, topics: set[Topic], keywords: tuple[str, ...]) -> Unread:
    return Unread(_ordered(topics), _scope(text, topics) if topics else None, keywords)


def _price_topics(text: str) -> set[Topic]:
    return _found(clues.PRICES, text) or _found(clues.ODD_PRICES, text)


def unread_static(text: str) -> Unread:
    """One sentence of a static ability: what it could do just by being on the battlefield."""
    unread = _clued_static(text)
    bare = mask_quotes(text)
    if re.search(f"{clues.OWN_PRICE}|{clues.NO_STAKES}", bare):
        return unread
    said = re.sub(clues.BACKGROUND, "", bare)
    if set(unread.touches) - _PRICE_TOPICS:  # The clues account for one clause, and there may be another.
        said = "" if re.match("If |As ~ enters", bare) else _other_clauses(said)
    stakes = _found(clues.STAKES, said) - set(unread.touches)
    if "activation" in stakes and re.search(clues.NONMANA, bare):
        stakes = stakes - {"activation"} | {"nonmana"}
    if not stakes or _PRICE_TOPICS & set(unread.touches):
        return widen(unread, tuple(stakes))
    return _unread(text, {*unread.touches, *stakes}, unread.keywords)


def _other_clauses(text: str) -> str:
    """The clauses of a sentence in which no clue is found."""
    clauses = re.split(r",? and |, ", text)
    return ", ".join(each for each in clauses if not _found(clues.STANDING, each))


def _clued_static(text: str) -> Unread:
    bare = mask_quotes(text)
    prices = set() if re.search(clues.NOT_ASKED, bare) else _price_topics(bare)
    if prices and re.search(clues.OWN_PRICE, bare):
        return Unread(_ordered(prices), This())
    if re.search(clues.OFF_BATTLEFIELD, bare):
        return Unread(_ordered(prices))
    if re.search(clues.ENTERS_AS_COPY, bare):
        return Unread(("copy", "enters"), This())
    topics, keywords = _changes(text)
    topics |= _found(clues.STANDING, bare)
    if "activation" in topics and re.search(clues.NONMANA, bare):
        topics = topics - {"activation"} | {"nonmana"}
    if prices:
        return widen(_unread(text, topics, keywords), tuple(prices))
    if not topics and not re.search(clues.HARMLESS, bare):
        return Unread(EVERYTHING, _scope(text, set()))
    return _unread(text, topics, keywords)


def _hits(text: str) -> set[Topic]:
    """Damage that an instruction deals may kill a permanent, or a player."""
    dealt = re.search(clues.DEALS, text)
    if not dealt:
        return set()
    aim = re.sub(r"^ equal to .*? to (?=\w)|, where X is .*", "", dealt[1])
    clued: clues.Clues = ((clues.HITS_PERMANENT, ("removal",)), (clues.HITS_PLAYER, ("losing",)))
    return _found(clued, aim) or {"removal", "losing"}


def unread_effect(text: str) -> Unread:
    """One sentence of a resolving spell or ability: what it could do, or leave behind."""
    bare = mask_quotes(text)
    # What a new token is changes no permanent that is already there.
    topics, keywords = _changes(re.sub(r"\b[Cc]reates? (?:(?!, then | and (?:it|you|~) ).)*", "", text))
    topics |= _found(clues.RESOLVING, bare) | _hits(bare)
    for event in re.findall(r"\b[Ww]hen(?:ever)? (?!you do\b)[^,]*", bare):
        topics |= _found(clues.TRIGGERS, event) & {"triggers", "aftermath"}
    if re.search(r"\bwould\b|\bthis turn\b|\b[Uu]ntil\b|\bfor mana\b|\bproduces?\b|\bnext\b", bare):
        topics |= _found(clues.STANDING, bare) | _found(clues.PRICES, bare)
    if (prices := _found(clues.PRICES, bare)) and re.match(r"~ costs|As an additional|Spend only", bare):
        return Unread(_ordered(topics | prices), This())
    if "emblem" in bare:
        topics.update(topic for quote in re.findall(r'"([^"]*)"', text) for topic in _granted(quote))
    if not topics and not re.search(f"{clues.HARMLESS}|{clues.HARMLESS_ACTION}", bare, re.I):
        return Unread(EVERYTHING)
    simple = not topics & {"mana", "removal"}
    return Unread(_ordered(topics), _scope(text, topics) if topics and simple else None, keywords)


def unread_trigger(text: str) -> Unread:
    topics = _found(clues.TRIGGERS, text)
    if not topics and re.match("When(?:ever)? ~ ", text) and not re.search(clues.OTHER_EVENTS, text):
        return Unread(("triggers", "enters", "aftermath"), This())
    subject = re.fullmatch(
        r"When(?:ever)? (.*?) (?:enters|dies|deals|leaves|is tapped)\b((?! or | and ).)*", text
    )
    own = (
        re.fullmatch(r"When(?:ever)? ~ (?:enters|dies|attacks)(?: or [\w ~]+)", text)
        and "another" not in text
    )
    scope = This() if own else _leading(subject[1], "one") if subject else None
    return Unread(_ordered(topics), scope if topics else None)


def unread_term(text: str = "") -> Unread:
    """A cost or a restriction, which bears only on whether its own ability may be activated, and by whom."""
    return Unread(("activation", "spending") if "may activate" in text else ("activation",), This())
