"""Magic as logic: cards, abilities, boards and rules. Internal; programs import `hellkite`."""
