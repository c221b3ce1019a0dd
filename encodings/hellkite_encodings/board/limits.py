"""Limits on input, set far above any real game, so that a hostile file is refused quickly."""

FILE_BYTES = 2_000_000
NESTING = 40
VALUES = 200_000  # In one file, counting a YAML alias as all that it stands for.
PLAYERS = 100
PERMANENTS = 10_000  # Also the most cards in any other zone.
AMOUNT = 1_000_000_000
NAME_LENGTH = 300
TEXT_LENGTH = 10_000
CUSTOM_TEXT = 250_000  # On all of a board's custom cards and tokens. It is read before any timeout starts.
