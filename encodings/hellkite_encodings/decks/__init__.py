"""Decklists, as deck builders and game clients export them."""
