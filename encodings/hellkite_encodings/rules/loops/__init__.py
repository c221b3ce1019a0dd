"""Finding loops that a player can repeat, and what it takes to prove that they never end (CR 732)."""
