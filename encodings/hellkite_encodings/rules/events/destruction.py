"""What becomes of one permanent that would be destroyed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from hellkite_encodings.abilities.destruction import CantRegenerate, Regenerates, ZoneReplacement
from hellkite_encodings.abilities.filters import This
from hellkite_encodings.logic.guarded import Guarded, gather, known
from hellkite_encodings.logic.terms import Bool, conj, lt, neg, some
from hellkite_encodings.rules.evaluate.keywords import has_keyword
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.evaluate.statuses import attachments
from hellkite_encodings.rules.layers.in_force import InForce, abilities_of, everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.replacement.orders import Orders, Precedence, Replacement
from hellkite_encodings.rules.state.clauses import by_rule
from hellkite_encodings.rules.state.objects import GameObject
from hellkite_encodings.rules.state.reads import keeps_exiled_cards

SURVIVES = "survives"
DISPUTED = (
    "{} has both an effect that replaces its destruction and one that changes where it goes. Judges differ "
    "on whether the second may be chosen first; destruction is taken to be replaced first (CR 616.1g)."
)


@dataclass(frozen=True)
class Fate:
    """The event, as replaced so far."""

    zone: str = "graveyard"  # Where it goes, or SURVIVES.
    uses: str = ""  # What saving it uses up: "regeneration" or "shield".
    regenerated: bool = False
    aura: GameObject | None = None  # Destroyed in its place.
    by: InForce[ZoneReplacement] | None = None  # The effect that sent it there, if that has more to do.


DESTROYED = Fate()


def fate_words(fate: Fate) -> str:
    if fate.aura:
        return f"{fate.aura.label} is destroyed instead"
    if fate.zone == SURVIVES:
        return "saved"
    return f"{fate.zone} by {fate.by.source.name}" if fate.by else fate.zone


def _saves(name: str, rule: str, guard: Bool, fate: Fate) -> Replacement[Fate]:
    return Replacement(name, rule, guard, lambda event: event == DESTROYED, lambda _: {fate: True}, fate)


def _moving(leaves: bool, event: Fate) -> bool:
    return event.zone != SURVIVES if leaves else event.zone == "graveyard"


def _moved(fate: Fate, optional: bool, event: Fate) -> Guarded[Fate]:
    return known([replace(fate, by=fate.by or event.by), *[event] * optional])


def _redirects(
    name: str, rule: str, guard: Bool, ability: ZoneReplacement, found: InForce[ZoneReplacement] | None = None
) -> Replacement[Fate]:
    """CR 616.1g, 701.8a: the move is an event contained in the destruction."""
    linked = found is not None and keeps_exiled_cards(found.scope.game.traits(found.source))
    has_more = linked or ability.also or ability.counters or ability.to == "library"
    fate = Fate(ability.to, by=found if has_more else None)
    applies, results = partial(_moving, ability.leaves), partial(_moved, fate, ability.optional)
    behavior = (fate, ability.leaves, ability.optional)
    return Replacement(name, rule, guard, applies, results, behavior, Precedence.CONTAINED)


def _savers(view: LayeredState, thing: GameObject, may_regenerate: Bool) -> Iterator[Replacement[Fate]]:
    status, scope = view.game.status(thing), Scope(view, thing)
    bans = (conj(f.scope.fits(f.ability.what, thing), f.guard) for f in everywhere(view, CantRegenerate))
    allowed = conj(may_regenerate, neg(some(bans)))  # CR 701.19c
    shielded = conj(allowed, lt(0, status.regeneration))
    yield _saves("its regeneration shield", "701.19a", shielded, Fate(SURVIVES, "regeneration", True))
    for found in everywhere(view, Regenerates):
        if (covers := found.scope.fits(found.ability.what, thing)) is not False:
            name = f"regeneration from {found.source.name}"
            yield _saves(name, "701.19b", conj(allowed, covers, found.guard), Fate(SURVIVES, "", True))
    yield _saves(
        "its shield counter", "122.1c", lt(0, status.counters.get("shield", 0)), Fate(SURVIVES, "shield")
    )
    for aura, on in attachments(view, thing).items():
        armor = by_rule("702.89a", conj(on, has_keyword(scope, aura, "umbra armor")))
        yield _saves(f"the umbra armor of {aura.label}", "702.89a", armor, Fate(SURVIVES, aura=aura))


def _movers(view: LayeredState, thing: GameObject, to: str = "graveyard") -> Iterator[Replacement[Fate]]:
    final = thing.zone == "battlefield" and lt(0, view.game.status(thing).counters.get("finality", 0))
    yield _redirects("its finality counter", "122.1h", final, ZoneReplacement(This(), "exile"))
    effects = everywhere(view, ZoneReplacement)
    if thing.zone != "battlefield":  # CR 113.6: its own works wherever it is.
        own = (found for found in abilities_of(view, thing, ZoneReplacement) if found.ability.what == This())
        effects = [found for found in (*effects, *own) if found.ability.anywhere and to == "graveyard"]
    for found in effects:
        if (covers := found.scope.fits(found.ability.what, thing)) is not False:
            effect = _redirects(found.source.name, "614.1a", conj(covers, found.guard), found.ability, found)
            yield replace(effect, slot=found.slot)
    yield Replacement(
        "the commander rule",
        "903.9b",
        view.game.flag(thing, "commander"),
        lambda event: event.zone in ("hand", "library"),
        partial(_moved, Fate("command"), True),
        precedence=Precedence.CONTAINED,
    )


@dataclass(frozen=True, eq=False)
class Destruction:
    """CR 702.12b: an indestructible permanent is not destroyed, so there is then no event to replace."""

    indestructible: Bool
    orders: Orders[Fate]
    disputed: Bool

    @property
    def fates(self) -> Guarded[Fate]:
        return gather([(Fate(SURVIVES), self.indestructible), *self.orders.outcomes.items()])


def destruction(
    view: LayeredState, thing: GameObject, may_regenerate: Bool = True, by_effect: bool = True
) -> Destruction:
    """Every fate of what would be destroyed. A shield counter stops only an effect (CR 122.1c)."""
    indestructible = by_rule("702.12b", has_keyword(Scope(view, thing), thing, "indestructible"))
    savers = [
        effect for effect in _savers(view, thing, may_regenerate) if by_effect or effect.rule != "122.1c"
    ]
    movers = list(_movers(view, thing))
    orders = Orders(gather([(DESTROYED, neg(indestructible))]), [*savers, *movers], f"fate of {thing.label}")
    moved = some(conj(effect.guard, effect.applies(DESTROYED)) for effect in movers)
    return Destruction(
        indestructible, orders, conj(neg(indestructible), some(e.guard for e in savers), moved)
    )


def removal(view: LayeredState, thing: GameObject, zone: str) -> Destruction:
    """Every fate of what would be put into a zone without being destroyed."""
    return Destruction(
        False, Orders({Fate(zone): True}, list(_movers(view, thing, zone)), f"fate of {thing.label}"), False
    )
