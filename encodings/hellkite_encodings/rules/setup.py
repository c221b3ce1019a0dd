"""From what a board says to a game that the rules can run on."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from hellkite_encodings.abilities.base import walk
from hellkite_encodings.abilities.continuous import Copies
from hellkite_encodings.abilities.filters import Target, This
from hellkite_encodings.abilities.kinds import Activated
from hellkite_encodings.abilities.types import PERMANENT_TYPES
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.board.model import Chosen, LastingEffect, Layout, Permanent, Player, Seat
from hellkite_encodings.cards.card import Printed
from hellkite_encodings.errors import InputError
from hellkite_encodings.logic.guarded import Guarded, known
from hellkite_encodings.logic.terms import Int
from hellkite_encodings.rules import copiable, lasting, objects
from hellkite_encodings.rules.counters import keyword_counters
from hellkite_encodings.rules.game import Game
from hellkite_encodings.rules.meaning.scope import Scope
from hellkite_encodings.rules.objects import Held, Person, Status, Thing, Traits
from hellkite_encodings.rules.unsaid import Unsaid
from hellkite_encodings.rules.view import View

_NOT_CAST = {
    **dict.fromkeys(
        ("cast", "kicked", "cast from hand", "bargained", "escaped", "offspring", "impending"), "no"
    ),
    **dict.fromkeys(("times kicked", "colors spent", "convoked", *(f"{c} spent" for c in "WUBRGC")), "0"),
}


def card_in(zone: str, printed: Printed, owner: int, label: str | None = None) -> Thing:
    """A card that is not on the battlefield."""
    values = copiable.of_spell(printed) if zone == "stack" else copiable.of_card(printed)
    name = printed.face.name
    return Thing(label or name, name, values.traits(), {owner: True}, {owner: True}, zone)


def _permanent(permanent: Permanent, traits: Traits) -> Thing:
    flags = {
        "token": permanent.token,
        "commander": permanent.commander,
        "face-down": permanent.face_down,
        "entered this turn": permanent.entered_this_turn,
        "phased out": permanent.phased_out,
        "summoning sick": permanent.summoning_sick,
    }
    status = Status(
        present=not (permanent.phased_out or permanent.left_battlefield),
        tapped=permanent.tapped,
        counters={**traits.starting_counters, **permanent.counters},
        damage=permanent.damage,
        regeneration=permanent.regeneration,
        damaged=known(permanent.damaged),
    )
    lines = permanent.printed.face.lines if permanent.printed else ()
    return Thing(
        label=permanent.label,
        name=" // ".join(traits.names) or permanent.label,
        traits=traits,
        controller={permanent.controller: True},
        owner={permanent.owner: True},
        status=status,
        flags=known(name for name, flag in flags.items() if flag),
        protector={} if permanent.protector is None else {permanent.protector: True},
        exiled=tuple(card_in("exiled", card, permanent.controller) for card in permanent.exiled),
        chosen=permanent.chosen,
        activated=Counter(permanent.activated),
        printed_abilities=sum(isinstance(ability, Activated) for line in lines for ability in line.abilities),
        timestamp=permanent.timestamp,
    )


def _traits(permanent: Permanent, others: Sequence[Permanent]) -> Traits:
    values = copiable.copiable_values(permanent, others, permanent.unlocked)
    return values.traits(copiable.cost_facts(permanent, values))


class _Plain:
    """A permanent that copies nothing. Those that show the same are equal, on any board."""

    def __init__(self, p: Permanent) -> None:
        self.permanent = p
        self._key = (
            p.printed and (id(p.printed.card), p.printed.face_index),
            p.face_down,
            p.prototype,
            p.unlocked,
        )

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Plain) and self._key == other._key


@lru_cache(maxsize=4096)
def _plain_traits(plain: _Plain) -> Traits:
    return _traits(plain.permanent, ())


def _permanents(layout: Layout, holes: Mapping[int, Traits]) -> list[Thing]:
    def traits(p: Permanent) -> Traits:
        return _traits(p, layout.permanents) if p.copy_of is not None else _plain_traits(_Plain(p))

    things = [_permanent(p, holes.get(index) or traits(p)) for index, p in enumerate(layout.permanents)]
    for thing, permanent in zip(things, layout.permanents, strict=True):
        thing.attached_to = _referred(things, [permanent.attached_to])
        thing.attacking = _referred(things, [permanent.attacking])
        thing.blocking = known(things[index] for index in permanent.blocking)
    _phase_out_attachments(things, layout.permanents)
    return things


def _phase_out_attachments(things: Sequence[Thing], permanents: Sequence[Permanent]) -> None:
    """CR 702.26g: what is attached to a permanent phases out with it."""
    out = {index for index, permanent in enumerate(permanents) if permanent.phased_out}
    while more := {i for i, p in enumerate(permanents) if p.attached_to in out and i not in out}:
        out |= more
        for index in more:
            things[index].status = replace(things[index].status, present=False)
            things[index].flags = {**things[index].flags, "phased out": True}


def _referred(things: Sequence[Thing], refs: Iterable[int | Seat | None]) -> Guarded[objects.Target]:
    return known(ref if isinstance(ref, Seat) else things[ref] for ref in refs if ref is not None)


def _person(player: Player, lands_played: Int) -> Person:
    identity = known(color for card in player.commanders for color in card.card.color_identity)
    return Person(player.name, player.life, identity, lands_played, player.counters)


def _lands_played(layout: Layout, seat: int, things: Sequence[Thing], unsaid: Unsaid) -> Int:
    """None by default; but a land that entered on its controller's turn may or may not have been played."""
    player = layout.players[seat]
    if player.lands_played is not None:
        return player.lands_played
    new = sum(
        "entered this turn" in t.flags and "Land" in t.traits.types and seat in t.controller for t in things
    )
    subject = f"the number of lands played by {player.name} this turn"
    return unsaid.number(
        subject, f"players: {{{player.name}: {{lands_played: N}}}}", 0, new, (player.name, "lands_played")
    )


def _cards(layout: Layout) -> Iterator[Thing]:
    for seat, player in enumerate(layout.players):
        zones = (("graveyard", player.graveyard), ("hand", player.hand), ("command", player.commanders))
        for zone, cards in zones:
            for card in cards:
                thing = card_in(zone, card, seat)
                thing.flags = known(["commander"] if zone == "command" else [])
                yield thing


def _unsaid_target(game: Game, effect: Thing) -> Guarded[objects.Target]:
    parts = [part for held in effect.traits.abilities for part in walk(held.ability)]
    options: dict[str, objects.Target] = {}
    with game.notes.aside():
        for kind in (part.kind for part in parts if isinstance(part, Target)):
            options |= {thing.label: thing for thing in Scope(View(game), effect).objects(kind)}
    if any("target" in vars(part).values() for part in parts):
        options |= {person.name: Seat(seat) for seat, person in enumerate(game.players)}
    picks = game.unsaid.choice(
        f"the target of {effect.label}", f"target on {effect.label}", list(options), (effect, "target")
    )
    return {options[label]: guard for label, guard in picks.items()}


def _origin(game: Game, effect: Thing, abilities: Sequence[Held]) -> Guarded[Thing]:
    """What "this" means in an effect: its target, if its text has none, else a permanent of its name."""
    if not any(This in held.forms for held in abilities):
        return {}
    if effect.targets and not lasting.has_target(abilities):
        return {thing: guard for thing, guard in effect.targets.items() if isinstance(thing, Thing)}
    named = [thing for thing in game.permanents if effect.name in thing.traits.names]
    options = {
        thing.label: thing for thing in [t for t in named if t.controller == effect.controller] or named
    }
    picks = game.unsaid.choice(
        f"the source of {effect.label}", f"source on {effect.label}", list(options), (effect, "source")
    )
    return {options[label]: guard for label, guard in picks.items()}


def _listed_effect(game: Game, layout: Layout, entry: LastingEffect, label: str) -> Thing:
    printed = copiable.of_spell(entry.printed)
    try:
        abilities = lasting.left_in_force(printed.abilities, entry.ability, bool(entry.targets))
    except InputError as error:
        raise InputError(f"{label}: {error}") from None
    if all(each.copy_of is None for each in layout.permanents):  # Then nothing says what is copied.
        abilities = [
            replace(h, ability=Unread(("copy",))) if isinstance(h.ability, Copies) else h for h in abilities
        ]
    if not abilities:
        game.notes.warn(f"{entry.printed.face.name} is listed in effects, but leaves no effect that lasts.")
    effect = Thing(
        label=label,
        name=entry.printed.face.name,
        traits=replace(printed, abilities=tuple(abilities)).traits(),
        controller={entry.controller: True},
        owner={entry.controller: True},
        zone="effect",
        targets=_referred(game.permanents, entry.targets),
        chosen=entry.chosen,
        timestamp=entry.timestamp,
        x=entry.x,
    )
    said = entry.source
    effect.origin = _origin(game, effect, abilities) if said is None else {game.permanents[said]: True}
    return effect


def _effects(game: Game, layout: Layout) -> Iterator[Thing]:
    seen: Counter[str] = Counter()
    for entry in layout.effects:
        name = entry.printed.face.name
        seen[name] += 1
        yield _listed_effect(
            game, layout, entry, f"the effect of {name}" + (f"#{seen[name]}" if seen[name] > 1 else "")
        )
    for thing in game.permanents:
        left = {
            each: has for held, has in thing.traits.abilities.items() for each in lasting.left_by_upkeep(held)
        }
        if left and seen[thing.name]:
            seen[thing.name] -= 1
        elif left and thing.status.present is not False and "entered this turn" not in thing.flags:
            label, traits = f"the upkeep effect of {thing.label}", Traits(abilities=left)
            yield Thing(
                label,
                thing.name,
                traits,
                thing.controller,
                thing.owner,
                "effect",
                chosen=thing.chosen,
                origin={thing: True},
            )


def _keyword_counters(things: Sequence[Thing], permanents: Sequence[Permanent]) -> Iterator[Thing]:
    for thing, permanent in zip(things, permanents, strict=True):
        yield from keyword_counters(thing, permanent.counter_timestamp)


def game_of(layout: Layout, holes: Mapping[int, Traits] | None = None) -> Game:
    """`holes` gives, by index, the permanents that are unknown."""
    things = _permanents(layout, holes or {})
    timed: tuple[Permanent | LastingEffect, ...] = (*layout.permanents, *layout.effects)
    times = [*(each.timestamp for each in timed), *(each.counter_timestamp for each in layout.permanents)]
    unsaid = Unsaid(time for time in times if time is not None)
    game = Game(
        players=[
            _person(p, _lands_played(layout, seat, things, unsaid)) for seat, p in enumerate(layout.players)
        ],
        permanents=things,
        cards=list(_cards(layout)),
        turn={layout.turn: True},
        step={layout.step: True},
        unsaid=unsaid,
    )
    effects = [*_effects(game, layout), *_keyword_counters(things, layout.permanents)]
    for effect in effects:
        if not effect.targets and lasting.has_target(list(effect.traits.abilities)):
            effect.targets = _unsaid_target(game, effect)
    return replace(game, effects=effects)


def arriving(printed: Printed, controller: int, cast: bool) -> Thing:
    """A card that is about to enter the battlefield."""
    values = copiable.of_permanent(printed)
    if not set(values.types) & set(PERMANENT_TYPES):
        raise InputError(f"{printed.face.name} is not a permanent card, so it cannot enter (CR 110.4).")
    flags = {
        "entered this turn": True,
        "summoning sick": True,
        "{X}": "X" in values.cost,
        "loyalty X": printed.face.loyalty == "X",
    }
    return Thing(
        label=printed.face.name,
        name=printed.face.name,
        traits=values.traits(),
        controller={controller: True},
        owner={controller: True},
        status=Status(present=False),
        flags=known(name for name, flag in flags.items() if flag),
        chosen=Chosen({"cast": "yes"} if cast else _NOT_CAST),
        timestamp=math.inf,
    )
