"""What the layers do to a permanent, layer by layer."""

from typing import Any

from hellkite.questions.words import COLOR_NAMES, Why, listing, type_line
from hellkite_encodings.abilities.kinds import Activated, Keyword
from hellkite_encodings.logic.evaluate import Model
from hellkite_encodings.rules.evaluate.view import CharacteristicsView
from hellkite_encodings.rules.layers.effects import ContinuousEffect, Layer
from hellkite_encodings.rules.layers.layer import Applied
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.layers.layers import size_counters
from hellkite_encodings.rules.state.objects import AbilityInstance, GameObject


def explain_layers(
    view: LayeredState, thing: GameObject, model: Model, why: Why, for_abilities: bool = False
) -> None:
    """With `for_abilities`, only the layers that change its types or its activated abilities."""
    layers = view.layers
    sized = not for_abilities and model(view.has_type(thing, "Creature"))
    for layer in Layer:
        if (layer > Layer.ABILITY and not sized) or (for_abilities and layer in (Layer.TEXT, Layer.COLOR)):
            continue
        if layer in layers.defined and not for_abilities:
            effects = layers.defining(layer, thing)
            if any(model(effect.exists(layers.defined[layer])) for effect in effects):
                number, rule = ("7a", "613.4a") if layer == Layer.SET_SIZE else (layer.number, "613.3")
                why.say(
                    f"Layer {number}: its own characteristic-defining ability applies first", rule, "604.3"
                )
        if layer == Layer.MODIFY_SIZE:
            power, toughness = (
                model(size_counters(view.game, thing, stat)) for stat in ("power", "toughness")
            )
            if power or toughness:
                why.say(f"Layer 7c: its counters give it {power:+}/{toughness:+}", "613.4c")
        if applied := layers.applied.get(layer):
            idle = for_abilities and layer == Layer.ABILITY and _same_activated(applied, thing, model)
            if not idle:
                _explain(applied, thing, model, why)


def _same_activated(applied: Applied, thing: GameObject, model: Model) -> bool:
    before, after = (model.members(v.aspect("abilities", thing)) for v in (applied.below, applied.view))
    return all(
        not isinstance(held.ability, Activated) and held.ability != Keyword("haste")
        for held in {*before} ^ {*after}
    )


def _explain(applied: Applied, thing: GameObject, model: Model, why: Why) -> None:
    layer, near = applied.layer, applied.near(thing)
    hits = [effect for effect in near if model(applied.applies(effect, thing))]
    hits.sort(key=lambda effect: (*map(model, applied.place(effect)), model(effect.timestamp(applied.below))))
    printed = CharacteristicsView(applied.below.game)
    missed = [e for e in near if e not in hits and e.first == layer and model(e.covers(printed, thing))]
    for effect in (*hits, *missed):
        _dependencies(applied, effect, model, why)
    for effect in missed:
        lost = not model(applied.view.aspect("abilities", effect.source).get(effect.held, False))
        reason = "has lost that ability" if lost else "no longer covers it"
        why.say(
            f"Layer {layer.number}: {effect.source.name} {reason} by its turn, and does not apply", layer.rule
        )
    if not hits:
        return
    clashes = len(hits) > 1 and any(applied.clash(a, b, thing) for a in hits for b in hits if a is not b)
    names = [effect.source.name for effect in hits]
    order = f"{', then '.join(names)}" if clashes else listing(names)
    rules = [layer.rule, *["613.7"] * clashes]
    result = _state(applied, thing, model)
    if layer == Layer.TYPE and not model(applied.view.aspect("text", thing).get(True, False)):
        result, rules = f"{result}, without its printed abilities", [*rules, "305.7"]
    why.say(f"Layer {layer.number}: after {order}, {result}", *rules)
    for effect in (effect for effect in hits if effect.first != layer):
        if not model(applied.below.aspect("abilities", effect.source).get(effect.held, False)):
            why.say(
                f"{effect.source.name} has lost that ability, but its effect had begun and goes on", "613.6"
            )


def _dependencies(applied: Applied, effect: ContinuousEffect, model: Model, why: Why) -> None:
    if ordering := applied.ordering(effect):
        start = f"Layer {applied.layer.number}: {effect.source.name}"
        for pile, first, when in ordering.waited:
            if effect in pile and model(when):
                why.say(f"{start} depends on {first[0].source.name}, so it waits for it", "613.8a", "613.8b")
        for pile, first, when in ordering.loops:
            if effect in pile and model(when):
                why.say(
                    f"{start} is in a dependency loop with {first[0].source.name}, so timestamps decide",
                    "613.8b",
                )


def _state(applied: Applied, thing: GameObject, model: Model) -> str:
    def members(view: CharacteristicsView) -> list[Any]:
        return model.members(view.aspect(applied.layer.aspects[0], thing))

    now = members(applied.view)
    match applied.layer:
        case Layer.CONTROL:
            return f"its controller is {applied.view.game.players[now[0]].name}"
        case Layer.TEXT:
            return f"it is named {listing(now)}"
        case Layer.TYPE:
            return f"it is {type_line(now)}"
        case Layer.COLOR:
            return f"it is {listing(COLOR_NAMES[color] for color in now) or 'colorless'}"
        case Layer.ABILITY:
            before = members(applied.below)
            gained, lost = (
                dict.fromkeys(_ability(h) for h in a if h not in b) for a, b in ((now, before), (before, now))
            )
            changes = [
                f"{verb} {listing(names)}" for verb, names in (("lost", lost), ("gained", gained)) if names
            ]
            return f"it has {' and '.join(changes) or 'the same abilities'}"
    return f"it is {model(applied.view.stat(thing, 'power'))}/{model(applied.view.stat(thing, 'toughness'))}"


def _ability(held: AbilityInstance) -> str:
    if isinstance(held.ability, Keyword):
        return held.ability.name
    return (
        f"{'an activated ability' if isinstance(held.ability, Activated) else 'an ability'} from {held.card}"
    )
