"""What hides in a deck: the combinations of its cards that a player should know about."""
