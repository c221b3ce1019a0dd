"""A `play` script with every name looked up: what the players do, and what is watched."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from hellkite_encodings.abilities.base import Line

Verb = Literal["cast", "activate", "land", "attack", "block", "effect", "special", "resolve"]


@dataclass(frozen=True)
class Reference:
    """What a script names: a `player`, one `permanent` of the board, or whatever then has that `name`."""

    words: str  # As written.
    player: int | None = None
    permanent: int | None = None  # Its index. An id goes on naming the card in whatever zone it moves to.
    name: str | None = None  # Of a face, a whole card ("Fire // Ice") or a token, as the card data spells it.
    of: int | None = None  # With `name`: the player in "bob/Forest".


@dataclass(frozen=True)
class Action:
    verb: Verb
    words: str  # "cast Lightning Bolt", for explanations.
    card: Reference | None = None  # What is cast, activated or played, or what attacks or blocks.
    by: int = 0
    at: Reference | None = None  # What is attacked, or the attacker that is blocked.
    targets: tuple[Reference, ...] = ()
    no_more_targets: bool = False
    x: int | None = None
    modes: tuple[int, ...] | None = None  # From 1.
    ways: tuple[str, ...] | None = None  # `with`, in lower case. Empty for `none`, and None if left open.
    ability: int | str | None = None  # Its number, or how its line begins.
    lines: tuple[Line, ...] = ()  # Of an `effect`, read as a spell's.
    kind: str = ""  # Of a special action.
    count: int = 0  # Of `resolve`.
    turn: int | None = None
    step: str | None = None  # One of TURN_STEPS.
    respond: bool = False
    if_able: bool = False
    choose: tuple[str, ...] = ()  # Answers to the choices that come up from this action on, in order.
    prefer: tuple[str, ...] = ()  # Answers that hold until the next action, and need not come up.

    def told(self, player: str) -> str:
        """As something that happens: "bob casts Shock, targeting you"."""
        verb, _, rest = self.words.partition(" ")
        words = f"{player} {verb}{'' if player == 'you' else 's'} {rest}"
        words = (
            f"suppose this: {' '.join(line.text or '' for line in self.lines)}"
            if self.verb == "effect"
            else words
        )
        words = words.removesuffix(".")
        words += "" if self.x is None else f" with X = {self.x}"
        return words + f", targeting {' and '.join(each.words for each in self.targets)}" * bool(self.targets)


@dataclass(frozen=True)
class Measure:
    kind: Literal["life", "lost", "won", "drawn", "counters", "pool", "count", "any", "gained"]
    of: int | None = None  # The player.
    what: Reference | None = None  # Of `count` and `any`; None is "*".
    word: str = ""  # The kind of counter, or of gain.
    zone: str = "battlefield"
    tapped: bool | None = None
    attacking: bool | None = None
    size: tuple[int, int] | None = None
    counters: Mapping[str, int] = field(default_factory=dict)
    damage: int | None = None
    types: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()


@dataclass(frozen=True)
class Script:
    actions: tuple[Action, ...] = ()
    until_turn: int | None = None
    until_step: str | None = None
    free_mana: bool = False
    watch: Mapping[str, Measure] | None = None
    choose: tuple[str, ...] = ()  # Answers to the choices that come up from the start, in order.
    warnings: tuple[str, ...] = ()  # About what was written, such as a card that is in no zone.
