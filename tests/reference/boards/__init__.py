"""Seeded random games, made of the invented cards."""
