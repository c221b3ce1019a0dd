"""The few sets of cards whose abilities could feed each other, from a graph of what each uses and yields."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

import networkx as nx

from hellkite.loops.exchange import SERVICES, Flow, Part, may_fit, parts_of, supplies
from hellkite_encodings.board.script_shape import GAINS
from hellkite_encodings.cards.card import Card
from hellkite_encodings.logic.limits import check_time

_MANA = "mana"
_MOST_PARTS = 6
_MOST_STEPS = 1500  # For each ability that a set begins with.


class Proposal(NamedTuple):
    """The less `doubt`, the likelier it is a loop."""

    doubt: float
    cards: tuple[Card, ...]


class Proposer:
    """An edge goes from each part to each kind of flow that it yields."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self._order = {card.name: number for number, card in enumerate(cards)}
        self._own = {card.name: parts_of(card) for card in cards}
        self._graph: nx.DiGraph[Part | str] = nx.DiGraph()
        self._graph.add_node(_MANA)
        for part in (part for parts in self._own.values() for part in parts):
            self._graph.add_edges_from((part, flow.kind) for flow in part.yields)
            self._graph.add_edges_from([(part, _MANA)] * bool(part.mana or part.saves))
        self._givers = cache(self._find_givers)

    def _find_givers(self, taker: Part, use: tuple[Flow, ...]) -> dict[str, list[Part]]:
        """By their cards' names."""
        found: dict[str, list[Part]] = {}
        for wanted in (flow for flow in use if flow.kind in self._graph):
            for giver in self._graph.predecessors(wanted.kind):
                assert isinstance(giver, Part)
                flows = (flow for flow in giver.yields if flow.kind == wanted.kind)
                if wanted.kind == _MANA or any(supplies(giver, flow, taker, wanted) for flow in flows):
                    parts = found.setdefault(giver.card.name, [])
                    parts += [giver] * (giver not in parts)
        return found

    def proposals(
        self,
        most: int,
        may_join: Callable[[Sequence[Card]], bool] = bool,
        firsts: Sequence[Card] | None = None,
    ) -> list[Proposal]:
        """Of up to `most` cards, the likeliest first. With `firsts`, those that begin from one of them."""
        best: dict[tuple[str, ...], Proposal] = {}
        leading = self._own if firsts is None else [card.name for card in firsts]
        for first in (part for name in leading for part in self._own[name] if not part.standing):
            check_time()
            for parts in self._closed((first,), most, may_join, [_MOST_STEPS * (most > 2) or 10**9]):
                cards = {part.card.name: part.card for part in parts}
                names = tuple(sorted(cards, key=self._order.__getitem__))
                doubt = _doubt(parts)
                if names not in best or doubt < best[names].doubt:
                    best[names] = Proposal(doubt, tuple(cards[name] for name in names))
        return [best[names] for names in sorted(best, key=lambda names: (best[names].doubt, names))]

    def _closed(
        self, parts: tuple[Part, ...], most: int, may_join: Callable[[Sequence[Card]], bool], steps: list[int]
    ) -> Iterator[tuple[Part, ...]]:
        """Those with these in them, in which each use is met, and the mana is enough."""
        cards = {part.card.name: part.card for part in parts}
        wants = (self._givers(part, use) for part in parts for use in part.uses)
        givers = next(
            (each for each in wants if not any(p in each.get(p.card.name, ()) for p in parts)), None
        )
        if givers is None:
            spare = _spare_mana(parts)
            if _pays_off(parts, spare) and not self._only_rides(parts[0], parts[1:]):
                yield parts
            if spare > 0 or (spare == 0 and (len(cards) > 1 or not any(part.cost for part in parts))):
                return
            givers = self._givers(_NO_PART, (Flow(_MANA),))
        if len(parts) == _MOST_PARTS:
            return
        own = [name for name in cards if name in givers]
        for name in (*own, *(name for name in givers if name not in cards)) if len(cards) < most else own:
            if name in cards or may_join([*cards.values(), givers[name][0].card]):
                for giver in givers[name]:
                    steps[0] -= 1
                    if steps[0] > 0 and giver not in parts and _is_of_use(giver, parts):
                        yield from self._closed((*parts, giver), most, may_join, steps)

    def _only_rides(self, part: Part, others: Sequence[Part]) -> bool:
        """It gives the others nothing, and they pay off without it."""
        givers = (self._givers(other, use).get(part.card.name, ()) for other in others for use in other.uses)
        is_idle = bool(others) and not part.mana and not any(part in each for each in givers)
        return is_idle and _pays_off(others, _spare_mana(others))


_NO_PART = Part(Card("", ()), None)


def _saved(helper: Part, part: Part) -> int:
    fits = helper.saves and helper.paid_for == part.paid_for and may_fit(helper.yields[0].what, part.types)
    return min(part.cost, helper.saves) if fits else 0


def _is_of_use(giver: Part, parts: Sequence[Part]) -> bool:
    return not giver.saves or any(_saved(giver, part) for part in parts)


def _spare_mana(parts: Sequence[Part]) -> int:
    bodies = max(1, sum(part.bodies for part in parts if not part.each_body))
    made = sum(part.mana * (bodies if part.each_body else 1) for part in parts)
    return made - sum(max(0, part.cost - sum(_saved(helper, part) for helper in parts)) for part in parts)


def _pays_off(parts: Sequence[Part], spare_mana: int) -> bool:
    gains = any(flow.kind in (*GAINS, "dies", "cast") for part in parts for flow in part.yields)
    return spare_mana >= (0 if gains else 1)


def _doubt(parts: Sequence[Part]) -> float:
    """More cards, more parts, more mana to find, and flows that are matched only loosely."""
    loose = sum(flow.kind not in SERVICES for part in parts for use in part.uses for flow in use[:1])
    slow = any(flow.kind == "turns" for part in parts for flow in part.yields)
    cards = len({part.card.name for part in parts})
    return 3 * cards + len(parts) / 2 + loose / 4 + slow + sum(part.cost for part in parts) / 10
