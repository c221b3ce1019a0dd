"""Reading the text of one face of a card: its paragraphs, and the thresholds that some stand behind."""

import re
from collections.abc import Sequence
from dataclasses import replace

from hellkite_encodings.abilities.base import Condition, Line, Trigger, mentions, walk
from hellkite_encodings.abilities.casting import ModeCosts
from hellkite_encodings.abilities.continuous import AddTypes, Continuous, Grant, SetSize
from hellkite_encodings.abilities.designations import Ascends, Designate
from hellkite_encodings.abilities.effects import AsEntersChoose
from hellkite_encodings.abilities.filters import Target, This
from hellkite_encodings.abilities.kinds import (
    Activated,
    Keyword,
    ManaCost,
    OnlyAs,
    OnlyIf,
    OnlyTimes,
    Spell,
    StepBegins,
    Triggered,
    While,
)
from hellkite_encodings.abilities.prices import AlsoCosts
from hellkite_encodings.abilities.quantities import (
    Both,
    ChoiceIs,
    Compare,
    CountersOn,
    During,
    TurnOf,
    Unless,
    Unsaid,
)
from hellkite_encodings.abilities.rewriting import swap
from hellkite_encodings.abilities.selections import Joint
from hellkite_encodings.abilities.sweeps import InsteadOfAbove
from hellkite_encodings.abilities.triggers import Becomes, CountersPut
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.abilities.zones import Search, Select
from hellkite_encodings.oracle.binding import bound
from hellkite_encodings.oracle.changes import printed, speaks_of_that
from hellkite_encodings.oracle.footprints import narrowed, placed
from hellkite_encodings.oracle.instructions import BULLET, read_effects
from hellkite_encodings.oracle.keywords import ATTACKED, COSTED, NUMBERED
from hellkite_encodings.oracle.mentions import parts_of
from hellkite_encodings.oracle.paragraphs import Abilities, read_paragraph, restricted
from hellkite_encodings.oracle.parser import parse
from hellkite_encodings.oracle.pronouns import It, says_player
from hellkite_encodings.oracle.text import own_names, prepare
from hellkite_encodings.oracle.triggered import waiting_for

_LONGEST = 3000  # Characters in a paragraph; the longest printed one has about a third of that.
_CLASS_LEVEL = Unsaid("level", 1, 3)
_CHAPTERS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
_LABEL = re.compile(r"((?:[^.:—\"\n{]|\.\.\.|(?<![a-z]{4})\.){1,45}) — (.+)", re.DOTALL)
_GATES: dict[str, Condition] = {
    "solved": ChoiceIs("solved", "yes"),  # CR 702.169
    "max speed": Compare(Unsaid("speed", 0, 4), "=", 4),  # CR 702.178
    "∞": ChoiceIs("harnessed", "yes"),  # CR 702.186
}


def read_face(name: str, type_line: str, text: str, layout: str) -> tuple[Line, ...]:
    """One `Line` for each paragraph; modes and the rows of a die's table join the paragraph above them."""
    names = own_names(name, type_line)
    on_spell = bool(re.search(r"\b(?:Instant|Sorcery)\b", type_line, re.IGNORECASE))
    stations = bool(re.search(r"^Station\b", text, re.MULTILINE | re.IGNORECASE))
    gate: Condition | None = None
    lines: list[Line] = []
    above = ""  # A spell's last paragraph of instructions.
    for paragraph in _paragraphs(text, stations):
        if len(paragraph) > _LONGEST:
            lines.append(Line(paragraph, (Unread(anywhere=True),)))
            continue
        prepared = prepare(paragraph, names)
        abilities: Abilities
        if level := re.fullmatch(r"(.+): Level (\d)", prepared):
            gate = Compare(_CLASS_LEVEL, ">=", int(level[2]))
            lines.append(Line(paragraph, _class_level(level[1], int(level[2]))))
            continue
        if threshold := _threshold(prepared):
            gate, prepared = threshold
        if gate and (size := re.fullmatch(r"(\d{1,9})/(\d{1,9})", prepared)):
            abilities = (Continuous(This(), (SetSize(int(size[1]), int(size[2])),)),)
        else:
            abilities = _labelled(prepared, on_spell)
        if (
            on_spell
            and above
            and (mentions(abilities, Unread, InsteadOfAbove) or _points_above(abilities, prepared))
        ):  # It may go on from the one above.
            whole = _labelled(above := f"{above} {_unlabelled(prepared)}", on_spell)
            if not mentions(whole, Unread) and all(isinstance(each, Spell) for each in whole):
                lines[-1] = Line(f"{lines[-1].text}\n{paragraph}", whole)
                continue
        plain = len(abilities) == 1 and isinstance(abilities[0], Spell) and not mentions(abilities, Unread)
        above = _unlabelled(prepared) if plain and "\n" not in prepared else ""
        abilities = _for_its_card(abilities, on_spell)
        if not gate:
            abilities = tuple(map(printed, abilities))
        if prepared == "Station":
            abilities += _station_creature(text, type_line)
        abilities = placed(narrowed(abilities, prepared), prepared)
        lines.append(Line(paragraph, (While(gate, abilities),) if gate and abilities else abilities))
    lines = list(bound(lines))
    return tuple(_backed_up(line, lines[place:]) for place, line in enumerate(lines, 1))


def _points_above(abilities: Abilities, text: str) -> bool:
    return speaks_of_that(abilities) or (says_player(abilities, "that") and "that player" in text.lower())


def _unlabelled(text: str) -> str:
    found = _LABEL.fullmatch(text)
    return found[2] if found and _is_label(found[1]) else text


def _for_its_card(abilities: Abilities, on_spell: bool) -> Abilities:
    """Some keywords mean one thing on a spell and another on a permanent. A joint demand needs a choice."""
    if any(isinstance(each, Keyword) and each.name in ("ascend", "gift") for each in abilities):
        other = (Triggered, Ascends) if on_spell else Spell
        return tuple(each for each in abilities if not isinstance(each, other))
    if not mentions(abilities, Joint):
        return abilities
    chosen = (
        node.kind if isinstance(node, Target) else node.what
        for node in walk(abilities)
        if isinstance(node, Target | Select | Search)
    )
    in_place = sum(isinstance(part, Joint) for what in chosen for part in parts_of(what))
    if in_place == sum(isinstance(node, Joint) for node in walk(abilities)):
        return abilities
    match abilities:
        case (Activated(costs, effects) as ability,) if mentions(costs, Joint) and not mentions(
            effects, Joint
        ):
            return (replace(ability, costs=tuple(Unread() if mentions(c, Joint) else c for c in costs)),)
    return (Unread(),)


def _backed_up(line: Line, below: Sequence[Line]) -> Line:
    """CR 702.165a: another creature gains the abilities that are printed below."""
    if not any(isinstance(each, Keyword) and each.name == "backup" for each in line.abilities):
        return line
    later = (each for one in below for each in one.abilities)
    given = tuple(a for a in later if "backup" not in (getattr(a, "name", ""), getattr(a, "keyword", "")))
    return Line(line.text, swap(line.abilities, Grant(()), Grant(given)))


def _paragraphs(text: str, stations: bool) -> list[str]:
    joins = BULLET if stations else rf"{BULLET}|\d+(?:[—–-]\d+|\+| or \w+)? \| "
    found: list[str] = []
    for line in filter(None, map(str.strip, text.splitlines())):
        if found and re.match(joins, line):
            found[-1] += "\n" + line
        else:
            found.append(line)
    return found


def _threshold(text: str) -> tuple[Condition, str] | None:
    """CR 711.2, 721.2: a level or station symbol, and the text that shares its line."""
    if band := re.fullmatch(r"LEVEL (\d{1,9})(?:[-—](\d{1,9})|\+)", text, re.IGNORECASE):
        levels = CountersOn(This(), "level")
        least = Compare(levels, ">=", int(band[1]))
        return Both((least, Compare(levels, "<=", int(band[2])))) if band[2] else least, ""
    if station := re.fullmatch(r"(?:STATION )?(\d{1,9})\+(?: \| (.*))?", text, re.DOTALL):
        return _charged(int(station[1])), station[2] or ""
    return None


def _charged(least: int) -> Condition:
    return Compare(CountersOn(This(), "charge"), ">=", least)


def _station_creature(text: str, type_line: str) -> Abilities:
    """CR 721.2b. Only the reminder text tells which striation has the power and toughness box."""
    if stated := re.search(r"creature at (\d{1,9})\+", text):
        return (While(_charged(int(stated[1])), (Continuous(This(), (AddTypes(("Creature",)),)),)),)
    return (Unread(("types", "power"), This()),) if "Spacecraft" in type_line else ()


def _class_level(cost: str, level: int) -> Abilities:
    """CR 716.2a. The bar's own ability is there at every level."""
    terms = (OnlyIf(Compare(_CLASS_LEVEL, "=", level - 1)), OnlyAs("sorcery"))
    return tuple(
        replace(ability, effects=(Designate("level", str(level)),), restrictions=terms, keyword="class level")
        if isinstance(ability, Activated)
        else ability
        for ability in read_paragraph(f"{cost}: Level {level}")
    )


def _labelled(text: str, on_spell: bool) -> Abilities:
    """Ability words and flavor words mean nothing (CR 207.2c, 207.2d), but some keywords look like them."""
    head, _, modes = text.partition("\n")
    if modes and head in ("Spree", "Tiered"):
        header = "Choose one or more —" if head == "Spree" else "Choose one —"
        prices = re.findall(r"((?:\{[^{}]+\})+) —", modes)  # CR 702.172a: one mode is the least to pay.
        extra = AlsoCosts(tuple((ManaCost(price),) for price in dict.fromkeys(prices)))
        return (
            Keyword(head.lower()),
            extra,
            ModeCosts(tuple(prices)),
            Spell(read_effects(f"{header}\n{modes}")),
        )
    if modes and (anchored := _anchored(head, modes)):
        return anchored
    found = _LABEL.fullmatch(text)
    if not found or not _is_label(found[1]):
        return read_paragraph(text, on_spell)
    label, body = found[1].lower(), found[2]
    if set(found[1].split(", ")) <= set(_CHAPTERS) or label == "visit":
        # CR 714.2b: a chapter is a triggered ability.
        named = _LABEL.fullmatch(body)
        body = named[2] if named and _is_label(named[1]) else body
        numerals = (numeral for numeral in found[1].split(", ") if numeral in _CHAPTERS)
        events: list[Trigger] = [
            CountersPut(This(), "lore", reaching=_CHAPTERS.index(each) + 1) for each in numerals
        ]
        return tuple(waiting_for(event, body) for event in events or [Becomes(This(), "visited")])
    if label == "to solve":
        holds = parse("condition", body.rstrip("."))  # CR 719.3a
        unsure, unsolved = not holds or mentions(holds, It), Unless(_GATES["solved"])
        due = unsolved if unsure else Both((holds, unsolved))
        return (Triggered(StepBegins("end", "you"), (Designate("solved"),), due, unsure=unsure),)
    abilities = _labelled(body, on_spell)
    if label in _GATES:
        return (While(_GATES[label], abilities),)
    terms = {
        "exhaust": (OnlyTimes(1, "game"),),
        "power-up": (OnlyTimes(1, "game"), Unread()),
        "forecast": (OnlyTimes(), OnlyIf(Both((TurnOf("you"), During("upkeep"))))),  # CR 702.57b
        "boast": (OnlyTimes(), OnlyIf(ATTACKED)),  # CR 702.142a
    }
    return tuple(restricted(ability, *terms.get(label, ())) for ability in abilities)


def _is_label(words: str) -> bool:
    lower = words.lower()
    sentence = re.search(r"^(?:when|whenever|if|at the|as long) .*,|\bchooses?\b", lower)
    return (
        not sentence
        and lower not in (*COSTED, "companion", "partner")
        and lower.rstrip("0123456789x ") not in NUMBERED
    )


def _anchored(head: str, modes: str) -> Abilities | None:
    """CR 614.12c: each bullet's ability is there only if its anchor word was chosen."""
    bullets = [re.fullmatch(r"• ?([\w' ]+) — (.+)", bullet) for bullet in modes.split("\n")]
    abilities = {bullet[1]: bullet[2] for bullet in bullets if bullet}
    options = tuple(abilities)
    if len(options) != len(bullets) or head != f"As ~ enters, choose {' or '.join(options)}.":
        return None
    gated = (While(ChoiceIs("mode", word, options), read_paragraph(text)) for word, text in abilities.items())
    return (AsEntersChoose("mode", options), *gated)
