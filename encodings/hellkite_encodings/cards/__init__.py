"""A card's facts, the store that keeps them, the importers and the starter set."""
