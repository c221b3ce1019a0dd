"""Each kind of event, with the effects that may replace it and the abilities that it triggers."""
