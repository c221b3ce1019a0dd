"""Paying a cost: its total, the mana abilities that may be activated for it, and in what order."""
