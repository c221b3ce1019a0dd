"""What can be targeted, and what protection stops (CR 115, 702.11, 702.16, 702.18)."""

from hellkite_encodings.abilities.activating import NeedsTargets
from hellkite_encodings.abilities.base import Filter, walk
from hellkite_encodings.abilities.filters import Is
from hellkite_encodings.logic.guarded import Guarded, gather, overlap
from hellkite_encodings.logic.terms import Bool, conj, count, disj, le, neg, some
from hellkite_encodings.rules.keywords import has_keyword, keywords
from hellkite_encodings.rules.meaning.scope import Scope
from hellkite_encodings.rules.now import Now
from hellkite_encodings.rules.objects import Thing


def protected_from(scope: Scope[Now], thing: Thing, source: Thing, keyword: str = "protection") -> Bool:
    """CR 702.16a: it has protection from a quality that the source has."""
    return some(
        conj(
            has,
            (q := held.keyword.quality) is None
            or Scope(scope.view, thing, grantor=held.grantor).fits(q, source),
        )
        for held, has in keywords(scope, thing, keyword).items()
    )


def targetable(scope: Scope[Now], thing: Thing) -> Bool:
    """CR 702.18a, 702.11b, 702.16b: shroud, hexproof and protection, on a permanent."""
    if thing.zone != "battlefield":
        return True
    theirs = neg(overlap(scope.view.controller(thing), scope.you))
    hexproof = conj(theirs, protected_from(scope, thing, scope.source, "hexproof"))
    return neg(
        disj(has_keyword(scope, thing, "shroud"), hexproof, protected_from(scope, thing, scope.source))
    )


def legal_targets(scope: Scope[Now], kind: Filter) -> Guarded[Thing]:
    """CR 115.2."""
    return gather(
        (thing, conj(fits, targetable(scope, thing))) for thing, fits in scope.objects(kind).items()
    )


def has_targets(scope: Scope[Now], need: NeedsTargets) -> Bool:
    """CR 601.2c. A board has no stack, so there is no spell to target."""
    players = list(scope.players(need.players).values()) if need.players else []
    if (enough := le(scope.number(need.amount), count(players))) is True or need.objects is None:
        return enough
    if Is("spell") in walk(need.objects):
        scope.view.notes.warn("The stack is taken to be empty, so there is no spell or ability to target.")
    return le(scope.number(need.amount), count([*players, *legal_targets(scope, need.objects).values()]))
