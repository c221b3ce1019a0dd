"""Objects and players in words: "each nonland permanent controlled by an opponent"."""

from hellkite_encodings.abilities import filters as f
from hellkite_encodings.abilities.base import Filter, Node
from hellkite_encodings.abilities.targets import TARGET_PLAYERS
from hellkite_encodings.abilities.types import CARD_TYPES, SUPERTYPES
from hellkite_encodings.english.phrasebook import Phrasebook, Style, listed, lookup

COLOR_NAMES = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green", "C": "colorless"}
_PLAYERS = {
    "opponent": "an opponent",
    "any": "any player",
    "active": "the active player",
    "nonactive": "a player whose turn it is not",
    "chosen": "the chosen player",
    "enchanted": "enchanted player",
    "target": "target player",
    "that": "that player",
    "damaged": "a player dealt combat damage by ~ this turn",
    "owner": "~'s owner",
    "defending": "defending player",
}
_EACH_PLAYER = _PLAYERS | {"opponent": "each opponent", "any": "each player"}
_DEFINITE = (
    f.This,
    f.Attached,
    f.Target,
    f.That,
    f.Those,
    f.Fighter,
    f.Moved,
    f.Selected,
    f.Seen,
    f.Struck,
    f.PassedOver,
    f.Grantor,
    f.Successor,
    f.Damaged,
)
_NOUN_STATUSES = ("token", "spell", "permanent", "commander")
_YOURS: dict[Filter, str] = {
    f.ControlledBy("you"): "you control",
    f.OwnedBy("you"): "you own",
    f.ControlledBy("opponent"): "an opponent controls",
}

TEMPLATES: dict[type[Node], str] = {
    f.AllOf: "{parts:parts}",
    f.AnyOf: "{parts:alternatives}",
    f.Not: "{part:negated}",
    f.InZone: "{zone:zone}",
    f.This: "~",
    f.Attached: "what ~ is attached to",
    f.AttachedTo: "attached to {host}",
    f.Target: "<least?{least} to {most:or more} |<most?1 to {most:or more} >><other?other >target {kind:noun}"
    "<nth? (after {nth} earlier)>",
    f.That: "that object",
    f.Those: "those objects",
    f.Fighter: "that creature",
    f.Moved: "what was just moved or made",
    f.Damaged: "the permanent that it happened to",
    f.HasType: "{name:type}",
    f.HasColor: "{color:color}",
    f.HasKeyword: "with {name}",
    f.HasCounter: "with a <kind?{kind} >counter on it",
    f.Named: "named {name}",
    f.Shares: "sharing a {what} with {other}",
    f.Is: "{status}",
    f.ControlledBy: "controlled by {who:who}",
    f.OwnedBy: "owned by {who:who}",
    f.Measures: "with {stat} {comparison:comparison} {than}",
    f.HasParity: "with {parity} mana value",
    f.Blocks: "{how:blocks} {other}",
    f.Happened: 'of which "{what}" is true',
    f.Enchants: "attached to {who:who}",
    f.DestroyedThisWay: "destroyed this way",
    f.Recipients: "<players?{players:who}><players?<permanents? or >>"
    "<permanents?{permanents}|<players?|nothing>>",
}


def _place(part: Filter) -> str:
    """Where it stands in a phrase: as an "adjective", as the "noun", or as a "tail" after it."""
    match part:
        case f.HasType(name) | f.HasColor(name) if name == f.CHOSEN:
            return "tail"
        case f.HasType():
            return "noun"
        case f.Is(status):
            return "noun" if status in _NOUN_STATUSES else "tail" if " " in status else "adjective"
        case f.HasColor():
            return "adjective"
        case f.Not(f.HasType() | f.HasColor() | f.Is() as inner):
            return "tail" if _place(inner) == "tail" else "adjective"
        case f.AnyOf(parts) if len(places := set(map(_place, parts))) == 1:
            return places.pop()
        case f.AnyOf() | f.AllOf():
            return "noun"
    return "tail"


def _is_definite(part: Filter) -> bool:
    if isinstance(part, f.AllOf):
        return any(map(_is_definite, part.parts))
    return isinstance(part, _DEFINITE)


def _phrase(book: Phrasebook, parts: tuple[Filter, ...]) -> str:
    if definite := next(filter(_is_definite, parts), None):
        rest = tuple(part for part in parts if part is not definite)
        return book.fill(definite) + (f" (if it is {book.say(f.AllOf(rest))})" if rest else "")
    words: dict[str, list[str]] = {"adjective": [], "noun": [], "tail": []}
    for part in sorted(parts, key=lambda part: part not in _YOURS):
        text = _YOURS.get(part) or book.fill(part)
        words[_place(part)].append(f"({text})" if isinstance(part, f.AnyOf) and len(parts) > 1 else text)
    if any(isinstance(part, f.InZone) for part in parts):
        words["noun"].append("card")
    return " ".join([*words["adjective"], *(words["noun"] or ["object"]), *words["tail"]])


def _noun(book: Phrasebook, part: Filter) -> str:
    return book.fill(part) if isinstance(part, f.AllOf) else _phrase(book, (part,))


def _alternatives(book: Phrasebook, parts: tuple[Filter, ...]) -> str:
    alike = len(set(map(_place, parts))) == 1
    texts = (
        f"({book.fill(part)})"
        if isinstance(part, f.AllOf | f.AnyOf)
        else book.fill(part)
        if alike
        else _noun(book, part)
        for part in parts
    )
    return listed(texts, "or")


def _negated(book: Phrasebook, part: Filter) -> str:
    if _is_definite(part):
        return f"other than {book.say(part)}"
    if isinstance(part, f.AllOf | f.AnyOf):
        return f"that is not ({book.say(part)})"
    if part == f.Is("tapped"):
        return "untapped"
    return ("not " if _place(part) == "tail" else "non-") + book.fill(part)


def _determined(word: str) -> Style:
    def style(book: Phrasebook, part: Filter | None) -> str:
        if part is None:
            return "nothing"
        noun = _noun(book, part)
        if isinstance(part, f.AnyOf) and any(map(_is_definite, part.parts)):
            return listed((style(book, each) for each in part.parts), "or" if word == "a" else "and")
        if _is_definite(part):
            return noun
        return f"{'an' if word == 'a' and noun.lstrip('(')[:1].lower() in 'aeiou' else word} {noun}"

    return style


def _each_recipient(book: Phrasebook, to: f.Recipients) -> str:
    if to.players in TARGET_PLAYERS and isinstance(to.permanents, f.Target):
        return book.say(to)  # One target, which is either.
    players = [book.say(to.players, "each player")] if to.players else []
    return listed(players + ([book.say(to.permanents, "each")] if to.permanents else []), "and") or "nothing"


STYLES: dict[str, Style] = {
    "a": _determined("a"),
    "each": _determined("each"),
    "noun": _noun,
    "or more": lookup({None: "any number of"}),
    "parts": _phrase,
    "alternatives": _alternatives,
    "negated": _negated,
    "who": lookup(_PLAYERS),
    "each player": lookup(_EACH_PLAYER),
    "whose": lambda book, who: "your" if who == "you" else book.say(who, "who") + "'s",
    "each recipient": _each_recipient,
    "blocks": lookup({"either": "blocking or blocked by"}),
    "type": lookup(
        {f.CHOSEN: "of the chosen type"} | {name: name.lower() for name in CARD_TYPES + SUPERTYPES}
    ),
    "color": lookup(COLOR_NAMES | {f.CHOSEN: "of the chosen color"}),
    "colors": lambda book, colors: listed((book.say(each, "color") for each in colors), "and") or "colorless",
    "types": lambda book, names: " ".join(book.say(name, "type") for name in names),
    "zone": lookup(
        {
            "graveyard": "in a graveyard",
            "hand": "in a hand",
            "library": "in a library",
            "exiled": "exiled with ~",
            "command": "among commanders",
        }
    ),
}
