"""What a game is made of: objects, players, zones, and what is not known about them."""
