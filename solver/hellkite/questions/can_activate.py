"""`can-activate`."""

from typing import Any

from hellkite import asks
from hellkite.questions import answers
from hellkite.questions.layers import explain_layers
from hellkite.questions.question import Question
from hellkite.questions.words import Why
from hellkite_encodings.board.resolved import ResolvedBoard
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.terms import Bool, conj, iff, some
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution.activation import obstacles, picked_abilities, unhindered
from hellkite_encodings.rules.state.ability_kinds import is_mana_ability


class CanActivate(Question):
    def __init__(self, view: LayeredState, board: ResolvedBoard, ask: asks.CanActivate) -> None:
        super().__init__(view, board)
        self.thing, self.number = self.permanent(ask.ref), ask.ability
        picked = picked_abilities(view, self.thing, ask.ability)
        self.abilities = [(conj(guard, each.found.has), obstacles(each)) for each, guard in picked]
        if not all(is_mana_ability(each.found.ability) for each, _ in picked):
            view.notes.read("nonmana", self.thing)
        self.facts = {"yes": some(conj(has, unhindered(listed)) for has, listed in self.abilities)}

    def answer(self, model: Model) -> bool:
        return model(self.facts["yes"])

    def matches(self, answer: Any, nameless: set[str]) -> Bool:
        if not isinstance(answer, bool):
            raise answers.refuse(answer, "true")
        return iff(self.facts["yes"], answer)

    def summary(self, answer: bool) -> str:
        word, can = ("Yes", "can") if answer else ("No", "cannot")
        return f"{word}: ability {self.number} of {self.thing.label} {can} be activated."

    def explain(self, model: Model, why: Why) -> None:
        explain_layers(self.view, self.thing, model, why, for_abilities=True)
        listed = next((listed for has, listed in self.abilities if model(has)), None)
        if listed is None:
            why.say(f"It has no ability {self.number} now", "602.2")
            return
        for obstacle in (each for each in listed if model(each.when)):
            why.say(obstacle.reason[0].upper() + obstacle.reason[1:], obstacle.rule)
        if self.answer(model):
            why.say("Nothing forbids it, and its costs other than mana can be paid", "602.2", "602.5")
            if model(self.game.flag(self.thing, "summoning sick")):
                why.say(
                    "Summoning sickness stops only {T} and {Q}, and only for a creature without haste",
                    "302.6",
                )
