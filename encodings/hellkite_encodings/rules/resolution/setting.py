"""What is settled before a sweep: how the spell was cast, what it is aimed at, and what players pick."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import comb

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Effect, mentions, walk
from hellkite_encodings.abilities.effects import Destroy, If, Lasting, Modes, does, instructions
from hellkite_encodings.abilities.events import Move
from hellkite_encodings.abilities.filters import AttachedTo, Measures, Target, That, This
from hellkite_encodings.abilities.one_shots import DealDamage
from hellkite_encodings.abilities.rewriting import swap
from hellkite_encodings.abilities.sweeps import InsteadOfAbove, Later, Pick, Reanimate
from hellkite_encodings.abilities.targets import TARGET_PLAYERS, has_one_target, target_player
from hellkite_encodings.abilities.triggers import MeetsInCombat
from hellkite_encodings.board.model import Seat
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.guarded import Guarded, gather, known
from hellkite_encodings.logic.limits import MOST_WAYS
from hellkite_encodings.logic.terms import Bool, conj, count, eq
from hellkite_encodings.rules.evaluate.filters import blocks
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.targets import legal_targets, player_targetable
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution.ways import Way, targetings
from hellkite_encodings.rules.state.objects import AbilityInstance, GameObject

Effects = tuple[Effect, ...]

_LETHAL = "What dies of the damage does so as a state-based action, and is not listed (CR 704.5g)."


def whole_spell(scope: Scope[LayeredState], paragraphs: Sequence[k.Spell]) -> Effects:
    """A spell's instructions, for each way in which it can be cast."""
    effects: Effects = ()
    for step in (step for paragraph in paragraphs for step in paragraph.effects):
        instead = isinstance(step, InsteadOfAbove) and If(step.condition, step.effects, effects)
        effects = (instead,) if instead else (*effects, step)
    name, notes = scope.source.name, scope.view.notes
    abilities = [held.ability for held in scope.source.traits.abilities]
    if any(isinstance(a, k.Triggered | k.Activated) and does(a.effects, Destroy) for a in abilities):
        notes.warn(f"This is {name} as a spell. What its other abilities destroy is not included.")
    keywords = {ability.name for ability in abilities if isinstance(ability, k.Keyword)}
    if "cleave" in keywords:
        notes.warn(f"{name} is cast for its mana cost (mode 1) or its cleave cost (mode 2) (CR 702.148a).")
    if "overload" not in keywords:
        return effects
    notes.warn(f"{name} is cast with a target (mode 1) or overloaded (mode 2) (CR 702.96a).")
    each = effects
    for target in (node for node in walk(effects) if isinstance(node, Target)):
        each = swap(each, target, target.kind)
    return (Modes((effects, each)),)


def undelayed(start: Way, effects: Effects) -> Effects:
    """CR 603.7: a delayed sweep is followed as if its time had come."""
    for step in instructions(effects):
        if isinstance(step, Later):
            message = (
                f"{start.scope.source.name} destroys {step.when}; the board is taken to be the same then."
            )
            start.scope.view.notes.warn(message, start.guard)
            effects = swap(effects, step, Modes((step.effects,)))
    return effects


def occasions(way: Way, ability: k.Triggered, held: AbilityInstance) -> Iterator[Way]:
    """One way for each object that the trigger may be about. If the board cannot tell, that is a doubt."""
    scope = way.scope
    if isinstance(meets := ability.trigger, MeetsInCombat) and meets.other and meets.what == This():
        how = {"blocks": "blocked by", "becomes blocked": "blocking"}.get(meets.how, "either")
        for thing, fits in scope.objects(meets.other).items():
            met = conj(way.guard, fits, blocks(scope.view, thing, scope.source, how))
            yield Way(met, scope.about(thing), picks=(f"the trigger for {thing.label}",))
        return
    steps = tuple(step for step in instructions(ability.effects) if isinstance(step, Destroy | Move))
    for node in tuple(walk(steps)):
        if isinstance(node, Measures):
            steps = swap(steps, node, replace(node, than=0))
    if mentions(steps, That) or any("that" in vars(node).values() for node in walk(steps)):
        scope.view.notes.doubt(held, way.guard)
    yield way


def without_idle_steps(way: Way) -> Way:
    """Leaves out the deeds that cannot change what this sweep does."""
    scope = way.scope
    sweeps = [step for step in way.steps if isinstance(step, Destroy)]
    only_attached = sweeps and all(mentions(step, AttachedTo) and mentions(step, Target) for step in sweeps)
    kept: list[Effect] = []
    for step in way.steps:
        if isinstance(step, DealDamage) and only_attached and isinstance(step.to.permanents, Target):
            scope.view.notes.warn(_LETHAL, way.guard)
        elif (
            not isinstance(step, Reanimate)
            or any(card.zone == "graveyard" for card in scope.game.cards)
            or any(isinstance(earlier, Destroy | Move) for earlier in kept)
        ):
            kept.append(step)
    if sweeps and does(kept, Reanimate):
        message = "A card that then returns to the battlefield is listed with the zone that it first goes to."
        scope.view.notes.warn(message, way.guard)
    return replace(way, steps=tuple(kept))


def aimings(way: Way, held: AbilityInstance) -> Iterator[Way]:
    """CR 601.2c: one way for each target. A sweep with two targets is a doubt."""
    scope = way.scope
    steps = tuple(step for step in way.steps if isinstance(step, Destroy | Move | Pick))
    parts = list(walk(steps))
    targets = list(dict.fromkeys(part for part in parts if isinstance(part, Target)))
    player = target_player(steps)
    lasting = tuple(step for step in way.steps if isinstance(step, Lasting))
    if len(targets) > 1 or ((targets or player) and not has_one_target((*steps, *lasting))):
        scope.view.notes.doubt(held, way.guard)
    elif targets:
        yield from targetings(scope, targets[0])
        if targets[0].least == 0:
            yield Way(True, replace(scope, targets={}), picks=("no target",))
    elif player:
        for seat, legal in scope.players(TARGET_PLAYERS[player]).items():
            aimed = replace(scope, targets={Seat(seat): True})
            yield Way(
                conj(legal, player_targetable(scope, seat)),
                aimed,
                picks=(f"target {scope.game.players[seat].name}",),
            )
    else:
        yield Way(True, scope)


def pickings(scope: Scope[LayeredState], pick: Pick) -> Iterator[Way]:
    """CR 608.2d, 101.4: every set of permanents that the players can pick, each in turn from you."""
    pickers = scope.players(pick.who)
    first = next((seat for seat, is_you in scope.you.items() if is_you is True), 0)
    sets: Guarded[frozenset[GameObject]] = {frozenset(scope.those): True}
    for seat in sorted(pickers, key=lambda seat: (seat < first, seat)):
        sets = gather(
            (so_far.union(things), conj(guard, able))
            for so_far, guard in sets.items()
            for things, able in _picks_of(
                replace(scope, that_player={seat: True}, those=known(so_far)), pick, pickers[seat]
            )
        )
        _within_limit(scope, len(sets))
    for chosen, guard in sets.items():
        after = replace(scope, those=known(chosen), that=next(iter(chosen)) if len(chosen) == 1 else None)
        labels = ", ".join(sorted(thing.label for thing in chosen)) or "nothing"
        if (legal := conj(guard, after.holds(pick.so_that))) is not False:
            yield Way(legal, after, picks=(f"{labels} chosen",))


def _picks_of(
    scope: Scope[LayeredState], pick: Pick, picks: Bool
) -> Iterator[tuple[tuple[GameObject, ...], Bool]]:
    """A player who cannot pick that many picks as many as they can (CR 609.3)."""
    fitting = legal_targets(scope, pick.what) if pick.targeted else scope.objects(pick.what)
    options = gather((thing, conj(picks, fits)) for thing, fits in fitting.items())
    most = min(pick.count, len(options))
    least = 0 if pick.up_to else min(most, sum(guard is True for guard in options.values()))
    _within_limit(scope, sum(comb(len(options), size) for size in range(least, most + 1)))
    for size in range(least, most + 1):
        enough = pick.up_to or size == pick.count or eq(count(options.values()), size)
        for things in combinations(options, size):
            yield things, conj(enough, *(options[thing] for thing in things))


def _within_limit(scope: Scope[LayeredState], ways: int) -> None:
    if ways > MOST_WAYS:
        raise LimitError(f"{scope.source.name} can resolve in more than {MOST_WAYS} ways")
