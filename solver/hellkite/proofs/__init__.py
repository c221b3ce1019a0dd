"""Theorems about the rules, proved on boards that are left unknown."""
