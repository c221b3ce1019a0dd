"""Putting mana in a pool in play, and resolving a mana ability (CR 106.4, 605)."""

from collections.abc import Sequence

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Effect
from hellkite_encodings.abilities.mana import MANA_TYPES, AddMana, ManaTerm
from hellkite_encodings.abilities.prices import OnlyManaFrom
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.guarded import Guarded, known
from hellkite_encodings.logic.terms import Bool
from hellkite_encodings.rules.evaluate.past import SOURCES
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.events.course import Course, Following
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.events.happenings import ManaAdded
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.mana.adding import Adding
from hellkite_encodings.rules.mana.could_produce import Mirrors
from hellkite_encodings.rules.mana.pools import EMPTY, Pool
from hellkite_encodings.rules.mana.replacing import mana_replacements
from hellkite_encodings.rules.replacement.orders import Orders
from hellkite_encodings.rules.resolution.instructions import Resolution
from hellkite_encodings.rules.state.ability_kinds import is_mana_trigger, taps_for_mana
from hellkite_encodings.rules.state.objects import GameObject, Mana, altered
from hellkite_encodings.rules.state.stack import StackObject

WHICH_MANA = "106.3"  # The rule of the choice between the kinds of mana that an ability may add.
MOST_MANA = 10_000
_LONGEST_CHAIN = 20


def letters(pool: Pool) -> str:
    return "".join(letter * n for letter, n in zip(MANA_TYPES, pool, strict=True) if isinstance(n, int))


def add_mana(course: Course) -> None:
    """For a spell, or an ability that is no mana ability. A limit may come in a later sentence."""
    step = course.following[-1]
    if isinstance(step.effect, AddMana):
        limits = [step._replace(effect=each) for each in course.ahead if isinstance(each, ManaTerm)]
        _fill_pools(course, [step, *limits], tapped=False)
    elif not any(isinstance(each, AddMana) for each in course.followed[-3:]):
        course.doubt(step.scope.held)


def _fill_pools(
    course: Course, steps: Sequence[Following], tapped: bool, produced: Guarded[str] | None = None
) -> str:
    """Returns the mana that comes of those instructions, for all the players."""
    adding = Adding(lambda scope, among: Mirrors(scope.view).palette(scope, among), produced)
    limits = tuple(dict.fromkeys(step for step, _, _ in steps if isinstance(step, ManaTerm)))
    meant = {seat for step, scope, _ in steps if isinstance(step, AddMana) for seat in scope.players(step.to)}
    return "".join(
        _fill_pool(course, steps[0].scope.source, seat, adding.total(steps, {seat: True}), limits, tapped)
        for seat in course.game.seats
        if seat in meant
    )


def _fill_pool(
    course: Course,
    source: GameObject,
    seat: int,
    pools: Guarded[Pool],
    limits: tuple[ManaTerm, ...],
    tapped: bool,
) -> str:
    """CR 106.4, 106.6a, 106.12b."""
    if effects := mana_replacements(course.view, source, {seat: True}, tapped):
        pools = Orders(pools, effects, f"mana of {source.label}").outcomes
    plain: dict[Pool, Bool] = {tuple(map(course.value, pool)): True for pool in course.settled(pools)}
    if any(isinstance(n, int) and n > MOST_MANA for pool in plain for n in pool):
        raise LimitError(f"{source.name} adds more than {MOST_MANA:,} mana")
    choice = Choice(seat, f"the mana of {source.name}", WHICH_MANA)
    made = letters(course.choose(choice, list(plain) or [EMPTY], lambda pool: letters(pool) or "none"))
    if made:
        origin = (
            source if limits or (source.zone == "battlefield" and _may_be_asked(course, source)) else None
        )
        pool = (*course.game.players[seat].pool, *(Mana(letter, origin, limits) for letter in made))
        course.change_player(seat, pool=tuple(sorted(pool, key=lambda mana: MANA_TYPES.index(mana.type))))
        course.note(True, f"{source.label} adds {''.join(f'{{{letter}}}' for letter in made)}", "106.4")
    return made


def _may_be_asked(course: Course, source: GameObject) -> bool:
    """Whether it could matter where its mana came from (CR 107.4h)."""
    game = course.game
    asks = game.holders(OnlyManaFrom, "cards") or any(
        OnlyManaFrom in thing.traits.forms
        for thing in (*game.permanents, *game.in_zone("library"), *game.in_zone("stack"))
    )
    return bool(asks) or SOURCES in game.watched or course.view.has_type(source, "Snow") is not False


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
    scope, outer, course.mana = altered(scope, controller=scope.you), course.mana, []
    Resolution(course, scope).follow(effects)
    steps, course.mana = course.mana, outer
    made = _fill_pools(course, steps, tapped, produced)
    if not made:
        return
    earlier = len(course.game.waiting)
    course.happen([ManaAdded(scope.source, scope.you, known(made), tapped)])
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
