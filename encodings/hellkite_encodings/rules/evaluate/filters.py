"""Which objects fit a description."""

from collections.abc import Iterable
from dataclasses import replace

from hellkite_encodings.abilities import filters as f
from hellkite_encodings.abilities.base import Filter, mentions, walk
from hellkite_encodings.abilities.continuous import Continuous
from hellkite_encodings.abilities.designations import Unpaired
from hellkite_encodings.abilities.history import BEFELL
from hellkite_encodings.abilities.mana import AbleToProduce
from hellkite_encodings.abilities.triggers import CastFrom, EnteredFrom, Targeting
from hellkite_encodings.abilities.zones import spans_zones
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.guarded import Guarded, gather, overlap
from hellkite_encodings.logic.terms import Bool, conj, disj, div, eq, lt, mul, neg, some
from hellkite_encodings.rules.evaluate import rare
from hellkite_encodings.rules.evaluate.choices import chosen
from hellkite_encodings.rules.evaluate.conditions import compare
from hellkite_encodings.rules.evaluate.context import Context
from hellkite_encodings.rules.evaluate.keywords import has_keyword
from hellkite_encodings.rules.evaluate.pairs import couples
from hellkite_encodings.rules.evaluate.past import has_befallen, said_of_this_turn
from hellkite_encodings.rules.evaluate.players import among as players_among
from hellkite_encodings.rules.evaluate.statuses import has_status, shared_values
from hellkite_encodings.rules.evaluate.view import CharacteristicsView
from hellkite_encodings.rules.state.objects import GameObject, ObjectOrPlayer, is_endless
from hellkite_encodings.rules.state.stack import all_on, as_object

NOT_KEPT = ("could not attack", "tapped for ~")  # Play does not keep track of these.


def _pointer(scope: Context[CharacteristicsView], description: Filter) -> Guarded[GameObject] | None:
    """The objects that a word like "this" or "enchanted" points at; None for any other description."""
    source = scope.source
    match description:
        case f.This():
            return source.origin if source.zone == "effect" else {source: True}
        case f.Outer() | f.Grantor():
            meant = scope.outer if description == f.Outer() else scope.grantor
            if scope.held and not meant:
                scope.game.notes.doubt(scope.held)
            standing = scope.held is not None and isinstance(scope.held.ability, Continuous)
            return {meant: not standing or scope.view.present(meant)} if meant else {}
        case f.PassedOver():
            return scope.passed
        case f.That():
            if not scope.that and scope.held and scope.game.is_played:  # Nothing has said what that is.
                scope.game.notes.doubt(scope.held)
            return {scope.that: True} if scope.that else {}
        case f.Fighter():
            return {scope.fighter: True} if scope.fighter else {}
        case f.Those():
            return scope.those
        case f.Moved():
            return scope.moved
        case f.Selected():
            return scope.selected
        case f.Struck():
            return scope.struck
        case f.Seen():
            return scope.seen
        case f.DestroyedThisWay():
            return scope.destroyed
        case f.Successor(of):
            return {scope.game.status(t).became or t: guard for t, guard in objects(scope, of).items()}
        case f.Damaged():
            return scope.damaged
        case f.Attached():
            hosts = scope.game.status(source).attached_to
        case f.Target():
            hosts = scope.targets(description)
        case _:
            return None
    return {host: guard for host, guard in hosts.items() if isinstance(host, GameObject)}


def _parts(description: Filter) -> tuple[Filter, ...]:
    return description.parts if isinstance(description, f.AllOf) else (description,)


def pointed_at(scope: Context[CharacteristicsView], description: Filter) -> Guarded[GameObject] | None:
    """All that a description could mean, if it points at objects; None if it could mean any."""
    if isinstance(description, f.AnyOf):
        each = [pointed_at(scope, part) for part in description.parts]
        return None if None in each else gather(pair for found in each if found for pair in found.items())
    return next((found for part in _parts(description) if (found := _pointer(scope, part)) is not None), None)


def objects(scope: Context[CharacteristicsView], description: Filter) -> Guarded[GameObject]:
    """CR 109.2: the permanents that fit, unless the description names a zone or points at an object."""
    game, parts = scope.game, _parts(description)
    zone = next((part.zone for part in parts if isinstance(part, f.InZone)), None)
    pointed = pointed_at(scope, description)
    candidates: Iterable[GameObject]
    if pointed is not None:
        return gather((thing, fits(scope, description, thing)) for thing in pointed)
    if zone is None and (either := next(filter(spans_zones, parts), None)):
        rest = [part for part in parts if part is not either]
        branches = (objects(scope, f.all_of(branch, *rest)) for branch in vars(either)["parts"])
        return gather(pair for found in branches for pair in found.items())
    if zone == "exiled":
        candidates = game.status(next(iter(scope.source.origin), scope.source)).exiled
    elif zone == "command":
        candidates = (*game.permanents, *game.cards, *game.in_zone("stack"), *game.in_zone("library"))
    else:
        candidates = game.in_zone(zone or ("stack" if f.Is("spell") in parts else "battlefield"))
    if zone == "stack" and any(
        isinstance(p, f.Is) and p.status.endswith("ability") for p in walk(description)
    ):
        candidates = [as_object(item) for item in all_on(game.stack)]
    if zone in ("hand", "library", "graveyard", "exile"):  # So that no other player's unknown card is read.
        whose = [part for part in parts if isinstance(part, f.OwnedBy | f.ControlledBy)]
        candidates = [card for card in candidates if all(fits(scope, p, card) is not False for p in whose)]
        if zone == "exile" and mentions(description, f.HasType, f.HasColor, f.Named, f.Measures, f.Is):
            candidates = [card for card in candidates if not game.flag(card, "face-down")]  # CR 406.3a
        if any(map(is_endless, candidates)):
            raise LimitError("it hangs on a library that the board does not list")
    present = ((thing, game.status(thing).present) for thing in candidates)
    return gather((t, conj(here, fits(scope, description, t))) for t, here in present if here is not False)


def fits(scope: Context[CharacteristicsView], description: Filter, thing: GameObject) -> Bool:
    view = scope.view
    match description:
        case f.AllOf(parts):
            return view.notes.every(fits(scope, part, thing) for part in parts)
        case f.AnyOf(parts):
            return view.notes.some(fits(scope, part, thing) for part in parts)
        case f.Not(f.This()) if thing.zone not in ("battlefield", "stack"):
            # CR 400.7e: "another card" is other than the one that the source has become, too.
            own = objects(scope, f.This())
            return neg(disj(own.get(thing, False), any(scope.game.status(t).became is thing for t in own)))
        case f.Not(part):
            return neg(fits(scope, part, thing))
        case f.HasType(name):
            return (
                overlap(chosen(scope, "type"), view.types(thing))
                if name == f.CHOSEN
                else view.has_type(thing, name)
            )
        case f.ControlledBy(who):
            return overlap(view.controller(thing), scope.players(who))
        case f.OwnedBy(who):
            return overlap(thing.owner, scope.players(who))
        case f.Is(status):
            return has_status(view, thing, status)
        case f.HasColor(color):
            colors = view.colors(thing)
            return colors.get(color, False) if color != f.CHOSEN else overlap(colors, chosen(scope, "color"))
        case f.HasKeyword(name):
            return has_keyword(scope, thing, name)
        case f.HasCounter(kind):
            counters = scope.game.status(thing).counters
            return some(lt(0, number) for name, number in counters.items() if kind in (name, None))
        case f.Named(name):
            names = view.names(thing)
            if name == f.CHOSEN:
                return overlap(names, chosen(scope, "name"))
            return (
                overlap(names, scope.game.traits(scope.source).names)
                if name == "~"
                else names.get(name, False)
            )
        case f.Shares(what, other):
            mine = shared_values(view, thing, what)
            others = scope.objects(other).items()
            return some(conj(guard, overlap(mine, shared_values(view, o, what))) for o, guard in others)
        case f.Measures(stat, comparison, than):
            return compare(view.stat(thing, stat), comparison, scope.about(thing).number(than))
        case f.HasParity(parity):
            value = view.stat(thing, "mana value")
            even = eq(mul(2, div(value, 2)), value)
            wanted = chosen(scope, "parity") if parity == f.CHOSEN else {str(parity): True}
            return overlap({"even": even, "odd": neg(even)}, wanted)
        case f.AttachedTo(host):
            hosts = scope.game.status(thing).attached_to.items()
            return some(
                conj(on, view.present(h), fits(scope, host, h))
                for h, on in hosts
                if isinstance(h, GameObject)
            )
        case AbleToProduce(among):
            return view.game.able_to_produce(scope, among, thing)
        case f.InZone(zone):
            if zone == "command":
                return scope.game.flag(thing, "commander")
            return (zone, thing.zone) == ("stack", "ability") or thing.zone == (
                "exile" if zone == "exiled" else zone
            )
        case f.Blocks(other, how):
            return some(conj(g, blocks(view, thing, o, how)) for o, g in scope.objects(other).items())
        case f.Happened(what):
            return _happened(scope, thing, what)
        case Unpaired():
            whole = (
                pair for pair in couples(scope.game) if not any(scope.game.status(t).became for t in pair[:2])
            )
            return conj(view.present(thing), not any(thing in pair for pair in whole))  # CR 702.95e
        case CastFrom(zone):
            origin = _cast_from(scope, thing)
            return origin is not None and zone in (origin, None)
        case EnteredFrom(zone):
            return getattr(_predecessor(scope, thing), "zone", None) == zone
        case Targeting(what, only):
            return _is_targeting(scope, thing, what, only)
        case f.Enchants(who):
            return overlap(players_among(scope.game.status(thing).attached_to), scope.players(who))
    pointed = _pointer(scope, description)
    if pointed is None:
        rare.load()
        return rare.fits(description, scope, thing)
    return pointed.get(thing, False)


def blocks(view: CharacteristicsView, one: GameObject, other: GameObject, how: str) -> Bool:
    paired = disj(
        how != "blocked by" and view.game.status(one).blocking.get(other, False),
        how != "blocking" and view.game.status(other).blocking.get(one, False),
    )
    return conj(paired, view.game.status(one).in_combat, view.game.status(other).in_combat)


def _happened(scope: Context[CharacteristicsView], thing: GameObject, what: str) -> Bool:
    """True if the board shows it; otherwise as the permanent's `chosen` says, or unsaid."""
    shown = {
        "dealt damage": ("damaged",),
        "attacked": ("attacking",),
        "blocked or was blocked": ("blocking", "blocked"),
    }
    seen = not scope.game.is_played and some(has_status(scope.view, thing, s) for s in shown.get(what, ()))
    seen = disj(seen, what in BEFELL and has_befallen(scope, thing, what))
    if seen is True:
        return True
    own, game = replace(scope, source=thing, held=None, controller=None, choices={}), scope.game
    if game.is_played and what in NOT_KEPT and scope.held:
        game.notes.doubt(scope.held)
    # Damage that the board shows may have been the source's.
    open_ = what == "dealt damage by ~" and thing.status.damage != 0 and game.clock.number == 1
    if what in BEFELL and not open_:
        return disj(seen, said_of_this_turn(own, what.replace("~", scope.source.name)))
    return disj(seen, chosen(own, what.replace("~", scope.source.name), ("yes", "no")).get("yes", False))


def _predecessor(scope: Context[CharacteristicsView], thing: GameObject) -> GameObject | None:
    """The object that it was in its last zone, which only play knows."""
    if scope.held and not scope.game.is_played:
        scope.game.notes.doubt(scope.held)
    return next((old for old, status in scope.game.changed.items() if status.became is thing), None)


def _cast_from(scope: Context[CharacteristicsView], thing: GameObject) -> str | None:
    """CR 601.2a: where the spell was before, or the spell that a permanent was."""
    game = scope.game
    said = game.status(thing).chosen.values
    if where := said.get("cast from", said.get("cast_from")):
        return where
    if thing.zone == "stack":  # A spell that a question names.
        return "command" if game.flag(thing, "commander") is True else "hand"
    if scope.held and not game.is_played:
        game.notes.doubt(scope.held)
    return None


def _is_targeting(
    scope: Context[CharacteristicsView], spell: GameObject, what: f.Recipients, only: bool
) -> Bool:
    """CR 115.9b, 115.9c."""
    items = (item for item in all_on(scope.game.stack) if as_object(item) is spell)
    targets = next((item.targets for item in items), {})

    def fitting(target: ObjectOrPlayer) -> Bool:
        if isinstance(target, GameObject):
            return (
                target.zone == "battlefield"
                and what.permanents is not None
                and fits(scope, what.permanents, target)
            )
        return what.players is not None and scope.players(what.players).get(target.index, False)

    return conj(
        not only or len(targets) == 1, some(conj(guard, fitting(each)) for each, guard in targets.items())
    )
