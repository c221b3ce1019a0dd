"""Cards that work against each other: a question is answered worse with the second than without it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from hellkite.atlas.events import Base
from hellkite.atlas.placement import Placement, board_of
from hellkite.atlas.survey import SAMPLE_NUMBER
from hellkite.decks.events import Event, best_worth, mana_sources, size, tapping
from hellkite.decks.interaction import Interaction
from hellkite.decks.layering import Subjects, effects_of, looking_at, reaches_others
from hellkite.decks.reach import may_reach
from hellkite.decks.table import Piece, Table, can_meet, names
from hellkite_encodings.abilities import continuous as c
from hellkite_encodings.abilities import events as e
from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.activating import CantActivate
from hellkite_encodings.abilities.combat import NoTriggers
from hellkite_encodings.abilities.effects import AsEntersChoose, Choose
from hellkite_encodings.abilities.mana import ManaReplacement

_REMOVERS = {c.LoseAbilities, c.LoseKeywords, c.SetTypes, c.RemoveTypes}


@dataclass(frozen=True)
class _Use:
    """A question that shows what a card is for. `is_worse` takes the answers without and with another."""

    piece: Piece
    base: Base
    placements: tuple[Placement, ...]
    is_worse: Callable[[Any, Any], bool]


def conflicts(table: Table, events: Sequence[Event], subjects: Subjects) -> Iterator[Interaction]:
    """An Aura, a spell or a choice is aimed where it helps, so none of those is held against a card."""
    standing = [
        piece for piece in table.permanents if not piece.is_aimed and not piece.has(AsEntersChoose, Choose)
    ]
    removers = [
        piece
        for piece in standing
        if reaches_others(piece)
        and any(type(change) in _REMOVERS for effect in effects_of(piece) for change in effect.changes)
    ]

    def having(*forms: type) -> list[Piece]:
        return [piece for piece in standing if piece in removers or not piece.forms.isdisjoint(forms)]

    trials = [
        *(
            (_on_event(table, event), [*removers, *(b.piece for b in event.bearers if b.piece in standing)])
            for event in events
        ),
        (_tapping(table), having(CantActivate, ManaReplacement)),
        (_activating(table), having(CantActivate)),
        (_entering(table), having(NoTriggers, e.NoCounters, e.CounterReplacement)),
        (_changing(table, subjects), removers),
        (_keywords(table), removers),
    ]
    seen: set[tuple[Piece, Piece]] = set()
    for uses, spoilers in trials:
        for use in uses if spoilers else ():
            for spoiler in dict.fromkeys(spoilers):
                pair = (spoiler, use.piece)
                if spoiler.name == use.piece.name or pair in seen or not can_meet(pair):
                    continue
                if found := _spoiled(table, use, spoiler):
                    seen.add(pair)
                    yield found


def _spoiled(table: Table, use: _Use, spoiler: Piece) -> Interaction | None:
    base = use.base
    on_itself = not use.placements and base.kind != "enters"
    if on_itself and not may_reach(spoiler, use.piece):
        return None
    if (before := table.reply(base, *use.placements)) is None:
        return None
    placements = (*use.placements, spoiler.placed())
    after = table.reply(base, *placements)
    if after is None or not use.is_worse(before.answer, after.answer):
        return None
    event = f"{base.name}. " if use.placements and base.kind != "layers" else ""
    lines = [f"{event}Without {spoiler.label}: {before.summary}", f"With it: {after.summary}"]
    details = {"without": {"board": board_of(base, use.placements), "answer": before.answer}}
    board, cards = board_of(base, placements), names((spoiler, use.piece))
    return Interaction("conflict", cards, board, dict(base.ask), after.answer, lines, details)


def _on_event(table: Table, event: Event) -> Iterator[_Use]:
    """Each card that makes the event better for its controller."""
    base = event.base
    plain = table.reply(base)
    for bearer in event.bearers:
        sign = 1 if bearer.piece.player == event.player else -1
        is_worse = partial(_is_less, base, sign)
        if plain and (alone := table.reply(base, bearer.placement)) and is_worse(alone.answer, plain.answer):
            yield _Use(bearer.piece, base, (bearer.placement,), is_worse)


def _is_less(base: Base, sign: int, before: Any, after: Any) -> bool:
    return sign * best_worth(base, after) < sign * best_worth(base, before)


def _tapping(table: Table) -> Iterator[_Use]:
    def is_worse(before: list[str], after: list[str]) -> bool:
        """Less mana, or a color gone."""
        less = max(map(len, after), default=0) < max(map(len, before), default=0)
        return less or bool(set("".join(before)) - set("".join(after)) - {"C"})

    return (_Use(piece, tapping(piece), (), is_worse) for piece in mana_sources(table))


def _activating(table: Table) -> Iterator[_Use]:
    for piece in table.permanents:
        abilities = (ability for line in piece.printed.face.lines for ability in line.abilities)
        for number in range(1, 1 + sum(isinstance(ability, k.Activated) for ability in abilities)):
            base = piece.as_subject(
                "activation", piece.label, {"can-activate": piece.label, "ability": number}
            )
            yield _Use(piece, base, (), lambda before, after: before and not after)


def _entering(table: Table) -> Iterator[_Use]:
    def gains(outcome: dict[str, dict[str, int]]) -> int:
        counters = outcome.get("counters", {})
        return size(outcome) - 2 * sum(n for kind, n in counters.items() if kind.startswith("-"))

    for piece in table.permanents:
        if piece.has(e.EntersWith) or (piece.has(k.Enters) and piece.has(e.CreateTokens, e.PutCounters)):
            ask: dict[str, Any] = {"enters": piece.name, "controller": piece.player}
            ask |= {"x": SAMPLE_NUMBER} if "{X}" in piece.printed.face.mana_cost else {}
            base = Base("enters", piece.label, ask)
            yield _Use(piece, base, (), lambda old, new: max(map(gains, new)) < max(map(gains, old)))


def _changing(table: Table, subjects: Subjects) -> Iterator[_Use]:
    """Each card that gives another permanent a type, a color or a keyword."""
    for piece in (piece for piece in table.permanents if reaches_others(piece)):
        for subject in subjects.for_(piece):
            base = looking_at(subject)
            for placement in subjects.changing(piece, subject)[:1]:
                yield _Use(piece, base, (placement,), partial(_is_undone, table, base))


def _is_undone(table: Table, base: Base, before: dict[str, Any], after: dict[str, Any]) -> bool:
    plain = table.reply(base)
    assert plain is not None
    lists = (key for key, value in before.items() if isinstance(value, list))
    return any(set(before[key]) - set(plain.answer[key]) - set(after[key]) for key in lists)


def _keywords(table: Table) -> Iterator[_Use]:
    for piece in (piece for piece in table.permanents if piece.has(k.Keyword)):
        yield _Use(
            piece, looking_at(piece), (), lambda old, new: bool({*old["keywords"]} - {*new["keywords"]})
        )
