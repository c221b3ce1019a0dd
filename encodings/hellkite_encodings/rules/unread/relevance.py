"""Which unread text could bear on what the rules have just worked out."""

from collections import defaultdict
from collections.abc import Iterator

from hellkite_encodings.abilities.filters import This
from hellkite_encodings.abilities.kinds import Spell
from hellkite_encodings.abilities.unread import EVERYTHING, Topic, Unread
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

_ITS_OWN: frozenset[Topic] = frozenset(("copy", "types", "colors", "power"))
_OTHER_ZONES = ("graveyard", "hand", "exile", "library", "command")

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


def _static_part(held: AbilityInstance) -> Unread | None:
    """A paragraph of a spell may be a static ability, unless it begins with an instruction (CR 113.3)."""
    first = held.ability.effects[0] if isinstance(held.ability, Spell) else held.ability
    return first if isinstance(first, Unread) else None


def _elsewhere(view: LayeredState, readings: _Readings) -> Iterator[tuple[AbilityInstance, Bool]]:
    """CR 113.6: on all that is not a permanent of the board, the lines that may work where it is.

    Any may define the card itself (CR 113.6a). All work on a spell, and on what comes to the battlefield.
    """
    game = view.game
    looked_at = dict.fromkeys(thing for topic in _ITS_OWN for thing, _ in readings.get(topic, ()) if thing)
    involved = dict.fromkeys(thing for each in readings.values() for thing, _ in each if thing)
    listed = set(game.sources)
    for thing in dict.fromkeys((*involved, *game.spells, *game.cards, *game.in_zone("library"))):
        if thing in listed or Unread not in thing.traits.forms:
            continue
        works = thing.zone not in _OTHER_ZONES
        for held, has in thing.traits.abilities.items():
            if (unread := _static_part(held)) and (
                unread.anywhere
                or (
                    works and (unread.touches == EVERYTHING or not readings.keys().isdisjoint(unread.touches))
                )
                or (thing in looked_at and not _ITS_OWN.isdisjoint(unread.touches))
            ):
                yield held, has


def _reaches(view: LayeredState, source: GameObject, unread: Unread, readings: _Readings) -> Bool:
    """Whether it covers something that was read, as printed or as it ends up."""
    if (unread.touches, unread.scope) == (EVERYTHING, None):
        return True
    as_it_enters = unread.touches == ("copy", "enters")  # If it did copy something, layer 1 doubts that.
    topics = ["enters"] if as_it_enters else readings if "copy" in unread.touches else unread.touches
    read = dict.fromkeys(
        thing
        for topic in topics
        for thing, name in readings.get(topic, ())
        if not (topic == "keywords" and name and unread.keywords and name not in unread.keywords)
        and (thing.zone != "effect" if thing else (topic, unread.scope) != ("enters", This()))  # CR 113.6h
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
        found += _elsewhere(view, readings) if readings else ()
        for source, held, unread, has in _unread_lines(view):
            if (reaches := _reaches(view, source, unread, readings)) is not False:
                here = unread.scope is not None or view.present(source)
                met = (Scope(view, source).holds(condition) for condition in held.conditions)
                found.append((held, conj(here, has, reaches, *met)))
    return gather(found)
