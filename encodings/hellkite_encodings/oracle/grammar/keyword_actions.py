"""Keyword actions that stand for other instructions (CR 701)."""

from hellkite_encodings.abilities.base import Filter, Quantity
from hellkite_encodings.abilities.casting import FREE, CastNow, MayPlay
from hellkite_encodings.abilities.continuous import AddTypes, Continuous, Grant, SetSize
from hellkite_encodings.abilities.designations import Tempt
from hellkite_encodings.abilities.effects import If, Lasting
from hellkite_encodings.abilities.events import CreateTokens, Move, Token
from hellkite_encodings.abilities.filters import (
    AnyOf,
    ControlledBy,
    HasType,
    InZone,
    Is,
    Measures,
    Moved,
    Not,
    Seen,
    Selected,
    Successor,
    Target,
    That,
    This,
    all_of,
)
from hellkite_encodings.abilities.kinds import Keyword, ManaCost
from hellkite_encodings.abilities.quantities import Compare, Count, CountersOn, StatOf, X, on_the_battlefield
from hellkite_encodings.abilities.structure import Attempt, ForPlayers, Later, SetX, Whose
from hellkite_encodings.abilities.triggers import ChangesZone
from hellkite_encodings.abilities.zones import Look, Put, Select
from hellkite_encodings.oracle.grammar.sentences import Effects
from hellkite_encodings.oracle.predefined import connive, explore, grow
from hellkite_encodings.oracle.productions import phrase, rule, words
from hellkite_encodings.oracle.pronouns import HELD_X, Worded, substitute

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


@phrase("effect", "discover <count>")
def discover(amount: Quantity) -> Effects | None:
    """CR 701.57a."""
    cheap, found = Measures("mana value", "<=", X()), all_of(Successor(Selected()), InZone("exile"))
    cast = Attempt((CastNow(found, cheap, FREE),), otherwise=(Put(found, "hand"),))
    rest = Put(all_of(Successor(Seen()), InZone("exile")), "library", "bottom")
    steps = (Look(until=all_of(Not(HasType("Land")), cheap)), Put(Seen(), "exile"), cast, rest)
    if amount == X():  # It is worked out once, and its words may point back.
        return (SetX(X()), Worded(This(), substitute(steps, X(), HELD_X)))
    return (Worded(This(), substitute(steps, X(), amount)),) if isinstance(amount, int) else None


@phrase("effect", "support <count>")
def support(amount: Quantity) -> Effects:
    """CR 701.41a."""
    return (grow(Target(all_of(Not(This()), HasType("Creature")), 0, amount)),)


@phrase("effect", "earthbend <count>")
def earthbend(amount: Quantity) -> Effects:
    """CR 701.66a."""
    land = Target(all_of(HasType("Land"), ControlledBy("you")))
    alive = Continuous(land, (AddTypes(("Land", "Creature")), SetSize(0, 0), Grant((Keyword("haste"),))))
    gone = all_of(Successor(land), AnyOf((InZone("graveyard"), InZone("exile"))))
    back = If(
        Compare(Count(gone), ">=", 1), (Put(Successor(land), "battlefield", under="you", state=("tapped",)),)
    )
    return (
        Worded(
            This(),
            (
                Lasting((alive,), "the game ends"),
                grow(land, amount),
                Later(ChangesZone(land, ("battlefield",), spared="hand"), (back,)),
            ),
        ),
    )


@phrase("effect", "airbend <named>")
def airbend(what: Filter) -> Effects:
    """CR 701.65a."""
    leave = MayPlay(Moved(), costs=(ManaCost("{2}"),), owners=True)
    return (Move(what, "exile"), Lasting((leave,), "the game ends"))


@phrase("effect", "<one creature> endures <count>")
def endure(what: Filter, amount: Quantity) -> Effects:
    """CR 701.63a."""
    spirit = CreateTokens(((Token("Spirit", ("Creature", "Spirit"), ("W",), amount, amount), 1),), "that")
    grown = If(
        on_the_battlefield(That()),
        (Attempt((grow(That(), amount),), otherwise=(spirit,), who="that"),),
        (spirit,),
    )
    return (Worded(what, (ForPlayers(Whose(That()), (grown,)),)),)


words("effect", {"the ring tempts you": (Tempt(),)})


@phrase("effect", "manifest dread")
def manifest_dread() -> Effects:
    """CR 701.62a."""
    manifest = Put(Selected(), "battlefield", under="you", state=("face-down",))
    return (Look(2), Select(Seen()), Put(all_of(Seen(), Not(Selected())), "graveyard"), manifest)
