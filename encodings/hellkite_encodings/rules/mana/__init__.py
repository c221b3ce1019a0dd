"""Mana (CR 106)."""
