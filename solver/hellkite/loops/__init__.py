"""`loop`: which gains a player can make as large as they like, each with a proof."""
