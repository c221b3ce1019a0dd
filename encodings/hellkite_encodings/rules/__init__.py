"""The Comprehensive Rules, as terms and graphs over a game that may be partly unknown."""
