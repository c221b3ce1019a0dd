"""The ways in which a list of instructions can be followed (CR 608.2)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from hellkite_encodings.abilities.base import Effect, walk
from hellkite_encodings.abilities.effects import Choose, If, Modes, bears_on, does
from hellkite_encodings.abilities.quantities import Unsaid
from hellkite_encodings.abilities.unread import OneShot, Topic, Unread
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.limits import MOST_WAYS
from hellkite_encodings.logic.terms import Bool, conj, neg
from hellkite_encodings.rules.evaluate.choices import legal_values
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.state.objects import AbilityInstance

_NUMBERS = 101  # "Choose a number" with no upper limit: a larger one picks out no other permanents.


@dataclass(frozen=True, eq=False)
class Way:
    """One way through: the instructions that are followed, with the choices that led there."""

    guard: Bool
    scope: Scope[LayeredState]
    steps: tuple[Effect, ...] = ()
    picks: tuple[str, ...] = ()  # The choices, in words.


def ways(scope: Scope[LayeredState], effects: Sequence[Effect], *wanted: type) -> list[Way]:
    """Every way through, keeping apart only those that differ in the wanted forms or in unread text."""
    found = []
    for way in _follow(Way(True, scope), tuple(effects), (*wanted, Choose, OneShot, Unread)):
        found.append(way)
        if len(found) > MOST_WAYS:
            raise LimitError(f"{scope.source.name} can resolve in more than {MOST_WAYS} ways")
    return found


def _follow(way: Way, effects: tuple[Effect, ...], wanted: tuple[type, ...]) -> Iterator[Way]:
    if way.guard is False:
        return
    if not effects:
        yield way
        return
    first, rest = effects[0], effects[1:]
    if not does([first], *wanted):
        yield from _follow(way, rest, wanted)
    elif isinstance(first, If):
        holds = way.scope.holds(first.condition)
        for guard, branch in ((holds, first.then), (neg(holds), first.otherwise)):
            yield from _follow(replace(way, guard=conj(way.guard, guard)), (*branch, *rest), wanted)
    elif isinstance(first, Modes):  # CR 608.2c: modes are followed in the order written.
        for size in range(first.least, min(first.most, len(first.modes)) + 1):
            for picked in combinations(range(len(first.modes)), size):
                steps = tuple(step for index in picked for step in first.modes[index])
                words = [f"mode {index + 1}" for index in picked if len(first.modes) > 1]
                yield from _follow(replace(way, picks=(*way.picks, *words)), (*steps, *rest), wanted)
    elif isinstance(first, Choose):  # CR 608.2d
        for option in first.options or _options(way.scope, first.key, rest):
            scope = replace(way.scope, choices={**way.scope.choices, first.key: option})
            yield from _follow(replace(way, scope=scope, picks=(*way.picks, option)), rest, wanted)
    else:
        yield from _follow(replace(way, steps=(*way.steps, first)), rest, wanted)


def _options(scope: Scope[LayeredState], key: str, rest: tuple[Effect, ...]) -> Sequence[str]:
    if key == "number":
        number = next((node for node in walk(rest) if isinstance(node, Unsaid)), Unsaid(key))
        return [str(n) for n in range(number.least, _NUMBERS if number.most is None else number.most + 1)]
    options = legal_values(scope.game, key)
    if key != "type":
        return options
    # Creature types that the same permanents have all behave alike, so one stands for them.
    types = [scope.view.types(thing) for thing in scope.game.permanents]
    return list({tuple(t.get(option, False) for t in types): option for option in options}.values())


def note_unread(
    way: Way, held: AbilityInstance, wanted: tuple[type, ...], own: Sequence[Topic], earlier: Sequence[Topic]
) -> None:
    """Doubts a way with unread text on its `own` topics, or on `earlier` ones before a wanted step."""
    for index, step in enumerate(way.steps):
        topics = (*own, *earlier) if does(way.steps[index + 1 :], *wanted) else own
        if not isinstance(step, wanted) and bears_on([step], *topics):
            way.scope.view.notes.doubt(held, way.guard)
