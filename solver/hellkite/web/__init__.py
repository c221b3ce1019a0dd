"""The workbench: a local page over the public API. It holds no rules."""
