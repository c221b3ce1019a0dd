"""Destroying permanents (CR 701.8)."""
