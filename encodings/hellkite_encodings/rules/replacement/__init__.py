"""Replacement and prevention effects, in every order (CR 614-616)."""
