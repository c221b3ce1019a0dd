"""Telling activated abilities apart by how their lines begin."""

import re
from collections.abc import Sequence

from hellkite_encodings.abilities.kinds import Activated, ManaCost
from hellkite_encodings.oracle.paragraphs import read_paragraph
from hellkite_encodings.oracle.text import own_names, prepare

_LABEL = r"(?:[^—:.]+ (?:—|\|) )?"


def beginning_with(words: str, name: str, lines: Sequence[tuple[str | None, Activated]]) -> list[int]:
    """The places of those that fit. Each comes with the text that holds it, if the card data has that."""
    names = own_names(name, "Legendary Creature")
    start = prepare(words, names)
    fitting = []
    for place, (text, ability) in enumerate(lines):
        if text is None:
            fits = _may_begin(start, ability)
        elif ability.keyword:
            fits = start.casefold() in prepare(text, names).casefold() and _may_begin(start, ability)
        else:
            fits = bool(re.search(rf'(?:^|"){_LABEL}{re.escape(start)}', prepare(text, names), re.IGNORECASE))
        fitting += [place] * fits
    # One line may grant several abilities, and the words may be a whole line.
    for test in (_may_begin, _is_whole) if len(fitting) > 1 else ():
        fitting = [place for place in fitting if test(start, lines[place][1])] or fitting
    return fitting


def _is_whole(start: str, ability: Activated) -> bool:
    return start.endswith(".") and ability in read_paragraph(start)


def _may_begin(start: str, ability: Activated) -> bool:
    """Judged by its meaning alone: by its keyword, or its cost."""
    if ability.keyword:
        mana = "".join(cost.symbols for cost in ability.costs if isinstance(cost, ManaCost))
        word, symbols = re.split(r"[{—\d]", start)[0].casefold().strip(), "".join(re.findall(r"{.*?}", start))
        named = ability.keyword in word or (bool(word) and ability.keyword.startswith(word))
        return named and mana.startswith(symbols.replace("{T}", ""))
    cost, colon, _ = re.sub(f"^{_LABEL}", "", start).partition(":")
    read = read_paragraph(f"{cost.rstrip(', ')}: Draw a card.")
    costs = read[0].costs if read and isinstance(read[0], Activated) else ()
    if colon:
        return costs == ability.costs
    return bool(costs) and costs == ability.costs[: len(costs)]
