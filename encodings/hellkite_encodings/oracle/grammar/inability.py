"""What follows for each player who could not do as told (CR 118.12)."""

from dataclasses import dataclass, replace

from hellkite_encodings.abilities.base import Effect, Who
from hellkite_encodings.abilities.events import Move
from hellkite_encodings.abilities.structure import Attempt, ForPlayers
from hellkite_encodings.abilities.zones import Discard, Select
from hellkite_encodings.oracle.productions import rule, words
from hellkite_encodings.oracle.pronouns import ACTOR, with_player
from hellkite_encodings.oracle.riders import Rider

Effects = tuple[Effect, ...]


@dataclass(frozen=True)
class IfUnable(Rider):
    """`who` is None where the last sentence was about one player."""

    who: Who | None
    effects: Effects

    def amend(self, earlier: Effects) -> Effects | None:
        *before, last = earlier
        if not isinstance(last, ForPlayers) or (last.who in ("any", "opponent")) != bool(self.who):
            return None
        match last.effects:
            case (Select(least=1, most=1), Move() | Discard()) if self.who in (None, "any", last.who):
                return (
                    *before,
                    replace(last, effects=(Attempt(last.effects, (), self.effects, "that", False),)),
                )
        return None


words("unable", {"player": "any", "opponent": "opponent"})
rule(
    "rider",
    "each <unable> who can't <does>",
    lambda who, deed: IfUnable(who, with_player(deed, ACTOR, "that")),
)
rule("rider", "for each <unable> who can't , <effects>", IfUnable)
rule("rider", "if that|the player can't , <effects>", lambda effects: IfUnable(None, effects))
