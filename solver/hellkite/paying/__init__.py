"""Finding a plan to pay with Z3, replaying it, and saying what is short where there is none."""
