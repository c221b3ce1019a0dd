"""Which text that is not understood could bear on an answer."""
