"""Continuous effects in layers 2 to 7 (CR 613). A state maps each permanent to what it is so far."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from reference.characteristics import copiable, mana_value
from reference.mana import land_abilities
from reference.model import Ability, Card, Effect, Face, Keyword, Lasting, keyword

LAYERS = ("2", "4", "5", "6", "7a", "7b", "7c", "7d")
SUPERTYPES = {"Basic", "Legendary", "Snow"}
CARD_TYPES = {"Artifact", "Creature", "Enchantment", "Land"}
KEYWORD_COUNTERS = ("flying", "haste", "trample", "vigilance")
STAT_COUNTERS = {"+1/+1": 1, "-1/-1": -1}


@dataclass(frozen=True)
class Now:
    controller: str
    words: frozenset  # Supertypes, card types and subtypes.
    colors: frozenset
    printed: tuple
    power: int
    toughness: int
    mana_value: int
    gained: tuple = ()  # From its land types, and then from effects.

    @property
    def abilities(self):
        return self.printed + self.gained

    @property
    def keywords(self):
        return {one.word for one in self.abilities if isinstance(one, Keyword)}


@dataclass(frozen=True)
class Part:
    """What an effect does in one layer."""

    layer: str
    change: Callable  # (now, value) -> now
    value: Callable = lambda *_: None  # (state, you, source, permanent) -> what `change` is given


@dataclass(frozen=True)
class Continuous(Ability):
    covers: Callable  # (state, you, source, permanent) -> bool
    parts: tuple[Part, ...]
    condition: Callable = lambda *_: True  # (state, you, source) -> bool
    defining: bool = False  # CR 604.3


@dataclass(eq=False)
class Running:
    """One continuous effect, on its way through the layers."""

    source: object
    ability: Continuous
    stamp: object  # The thing whose timestamp it has.
    static: bool = False
    locked: list | None = None  # CR 613.6: what it applied to in its first layer.

    def plan(self, state, layer):
        """What it would do to each thing that it would apply to now; None if it does not exist."""
        source, ability = self.source, self.ability
        you = source.controller if isinstance(source, Effect) else state[source].controller
        things = self.locked
        if things is None:
            if self.static and ability not in state[source].printed:
                return None
            if not ability.condition(state, you, source):
                return None
            things = [it for it in state if ability.covers(state, you, source, it)]
        return {it: [part.value(state, you, source, it) for part in self.parts(layer)] for it in things}

    def parts(self, layer):
        return [part for part in self.ability.parts if part.layer == layer]

    def applied(self, state, layer):
        after = dict(state)
        for it, values in self.plan(state, layer).items():
            for part, value in zip(self.parts(layer), values, strict=True):
                after[it] = part.change(after[it], value)
        return after


def gains(*abilities):
    return Part("6", lambda now, _: replace(now, gained=now.gained + abilities))


def running_effects(game):
    found = []
    for one in game.battlefield:
        statics = [ability for ability in copiable(one).abilities if isinstance(ability, Continuous)]
        found += [Running(one, ability, one, static=True) for ability in statics]
        for word in KEYWORD_COUNTERS:
            if one.counters.get(word):  # CR 122.1b, 613.7c
                counter = Continuous("", lambda _, __, this, it: it is this, (gains(keyword(word)),))
                found.append(Running(one, counter, (one, word)))
    for effect in game.effects:
        for ability in effect.card.front.abilities:
            if isinstance(ability, Lasting) and isinstance(ability.effect, Continuous):
                found.append(Running(effect, ability.effect, effect))
    return found


def dependencies(state, layer, effects):
    """CR 613.8a, by trying it: for each effect, those whose application would change its plan."""
    after = {one: one.applied(state, layer) for one in effects}
    plans = {one: one.plan(state, layer) for one in effects}
    return {
        one: {other for other in effects if other is not one and one.plan(after[other], layer) != plans[one]}
        for one in effects
    }


def reachable(depends, start):
    seen = set(depends[start])
    while more := {further for one in seen for further in depends[one]} - seen:
        seen |= more
    return seen


def next_effect(state, layer, effects):
    """CR 613.8b: the earliest that depends on nothing outside a loop with it."""
    depends = dependencies(state, layer, effects)
    return next(one for one in effects if all(one in reachable(depends, other) for other in depends[one]))


def earliest(state, layer, effects):
    """A wrong rule that ignores dependency, to tell the boards on which dependency matters."""
    return effects[0]


def through_layer(state, layer, effects, pick):
    """CR 613.3, 613.8c: characteristic-defining abilities first; the order is judged again at each step."""
    for defining in (True, False):
        left = [one for one in effects if one.parts(layer) and one.ability.defining == defining]
        while existing := [one for one in left if one.plan(state, layer) is not None]:
            effect = pick(state, layer, existing) if len(existing) > 1 else existing[0]
            effect.locked = list(effect.plan(state, layer))
            state = effect.applied(state, layer)
            left.remove(effect)
    return state


def _start(game, permanent):
    shown = copiable(permanent)
    power, toughness = (0 if stat == "*" else stat for stat in (shown.power, shown.toughness))  # CR 208.2a
    words, colors = frozenset(shown.type_line.split()) - {"—", "Token"}, frozenset(shown.colors)
    value = mana_value(game, permanent)
    return Now(permanent.controller, words, colors, shown.abilities, power, toughness, value)


def _with_counters(permanent, now):
    """CR 122.1a. No invented effect reads power or toughness, so their place within 7c cannot matter."""
    change = sum(step * permanent.counters.get(kind, 0) for kind, step in STAT_COUNTERS.items())
    return replace(now, power=now.power + change, toughness=now.toughness + change)


def final_state(game, order, pick=next_effect):
    effects = sorted(running_effects(game), key=lambda one: order.index(one.stamp))
    state = {one: _start(game, one) for one in game.battlefield}
    for layer in LAYERS:
        state = through_layer(state, layer, effects, pick)
        if layer == "4":
            for one, now in state.items():
                state[one] = replace(now, gained=tuple(land_abilities(now.words.__contains__)))
        if layer == "7c":
            state = {one: _with_counters(one, now) for one, now in state.items()}
    return state


def characteristics(now):
    """In the form of the product's answer, with its lists sorted."""
    is_creature = "Creature" in now.words  # CR 208.3
    return {
        "supertypes": sorted(now.words & SUPERTYPES),
        "types": sorted(now.words & CARD_TYPES),
        "subtypes": sorted(now.words - SUPERTYPES - CARD_TYPES),
        "colors": sorted(now.colors),
        "keywords": sorted(now.keywords),
        "power": now.power if is_creature else None,
        "toughness": now.toughness if is_creature else None,
    }


def outcome(game, order, pick=next_effect):
    return [(now.controller, characteristics(now)) for now in final_state(game, order, pick).values()]


def settled(game, order):
    """A game whose cards show the result of the layers, and its permanents by id."""
    flat = {}
    for one, now in final_state(game, order).items():
        printed = copiable(one)
        shown = Face(printed.name, " ".join(now.words), printed.mana_cost, now.abilities, settled=True)
        plain = {"copy_of": None, "face_down": False, "back_up": False}
        flat[one.id] = replace(one, card=Card(shown), controller=now.controller, **plain)
    for one in flat.values():
        one.attached_to = one.attached_to and flat.get(one.attached_to.id)
    return replace(game, permanents=list(flat.values())), flat
