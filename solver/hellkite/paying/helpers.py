"""What else than a mana ability could help to pay within a turn: untappers, fetchlands, rituals, lands."""

from collections.abc import Iterator

from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import Ability, mentions, walk
from hellkite_encodings.abilities.casting import ExtraLands, MayPlay, WayToCast
from hellkite_encodings.abilities.events import Move
from hellkite_encodings.abilities.filters import HasType, Not, This
from hellkite_encodings.abilities.mana import AddMana, ManaReplacement
from hellkite_encodings.abilities.one_shots import Untap
from hellkite_encodings.abilities.prices import CostChange, OtherCost
from hellkite_encodings.abilities.triggers import Attacks
from hellkite_encodings.abilities.types import SUBTYPES
from hellkite_encodings.abilities.zones import Put
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.resolution.activation import activated_abilities
from hellkite_encodings.rules.state.ability_kinds import is_mana_ability
from hellkite_encodings.rules.state.objects import UNKNOWN_CARD, GameObject

_ABOUT_MANA = (AddMana, Untap, k.UntapSymbol, ManaReplacement, k.TappedForMana, ExtraLands)


def helps(ability: Ability) -> bool:
    """It makes or changes mana, untaps, finds a land, or makes other things cheaper."""
    nodes = list(walk(ability))
    named = {node.name for node in nodes if isinstance(node, HasType) and Not(node) not in nodes}
    of_lands = not named.isdisjoint(("Land", *SUBTYPES["Land"]))
    prices = (node for node in nodes if isinstance(node, CostChange | OtherCost) and node.what != This())
    return (
        mentions(ability, *_ABOUT_MANA)
        or (of_lands and any(isinstance(n, Put | Move) and n.to in ("battlefield", "hand") for n in nodes))
        or any(not getattr(each, "more", False) for each in prices)
    )


def own_objects(view: LayeredState, seat: int) -> Iterator[GameObject]:
    for thing in (*view.game.permanents, *view.game.cards):
        theirs = view.controller(thing).get(seat, False) is not False
        if theirs and thing.name != UNKNOWN_CARD and view.present(thing) is not False:
            yield thing


def may_be_played(view: LayeredState, card: GameObject) -> bool:
    permitted = view.game.holders(MayPlay) or not card.traits.forms.isdisjoint((MayPlay, WayToCast))
    return card.zone in ("hand", "command") or (card.zone != "battlefield" and bool(permitted))


def is_a_land(card: GameObject) -> bool:
    return any("Land" in face.type_line for face in (card.card.card.faces if card.card else ()))


def helps_once_cast(card: GameObject) -> bool:
    faces = card.card.card.faces if card.card else ()
    lines = (line for face in faces if "Land" not in face.type_line for line in face.lines)
    return any(helps(ability) for line in lines for ability in line.abilities)


def rewards_actions(view: LayeredState, thing: GameObject) -> bool:
    """It has a trigger that helps, and that some action in a main phase may set off."""
    abilities = (held.ability for held in view.abilities(thing) if thing.zone == "battlefield")
    return any(
        isinstance(each, k.Triggered)
        and helps(each)
        and not mentions(each.trigger, k.StepBegins, k.TappedForMana, Attacks)
        and not getattr(each.trigger, "combat", None)
        and not (isinstance(each.trigger, k.Enters) and each.trigger.what == This())
        for each in abilities
    )


def helpers_of(view: LayeredState, seat: int) -> list[str]:
    """Their names. Whether each can be used is not looked at."""
    lands_left = view.game.players[seat].lands_played != 1 or bool(view.game.holders(ExtraLands))

    def is_one(thing: GameObject) -> bool:
        abilities = (each.found.ability for each in activated_abilities(view, thing))
        playable = may_be_played(view, thing)
        return (
            any(each.zone == thing.zone and helps(each) and not is_mana_ability(each) for each in abilities)
            or (playable and ((lands_left and is_a_land(thing)) or helps_once_cast(thing)))
            or rewards_actions(view, thing)
        )

    return list(dict.fromkeys(thing.name for thing in own_objects(view, seat) if is_one(thing)))
