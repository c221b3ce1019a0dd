"""The game part of the way through the layers."""

from collections.abc import Callable, Sequence
from typing import Any, get_args

from hellkite_encodings.logic.guarded import Guarded
from hellkite_encodings.rules.evaluate.view import Aspect, CharacteristicsView
from hellkite_encodings.rules.state.objects import GameObject

Change = Callable[[Aspect, GameObject], Guarded[Any]]


class Stage(CharacteristicsView):
    """The view below it, with some aspects changed. Each is worked out when it is first read."""

    def __init__(self, below: CharacteristicsView, aspects: Sequence[Aspect], change: Change) -> None:
        super().__init__(below.game)
        self.below, self._aspects, self._change = below, aspects, change
        homes = below._homes if isinstance(below, Stage) else dict.fromkeys(get_args(Aspect), below)
        self._homes: dict[Aspect, CharacteristicsView] = {**homes, **dict.fromkeys(aspects, self)}
        if "types" in aspects:  # CR 305.6, 305.7: land types bring abilities, and take the printed ones.
            self._homes["abilities"] = self

    def aspect(self, aspect: Aspect, thing: GameObject) -> Guarded[Any]:
        home = self._homes[aspect]
        if home is not self:
            return home.aspect(aspect, thing)
        work = self._change if aspect in self._aspects else super().aspect
        return self.notes.remember((self, aspect, thing), lambda: work(aspect, thing))
