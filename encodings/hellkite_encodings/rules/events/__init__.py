"""Each kind of event, with the effects that may replace it. All run on `replacement.Orders`."""
