"""Instructions that deal damage, tap, untap or remove counters."""

from hellkite_encodings.abilities.base import Filter, Quantity, Who, mentions
from hellkite_encodings.abilities.events import Move
from hellkite_encodings.abilities.filters import ControlledBy, Recipients, Target, That, This
from hellkite_encodings.abilities.one_shots import DealDamage, Flicker, GiveAway, TakeCounters, Tap, Untap
from hellkite_encodings.abilities.sweeps import Later
from hellkite_encodings.oracle.changes import own_nodes
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import It, substitute

Blow = tuple[Recipients, Quantity]

rule("struck player", "<doer>")
words("struck player", {"you": "you", "the player": "that"})
rule("struck permanents", "<reference>")
rule("struck permanents", "<every>")
rule("struck", "<struck player>", Recipients)
rule("struck", "<struck permanents>", lambda what: Recipients(None, what))
rule("struck", "<player or permanent>")


@phrase("struck", "<struck player> and <every>")
def player_and_permanents(who: Who, what: Filter) -> Recipients | None:
    """ "Each creature they control" is about those players, and not the one in the event."""
    if who in ("opponent", "any"):
        what = substitute(what, ControlledBy("that"), ControlledBy(who))
    return None if _about_that_player(what) else Recipients(who, what)


rule("struck", "<every> and <struck player>", lambda what, who: player_and_permanents(who, what))


def _about_that_player(part: object) -> bool:
    return any("that" in vars(node).values() for node in own_nodes(part))


@phrase("blow", "to <struck> equal to <quantity>")
def blow(to: Recipients, amount: Quantity) -> Blow | None:
    """A deed has one amount, so it cannot be about each of its recipients in turn."""
    if to.players not in (None, "you", "that") and _about_that_player(amount):
        return None
    return None if to.permanents and mentions(amount, That) else (to, amount)


rule("blows", "damage <blow>", lambda only: None if only[0].permanents and mentions(only[1], It) else (only,))
rule("blows", "damage equal to <quantity> to <struck>", lambda n, to: (b,) if (b := blow(to, n)) else None)
rule("blows", "<count> damage to <struck> [and <blows>]", lambda n, to, rest: ((to, n), *(rest or ())))


@phrase("effect", "<reference> deals <blows>")
def deals(source: Filter, blows: tuple[Blow, ...]) -> Effects | None:
    if mentions(source, Target) and mentions(blows, It):
        return None
    return tuple(DealDamage(to, amount, source) for to, amount in blows)


rule("turned", "<reference>", lambda what: (what, None, False))
rule("turned", "<every>", lambda what: (what, None, False))
rule("turned", "<an object>", lambda what: (what, 1, False))
rule("turned", "up to <count> <objects>", lambda n, kind: (kind, n, True))
rule("effect", "untap <turned>", lambda picked: (Untap(*picked),))
rule("effect", "tap <turned>", lambda picked: (Tap(*picked),))

rule("effect", "remove <count> <counter> from <reference>", lambda n, kind, of: (TakeCounters(of, kind, n),))
rule("effect", "remove all <counter> from <reference>", lambda kind, of: (TakeCounters(of, kind, None),))


_END_STEP = "at the beginning of the next end step"
words(
    "effect",
    {
        "target opponent gains control of ~": (GiveAway("target opponent"),),
        "exile ~ , then return it to the battlefield": (Flicker(),),
        f"an opponent gains control of ~ {_END_STEP}": (
            Later("at the next end step", (GiveAway("opponent"),)),
        ),
        f"sacrifice ~ {_END_STEP}": (Later("at the next end step", (Move(This(), "graveyard"),)),),
        "during your next untap step , as you untap your permanents , return ~ to its owner 's hand": (
            Later("in your next untap step", (Move(This(), "hand"),)),
        ),
    },
)
