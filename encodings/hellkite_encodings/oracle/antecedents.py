"""What "it" and "they" mean in a continuous effect, when an earlier sentence named its subject."""

import re
from typing import Any

from hellkite_encodings.abilities.base import Effect, Filter
from hellkite_encodings.abilities.filters import InZone, Is, Target, That, This
from hellkite_encodings.oracle.changes import effects_in, own_nodes, says
from hellkite_encodings.oracle.parser import parse
from hellkite_encodings.oracle.pronouns import It, They, substitute
from hellkite_encodings.oracle.targets import only_target
from hellkite_encodings.oracle.text import mask_quotes, sentences

Effects = tuple[Effect, ...]

# Words that bring in another object, or make a new object of the old one (CR 400.7).
_RIVALS = re.compile(
    r"(?i)~|\b(?:creates?|tokens?|cards?|returns?|exiles?|copy|enchanted|equipped|sacrifices?|attach|amass"
    r"|manifest|cloak|populate|if|may|unless|an? (?:creature|land|artifact|permanent))\b"
)
_TOUCHED = re.compile(r"(?:[Uu]ntap|[Tt]ap|[Pp]ut \w+ \S+ counters? on) (~|it)\. ")
_GROUP = re.compile(r"(?:[Uu]ntap|[Pp]ut an? \S+ counter on) ((?:all|each) .*)")


def carried_over(meaning: Effects, before: str, last: Effects, it: Filter | None) -> Effects:
    """`meaning` with its pronoun subject filled in, if `before` leaves no doubt about it."""
    subjects = {effect.affects for effect in effects_in(meaning)} & {It(), They(), That()}
    if len(subjects) != 1 or not before:
        return meaning
    (subject,) = subjects
    if subject == It() and (touched := _TOUCHED.fullmatch(before)):
        same = This() if touched[1] == "~" else it
        return tuple(substitute(meaning, subject, same)) if same else meaning
    if subject == That():
        before = re.sub(r"^[Aa]ttach (?:it|~) to ", "", before)
    if _RIVALS.search(mask_quotes(before)):
        return meaning
    known: Any = None
    if subject == They():
        known = _group(sentences(before)[-1], last)
    elif subject in (It(), That()) and it in (None, This(), That()) and (kind := only_target(before)):
        known = None if says(kind, InZone) or Is("spell") in own_nodes(kind) else Target(kind)
        known = known and next((node for node in own_nodes(last) if isinstance(node, Target)), known)
    return tuple(substitute(meaning, subject, known)) if known else meaning


def _group(sentence: str, last: Effects) -> Any:
    """Only a group that the earlier instruction leaves as it was described."""
    if named := _GROUP.fullmatch(sentence):
        group = parse("every", named[1])
        return None if re.search(r"tapped|with", named[1]) else group
    subjects = {effect.affects for effect in effects_in(last)}
    return subjects.pop() if len(subjects) == 1 and re.search(r"\bget [+-]", sentence) else None
