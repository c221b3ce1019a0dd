"""Pictures of an answer: the orders of replacement effects, and what depends on what."""
