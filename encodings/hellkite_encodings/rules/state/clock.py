"""Where a game is in its turns (CR 500)."""

from dataclasses import dataclass

from hellkite_encodings.board.model import TURN_STEPS

STEP_ORDER = tuple(TURN_STEPS)
COMBAT_STEPS = tuple(step for step, phase in TURN_STEPS.items() if phase == "combat")


def steps_after(step: str) -> tuple[str, ...]:
    return STEP_ORDER[STEP_ORDER.index(step) + 1 :]


@dataclass(frozen=True)
class Clock:
    step: str = "main"  # One of TURN_STEPS.
    ahead: tuple[str, ...] = steps_after("main")  # The steps that this turn has yet to begin.
    number: int = 1  # The board's turn is 1.
    first_turn: bool = False  # Turn 1 is the game's first.
    priority: bool = True  # Players get priority in this step.
    attackers: bool = False  # Some were declared in this combat (CR 508.8).
    extra_turns: tuple[int, ...] = ()  # Whose they are, the next one first (CR 500.7).
    last_in_order: int | None = None  # During extra turns: who had the last turn that was not one.
