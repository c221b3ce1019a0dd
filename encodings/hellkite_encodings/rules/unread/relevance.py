"""Which unread text could bear on what the rules have just worked out."""

from collections import defaultdict
from collections.abc import Iterator

from hellkite_encodings.abilities.unread import Topic, Unread
from hellkite_encodings.logic.guarded import gather
from hellkite_encodings.logic.terms import Bool, conj, disj, some
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.evaluate.view import CharacteristicsView
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.state.objects import AbilityInstance, GameObject
from hellkite_encodings.rules.unread.read_log import Doubt

# An effect on these may have begun before its ability was lost (CR 613.6).
LAYER_TOPICS: frozenset[Topic] = frozenset(
    ("copy", "control", "types", "colors", "abilities", "keywords", "power")
)

_Readings = dict[str, list[tuple[GameObject | None, str | None]]]


def _unread_lines(view: LayeredState) -> Iterator[tuple[GameObject, AbilityInstance, Unread, Bool]]:
    for thing in view.game.sources:
        if not view.may_have(thing, Unread):
            continue
        printed, final = view.game.traits(thing).abilities, view.aspect("abilities", thing)
        for held in {**printed, **final}:
            if isinstance(unread := held.ability, Unread) and unread.touches:
                early = not LAYER_TOPICS.isdisjoint(unread.touches) and printed.get(held, False)
                yield thing, held, unread, disj(early, final.get(held, False))


def _reaches(view: LayeredState, source: GameObject, unread: Unread, readings: _Readings) -> Bool:
    """Whether it covers something that was read, as printed or as it ends up."""
    as_it_enters = unread.touches == ("copy", "enters")  # If it did copy something, layer 1 doubts that.
    topics = ["enters"] if as_it_enters else readings if "copy" in unread.touches else unread.touches
    read = dict.fromkeys(
        thing
        for topic in topics
        for thing, name in readings.get(topic, ())
        if not (topic == "keywords" and name and unread.keywords and name not in unread.keywords)
        and (thing is None or thing.zone != "effect")
    )
    if (description := unread.scope) is None or None in read:
        return bool(read)
    scopes = (Scope(view, source), Scope(CharacteristicsView(view.game), source))
    return some(
        conj(thing is source or view.present(source), scope.fits(description, thing))
        for thing in read
        for scope in scopes
        if thing
    )


def doubts(view: LayeredState) -> dict[AbilityInstance, Bool]:
    """Each unread line that could matter, with the guard under which it could."""
    notes = view.notes
    readings: _Readings = defaultdict(list)
    found = []
    for entry in notes.entries():
        if isinstance(entry, Doubt):
            found.append((entry.held, entry.when))
        elif isinstance(entry, tuple):
            readings[entry[0]].append(entry[1:])
    with notes.aside():
        for source, held, unread, has in _unread_lines(view):
            if (reaches := _reaches(view, source, unread, readings)) is not False:
                here = unread.scope is not None or view.present(source)
                met = (Scope(view, source).holds(condition) for condition in held.conditions)
                found.append((held, conj(here, has, reaches, *met)))
    return gather(found)
