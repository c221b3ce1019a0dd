"""The additional costs of a spell, and what is recorded of its casting (CR 601.2b, 118.8)."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from hellkite_encodings.abilities.base import Cost, walk
from hellkite_encodings.abilities.casting import REPEATED_COSTS, ExtraCost, ModeCosts, paid_key
from hellkite_encodings.abilities.effects import Modes
from hellkite_encodings.abilities.kinds import ManaCost
from hellkite_encodings.abilities.mana import COLORS, MANA_TYPES
from hellkite_encodings.abilities.prices import AlsoCosts
from hellkite_encodings.abilities.quantities import ChoiceIs, Unsaid
from hellkite_encodings.board.model import Seat
from hellkite_encodings.english import describe
from hellkite_encodings.errors import LimitError
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice
from hellkite_encodings.rules.layers.in_force import abilities_of
from hellkite_encodings.rules.resolution.announcing import Paragraph
from hellkite_encodings.rules.state.mana_value import cost_value
from hellkite_encodings.rules.state.objects import GameObject, Mana
from hellkite_encodings.rules.state.stack import Part
from hellkite_encodings.rules.turn.paying_mana import most_mana
from hellkite_encodings.rules.turn.total_cost import mana_in

_SAME_AS = {"multikicker": "kicker", "megamorph": "morph"}


class Extras(NamedTuple):
    costs: tuple[Cost, ...]
    facts: dict[str, str]  # For the spell's `chosen`.


def is_named(name: str, wanted: Collection[str]) -> bool:
    """CR 702.33c, 702.37b: a variant goes by the name of its keyword too."""
    return name in wanted or _SAME_AS.get(name) in wanted


def additional_costs(course: Course, spell: GameObject, wanted: Sequence[str] | None, free: bool) -> Extras:
    """Those that must be paid, and those that the player chooses to. `wanted` is what `with` says."""
    (seat,), view = spell.controller, course.view
    costs, paid, facts = list[Cost](), Counter[str](), dict[str, str]()
    for must in abilities_of(view, spell, AlsoCosts) if ModeCosts not in spell.traits.forms else ():
        choice = Choice(seat, f"the additional cost of {spell.name}", "601.2b")
        costs += course.choose(choice, must.ability.options, lambda each: ", ".join(map(describe, each)))
    offers = [
        f.ability
        for f in abilities_of(view, spell, ExtraCost)
        if f.ability.name not in ("escalate", "splice")
    ]
    for place, extra in enumerate(offers):
        unnamed = extra.name in ("additional", "life for mana") and bool(wanted)  # No keyword could name it.
        if wanted is not None and not unnamed and not is_named(extra.name, wanted):
            continue
        last = all(later.name != extra.name for later in offers[place + 1 :])
        least = int(wanted is not None and not unnamed and last and not paid[extra.name])
        times = _times(course, spell, extra, least, free)
        costs += extra.costs * times
        paid[extra.name] += times
        if extra.name == "gift" and times:  # CR 702.174a
            foes = [course.name(Seat(other)) for other in course.game.seats if other != seat]
            facts["player"] = course.choose(
                Choice(seat, f"who gets the gift of {spell.name}", "702.174a"), foes
            )
        if extra.name == "kicker" and sum(each.name == "kicker" for each in offers) > 1:  # CR 702.33f
            facts[f"kicked with {mana_in(extra.costs)}"] = "yes" if times else "no"
    if kicks := paid.pop("kicker", 0) + paid.pop("multikicker", 0):  # CR 702.33d
        facts |= {"kicked": "yes", "times kicked": str(kicks)}
    facts |= {paid_key(name): str(n) if name in REPEATED_COSTS else "yes" for name, n in paid.items() if n}
    return Extras(tuple(costs), facts)


def _times(course: Course, spell: GameObject, extra: ExtraCost, least: int, free: bool) -> int:
    (seat,) = spell.controller
    if not extra.repeats:
        choice = Choice(
            seat, f"{extra.name} {', '.join(map(describe, extra.costs))} for {spell.name}", "601.2b"
        )
        return least or int(course.decide(course.yes(choice)))
    each = course.value(cost_value(mana_in(extra.costs)))
    if free or not each:
        raise LimitError(f"nothing bounds how often the {extra.name} cost of {spell.name} is paid")
    most = max(least, most_mana(course, seat) // each)
    return course.choose(Choice(seat, f"{extra.name} for {spell.name}", "601.2b"), range(least, most + 1))


def mode_costs(
    course: Course, spell: GameObject, paragraphs: Sequence[Paragraph], parts: Sequence[Part]
) -> list[Cost]:
    """CR 702.120a, 702.172a, 702.183a."""
    modes = [
        mode
        for _, effects in paragraphs
        for e in effects
        if isinstance(e, Modes) and e.announced
        for mode in e.modes
    ]
    picked = [place for place, mode in enumerate(modes) if any(part.effects is mode for part in parts)]
    costs: list[Cost] = []
    for priced in abilities_of(course.view, spell, ModeCosts):
        course.doubt(priced.held, len(modes) != len(priced.ability.symbols))
        costs += (ManaCost(price) for place, price in enumerate(priced.ability.symbols) if place in picked)
    for extra in abilities_of(course.view, spell, ExtraCost):
        costs += extra.ability.costs * (len(picked) - 1) if extra.ability.name == "escalate" else ()
    return costs


def mana_facts(spell: GameObject, spent: Sequence[Mana]) -> dict[str, str]:
    """What its own text asks about the mana that was spent on it (CR 601.2h)."""
    types = Counter(mana.type for mana in spent)
    numbers = {f"{kind} spent": types[kind] for kind in MANA_TYPES}
    numbers |= {"colors spent": sum(color in types for color in COLORS), "mana spent": len(spent)}
    facts = {}
    for node in walk(
        tuple(part for held in spell.traits.abilities for part in (held.ability, held.conditions))
    ):
        if isinstance(node, Unsaid) and node.key in numbers:
            facts[node.key] = str(numbers[node.key])
        elif isinstance(node, ChoiceIs) and node.key.endswith(" spent"):
            facts[node.key] = "yes" if Counter(node.key.removesuffix(" spent")) <= types else "no"
    return facts
