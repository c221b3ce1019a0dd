"""`destroys`."""

from collections.abc import Mapping

from hellkite import asks
from hellkite.questions.fates import explain_resolutions
from hellkite.questions.joint import tied_fates
from hellkite.questions.question import Question
from hellkite.questions.words import Why, listing
from hellkite.reply import Joint
from hellkite_encodings.board.resolved import ResolvedBoard
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.guarded import gather
from hellkite_encodings.logic.terms import Bool, conj, some
from hellkite_encodings.rules.activation import obstacles
from hellkite_encodings.rules.destroying.fates import SURVIVES
from hellkite_encodings.rules.destroying.resolution import Destroying
from hellkite_encodings.rules.now import Now

FATES = ("graveyard", "exile", "hand", "library", "command", SURVIVES)


class Destroys(Question):
    def __init__(self, view: Now, board: ResolvedBoard, ask: asks.Destroys) -> None:
        super().__init__(view, board)
        self.source = self.permanent_or_spell(ask.ref, ask.controller)
        x = self.game.unsaid.number("X", "x in the question") if ask.x is None else ask.x
        self.destroying = Destroying(view, self.source, ask.ability, x)
        facts: list[tuple[tuple[str, str], Bool]] = []
        for thing in self.game.permanents:
            zones = self.destroying.zones(thing)
            leaves = some(guard for zone, guard in zones.items() if zone != SURVIVES)
            facts += (((thing.label, zone), conj(leaves, zones[zone])) for zone in FATES if zone in zones)
        self.fates = gather(facts)
        self.facts = dict(self.fates.items())

    def answer(self, model: Model) -> dict[str, list[str]]:
        answer: dict[str, list[str]] = {}
        for label, fate in model.members(self.fates):
            answer.setdefault(label, []).append(fate)
        return answer

    def declared(self) -> Mapping[str, Bool]:
        labels = (thing.label for thing in self.game.permanents)
        return {f"{label} {fate}": self.fates.get((label, fate), False) for label in labels for fate in FATES}

    def summary(self, answer: dict[str, list[str]]) -> str:
        groups: dict[tuple[str, ...], list[str]] = {}
        for label, fates in answer.items():
            groups.setdefault(tuple(fates), []).append(label)
        parts = [f"{listing(labels, most=40)} ({listing(fates, 'or')})" for fates, labels in groups.items()]
        verb = "may destroy" if any(SURVIVES in fates for fates in groups) else "destroys"
        return f"{self.source.name} {verb} {'; '.join(parts) or 'nothing'}."

    def joint(self, model: Model) -> Joint:
        return tied_fates(self.destroying, self.answer(model), model)

    def ties(self) -> list[Bool]:
        resolutions = self.destroying.resolutions
        sweeps = [sweep for resolution in resolutions for _, _, sweep in resolution.sweeps]
        if sum(bool(resolution.sweeps) for resolution in resolutions) < 2 and not any(
            s.hosts for s in sweeps
        ):
            return []
        return [
            conj(r.guard, g) for r in resolutions for t in self.game.permanents for g in r.zones(t).values()
        ]

    def explain(self, model: Model, why: Why) -> None:
        for numbered, picked in self.destroying.abilities:
            for obstacle in obstacles(numbered) if model(picked) else ():
                if model(obstacle.when):
                    number = model(numbered.number)
                    why.say(f"Ability {number} cannot be activated now, as {obstacle.reason}", obstacle.rule)
        explain_resolutions(self, self.destroying, model, why)
        for group in self.joint(model):
            combinations = (", ".join(f"{label} {fate}" for label, fate in each.items()) for each in group)
            why.say(
                f"These fates are tied: {'; or '.join(list(combinations)[:8])}{'; ...' * (len(group) > 8)}"
            )
