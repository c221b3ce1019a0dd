"""Objects leaving a zone for another, other than for the battlefield (CR 400.6, 400.7)."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, TypeAlias

from hellkite_encodings.abilities.casting import CastNow
from hellkite_encodings.abilities.structure import PayCost
from hellkite_encodings.logic.guarded import Guarded, gather
from hellkite_encodings.logic.terms import Bool, conj, disj, neg, some
from hellkite_encodings.rules.evaluate.past import ARRIVALS
from hellkite_encodings.rules.evaluate.selections import ARRIVED
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.events.decisions import Choice, seat_of
from hellkite_encodings.rules.events.destruction import SURVIVES, Fate, fate_words
from hellkite_encodings.rules.events.diversions import after_moving, exiled_instead
from hellkite_encodings.rules.events.happenings import Performed, ZoneChange
from hellkite_encodings.rules.events.new_objects import moved_to, unknown_card
from hellkite_encodings.rules.events.sweep import Sweep, aftermath
from hellkite_encodings.rules.state.objects import (
    UNKNOWN_CARD,
    GameObject,
    Library,
    altered,
    card_key,
    is_endless,
)
from hellkite_encodings.rules.state.reads import keeps_exiled_cards
from hellkite_encodings.rules.state.stack import all_on, without

# In a library: cards that go there together are in any order. A number counts from the top, which is 1.
Place: TypeAlias = Literal["top", "bottom"] | int


def move(
    course: Course, things: Guarded[GameObject], to: str, rule: str, cause: str = "", place: Place = "top"
) -> Guarded[GameObject]:
    """They go together, from whatever zones they are in. Returns the new objects."""
    if not things:
        return {}
    groups: dict[tuple[str, str], dict[GameObject, Bool]] = {}
    for thing, guard in things.items():
        other = exiled_instead(course, thing, to, cause)
        groups.setdefault(("exile", other) if other else (to, rule), {})[thing] = guard
    sweeps = [(Sweep(course.view, group, to=zone), why) for (zone, why), group in groups.items()]
    return sweep(course, sweeps, cause, place)


def destroy(course: Course, things: Guarded[GameObject], can_regenerate: bool = True) -> Guarded[GameObject]:
    """CR 701.8."""
    return sweep(course, [(Sweep(course.view, things, can_regenerate), "701.8a")], "destroy")


def sweep(
    course: Course, sweeps: Sequence[tuple[Sweep, str]], cause: str = "", place: Place = "top"
) -> Guarded[GameObject]:
    """The objects meet their fates together. Each sweep comes with the rule behind it."""
    fates: dict[GameObject, Guarded[Fate]] = {}
    for each, rule in sweeps:
        if course.inquiry.sweeping:
            course.inquiry.sweeping(course, each)
        for thing, met in each.met(_picked(course, each)).items():
            earlier = fates.get(thing, {})
            spared = neg(some(earlier.values()))
            met = gather((fate, conj(spared, guard)) for fate, guard in course.settled(met).items())
            fates[thing] = gather((*earlier.items(), *met.items()))
            for fate, guard in met.items():
                ending = "survives" if fate.zone == SURVIVES else f"goes to {fate.zone}"
                course.note(guard, f"{thing.label} {ending}", rule)
    return meet_fates(course, fates, cause, place)


def _picked(course: Course, sweep: Sweep) -> dict[GameObject, Guarded[Fate]]:
    picked: dict[GameObject, Guarded[Fate]] = {}
    batch = object()
    for thing in course.settled(sweep.threatened):
        fates = sweep.destructions[thing].fates
        if len(fates) == 1 and course.branch and not course.settles:
            picked[thing] = dict.fromkeys(fates, True)
            continue
        choice = Choice(course.chooser(thing), f"the fate of {thing.label}", "616.1")
        alike = (batch, course.like(thing)) if len(fates) > 1 else None
        picked[thing] = course.pick(choice, fates, fate_words, alike)
    return picked


def meet_fates(
    course: Course, fates: Mapping[GameObject, Guarded[Fate]], cause: str = "", place: Place = "top"
) -> Guarded[GameObject]:
    before, game = course.view, course.game
    course.view = aftermath(before, fates)
    changes, diverted = [], {}
    step = course.following[-1] if course.following else None
    agent = seat_of(step.scope.you) if step and not isinstance(step.effect, CastNow | PayCost) else None
    for thing, met in fates.items():
        flags = game.status(thing).flags
        for fate, guard in met.items():
            if fate.by:
                scope = altered(fate.by.scope.about(thing), that_player=before.controller(thing))
                course.owed.append((scope, fate.by.ability.also, guard))
                if fate.zone == fate.by.ability.to:
                    diverted[thing] = fate.by
            if fate.zone != SURVIVES:
                ceases = flags.get("token") is True or "copy" in flags  # CR 704.5d, 704.5e
                new = None if ceases else moved_to(fate.zone, thing, flags)
                changes.append(ZoneChange(thing, new, fate.zone, guard, cause, agent))
                if ceases and (thing.zone, fate.zone) == ("battlefield", "graveyard"):
                    course.set_flag(thing, "dead", guard)
                if new and course.game.watched and ARRIVALS in course.game.watched:
                    course.tally((ARRIVED, new, thing.zone, cause))
    arrived, places = {}, {}
    for change in changes:
        if (new := change.new) and change.old:
            flags = dict(new.status.flags)
            if "commander" in flags and change.to in ("graveyard", "exile"):
                flags["just arrived"] = True  # CR 903.9a
            here = conj(change.when, neg(flags.pop("token", False)))
            new.status = altered(new.status, present=here, flags=flags)
            if by := diverted.get(change.old):
                new.status = altered(
                    new.status, counters={k: by.scope.number(n) for k, n in by.ability.counters}
                )
                places[new] = by.ability.place
                if change.to == "exile" and keeps_exiled_cards(game.traits(by.source)):
                    course.change(by.source, exiled=(*course.game.status(by.source).exiled, new))
            arrived[new] = here
    leave(course, [(change.old, change.new) for change in changes if change.old and change.when is True])
    _arrive(course, [new for new in arrived if new not in places], place)
    for where in dict.fromkeys(places.values()):
        _arrive(
            course, [new for new in places if places[new] == where], "bottom" if where == "bottom" else "top"
        )
    for seat in (
        {seat for new in places if places[new] == "shuffled" for seat in new.owner} if course.settles else ()
    ):
        shuffle(course, seat)
    course.happen(changes, before)
    after_moving(course, changes)
    return arrived


def leave(course: Course, moves: Sequence[tuple[GameObject, GameObject | None]]) -> None:
    """Takes each old object out of its zone. It stays as it last was, and knows what it became."""
    if not moves:
        return
    course.change_all(
        {old: altered(course.game.status(old), present=False, became=new) for old, new in moves}
    )
    game, gone = course.game, {old for old, _ in moves}
    zones = {old.zone for old in gone}
    if "battlefield" in zones and course.settles:
        for attacker, blocked in gather(
            pair for old in gone for pair in game.status(old).blocking.items()
        ).items():
            course.set_flag(attacker, "blocked", disj(blocked, game.flag(attacker, "blocked")))  # CR 509.1h
        course.change_game(permanents=[thing for thing in game.permanents if thing not in gone])
    if zones - {"battlefield", "library", "stack"}:
        course.change_game(cards=[card for card in game.cards if card not in gone])
    for item in [item for item in all_on(game.stack) if item.is_spell and item.source in gone]:
        course.change_game(stack=without(course.game.stack, item))
    for seat in {seat for old in gone if old.zone == "library" for seat in old.owner}:
        course.change_player(seat, library=Library(_without(game.players[seat].library.piles, gone)))


def _without(
    piles: Iterable[tuple[GameObject, ...]], gone: set[GameObject]
) -> tuple[tuple[GameObject, ...], ...]:
    left = (pile if gone.isdisjoint(pile) else tuple(c for c in pile if c not in gone) for pile in piles)
    return tuple(filter(None, left))


def _arrive(course: Course, cards: Sequence[GameObject], place: Place) -> None:
    if listed := [card for card in cards if card.zone != "library"]:
        course.change_game(cards=[*course.game.cards, *listed])
        course.met += listed
    for seat, player in enumerate(course.game.players) if course.settles else ():
        if pile := tuple(card for card in cards if card.zone == "library" and seat in card.owner):
            above = len(player.library.piles) if place == "bottom" else 0
            above = len(top(course, seat, place - 1)) if isinstance(place, int) else above
            piles = course.game.players[seat].library.piles
            course.change_player(seat, library=Library((*piles[:above], pile, *piles[above:])))


def rearrange(course: Course, cards: Sequence[GameObject], place: Place) -> None:
    """CR 401.4: cards go elsewhere in the library that they are in, and stay the same objects."""
    for seat in {seat for card in cards for seat in card.owner}:
        course.change_player(
            seat, library=Library(_without(course.game.players[seat].library.piles, set(cards)))
        )
    _arrive(course, cards, place)


def top(course: Course, seat: int, number: int) -> list[GameObject]:
    """The top cards of a library, or all if there are fewer. From now on their order is known."""
    piles = list(course.game.players[seat].library.piles)
    choice = Choice(None, f"the next card of {course.game.players[seat].name}'s library", "701.24a")
    index, fixed = 0, False
    while index < min(number, len(piles)):
        pile = piles[index]
        if len(pile) > 1 or is_endless(pile[0]):
            kinds = {card_key(card): card for card in reversed(pile)}
            card = course.choose(choice, sorted(kinds.values(), key=lambda c: c.name), lambda c: c.name)
            rest = pile if is_endless(card) else tuple(other for other in pile if other is not card)
            piles[index : index + 1] = [(unknown_card("library", seat) if is_endless(card) else card,), rest]
            fixed = True
        index += 1
    if fixed:
        course.change_player(seat, library=Library(tuple(piles)))
    return [pile[0] for pile in piles[:number]]


def shuffle(course: Course, seat: int) -> None:
    """CR 701.24a."""
    cards = course.game.players[seat].library.cards
    if any(map(is_endless, cards)):
        cards = [card for card in cards if card.name != UNKNOWN_CARD or is_endless(card)]
    course.change_player(seat, library=Library((tuple(cards),) if cards else ()))
    course.happen([Performed(seat, "shuffle")])
