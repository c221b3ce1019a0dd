"""From what a board says to a game that the rules can run on."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from hellkite_encodings.board import model
from hellkite_encodings.board.model import LastingEffect, Layout, Permanent
from hellkite_encodings.logic.guarded import known
from hellkite_encodings.logic.terms import Int
from hellkite_encodings.rules.events.new_objects import card_in, unknown_library
from hellkite_encodings.rules.layers import copy
from hellkite_encodings.rules.mana.could_produce import able_to_produce
from hellkite_encodings.rules.setup import lasting
from hellkite_encodings.rules.setup.listed_effects import effects_on, referred, unsaid_target
from hellkite_encodings.rules.state.ability_kinds import is_numbered
from hellkite_encodings.rules.state.clock import Clock, steps_after
from hellkite_encodings.rules.state.game import Game
from hellkite_encodings.rules.state.keyword_counters import keyword_counters
from hellkite_encodings.rules.state.objects import CopiableValues, GameObject, Library, Mana, Player, Status
from hellkite_encodings.rules.state.unknown_facts import Unsaid


def _permanent(permanent: Permanent, traits: CopiableValues) -> GameObject:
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
        flags=known(name for name, flag in flags.items() if flag),
        exiled=tuple(map(partial(card_in, "exile"), permanent.exiled, permanent.exiled_owners)),
        chosen=permanent.chosen,
        activated=Counter(permanent.activated),
    )
    lines = permanent.printed.face.lines if permanent.printed else ()
    return GameObject(
        label=permanent.label,
        name=" // ".join(traits.names) or permanent.label,
        traits=traits,
        controller={permanent.controller: True},
        owner={permanent.owner: True},
        status=status,
        card=None if permanent.token else permanent.printed,
        protector={} if permanent.protector is None else {permanent.protector: True},
        printed_abilities=sum(is_numbered(ability) for line in lines for ability in line.abilities),
        timestamp=permanent.timestamp,
    )


def _traits(permanent: Permanent, others: Sequence[Permanent]) -> CopiableValues:
    values = copy.copiable_values(permanent, others, permanent.unlocked)
    return values.traits(copy.cost_facts(permanent, values))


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
def _plain_traits(plain: _Plain) -> CopiableValues:
    return _traits(plain.permanent, ())


def _permanents(layout: Layout, holes: Mapping[int, CopiableValues]) -> list[GameObject]:
    def traits(p: Permanent) -> CopiableValues:
        return _traits(p, layout.permanents) if p.copy_of is not None else _plain_traits(_Plain(p))

    things = [_permanent(p, holes.get(index) or traits(p)) for index, p in enumerate(layout.permanents)]
    for place, (thing, permanent) in enumerate(zip(things, layout.permanents, strict=True)):
        thing.identity = place
        if permanent.attached_to is not None or permanent.attacking is not None or permanent.blocking:
            thing.status = replace(
                thing.status,
                attached_to=referred(things, [permanent.attached_to]),
                attacking=referred(things, [permanent.attacking]),
                blocking=known(things[index] for index in permanent.blocking),
            )
    _phase_out_attachments(things, layout.permanents)
    return things


def _phase_out_attachments(things: Sequence[GameObject], permanents: Sequence[Permanent]) -> None:
    """CR 702.26g: what is attached to a permanent phases out with it."""
    out = {index for index, permanent in enumerate(permanents) if permanent.phased_out}
    while more := {i for i, p in enumerate(permanents) if p.attached_to in out and i not in out}:
        out |= more
        for index in more:
            status = things[index].status
            things[index].status = replace(status, present=False, flags={**status.flags, "phased out": True})


def _player(player: model.Player, lands_played: Int, library: Library) -> Player:
    identity = known(color for card in player.commanders for color in card.card.color_identity)
    pool = tuple(map(Mana, player.pool))
    return Player(
        player.name,
        player.life,
        identity,
        lands_played,
        player.counters,
        not player.lost,
        library,
        pool,
        player.commander_casts,
    )


def _lands_played(layout: Layout, seat: int, things: Sequence[GameObject], unsaid: Unsaid) -> Int:
    """None by default; but a land that entered on its controller's turn may or may not have been played."""
    player = layout.players[seat]
    if player.lands_played is not None:
        return player.lands_played
    new = sum(
        "entered this turn" in t.status.flags and "Land" in t.traits.types and seat in t.controller
        for t in things
    )
    subject = f"the number of lands played by {player.name} this turn"
    return unsaid.number(
        subject, f"players: {{{player.name}: {{lands_played: N}}}}", 0, new, (player.name, "lands_played")
    )


def _cards(layout: Layout, permanents: Sequence[GameObject]) -> tuple[list[GameObject], list[Library]]:
    """The cards off the battlefield. A commander that is in no other zone is in the command zone."""
    cards = [card for thing in permanents for card in thing.status.exiled]
    libraries = []
    for seat, player in enumerate(layout.players):
        zones = {"graveyard": player.graveyard, "hand": player.hand, "exile": player.exile}
        own = [card_in(zone, card, seat) for zone, listed in zones.items() for card in listed]
        library = [card_in("library", card, seat) for card in player.library or ()]
        unclaimed = (
            [t for t in permanents if "commander" in t.status.flags and seat in t.owner] + own + library
        )
        for commander in player.commanders:
            thing = next((t for t in unclaimed if t.card and t.card.card.name == commander.card.name), None)
            if thing is None:
                own.append(thing := card_in("command", commander, seat))
            else:
                unclaimed.remove(thing)
            thing.status = replace(thing.status, flags={**thing.status.flags, "commander": True})
            thing.identity = (seat, commander.card.name) if thing.identity is None else thing.identity
        cards += own
        piles = (tuple(library),) if player.shuffled and library else tuple((card,) for card in library)
        libraries.append(unknown_library(seat) if player.library is None else Library(piles))
    return cards, libraries


def _clock(layout: Layout) -> Clock:
    step = layout.turn_step or layout.step
    if step == "combat":
        attacks = any(each.attacking is not None for each in layout.permanents)
        step = "declare blockers" if attacks else "beginning of combat"
    return Clock(step, steps_after(step), first_turn=layout.first_turn, priority=step != "cleanup")


def _keyword_counters(things: Sequence[GameObject], permanents: Sequence[Permanent]) -> Iterator[GameObject]:
    for thing, permanent in zip(things, permanents, strict=True):
        yield from keyword_counters(thing, thing.status.counters, permanent.counter_timestamp)


def game_of(layout: Layout, holes: Mapping[int, CopiableValues] | None = None) -> Game:
    """`holes` gives, by index, the permanents that are unknown."""
    things = _permanents(layout, holes or {})
    timed: tuple[Permanent | LastingEffect, ...] = (*layout.permanents, *layout.effects)
    times = [*(each.timestamp for each in timed), *(each.counter_timestamp for each in layout.permanents)]
    unsaid = Unsaid(time for time in times if time is not None)
    cards, libraries = _cards(layout, things)
    game = Game(
        players=[
            _player(p, _lands_played(layout, seat, things, unsaid), libraries[seat])
            for seat, p in enumerate(layout.players)
        ],
        permanents=things,
        able_to_produce=able_to_produce,
        cards=cards,
        turn={layout.turn: True},
        step={layout.step: True},
        unsaid=unsaid,
        clock=_clock(layout),
        drawn=layout.drawn,
    )
    effects = [*effects_on(game, layout), *_keyword_counters(things, layout.permanents)]
    for effect in effects:
        if not effect.targets and lasting.has_target(list(effect.traits.abilities)):
            effect.targets = unsaid_target(game, effect)
    return replace(game, effects=effects)
