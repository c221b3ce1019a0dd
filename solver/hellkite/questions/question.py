"""What every question has in common."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from typing import Any

from hellkite.questions.words import Why
from hellkite.reply import Joint
from hellkite_encodings.board.resolved import ResolvedBoard
from hellkite_encodings.errors import InputError
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.terms import Bool, Int, eq, every, iff
from hellkite_encodings.rules.now import Now
from hellkite_encodings.rules.objects import Thing
from hellkite_encodings.rules.setup import card_in


class Question(ABC):
    """Building one runs the rules. The answer is then a function of `facts` and `numbers` alone."""

    facts: Mapping[Hashable, Bool] = {}
    numbers: Mapping[Hashable, Int] = {}

    def __init__(self, view: Now, board: ResolvedBoard) -> None:
        self.view, self.board, self.game = view, board, view.game

    @abstractmethod
    def answer(self, model: Model) -> Any:
        """The answer as a reply gives it."""

    @abstractmethod
    def summary(self, answer: Any) -> str:
        """The answer as a sentence."""

    @abstractmethod
    def explain(self, model: Model, why: Why) -> None: ...

    def joint(self, model: Model) -> Joint | None:
        return None

    def ties(self) -> list[Bool]:
        """What `joint` rests on."""
        return []

    def declared(self) -> Mapping[str, Bool | Int]:
        """What a saved script calls each part of the answer."""
        parts: dict[Hashable, Bool | Int] = {**self.facts, **self.numbers}
        return {str(key): value for key, value in parts.items()}

    def same_as(self, model: Model) -> Bool:
        """The answer is the one that it is in this model."""
        facts = every(iff(fact, model(fact)) for fact in self.facts.values())
        return every([facts, *(eq(number, model(number)) for number in self.numbers.values())])

    def permanent(self, reference: str) -> Thing:
        return self.game.permanents[self.board.permanent(reference)]

    def permanent_or_spell(self, reference: str, controller: str | None) -> Thing:
        seat = self.board.player(controller)
        index = self.board.find_permanent(reference)
        if index is not None:
            return self.game.permanents[index]
        try:
            card = self.board.card(reference)
        except InputError as no_card:
            try:
                return self.permanent(reference)
            except InputError as no_permanent:
                raise InputError(f"{no_permanent} As a spell: {no_card}") from None
        return card_in("stack", card, seat)

    def controller_name(self, thing: Thing, model: Model) -> str:
        return self.game.players[model.members(self.view.controller(thing))[0]].name
