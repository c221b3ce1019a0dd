"""Whether a condition holds."""

from dataclasses import replace

from hellkite_encodings.abilities import quantities as q
from hellkite_encodings.abilities.base import Comparison, Condition, Filter
from hellkite_encodings.abilities.filters import AllOf, InZone, Is
from hellkite_encodings.abilities.history import EVER, Tally
from hellkite_encodings.logic.guarded import overlap
from hellkite_encodings.logic.terms import Bool, Int, conj, disj, eq, le, lt, neg, some
from hellkite_encodings.rules.evaluate import rare
from hellkite_encodings.rules.evaluate.choices import chosen
from hellkite_encodings.rules.evaluate.context import Context
from hellkite_encodings.rules.evaluate.pairs import partner
from hellkite_encodings.rules.evaluate.past import MONARCH, has_happened, said_of_this_turn
from hellkite_encodings.rules.evaluate.players import among
from hellkite_encodings.rules.evaluate.view import CharacteristicsView


def compare(left: Int, comparison: Comparison, right: Int) -> Bool:
    if comparison.startswith(">"):
        left, right = right, left
    return eq(left, right) if comparison == "=" else le(left, right) if "=" in comparison else lt(left, right)


def _is_a_place(part: Filter) -> bool:
    """CR 400.7: what has left a zone is not said to be in it, whatever else is remembered of it."""
    return part == Is("permanent") or (isinstance(part, InZone) and part.zone != "exiled")


def holds(scope: Context[CharacteristicsView], condition: Condition) -> Bool:
    notes = scope.view.notes
    match condition:
        case q.Compare(q.Count(AllOf(parts) as of), ">=", 1) if any(map(_is_a_place, parts)):
            return some(conj(fits, scope.view.present(thing)) for thing, fits in scope.objects(of).items())
        case q.Compare(q.Count(of), ">=", 1):
            return some(scope.objects(of).values())
        case q.Compare(Tally(when="last turn")) if (
            scope.game.clock.first_turn and scope.game.clock.number == 1
        ):
            return False  # There was none.
        case q.ChoiceIs(key, "yes") if key == MONARCH and scope.game.is_played:
            crowns = (effect for effect in scope.game.effects if MONARCH in effect.status.flags)
            return some(overlap(crown.controller, scope.you) for crown in crowns)
        case q.ChoiceIs(key, "yes") if key in EVER:
            return disj(has_happened(scope, key), said_of_this_turn(scope, key))
        case q.Compare(left, comparison, right):
            return compare(scope.number(left), comparison, scope.number(right))
        case q.Both(parts):
            return notes.every(holds(scope, part) for part in parts)
        case q.Either(parts):
            return notes.some(holds(scope, part) for part in parts)
        case q.Unless(part):
            return neg(holds(scope, part))
        case q.SomePlayer(who, part):
            return notes.some(
                conj(guard, holds(replace(scope, that_player={seat: True}), part))
                for seat, guard in scope.players(who).items()
            )
        case q.TurnOf(who):
            return overlap(scope.game.turn, scope.players(who))
        case q.During(step):
            return scope.game.step.get(step, False)
        case q.ChoiceIs(key, value, options):
            return chosen(scope, key, options).get(value, False)
        case q.Paired(None):
            return some(partner(scope).values())
        case q.Paired(including) if including is not None:
            itself = scope.fits(including, scope.source)
            return some(conj(g, disj(itself, scope.fits(including, t))) for t, g in partner(scope).items())
        case q.Attacking(what, whom):
            return some(
                conj(
                    fits,
                    scope.game.status(t).in_combat,
                    overlap(among(scope.game.status(t).attacking), scope.players(whom)),
                )
                for t, fits in scope.objects(what).items()
            )
        case q.Blocking(blocker, attacker):
            status, attackers = scope.game.status, scope.objects(attacker)
            return some(
                conj(fits, blocks, attackers.get(other, False), status(t).in_combat, status(other).in_combat)
                for t, fits in scope.objects(blocker).items()
                for other, blocks in status(t).blocking.items()
            )
        case q.InIdentity(color):
            people = scope.game.players
            return some(conj(you, people[seat].identity.get(color, False)) for seat, you in scope.you.items())
        case q.WasCast():
            return holds(scope, q.ChoiceIs("cast", "yes")) if scope.cast is None else scope.cast
    rare.load()
    return rare.holds(condition, scope)
