"""Following the instructions of spells and abilities, and paying their costs (CR 608)."""
