"""The pool, grouped into cards that behave alike for one question."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from hellkite import asks
from hellkite.search.fillings import card_name
from hellkite.search.interest import Interest, Look, traits_of
from hellkite.search.request import Request
from hellkite_encodings.abilities.activating import CantActivate
from hellkite_encodings.abilities.base import Ability, walk
from hellkite_encodings.abilities.continuous import Continuous
from hellkite_encodings.abilities.filters import Named, Shares
from hellkite_encodings.abilities.kinds import Activated, Keyword, Triggered
from hellkite_encodings.abilities.quantities import Distinct
from hellkite_encodings.cards.card import Face, Printed
from hellkite_encodings.logic.limits import check_time
from hellkite_encodings.logic.terms import Bool
from hellkite_encodings.rules.layers import copy
from hellkite_encodings.rules.state.objects import AbilityInstance, CopiableValues

_SMALL_POOL = 200  # Up to here, a card with unread text is left out only of the boards where that matters.


@dataclass(frozen=True)
class Behavior:
    cards: list[Printed]
    look: Look
    traits: CopiableValues  # The look, as the rules take it.
    direct: bool  # One of its cards could matter with no other hole's help.


def _replaces(ability: Ability) -> bool:
    """Roughly: it only settles which behaviors are tried first."""
    return not isinstance(ability, Activated | Triggered | Keyword | Continuous | CantActivate)


class Behaviors:
    """A card counts as having no abilities until it is recruited."""

    def __init__(self, request: Request) -> None:
        self._cards = [(card, copy.of_permanent(card).traits()) for card in request.pool]
        self._recruits: set[int] = set()
        self._direct: set[int] = set()
        self.left_out: set[str] = set()  # Cards whose unread text could matter.
        ask = request.shape
        only_mana = isinstance(ask, asks.CouldProduce) or (isinstance(ask, asks.Tap) and ask.ability is None)
        self.interest = Interest(only_mana, lambda: self._names(request))

    def has_type(self, *names: str) -> bool:
        return any(name in traits.types for _, traits in self._cards for name in names)

    def recruit(self) -> bool:
        """Takes in each card with an ability that could touch what has been read. False if there is none."""
        before = len(self._recruits)
        for index, (_, traits) in enumerate(self._cards):
            check_time()
            if index not in self._recruits and any(self.interest.abilities(traits)):
                self._recruits.add(index)
        self._direct = self._direct or set(self._recruits)
        return len(self._recruits) > before

    def grouped(self) -> list[Behavior]:
        """Those without abilities come first, then those with only replacement effects."""
        interest = self.interest
        groups: dict[Look, list[int]] = {}
        for index, (card, traits) in enumerate(self._cards):
            check_time()
            kept = list(interest.abilities(traits)) if index in self._recruits else []
            if kept and interest.doubts(traits) and len(self._cards) > _SMALL_POOL:
                self.left_out.add(card_name(card))
            else:
                groups.setdefault(interest.look(traits, kept), []).append(index)
        firsts = sorted(
            groups, key=lambda look: (bool(look.abilities), self._direct.isdisjoint(groups[look]))
        )
        firsts.sort(key=lambda look: not all(_replaces(ability) for ability, _ in look.abilities))
        rank = {each: n for n, each in enumerate(dict.fromkeys(look.abilities for look in firsts))}
        shared: dict[object, dict[AbilityInstance, Bool]] = {}
        return [
            Behavior(
                [self._cards[index][0] for index in groups[look]],
                look,
                traits_of(look, shared),
                not self._direct.isdisjoint(groups[look]),
            )
            for look in sorted(groups, key=lambda look: rank[look.abilities])
        ]

    def note_doubts(self, behaviors: Iterable[Behavior], doubted: Iterable[AbilityInstance]) -> None:
        """Counts the cards that have, or grant, one of these abilities as left out."""
        abilities = {held.ability for held in doubted}
        for each in behaviors if abilities else ():
            if not abilities.isdisjoint(walk(each.look.abilities)):
                self.left_out.update(map(card_name, each.cards))

    def _names(self, request: Request) -> set[str] | None:
        """The names that matter; None if two holes could be compared by name by something else."""
        template, resolved = request.template, request.template.skeleton._resolved
        said = set(_words([request.ask, template.rest, *(spot.entry for spot in template.spots)]))
        faces = [found.face for found in map(resolved.library.get, said) if found]
        faces += (each.printed.face for each in resolved.layout.permanents if each.printed)
        if len(template.holes) > 2 or len(self._cards) <= _SMALL_POOL or any(map(_compares_names, faces)):
            return None
        pool = [card.face for card, _ in self._cards]
        named = (
            part.name for face in (*faces, *pool) for part in walk(face.lines) if isinstance(part, Named)
        )
        return {*said, *named, *(face.name for face in (*faces, *filter(_compares_names, pool)))}


def _compares_names(face: Face) -> bool:
    return any(isinstance(part, Shares | Distinct) and part.what == "name" for part in walk(face.lines))


def _words(data: object) -> Iterator[str]:
    """Every string among the values."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for value in data.values() if isinstance(data, dict) else data:
            yield from _words(value)
