"""Which players a phrase means."""

from typing import assert_never

from hellkite_encodings.abilities.base import Who
from hellkite_encodings.board.model import Seat
from hellkite_encodings.logic.guarded import Guarded, gather
from hellkite_encodings.logic.terms import conj, neg
from hellkite_encodings.rules.evaluate.choices import chosen, offered
from hellkite_encodings.rules.evaluate.context import Context
from hellkite_encodings.rules.evaluate.view import CharacteristicsView
from hellkite_encodings.rules.state.objects import ObjectOrPlayer, Players


def among(targets: Guarded[ObjectOrPlayer]) -> Players:
    return {target.index: guard for target, guard in targets.items() if isinstance(target, Seat)}


def defending(view: CharacteristicsView, attacked: Guarded[ObjectOrPlayer]) -> Players:
    """CR 506.2, 508.5: who is attacked, controls the attacked planeswalker or protects the battle."""
    permanents = ((thing, guard) for thing, guard in attacked.items() if not isinstance(thing, Seat))
    behind = (
        (seat, conj(guard, theirs))
        for thing, guard in permanents
        for seat, theirs in (thing.protector or view.controller(thing)).items()
    )
    return gather((*among(attacked).items(), *behind))


def meant(scope: Context[CharacteristicsView], who: Who) -> Players:
    game, source = scope.game, scope.source
    seats = {seat: player.playing for seat, player in enumerate(game.players)}
    match who:
        case "you":
            return scope.you
        case "opponent":
            you = scope.you
            return gather((seat, conj(here, neg(you.get(seat, False)))) for seat, here in seats.items())
        case "opponent not defending" | "opponent other than that":
            but = meant(scope, "defending" if who.endswith("defending") else "that")
            return gather((n, conj(g, neg(but.get(n, False)))) for n, g in meant(scope, "opponent").items())
        case "any":
            return gather(seats.items())
        case "active":
            return game.turn
        case "nonactive":
            return gather((seat, conj(here, neg(game.turn.get(seat, False)))) for seat, here in seats.items())
        case "chosen":
            barred = source.controller if offered(scope, "player") == ("opponent",) else {}
            names = chosen(
                scope, "player", [p.name for n, p in enumerate(game.players) if barred.get(n) is not True]
            )
            return gather((seat, names.get(game.players[seat].name, False)) for seat in seats)
        case "enchanted":
            return among(game.status(source).attached_to)
        case "target" | "target opponent":
            return among(scope.targets("target"))
        case "that":
            if not scope.that_player and scope.held:  # Nothing before it has said who that is.
                game.notes.doubt(scope.held)
            return scope.that_player
        case "damaged":
            return game.status(source).damaged
        case "owner":
            return source.owner
        case "defending" if scope.defender:
            return scope.defender
        case "defending":
            everyone = (pair for t in game.permanents for pair in game.status(t).attacking.items())
            attacked = (
                game.status(scope.fighter or scope.that or source).attacking or game.status(source).attacking
            )
            attacked = attacked or gather(everyone)
            return defending(scope.view, attacked)
    assert_never(who)


def note_commanders(scope: Context[CharacteristicsView]) -> None:
    """CR 903.4f: says so, where a color identity is read for a player who has no commander."""
    game = scope.game
    things = (*game.permanents, *game.cards, *game.in_zone("stack"), *game.in_zone("library"))
    having = {seat for thing in things if "commander" in thing.status.flags for seat in thing.owner}
    for seat, yours in scope.you.items():
        player = game.players[seat]
        if not player.identity and seat not in having:
            game.notes.assume(
                f"The board names no commander for {player.name}, so there is no color identity (CR 903.4f).",
                yours,
            )
