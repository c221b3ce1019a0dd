"""What has happened earlier in the turn, said with the same forms as the events that abilities wait for."""

from typing import Literal

from hellkite_encodings.abilities.base import Amount, Filter, Trigger, form
from hellkite_encodings.abilities.combat import DealsDamage, Dies, GainsLife
from hellkite_encodings.abilities.filters import ANYTHING, ControlledBy, HasType, Recipients, This
from hellkite_encodings.abilities.triggers import Attacks, Does, LosesLife, MeetsInCombat


@form
class Tally(Amount):
    """How many times that event has happened, or its total "amount", or to or by how many "players".

    "Most" and "largest amount" are the times and the amount for the one player who has the most.
    """

    event: Trigger
    of: Literal["times", "amount", "players", "most", "largest amount"] = "times"
    when: Literal["this turn", "last turn", "this combat"] = "this turn"


@form
class ManaSpent(Amount):
    """All the mana that was spent to cast those spells, or the spells that those permanents were."""

    on: Filter


# What play adds to each `ThisTurn` that a board can state.
TALLIES: dict[str, Tally] = {
    "life you gained": Tally(GainsLife(), "amount"),
    "life you lost": Tally(LosesLife(), "amount"),
    "life your opponents lost": Tally(LosesLife("opponent"), "amount"),
    "opponents who lost life": Tally(LosesLife("opponent"), "players"),
    "damage dealt to opponents": Tally(DealsDamage(ANYTHING, Recipients("opponent"), None), "amount"),
    "creatures that died": Tally(Dies(HasType("Creature"))),
    "artifacts that died": Tally(Dies(HasType("Artifact"))),
    "creatures you attacked with": Tally(Attacks(ControlledBy("you"))),
    "spells you cast": Tally(Does("cast")),
    "cards you drew": Tally(Does("draw")),
    "cards your opponents drew": Tally(Does("draw", by="opponent")),
    "cards you discarded": Tally(Does("discard")),
    "tokens you created": Tally(Does("create")),
}
# Likewise for each `ChoiceIs` that says whether something has happened.
EVER: dict[str, Tally] = {
    "revolt": Tally(Dies(ControlledBy("you"), leaves=True)),
    "attacked this turn": Tally(Attacks(This())),
}
# And for each `Happened`. The permanent is the source; or, by "players", what is dealt the damage.
BEFELL: dict[str, Tally] = {
    "dealt damage": Tally(DealsDamage(ANYTHING, Recipients(None, This()), None)),
    "damaged the controller of ~": Tally(DealsDamage(This(), Recipients("you"), None)),
    "hit the controller of ~": Tally(DealsDamage(This(), Recipients("you"))),
    "dealt damage by ~": Tally(DealsDamage(This(), Recipients(None, ANYTHING), None), "players"),
    "attacked": Tally(Attacks(This())),
    "blocked or was blocked": Tally(MeetsInCombat(This(), "either")),
}


SUCH_SPELLS = "such spells you cast"  # A board may state it. Play counts them with a `Tally` beside it.


SPELLS_CAST = TALLIES["spells you cast"]
