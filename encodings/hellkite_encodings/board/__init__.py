"""The board model and its reader."""
