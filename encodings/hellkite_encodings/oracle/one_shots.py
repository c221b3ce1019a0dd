"""When a word that points back may mean what a deed made, chose or counted, and not the ability's event."""

from collections.abc import Iterator

from hellkite_encodings.abilities.base import Condition, Effect
from hellkite_encodings.abilities.effects import If, Modes
from hellkite_encodings.abilities.events import ChangeLife, CreateTokens, PutCounters
from hellkite_encodings.abilities.filters import Attached, That, This
from hellkite_encodings.abilities.one_shots import DealDamage, TakeCounters, Tap, Untap
from hellkite_encodings.abilities.quantities import ThatMuch
from hellkite_encodings.oracle.changes import own_nodes, says, speaks_of_that
from hellkite_encodings.oracle.pronouns import It

Effects = tuple[Effect, ...]
Step = Effect | Condition


def in_doubt(earlier: Effects, meaning: Effects) -> bool:
    """Whether `meaning` has an "it", "that player" or "that many" that cannot be trusted."""
    done = list(_in_order(earlier))
    for step in _in_order(meaning):
        if any(map(_brings_in, done)) and _points_back(step):
            return True
        if isinstance(step, ChangeLife | CreateTokens | PutCounters) and (
            _differs_for_each(step)
            or (says(step, It) and says(tuple(done), Attached))
            or (says(step, ThatMuch) and any(map(_may_count, done)))
        ):
            return True
        if isinstance(step, TakeCounters) and says(step, It) and says(tuple(done), Attached):
            return True
        if says(step, ThatMuch) and any(isinstance(each, TakeCounters | DealDamage) for each in done):
            return True
        if isinstance(step, DealDamage | Tap | Untap) and (
            (says(step, It) and says(tuple(done), Attached))
            or (says(step, ThatMuch) and any(map(_may_count, done)))
        ):
            return True
        done.append(step)
    return False


def _in_order(effects: Effects) -> Iterator[Step]:
    for effect in effects:
        if isinstance(effect, If):
            yield effect.condition
            yield from _in_order(effect.then + effect.otherwise)
        elif isinstance(effect, Modes):
            yield from _in_order(tuple(each for mode in effect.modes for each in mode))
        else:
            yield effect


def _points_back(part: object) -> bool:
    return says(part, It) or speaks_of_that(part)


def _may_count(step: Step) -> bool:
    return isinstance(step, Effect) and not says(step, ThatMuch)


def _brings_in(step: Step) -> bool:
    if isinstance(step, PutCounters):
        return step.to.permanents not in (None, This(), That(), It())
    if isinstance(step, Tap | Untap):
        return step.what not in (This(), That(), It())
    if isinstance(step, DealDamage):
        return step.to.permanents not in (None, This(), That(), It())
    return isinstance(step, CreateTokens)


def _differs_for_each(deed: ChangeLife | CreateTokens | PutCounters) -> bool:
    """A deed has one amount, so it cannot be about each of its recipients in turn."""
    if isinstance(deed, PutCounters):
        if _brings_in(deed) and _points_back(deed.amount):
            return True
        who = deed.to.players
    else:
        who = deed.who if isinstance(deed, ChangeLife) else deed.by
    return who in ("opponent", "any") and any("that" in vars(node).values() for node in own_nodes(deed))
