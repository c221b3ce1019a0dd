"""Reading a spell's or an ability's instructions, sentence by sentence."""

import re
from typing import Any

from hellkite_encodings.abilities import continuous, events
from hellkite_encodings.abilities.activating import AsThoughHaste, CantActivate
from hellkite_encodings.abilities.base import Effect, Filter, Node, Quantity, mentions, walk
from hellkite_encodings.abilities.combat import Assigns, CantLose, NoTriggers, TriggersAgain
from hellkite_encodings.abilities.destruction import CantRegenerate, Regenerates, ZoneReplacement
from hellkite_encodings.abilities.effects import Destroy, Modes, does
from hellkite_encodings.abilities.filters import DestroyedThisWay, Not, That, This
from hellkite_encodings.abilities.mana import AddMana, ManaReplacement
from hellkite_encodings.abilities.quantities import ThatMuch, X
from hellkite_encodings.abilities.sweeps import FollowUp, InsteadOfAbove, Reanimate
from hellkite_encodings.abilities.targets import aims
from hellkite_encodings.abilities.unread import OneShot, Topic, Unread
from hellkite_encodings.oracle.antecedents import carried_over
from hellkite_encodings.oracle.changes import effects_in, own_nodes, says, speaks_of_that, with_x
from hellkite_encodings.oracle.clues import REDOES, REFERS_BACK
from hellkite_encodings.oracle.one_shots import in_doubt
from hellkite_encodings.oracle.parser import parse
from hellkite_encodings.oracle.pronouns import It, substitute
from hellkite_encodings.oracle.relevance import unread_effect, widen
from hellkite_encodings.oracle.sweeps import settled
from hellkite_encodings.oracle.targets import count_targets, numbered, unnumbered
from hellkite_encodings.oracle.text import mask_quotes, sentences, split

Effects = tuple[Effect, ...]

BULLET = r"(?:• ?|\+ (?:\{\w+\})+ — |(?:\{P\})+ — )"
_CLEAVED = r" ?\[[^\]]*\]"
_HOW_MANY = {
    "one": (1, 1),
    "two": (2, 2),
    "three": (3, 3),
    "one or both": (1, 2),
    "up to one": (0, 1),
    "up to two": (0, 2),
    "one or more": (1, None),
    "any number": (0, None),
}
_TOPICS: dict[type[Node], tuple[Topic, ...]] = {
    AddMana: ("mana",),
    ManaReplacement: ("mana-replacement",),
    Destroy: ("destruction", "removal"),
    ZoneReplacement: ("destruction",),
    Regenerates: ("destruction",),
    CantRegenerate: ("destruction",),
    CantActivate: ("activation",),
    AsThoughHaste: ("activation",),
    continuous.GainControl: ("control",),
    **dict.fromkeys((continuous.AddTypes, continuous.SetTypes, continuous.RemoveTypes), ("types",)),
    **dict.fromkeys((continuous.AddColors, continuous.SetColors), ("colors",)),
    **dict.fromkeys((continuous.Grant, continuous.LoseAbilities, continuous.LoseKeywords), ("abilities",)),
    **dict.fromkeys((continuous.SetSize, continuous.ModifySize, continuous.SwitchSize), ("power",)),
    continuous.Rename: ("copy",),
    events.DamageReplacement: ("damage",),
    events.LifeFloor: ("losing",),
    events.LossMultiplied: ("life", "losing"),
    events.Unpreventable: ("prevention",),
    Assigns: ("combat",),
    CantLose: ("losing",),
    **dict.fromkeys((TriggersAgain, NoTriggers), ("triggers",)),
    **dict.fromkeys((events.CounterReplacement, events.NoCounters), ("counters",)),
    **dict.fromkeys((events.EntersWith, events.EntersAs), ("enters",)),
    events.TokenReplacement: ("tokens",),
    **dict.fromkeys((events.LifeReplacement, events.NoLifeGain), ("life",)),
}


def topics_of(read: object, text: str) -> tuple[Topic, ...]:
    """What something already read from `text` bears on."""
    return (*(topic for node in walk(read) for topic in _topics(node)), *unread_effect(text).touches)


def _topics(node: Node) -> tuple[Topic, ...]:
    if isinstance(node, Unread):
        return node.touches
    return node.bears_on if isinstance(node, OneShot) else _TOPICS.get(type(node), ())


def parse_with_x(nonterminal: str, sentence: str) -> tuple[Any, Quantity | None]:
    """The sentence's meaning, with any "where X is ..." substituted; and that X."""
    main, *definition = split(sentence, ", where X is ")
    if not definition:
        return parse(nonterminal, sentence), None
    value = parse("quantity", definition[0]) if len(definition) == 1 else None
    meaning = None if value is None else parse(nonterminal, main)
    return with_x(meaning, value, standing=nonterminal != "sentence"), value


def read_effects(text: str, it: Filter | None = None, x: Quantity | None = None) -> Effects:
    """`it` is what that word means at the start, and `x` what X stands for if it is not announced."""
    text = unnumbered(text)
    if re.search(_CLEAVED, text) and "Destroy" in text:  # CR 702.148a. The cost that is paid picks the mode.
        short, long = re.sub(_CLEAVED, "", text), re.sub(r"[\[\]]", "", text)
        return (Modes((read_effects(long, it, x), read_effects(short, it, x)), announced=True), Unread())
    head, *bullets = text.split("\n")
    if not bullets:
        return _sentences(text, it, x)
    if not all(re.match(BULLET, bullet) for bullet in bullets):
        return (_all_unread(text),)
    # A mode may have a flavor word, and a cost of its own.
    texts = [re.sub(rf"^{BULLET}(?:[^.—]{{1,40}} — )*", "", bullet) for bullet in bullets]
    modes = tuple(_sentences(mode, it, x) for mode in texts)
    header = re.fullmatch(r"(?:(.*)\. )?[Cc]hoose ([a-z ]+?) ?—", head)
    if header and header[2] in _HOW_MANY:
        least, most = _HOW_MANY[header[2]]
        # CR 700.2: after another instruction, the choice may be one that is made on resolution.
        lead = (*_sentences(header[1], it, x), Unread()) if header[1] else ()
        return (*lead, Modes(modes, least, most or len(modes), announced=True))
    return (_all_unread("\n".join(texts)),)


def _all_unread(text: str) -> Unread:
    parts = [unread_effect(sentence) for sentence in sentences(text)]
    keywords = tuple(dict.fromkeys(name for part in parts for name in part.keywords))
    return widen(Unread(keywords=keywords), tuple(topic for part in parts for topic in part.touches))


def unread_effects(text: str) -> Effects:
    """For instructions that all hang on something unread."""
    return (_all_unread(text),)


def _sentences(text: str, it: Filter | None, x: Quantity | None) -> Effects:
    pending = sentences(text)
    read: list[Effects] = []
    before = ""
    # Without its definition, X would pass for one that is announced.
    x_lost = any(
        "X is" in each and parse_with_x("sentence", each)[1] is None
        for each in pending
        if not re.search(r"[Ii]f X is", each)
    )
    while pending:
        pending[:1] = _steps(pending[0])
        length, meaning, value = _next(pending, read[-1] if read else None, before)
        sentence, pending = ". ".join(pending[:length]), pending[length:]
        amends = isinstance(meaning, list)
        x = x if value is None else value
        if isinstance(meaning, list) and (parse("still", sentence) or parse("token has", sentence)):
            meaning = tuple(meaning)
        elif meaning is not None:
            meaning = _in_context(tuple(meaning), sentence, before, read, it, x)
        if meaning is None or (x_lost and mentions(meaning, X)):
            unread = unread_effect(sentence)
            if read and (amends or _alters_earlier(sentence)) and not _is_spent(sentence):
                unread = widen(unread, topics_of(tuple(read), before))
            read.append((unread,))
        elif amends:
            read[-1] = meaning
        else:
            read.append(meaning)
        before += sentence + ". "
    whole = tuple(effect for effects in read for effect in effects)
    # CR 601.2c: each instance of the word must have come through as a target of its own.
    faithful = does(whole, Unread) or len(aims(whole)) == count_targets(text)
    return whole if faithful else (*whole, Unread())


def _steps(sentence: str) -> list[str]:
    """CR 608.2c: a plain instruction and the separate one after it are as good as two sentences."""
    first, *rest = split(sentence, r", then |, and (?=~ )")
    if len(rest) != 1 or re.search(r"\b(?:if|unless|instead|may)\b", rest[0]) or parse("sentence", sentence):
        return [sentence]
    plain = parse("effects", first)
    return [first, *rest] if plain and not mentions(plain, X, Modes) else [sentence]


def _alters_earlier(sentence: str) -> bool:
    return any(re.search(pattern, mask_quotes(sentence)) for pattern in (REFERS_BACK, REDOES))


def _is_spent(sentence: str) -> bool:
    """What happens once mana has been spent cannot change which mana it was."""
    return bool(
        re.match(r"(?:When|If) (?:(?:this|that) mana is spent|you spend (?:this|that) mana)", sentence)
    )


def _next(
    pending: list[str], last: Effects | None, before: str
) -> tuple[int, Effects | list[Effect] | None, Quantity | None]:
    """How many sentences come next, their meaning (a list if it replaces the last one's), and their X."""
    for length in range(min(3, len(pending)), 1, -1):
        if passage := parse("passage", numbered(" . ".join(pending[:length]), before)):
            return length, passage, None
    if last and (rider := parse("rider", numbered(pending[0], before))) and (amended := rider.amend(last)):
        return 1, list(amended), None
    return 1, *parse_with_x("sentence", numbered(pending[0], before))


def _resolve(
    meaning: Effects, sentence: str, before: str, it: Filter | None, x: Quantity | None, after_unread: bool
) -> Effects | None:
    """Fill in "it" and X. Once something else has been spoken of, words that point back are in doubt."""
    pronoun = re.search(r"\b(?:[Ii]ts?|that|other|another)\b", sentence)
    lead = mask_quotes(before + sentence[: pronoun.start() if pronoun else 0])
    if after_unread or re.search(r"\b[Tt]arget\b", lead):
        points_back = (
            says(meaning, It, ThatMuch) or speaks_of_that(meaning) or Not(This()) in own_nodes(meaning)
        )
        if points_back or any("that" in vars(node).values() for node in walk(meaning)):
            return None
    if it != That() and any(says(effect.affects, That) for effect in effects_in(meaning)):
        return None
    if "~" in lead:
        it = This() if it in (None, This()) else None
    if it:
        meaning = substitute(meaning, It(), it)
    resolved: Effects | None = meaning if x is None else with_x(meaning, x, standing=False)
    return None if mentions(resolved, It) else resolved


def _in_context(
    meaning: Effects, sentence: str, before: str, read: list[Effects], it: Filter | None, x: Quantity | None
) -> Effects | None:
    """A sentence's meaning, given the sentences before it."""
    earlier = tuple(effect for effects in read for effect in effects)
    if (known := settled(meaning, sentence, before, earlier)) is None:
        return None
    known = carried_over(known, before, read[-1] if read else (), it)
    if in_doubt(earlier, known):
        return None
    resolved = _resolve(known, sentence, before, it, x, mentions(earlier, Unread))
    return resolved and tuple(map(_following_up, resolved))


def _following_up(step: Effect) -> Effect:
    """What counts the destroyed permanents is kept from the rules that cannot count them."""
    if isinstance(step, FollowUp | Reanimate | InsteadOfAbove) or not mentions(step, DestroyedThisWay):
        return step
    return FollowUp((step,), topics=tuple(topic for node in walk(step) for topic in _topics(node)))
