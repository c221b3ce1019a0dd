"""Invented abilities: each function gives a wording and, beside it, what that wording does."""
