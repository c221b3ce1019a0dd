"""Oracle text to abilities, by a compositional grammar."""
