"""What a script watches, in a game in which play has stopped."""

from hellkite_encodings.board.script import Measure
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.terms import Bool, Int, conj, count, eq, every, iff, neg, some
from hellkite_encodings.rules.events.dealing import has
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.state.objects import GameObject
from hellkite_encodings.rules.turn.naming import fits


def measured(view: LayeredState, measure: Measure) -> Bool | Int | str:
    game = view.game
    player = game.players[measure.of or 0]
    match measure.kind:
        case "life":
            return player.life
        case "lost":
            return neg(player.playing)
        case "won":
            return conj(player.playing, neg(game.goes_on), not game.drawn)
        case "drawn":
            return game.drawn or neg(some(each.playing for each in game.players))
        case "counters":
            return player.counters.get(measure.word, 0)
        case "pool":
            return "".join(mana.type for mana in player.pool)
        case "count" | "any":
            found = [_counts(view, measure, thing) for thing in game.in_zone(measure.zone)]
            return count(found) if measure.kind == "count" else some(found)
    raise LimitError(f"{measure.kind} can't be measured yet")


def _counts(view: LayeredState, measure: Measure, thing: GameObject) -> Bool:
    status = view.game.status(thing)
    if status.present is False or (measure.what and not fits(view, measure.what, thing)):
        return False
    whose = view.controller(thing) if thing.zone == "battlefield" else thing.owner
    size = measure.size
    return conj(
        measure.of is None or whose.get(measure.of, False),
        measure.tapped is None or iff(status.tapped, measure.tapped),
        measure.attacking is None or bool(status.attacking and status.in_combat) == measure.attacking,
        measure.damage is None or eq(status.damage, measure.damage),
        size is None
        or conj(eq(view.stat(thing, "power"), size[0]), eq(view.stat(thing, "toughness"), size[1])),
        every(eq(status.counters.get(kind, 0), number) for kind, number in measure.counters.items()),
        every(view.has_type(thing, name) for name in measure.types),
        every(has(view, thing, name) for name in measure.keywords),
    )
