"""Whether a condition holds."""

from dataclasses import replace

from hellkite_encodings.abilities import quantities as q
from hellkite_encodings.abilities.base import Comparison, Condition, Filter
from hellkite_encodings.abilities.designations import Ascends, Monarch
from hellkite_encodings.abilities.filters import AllOf, ControlledBy, InZone, Is
from hellkite_encodings.abilities.history import EVER, Tally
from hellkite_encodings.logic.guarded import overlap
from hellkite_encodings.logic.terms import Bool, Int, conj, disj, eq, le, lt, neg, some
from hellkite_encodings.rules.evaluate import rare
from hellkite_encodings.rules.evaluate.choices import chosen
from hellkite_encodings.rules.evaluate.context import Context
from hellkite_encodings.rules.evaluate.pairs import partner
from hellkite_encodings.rules.evaluate.past import BLESSING, MONARCH, has_happened, said_of_this_turn
from hellkite_encodings.rules.evaluate.players import among, note_commanders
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
            return holds(scope, Monarch("you"))
        case q.ChoiceIs(key, "yes") if key == BLESSING:
            return _is_blessed(scope)
        case q.ChoiceIs(key, "yes") if key.endswith(" on top") and scope.game.is_played:
            return _is_on_top(scope, key.removesuffix(" on top").capitalize())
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
            note_commanders(scope)
            return some(conj(you, people[seat].identity.get(color, False)) for seat, you in scope.you.items())
        case q.WasCast():
            return holds(scope, q.ChoiceIs("cast", "yes")) if scope.cast is None else scope.cast
    rare.load()
    return rare.holds(condition, scope)


def _is_blessed(scope: Context[CharacteristicsView]) -> Bool:
    """CR 702.131b. A board may say that it was gained earlier."""
    game = scope.game
    if game.is_played:
        return some(you for seat, you in scope.you.items() if (BLESSING, seat) in game.totals)
    now = Ascends in game.traits(scope.source).forms and le(10, scope.number(q.Count(ControlledBy("you"))))
    return now if now is True else disj(now, chosen(scope, BLESSING, ("yes", "no")).get("yes", False))


def _is_on_top(scope: Context[CharacteristicsView], kind: str) -> Bool:
    """It is in doubt while the top card could be one that has the type or one that does not."""
    piles = [pile for seat in scope.you for pile in scope.game.players[seat].library.piles[:1]]
    answers = {kind in card.traits.types if card.card else None for pile in piles for card in pile}
    for held in scope.game.traits(scope.source).abilities if len(answers) > 1 or None in answers else ():
        scope.game.notes.doubt(held)
    return True in answers
