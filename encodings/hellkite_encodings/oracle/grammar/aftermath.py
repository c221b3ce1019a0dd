"""What a sweeper does besides destroying."""

from dataclasses import dataclass, replace

from hellkite_encodings.abilities.base import Ability, Filter, Node, mentions, walk
from hellkite_encodings.abilities.continuous import AddColors, AddTypes, Continuous, GainControl, Grant
from hellkite_encodings.abilities.effects import Aside, Destroy, Lasting, Modes
from hellkite_encodings.abilities.events import ChangeLife, PutCounters
from hellkite_encodings.abilities.filters import (
    AnyOf,
    ControlledBy,
    DestroyedThisWay,
    HasType,
    InZone,
    OwnedBy,
    Recipients,
    Stat,
    That,
    all_of,
)
from hellkite_encodings.abilities.one_shots import DealDamage, TakeCounters, Untap
from hellkite_encodings.abilities.quantities import Arithmetic, ChoiceIs, Compare, Count, StatOf, ThisTurn, X
from hellkite_encodings.abilities.sweeps import FollowUp, Reanimate, Upset
from hellkite_encodings.abilities.targets import target_player
from hellkite_encodings.abilities.unread import Topic
from hellkite_encodings.oracle.changes import effects_in
from hellkite_encodings.oracle.grammar.durations import Span
from hellkite_encodings.oracle.grammar.sentences import Effects, Rider
from hellkite_encodings.oracle.grammar.tokens import create, investigate
from hellkite_encodings.oracle.productions import phrase, rule, words

rule("their deed", "creates <lots>", lambda lots: create("you", lots))
rule("their deed", "investigates", investigate)
words("their deed", {"draws a card": (Aside("draw"),)})


@phrase("sentence", "for each <object> , (its controller | that player) <their deed>")
def for_each_destroyed(what: Filter, effects: Effects) -> Effects | None:
    return (FollowUp(effects, what),) if mentions(what, DestroyedThisWay) else None


@phrase("effect", "each player who controls <an object> <their deed>")
def each_who_controls(what: Filter, effects: Effects) -> Effects:
    return (FollowUp(effects, players=Compare(Count(all_of(what, ControlledBy("that"))), ">=", 1)),)


@phrase(
    "effect",
    "each player loses life equal to the number of <plural kinds> they controlled "
    "that were destroyed this way",
)
def each_loses(what: Filter) -> Effects:
    return (FollowUp((ChangeLife("lose", 1),), all_of(what, DestroyedThisWay())),)


@phrase("effect", "the controller of each of those <plural kinds> gains life equal to its <stat>")
def each_gains(what: Filter, stat: Stat) -> Effects:
    return (FollowUp((ChangeLife("gain", StatOf(stat, That())),), all_of(what, DestroyedThisWay())),)


rule(
    "effect",
    "return a <kinds> put into a|your graveyard this way to the battlefield under your control",
    lambda what: (Reanimate(all_of(what, DestroyedThisWay()), one=True),),
)
rule(
    "effect",
    "(return | each player returns) <every> to the battlefield [tapped]",
    lambda what: (Reanimate(what),) if InZone("graveyard") in walk(what) else None,
)
words("qualifier", {"from their graveyard": all_of(InZone("graveyard"), OwnedBy("that"))})
rule("effect", "remove all <counter> from all <objects>", lambda kind, of: (TakeCounters(of, kind, None),))
words("fact", {"the gift was promised": ChoiceIs("gift promised", "yes")})

_ASIDES = {
    "any number of target players each mill half their library <rounding>": "mill",
    "search target opponent 's library for up to <count> <objects> "
    "and put them into their graveyard": "search",
    "that player shuffles": "shuffle",
    "<objects> don't untap during your next untap step": "stay tapped",
    "target player reveals their hand and discards all <plural kinds> "
    "(of that type | with mana value equal to the number)": "discard",
}
words("aside", {pattern: Aside(label) for pattern, label in _ASIDES.items()})

# What is in a graveyard can set a permanent's size, types and abilities.
_GRAVEYARDS: tuple[Topic, ...] = ("types", "power", "abilities", "keywords")
_UPSETS = {
    "each opponent loses all counters": Upset("opponents lose their counters", ("counters", "losing")),
    "end the turn": Upset("end the turn", ("combat", "damage", "triggers", "aftermath")),
    "~ explores": Upset("explore", ("counters", *_GRAVEYARDS)),
    "each player who controls the most creatures investigates": Upset("some investigate", ("tokens",)),
}
words("effect", {pattern: (deed,) for pattern, deed in _UPSETS.items()})
words(
    "passage",
    {
        "if evidence was collected , exile a card from an opponent 's graveyard . then search its owner 's "
        "graveyard , hand , and library for any number of cards with that name and exile them . that player "
        "shuffles , then draws a card for each card exiled from their hand this way": (
            Upset("exile cards of one name", _GRAVEYARDS),
        )
    },
)
rule(
    "passage",
    "for each <object> , its controller may search their library for <an object> and put it onto the "
    "battlefield . then each player who searched their library this way shuffles",
    lambda what, _: for_each_destroyed(what, (Upset("fetch a permanent", Reanimate.bears_on),)),
)
rule(
    "sentence",
    "for each <object> , ~ deals <number> damage to that <noun> 's controller unless they pay <symbols>",
    lambda what, amount, *_: for_each_destroyed(
        what, (Modes(((DealDamage(Recipients("you"), amount),),), 0),)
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
rule(
    "effect",
    "return target <object> to the battlefield",
    lambda what: (Reanimate(what, one=True),) if InZone("graveyard") in walk(what) else None,
)


@phrase("passage", "destroy <every> . ~ deals damage to that player equal to their total <stat>")
def total_of_the_swept(what: Filter, stat: Stat) -> Effects | None:
    who = target_player(what)
    return (Destroy(what), FollowUp((DealDamage(Recipients(who), StatOf(stat, what)),))) if who else None


@phrase("passage", "<sentence> . untap them . they gain <abilities> <duration>")
def taken_and_readied(first: Effects, abilities: tuple[Ability, ...], span: Span) -> Effects | None:
    """Only a group that the first sentence leaves as it was described."""
    match list(effects_in(first)):
        case [Continuous(HasType() as group, (GainControl(),))]:
            return (*first, Untap(group), Lasting((Continuous(group, (Grant(abilities),)),), span.until))
    return None


@dataclass(frozen=True)
class ComesBackAs(Rider):
    changed: tuple[Node, ...]

    def amend(self, earlier: Effects) -> Effects | None:
        match earlier:
            case (*before, Reanimate(one=True) as last):
                return (*before, replace(last, changed=self.changed))
        return None


rule(
    "rider",
    "it 's a <color> <type> in addition to its other colors and types",
    lambda color, name: ComesBackAs((AddColors((color,)), AddTypes((name,)))),
)
rule(
    "rider",
    "it enters with <count> additional <counter> on it if it 's a <kinds>",
    lambda amount, kind, what: ComesBackAs((PutCounters(Recipients(None, what), kind, amount),)),
)
