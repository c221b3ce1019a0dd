"""`play`."""

from typing import Any

from hellkite import asks
from hellkite.questions.question import Question
from hellkite.questions.words import Why
from hellkite_encodings.board.resolved import ResolvedBoard
from hellkite_encodings.board.script_reader import read_script
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.guarded import gather
from hellkite_encodings.logic.terms import Bool, Term
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.turn.measures import measured
from hellkite_encodings.rules.turn.play import play_out


class Play(Question):
    def __init__(self, view: LayeredState, board: ResolvedBoard, ask: asks.Play) -> None:
        super().__init__(view, board)
        self.script = read_script(board, ask)
        self.search = play_out(view, self.script, self.possible)
        watch = self.script.watch or {}
        self._rows = {
            node: tuple(measured(node.view, m) for m in watch.values()) for node in self.search.endings
        }
        self._words = sorted({cell for row in self._rows.values() for cell in row if isinstance(cell, str)})
        self.rows = gather(
            (tuple(self._words.index(cell) if isinstance(cell, str) else cell for cell in row), node.guard)
            for node, row in self._rows.items()
        )

    def answer(self, model: Model) -> list[dict[str, Any]]:
        rows = (row for node, row in self._rows.items() if model(node.guard))
        plain = dict.fromkeys(tuple(model(c) if isinstance(c, Term) else c for c in row) for row in rows)
        return [dict(zip(self.script.watch or {}, row, strict=True)) for row in plain]

    def summary(self, answer: list[dict[str, Any]]) -> str:
        return f"It can end in {len(answer)} ways."

    def explain(self, model: Model, why: Why) -> None:
        endings = [node for node in self.search.endings if model(node.guard)]
        for end in self.search.illegal if not endings else ():
            why.say(end.reason, end.rule)
        for node in endings[:4]:
            why.heading(str(self._rows[node]))
            for entry in (entry for entry in node.line if model(entry.when)):
                why.step(entry.words(model), *entry.rules)

    def matches(self, answer: Any, nameless: set[str]) -> Bool:
        return False
