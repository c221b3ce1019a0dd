"""The targets that an ability must have (CR 601.2c), found even where its instructions are unread."""

import re
from dataclasses import replace

from hellkite_encodings.abilities.activating import NeedsTargets
from hellkite_encodings.abilities.base import Filter, Restriction, mentions, walk
from hellkite_encodings.abilities.filters import Not, That, This, all_of
from hellkite_encodings.abilities.quantities import ThatMuch, X
from hellkite_encodings.abilities.targets import TARGET_PLAYERS
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.oracle.parser import parse, tokenize
from hellkite_encodings.oracle.pronouns import It
from hellkite_encodings.oracle.text import mask_quotes

_TARGET = re.compile(
    r"(?i)(?P<optional>\b(?:up to (?:\w+|that many)|any number of) )?"
    r"(?P<count>\b(?:one or two|one, two, or three|one or more|two|three|four|five|six|X|any) )?"
    r"(?P<other>\b(?:another|other|a second|a third) )?\btarget(?P<plural>s)?\b"
)
_IMPLIED = re.compile(r"\b(?:[Ss]upport|[Ee]arthbend) [\dX]")
_NO_TARGET = re.compile(r"\b(?:the|new|single|that|it|could|its|a|only|each|those|doesn't|can't) $", re.I)
# What may follow a target's description without narrowing it.
_AFTER = re.compile(
    r"$|[.;]|'s |(?:gets?|gains?|loses?|becomes?|can't|can|deals?|fights?|has|have|is|doesn't|don't|attacks"
    r"|blocks|must|phases|explores|connives|endures|each(?! with)|to|into|onto|until|unless|if|for|this turn"
    r"|this combat|instead|where|equal to|as|at|from combat|on top|on the bottom|and|then|would|assigns|by"
    r"|on your choice)\b(?! (?:or|and) )|, (?:then|where|except|and (?:it|you|that|~)|untap|it|put|draw)\b"
)
_NARROWS_PLAYER = re.compile(
    r"(?:who|whose|with|that|dealt|other|or|chosen|and/or|previously)\b|, \w+ (?:,|or)"
)


def _described(rest: str) -> NeedsTargets | None:
    tokens = tokenize(re.split(r"(?<=\.) |\n", rest)[0])[:30]
    for end in range(len(tokens), 0, -1):
        need: NeedsTargets | None = parse("target kind", " ".join(tokens[:end]))
        if need:
            after = " ".join(tokens[end:])
            whole = _AFTER.match(after) if need.objects else not _NARROWS_PLAYER.match(after)
            points_back = any({"that", *TARGET_PLAYERS} & set(map(str, vars(n).values())) for n in walk(need))
            return need if whole and not points_back and not mentions(need, It, That, ThatMuch) else None
    return None


def _mentions(text: str) -> list[re.Match[str]]:
    """The target of a reflexive trigger is not the ability's own (CR 603.12)."""
    own = re.split(r"\. When ", mask_quotes(text))[0]
    return [found for found in _TARGET.finditer(own) if not _NO_TARGET.search(own[: found.start()])]


def count_implied(text: str) -> int:
    """Keyword actions that have a target of their own (CR 701.41a, 701.66a)."""
    return len(_IMPLIED.findall(mask_quotes(text).partition(". When ")[0]))


def count_targets(text: str) -> int:
    return len(_mentions(text))


def numbered(text: str, before: str) -> str:
    """`text` with the place of each "target" but the first written after it, for the grammar to keep."""
    earlier = count_targets(before)
    for index, found in reversed(list(enumerate(_mentions(text), earlier))):
        text = f"{text[: found.end()]}-{index}{text[found.end() :]}" if index else text
    return text


def unnumbered(text: str) -> str:
    return re.sub(r"(?<=arget)(s?)-\d+", r"\1", text)


def _need(found: re.Match[str], text: str, first: bool) -> NeedsTargets | None:
    count = (found["count"] or "one").strip()
    bare = found["plural"] or count.lower() == "any"
    need = parse("any target", "any target") if bare else _described(text[found.end() :].lstrip())
    if not need or (bare and re.match(r" (?:that|of|with|chosen)\b", text[found.end() :])):
        return None
    if found["other"]:
        if not first or not need.objects or re.search(r"(?i)enchanted|equipped", text[: found.start()]):
            return None
        need = replace(need, objects=all_of(Not(This()), need.objects))
    least: NeedsTargets = replace(need, amount=parse("count", re.split("[ ,]", count)[0]) or 1)
    return least


def needed_targets(body: str, x_announced: bool) -> tuple[Restriction, ...]:
    """`body` is all that follows an activated ability's colon."""
    head, *modes = body.split("\n")
    needs: list[Restriction] = [Unread()] * count_implied(head)
    for index, found in enumerate(_mentions(head)):
        if not found["optional"]:
            need = _need(found, head, index == 0)
            needs.append(need if need and (x_announced or not mentions(need, X)) else Unread())
    by_mode = [needed_targets(mode, x_announced) for mode in modes]
    # CR 700.2a: a mode that lacks its targets can't be chosen, which matters only if no other can be.
    if len(set(by_mode)) == 1:
        needs += by_mode[0]
    elif any(by_mode) and (all(by_mode) or not re.search(r"[Cc]hoose (?:one ?[—.]|one or |up to|any)", head)):
        needs.append(Unread())
    return tuple(dict.fromkeys(needs))


def only_target(text: str) -> Filter | None:
    """The kind of the one target that `text` speaks of, if that is a single object."""
    match _mentions(text):
        case [found] if not found["count"] and found["optional"] in (None, "up to one ", "Up to one "):
            need = _need(found, text, True)
            return need.objects if need and not need.players else None
    return None
