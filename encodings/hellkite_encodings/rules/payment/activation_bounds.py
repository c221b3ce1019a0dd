"""All that could happen while a cost is paid: which means there may be, and how often each can be used."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Amount, Condition, Effect, Filter, mentions, walk
from hellkite_encodings.abilities.destruction import ZoneReplacement
from hellkite_encodings.abilities.effects import If, instructions
from hellkite_encodings.abilities.events import ChangeLife
from hellkite_encodings.abilities.mana import MANA_TYPES, AddMana, Combination, ManaTerm, OneType, Symbols
from hellkite_encodings.abilities.prices import CostChange
from hellkite_encodings.abilities.quantities import ThatMuch, X
from hellkite_encodings.abilities.structure import Later
from hellkite_encodings.abilities.unread import ONLY_IN_PLAY
from hellkite_encodings.abilities.zones import Draw
from hellkite_encodings.logic.terms import bounds, conj, unknown_bool, unknown_int
from hellkite_encodings.rules.layers.in_force import everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.payment.mana_sources import Means, mana_abilities, sets_x
from hellkite_encodings.rules.payment.price import changes
from hellkite_encodings.rules.state.objects import GameObject, Status

BURYING = ("sacrifice", "discard")
LEAVING = (*BURYING, "exile", "return")


class Reach:
    """Paying one cost may uncover another ability, so the means are listed again until no more turn up."""

    def __init__(
        self, view: LayeredState, seat: int, goal: Callable[[LayeredState], Iterable[Means]]
    ) -> None:
        self.view, self.seat = view, seat
        self.buried: dict[
            GameObject, GameObject
        ] = {}  # The card that an object would become in the graveyard.
        self.actions: set[tuple[str, GameObject]] = set()
        self._marks: set[tuple[GameObject, str, int]] = set()
        loose = view
        while True:
            self.means, self.goals = list(mana_abilities(loose, seat)), list(goal(loose))
            self.means = [means for means in self.means if not self._discards_the_spell(means)]
            actions = {action for means in self.means for action in means.actions()}
            marks = {(mark.thing, mark.kind, mark.sign) for means in self.means for mark in means.marks}
            if actions <= self.actions and marks <= self._marks:
                break
            self.actions |= actions
            self._marks |= marks
            self._bury()
            loose = self._loosened()

    def may(self, thing: GameObject, *actions: str) -> bool:
        return any((action, thing) in self.actions for action in actions)

    def _discards_the_spell(self, means: Means) -> bool:
        """CR 602.5e: an instant-only ability comes before the casting, with the card still in hand."""
        ability, spells = means.purpose.ability, (goal.source for goal in self.goals if goal.purpose.is_spell)
        early = ability is not None and k.OnlyAs("instant") in ability.restrictions
        in_hand = any(not self.view.game.flag(spell, "commander") for spell in spells)
        return early and in_hand and k.DiscardHand() in means.costs

    def _bury(self) -> None:
        """CR 701.21a, 701.9a. Where an effect could send the card elsewhere, it is not counted on."""
        game = self.view.game
        things = [
            t for t in (*game.permanents, *game.cards) if self.may(t, *BURYING) and t not in self.buried
        ]
        if not things or everywhere(self.view, ZoneReplacement):
            return
        gone = Status(present=False)
        cards = {
            t: GameObject(
                f"{t.name} from the graveyard", t.name, t.traits, t.owner, t.owner, "graveyard", gone
            )
            for t in things
            if game.flag(t, "token") is not True
        }
        self.buried |= cards
        self.view = self.view.with_game(cards=[*game.cards, *cards.values()])

    def _loosened(self) -> LayeredState:
        """The game at some moment of the payment: whatever could have changed is unknown."""
        game, changed, buried = self.view.game, {}, set(self.buried.values())
        for number, thing in enumerate((*game.permanents, *game.cards)):
            status = game.status(thing)
            if self.may(thing, *LEAVING) or thing in buried:
                here = conj(thing in buried or status.present, unknown_bool(f"still {number}"))
                status = replace(status, present=here)
            if self.may(thing, "tap", "untap"):
                status = replace(status, tapped=unknown_bool(f"tapped {number}"))
            for kind in (kind for holder, kind, _ in self._marks if holder is thing):
                status = replace(
                    status, counters={**status.counters, kind: unknown_int(f"{kind} {number}", 0)}
                )
            changed[thing] = status
        return self.view.with_game(changed=changed)

    def most_uses(self, means: Means) -> float:
        """A bound that no game passes. It may be infinite."""
        limits = [r.times for r in means.ability.restrictions if isinstance(r, k.OnlyTimes)]
        for take in means.takes:
            undone = {"tap": "untap", "untap": "tap"}.get(take.cost.action, "")
            if not any(self.may(thing, undone) for thing in take.things):
                amount = take.cost.amount
                if take.sure or take.worth or (isinstance(amount, int) and amount > 0):
                    limits.append(len(take.things) // (amount if isinstance(amount, int) else 1))
        for thing, kind, amount, sign in means.marks:
            if sign < 0 and (thing, kind, 1) not in self._marks and isinstance(amount, int) and amount > 0:
                most = bounds(self.view.game.status(thing).counters.get(kind, 0))[1]
                limits += [int(most) // amount] if math.isfinite(most) else []
        return min([*limits, _worth_splitting(means)])

    def is_regular(self, means: Means) -> bool:
        """Each activation gives one of the same few pools, for the same mana."""
        effects = means.ability.effects
        adds = [step for step in instructions(effects) if isinstance(step, AddMana)]
        counted = mentions(tuple(adds), Amount, Combination) or mentions(effects, If, ChangeLife)
        triggers = (found.ability.effects for found in everywhere(self.view, k.Triggered, k.TappedForMana))
        changed = any(changes(self.view, self.seat, means.purpose))
        return not (counted or changed or mentions(tuple(triggers), Amount, Combination) or sets_x(means))

    def is_steady(self, means: Means) -> bool:
        """Each activation costs and gives the same and leaves the board alone, so many count as one."""
        ability = means.ability
        plain = all(
            isinstance(cost, k.ManaCost) or (isinstance(cost, k.Pay) and isinstance(cost.amount, int))
            for cost in means.costs
        )
        watchers = (found.ability.trigger for found in everywhere(self.view, k.Triggered, k.TappedForMana))
        return (
            plain
            and "X" not in means.purpose.symbols
            and not mentions(ability.restrictions, k.OnlyTimes, k.OnlyIf, CostChange)
            and all(isinstance(step, AddMana | ManaTerm) or _can_wait(step) for step in ability.effects)
            and not mentions(
                tuple(s for s in ability.effects if isinstance(s, AddMana)), Amount, Condition, Filter
            )
            and not any(isinstance(each, k.TappedForMana) and each.any_ability for each in watchers)
            and all(
                isinstance(change.times, int) and not change.how.more
                for change in changes(self.view, self.seat, means.purpose)
            )
        )


def _can_wait(step: Effect) -> bool:
    """It does nothing until the cost has been paid."""
    return all(part == ONLY_IN_PLAY or isinstance(part, If | Later | Draw) for part in instructions([step]))


def _worth_splitting(means: Means) -> float:
    """Where a cost of X gives X mana, a second activation can only serve to pick another type."""
    steps = list(instructions(means.ability.effects))
    parts = [part for step in steps if isinstance(step, AddMana) for part in step.parts]
    amounts = [
        part.times if isinstance(part, Symbols) else part.amount
        for part in parts
        if isinstance(part, Symbols | OneType | Combination)
    ]
    only_adds = all(step == ONLY_IN_PLAY or isinstance(step, AddMana | ManaTerm) for step in steps)
    if not only_adds or len(amounts) < len(parts) or any(a not in (X(), ThatMuch()) for a in amounts):
        return math.inf
    if "X" in means.purpose.symbols:  # What it makes could pay for it again.
        return math.inf
    return len(MANA_TYPES) if any(isinstance(part, OneType) for part in walk(tuple(parts))) else 1
