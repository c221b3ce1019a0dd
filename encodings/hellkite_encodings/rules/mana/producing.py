"""The instructions that add mana, and what follows when a mana ability has added some (CR 106.4, 605)."""

from collections.abc import Sequence
from typing import NamedTuple

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Effect
from hellkite_encodings.abilities.mana import MANA_TYPES, AddMana, SpendOnly
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.guarded import Guarded, known
from hellkite_encodings.logic.terms import Bool
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.events.happenings import ManaAdded
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.mana.adding import Adding
from hellkite_encodings.rules.mana.could_produce import Mirrors
from hellkite_encodings.rules.mana.pools import EMPTY, Pool, together
from hellkite_encodings.rules.mana.replacing import mana_replacements
from hellkite_encodings.rules.replacement.orders import Orders
from hellkite_encodings.rules.resolution.instructions import Resolution, meaning
from hellkite_encodings.rules.state.ability_kinds import is_mana_trigger, taps_for_mana
from hellkite_encodings.rules.state.objects import Mana, altered
from hellkite_encodings.rules.state.stack import StackObject

WHICH_MANA = "106.3"  # The rule of the choice between the kinds of mana that an ability may add.
MOST_MANA = 10_000
_LONGEST_CHAIN = 20


class Batch(NamedTuple):
    """Mana for one player that is not yet in their pool."""

    pools: Guarded[Pool]
    limits: tuple[SpendOnly, ...] = ()


class Producing(Resolution):
    """A mana ability as it resolves. All that it adds for a player is one event (CR 106.12b)."""

    def __init__(self, course: Course, scope: Scope[LayeredState], produced: Guarded[str] | None) -> None:
        super().__init__(course, scope)
        self.produced = produced  # By the ability that triggered it.
        self.batches: dict[int, Batch] = {}


def letters(pool: Pool) -> str:
    return "".join(letter * n for letter, n in zip(MANA_TYPES, pool, strict=True) if isinstance(n, int))


@meaning.register
def _add_mana(effect: AddMana, run: Resolution) -> None:
    if run.course.inquiry.topics is not None:
        return
    scope = run.scope
    adding = Adding(
        lambda scope, among: Mirrors(scope.view).palette(scope, among),
        run.produced if isinstance(run, Producing) else None,
    )
    pools = adding.pools(scope, effect)
    for seat in run.players(effect.to):
        if isinstance(run, Producing):
            earlier = run.batches.get(seat)
            run.batches[seat] = Batch(together(earlier.pools, pools) if earlier else pools)
        else:
            limits = tuple(e for e in run.course.following[-1].rest[1:2] if isinstance(e, SpendOnly))
            _produce(run.course, scope, seat, Batch(pools, limits), tapped=False)


@meaning.register
def _spend_only(effect: SpendOnly, run: Resolution) -> None:
    """CR 106.6."""
    if isinstance(run, Producing):
        run.batches = {seat: Batch(b.pools, (*b.limits, effect)) for seat, b in run.batches.items()}


def _produce(course: Course, scope: Scope[LayeredState], seat: int, batch: Batch, tapped: bool) -> str:
    """CR 106.4, 106.6a, 106.12b. Returns the mana that comes of it."""
    source, pools = scope.source, batch.pools
    if effects := mana_replacements(course.view, source, {seat: True}, tapped):
        pools = Orders(pools, effects, f"mana of {source.label}").outcomes
    plain: dict[Pool, Bool] = {tuple(map(course.value, pool)): True for pool in course.settled(pools)}
    if any(isinstance(n, int) and n > MOST_MANA for pool in plain for n in pool):
        raise LimitError(f"{source.name} adds more than {MOST_MANA:,} mana")
    choice = Choice(seat, f"the mana of {source.name}", WHICH_MANA)
    made = letters(course.choose(choice, list(plain) or [EMPTY], lambda pool: letters(pool) or "none"))
    if made:
        origin = source if source.zone == "battlefield" or batch.limits else None
        pool = (*course.game.players[seat].pool, *(Mana(letter, origin, batch.limits) for letter in made))
        course.change_player(seat, pool=tuple(sorted(pool, key=lambda mana: MANA_TYPES.index(mana.type))))
        course.note(True, f"{source.label} adds {''.join(f'{{{letter}}}' for letter in made)}", "106.4")
    return made


def resolve_mana_ability(
    course: Course,
    scope: Scope[LayeredState],
    effects: Sequence[Effect],
    produced: Guarded[str] | None = None,
    depth: int = 0,
) -> None:
    """CR 605.3b, 605.4a: it resolves at once, and then so do the mana abilities that it triggers."""
    if depth > _LONGEST_CHAIN:
        raise LimitError(f"the mana ability of {scope.source.name} may trigger without end")
    ability = scope.held and scope.held.ability
    tapped = isinstance(ability, k.Activated) and taps_for_mana(ability)
    run = Producing(course, altered(scope, controller=scope.you), produced)
    run.follow(effects)
    made = "".join(_produce(course, run.scope, seat, batch, tapped) for seat, batch in run.batches.items())
    if not made:
        return
    earlier = len(course.game.waiting)
    course.happen([ManaAdded(scope.source, run.scope.you, known(made), tapped)])
    if at_once := [item for item in course.game.waiting[earlier:] if _adds_at_once(item)]:
        course.change_game(waiting=tuple(item for item in course.game.waiting if item not in at_once))
    for item in at_once:
        for _ in range(course.value(item.times)):
            about = Scope(course.view, item.source, **vars(item.bound))
            resolve_mana_ability(course, about, _adds_at_once(item), known(made), depth + 1)


def _adds_at_once(item: StackObject) -> tuple[Effect, ...]:
    """The instructions of a triggered mana ability (CR 605.1b)."""
    ability = item.bound.held and item.bound.held.ability
    return ability.effects if isinstance(ability, k.Triggered) and is_mana_trigger(ability) else ()
