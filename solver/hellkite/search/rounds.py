"""Running the rules with a behavior in each hole, again and again, until they read nothing new."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Protocol

from hellkite.questions.question import Question
from hellkite.search.behaviors import Behavior, Behaviors
from hellkite.search.fillings import OneOf
from hellkite.search.interest import Interest
from hellkite.search.open_board import OpenBoard
from hellkite.search.request import Request
from hellkite.search.splitting import alike, batches, cases
from hellkite.smt import Solver
from hellkite_encodings.abilities.filters import Attached
from hellkite_encodings.abilities.kinds import Keyword
from hellkite_encodings.logic.terms import Bool, Int, conj, disj, eq, ite, le, neg, some
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.unread.relevance import doubts

_FEW_BATCHES = 6


class Goal(Protocol):
    def __call__(self, question: Question, nameless: set[str]) -> Bool:
        """`nameless` has the labels of holes that will be labelled by their cards."""


@dataclass(frozen=True)
class Round:
    """One run of the rules, with each hole ranging over some of the behaviors."""

    behaviors: list[list[Behavior]]  # Of each hole.
    picks: list[Int]  # Of each hole; -1 if it is left empty.
    here: list[Bool]  # Of each permanent.
    legal: list[Bool]
    doubtful: Bool  # Unread text could matter.
    goal: Bool

    @property
    def premises(self) -> list[Bool]:
        return [*self.legal, neg(self.doubtful)]


class Rounds:
    """Iterating gives each round as it is run; cards of one behavior may yet prove to differ. Afterwards,
    `exact` has rounds in which they do not, and which between them hold every board that meets the goal.

    Cards are recruited only once the rules read nothing new. A card that comes in at the k-th time matters
    only beside k - 1 others, so n holes need no more than n times.
    """

    def __init__(self, request: Request, behaviors: Behaviors, goal: Goal) -> None:
        self._request, self._behaviors, self._goal = request, behaviors, goal
        self._alike = alike(request.template)
        self._needs_abilities = False
        self._moves: dict[
            object, bool
        ] = {}  # By a behavior's abilities: whether they alone change the answer.
        self.exact: list[Round] = []

    def __iter__(self) -> Iterator[Round]:
        yield from self._settle()
        self._needs_abilities = not any(map(_may_hold, self.exact))
        for _ in self._request.template.holes:
            if not self._behaviors.recruit():
                break
            yield from self._settle()

    def together(self) -> Round:
        """The exact rounds as one formula, which can be satisfied just when one of them can."""
        return Round([], [], [], [], False, some(conj(*each.premises, each.goal) for each in self.exact))

    def _settle(self) -> Iterator[Round]:
        interest, template = self._behaviors.interest, self._request.template
        before = None
        while before != interest.size():
            before, self.exact = interest.size(), []
            split = batches(self._movers_first(self._behaviors.grouped()))
            direct = [len(split) == 1 or any(each.direct for each in batch) for batch in split]
            for case in cases(template, len(split)):
                # With no direct card, a board gives what it would if the holes had no abilities.
                if not self._needs_abilities or any(direct[batch] for batch in case):
                    self.exact.append(self._run(case, split)[0])
                    yield self.exact[-1]

    def _movers_first(self, behaviors: list[Behavior]) -> list[Behavior]:
        """What changes the answer on its own is the likeliest to help. This only sets an order."""
        holes, plain = len(self._request.template.holes), behaviors[:1]
        untried = [each for each in behaviors if each.look.abilities not in self._moves]
        for batch in batches(untried) if holes > 1 and len(batches(behaviors)) > _FEW_BATCHES else ():
            self._moves.update(dict.fromkeys((each.look.abilities for each in batch), False))
            this, question = self._run((1, *[0] * (holes - 1)), [plain, [*plain, *batch]])
            with Solver(this.legal) as solver:
                solver.declare([*this.picks, *question.parts()])
                if usual := solver.model(eq(this.picks[0], 0)):
                    solver.assume(neg(question.same_as(usual)), neg(this.doubtful), le(1, this.picks[0]))
                    while model := solver.model():
                        self._moves[batch[model(this.picks[0]) - 1].look.abilities] = True
                        solver.assume(neg(eq(this.picks[0], model(this.picks[0]))))
        return sorted(
            behaviors, key=lambda b: bool(b.look.abilities) and not self._moves.get(b.look.abilities)
        )

    def _run(self, case: tuple[int, ...], split: list[list[Behavior]]) -> tuple[Round, Question]:
        template, ranges = self._request.template, [split[batch] for batch in case]
        fillings = {
            index: OneOf(f"hole {index}", [b.cards[0] for b in batch], [b.traits for b in batch])
            for index, batch in zip(template.holes, ranges, strict=True)
        }
        board = OpenBoard(template, fillings)
        question, _ = board.pose(self._request.ask)
        nameless = {board.things[n].label for n in template.holes if "id" not in template.spots[n].entry}
        goal = self._goal(question, nameless)
        picks = [ite(board.here[index], filling.pick, -1) for index, filling in fillings.items()]
        in_order = (le(picks[b], picks[a]) for a, b in self._alike if case[a] == case[b])
        # A hole that is left empty is so in its first batch.
        filled = (board.here[index] for index, batch in zip(template.holes, case, strict=True) if batch)
        doubted = doubts(board.view)
        if template.holes:
            self._behaviors.note_doubts(chain(*ranges), doubted)
            _read_legality(board, self._behaviors.interest)
            self._behaviors.interest.widen(board.game, {board.things[n] for n in template.holes})
        legal = [*board.premises, *board.game.choices.legal, *in_order, *filled]
        return Round(ranges, picks, board.here, legal, some(doubted.values()), goal), question


def _may_hold(this: Round) -> bool:
    with Solver(this.legal) as solver:
        return solver.possible(disj(this.goal, this.doubtful))


def _read_legality(board: OpenBoard, interest: Interest) -> None:
    """A card also matters if it lets another be attached, attack or block (CR 303.4, 301.5, 508.1, 509.1)."""
    view = board.view
    for spot, thing in zip(board.template.spots, board.things, strict=True):
        if {"attacking", "blocking"} & {*spot.fields}:
            view.has_type(thing, "Creature")
            view.controller(thing)
        if "attached_to" not in spot.fields:
            continue
        keywords = (held.ability for held in thing.traits.abilities if isinstance(held.ability, Keyword))
        qualities = {each.quality for each in keywords if each.name == "enchant" and each.quality}
        for host in (host for host in board.things if host is not thing):
            for quality in qualities:
                Scope(view, thing).fits(quality, host)
            for kind, wearer in (("Equipment", "Creature"), ("Fortification", "Land")):
                matters = Attached in thing.traits.forms or interest.anything.has("types", kind)
                if matters and kind in thing.traits.types:
                    view.has_type(host, wearer)
