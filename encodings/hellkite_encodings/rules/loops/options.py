"""The moves that are open to a player, and lines of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import mentions, walk
from hellkite_encodings.abilities.casting import MayPlay, WayToCast
from hellkite_encodings.abilities.filters import Is, This
from hellkite_encodings.abilities.game import ExtraCombat, ExtraTurns
from hellkite_encodings.abilities.mana import AddMana
from hellkite_encodings.abilities.structure import PayCost
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.loops.moves import Made, Move, ways_to_make
from hellkite_encodings.rules.resolution.activation import activated_abilities
from hellkite_encodings.rules.state.ability_kinds import is_mana_ability
from hellkite_encodings.rules.state.objects import UNKNOWN_CARD, GameObject

_X_VALUES = (0, 1, 2)
_MAIN_PHASES = ("main", "second main")
_MOST_ROUTINE = 60


def has(view: LayeredState, *forms: type) -> bool:
    """Whether any object of the game has one of those forms in its text."""
    game = view.game
    return any(game.holders(form) or game.holders(form, "cards") for form in forms)


def _own(view: LayeredState, seat: int) -> Iterator[GameObject]:
    for thing in (*view.game.permanents, *view.game.cards):
        if thing.name != UNKNOWN_CARD and view.present(thing) is True and seat in view.controller(thing):
            yield thing


def _name(view: LayeredState, thing: GameObject) -> str:
    return next(iter(view.aspect("names", thing)), thing.name)


def _is_plain_source(view: LayeredState, thing: GameObject) -> bool:
    """It can do nothing but tap for mana, so nothing is lost by doing that at once."""
    may_add = view.may_have(thing, AddMana) or "Land" in thing.traits.types
    if view.game.status(thing).tapped or not may_add:
        return False
    abilities = [each.found.ability for each in activated_abilities(view, thing)]
    spent = (k.Spend("sacrifice", This()),) * (view.game.flag(thing, "token") is True)
    return (
        len(abilities) == 1
        and abilities[0].costs in ((k.TapSymbol(),), (k.TapSymbol(), *spent))
        and all(isinstance(each, AddMana) for each in abilities[0].effects)
        and view.has_type(thing, "Creature") is False
    )


def open_moves(view: LayeredState, seat: int) -> Iterator[Move]:
    """All but letting the stack resolve. Not each is legal."""
    game, seen = view.game, set[Move]()
    for thing in _own(view, seat):
        for move in _with(view, thing):
            if move not in seen:
                seen.add(move)
                yield move
    if game.stack or not (
        has(view, ExtraCombat, ExtraTurns) or game.clock.extra_turns or _needs_combat(view)
    ):
        return
    yield Move("pass")
    if game.clock.step == "beginning of combat":
        ready = [
            _name(view, thing)
            for thing in _own(view, seat)
            if thing.zone == "battlefield"
            and view.has_type(thing, "Creature") is True
            and not game.status(thing).tapped
        ]
        for attackers in dict.fromkeys((tuple(ready), *((name,) for name in ready)) if ready else ()):
            yield Move("attack", attackers=attackers)


def _needs_combat(view: LayeredState) -> bool:
    """Something could be set up in this turn's combat."""
    texts = tuple(
        held.ability for thing in view.game.permanents for held in view.game.traits(thing).abilities
    )
    wanted = (k.StepBegins("combat", "you"), Is("attacking"))
    return "second main" in view.game.clock.ahead and any(node in wanted for node in walk(texts))


def _with(view: LayeredState, thing: GameObject) -> Iterator[Move]:
    name = _name(view, thing)
    for number, each in enumerate(activated_abilities(view, thing), 1):
        ability = each.found.ability
        tapped = k.TapSymbol() in ability.costs and view.game.status(thing).tapped
        if ability.zone == thing.zone and not tapped:
            has_x = any(isinstance(cost, k.ManaCost) and "X" in cost.symbols for cost in ability.costs)
            yield from (
                Move("activate", name, number, x, adds_mana=is_mana_ability(ability))
                for x in (_X_VALUES if has_x else [None])
            )
    if thing.zone != "battlefield" and thing.card and (thing.zone in ("hand", "command") or _may_leave(view)):
        if "Land" in thing.traits.types:
            yield Move("land", name)
        else:
            has_x = "X" in thing.card.face.mana_cost
            yield from (Move("cast", thing.card.card.name, x=x) for x in (_X_VALUES if has_x else [None]))


def _may_leave(view: LayeredState) -> bool:
    return has(view, MayPlay, WayToCast)


def routine(view: LayeredState, seat: int, model: Model | None = None) -> list[Made]:
    """Taps every plain source. Outside a main phase, the mana would be lost, so it waits until asked."""
    made: list[Made] = []
    top = view.game.stack[-1] if view.game.stack else ()
    asks_for_mana = any(mentions(part.effects, PayCost) for item in top for part in item.parts)
    if view.game.clock.step not in _MAIN_PHASES and not asks_for_mana:
        return made
    tried: set[GameObject] = set()
    while len(made) < _MOST_ROUTINE:
        sources = (t for t in view.game.permanents if t not in tried and seat in view.controller(t))
        source = next((thing for thing in sources if _is_plain_source(view, thing)), None)
        if source is None:
            break
        tried.add(source)
        move = Move("activate", _name(view, source), 1)
        if tapped := next(ways_to_make(view, seat, move, (), model), None):
            made.append(replace(tapped, routine=True))
            view = tapped.after
    return made


def again(
    view: LayeredState, seat: int, line: Sequence[Made], model: Model | None = None
) -> list[Made] | None:
    """The same moves from another game, with the same answers where they fit. None if one is illegal."""
    made: list[Made] = []
    for earlier in (each for each in line if not each.routine):
        ways = ways_to_make(view, seat, earlier.move, earlier.pins, model)
        first = next(ways, None)
        if first is None:
            return None
        if not set(earlier.pins) <= set(first.pins) and model is None:  # Where an answer is gone, take most.
            first = max((first, *islice(ways, _MOST_ROUTINE)), key=lambda each: len("".join(each.pins)))
        made += (first, *routine(first.after, seat, model))
        view = made[-1].after
    return made
