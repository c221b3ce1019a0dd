"""The players of a game in which play has stopped, and their zones, as a board gives them."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from hellkite.questions.play_effects import exiled_with
from hellkite.questions.words import whose
from hellkite_encodings.board.resolved import ResolvedBoard
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.logic.terms import Term
from hellkite_encodings.rules.state.game import Game
from hellkite_encodings.rules.state.objects import (
    COMMANDER_CASTS,
    NAMED,
    UNKNOWN_CARD,
    GameObject,
    is_endless,
)

Data = dict[str, Any]

_ENOUGH = 60  # Unknown cards, to stand for the unlisted part of a library.


class PlayerWriter:
    def __init__(self, board: ResolvedBoard, game: Game, permanents: Sequence[GameObject]) -> None:
        self.board, self.game, self.things = board, game, permanents
        self.left_out: dict[str, None] = {}  # What a board cannot say.

    def player(self, seat: int) -> Data:
        game, player, first = self.game, self.game.players[seat], self.board.layout.players[seat]
        with_others = {card for thing in self.things for card in exiled_with(game, thing)}
        own = [card for card in game.cards if seat in card.owner and card not in with_others]
        own = [card for card in own if game.status(card).present is not False]
        for card in own:
            status = game.status(card)
            if card.zone == "command" and "commander" not in status.flags:
                self.left_out[f"{card.name} in the command zone"] = None
            elif any(status.counters.values()) or status.flags.keys() - {"commander", NAMED}:
                self.left_out[f"the state of {card.name} in {card.zone}"] = None
        if any(mana.limits for mana in player.pool):
            self.left_out[f"what {whose(player.name)} mana may be spent on"] = None
        fields = {
            "lost": player.playing is False,
            "commanders": [card.card.name for card in first.commanders],
            "commander_casts": first.commander_casts + self._commander_casts(seat),
            **{
                zone: counted_cards(c for c in own if c.zone == zone)
                for zone in ("hand", "graveyard", "exile")
            },
            "pool": "".join(mana.type for mana in player.pool),
            "counters": said(dict(sorted(player.counters.items()))),
        }
        data = {"life": player.life, **said(fields), **self._library(seat)}
        entered = any("Land" in t.traits.types and game.flag(t, "entered this turn") for t in self.things)
        if not isinstance(player.lands_played, Term) and (player.lands_played or entered):
            data["lands_played"] = player.lands_played
        return data

    def _commander_casts(self, seat: int) -> int:
        """Since the board (CR 903.8)."""
        game = self.game
        things = (*self.things, *game.cards, *game.in_zone("library"))
        theirs = (thing for thing in things if seat in thing.owner and game.flag(thing, "commander"))
        casts = {Model()(game.totals.get((COMMANDER_CASTS, thing.identity), 0)) for thing in theirs}
        if len(casts) > 1:
            self.left_out[f"how often each of {whose(game.players[seat].name)} commanders has been cast"] = (
                None
            )
        return max(casts, default=0)

    def _library(self, seat: int) -> Data:
        player = self.game.players[seat]
        piles = player.library.piles
        cards, library = player.library.cards, f"{whose(player.name)} library"
        if any(map(is_endless, cards)) and all(card.name == UNKNOWN_CARD for card in cards):
            return {}
        mixed = [pile for pile in piles if len(set(map(card_name, pile))) > 1]
        if mixed and len(piles) > 1:
            self.left_out[f"that only a part of the order of {library} is known"] = None
        if any(map(is_endless, cards)):
            self.left_out[f"that {library} has any number of unknown cards"] = None
        names = [
            n
            for pile in piles
            for c in sorted(pile, key=card_name)
            for n in [card_name(c)] * (_ENOUGH if is_endless(c) else 1)
        ]
        return {"library": runs(names), **said({"shuffled": bool(mixed) and len(piles) == 1})}


def said(fields: Data) -> Data:
    return {name: value for name, value in fields.items() if value}


def card_name(card: GameObject) -> str:
    return card.card.card.name if card.card else card.name


def counted_cards(cards: Iterable[GameObject]) -> list[str]:
    return runs(sorted(map(card_name, cards)))


def runs(names: Iterable[str]) -> list[str]:
    counted = ((name, len(list(same))) for name, same in groupby(names))
    return [name if number == 1 else f"{number} {name}" for name, number in counted]
