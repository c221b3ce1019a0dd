"""Why each permanent is destroyed, saved or passed over."""

from hellkite.questions.mana_value import mana_value_reason
from hellkite.questions.question import Question
from hellkite.questions.words import MOST_SHOWN, Why, chooses, listing
from hellkite_encodings.abilities import filters as f
from hellkite_encodings.abilities.base import Filter, walk
from hellkite_encodings.abilities.effects import Destroy
from hellkite_encodings.abilities.events import Move
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.destruction import SURVIVES, fate_words
from hellkite_encodings.rules.events.sweep import Sweep
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution.destroying import Destroying
from hellkite_encodings.rules.state.objects import GameObject

_COMPARISONS = {"<": "less than ", "<=": "at most ", "=": "", ">=": "at least ", ">": "more than "}


def explain_resolutions(question: Question, destroying: Destroying, model: Model, why: Why) -> None:
    live = [each for each in destroying.resolutions if each.sweeps and model(each.guard)]
    if not live:
        why.say(f"{destroying.source.name} has no instruction to destroy that it could follow now", "608.2c")
    for resolution in live[:MOST_SHOWN]:
        prefix = f"With {listing(resolution.picks)}: " if resolution.picks else ""
        for _, sweep in resolution.sweeps:
            _threatened(question, sweep, model, why, prefix)
    threatened = {t for each in live for _, sweep in each.sweeps for t in model.members(sweep.threatened)}
    for (step, scope, _), _ in live[0].sweeps if len(live) == 1 else ():
        if not isinstance(step, Destroy | Move):
            continue
        reasons: dict[tuple[str, ...], list[str]] = {}
        for thing in (t for t in question.game.permanents if t not in threatened):
            reasons.setdefault(_passed_over(scope, step.what, thing, model), []).append(thing.label)
        for (reason, *rules), labels in reasons.items():
            verb = "destroyed" if isinstance(step, Destroy) else "moved"
            why.say(f"Not {verb}, as {reason}: {listing(labels)}", *rules)
        if any(isinstance(part, f.Measures) and part.stat == "mana value" for part in walk(step.what)):
            _mana_values(question, model, why)


def _threatened(question: Question, sweep: Sweep, model: Model, why: Why, prefix: str) -> None:
    plain: list[str] = []
    safe: list[str] = []
    for thing in model.members(sweep.threatened):
        destruction = sweep.destructions[thing]
        if model(destruction.indestructible):
            safe.append(thing.label)
            continue
        if not model(sweep.hit.get(thing, False)):
            why.say(f"{prefix}{thing.label} is not hit itself, but its umbra armor can destroy it", "702.89a")
        if destruction.orders.contested(model):
            why.say(
                f"{prefix}{chooses(question.controller_name(thing, model))} the order for {thing.label}",
                "616.1",
            )
        for fate in model.members(destruction.orders.outcomes):
            _, steps = destruction.orders.path(fate, model)
            if steps:
                verb = "survives" if fate.zone == SURVIVES else f"goes to {fate.zone}"
                why.say(
                    f"{prefix}{thing.label} {verb}: {why.order(steps, fate_words)}",
                    *(s.effect.rule for s in steps),
                )
            elif sweep.to:
                why.say(f"{prefix}{thing.label} goes to {fate.zone}, which is not being destroyed", "701.8b")
            else:
                plain.append(thing.label)
    if plain:
        why.say(f"{prefix}Destroyed and put into the graveyard: {listing(plain)}", "701.8a")
    if safe:
        why.say(f"{prefix}Indestructible: {listing(safe)}", "702.12b")


def _passed_over(
    scope: Scope[LayeredState], description: Filter, thing: GameObject, model: Model
) -> tuple[str, ...]:
    """The first part of the description that it fails, and the rules behind that."""
    if not model(scope.view.present(thing)):
        return ("it is phased out, was spent as a cost or has left the battlefield", "702.26b")
    parts = description.parts if isinstance(description, f.AllOf) else (description,)
    failed = [part for part in parts if not model(scope.fits(part, thing))]
    match min(failed, key=lambda part: isinstance(part, f.Measures), default=None):
        case f.Not(f.HasType(name)):
            return (f"it has the type {name}",)
        case f.HasType(name):
            return (f"it does not have the {'chosen type' if name == f.CHOSEN else f'type {name}'}",)
        case f.ControlledBy("damaged"):
            return (f"its controller was not dealt combat damage by {scope.source.name} this turn",)
        case f.ControlledBy() | f.Not(f.ControlledBy()):
            return ("the wrong player controls it",)
        case f.Measures(stat, comparison, than):
            value, wanted = model(scope.view.stat(thing, stat)), model(scope.about(thing).number(than))
            return (
                f"its {stat} is {value}, not {_COMPARISONS[comparison]}{wanted}",
                *["202.3"] * (stat == "mana value"),
            )
    return ("it does not fit the description",)


def _mana_values(question: Question, model: Model, why: Why) -> None:
    """Those that are not simply the sum of the printed cost."""
    layout = question.board.layout
    for permanent, thing in zip(layout.permanents, question.game.permanents, strict=True):
        words, rules = mana_value_reason(layout, permanent)
        if rules != ["202.3"] and "Land" not in thing.traits.types:
            why.say(f"{thing.label} has mana value {model(thing.traits.mana_value)}: {words}", *rules)
