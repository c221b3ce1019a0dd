"""Paying: every sequence of mana abilities, before and after the total cost is locked in (CR 601.2f-h)."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from graphlib import CycleError, TopologicalSorter
from itertools import combinations, count, product
from typing import NamedTuple

from reference.activation import is_summoning_sick
from reference.characteristics import abilities_of, face, in_force
from reference.mana import Production, TriggersOnMana, replaced
from reference.model import LAND_TYPES, Ability, Face, Permanent, keyword
from reference.prices import ChangesCost, Mana, announced, changed, covers, leftovers

PAYER = "you"
MOST_MANA = 40


@dataclass(frozen=True, eq=False)
class Source(Ability):
    """An activated mana ability, with each part of its cost."""

    options: Callable  # (game, permanent) -> the mana, for each way to choose
    symbol: str = "T"  # "T", "Q" or "".
    mana: tuple[str, ...] = ()
    life: int = 0
    counter: bool = False  # Remove a charge counter.
    sacrifices_itself: bool = False
    sacrifices: object = None  # A Kind.
    taps: object = None  # A Kind.
    tap_count: int = 1
    once: bool = False
    damage: int = 0  # To its controller, as it resolves.
    only: str = ""
    needs: object = None  # A Kind that its controller must have in order to activate it.

    __hash__ = object.__hash__
    __eq__ = object.__eq__


class State(NamedTuple):
    """Permanents go by their ids."""

    pool: tuple[Mana, ...]
    life: int
    tapped: frozenset
    gone: frozenset = frozenset()
    removed: tuple[str, ...] = ()  # One entry for each counter.
    used: frozenset = frozenset()  # The once-a-turn abilities, as (id, ability).
    begun: tuple = ()  # CR 605.3a: abilities, as (permanent, ability), that are waiting for their mana.


@dataclass(frozen=True)
class Bill:
    """What is paid for: a spell, a {T} ability of a permanent, or with neither a bare cost."""

    spell: Face | None = None
    tapping: Permanent | None = None

    def may_spend(self, mana):
        """CR 106.6"""
        if mana.only == "ability":
            return self.tapping is not None
        return not mana.only or (self.spell is not None and self.spell.is_a(mana.only))


_BASIC = {word: Source("", lambda *_, color=color: [color]) for word, color in LAND_TYPES.items()}


class Search:
    """`complete` is false past `limit` states or MOST_MANA in the pool; then only a yes can be trusted."""

    def __init__(self, game, pool, bill, limit):
        self.game, self.bill = game, bill
        self._now, self._yields = cache(self._game_without), cache(self._mana_made)
        self._sources = [
            (one, ability)
            for one in game.battlefield
            if one.controller == PAYER
            for ability in abilities_of(game, one, Source)
            + [basic for word, basic in _BASIC.items() if face(game, one).is_a(word)]
        ]
        tapped = frozenset(one.id for one in game.battlefield if one.tapped)
        queue = [State(tuple(sorted(map(Mana, pool))), game.players[PAYER].life, tapped)]
        self._next = {}
        seen = set(queue)
        for state in queue:
            if len(self._next) == limit or len(state.pool) > MOST_MANA:
                break
            self._next[state] = list(dict.fromkeys(self._moves(state)))
            queue += [after for after in self._next[state] if after not in seen]
            seen.update(self._next[state])
        self.complete = len(self._next) == len(queue)
        self._endings = self._ways_to_end(queue)

    def has_loop(self):
        """Whether some abilities can be activated for ever, though they gain nothing."""
        try:
            TopologicalSorter(self._next).prepare()
        except CycleError:
            return True
        return False

    def can_pay(self, symbols, x=0):
        """CR 118.3, 119.4"""
        for changes, endings in self._endings.items():
            for total in {changed(total, changes) for total in announced(tuple(symbols), x)}:
                for pool, helpers, life in endings:
                    if total.life <= max(life, 0) and covers(pool, helpers, total.symbols, total.generic):
                        return True
        return False

    def max_x(self, symbols):
        """None if not even 0 can be paid."""
        too_much = next(x for x in count() if not self.can_pay(symbols, x))
        return too_much - 1 if too_much else None

    def _game_without(self, gone):
        return replace(self.game, permanents=[one for one in self.game.permanents if one.id not in gone])

    def _moves(self, state):
        game = self._now(state.gone)
        if state.begun:
            yield from self._finish(state._replace(begun=state.begun[:-1]), *state.begun[-1])
        for one, ability in self._sources:
            if one.id in state.gone or (one, ability) in state.begun or (one.id, ability) in state.used:
                continue
            if ability.needs and not ability.needs.yours().among(game, one):
                continue
            begun = state._replace(used=state.used | {(one.id, ability)}) if ability.once else state
            yield from self._finish(begun, one, ability)
            # Making its mana only after it is begun helps just if that could stop it from being begun.
            if ability.mana and (ability.needs or not ability.symbol) and self._can_lose(one, ability):
                yield begun._replace(begun=(*state.begun, (one, ability)))

    def _can_lose(self, one, ability):
        return ability.needs or any(
            (other is one and its.sacrifices_itself)
            or (its.sacrifices and its.sacrifices.test(self.game, other, one))
            for other, its in self._sources
        )

    def _finish(self, state, one, ability):
        """CR 602.2b, 605.3b: pay, and resolve at once."""
        usable = tuple(mana for mana in state.pool if mana.only in ("", "ability"))
        kept = tuple(mana for mana in state.pool if mana.only not in ("", "ability"))
        for paid in self._other_costs(state, one, ability):
            for total in sorted(announced(ability.mana)):
                if total.life + ability.life > max(state.life, 0):
                    continue
                life = state.life - total.life - ability.life - ability.damage
                for left in sorted(leftovers(usable, total.symbols, total.generic)):
                    for made in self._yields(paid.gone, one, ability):
                        yield paid._replace(pool=tuple(sorted(kept + left + made)), life=life)

    def _other_costs(self, state, one, ability):
        """CR 107.5, 107.6, 118.3, 302.6. A permanent may be tapped for a cost and then sacrificed for it."""
        game = self._now(state.gone)
        if one.id in state.gone and (ability.symbol or ability.counter or ability.sacrifices_itself):
            return
        if ability.symbol:
            if (one.id in state.tapped) != (ability.symbol == "Q") or is_summoning_sick(game, one):
                return
            state = state._replace(tapped=state.tapped ^ {one.id})
        if ability.counter:
            if state.removed.count(one.id) >= one.counters.get("charge", 0):
                return
            state = state._replace(removed=tuple(sorted((*state.removed, one.id))))
        taps, victims = [()], [(one.id,) if ability.sacrifices_itself else ()]
        if ability.taps:
            ready = [it.id for it in ability.taps.yours().among(game, one) if it.id not in state.tapped]
            taps = combinations(ready, ability.tap_count)
        if ability.sacrifices:
            victims = [(it.id,) for it in ability.sacrifices.yours().among(game, one)]
        for tapped, lost in product(taps, victims):
            yield state._replace(tapped=state.tapped.union(tapped) - {*lost}, gone=state.gone.union(lost))

    def _mana_made(self, gone, one, ability):
        """CR 106.6a, 106.12: replaced mana keeps its source and restriction; triggered mana has its own."""
        game, tapped, made = self._now(gone), one if ability.symbol == "T" else None, set()
        for option in ability.options(game, one):
            for mana in replaced(game, Production(PAYER, tapped), option):
                parts = [[[Mana(letter, face(game, one).is_a("Snow"), ability.only) for letter in mana]]]
                for source, trigger in in_force(game, TriggersOnMana) if tapped and mana else []:
                    snow = face(game, source).is_a("Snow")
                    extras = trigger.extra(game, source, one, mana) or [""]
                    parts.append([[Mana(letter, snow) for letter in extra] for extra in extras])
                made |= {tuple(sorted(m for part in choice for m in part)) for choice in product(*parts)}
        return sorted(made)

    def _changes(self, state):
        game, spell = self._now(state.gone), self.bill.spell
        if not spell:
            return ()
        effects = in_force(game, ChangesCost)
        effects += [(None, own) for own in spell.abilities if isinstance(own, ChangesCost)]
        found = (one.change(game, it, it and it.id in state.tapped, spell) for it, one in effects)
        return tuple(sorted(filter(None, found)))

    def _ways_to_end(self, states):
        """For each way to lock the cost in, what there may then be to pay with.

        Casting takes priority, which a player at 0 life never gets (CR 704.5a).
        """
        starts = {}
        for state in states:
            if state.life > 0 and not state.begun:
                starts.setdefault(self._changes(state), []).append(state)
        endings = {}
        for changes, queue in starts.items():
            seen = set(queue)
            for state in queue:
                queue += [after for after in self._next.get(state, ()) if after not in seen]
                seen.update(self._next.get(state, ()))
            endings[changes] = {self._means(state) for state in queue if self._may_end(state)}
        return endings

    def _may_end(self, state):
        source = self.bill.tapping
        return not state.begun and not (source and source.id in state.tapped | state.gone)

    def _means(self, state):
        game, spell, helpers = self._now(state.gone), self.bill.spell, []
        if spell and keyword("convoke") in spell.abilities:
            ready = [
                one for one in game.battlefield if one.controller == PAYER and one.id not in state.tapped
            ]
            faces = [face(game, one) for one in ready]
            helpers = ["".join(sorted(shown.colors)) for shown in faces if shown.is_a("Creature")]
        return tuple(filter(self.bill.may_spend, state.pool)), tuple(sorted(helpers)), state.life
