"""The order graph: which replacement effect, then which, to which outcome (CR 616.1)."""

from itertools import islice

from hellkite.pictures.picture import Picture
from hellkite.questions.question import Question, Replaced
from hellkite.questions.words import plural
from hellkite_encodings.logic.evaluate import Model

_MOST_STATES, _MOST_OUTCOMES, _MOST_EVENTS = 24, 6, 6


def _every_order(picture: Picture, event: Replaced) -> bool:
    """False if there are too many states to read."""
    states = list(islice(event.orders.walk(event.model), _MOST_STATES + 1))
    if len(states) > _MOST_STATES:
        return False
    later = {then for _, _, onward in states for _, then in onward}
    boxes = {}
    for state, what, onward in states:
        if state not in later:
            boxes[state] = picture._box((event, state), "start", event.title, event.show(what))
        elif onward:
            boxes[state] = picture._box((event, state), "state", event.show(what))
        else:
            boxes[state] = picture._box((event, event.show(what)), "outcome", event.show(what))
    for state, _, onward in states:
        for effect, then in onward:
            picture._join(
                boxes[state], picture._box((event, state, effect.name), "effect", effect.name), boxes[then]
            )
    return True


def _one_order_each(picture: Picture, event: Replaced) -> int:
    """One way to each of a few outcomes. It returns how many outcomes there are."""
    outcomes = list({event.show(each): each for each in event.model.members(event.orders.outcomes)}.values())
    for outcome in outcomes[:_MOST_OUTCOMES]:
        first, steps = event.orders.path(outcome, event.model)
        key: tuple[object, ...] = (event, event.show(first))
        boxes = [picture._box(key, "start", event.title, event.show(first))]
        for number, step in enumerate(steps, 1):
            key = (key, step.effect.name, event.show(step.after))
            boxes.append(picture._box((key, "effect"), "effect", step.effect.name))
            boxes.append(
                picture._box(key, "outcome" if number == len(steps) else "state", event.show(step.after))
            )
        picture._join(*boxes)
    return len(outcomes)


def order_graph(question: Question, model: Model) -> Picture:
    replaced = (e for e in question.replaced(model) if any(onward for _, _, onward in e.orders.walk(e.model)))
    events = list(islice(replaced, _MOST_EVENTS + 1))
    if not events:
        return Picture("No replacement effect applies.")
    picture = Picture("Every order of the replacement effects, from the top down (CR 616.1).")
    for event in events[:_MOST_EVENTS]:
        if not _every_order(picture, event):
            count = _one_order_each(picture, event)
            which = f"{_MOST_OUTCOMES} of the " * (count > _MOST_OUTCOMES) or "each of the "
            picture.caption = (
                f"Too many orders to draw: here is one for {which}{plural(count, 'outcome')} (CR 616.1)."
            )
    if len(events) > _MOST_EVENTS:
        picture.caption += f" Only the first {_MOST_EVENTS} events are drawn."
    return picture
