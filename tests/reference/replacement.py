"""Replacement effects in every order, for any kind of event."""


def every_order(event, effects):
    """CR 616.1e, 616.1f, 614.5: the events that may finally happen.

    An effect is a function from an event to the events that it may make of it: none if it does not apply.
    """
    outcomes = set()
    for index, effect in enumerate(effects):
        for changed in effect(event):
            outcomes |= every_order(changed, effects[:index] + effects[index + 1 :])
    return outcomes or {event}
