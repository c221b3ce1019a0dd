"""An effect that ends the turn (CR 724.1)."""

from hellkite_encodings.abilities.game import EndTurn
from hellkite_encodings.logic.guarded import known
from hellkite_encodings.rules.combat import steps as combat
from hellkite_encodings.rules.events import zones
from hellkite_encodings.rules.resolution import state_based
from hellkite_encodings.rules.resolution.instructions import Resolution, meaning
from hellkite_encodings.rules.resolution.lasting import end_effects
from hellkite_encodings.rules.state.objects import altered


@meaning.register
def end_turn(effect: EndTurn, run: Resolution) -> None:
    """CR 724.1a to 724.1d: the stack is exiled, and the game goes straight to the cleanup step."""
    course = run.course
    course.change_game(waiting=())
    zones.move(course, known(course.game.in_zone("stack")), "exile", "724.1b")
    course.change_game(stack=())
    state_based.perform(course)
    if course.game.waiting or course.game.clock.step == "cleanup" or not course.settles:
        run.doubt()  # What has just triggered would have to wait for the cleanup step.
    end_effects(course, lambda _, held: held.until == "end of combat")
    combat.end_combat(course)
    clock = altered(course.game.clock, step="end", ahead=("cleanup",), priority=False, attackers=False)
    course.change_game(clock=clock)
