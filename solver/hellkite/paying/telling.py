"""A replayed plan, in words."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import groupby

from hellkite.paying.replay import PlanStep, Replay
from hellkite.questions.words import Why, listing, mana_words, plural, pool_words
from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.mana import MANA_TYPES
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.rules.payment.mana_sources import HELPERS
from hellkite_encodings.rules.payment.outcomes import Branch
from hellkite_encodings.rules.payment.price import GENERIC, ON_X, SNOW, Bill


def cost_words(needs: Mapping[str, int]) -> str:
    colored = "".join(f"{{{need}}}" * needs.get(need, 0) for need in (SNOW, *MANA_TYPES))
    generic = sum(number for need, number in needs.items() if need == GENERIC or need.startswith(ON_X))
    return f"{{{generic}}}" * bool(generic or not colored) + colored


def tell_changes(cost: Bill, model: Model, why: Why) -> bool:
    """What made the total cost differ from the printed one. False if nothing did."""
    before = len(why.lines)
    for change in (each for each in cost.changes if model(each.times)):
        often = f", {model(change.times)} times" * (model(change.times) > 1)
        why.say(
            f"{change.name}: {change.how.symbols} {'more' if change.how.more else 'less'}{often}", "601.2f"
        )
    for name in (name for name, extra in cost.floors.items() if model(extra)):
        why.say(f"{name} raises the total by {{{model(cost.floors[name])}}}", "601.2f")
    return len(why.lines) > before


def _costs(step: PlanStep, model: Model, why: Why) -> Iterator[str]:
    use, source = step.use, step.use.means.source
    if step.spent:
        yield f"pay {mana_words(step.spent)}"
    if step.life_paid:
        why.cite("119.4", *["107.4f"] * bool(model(step.cost.life)))
        yield f"pay {step.life_paid} life"
    yield from (
        f"pay {c.amount or 'X'} energy" for c in use.means.costs if isinstance(c, k.Pay) and c.what != "life"
    )
    for take, picks in zip(use.means.takes, use.picks, strict=True):
        if names := ["it" if thing is source else thing.label for thing, n in picks.items() if model(n)]:
            why.cite(*[HELPERS[take.helps][0]] if take.helps else ())
            yield f"{take.cost.action} {listing(names)}" + f" for {take.helps}" * bool(take.helps)
    for thing, kind, amount, sign in use.means.marks:
        number = plural(amount if isinstance(amount, int) else model(use.x), f"{kind} counter")
        holder = "it" if thing is source else thing.label
        yield f"put {number} on {holder}" if sign > 0 else f"remove {number} from {holder}"


def _effects(step: PlanStep, model: Model, why: Why) -> Iterator[str]:
    show = partial(pool_words, model)
    for origin, pool, times in step.made:
        often = f" {times} times" * (times > 1)
        if isinstance(origin, Branch):
            start, replaced = origin.orders.path(pool, model)
            why.cite(*["106.6"] * bool(origin.limits), *["616.1"] * origin.orders.contested(model))
            yield f"add {show(start)}{often}" + (f", then {why.order(replaced, show)}" if replaced else "")
        else:
            why.cite("605.1b")
            yield f"{origin.source.name} triggers and adds {show(pool)}"
    if step.life_change:
        yield f"{'gain' if step.life_change > 0 else 'lose'} {abs(step.life_change)} life"


def tell(replay: Replay, words: str, why: Why) -> None:
    model, (*activations, last) = replay.model, replay.steps
    total = cost_words({need: model(amount) for need, amount in last.cost.needs.items()})
    if (half := last.use.means.source).zone == "stack" and half.name != words:
        why.say(f"It is cast as {half.name}", "709.3")
    if last.use.means.offered_by:
        why.say(f"{last.use.means.offered_by} offers an alternative cost", "118.9")
    if tell_changes(last.cost, model, why):
        why.say(f"The total cost is {total}", "601.2f")
    for name in dict.fromkeys(name for step in replay.steps for name in step.life_offers):
        why.say(f"{name} lets life pay for some of the mana", "601.2h")
    why.heading(f"pay for {words}" if not words.startswith("{") else f"pay {words}")
    lines = []
    for index, step in enumerate(activations):
        if index == replay.locked_after > 0:
            lines.append(("", "Only now begin, so that the total cost is locked in"))
        waiting = (later for later in activations[index + 1 :] if later.begun_after == index)
        lines += [(later.use.means.source.label, "begin to activate it, and pay below") for later in waiting]
        done = [", ".join(_costs(step, model, why)), *_effects(step, model, why)]
        lines.append((step.use.means.source.label, "; ".join(filter(None, done))))
    for what, alike in groupby(lines, key=lambda line: line[1]):
        labels = Counter(label for label, _ in alike)
        who = listing(label + f" {times} times" * (times > 1) for label, times in labels.items())
        why.step(f"{who}{', each' * (len(labels) > 1)}: {what}" if who else what)
    paid = listing(_costs(last, model, why)) or "pay nothing"
    why.step(paid[0].upper() + paid[1:], "601.2h")
    floating: Counter[str] = Counter()
    for mana, number in replay.pool.items():
        floating[mana.letter] += number
    limited = any(number and False in mana.purposes for mana, number in replay.pool.items())
    why.say(f"Left floating: {mana_words(floating)}" + ", not all of it free to spend" * limited)
    why.cite("601.2g", "605.3a")
