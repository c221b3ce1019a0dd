"""Abilities that destroy, and abilities that change what comes of it."""

import operator
from dataclasses import replace

from reference.characteristics import mana_value
from reference.destruction import Destroys, Indestructible, Redirects, Regenerates, UmbraArmor

INDESTRUCTIBLE = Indestructible("Indestructible")
UMBRA_ARMOR = UmbraArmor("Umbra armor")
COMPARISONS = {"": operator.eq, " or less": operator.le, " or greater": operator.ge}
MOVES = {
    "exile": "exile it",
    "hand": "return it to its owner's hand",
    "library": "put it on top of its owner's library",
}


def destroy_all(plural, kind):
    return Destroys(f"Destroy all {plural}.", lambda game, this, it, x: kind.test(game, this, it))


def by_mana_value(kind, bound, comparison):
    """`bound` is a number or "X"."""

    def hits(game, this, it, x):
        limit = x if bound == "X" else bound
        return kind.test(game, this, it) and COMPARISONS[comparison](mana_value(game, it), limit)

    return Destroys(f"Destroy each {kind.words} with mana value {bound}{comparison}.", hits)


def by_counters(kind, counter):
    """CR 608.2h: the counters are counted as they last were, if the source is gone."""

    def hits(game, this, it, x):
        return kind.test(game, this, it) and mana_value(game, it) == this.counters.get(counter, 0)

    number = f"the number of {counter} counters on this artifact"
    return Destroys(f"Destroy each {kind.words} with mana value equal to {number}.", hits)


def of_damaged_players(sweep):
    return replace(
        sweep,
        text=f"{sweep.text[:-1]} whose controller was dealt combat damage by this creature this turn.",
        hits=lambda game, this, it, x: it.controller in this.damaged and sweep.hits(game, this, it, x),
    )


def without_regeneration(sweep):
    return replace(sweep, text=f"{sweep.text} They can't be regenerated.", allows_regeneration=False)


def activated(sweep, cost, sacrificed=None):
    cost += f", Sacrifice this {sacrificed}" if sacrificed else ""
    return replace(sweep, text=f"{cost}: {sweep.text}", sacrifices_source=bool(sacrificed))


def regenerates(noun):
    return Regenerates(f"If this {noun} would be destroyed, regenerate it.")


def _itself(game, this, it):
    return it is this


def instead_of_dying(zone):
    return Redirects(f"If this creature would die, {MOVES[zone]} instead.", _itself, zone)


def shuffles_back(name):
    return Redirects(
        f"If {name} would be put into a graveyard from anywhere, "
        f"reveal {name} and shuffle it into its owner's library instead.",
        _itself,
        "library",
    )


def instead_of_others_dying(kind, zone):
    return Redirects(f"If {kind.one} would die, {MOVES[zone]} instead.", kind.test, zone)


def instead_of_graveyard(kind, zone):
    text = f"If {kind.one} would be put into a graveyard from the battlefield, {MOVES[zone]} instead."
    return Redirects(text, kind.test, zone)


def exiles_from_anywhere(tokens_too, whose):
    """`whose` is "a", "your" or "an opponent's". The graveyard is the owner's (CR 701.8a)."""

    def covers(game, this, it):
        own = (it.owner or it.controller) == this.controller
        return (tokens_too or not it.token) and {"a": True, "your": own, "an opponent's": not own}[whose]

    what = "a card or token" if tokens_too else "a card"
    text = f"If {what} would be put into {whose} graveyard from anywhere, exile it instead."
    return Redirects(text, covers, "exile")
