"""Keyword actions that stand for other instructions (CR 701)."""

from hellkite_encodings.abilities.base import Quantity
from hellkite_encodings.abilities.continuous import AddTypes, Continuous
from hellkite_encodings.abilities.effects import If, Lasting
from hellkite_encodings.abilities.events import CreateTokens, Token
from hellkite_encodings.abilities.filters import (
    ControlledBy,
    HasType,
    Is,
    Measures,
    Not,
    Seen,
    Selected,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.quantities import Compare, Count, CountersOn, StatOf
from hellkite_encodings.abilities.zones import Look, Put, Select
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.predefined import connive, explore, grow
from hellkite_encodings.oracle.productions import phrase, rule
from hellkite_encodings.oracle.pronouns import Worded

_YOUR_CREATURES = all_of(HasType("Creature"), ControlledBy("you"))

rule("one creature", "<reference>", lambda what: what if getattr(what, "most", 1) == 1 else None)
rule("effect", "<one creature> explores", lambda what: (Worded(what, explore(That())),))
rule("effect", "<one creature> connives [<count>]", lambda what, n: (Worded(what, connive(That(), n or 1)),))


@phrase("effect", "bolster <count>")
def bolster(amount: Quantity) -> Effects:
    """CR 701.39a."""
    weakest = Measures("toughness", "=", StatOf("toughness", _YOUR_CREATURES, "least"))
    return (Select(all_of(_YOUR_CREATURES, weakest)), grow(Selected(), amount))


@phrase("effect", "adapt <count>")
def adapt(amount: Quantity) -> Effects:
    """CR 701.46a."""
    return (If(Compare(CountersOn(This(), "+1/+1"), "=", 0), (grow(This(), amount),)),)


@phrase("effect", "populate")
def populate() -> Effects:
    """CR 701.36."""
    return (Select(all_of(_YOUR_CREATURES, Is("token"))), CreateTokens(((Token(copy_of=Selected()), 1),)))


@phrase("effect", "amass <types> <count>")
def amass(tribe: str, amount: Quantity) -> Effects:
    """CR 701.47a."""
    armies = all_of(_YOUR_CREATURES, HasType("Army"))
    army = Token(f"{tribe} Army", ("Creature", tribe, "Army"), ("B",))
    joins = Lasting((Continuous(Selected(), (AddTypes((tribe,)),)),), "the game ends")
    return (
        If(Compare(Count(armies), "=", 0), (CreateTokens(((army, 1),)),)),
        Select(armies),
        grow(Selected(), amount),
        If(Compare(Count(all_of(Selected(), HasType(tribe))), "=", 0), (joins,)),
    )


@phrase("effect", "manifest dread")
def manifest_dread() -> Effects:
    """CR 701.62a."""
    manifest = Put(Selected(), "battlefield", under="you", state=("face-down",))
    return (Look(2), Select(Seen()), Put(all_of(Seen(), Not(Selected())), "graveyard"), manifest)
