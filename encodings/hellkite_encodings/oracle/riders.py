"""Sentences that alter the one before them, by hanging on whether it was done (CR 118.12)."""

from dataclasses import dataclass, replace

from hellkite_encodings.abilities import one_shots, zones
from hellkite_encodings.abilities.base import Effect, mentions, walk
from hellkite_encodings.abilities.effects import If, Modes
from hellkite_encodings.abilities.events import Move
from hellkite_encodings.abilities.filters import Selected
from hellkite_encodings.abilities.structure import Attempt, ForPlayers, Later, PayCost

Effects = tuple[Effect, ...]

# What a player can be unable to do, in a way that the rules can tell beforehand.
_PRICES = (
    *(zones.Select, zones.Discard, zones.Put, Move, PayCost, zones.Mill),
    *(one_shots.TakeCounters, one_shots.MoveCounters, one_shots.ExchangeControl),
)


class Rider:
    """A sentence that alters the one before it."""

    def amend(self, earlier: Effects) -> Effects | None:
        """What the earlier sentence now comes to; None if this one cannot follow it."""
        raise NotImplementedError


@dataclass(frozen=True)
class IfDone(Rider):
    """ "If you do" or, without `done`, "if you don't". With `theirs`, it is another player who does."""

    effects: Effects
    done: bool
    theirs: bool = False

    def amend(self, earlier: Effects) -> Effects | None:
        *before, last = earlier
        if isinstance(last, If) and not last.otherwise and self.done:
            inner = self.amend(last.then)
            return inner and (*before, replace(last, then=inner))
        if (isinstance(last, ForPlayers) and self.theirs) or (isinstance(last, Later) and last.trigger):
            inner = self.amend(last.effects)
            return inner and (*before, replace(last, effects=inner))
        if isinstance(last, Modes) and last == Modes(last.modes[:1], least=0) and not self.theirs:
            last = Attempt(last.modes[0])
        elif all(isinstance(step, _PRICES) for step in earlier) and not self.theirs:
            before, last = [], Attempt(earlier, optional=False)
        if not isinstance(last, Attempt) or (last.who != "you") != self.theirs:
            return None
        if last.then if self.done else last.otherwise:
            return None
        return (
            *before,
            replace(last, then=self.effects) if self.done else replace(last, otherwise=self.effects),
        )


@dataclass(frozen=True)
class Continuing(Rider):
    """It goes on about what the last branch of the earlier sentence brought about."""

    effects: Effects

    def amend(self, earlier: Effects) -> Effects | None:
        match earlier:
            case (*before, If(otherwise=()) | Attempt(otherwise=()) as last):
                return (*before, replace(last, then=last.then + self.effects))
            case (*before, ForPlayers() as last):
                inner = self.amend(last.effects)
                return inner and (*before, replace(last, effects=inner))
        return None


def folded(effects: Effects) -> Effects:
    """To pick one permanent only to move it is a single instruction."""
    uses: dict[Effect, list[int]] = {}
    counts = [0]
    for node in walk(effects):
        if isinstance(node, zones.Select | zones.Search) and not node.more:
            counts[-1] += mentions(node, Selected)
            uses.setdefault(node, []).append(len(counts))
            counts.append(0)
        counts[-1] += node == Selected() or getattr(node, "more", False) is True
    return _fold(effects, [pick for pick, places in uses.items() if all(counts[n] == 1 for n in places)])


def _fold(effects: Effects, once: list[Effect]) -> Effects:
    found: list[Effect] = []
    for step in effects:
        pick = found[-1] if found and found[-1] in once else None
        plain = isinstance(pick, zones.Select) and pick == zones.Select(pick.what)
        if isinstance(step, Move) and step.what == Selected() and isinstance(pick, zones.Select) and plain:
            found[-1] = replace(step, what=pick.what, one=True)
        elif isinstance(step, If):
            found.append(If(step.condition, _fold(step.then, once), _fold(step.otherwise, once)))
        elif isinstance(step, Modes):
            found.append(replace(step, modes=tuple(_fold(mode, once) for mode in step.modes)))
        else:
            found.append(step)
    return tuple(found)
