"""Every order that the timestamps of a game allow (CR 613.7)."""

from reference.layers import running_effects


def orders(game):
    """Lists of what has a timestamp, earliest first. One that is not said may fall anywhere."""
    stamped = list(dict.fromkeys(effect.stamp for effect in running_effects(game)))
    said = [one for one in stamped if getattr(one, "timestamp", None) is not None]
    found = [sorted(said, key=lambda one: one.timestamp)]
    for one in stamped:
        if one not in said:
            found = [[*order[:at], one, *order[at:]] for order in found for at in range(len(order) + 1)]
    return found
