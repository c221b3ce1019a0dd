"""The interaction of continuous effects (CR 613)."""
