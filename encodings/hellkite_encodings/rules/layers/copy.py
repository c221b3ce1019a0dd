"""Layer 1: printed values, copy effects and face-down permanents (CR 613.2, 707, 708)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from hellkite_encodings.abilities import continuous as changes
from hellkite_encodings.abilities.base import Line, walk
from hellkite_encodings.abilities.continuous import Change, Continuous, Copies
from hellkite_encodings.abilities.entering import EntersShaped
from hellkite_encodings.abilities.filters import This
from hellkite_encodings.abilities.kinds import Keyword, Prototype
from hellkite_encodings.abilities.mana import COLORS
from hellkite_encodings.abilities.types import EVERY_CREATURE_TYPE, split_type_line
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.board.model import Permanent
from hellkite_encodings.cards.card import Face, Printed
from hellkite_encodings.logic.guarded import known
from hellkite_encodings.rules.layers.types import displaced, spelled_out
from hellkite_encodings.rules.state.mana_value import CostFacts, cost_value, mana_value, pips
from hellkite_encodings.rules.state.objects import AbilityInstance, CopiableValues, hold


@dataclass(frozen=True)
class PrintedValues:
    """CR 707.2: the values that a copy takes."""

    names: tuple[str, ...] = ()
    cost: str = ""
    colors: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    power: int = 0
    toughness: int = 0
    starting_counters: tuple[tuple[str, int], ...] = ()
    abilities: tuple[AbilityInstance, ...] = ()

    def traits(self, facts: CostFacts | None = None) -> CopiableValues:
        return CopiableValues(
            names=known(self.names),
            types=known(self.types),
            colors=known(self.colors),
            mana_value=mana_value(facts or CostFacts(cost_value(self.cost))),
            pips=pips(self.cost),
            power=self.power,
            toughness=self.toughness,
            starting_counters=dict(self.starting_counters),
            abilities=known(self.abilities),
        )


_DEFINED_BY = {"changeling": changes.AddTypes((EVERY_CREATURE_TYPE,)), "devoid": changes.SetColors(())}

FACE_DOWN = PrintedValues(types=("Creature",), power=2, toughness=2)  # CR 708.2a


def _number(printed: str | None) -> int:
    """CR 208.2a: a star counts 0 until an ability defines it."""
    parts = (printed or "").replace("−", "-").split("+")
    return sum(int(part) for part in parts if part.removeprefix("-").isdecimal())


def _colors(cost: str) -> tuple[str, ...]:
    return tuple(color for color in COLORS if color in "".join(pips(cost)))


def with_its_meaning(held: AbilityInstance) -> tuple[AbilityInstance, ...]:
    """CR 702.73a, 702.114a: changeling and devoid stand for characteristic-defining abilities."""
    change = _DEFINED_BY.get(held.ability.name) if isinstance(held.ability, Keyword) else None
    return (held, replace(held, ability=Continuous(This(), (change,), defining=True))) if change else (held,)


def _of_face(face: Face) -> PrintedValues:
    counters = (("loyalty", face.loyalty), ("defense", face.defense))
    return PrintedValues(
        names=(face.name,),
        cost=face.mana_cost,
        colors=face.colors,
        types=split_type_line(face.type_line),
        power=_number(face.power),
        toughness=_number(face.toughness),
        starting_counters=tuple((kind, _number(value)) for kind, value in counters if value is not None),
        abilities=tuple(
            each for line in face.lines for held in hold(face.name, line) for each in with_its_meaning(held)
        ),
    )


def _of_halves(faces: Sequence[Face], types: Iterable[str]) -> PrintedValues:
    """CR 709.4, 709.5: halves taken together."""
    cost = "".join(face.mana_cost for face in faces)
    return PrintedValues(
        names=tuple(face.name for face in faces),
        cost=cost,
        colors=_colors(cost),
        types=tuple(dict.fromkeys(types)),
        abilities=tuple(held for face in faces for held in _of_face(face).abilities),
    )


def is_room(printed: Printed) -> bool:
    return len(printed.card.faces) > 1 and printed.card.layout == "split" and "Room" in printed.face.type_line


def of_spell(printed: Printed) -> PrintedValues:
    """CR 709.3b, 715.3b: on the stack, only the face that was cast."""
    return _of_face(printed.face)


def of_card(printed: Printed) -> PrintedValues:
    """CR 709.4, 712.8a: off the battlefield, both halves of a split card and the front of any other."""
    faces = printed.card.faces
    if printed.card.layout in ("split", "aftermath"):
        return _of_halves(faces, (name for face in faces for name in split_type_line(face.type_line)))
    return _of_face(faces[0])


def of_permanent(printed: Printed, unlocked: Sequence[int] = (), prototype: bool = False) -> PrintedValues:
    """The printed values on the battlefield: Rooms (CR 709.5), flip cards (710.1c), prototypes (718.3b)."""
    faces = printed.card.faces
    if is_room(printed):
        doors = [face for index, face in enumerate(faces) if index in unlocked]
        return _of_halves(doors, split_type_line(printed.face.type_line))
    values = _of_face(faces[0] if printed.card.layout in ("adventure", "prepare") else printed.face)
    if printed.card.layout == "flip":
        values = replace(values, cost=faces[0].mana_cost, colors=faces[0].colors)
    for small in (held.ability for held in values.abilities):
        if prototype and isinstance(small, Prototype):
            cost = small.mana_cost
            values = replace(
                values, cost=cost, colors=_colors(cost), power=small.power, toughness=small.toughness
            )
    return values


def _fronts(printed: Printed | None) -> tuple[str, ...]:
    """The costs behind a nonmodal back face or a melded permanent; none for anything else."""
    if printed is None:
        return ()
    if printed.face_index and printed.card.layout in ("transform", "double_faced_token", "battle"):
        return (printed.card.faces[0].mana_cost,)
    return printed.card.meld_costs


def _without_defining(
    values: PrintedValues, form: type[Change], keyword: str = ""
) -> tuple[AbilityInstance, ...]:
    """CR 707.9d: an exception that fixes a characteristic leaves out the ability that would define it."""

    def defines(held: AbilityInstance) -> bool:
        ability = held.ability
        if isinstance(ability, Keyword):
            return ability.name == keyword
        return isinstance(ability, Continuous) and ability.defining and form in held.forms

    return tuple(held for held in values.abilities if not defines(held))


def _excepted(values: PrintedValues, change: Change, clause: AbilityInstance) -> PrintedValues:
    """CR 707.9a, 707.9b: an exception becomes part of the copiable values."""
    match change:
        case changes.AddTypes(names):
            return replace(values, types=tuple(dict.fromkeys((*values.types, *spelled_out(names)))))
        case changes.SetTypes(names):
            kept = (old for old in values.types if not displaced(old, names))
            abilities = _without_defining(values, changes.AddTypes, "changeling")
            return replace(values, types=tuple(dict.fromkeys((*kept, *names))), abilities=abilities)
        case changes.RemoveTypes(names):
            return replace(values, types=tuple(old for old in values.types if old not in spelled_out(names)))
        case changes.AddColors(colors):
            return replace(values, colors=tuple(c for c in COLORS if c in (*values.colors, *colors)))
        case changes.SetColors(colors):
            return replace(values, colors=colors, abilities=_without_defining(values, type(change), "devoid"))
        case changes.SetSize(int(power), int(toughness)):
            abilities = _without_defining(values, type(change))
            return replace(values, power=power, toughness=toughness, abilities=abilities)
        case changes.LoseManaCost():
            return replace(values, cost="")
        case changes.Rename(name):
            return replace(values, names=(clause.card if name == "~" else name,))
        case changes.GrantIfMissing((Keyword(name), *_) as granted):
            has = any(isinstance(h.ability, Keyword) and h.ability.name == name for h in values.abilities)
            return values if has else _excepted(values, changes.Grant(granted), clause)
        case changes.Grant(granted):
            return replace(
                values, abilities=(*values.abilities, *hold(clause.card, Line(clause.text, granted)))
            )
    return replace(values, abilities=(*values.abilities, replace(clause, ability=Unread(("copy",), This()))))


def excepted(values: CopiableValues, exceptions: Sequence[Change], clause: AbilityInstance) -> CopiableValues:
    """CR 707.9: the values of a copy that an effect makes with exceptions."""
    if not exceptions:
        return values
    power, toughness = values.power, values.toughness
    sets = (values.names, values.types, values.colors, values.abilities)
    if (
        not isinstance(power, int)
        or not isinstance(toughness, int)
        or any(g is not True for s in sets for g in s.values())
    ):
        return replace(
            values, abilities={**values.abilities, replace(clause, ability=Unread(("copy",), This())): True}
        )
    names, types, colors = tuple(values.names), tuple(values.types), tuple(values.colors)
    printed = PrintedValues(names, "", colors, types, power, toughness, (), tuple(values.abilities))
    for change in exceptions:
        printed = _excepted(printed, change, clause)
    kept = {name: getattr(values, name) for name in ("mana_value", "pips", "starting_counters")}
    if changes.LoseManaCost() in exceptions:
        kept |= {"mana_value": 0, "pips": {}}
    return replace(printed.traits(), **kept)


def _as_copy(original: PrintedValues, copier: PrintedValues) -> PrintedValues:
    """CR 707.9: the original's values, with the exceptions that the copier's own text makes."""
    for held in copier.abilities:
        for part in walk(held.ability):
            if isinstance(part, Copies):
                for change in part.exceptions:
                    original = _excepted(original, change, held)
                kept = (h for h in copier.abilities if (part.keeps_this if h is held else part.keeps_others))
                return replace(original, abilities=(*original.abilities, *kept))
    unread = (
        replace(held, ability=Unread(("copy",), This()))
        for held in copier.abilities
        if any(isinstance(part, Unread) and "copy" in part.touches for part in walk(held.ability))
    )
    return replace(original, abilities=(*original.abilities, *unread))


def _shape_unsaid(values: PrintedValues) -> PrintedValues:
    """A board does not tell which shape was picked as it entered."""
    shaped = (held for held in values.abilities if isinstance(held.ability, EntersShaped))
    doubts = [
        replace(held, ability=Unread(("types", "colors", "abilities", "power"), This())) for held in shaped
    ]
    return replace(values, abilities=(*values.abilities, *doubts)) if doubts else values


def copiable_values(permanent: Permanent, others: Sequence[Permanent], doors: Sequence[int]) -> PrintedValues:
    """CR 613.2: copy effects, then being face down. A copy of a Room has its own unlocked `doors`."""
    if permanent.face_down:
        return FACE_DOWN
    own = (
        of_permanent(permanent.printed, doors, permanent.prototype) if permanent.printed else PrintedValues()
    )
    if permanent.copy_of is None:
        return _shape_unsaid(own)
    if isinstance(permanent.copy_of, Printed):
        return _shape_unsaid(_as_copy(of_permanent(permanent.copy_of, doors, permanent.prototype), own))
    return _as_copy(copiable_values(others[permanent.copy_of], others, doors), own)


def cost_facts(permanent: Permanent, values: PrintedValues) -> CostFacts:
    fronts = _fronts(permanent.printed)
    own = CostFacts(
        cost_value(values.cost), cost_value("".join(fronts)), bool(fronts), face_down=permanent.face_down
    )
    return own if permanent.copy_of is None else own.as_copy_of(CostFacts(own.shown))
