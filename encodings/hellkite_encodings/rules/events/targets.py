"""What can be targeted, and what protection stops (CR 115, 702.11, 702.16, 702.18)."""

from hellkite_encodings.abilities.activating import NeedsTargets, Untargetable
from hellkite_encodings.abilities.base import Filter, walk
from hellkite_encodings.abilities.filters import Is, This
from hellkite_encodings.abilities.kinds import Triggered
from hellkite_encodings.abilities.standing import CantBeCountered, CantBeTargeted, Protected
from hellkite_encodings.logic.guarded import Guarded, gather, overlap
from hellkite_encodings.logic.terms import Bool, conj, count, disj, le, neg, some
from hellkite_encodings.rules.evaluate.keywords import has_keyword, keywords
from hellkite_encodings.rules.evaluate.scope import Scope
from hellkite_encodings.rules.layers.in_force import abilities_of, everywhere
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.state.objects import GameObject


def protected_from(
    scope: Scope[LayeredState], thing: GameObject, source: GameObject, keyword: str = "protection"
) -> Bool:
    """CR 702.16a: it has protection from a quality that the source has."""
    return some(
        conj(
            has,
            (q := held.keyword.quality) is None or Scope(scope.view, thing, held=held).fits(q, source),
        )
        for held, has in keywords(scope, thing, keyword).items()
    )


def _barred(scope: Scope[LayeredState], thing: GameObject) -> Bool:
    """An effect says that it can't be the target of this spell or ability."""
    by_spell = scope.source.zone == "stack" and not (scope.held and isinstance(scope.held.ability, Triggered))
    return some(
        conj(
            found.guard,
            found.scope.objects(found.ability.what).get(thing, False),
            found.scope.fits(kind, scope.source),
            overlap(found.scope.players(found.ability.by), scope.you),
        )
        for found in everywhere(scope.view, CantBeTargeted)
        if (kind := found.ability.spells if by_spell else found.ability.sources) is not None
    )


def player_protected_from(view: LayeredState, seat: int, source: GameObject) -> Bool:
    """CR 702.16b, 702.16c."""
    return some(
        conj(found.guard, found.scope.you.get(seat, False), found.scope.fits(found.ability.quality, source))
        for found in everywhere(view, Protected)
    )


def can_be_countered(view: LayeredState, spell: GameObject) -> Bool:
    """CR 101.2, 113.6g."""
    own = (found for found in abilities_of(view, spell, CantBeCountered) if found.ability.what == This())
    bans = (*own, *everywhere(view, CantBeCountered))
    return neg(some(conj(found.guard, found.scope.fits(found.ability.what, spell)) for found in bans))


def targetable(scope: Scope[LayeredState], thing: GameObject) -> Bool:
    """CR 702.18a, 702.11b, 702.16b: shroud, hexproof and protection, on a permanent."""
    if thing.zone != "battlefield":
        return neg(_barred(scope, thing))
    theirs = neg(overlap(scope.view.controller(thing), scope.you))
    kinds = ("hexproof", "hexproof from")
    hexproof = conj(theirs, some(protected_from(scope, thing, scope.source, kind) for kind in kinds))
    return neg(
        disj(
            has_keyword(scope, thing, "shroud"),
            hexproof,
            protected_from(scope, thing, scope.source),
            _barred(scope, thing),
        )
    )


def legal_targets(scope: Scope[LayeredState], kind: Filter) -> Guarded[GameObject]:
    """CR 115.2."""
    return gather(
        (thing, conj(fits, targetable(scope, thing))) for thing, fits in scope.objects(kind).items()
    )


def player_targetable(scope: Scope[LayeredState], seat: int) -> Bool:
    """CR 702.11c, 702.18a: hexproof, shroud and protection, on a player."""
    return conj(
        neg(player_protected_from(scope.view, seat, scope.source)),
        neg(
            some(
                conj(
                    theirs,
                    overlap(each.scope.players(each.ability.by), scope.you),
                    each.scope.fits(each.ability.quality, scope.source),
                    each.guard,
                )
                for each in everywhere(scope.view, Untargetable)
                if (theirs := each.scope.you.get(seat, False)) is not False
            )
        ),
    )


def has_targets(scope: Scope[LayeredState], need: NeedsTargets) -> Bool:
    """CR 601.2c. A board has no stack, so there is no spell to target."""
    seats = scope.players(need.players) if need.players else {}
    players = [conj(meant, player_targetable(scope, seat)) for seat, meant in seats.items()]
    if (enough := le(scope.number(need.amount), count(players))) is True or need.objects is None:
        return enough
    if Is("spell") in walk(need.objects):
        scope.view.notes.warn("The stack is taken to be empty, so there is no spell or ability to target.")
    return le(scope.number(need.amount), count([*players, *legal_targets(scope, need.objects).values()]))
