"""`mana-value`."""

from typing import Any

from hellkite import asks
from hellkite.questions import answers
from hellkite.questions.question import Question
from hellkite.questions.words import Why
from hellkite_encodings.board.model import Layout, Permanent
from hellkite_encodings.board.resolved import ResolvedBoard
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.terms import Bool, eq
from hellkite_encodings.rules.layers import copy
from hellkite_encodings.rules.layers.layered_state import LayeredState


class ManaValue(Question):
    def __init__(self, view: LayeredState, board: ResolvedBoard, ask: asks.ManaValue) -> None:
        super().__init__(view, board)
        self.index = board.permanent(ask.ref)
        self.thing = self.game.permanents[self.index]
        self.numbers = {"mana value": view.stat(self.thing, "mana value")}

    def answer(self, model: Model) -> int:
        return model(self.numbers["mana value"])

    def matches(self, answer: Any, nameless: set[str]) -> Bool:
        return eq(self.numbers["mana value"], answers.number(answer, "3"))

    def summary(self, answer: int) -> str:
        return f"{self.thing.label} has mana value {answer}."

    def explain(self, model: Model, why: Why) -> None:
        layout = self.board.layout
        sentence, rules = mana_value_reason(layout, layout.permanents[self.index])
        why.say(sentence[0].upper() + sentence[1:], *rules)


def mana_value_reason(layout: Layout, permanent: Permanent) -> tuple[str, list[str]]:
    """Where a permanent's mana value comes from, and the rules that say so."""
    values = copy.copiable_values(permanent, layout.permanents, permanent.unlocked)
    facts, cost = copy.cost_facts(permanent, values), values.cost
    if permanent.face_down:
        return "it is face down, so it has no mana cost", ["708.2a", "202.3a"]
    if facts.turned is True and permanent.copy_of is None:
        if permanent.printed and permanent.printed.card.meld_costs:
            return "it is melded, so it counts the costs of both front faces", ["202.3c"]
        return "its back face is up, so it counts the cost of its front face", ["202.3b"]
    words, rules = (f"its mana cost is {cost}", ["202.3"]) if cost else ("it has no mana cost", ["202.3a"])
    if permanent.copy_of is not None:
        words = f"it copies {' // '.join(values.names) or 'a nameless permanent'}, so {words}"
        rules += ["707.2"] if cost else ["707.2", "202.3b"]
    if "Room" in values.types:
        words, rules = f"{words}, counting only unlocked doors", [*rules, "709.5"]
    if permanent.prototype:
        words, rules = f"{words}, as a prototype", [*rules, "718.3b"]
    if "X" in cost:
        words, rules = f"{words}, and X is 0 on the battlefield", [*rules, "202.3e"]
    if "/" in cost:
        rules.append("202.3g" if "/P" in cost else "202.3f")
    return words, rules
