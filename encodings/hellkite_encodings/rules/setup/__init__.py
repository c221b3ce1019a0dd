"""From what a board says to a game that the rules can run on."""
