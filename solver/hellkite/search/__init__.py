"""Boards with holes in them, and searching the card pool for what fills the holes."""
