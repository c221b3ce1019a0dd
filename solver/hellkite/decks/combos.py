"""The loops that a deck's cards make, and the single cards that would complete one."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hellkite.checkpoints import Progress
from hellkite.loops.combos import Combo, combo_among
from hellkite.loops.proposing import Proposal, Proposer
from hellkite_encodings.cards.card import Card
from hellkite_encodings.cards.coverage import MOST_PLAYED, legal
from hellkite_encodings.cards.library import Library
from hellkite_encodings.decks.model import Decklist

MOST_CARDS = 4


class _Effort(NamedTuple):
    """How many moves may be tried."""

    for_each: int
    in_all: int


# Many sets get a short search, and then the likeliest get a long one.
_BRIEF, _LONG, _FOR_SUGGESTIONS = _Effort(150, 3000), _Effort(1000, 3000), _Effort(300, 15_000)


class ComboSearch:
    """`proposed` sets of cards could feed each other. The likeliest `searched` have been dealt with."""

    def __init__(self, deck: Decklist, progress: Progress) -> None:
        self._deck, self._progress = deck, progress
        self.cards = [card for card, _ in deck.played()]
        self.proposed = self.searched = 0
        self._found: list[set[str]] = []

    def combos(self) -> Iterator[Combo]:
        self._progress("combos", 0, 1)
        proposals = Proposer(self.cards).proposals(MOST_CARDS)
        self.proposed = len(proposals)
        for combo in self._among(proposals, "combos", _BRIEF):
            self.searched += 1
            yield from filter(None, [combo])
        yield from filter(None, self._among(proposals[: self.searched], "longer combos", _LONG))

    def suggestions(self) -> Iterator[tuple[str, Combo]]:
        """Each card that is not in the deck, with a combo that it makes with one or two that are."""
        self._progress("suggestions", 0, 1)
        own, library = {card.name for card in self.cards}, Library.open()
        leaders = [each.card for each in self._deck.entries if each.card and each.section == "commander"]
        colors = {color for card in leaders or self.cards for color in card.color_identity}
        pool = legal(library.pool())[:MOST_PLAYED]
        others = [card for card in pool if card.name not in own and colors.issuperset(card.color_identity)]

        def outsiders(cards: Iterable[Card]) -> int:
            return sum(card.name not in own for card in cards)

        proposer = Proposer([*self.cards, *library.understood(others)])
        proposals = proposer.proposals(3, lambda cards: outsiders(cards) <= 1, self.cards)
        fitting = [each for each in proposals if outsiders(each.cards) == 1 < len(each.cards)]
        named = set[str]()
        fresh = (each for each in fitting if named.isdisjoint(card.name for card in each.cards))
        for combo in filter(None, self._among(fresh, "suggestions", _FOR_SUGGESTIONS)):
            for name in (name for name in combo.cards if name not in own and combo.cards[1:]):
                named.add(name)
                yield name, combo

    def _among(self, proposals: Iterable[Proposal], stage: str, effort: _Effort) -> Iterator[Combo | None]:
        """One for each that is dealt with. A set that holds a known combo needs no search."""
        spent = 0
        for proposal in proposals:
            combo, names = None, {card.name for card in proposal.cards}
            if not any(known <= names for known in self._found):
                if spent >= effort.in_all:
                    return
                self._progress(stage, spent, effort.in_all)
                combo, tried = combo_among(proposal.cards, effort.for_each)
                spent += tried // (3 if combo else 1)
            if combo and set(combo.cards) not in self._found:
                self._found.append(set(combo.cards))
                yield combo
            else:
                yield None
