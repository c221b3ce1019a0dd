"""What the phrases of the ability language mean in a game: objects, players, numbers, conditions."""
