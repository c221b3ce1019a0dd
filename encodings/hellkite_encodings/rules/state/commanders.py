"""What the game remembers of a commander."""

from hellkite_encodings.logic.terms import Int, add
from hellkite_encodings.rules.state.game import Game
from hellkite_encodings.rules.state.objects import COMMANDER_CASTS, GameObject


def casts_from_the_command_zone(game: Game, seat: int, card: GameObject) -> Int:
    """CR 903.8: before the board, and since."""
    return add(game.players[seat].commander_casts, game.totals.get((COMMANDER_CASTS, card.identity), 0))
