"""Finding the boards on which a goal holds.

Z3 first picks among behaviours. Each pick is then expanded to names, its attachments, choices and timestamps
are found for those very cards, and the board is replayed as any user's would be.
"""

import copy
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import Any, Protocol

from hellkite import asks
from hellkite.board import Board
from hellkite.questions.answering import answer
from hellkite.questions.question import Question
from hellkite.reply import Reply
from hellkite.search.fillings import OneOf, card_name
from hellkite.search.interest import Interest, Look, traits_of
from hellkite.search.open_board import OpenBoard
from hellkite.search.request import Request
from hellkite.search.template import Template
from hellkite.smt import Solver
from hellkite_encodings.abilities.base import walk
from hellkite_encodings.abilities.filters import Named, Shares
from hellkite_encodings.abilities.kinds import Keyword
from hellkite_encodings.abilities.quantities import Distinct
from hellkite_encodings.board.document import Document
from hellkite_encodings.board.spelling import fold
from hellkite_encodings.cards.card import Printed
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.limits import check_time
from hellkite_encodings.logic.terms import Bool, Int, count, eq, every, ite, le, neg, some
from hellkite_encodings.rules import copiable
from hellkite_encodings.rules.doubts import doubts
from hellkite_encodings.rules.objects import Held

_SMALL_POOL = 200  # Up to here, a card with unread text is left out only of the boards where that matters.
_ATTACHING = ("Aura", "Equipment", "Fortification")


class Goal(Protocol):
    def __call__(self, question: Question, nameless: set[str]) -> Bool:
        """`nameless` has the labels of holes that will be labelled by their cards."""


@dataclass(frozen=True)
class Found:
    board: dict[str, Any]
    ask: dict[str, Any]
    reply: Reply
    cards: tuple[str, ...]  # What fills the holes.


@dataclass(frozen=True)
class _Round:
    board: OpenBoard
    groups: list[list[Printed]]
    picks: list[Int]  # Of each hole; -1 if it is left empty.
    premises: list[Bool]
    goal: Bool


class Search:
    """Iterate for the boards, smallest first. If it runs out, there are no more among understood cards."""

    def __init__(self, request: Request, goal: Goal, every_one: bool) -> None:
        self._request, self._goal, self._every_one = request, goal, every_one
        self._template = template = request.template
        self._holes = [index for index, spot in enumerate(template.spots) if spot.is_hole]
        self._traits = [(card, copiable.of_permanent(card).traits()) for card in request.pool]
        if any(kind in traits.types for _, traits in self._traits for kind in _ATTACHING):
            for spot in (template.spots[index] for index in self._holes):
                spot.fields += ("attached_to",) * ("attached_to" not in (*spot.entry, *spot.fields))
        self.left_out: set[str] = set()  # Cards whose unread text could matter.
        self.doubted = False  # Some board was passed over for unread text.
        self.near_misses = False  # A behaviour that Z3 picked gave no board.
        self.last: _Round | None = None
        self._tried: set[tuple[Any, ...]] = set()

    def __iter__(self) -> Iterator[Found]:
        ask = self._request.shape
        only_mana = isinstance(ask, asks.CouldProduce) or (isinstance(ask, asks.Tap) and ask.ability is None)
        interest = Interest(only_mana, self._names())
        active: set[int] = set()
        level, settled = 0, False
        while not settled:
            self.last = this = self._round(interest, active, level <= len(self._holes))
            holes = {this.board.things[index] for index in self._holes}
            level, settled = level + 1, not interest.widen(this.board.game, holes) or not self._holes
            if settled or not self._every_one:
                yield from self._boards(this, thorough=settled)

    def _names(self) -> set[str] | None:
        """The names that matter; None if two holes could be compared by name."""
        faces = [p.printed.face for p in self._template.skeleton._resolved.layout.permanents if p.printed]
        parts = [part for face in faces for part in walk(face.lines)]
        if len(self._holes) > 2 or any(isinstance(p, Shares | Distinct) and p.what == "name" for p in parts):
            return None
        chosen = (
            p.chosen.values.get("name", "") for p in self._template.skeleton._resolved.layout.permanents
        )
        named = (
            part.name
            for _, t in self._traits
            if Named in t.forms
            for h in t.abilities
            for part in walk(h.ability)
            if isinstance(part, Named)
        )
        return {
            *(face.name for face in faces),
            *chosen,
            *named,
            *(p.name for p in parts if isinstance(p, Named)),
        }

    def _round(self, interest: Interest, active: set[int], recruiting: bool) -> _Round:
        """With n holes, a card can matter only through a chain of n, so later rounds recruit no new ones."""
        looks: dict[Look, list[Printed]] = {}
        for index, (card, traits) in enumerate(self._traits):
            check_time()
            kept = list(interest.abilities(traits)) if recruiting or index in active else []
            if kept and interest.doubts(traits):
                self.left_out.add(card_name(card))
                if len(self._traits) > _SMALL_POOL:
                    continue
            active.update([index] * bool(kept))
            looks.setdefault(interest.look(traits, kept), []).append(card)
        shared: dict[object, dict[Held, Bool]] = {}
        rank = {
            abilities: n
            for n, abilities in enumerate(dict.fromkeys([(), *(look.abilities for look in looks)]))
        }
        ordered = sorted(looks, key=lambda look: rank[look.abilities])
        traits_ = [traits_of(look, shared) for look in ordered]
        groups = [looks[look] for look in ordered]
        fillings = {
            index: OneOf(f"hole {index}", [g[0] for g in groups], traits_) for index in self._holes if groups
        }
        board = OpenBoard(self._template, fillings)
        question, _ = board.pose(self._request.ask)
        nameless = {board.things[i].label for i in self._holes if "id" not in self._template.spots[i].entry}
        goal = self._goal(question, nameless)
        picks = [ite(board.here[index], filling.pick, -1) for index, filling in fillings.items()]
        doubtful = some(doubts(board.view).values())
        premises = [
            *board.premises,
            *board.game.choices.legal,
            *self._in_order(picks),
            bool(groups or not self._holes),
        ]
        with Solver(premises) as solver:
            self.doubted = solver.possible(doubtful)
        return _Round(board, groups, picks, [*premises, neg(doubtful)], goal)

    def _alike(self) -> Iterator[tuple[int, int]]:
        """The pairs of holes that could swap their cards."""
        spots = [self._template.spots[index] for index in self._holes]
        plain = [replace(spot, entry={k: v for k, v in spot.entry.items() if k != "card"}) for spot in spots]
        return ((a, b) for a, b in combinations(range(len(spots)), 2) if plain[a] == plain[b])

    def _in_order(self, picks: Sequence[Int]) -> list[Bool]:
        return [le(picks[b], picks[a]) for a, b in self._alike()] if picks else []

    def _boards(self, this: _Round, thorough: bool) -> Iterator[Found]:
        """Unless `thorough`, the behaviours are not yet exact, so it gives up after a few misses."""
        size, misses = count(this.board.here), 0
        with Solver([*this.premises, this.goal]) as solver:
            solver.declare(this.picks)
            for limit in range(sum(here is True for here in this.board.here), len(this.board.here) + 1):
                while (thorough or misses < 3) and (model := self._simplest(solver, this, le(size, limit))):
                    picks = [model(pick) for pick in this.picks]
                    solver.assume(neg(every(map(eq, this.picks, picks))))
                    misses += 1
                    groups: list[Sequence[Printed | None]] = [
                        this.groups[n] if n >= 0 else [None] for n in picks
                    ]
                    for tries, cards in enumerate(product(*groups)):
                        yield from self._confirm(cards)
                        if not thorough and tries >= 3:
                            break
                    self.near_misses |= thorough

    def _simplest(self, solver: Solver, this: _Round, small: Bool) -> Model | None:
        """Where only one board is wanted, the earliest behaviours: the inert, then the most played."""
        model = solver.model(small)
        fixed: list[Bool] = [small]
        for pick in reversed(this.picks) if model and not self._every_one else ():
            low = 0
            while model and low < model(pick):
                middle = (low + model(pick)) // 2
                better = solver.model(*fixed, le(pick, middle))
                model, low = (better, low) if better else (model, middle + 1)
            fixed.append(model is None or eq(pick, model(pick)))
        return model

    def _confirm(self, cards: tuple[Printed | None, ...]) -> Iterator[Found]:
        """The board with these very cards, if there is one. Each combination of cards is given once."""
        check_time()
        names = tuple(card_name(card) for card in cards if card)
        key = tuple(sorted(names))
        if key in self._tried or not self._lawful(cards):
            return
        template = self._filled(cards)
        board = OpenBoard(template, {})
        question, ask = board.pose(self._request.ask)
        goal, doubtful = self._goal(question, set()), some(doubts(board.view).values())
        loose = every(
            neg(on)
            for t, s in zip(board.things, template.spots, strict=True)
            if "attached_to" in s.fields and "Aura" not in t.traits.types
            for on in t.attached_to.values()
        )
        with Solver([*board.premises, *board.game.choices.legal, goal]) as solver:
            solver.declare(question.parts())
            model = solver.model(neg(doubtful), loose) or solver.model(neg(doubtful))
        if model:
            data = board.written(model, [goal, doubtful, *question.parts()])
            ask = {
                name: value if isinstance(value, int | str | dict) else model(value)
                for name, value in ask.items()
            }
            reply = answer(Board.from_dict(data)._resolved, asks.read_ask(ask), check_time())
            if reply.status == "exact":
                if not question.agrees(model, reply.answer):
                    raise AssertionError(f"a board that was found replays differently: {data}")
                self._tried.add(key)
                yield Found(data, ask, reply, names)
            else:
                self.doubted = True

    def _lawful(self, cards: Sequence[Printed | None]) -> bool:
        """CR 704.5j: a hole never makes a second legend of a name for one player."""
        layout, spots = self._template.skeleton._resolved.layout, self._template.spots
        filled = dict(zip(self._holes, cards, strict=True))
        there = [
            (spot.player, filled.get(n, p.printed))
            for n, (spot, p) in enumerate(zip(spots, layout.permanents, strict=True))
        ]
        legends = Counter(
            (player, c.face.name) for player, c in there if c and "Legendary" in c.face.type_line
        )
        return all(legends[spots[n].player, card.face.name] < 2 for n, card in filled.items() if card)

    def _filled(self, cards: Sequence[Printed | None]) -> Template:
        """The template with these cards in its holes. They come last, so that the labels of the rest stay."""
        filled = dict(zip(self._holes, cards, strict=True))
        spots = list(enumerate(self._template.spots))
        entries = [(spot.player, spot.with_holes()) for n, spot in spots if n not in filled]
        names = {fold(card.face.name) for card in cards if card}
        used = {
            fold(str(v))
            for v in (
                *self._request.ask.values(),
                *(v for _, e in entries for k, v in e.items() if k != "card"),
            )
        }
        for _, entry in entries:  # A bare name must go on meaning the permanent that it meant.
            if fold(str(entry.get("card"))) in names & used and "id" not in entry:
                entry["id"] = entry["card"]
        for n, spot in spots:
            if card := filled.get(n):
                entry = {**spot.with_holes(), "card": card_name(card), "optional": False}
                if (
                    entry.get("attached_to") == "?"
                    and not any(kind in card.face.type_line for kind in _ATTACHING)
                    and not _bestows(card)
                ):
                    del entry["attached_to"]
                entries.append((spot.player, entry))
        return Template(Document(copy.deepcopy(self._template.written(entries))))


def _bestows(card: Printed) -> bool:
    return any(isinstance(part, Keyword) and part.name == "bestow" for part in walk(card.face.lines))
