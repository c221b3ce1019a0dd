"""Importing this gives every instruction that has a meaning its meaning."""

from hellkite_encodings.rules.resolution import amounts, lasting, permanents

__all__ = ["amounts", "lasting", "permanents"]
