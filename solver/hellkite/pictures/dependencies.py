"""The dependency graph: who could produce from whom (CR 106.7), and which effect waits (CR 613.8)."""

from collections import Counter
from collections.abc import Iterator

from hellkite.pictures.picture import Picture
from hellkite.questions.words import symbols
from hellkite.smt import Solver
from hellkite_encodings.abilities.mana import CouldProduce
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.terms import Bool, Term
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.mana.could_produce import Mirrors
from hellkite_encodings.rules.state.objects import GameObject

_MOST_ARROWS = 400

_Wait = tuple[GameObject, GameObject, str, Bool]  # The first, the one that waits, in words, and when.


def _waits(view: LayeredState) -> Iterator[_Wait]:
    for layer, applied in view.layers.applied.items():
        effects = (effect for effect in view.layers.effects if layer in effect.changes)
        for ordering in filter(None, dict.fromkeys(map(applied.ordering, effects))):
            for how, found in (("goes before", ordering.waited), ("is in a loop with", ordering.loops)):
                words = f"layer {layer.number}: {how}"
                yield from ((first[0].source, pile[0].source, words, when) for pile, first, when in found)


def _mirrors(picture: Picture, mirrors: Mirrors, model: Model) -> None:
    """Permanents of one name and controller, that could produce the same, share a box."""
    view = mirrors.view

    def likeness(thing: GameObject) -> tuple[str, str]:
        player = view.game.players[model.members(view.controller(thing))[0]].name
        types = "".join(model.members(mirrors.could_produce(thing)))
        return f"{player}/{thing.name}", symbols(types)

    reads = {mirror: model.members(seen) for mirror, seen in list(mirrors.reads.items())}
    alike = {thing: likeness(thing) for mirror, seen in reads.items() for thing in (mirror, *seen)}
    copies = Counter(alike.values())

    def box(thing: GameObject) -> int:
        name, types = key = alike[thing]
        return picture._box(
            key, "start" if thing in reads else "state", name + f" ×{copies[key]}" * (copies[key] > 1), types
        )

    for mirror, seen in reads.items():
        box(mirror)
        for other in (each for each in seen if alike[each] != alike[mirror]):
            picture._join(box(other), box(mirror))


def dependency_graph(view: LayeredState) -> Picture:
    mirrors, game = Mirrors(view), view.game
    for thing in (t for t in game.permanents if view.may_have(t, CouldProduce) and view.present(t) is True):
        mirrors.could_produce(thing)
    waits = list(_waits(view))
    times = [time for time in game.unsaid.timestamps.values() if isinstance(time, Term)]
    with Solver(game.unsaid.premises(times)) as solver:
        model = solver.model() or Model()
    picture = Picture("")
    _mirrors(picture, mirrors, model)
    captions = ["An arrow leads to a permanent that could produce what another could (CR 106.7)."] * bool(
        mirrors.reads
    )
    for first, then, words, _ in (wait for wait in waits if model(wait[3])):
        boxes = [picture._box(thing, "state", thing.name) for thing in (first, then)]
        picture._join(boxes[0], picture._box((first, then, words), "effect", words), boxes[1])
        captions.append("An effect waits for one that it depends on (CR 613.8).")
    if len(picture._arrows) > _MOST_ARROWS:
        raise LimitError(f"the picture would have more than {_MOST_ARROWS} arrows")
    picture.caption = " ".join(dict.fromkeys(captions)) or "Nothing on this board depends on anything else."
    return picture
