"""The atlas: every small set of real cards for which the order of replacement effects matters."""
