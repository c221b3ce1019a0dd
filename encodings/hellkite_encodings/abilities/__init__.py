"""The small typed language of abilities, which everything else speaks."""
