"""What in a deck could turn a loop's gains into a win. It is matched from the text, and is not proved."""

from collections.abc import Iterator, Sequence

from hellkite.loops.combos import Combo
from hellkite.loops.exchange import awaited, may_fit
from hellkite.loops.telling import GAIN_WORDS
from hellkite.questions.words import listing
from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities import triggers as t
from hellkite_encodings.abilities.base import Ability, Effect, mentions
from hellkite_encodings.abilities.effects import instructions
from hellkite_encodings.abilities.events import ChangeLife, EntersWith
from hellkite_encodings.abilities.one_shots import DealDamage, DivideDamage
from hellkite_encodings.abilities.quantities import X
from hellkite_encodings.abilities.zones import Draw, Mill
from hellkite_encodings.cards.card import Card, Face
from hellkite_encodings.rules.loops.moves import Made
from hellkite_encodings.rules.payment.mana_sources import mana_symbols

_BY_ITSELF = {"life-loss": "the loss of life", "turns": "the turns", "combats": "the combats"}
_EVENTS = {"enters": "enters", "deaths": "dies", "casts": "cast"}  # Other gains are named as in `exchange`.
_MOST_NAMED = 5


def wins(combo: Combo, cards: Sequence[Card]) -> list[dict[str, str]]:
    """Each {card, with, by}: the gain that it takes, and what it does with that. Draws come last."""
    found = {
        card.name: {"card": card.name, "with": gain, "by": result}
        for card in cards
        for gain, result in sorted(_outlets(card, combo), key=lambda pair: pair[1] != "draws")
    }
    return sorted(found.values(), key=lambda each: each["by"] == "draws")


def _outlets(card: Card, combo: Combo) -> Iterator[tuple[str, str]]:
    gains = combo.gains
    for face in card.faces:
        abilities = [ability for line in face.lines for ability in line.abilities]
        for ability in abilities:
            if (result := _result(getattr(ability, "effects", ()))) is None:
                continue
            if isinstance(ability, k.Triggered):
                takes = (gain for gain in gains if result != "draws" and _is_set_off(ability, gain, combo))
                yield from ((gain, result) for gain in takes)
            if "mana" in gains and _is_a_sink(ability, face, abilities):
                yield "mana", result


def _result(effects: Sequence[Effect]) -> str | None:
    for step in instructions(tuple(effects)):
        match step:
            case DealDamage(to) | DivideDamage(to) if to.players not in (None, "you"):
                return "damage"
            case ChangeLife("lose", _, who) if who != "you":
                return "life-loss"
            case Mill(who=who) if who != "you":
                return "mill"
    return "draws" if mentions(tuple(effects), Draw) else None


def _is_set_off(ability: k.Triggered, gain: str, combo: Combo) -> bool:
    if ability.once_each_turn or ability.condition or isinstance(ability.trigger, t.Nth):
        return False
    flows = (flow for use in awaited(t.unwrapped(ability.trigger))[:1] for flow in use)
    wanted = [flow for flow in flows if flow.kind == _EVENTS.get(gain, gain)]
    involved = (types for loop in combo.loops for made in loop.proved.cycle for types in _arriving(made))
    kinds = list(involved) if gain in _EVENTS else [None]
    return any(may_fit(flow.what, types) for flow in wanted for types in kinds)


def _arriving(made: Made) -> Iterator[frozenset[str]]:
    """The types of each permanent and spell that the move brings."""
    old, new = ({*game.permanents, *game.in_zone("stack")} for game in (made.before.game, made.after.game))
    for thing in new - old:
        yield frozenset((*thing.traits.types, *["token"] * (made.after.game.flag(thing, "token") is True)))


def _is_a_sink(ability: Ability, face: Face, abilities: Sequence[Ability]) -> bool:
    """It does more for more mana: by an X, or as it costs only mana, or only counters that an X gives."""
    if isinstance(ability, k.Activated):
        of_counters = all(isinstance(cost, k.RemoveCounters) for cost in ability.costs)
        if ability.restrictions or not ability.costs:
            return False
        if of_counters:
            return "{X}" in face.mana_cost and mentions(tuple(abilities), EntersWith)
        symbols = mana_symbols(ability.costs)
        return all(isinstance(cost, k.ManaCost) for cost in ability.costs) or (
            "X" in symbols and mentions(ability.effects, X)
        )
    return "{X}" in face.mana_cost and mentions(ability, X)


def in_words(gains: Sequence[str], outlets: Sequence[dict[str, str]]) -> str:
    if own := [words for gain, words in _BY_ITSELF.items() if gain in gains]:
        return f"To win: {own[0]} can do it."
    named = [f"{each['card']} ({GAIN_WORDS[each['by']]})" for each in outlets]
    if "damage" in gains and not named:
        return "To win: the damage, if it can be aimed at a player."
    return (
        f"To win, try {listing(named, 'or', _MOST_NAMED)}."
        if named
        else "Nothing in the list was seen to turn that into a win."
    )
