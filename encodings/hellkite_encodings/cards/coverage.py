"""How much of the card pool is understood, by family of text."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from hellkite_encodings.abilities import combat, events, kinds, mana
from hellkite_encodings.abilities.base import Line, mentions, walk
from hellkite_encodings.abilities.effects import Destroy
from hellkite_encodings.abilities.types import PERMANENT_TYPES
from hellkite_encodings.abilities.unread import EVERYTHING, Unread, touches
from hellkite_encodings.cards.card import Card, Face

MOST_PLAYED = 3000


def _plain(text: str | None) -> str:
    return re.sub(r" ?\([^()]*\)", "", text or "")


def is_permanent(face: Face) -> bool:
    return any(kind in face.type_line for kind in PERMANENT_TYPES)


def _whole(*forms: type) -> Callable[[Line], bool]:
    """No unread part of it can bear on one moment, and it holds a form that the rules act on."""
    return lambda line: not touches(line, *EVERYTHING) and (not forms or mentions(line, *forms))


def _untap_cost(line: Line) -> bool:
    costs = [part.costs for part in walk(line) if isinstance(part, kinds.Activated)]
    return any(kinds.UntapSymbol() in each and not mentions(each, Unread) for each in costs)


def _damage_trigger(line: Line) -> bool:
    return any(
        isinstance(p, kinds.Triggered) and isinstance(p.trigger, combat.DealsDamage) for p in walk(line)
    )


def _bearing_static(line: Line) -> bool:
    """It is read as more than a keyword, or is unread and could touch something."""

    def bears(ability: object) -> bool:
        if isinstance(ability, kinds.While):
            return any(map(bears, ability.abilities))
        if isinstance(ability, Unread):
            return bool(ability.touches)
        return not isinstance(ability, kinds.Activated | kinds.Triggered | kinds.Spell | kinds.Keyword)

    return any(map(bears, line.abilities))


def _static_read(line: Line) -> bool:
    """The static ability itself. An ability that it grants in quotes is one of another family."""
    parts = (
        a for each in line.abilities for a in (each.abilities if isinstance(each, kinds.While) else [each])
    )
    return not any(isinstance(ability, Unread) and ability.touches for ability in parts)


@dataclass(frozen=True)
class Family:
    key: str
    name: str
    pattern: str  # Picks its lines out of the text, without reminder text.
    is_read: Callable[[Line], bool]
    target: float
    permanents_only: bool = False
    needs: str = ""  # In the mana cost.


_ADDS = r"\b[Aa]dds? (?:[^.\n]*(?:\{[WUBRGC]\}|\bmana\b))"
_TAPPED = r"\b[Tt]ap(?:s|ped)?\b[^.\n]* for (?:\w+ or more )?(?:mana|\{[WUBRGC]\})"
FAMILIES = (
    Family(
        "could-produce", '"could produce"', r"could produce", _whole(mana.CouldProduce, mana.AbleToProduce), 1
    ),
    Family(
        "mana-replacement",
        "mana replacements",
        rf"{_TAPPED}[^.\n]*produce[^.\n]* instead|would add[^.\n]* instead",
        _whole(mana.ManaReplacement),
        1,
    ),
    Family(
        "mana-trigger",
        '"tapped for mana" triggers',
        rf"\b[Ww]hen(?:ever)? [^.,\n]*{_TAPPED}",
        _whole(kinds.TappedForMana),
        1,
    ),
    Family("untap-cost", "{Q} costs", r"\{Q\}[^.\n]*:", _untap_cost, 1),
    Family(
        "mana",
        "permanents that add mana",
        _ADDS,
        _whole(mana.AddMana, mana.ManaReplacement, events.CreateTokens),
        0.98,
        True,
    ),
    Family(
        "sweeper", '"destroy all" and "destroy each"', r"\b[Dd]estroy (?:all|each)\b", _whole(Destroy), 0.9
    ),
    Family(
        "replacement",
        "replacements of counters, tokens and life gain",
        r"\b(?:[Ii]f|time) [^.\n]*would (?:be put on|put [^.,\n]*counters?|"
        r"get [^.,\n]*counters|create|be created|gain life)[^.\n]*instead",
        _whole(events.CounterReplacement, events.TokenReplacement, events.LifeReplacement),
        0.95,
    ),
    Family(
        "damage",
        "replacement and prevention of damage, on permanents",
        r"^(?!When|At the|[^.\n]*:)[^\n]*?(?:\b[Ii]f [^.\n]*would (?:deal|be dealt)[^.\n]*damage|"
        r"[Ii]f [^.\n]*damage would be dealt|"
        r"\b[Pp]revent all[^.\n]*damage|[Dd]amage that would be dealt[^.\n]*instead)",
        _whole(events.DamageReplacement),
        0.85,
        True,
    ),
    Family(
        "enters-x",
        "X in enters abilities (counters and tokens)",
        r"\benters[^\n]*\bX\b(?:[^\n]*(?:counters?|tokens?))(?![^\n]*where X is)",
        _whole(events.EntersWith, events.CreateTokens, events.PutCounters),
        0.9,
        True,
        "{X}",
    ),
    Family(
        "combat-trigger",
        "the trigger condition of combat-damage abilities",
        r"\b[Ww]hen(?:ever)? [^.,\n]*\b(?:deals?|is dealt|are dealt|'re dealt) combat damage",
        _damage_trigger,
        0.95,
    ),
    Family(
        "static",
        f"static abilities of the {MOST_PLAYED:,} most played permanents that can bear on a question",
        "",
        _static_read,
        0.95,
        True,
    ),
)


@dataclass(frozen=True)
class Measure:
    family: Family
    cards: int
    unread: list[
        tuple[str, str]
    ]  # Each card that does not count, with its first such line; most played first.

    @property
    def read(self) -> int:
        return self.cards - len(self.unread)

    @property
    def share(self) -> float:
        return self.read / self.cards if self.cards else 1


def legal(cards: Iterable[Card]) -> list[Card]:
    """Those legal in Commander or Vintage, most played first."""
    kept = (card for card in cards if (card.commander_legal or card.vintage_legal) and not card.is_token)
    return sorted(kept, key=lambda card: (card.rank or 10**9, card.name))


def most_played_permanents(pool: Sequence[Card]) -> list[Card]:
    return [card for card in pool if card.rank and is_permanent(card.faces[0])][:MOST_PLAYED]


def _faces(family: Family, card: Card) -> Iterator[Face]:
    return (
        f
        for f in card.faces
        if family.needs in f.mana_cost and (is_permanent(f) or not family.permanents_only)
    )


def measure(family: Family, pool: Sequence[Card], understand: Callable[[list[Card]], list[Card]]) -> Measure:
    """`pool` comes from `legal`. Only the cards of the family are read."""
    pattern = re.compile(family.pattern, re.MULTILINE)
    among = pool if family.pattern else most_played_permanents(pool)
    found = [
        card for card in among if any(pattern.search(_plain(face.text)) for face in _faces(family, card))
    ]
    cards, unread = 0, []
    for card in understand(found):
        lines = [line for face in _faces(family, card) for line in face.lines]
        lines = [
            line
            for line in lines
            if (pattern.search(_plain(line.text)) if family.pattern else _bearing_static(line))
        ]
        cards += bool(lines)
        unread += [(card.name, _plain(line.text)) for line in lines if not family.is_read(line)][:1]
    return Measure(family, cards, unread)


def commonest_phrases(measures: Iterable[Measure], most: int = 15) -> list[tuple[str, int]]:
    """The runs of five words that begin the most sentences or clauses of unread lines."""
    phrases: Counter[str] = Counter()
    for name, text in {pair for each in measures for pair in each.unread}:
        clauses = re.split(r"[.:,\n] ?", re.sub(r"(?:\{[^}]*\})+", "{…}", text.replace(name, "~")).lower())
        phrases.update({" ".join(words[:5]) for clause in clauses if len(words := clause.split()) >= 4})
    return sorted(phrases.items(), key=lambda pair: (-pair[1], pair[0]))[:most]
