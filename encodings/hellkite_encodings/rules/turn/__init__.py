"""Turns, priority and the stack: the step from one state of a game to the next (CR 117, 500)."""
