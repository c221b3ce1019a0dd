"""Combat damage (CR 510)."""
