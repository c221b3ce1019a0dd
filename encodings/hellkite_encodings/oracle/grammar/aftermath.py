"""What a sweeper does besides destroying."""

from hellkite_encodings.abilities.base import Filter, mentions
from hellkite_encodings.abilities.effects import Destroy
from hellkite_encodings.abilities.events import ChangeLife
from hellkite_encodings.abilities.filters import (
    AnyOf,
    ControlledBy,
    DestroyedThisWay,
    Recipients,
    Stat,
    That,
    all_of,
)
from hellkite_encodings.abilities.kinds import ManaCost
from hellkite_encodings.abilities.one_shots import DealDamage, TakeCounters
from hellkite_encodings.abilities.quantities import Arithmetic, ChoiceIs, Count, StatOf, ThisTurn, X
from hellkite_encodings.abilities.structure import Attempt, ForPlayers, PayCost
from hellkite_encodings.abilities.sweeps import FollowUp
from hellkite_encodings.abilities.targets import target_player
from hellkite_encodings.oracle.grammar.deeds import by
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import with_player


@phrase("sentence", "for each <object> , (its controller | that player) <does>")
def for_each_destroyed(what: Filter, effects: Effects) -> Effects | None:
    theirs = with_player(by("you", effects), "that", "you")
    return (FollowUp(theirs, what),) if mentions(what, DestroyedThisWay) else None


@phrase("sentence", "for each <object> , its controller may <deeds>")
def may_for_each(what: Filter, effects: Effects) -> Effects | None:
    return for_each_destroyed(what, (Attempt(effects),))


@phrase(
    "effect",
    "each player loses life equal to the number of <plural kinds> they controlled "
    "that were destroyed this way",
)
def each_loses(what: Filter) -> Effects:
    lost = Count(all_of(what, DestroyedThisWay(), ControlledBy("that")))
    return (ForPlayers("any", (ChangeLife("lose", lost, "that"),)),)


@phrase("effect", "the controller of each of those <plural kinds> gains life equal to its <stat>")
def each_gains(what: Filter, stat: Stat) -> Effects:
    return (FollowUp((ChangeLife("gain", StatOf(stat, That())),), all_of(what, DestroyedThisWay())),)


rule("effect", "remove all <counter> from all <objects>", lambda kind, of: (TakeCounters(of, kind, None),))
words("fact", {"the gift was promised": ChoiceIs("gift promised", "yes")})

rule(
    "sentence",
    "for each <object> , ~ deals <number> damage to that <noun> 's controller unless they pay <symbols>",
    lambda what, amount, _, price: for_each_destroyed(
        what, (Attempt((PayCost(ManaCost(price)),), otherwise=(DealDamage(Recipients("you"), amount),)),)
    ),
)
rule("struck permanents", "<every list>", AnyOf)
rule(
    "blows", "x plus <number> damage to you", lambda more: ((Recipients("you"), Arithmetic("+", X(), more)),)
)
words(
    "event count",
    {
        "artifacts that were put into graveyards from the battlefield this turn": ThisTurn(
            "artifacts that died"
        )
    },
)


@phrase("passage", "destroy <every> . ~ deals damage to that player equal to their total <stat>")
def total_of_the_swept(what: Filter, stat: Stat) -> Effects | None:
    who = target_player(what)
    total = Arithmetic("+", StatOf(stat, what), StatOf(stat, DestroyedThisWay()))
    return (Destroy(what), FollowUp((DealDamage(Recipients(who), total),))) if who else None
